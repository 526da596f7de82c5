/* What the games that are played in a vessel draw alike: its zones, and the lines across it. */
#ifndef VIEW_VESSEL_H
#define VIEW_VESSEL_H

#include "sim/vessel.h"
#include "ui/canvas.h"

/* A panel in a verdict's colour. */
BoxStyle vessel_panel(Canvas canvas, Ink ink, bool lit);

Rect vessel_zone_area(Zone zone);

void vessel_draw_dashes(Canvas canvas, float left, float right, float y, Ink ink);

/* A row of division signs, which cannot be taken for the dashes of the exit. */
void vessel_draw_dividing_line(Canvas canvas, float left, float right, float y);

/* Down both of the vessel's sides, and `overlap` units over them. The first half of the frames are
 * the left side's stages, and the second half the right's. */
void vessel_draw_lining(Canvas canvas, const Sprite *lining, int32_t stage, float overlap);

#endif
