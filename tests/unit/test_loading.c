/* Pictures and sounds load beside the program's frames, and a round waits for them. It runs on
 * SDL's dummy drivers. A slow disk is played by a job that holds the worker until it is let go. */
#include "support/check.h"

#include "app/app.h"
#include "app/games.h"
#include "base/hash.h"
#include "platform/system.h"
#include "platform/video/state.h"
#include "support/seat.h"

#include <stdlib.h>

#define FRAME_TIME (NANOSECONDS_PER_SECOND / TICKS_PER_SECOND + 1)

typedef struct Rig {
    LoadedSheet gate; /* the worker's jobs are all of this type */
    SDL_sem *opened;
    App app;
    int64_t now;
} Rig;

static Sheets *sheets_of(Rig *rig)
{
    return &rig->app.display->painter.sheets;
}

static void run_frames(Rig *rig, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        rig->now += FRAME_TIME;
        app_frame(&rig->app, rig->now);
        display_await(rig->app.display);
        assert_false(rig->app.failed);
    }
}

static void run_until_shown(Rig *rig)
{
    for (run_frames(rig, 1); rig->app.waiting; run_frames(rig, 1)) {
        SDL_Delay(1);
    }
}

static void wait_at_gate(Job *job)
{
    SDL_SemWait(((Rig *)job)->opened);
}

static void hold_worker(Rig *rig)
{
    rig->gate = (LoadedSheet){.job.run = wait_at_gate, .state = SHEET_FREEING};
    worker_add(&sheets_of(rig)->worker, &rig->gate.job);
}

static void start_round(Rig *rig, const char *mode)
{
    assert_true(stage_start_round(&rig->app.stage, games_mode_named(games_table(), mode), NULL,
                                  &rig->app.error));
}

static int set_up(void **cmocka_state)
{
    Rig *rig = calloc(1, sizeof *rig);
    assert_non_null(rig);
    *cmocka_state = rig;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    rig->app.options = (Options){
        .has_seed = true, .seed = 1, .width = FIELD_WIDTH, .height = FIELD_HEIGHT, .control = true};
    assert_true(app_open(&rig->app));
    rig->opened = SDL_CreateSemaphore(0);
    rig->now = rig->app.frame_began;
    return 0;
}

static int tear_down(void **cmocka_state)
{
    Rig *rig = *cmocka_state;
    SDL_SemPost(rig->opened);
    assert_true(app_close(&rig->app));
    SDL_DestroySemaphore(rig->opened);
    system_stop();
    free(rig);
    return 0;
}

/* If a frame decoded anything itself the round would start, and if it waited this would hang. */
TEST(frames_go_on_while_a_round_waits_and_it_loses_no_time)
{
    Rig *rig = *cmocka_state;
    const Round *round = &rig->app.stage.play.round;
    const Blits *blits = &rig->app.display->painter.blits;
    const int32_t title_blits = blits->count;
    hold_worker(rig);
    start_round(rig, "outbreak");
    run_frames(rig, 10);
    assert_true(rig->app.waiting);
    assert_int_equal(blits->count, title_blits);

    run_frames(rig, TICKS_PER_SECOND);
    assert_int_equal(blits->count, 4); /* the ground, and the sign's three dots */
    const int32_t tick = round->tick;
    assert_in_range(tick, 0, 1);

    SDL_SemPost(rig->opened);
    run_until_shown(rig);
    assert_int_equal(round->tick, tick);
    run_frames(rig, 5);
    assert_int_equal(round->tick, tick + 5);
}

TEST(keys_and_quitting_work_during_a_wait)
{
    Rig *rig = *cmocka_state;
    hold_worker(rig);
    start_round(rig, "patrol");
    run_frames(rig, 2);
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_ESCAPE}});
    run_frames(rig, 1);
    assert_string_equal(stage_screen_name(&rig->app.stage), "pause");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    run_frames(rig, 1);
    assert_false(app_is_running(&rig->app));
}

static uint64_t hash_of_window(const Rig *rig)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(rig->app.display->window);
    return hash_bytes(HASH_START, surface->pixels, (size_t)surface->pitch * (size_t)surface->h);
}

TEST(a_new_screens_text_is_made_before_it_is_painted_and_looks_the_same)
{
    Rig *rig = *cmocka_state;
    Painter *painter = &rig->app.display->painter;
    painter->glides = false;
    assert_true(painter_reset(painter, 1, &rig->app.error));
    run_frames(rig, 1);
    assert_true(rig->app.waiting);
    const int32_t made = painter->stamps.count;
    rig->app.display->stale = true;
    run_until_shown(rig);
    assert_in_range(made, painter->stamps.count - 4,
                    painter->stamps.count); /* a veil, and a sign */
    const uint64_t shown = hash_of_window(rig);

    assert_true(painter_reset(painter, 1, &rig->app.error));
    rig->app.display->stale = true;
    app_show(&rig->app, pacer_blend(&rig->app.pacer));
    assert_true(hash_of_window(rig) == shown);
}

