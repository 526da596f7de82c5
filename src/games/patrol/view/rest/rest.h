/* The rest between two stretches, which takes the whole screen: three tools on offer, the belt,
 * what points can buy, and the road ahead. */
#ifndef GAMES_PATROL_VIEW_REST_REST_H
#define GAMES_PATROL_VIEW_REST_REST_H

#include "games/patrol/rules/state.h"
#include "ui/menu.h"
#include "view/game.h"

/* All zero outside a rest. */
typedef struct RestMotion {
    int32_t age_ticks;
    int32_t dealt_at_age;
    Tool offers[PATROL_OFFER_COUNT]; /* as they were before the last choice */
    int32_t taken_offer;
    Tool taken;
    int32_t taken_ticks_left;
    PatrolAction refused;
    int32_t refused_ticks_left;
    int32_t life_ticks_left;
    int32_t points_shown;
    bool route_was_chosen;
} RestMotion;

bool rest_view_is_on(const Round *round);
/* The field need not be drawn. */
bool rest_view_hides_field(const RestMotion *motion);

void rest_view_advance(RestMotion *motion, const Round *round);
void rest_view_take(RestMotion *motion, const Round *round, Event event);

void rest_view_list_buttons(const RestMotion *motion, const Round *round, Menu *menu);
void rest_view_draw(const RestMotion *motion, const Scene *scene, const Menu *menu, Canvas canvas);

#endif
