/* The road ahead of a rest: the next organ and its tumour, or the choice of two. */
#ifndef GAMES_PATROL_VIEW_REST_ROAD_H
#define GAMES_PATROL_VIEW_REST_ROAD_H

#include "layout.h"

void road_draw(const RestScene *scene, Canvas canvas);

#endif
