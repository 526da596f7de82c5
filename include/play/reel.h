/* Runs through a replay ahead of its viewer, a little in each frame. That verifies it, finds its
 * wounds, and leaves keyframes behind, so that any moment is a short run from one of them. It owns
 * the keyframes and a play of its own, and borrows the replay. All zero is closed. */
#ifndef PLAY_REEL_H
#define PLAY_REEL_H

#include "play/play.h"
#include "player/replay.h"

enum {
    /* Keyframes lie this much work apart (see round_work), so a crowded round has more of them. */
    KEYFRAME_WORK = FRAME_WORK / 5,
    /* They take no more than this, and lie further apart in a replay that would need more. */
    KEYFRAME_BUDGET_BYTES = 8 * 1024 * 1024
};

typedef struct Keyframe Keyframe;

typedef struct Reel {
    Replay *replay;
    Play scout;
    Playback playback;
    bool is_verified;
    Keyframe *latest;
    int64_t work_since_latest;
    size_t bytes_used;
} Reel;

/* For a replay from replay_prepare, in its setup's styles. */
bool reel_open(Reel *reel, Replay *replay, Mode mode, Error *error);
void reel_close(Reel *reel);

/* Does about that much work (see round_work). Fails if the replay turns out not to verify. */
bool reel_advance(Reel *reel, int64_t work, Error *error);

bool reel_has_reached(const Reel *reel, int32_t tick);

/* Puts a play of the same replay, and its playback, at the last keyframe up to that tick, unless it
 * is nearer already. The view is then just as if all that came before had been watched. */
void reel_cue(const Reel *reel, int32_t tick, Play *play, Playback *playback);

/* Opens a play to show the replay in: it borrows the level, records nothing and never pays. */
bool reel_open_play(Play *play, const Replay *replay, Mode mode, Error *error);

#endif
