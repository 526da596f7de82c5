/* The F3 panel: as many of the round's hidden variables as the player may see. */
#ifndef VIEW_DEBUG_H
#define VIEW_DEBUG_H

#include "view/game.h"

void debug_draw(Canvas canvas, const Scene *scene);

#endif
