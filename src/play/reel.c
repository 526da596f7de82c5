#include "play/reel.h"

#include "snapshot.h"

#include <stdlib.h>

/* All that a tick of playback changes. */
struct Keyframe {
    Keyframe *earlier;
    Playback playback;
    RoundStatus status;
    bool decided;
    int32_t tick;
    Powers powers;
    PowerBar power_bar;
    Snapshot *rules;
    Snapshot *view;
};

bool reel_open_play(Play *play, const Replay *replay, Mode mode, Error *error)
{
    Level borrowed = replay->level;
    borrowed.owned = NULL;
    if (!play_open(play, mode, &borrowed, replay->setup, 0, error)) {
        return false;
    }
    play->settled = true;
    play->round.recording = NULL;
    return true;
}

bool reel_open(Reel *reel, Replay *replay, Mode mode, Error *error)
{
    *reel = (Reel){.replay = replay, .playback = replay_playback(replay)};
    return reel_open_play(&reel->scout, replay, mode, error);
}

static void drop_latest(Reel *reel)
{
    Keyframe *keyframe = reel->latest;
    reel->latest = keyframe->earlier;
    free(keyframe->rules);
    free(keyframe->view);
    free(keyframe);
}

void reel_close(Reel *reel)
{
    while (reel->latest != NULL) {
        drop_latest(reel);
    }
    play_close(&reel->scout);
}

/* Without the memory for it, seeking is only slower. */
static void keep_keyframe(Reel *reel)
{
    const Play *scout = &reel->scout;
    const Round *round = &scout->round;
    const Keyframe *before = reel->latest != NULL ? reel->latest : &(Keyframe){0};
    Keyframe *keyframe = malloc(sizeof *keyframe);
    if (keyframe == NULL) {
        return;
    }
    size_t *used = &reel->bytes_used;
    *used += sizeof *keyframe;
    *keyframe = (Keyframe){.earlier = reel->latest,
                           .playback = reel->playback,
                           .status = round->status,
                           .decided = round->decided,
                           .tick = round->tick,
                           .powers = round->powers,
                           .power_bar = scout->power_bar};
    keyframe->rules = snapshot_take(round->state, round->rules->state_size, before->rules, used);
    keyframe->view =
        snapshot_take(scout->view, scout->mode.game->view->state_size, before->view, used);
    reel->latest = keyframe;
    if (keyframe->rules == NULL || keyframe->view == NULL) {
        drop_latest(reel);
    }
}

static void restore(const Keyframe *keyframe, Play *play, Playback *playback)
{
    Round *round = &play->round;
    *playback = keyframe->playback;
    round->status = keyframe->status;
    round->decided = keyframe->decided;
    round->tick = keyframe->tick;
    round->powers = keyframe->powers;
    play->power_bar = keyframe->power_bar;
    snapshot_restore(keyframe->rules, round->state);
    snapshot_restore(keyframe->view, play->view);
}

/* The budget is spent evenly, so that it lasts to the end. */
static bool can_afford_keyframe(const Reel *reel)
{
    const int64_t tick = reel->scout.round.tick;
    const int64_t length = reel->replay->outcome.ticks;
    return tick < length && (int64_t)reel->bytes_used * length < KEYFRAME_BUDGET_BYTES * tick;
}

bool reel_advance(Reel *reel, int64_t work, Error *error)
{
    Round *round = &reel->scout.round;
    Cues unheard = {0};
    for (int32_t tick_work = 0; !reel->is_verified && work > 0; work -= tick_work) {
        tick_work = round_work(round, tick_work);
        const PlaybackStep step = playback_step(&reel->playback, round);
        replay_note_wounds(reel->replay, round);
        if (step != PLAYBACK_TICKED) {
            reel->is_verified = replay_conclude(reel->replay, round, step, error);
            return reel->is_verified;
        }
        play_show_tick(&reel->scout, true, &unheard);
        reel->work_since_latest += tick_work;
        if (reel->work_since_latest >= KEYFRAME_WORK && can_afford_keyframe(reel)) {
            reel->work_since_latest = 0;
            keep_keyframe(reel);
        }
    }
    return true;
}

bool reel_has_reached(const Reel *reel, int32_t tick)
{
    return reel->is_verified || tick <= reel->scout.round.tick;
}

void reel_cue(const Reel *reel, int32_t tick, Play *play, Playback *playback)
{
    const Keyframe *keyframe = reel->latest;
    while (keyframe != NULL && keyframe->tick > tick) {
        keyframe = keyframe->earlier;
    }
    if (play->round.tick <= tick && (keyframe == NULL || keyframe->tick <= play->round.tick)) {
        return;
    }
    if (keyframe != NULL) {
        restore(keyframe, play, playback);
    } else {
        play_rewind(play);
        *playback = replay_playback(reel->replay);
    }
}
