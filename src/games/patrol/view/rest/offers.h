/* The cards of the tools on offer at a rest. */
#ifndef GAMES_PATROL_VIEW_REST_OFFERS_H
#define GAMES_PATROL_VIEW_REST_OFFERS_H

#include "layout.h"

void offers_draw(const RestScene *scene, Canvas canvas);

#endif
