/* Long replays and late trials: no frame runs more than its share of them, and they come out as if
 * they had been run straight through. */
#include "play/trial.h"
#include "play/watch.h"
#include "support/check.h"
#include "support/frames.h"
#include "support/seat.h"

#include <stdlib.h>

enum {
    MINUTE = 60 * TICKS_PER_SECOND
};

static const PlayOptions BY_HAND = {.seed_is_fixed = true, .seed = 1, .skips_introductions = true};

static Watch *watch_of(const Seat *seat)
{
    ASSERT_SCREEN(seat, "replay");
    return stage_screen(&seat->stage)->state;
}

static Seat *in_practice(PlayOptions options, const char *mode, int32_t ticks)
{
    Seat *seat = seat_take(options);
    seat->stage.player.settings.value[SETTING_PRACTICE] = 1;
    seat_start(seat, mode, 1);
    Round *round = &seat->stage.play.round;
    Bot bot;
    const BotPlan plan = {SKILL_EXPERT, .uses_powers = round_mode(round)->campaign == NULL};
    assert_true(bot_open(&bot, round, plan, &(Error){0}));
    bot_play_on(&bot, ticks, INT32_MAX);
    bot_close(&bot);
    return seat;
}

/* The round so far, as a file on the window. */
static void drop_replay(Seat *seat)
{
    Play *play = &seat->stage.play;
    Bytes file = {0};
    assert_true(replay_write(&play->round, &play->level, &file, &(Error){0}));
    fake_host_put(&seat->fake, "long", file.data, file.size);
    free(file.data);
    seat_input(seat, (Input){INPUT_FILE_DROPPED, .text = "long"});
}

static uint64_t picture_of(const Seat *seat)
{
    return frames_hash(frames_draw(&seat->stage, 1));
}

TEST(a_sought_moment_is_and_looks_as_if_it_had_been_watched_up_to)
{
    for (int32_t number = 0; mode_at(number) != NULL; number++) {
        if (mode_at(number)->is_lesson) {
            continue;
        }
        Seat *seat = in_practice(QUICK, mode_at(number)->name, 2 * MINUTE);
        drop_replay(seat);
        Watch *watch = watch_of(seat);
        seat_key(seat, KEY_SPACE);
        seat_wait(seat, 100);
        const int32_t end = watch->replay.outcome.ticks;
        const int32_t ticks[] = {end / 4, end * 3 / 4, end - 1, end};
        uint64_t states[COUNT_OF(ticks)];
        uint64_t pictures[COUNT_OF(ticks)];
        for (int32_t i = 0; i < COUNT_OF(ticks); i++) {
            while (watch->play.round.tick < ticks[i]) {
                assert_int_equal(playback_step(&watch->playback, &watch->play.round),
                                 PLAYBACK_TICKED);
                play_show_tick(&watch->play, true, &(Cues){0});
            }
            states[i] = round_hash(&watch->play.round);
            pictures[i] = picture_of(seat);
        }
        const int32_t order[] = {2, 0, 3, 1, 2};
        for (int32_t i = 0; i < COUNT_OF(order); i++) {
            watch_seek(watch, ticks[order[i]]);
            assert_true(round_hash(&watch->play.round) == states[order[i]]);
            assert_true(picture_of(seat) == pictures[order[i]]);
        }
    }
    seat_leave();
}

TEST(no_seek_in_an_hour_runs_a_minute_of_it_and_its_keyframes_keep_to_their_budget)
{
    Seat *seat = in_practice(QUICK, "outbreak", 60 * MINUTE);
    const uint64_t end = round_hash(&seat->stage.play.round);
    drop_replay(seat);
    Watch *watch = watch_of(seat);
    for (int32_t tick = 60 * MINUTE - 1; tick > 0; tick -= 3 * MINUTE + 1) {
        assert_in_range(watch_seek(watch, tick), 0, MINUTE);
        assert_int_equal(watch->play.round.tick, tick);
    }
    assert_in_range(watch->reel.bytes_used, 1, KEYFRAME_BUDGET_BYTES);
    watch_seek(watch, 60 * MINUTE);
    assert_true(round_hash(&watch->play.round) == end);
    seat_leave();
}

