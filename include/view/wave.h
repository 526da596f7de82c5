/* Destroy as every game shows it: a wave that washes up the whole field. The rules take their
 * victims at once, so a view goes on showing each one until the wave reaches it. */
#ifndef VIEW_WAVE_H
#define VIEW_WAVE_H

#include "ui/canvas.h"

/* Cosmetic state; all zero at the start. */
typedef struct Wave {
    int32_t ticks_left;
} Wave;

void wave_start(Wave *wave);

/* Once a tick. */
void wave_advance(Wave *wave);

/* How long a wave's crest takes from its start to a place: at least one tick. */
int32_t wave_ticks_to(Vec place);

/* Draws nothing while there is no wave. */
void wave_draw(const Wave *wave, Canvas canvas, float blend);

#endif