TEST(input_between_frames_waits_until_the_worker_has_done_with_the_fonts)
{
    Rig *rig = *cmocka_state;
    Painter *painter = &rig->app.display->painter;
    assert_true(painter_reset(painter, 1, &rig->app.error));
    app_frame(&rig->app, rig->now);
    assert_true(worker_is_busy(&painter->worker));
    app_take(&rig->app, (Input){.kind = INPUT_FOCUS_LOST});
    assert_false(worker_is_busy(&painter->worker));
}

TEST(play_is_never_held_back_for_its_text)
{
    Rig *rig = *cmocka_state;
    start_round(rig, "timed");
    run_until_shown(rig);
    Stamps *stamps = &rig->app.display->painter.stamps;
    stamps_close(stamps);
    assert_true(stamps_open(stamps, NULL, 1, &rig->app.error));
    run_frames(rig, 1);
    assert_false(rig->app.waiting);
}

TEST(a_sheet_that_was_decoding_when_the_scale_changed_is_made_again)
{
    Rig *rig = *cmocka_state;
    hold_worker(rig);
    start_round(rig, "outbreak");
    run_frames(rig, 1);
    sheets_reset(sheets_of(rig), NULL, 0.5F);
    SDL_SemPost(rig->opened);
    run_until_shown(rig);
    for (const LoadedSheet *each = sheets_of(rig)->loaded;
         each < &sheets_of(rig)->loaded[SHEET_CAPACITY]; each++) {
        assert_true(each->state != SHEET_READY || each->scale == 0.5F);
    }
}

TEST(a_bad_file_is_named)
{
    Rig *rig = *cmocka_state;
    static const Sheet MISSING = {.path = "missing", .width = 8, .height = 8, .largest_scale = 1};
    DrawList *list = &rig->app.frame;
    canvas_need(canvas_begin(list, list->theme), &MISSING);
    Error error;
    for (bool ready = false; display_prepare(rig->app.display, list, &ready, &error);) {
        assert_false(ready);
        SDL_Delay(1);
    }
    assert_non_null(SDL_strstr(error.message, "missing@1x.png"));

    audio_play(rig->app.audio, (Cue){.sound = &(Sound){"lost", 1}});
    assert_true(audio_await(rig->app.audio, &error));
    (void)audio_keep(rig->app.audio, (Soundscape){0}, &error);
    assert_false(audio_await(rig->app.audio, &error));
    assert_non_null(SDL_strstr(error.message, "lost.ogg"));
}

static bool names(const DrawList *list, const Sheet *sheet)
{
    bool named = false;
    for (int32_t i = 0; i < list->coming_count; i++) {
        named = named || list->coming[i].sheet == sheet;
    }
    for (int32_t i = 0; i < list->count && !named; i++) {
        named = list->items[i].kind == DRAW_SPRITE && list->items[i].picture.sprite->sheet == sheet;
    }
    return named;
}

static void expect_no_surprise(Seat *seat)
{
    static DrawList lists[2];
    static int32_t drawn;
    static int32_t last_tick;
    const int32_t tick = seat->stage.play.round.tick;
    if (tick % 7 != 1 || stage_screen(&seat->stage)->id != SCREEN_PLAY) {
        return;
    }
    const DrawList *before = &lists[drawn % 2];
    DrawList *list = &lists[++drawn % 2];
    list->ruler = seat->stage.ruler;
    stage_draw(&seat->stage, list, 1);
    for (int32_t i = 0; tick > 1 && tick >= last_tick && i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_SPRITE && !names(before, item->picture.sprite->sheet)) {
            fail_msg("%s comes unannounced at tick %d.", item->picture.sprite->sheet->path, tick);
        }
    }
    last_tick = tick;
}

TEST(every_sheet_of_a_round_is_named_before_it_is_shown)
{
    for (int32_t i = 0; mode_at(i) != NULL; i++) {
        if (!mode_at(i)->is_lesson) {
            const int32_t minutes = mode_is_run(mode_at(i)) ? 20 : 1;
            seat_let_bot_play(seat_in_round(mode_at(i)->name),
                              (BotPlan){SKILL_EXPERT, .uses_powers = true},
                              minutes * 60 * TICKS_PER_SECOND, expect_no_surprise);
        }
    }
    seat_leave();
}

#define RUNNING(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNNING(frames_go_on_while_a_round_waits_and_it_loses_no_time),
        RUNNING(keys_and_quitting_work_during_a_wait),
        RUNNING(a_new_screens_text_is_made_before_it_is_painted_and_looks_the_same),
        RUNNING(input_between_frames_waits_until_the_worker_has_done_with_the_fonts),
        RUNNING(play_is_never_held_back_for_its_text),
        RUNNING(a_sheet_that_was_decoding_when_the_scale_changed_is_made_again),
        RUNNING(a_bad_file_is_named),
        cmocka_unit_test(every_sheet_of_a_round_is_named_before_it_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
