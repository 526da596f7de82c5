/* A replay that is being watched. It owns the replay, its reel, and a play of its own, which never
 * pays or spends. All zero is closed. */
#ifndef PLAY_WATCH_H
#define PLAY_WATCH_H

#include "play/reel.h"

typedef enum Speed {
    SPEED_HALF,
    SPEED_NORMAL,
    SPEED_DOUBLE,
    SPEED_FOURFOLD,
    SPEED_COUNT
} Speed;

/* It points into itself, so it must stay where it is. */
typedef struct Watch {
    Replay replay;
    Reel reel;
    Playback playback;
    Play play;
    Speed speed;
    int32_t half_ticks; /* owed to the round */
    bool held;
    bool scrubbing;
    bool seeking;
    int32_t sought_tick;
} Watch;

/* Takes over a replay from replay_prepare, even if it fails. It is shown in the profile's styles.
 */
bool watch_open(Watch *watch, Replay replay, GameTable games, const Profile *profile, Error *error);
void watch_close(Watch *watch);

/* Verifies a frame's share of the replay, or all that is left. If it fails, close the watch. */
bool watch_verify(Watch *watch, bool at_once, Error *error);
/* A tick has been sought that the reel has yet to reach. The picture stands still until it has. */
bool watch_is_waiting(const Watch *watch);

/* Runs as many of the round's ticks as the speed asks for, or goes to the tick that was sought. */
void watch_tick(Watch *watch, Cues *cues);
/* How far the round is between two of its ticks, at that speed. */
float watch_blend(const Watch *watch, float blend);
bool watch_has_ended(const Watch *watch);
/* Returns how many ticks it had to run. */
int32_t watch_seek(Watch *watch, int32_t tick);

#endif
