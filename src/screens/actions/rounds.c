#include "rounds.h"

#include "generated/common/sounds.h"
#include "play/saved_run.h"
#include "play/trial.h"
#include "play/watch.h"
#include "screens/stack.h"

#include <stdlib.h>

enum {
    /* Time to see how the round ended before the results replace it. */
    ENDING_TICKS = 90
};

bool rounds_start(Stage *stage, Start start, Error *error)
{
    const bool had_round = stage->play.mode.game != NULL;
    const bool started = session_start(&stage->play, &stage->player, start, stage->options, error);
    if (started) {
        stack_restart(stage, SCREEN_PLAY);
    } else if (had_round && stage->play.mode.game == NULL) {
        stack_restart(stage, SCREEN_TITLE);
    }
    return started;
}

static void uncover_editor(Stage *stage)
{
    while (stage->depth > 1 && stack_top(stage)->id != SCREEN_EDITOR) {
        stack_pop(stage);
    }
}

bool rounds_try(Stage *stage, const LevelRef *level, int32_t from_tick, Error *error)
{
    const Start start = {stage->library.mode, .level = level};
    const bool started =
        trial_start(&stage->play, &stage->player, start, stage->options, from_tick, error);
    uncover_editor(stage);
    if (started) {
        stack_push(stage, SCREEN_PLAY);
    } else {
        session_leave(&stage->play, &stage->player);
    }
    return started;
}

void rounds_end_trial(Stage *stage)
{
    uncover_editor(stage);
    session_leave(&stage->play, &stage->player);
}

bool rounds_retry(Stage *stage, Error *error)
{
    const Play *play = &stage->play;
    const LevelRef *level = play->level.data != NULL ? &play->level.ref : NULL;
    if (play->is_trial) {
        return rounds_try(stage, level, play->trial_from_tick, error);
    }
    const RoundSetup *setup = &play->round.setup;
    const RunSetup run = setup->run;
    Start start = {play->mode, level, setup->daily, .is_retry = true, .like = &run};
    return (!setup_has_code(setup) ||
            class_code_read(&start.code, stage->games, setup->code, error)) &&
           rounds_start(stage, start, error);
}

void rounds_tick(Stage *stage)
{
    Play *play = &stage->play;
    if (play_is_running_up(play)) {
        trial_run_up(play, FRAME_WORK);
        return;
    }
    hands_tick(&stage->hands, play);
    play_tick(play, &stage->cues);
    if (play->round.status == ROUND_PLAYING) {
        saved_run_keep_up(play, &stage->player);
        return;
    }
    session_settle(play, &stage->player);
    if (mode_rules(play->mode)->is_lesson) {
        stack_replace(stage, SCREEN_LESSON_DONE);
    } else if (play->ticks_since_end >= ENDING_TICKS && play->is_trial) {
        rounds_end_trial(stage);
    } else if (play->ticks_since_end >= ENDING_TICKS) {
        stack_replace(stage, SCREEN_RESULTS);
    }
}

void rounds_choose(Stage *stage, int32_t action)
{
    round_send(&stage->play.round, (Command){COMMAND_ACTION_BEGIN, .index = (uint8_t)action});
    play_interrupt(&stage->play, &stage->cues);
    saved_run_keep(&stage->play, &stage->player);
}

void rounds_pause(Stage *stage)
{
    play_pause(&stage->play, &stage->cues);
    saved_run_keep(&stage->play, &stage->player);
    /* A round that its last command has decided is left to end, and to pay. */
    if (stage->play.round.status == ROUND_PLAYING && !stage->play.round.decided) {
        cues_play(&stage->cues, &SOUND_PAUSE);
        stack_push(stage, SCREEN_PAUSE);
    }
}

void rounds_interrupt(Stage *stage)
{
    if (stack_top(stage)->id == SCREEN_REPLAY || stack_top(stage)->id == SCREEN_IMPORT) {
        stack_pop(stage);
    }
    if (stack_top(stage)->id == SCREEN_PLAY) {
        rounds_pause(stage);
    }
}

bool rounds_watch_bytes(Stage *stage, Bytes file, Error *error)
{
    Replay replay;
    if (!replay_prepare(&replay, stage->games, stage->host, file, error)) {
        return false;
    }
    Watch *watch = malloc(sizeof *watch);
    if (watch == NULL) {
        replay_free(&replay);
        return FAIL(error, "There is not enough memory to show the replay.");
    }
    if (!watch_open(watch, replay, stage->games, &stage->player.profile, error) ||
        !watch_verify(watch, stage->options.works_at_once, error)) {
        watch_close(watch);
        free(watch);
        return false;
    }
    rounds_interrupt(stage);
    stack_push_with(stage, SCREEN_REPLAY, watch);
    return true;
}

bool rounds_verify_watched(Stage *stage, Error *error)
{
    const bool sound = watch_verify(stack_top(stage)->state, false, error);
    if (!sound) {
        stack_pop(stage);
    }
    return sound;
}

bool rounds_watch_file(Stage *stage, Place place, const char *name, Error *error)
{
    Bytes file = {0};
    const Host *host = stage->player.host;
    const ReadOutcome read = host->read(host->self, place, name, &file, error);
    if (read == READ_MISSING && place == PLACE_DATA) {
        /* Imported records may name more replays than their file had room for. */
        return FAIL(error, "That replay is not on this computer.");
    }
    if (read != READ_OK) {
        return false;
    }
    return rounds_watch_bytes(stage, file, error) || error_locate(error, name);
}

bool rounds_watch_copy(Stage *stage, Bytes file, Error *error)
{
    Bytes copy = {0};
    return replay_copy_file(file, &copy, error) && rounds_watch_bytes(stage, copy, error);
}
