/* Plays a recording into a round, and checks as it goes that the round comes out the same. */
#ifndef SIM_PLAYBACK_H
#define SIM_PLAYBACK_H

#include "sim/round.h"

typedef enum PlaybackStep {
    PLAYBACK_TICKED,
    PLAYBACK_FINISHED,
    PLAYBACK_DIVERGED /* a check failed, or the bytes make no sense */
} PlaybackStep;

/* Set `bytes` and `size`, which it does not own, and leave the rest zero. */
typedef struct Playback {
    const uint8_t *bytes;
    size_t size;
    size_t used;
    int32_t ticks_to_run;
    int32_t checked_tick;
    bool checked_last; /* nothing has happened since the last check */
    int16_t x;
    int16_t y;
} Playback;

/* Applies the commands that are due and runs one tick. The round must have started as the
 * recorded one did. Any bytes are safe. */
PlaybackStep playback_step(Playback *playback, Round *round);

#endif
