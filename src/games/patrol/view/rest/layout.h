/* Where things are at a rest, and what its parts are given to draw themselves. */
#ifndef GAMES_PATROL_VIEW_REST_LAYOUT_H
#define GAMES_PATROL_VIEW_REST_LAYOUT_H

#include "rest.h"

enum {
    /* The field stays in sight while the last chain is paid, and then fades to the rest. */
    REST_LINGER_TICKS = 18,
    REST_DARK_TICKS = 30,
    REST_FLIGHT_TICKS = 26,
    REST_REFUSAL_TICKS = 100,
    REST_LIFE_TICKS = 24
};

/* Of an organ or a tumour on the road ahead. */
enum {
    REST_NAME_HEIGHT = 44,
    REST_ENTRY_MARGIN = 12
};

typedef struct RestScene {
    const Patrol *game;
    const RestMotion *motion;
    const Menu *menu;
    float ticks; /* since the rest began */
    float blend;
} RestScene;

#define REST_BELT_PANEL ((Rect){24, 522, 748, 98})
#define REST_ROAD_PANEL ((Rect){788, 88, 468, 532})

Rect rest_offer_area(int32_t offer);
Rect rest_slot_area(int32_t slot);

bool rest_text_is_large(const Theme *theme);
/* Larger or longer words about them take the map's room. */
bool rest_has_map(const Patrol *game, Sizer sizer);
Rect rest_route_area(bool has_map, int32_t route);

/* The button for that action, or NO_WIDGET. An offer's is its card. */
int32_t rest_widget(const Menu *menu, int32_t action);
/* Which of the `count` actions from `first` has the focus, or -1. */
int32_t rest_lit(const Menu *menu, PatrolAction first, int32_t count);

#endif
