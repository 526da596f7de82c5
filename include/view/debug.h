/* The F3 panel: the round's hidden variables, as far as its description lets the player see them.
 */
#ifndef VIEW_DEBUG_H
#define VIEW_DEBUG_H

#include "view/game.h"

void debug_draw(Canvas canvas, const Scene *scene);

#endif
