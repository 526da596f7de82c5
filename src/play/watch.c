#include "play/watch.h"

#include "play/shop_styles.h"

enum {
    /* Less than the usual, since the reel animates a view too, and the frame is a busy one. */
    ROLLING_FRAME_WORK = FRAME_WORK / 4,
    /* With nothing else to do, a frame has time for more. */
    WAITING_FRAME_WORK = FRAME_WORK
};

bool watch_open(Watch *watch, Replay replay, GameTable games, const Profile *profile, Error *error)
{
    *watch = (Watch){.replay = replay, .playback = replay_playback(&replay), .speed = SPEED_NORMAL};
    const Mode mode = games_mode_named(games, replay.mode_name.text);
    shop_styles_dress(profile, mode.game->view, &watch->replay.setup);
    const bool opened = reel_open(&watch->reel, &watch->replay, mode, error) &&
                        reel_open_play(&watch->play, &watch->replay, mode, error);
    if (!opened) {
        watch_close(watch);
    }
    return opened;
}

void watch_close(Watch *watch)
{
    play_close(&watch->play);
    reel_close(&watch->reel);
    replay_free(&watch->replay);
}

bool watch_verify(Watch *watch, bool at_once, Error *error)
{
    const int64_t share = watch_is_waiting(watch) ? WAITING_FRAME_WORK : ROLLING_FRAME_WORK;
    return reel_advance(&watch->reel, at_once ? INT64_MAX : share, error);
}

bool watch_is_waiting(const Watch *watch)
{
    return watch->seeking && !reel_has_reached(&watch->reel, watch->sought_tick);
}

static bool step(Watch *watch, Cues *cues)
{
    const bool ticked = playback_step(&watch->playback, &watch->play.round) == PLAYBACK_TICKED;
    play_show_tick(&watch->play, true, cues);
    return ticked;
}

int32_t watch_seek(Watch *watch, int32_t tick)
{
    reel_cue(&watch->reel, tick, &watch->play, &watch->playback);
    Cues unheard = {0};
    int32_t ticks_run = 0;
    while (watch->play.round.tick < tick && step(watch, &unheard)) {
        ticks_run++;
    }
    return ticks_run;
}

bool watch_has_ended(const Watch *watch)
{
    return watch->play.round.tick >= watch->replay.outcome.ticks;
}

static bool is_rolling(const Watch *watch)
{
    return !watch->held && !watch->scrubbing && !watch_is_waiting(watch);
}

/* The slowest speed is half a tick a tick, and each of the others doubles the one before. */
static int32_t half_ticks_a_tick(const Watch *watch)
{
    return (int32_t)(1U << watch->speed);
}

void watch_tick(Watch *watch, Cues *cues)
{
    if (watch->seeking && !watch_is_waiting(watch)) {
        watch->seeking = false;
        watch_seek(watch, watch->sought_tick);
        return;
    }
    watch->half_ticks += is_rolling(watch) ? half_ticks_a_tick(watch) : 0;
    for (; watch->half_ticks >= 2; watch->half_ticks -= 2) {
        /* At the end of a round that was left, nothing may drift on. */
        if (!watch_has_ended(watch) || watch->play.round.status != ROUND_PLAYING) {
            step(watch, cues);
        }
    }
}

float watch_blend(const Watch *watch, float blend)
{
    return is_rolling(watch) && !watch_has_ended(watch)
               ? fminf(((float)watch->half_ticks + blend * (float)half_ticks_a_tick(watch)) / 2, 1)
               : 1;
}
