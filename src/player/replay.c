#include "player/replay.h"

#include "base/numbers.h"
#include "levels/file.h"
#include "player/level_list.h"

#include <stdlib.h>

Playback replay_playback(const Replay *replay)
{
    return (Playback){.bytes = (const uint8_t *)replay->recording.data,
                      .size = replay->recording.size};
}

static bool load_level(Replay *replay, const ModeRules *mode, const Host *host)
{
    Level *level = &replay->level;
    if (level_goes_by_number(mode, &level->ref)) {
        LevelRef ref;
        Error ignored;
        return level_find_shipped(mode, host, level->ref.index + 1, &ref, &ignored) &&
               level_load(level, mode, host, &ref, &ignored);
    }
    const LevelFormat *format = mode->campaign->format;
    LevelFaults faults = {0};
    level->owned = malloc(format->level_size);
    level->data = level->owned;
    const bool valid =
        level->owned != NULL &&
        level_read(format, replay->level_text.data, replay->level_text.size, level->owned, &faults);
    level_faults_free(&faults);
    return valid;
}

void replay_note_wounds(Replay *replay, const Round *round)
{
    /* No wound comes without an event, and a result takes a while to work out. */
    const int32_t now = round->events.count > 0 ? round_result(round).wounds : replay->wounds_seen;
    if (now > replay->wounds_seen && replay->wound_count < WOUND_CAPACITY) {
        replay->wound_ticks[replay->wound_count++] = round->tick;
    }
    replay->wounds_seen = now;
}

static bool is_same_outcome(Outcome a, Outcome b)
{
    return a.status == b.status && a.ticks == b.ticks && a.score == b.score && a.stars == b.stars &&
           a.coins == b.coins;
}

static bool complete_setup(Replay *replay, const GameRules *rules, int32_t mode, const Host *host,
                           Error *error)
{
    if (replay->setup.revision > mode_newest_revision(&rules->modes[mode])) {
        return FAIL(
            error,
            "The replay was made under newer rules, so it cannot be played back. Its score was %d.",
            replay->outcome.score);
    }
    if (!mode_allows_run(&rules->modes[mode], replay->setup.run)) {
        return FAIL(
            error,
            "The replay has been altered: it names a kit, tier or tool that does not exist.");
    }
    if (rules->modes[mode].campaign != NULL && !load_level(replay, &rules->modes[mode], host)) {
        return FAIL(error, "The replay has been altered: its level is not a valid one.");
    }
    replay->setup.mode = mode;
    replay->setup.level = replay->level.data;
    return true;
}

bool replay_conclude(Replay *replay, const Round *round, PlaybackStep last, Error *error)
{
    const Outcome real = replay_outcome(round);
    replay->marking = round_marking(round);
    if (last != PLAYBACK_FINISHED) {
        return FAIL(error,
                    "The replay has been altered: at %s it does not play out as it was recorded.",
                    phrase_clock(real.ticks / TICKS_PER_SECOND).text);
    }
    return is_same_outcome(real, replay->outcome) ||
           FAIL(error,
                "The replay has been altered: it does not end with the result that it claims.");
}

bool replay_prepare(Replay *replay, GameTable games, const Host *host, Bytes file, Error *error)
{
    bool sound = replay_read(replay, file, error);
    const Mode mode = games_mode_named(games, replay->mode_name.text);
    sound =
        sound &&
        (mode.game != NULL || FAIL(error, "The replay is of a mode that this version lacks: %s.",
                                   replay->mode_name.text)) &&
        complete_setup(replay, mode.game->rules, mode.index, host, error);
    if (!sound) {
        replay_free(replay);
    }
    return sound;
}

static bool verify(Replay *replay, const GameRules *rules, Error *error)
{
    Round round;
    if (!round_open(&round, rules, replay->setup, error)) {
        return false;
    }
    Playback playback = replay_playback(replay);
    PlaybackStep step = PLAYBACK_TICKED;
    while (step == PLAYBACK_TICKED) {
        step = playback_step(&playback, &round);
        replay_note_wounds(replay, &round);
        round.events.count = 0;
    }
    const bool verified = replay_conclude(replay, &round, step, error);
    round_close(&round);
    return verified;
}

bool replay_open(Replay *replay, GameTable games, const Host *host, Bytes file, Error *error)
{
    const bool sound =
        replay_prepare(replay, games, host, file, error) &&
        verify(replay, games_mode_named(games, replay->mode_name.text).game->rules, error);
    if (!sound) {
        replay_free(replay);
    }
    return sound;
}

void replay_free(Replay *replay)
{
    level_free(&replay->level);
    free(replay->file.data);
    replay->file = (Bytes){0};
}
