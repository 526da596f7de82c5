/* The rest after each stretch: what is on offer, what it costs, and the choice of route. */
#ifndef GAMES_PATROL_RULES_REST_H
#define GAMES_PATROL_RULES_REST_H

#include "state.h"

typedef enum RestAnswer {
    REST_ALLOWED,
    REST_NOT_NOW, /* there is nothing for it to act on, so its button has no place */
    REST_TOO_DEAR,
    REST_LIVES_FULL
} RestAnswer;

/* For any action but PATROL_GATHER, at any time. */
RestAnswer rest_answer(const Patrol *game, PatrolAction action);

/* In points; 0 for what is free. A slot costs what the tool that waits for it does. */
int32_t rest_price(const Patrol *game, PatrolAction action);

/* The seed's legs are dealt in a row: the first of the run, and then two for each choice. */
Leg rest_deal_leg(const Patrol *game, int32_t position);

/* The organ and tumour that come next if that route is taken, or anyway if there is no choice. */
Leg rest_leg_ahead(const Patrol *game, int32_t route);

void rest_begin(Patrol *game, EventList *events);

/* Does it or refuses it. Returns true if the player is leaving. */
bool rest_act(Patrol *game, PatrolAction action, EventList *events);

#endif