TEST(a_long_replay_plays_at_once_and_a_seek_waits_for_the_reel)
{
    Seat *seat = in_practice(BY_HAND, "outbreak", 10 * MINUTE);
    drop_replay(seat);
    const Watch *watch = watch_of(seat);
    seat_wait(seat, 2);
    assert_int_equal(watch->play.round.tick, 2);
    seat_click(seat, "timeline");
    assert_true(watch_is_waiting(watch));
    while (watch->seeking) {
        const int32_t reached = watch->reel.scout.round.tick;
        assert_int_equal(watch->play.round.tick, 2);
        assert_true(seat_shows(seat, "/ 10:00"));
        seat_wait(seat, 1);
        assert_in_range(watch->reel.scout.round.tick - reached, 1, 4 * MINUTE);
    }
    assert_int_equal(watch->play.round.tick, 5 * MINUTE);
    seat_wait(seat, 300);
    assert_true(watch->reel.is_verified);
    seat_leave();
}

TEST(a_late_fault_closes_the_viewer_with_its_cause_but_a_script_hears_of_it_at_once)
{
    for (int32_t scripted = 0; scripted <= 1; scripted++) {
        Seat *seat = in_practice(scripted == 1 ? QUICK : BY_HAND, "outbreak", 5 * MINUTE);
        Recording *recording = &seat->stage.play.recording;
        recording->bytes[recording->size - 1] ^= 1U; /* in the last check */
        drop_replay(seat);
        ASSERT_SCREEN(seat, scripted == 1 ? "play" : "replay");
        seat_wait(seat, 60);
        ASSERT_SCREEN(seat, scripted == 1 ? "play" : "pause");
        assert_true(seat_shows(seat, "at 5:00 it does not play out"));
    }
    seat_leave();
}

static Play *in_late_trial(Seat *seat, bool at_once)
{
    Stage *stage = &seat->stage;
    const Mode mode = games_mode_named(games_table(), "overdose");
    static const char TEXT[] = "[level]\nname = Late\n[cell]\nhit_points = 9\n"
                               "[vitamins]\nred = 1000\ngreen = 1000\nblue = 1000\n"
                               "[wave]\nkind = noob\ncount = 200\n"
                               "colour = random\nspeed = 10\nstart = 0\nevery = 300\n";
    const LevelRef level = level_held("", TEXT, sizeof TEXT - 1);
    Error error = {0};
    stage_start_round(stage, mode, &level, &error);
    assert_string_equal(error.message, "");
    assert_true(trial_start(&stage->play, &stage->player, (Start){mode, .level = &level},
                            at_once ? QUICK : BY_HAND, 15 * MINUTE, &(Error){0}));
    return &stage->play;
}

TEST(a_late_trial_runs_up_over_several_frames_and_no_input_disturbs_that)
{
    const uint64_t straight = round_hash(&in_late_trial(seat_take(QUICK), true)->round);
    Seat *seat = seat_take(BY_HAND);
    const Play *play = in_late_trial(seat, false);
    assert_true(play_is_running_up(play));
    while (play_is_running_up(play)) {
        seat_move(seat, (Vec){400, 300});
        seat_button(seat, true);
        seat_key(seat, KEY_X);
        seat_key(seat, KEY_ESCAPE);
        seat_click(seat, "resume");
        seat_wait(seat, 1);
    }
    assert_true(round_hash(&play->round) == straight);
    seat_leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sought_moment_is_and_looks_as_if_it_had_been_watched_up_to),
        cmocka_unit_test(
            no_seek_in_an_hour_runs_a_minute_of_it_and_its_keyframes_keep_to_their_budget),
        cmocka_unit_test(a_long_replay_plays_at_once_and_a_seek_waits_for_the_reel),
        cmocka_unit_test(
            a_late_fault_closes_the_viewer_with_its_cause_but_a_script_hears_of_it_at_once),
        cmocka_unit_test(a_late_trial_runs_up_over_several_frames_and_no_input_disturbs_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
