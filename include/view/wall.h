/* The Cell Wall as every game shows it: a membrane that grows from both ends, ripples, gives where
 * it is leant on, and reddens and frays in its last second. */
#ifndef VIEW_WALL_H
#define VIEW_WALL_H

#include "sim/power.h"
#include "ui/canvas.h"

/* Cosmetic state; all zero at the start. */
typedef struct Wall {
    int32_t age_ticks;
    int32_t ticks_left; /* until it is out of sight, which is a moment after the power-up ends */
} Wall;

typedef enum WallForm {
    WALL_RING,
    WALL_STRAIGHT /* level, and guarding what is below it */
} WallForm;

typedef struct WallSite {
    WallForm form;
    Vec centre;
    float radius; /* to the middle of a ring's membrane, or to each end of a straight one */

    const Vec *leaners; /* it gives way to those within `reach` of it */
    int32_t leaner_count;
    float reach;
} WallSite;

/* Once a tick. */
void wall_advance(Wall *wall, const Powers *powers);

/* Draws nothing while there is no wall. */
void wall_draw(const Wall *wall, const WallSite *site, Canvas canvas, float blend);

#endif
