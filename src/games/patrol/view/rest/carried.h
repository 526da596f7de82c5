/* The belt at a rest: the tools that are carried, and what each does. */
#ifndef GAMES_PATROL_VIEW_REST_CARRIED_H
#define GAMES_PATROL_VIEW_REST_CARRIED_H

#include "layout.h"

void carried_draw(const RestScene *scene, Canvas canvas);
/* Over all else: a tool on its way to its slot, and the words about the one with the focus. */
void carried_draw_front(const RestScene *scene, Canvas canvas);

#endif
