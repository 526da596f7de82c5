/* Patrol's view: it keeps the cells' secret, hides none of them, and its words fit. */
#include "games/patrol/rules/belt.h"
#include "games/patrol/rules/crowd.h"
#include "games/patrol/rules/rules.h"
#include "games/patrol/view/state.h"
#include "games/patrol/view/view.h"
#include "generated/patrol/sprites.h"
#include "support/check.h"
#include "support/frames.h"
#include "support/proofread.h"
#include "support/rounds.h"
#include "support/seat.h"
#include "support/tongue.h"
#include "view/power_bar.h"

#include <string.h>

/* A round, and the view that has followed it. */
typedef struct Watched {
    Round round;
    Patrol *game;
    PatrolView view;
    KeyLabels keys;
    bool large_text;
    bool paused;
} Watched;

static Watched *watch(int32_t stretch, Leg leg, bool teaches)
{
    static Watched only;
    round_close(&only.round);
    only = (Watched){.keys = {.send = {{"A"}, {"D"}, {"S"}}, .steps = {"the arrow keys"}}};
    only.round = rounds_open(
        &PATROL_RULES, (RoundSetup){.seed = 3, .practice = true, .run = {.teaches = teaches}});
    only.game = only.round.state;
    only.game->stretch = stretch;
    only.game->route[patrol_leg(only.game)] = leg;
    belt_retune(only.game);
    return &only;
}

static void run(Watched *watched, int32_t ticks)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        rounds_run(&watched->round, 1);
        PATROL_VIEW.advance(&watched->view, &watched->round);
        for (int32_t i = 0; i < watched->round.events.count; i++) {
            PATROL_VIEW.take(&watched->view, &watched->round, watched->round.events.items[i]);
        }
    }
}

static const DrawList *draw_on(const Watched *watched, Canvas canvas)
{
    const Scene scene = {&watched->round, 0.5F, vec_from_point(watched->game->pointer),
                         watched->paused, &watched->keys};
    PATROL_VIEW.draw_field(&watched->view, &scene, canvas);
    if (!watched->paused) {
        PATROL_VIEW.draw_front(&watched->view, &scene, canvas);
    }
    assert_int_equal(canvas.list->left_out, 0);
    return canvas.list;
}

static const DrawList *draw(const Watched *watched)
{
    return draw_on(watched, proofread_begin(watched->large_text));
}

static int32_t count_sprites(const DrawList *list, const Sprite *sprite)
{
    int32_t count = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        count += item->kind == DRAW_SPRITE && item->picture.sprite == sprite ? 1 : 0;
    }
    return count;
}

static void swap_hidden_natures(Patrol *game)
{
    for (int32_t i = 0; i < game->cell_count; i++) {
        PatrolCell *cell = &game->cells[i];
        cell->cancer ^= cell->mark == MARK_NONE && kind_has_nature(cell->kind);
    }
}

/* The twin view is shown the same round, but with every unmarked cell of the other nature. */
static void tick_with_twin(Watched *watched, PatrolView *twin)
{
    run(watched, 1);
    swap_hidden_natures(watched->game);
    PATROL_VIEW.advance(twin, &watched->round);
    for (int32_t i = 0; i < watched->round.events.count; i++) {
        PATROL_VIEW.take(twin, &watched->round, watched->round.events.items[i]);
    }
    swap_hidden_natures(watched->game);
}

static void assert_twin_looks_the_same(Watched *watched, const PatrolView *twin)
{
    static PatrolView own;
    const uint64_t seen = frames_hash(draw(watched));
    own = watched->view;
    watched->view = *twin;
    swap_hidden_natures(watched->game);
    assert_true(frames_hash(draw(watched)) == seen);
    swap_hidden_natures(watched->game);
    watched->view = own;
}

TEST(an_unmarked_cell_never_shows_its_nature_in_any_organ_or_with_any_tool)
{
    static PatrolView twin;
    for (Organ organ = 0; organ < ORGAN_COUNT; organ++) {
        Watched *watched = watch(7 + (int32_t)organ % 2, (Leg){organ, organ % TUMOUR_COUNT}, false);
        twin = (PatrolView){0};
        for (int32_t slot = 0; slot < PATROL_SLOT_COUNT; slot++) {
            belt_take(watched->game, (Tool)(((int32_t)organ + ORGAN_COUNT * slot) % TOOL_COUNT),
                      slot);
        }
        Bot bot;
        Error error;
        assert_true(bot_open(&bot, &watched->round, (BotPlan){.skill = SKILL_NOVICE}, &error));
        for (int32_t tick = 0; tick < 1200; tick++) {
            bot_play(&bot);
            tick_with_twin(watched, &twin);
            if (tick % 7 == 0) {
                assert_twin_looks_the_same(watched, &twin);
            }
        }
        assert_true(watched->game->story.cells_sorted > 0);
        bot_close(&bot);
    }
}

/* Four crosses on the way to Reject, and a tick out of the way. The hand holds the first. */
static Watched *lift_first_of_row(void)
{
    Watched *watched = watch(0, (Leg){ORGAN_LIVER, TUMOUR_SPITTER}, false);
    run(watched, 1);
    watched->game->cell_count = 0;
    for (int32_t i = 0; i < 5; i++) {
        crowd_add(watched->game,
                  (PatrolCell){.at = point_from_ints(900 - 120 * i, i < 4 ? 300 : 450),
                               .mark = i < 4 ? MARK_CROSS : MARK_TICK,
                               .mark_ticks_left = 300,
                               .cancer = i < 4});
    }
    rounds_point(&watched->round, 900, 300);
    rounds_send(&watched->round, COMMAND_PRESS);
    run(watched, 1);
    return watched;
}

static void sweep_to(Watched *watched, int32_t x, int32_t y)
{
    rounds_point(&watched->round, x, y);
    run(watched, 25);
}

TEST(a_chain_shows_a_bead_for_each_cell_and_is_counted_in_one_by_one)
{
    Watched *watched = lift_first_of_row();
    sweep_to(watched, 660, 300);
    assert_int_equal(count_sprites(draw(watched), &SPRITE_PATROL_BEAD), 3);
    assert_non_null(frames_find_text(draw(watched), "3×3"));
    assert_non_null(frames_find_text(draw(watched), "+9"));

    sweep_to(watched, 100, 300);
    rounds_send(&watched->round, COMMAND_RELEASE);
    run(watched, 2);
    int32_t size = 0;
    const char *const totals[] = {"+1", "+4", "+9", "+16"};
    for (int32_t i = 0; i < COUNT_OF(totals); i++) {
        run(watched, 4);
        const DrawItem *total = frames_find_text(draw(watched), "+");
        assert_string_equal(total->line.text, totals[i]);
        assert_true(total->line.font.size > size);
        size = total->line.font.size;
        assert_int_equal(count_sprites(draw(watched), &SPRITE_PATROL_BEAD), 3 - i);
    }
    run(watched, 30);
    assert_int_equal(watched->view.score, 16);
}

TEST(a_scattered_chain_says_so_and_its_cells_fly_back)
{
    Watched *watched = lift_first_of_row();
    sweep_to(watched, 780, 300);
    sweep_to(watched, 780, 450);
    sweep_to(watched, 400, 465);
    assert_non_null(frames_find_text(draw(watched), "Scattered!"));
    assert_int_equal(count_sprites(draw(watched), &SPRITE_PATROL_BEAD), 0);
    assert_int_equal(count_sprites(draw(watched), &SPRITE_PATROL_MARK), 5);
}

TEST(the_alarm_is_for_a_cell_near_the_exit_that_is_not_known_to_be_healthy)
{
    Watched *watched = watch(0, (Leg){ORGAN_LIVER, TUMOUR_SPITTER}, false);
    const struct {
        PatrolCell cell;
        int32_t y;
        int32_t alarms;
    } cases[] = {{{.mark = MARK_CROSS}, EXIT_Y - 60, 1},
                 {{.mark = MARK_NONE}, EXIT_Y - 60, 1},
                 {{.mark = MARK_TICK}, EXIT_Y - 60, 0},
                 {{.mark = MARK_CROSS}, 300, 0},
                 {{.kind = KIND_PLATELET}, EXIT_Y - 60, 0}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        PatrolCell cell = cases[i].cell;
        cell.at = point_from_ints(600, cases[i].y);
        watched->game->cell_count = 0;
        crowd_add(watched->game, cell);
        assert_int_equal(count_sprites(draw(watched), &SPRITE_PATROL_ALARM), cases[i].alarms);
        assert_non_null(frames_find_text(draw(watched), "Exit"));
    }
}

static float opacity_of(const Watched *watched, const char *text)
{
    const DrawItem *line = frames_find_text(draw(watched), text);
    assert_non_null(line);
    return line->opacity;
}

TEST(an_announcement_fades_while_a_cell_nears_the_exit_unless_it_is_of_a_rage)
{
    Watched *watched = watch(0, (Leg){ORGAN_LIVER, TUMOUR_SPITTER}, false);
    run(watched, 30);
    assert_true(opacity_of(watched, "The liver") > 0.9F);
    const PatrolCell cell = {.at = point_from_ints(600, EXIT_Y - 120)};
    const int32_t id = crowd_add(watched->game, cell)->id;
    run(watched, 30);
    assert_true(opacity_of(watched, "The liver") < 0.3F);
    crowd_remove(watched->game, id);
    run(watched, 30);
    assert_true(opacity_of(watched, "The liver") > 0.9F);

    crowd_add(watched->game, cell);
    PATROL_VIEW.take(&watched->view, &watched->round, (Event){.kind = PATROL_TUMOUR_RAGED});
    run(watched, 30);
    assert_true(opacity_of(watched, "patience") > 0.9F);
}

TEST(the_sign_stays_above_the_counts_of_the_power_ups_at_either_size_of_text)
{
    const Watched *watched = watch(0, (Leg){ORGAN_LIVER, TUMOUR_SPITTER}, false);
    for (int32_t size = 0; size < 2; size++) {
        const Canvas canvas = proofread_begin(size == 1);
        const Rect sign = patrol_exit_sign(canvas);
        power_dial_draw(canvas, &watched->round.powers, POWER_FREEZE, "X",
                        rect_centre(power_bar_slot(POWER_FREEZE)));
        for (int32_t i = 0; i < canvas.list->count; i++) {
            assert_true(canvas.list->items[i].area.y > sign.y + sign.height + 4);
        }
    }
}

TEST(a_mistake_is_named_in_the_zone_where_no_other_cell_can_be)
{
    Watched *watched = lift_first_of_row();
    sweep_to(watched, 1180, 300);
    rounds_send(&watched->round, COMMAND_RELEASE);
    run(watched, 10);
    assert_true(frames_find_text(draw(watched), "That was")->area.x > VESSEL_RIGHT);
}

TEST(a_pause_shows_no_cell)
{
    Watched *watched = lift_first_of_row();
    assert_true(count_sprites(draw(watched), &SPRITE_PATROL_CELL) > 0);
    watched->paused = true;
    const DrawList *list = draw(watched);
    assert_int_equal(count_sprites(list, &SPRITE_PATROL_CELL) +
                         count_sprites(list, &SPRITE_PATROL_MARK) +
                         count_sprites(list, &SPRITE_PATROL_BEAD),
                     0);
}

TEST(no_effect_is_drawn_over_a_cell)
{
    Watched *watched = watch(5, (Leg){ORGAN_HEART, TUMOUR_SMUDGER}, false);
    while (count_sprites(draw(watched), &SPRITE_PATROL_BLOT) == 0) {
        run(watched, 20);
    }
    const DrawList *list = draw(watched);
    int32_t cells = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const Sprite *sprite =
            list->items[i].kind == DRAW_SPRITE ? list->items[i].picture.sprite : NULL;
        cells += sprite == &SPRITE_PATROL_CELL ? 1 : 0;
        assert_false(cells > 0 &&
                     (sprite == &SPRITE_PATROL_BLOT || sprite == &SPRITE_SMUDGER_BODY));
    }
    assert_true(cells > 0);
}

TEST(no_cell_is_drawn_over_a_mark)
{
    Watched *watched = watch(0, (Leg){ORGAN_LIVER, TUMOUR_SPITTER}, false);
    watched->game->cell_count = 0;
    for (int32_t i = 0; i < 3; i++) {
        crowd_add(watched->game,
                  (PatrolCell){.at = point_from_ints(500 + 50 * i, 300), .mark = MARK_TICK});
    }
    const DrawList *list = draw(watched);
    int32_t marks = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const Sprite *sprite =
            list->items[i].kind == DRAW_SPRITE ? list->items[i].picture.sprite : NULL;
        marks += sprite == &SPRITE_PATROL_MARK ? 1 : 0;
        assert_false(marks > 0 && (sprite == &SPRITE_PATROL_CELL || sprite == &SPRITE_PATROL_FUSE));
    }
    assert_int_equal(marks, 3);
}

static uint64_t calm_frame(const Watched *watched)
{
    const Canvas canvas = proofread_begin(false);
    canvas.list->theme.reduced_motion = true;
    return frames_hash(draw_on(watched, canvas));
}

TEST(with_reduced_motion_nothing_moves_for_show_alone)
{
    Watched *watched = watch(5, (Leg){ORGAN_LUNGS, TUMOUR_SHELL}, false);
    belt_take(watched->game, TOOL_MACROPHAGE, 0);
    run(watched, 380);
    watched->view.ticks = 20000;
    const uint64_t lively = frames_hash(draw(watched));
    const uint64_t calm = calm_frame(watched);
    watched->view.ticks += 23;
    watched->view.flow += 23;
    assert_true(frames_hash(draw(watched)) != lively);
    assert_true(calm_frame(watched) == calm);
}

static int32_t faults_in(Watched *watched, const char *words)
{
    int32_t faults = 0;
    for (int32_t size = 0; size < 2; size++) {
        watched->large_text = size == 1;
        if (frames_find_text(draw(watched), words) == NULL && tongue_catalogue() == NULL) {
            fail_msg("Nothing says “%s”.", words);
        }
        faults += proofread_faults(words);
    }
    return faults;
}

TEST(every_organ_kind_and_tumour_is_announced_in_words_that_fit)
{
    int32_t faults = 0;
    for (Organ organ = 0; organ < ORGAN_COUNT; organ++) {
        Watched *watched = watch(0, (Leg){organ, TUMOUR_SPITTER}, false);
        watched->game->score = watched->game->points = watched->view.score = 987654;
        run(watched, 30);
        faults += faults_in(watched, ORGANS[organ].title);
        watched->game->new_kind = 1 + organ % (KIND_COUNT - 1);
        watched->game->new_kind_ticks_left = 100;
        faults += faults_in(watched, KINDS[watched->game->new_kind].title);
    }
    for (TumourKind kind = 0; kind < TUMOUR_COUNT; kind++) {
        Watched *watched = watch(2, (Leg){ORGAN_HEART, kind}, false);
        for (int32_t phase = 0; phase <= TUMOURS[kind].phase_count; phase++) {
            run(watched, 30);
            faults += faults_in(watched, TUMOURS[kind].title);
            watched->game->tumour.health = 0;
        }
        while (kind == TUMOUR_SOURCE && watched->view.tumour.burst == 0) {
            run(watched, 20);
        }
        run(watched, 20);
        faults +=
            faults_in(watched, kind == TUMOUR_SOURCE ? "The Source is gone" : "Tumour beaten!");
    }
    assert_int_equal(faults, 0);
}

TEST(the_last_lesson_is_followed_by_the_exit_and_then_the_organ_in_words_that_fit)
{
    Watched *watched = watch(0, (Leg){ORGAN_LUNGS, TUMOUR_SPITTER}, true);
    run(watched, 30);
    watched->game->coach = COACH_CHAIN;
    watched->game->story.long_chains = 1;
    run(watched, 30);
    int32_t faults = faults_in(watched, "Guard the exit!");
    run(watched, 4 * TICKS_PER_SECOND);
    faults += faults_in(watched, "The flow breathes");
    assert_int_equal(faults, 0);
}

TEST(floating_words_a_payoff_and_a_plaque_all_fit_at_once)
{
    int32_t faults = 0;
    for (int32_t plaque = 0; plaque <= 1; plaque++) {
        Watched *watched = watch(2, (Leg){ORGAN_HEART, TUMOUR_SHELL}, false);
        run(watched, plaque == 1 ? 30 : 300);
        for (int32_t y = 0; y < FIELD_HEIGHT; y += 60) {
            patrol_say(&watched->view, tr("Here comes a beat!"), (Vec){2 * (float)y, (float)y},
                       INK_GOLD);
            run(watched, 4);
            watched->view.tills[y / 60 % ZONE_COUNT] = (Till){
                12, 98765, 12, {490, y % 180 == 0 ? 400 : 300}, .rang = watched->view.ticks - 3};
            faults += faults_in(watched, "Unstoppable!");
        }
    }
    assert_int_equal(faults, 0);
}

TEST(every_tool_is_measured_in_the_unit_of_its_line)
{
    const char *const units[] = {
        [MEASURE_CHAINS] = "%d chain", [MEASURE_SECONDS] = "%d second", [MEASURE_PERCENT] = "%d%%"};
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        for (Measure measure = MEASURE_CHAINS; measure <= MEASURE_PERCENT; measure++) {
            assert_int_equal(strstr(TOOLS[tool].line.one, units[measure]) != NULL,
                             TOOL_LOOKS[tool].measure == measure);
        }
    }
}

TEST(an_organ_is_still_announced_after_a_new_kind_has_opened_its_stretch)
{
    Watched *watched =
        watch(KINDS[KIND_SWIFT].first_stretch, (Leg){ORGAN_SKIN, TUMOUR_SHELL}, false);
    run(watched, 30);
    assert_non_null(frames_find_text(draw(watched), "Swift cell"));
    run(watched, watched->game->new_kind_ticks_left + 30);
    assert_non_null(frames_find_text(draw(watched), "It is dark."));
}

TEST(every_tool_speaks_when_it_acts_and_explains_itself_when_pointed_at)
{
    int32_t faults = 0;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        Watched *watched = watch(0, (Leg){ORGAN_HEART, TUMOUR_SPITTER}, false);
        belt_take(watched->game, tool, 0);
        watched->view.ticks = 1;
        PATROL_VIEW.take(
            &watched->view, &watched->round,
            (Event){PATROL_TOOL_ACTED, (int32_t)tool, 1200, point_from_ints(600, 300)});
        faults += faults_in(watched, TOOL_LOOKS[tool].cry);
        watched->view.ticks = 200;
        watched->game->pointer = point_from_ints(50, 670);
        faults += faults_in(watched, TOOLS[tool].title);
    }
    assert_int_equal(faults, 0);
}

TEST(the_coach_names_the_keys_of_whoever_plays_by_keys)
{
    Watched *watched = watch(0, (Leg){ORGAN_SKIN, TUMOUR_SPITTER}, true);
    run(watched, 30);
    int32_t faults = faults_in(watched, "Point at each cell");
    watched->keys.device = DEVICE_KEYBOARD;
    faults += faults_in(watched, "Choose each cell with the arrow");

    watched->game->cells[0].mark = watched->game->cells[1].mark = MARK_CROSS;
    const char *const words[] = {
        [COACH_REJECT] = "A cross", [COACH_ACCEPT] = "A check mark", [COACH_CHAIN] = "Press S"};
    for (CoachStep step = COACH_REJECT; step < COACH_DONE; step++) {
        watched->game->coach = step;
        faults += faults_in(watched, words[step]);
    }
    assert_int_equal(faults, 0);
}

/* Three crosses, with a tick between the first and the others. Each press needs no aiming. */
static int32_t score_of_three_presses(Key choose, Key gather, Key send)
{
    Seat *seat = seat_in_round("patrol");
    seat_wait(seat, 2);
    Patrol *game = seat->stage.play.round.state;
    game->coach = COACH_DONE;
    game->halt_ticks_left = 600;
    game->cell_count = 0;
    for (int32_t i = 0; i < 4; i++) {
        crowd_add(game, (PatrolCell){.at = point_from_ints(400, 450 - 80 * i),
                                     .mark = i == 1 ? MARK_TICK : MARK_CROSS,
                                     .mark_ticks_left = 400,
                                     .cancer = i != 1});
    }
    const Key keys[] = {choose, gather, gather, gather, send};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        seat_key(seat, keys[i]);
        seat_wait(seat, 30);
    }
    const int32_t score = game->score;
    seat_leave();
    return score;
}

TEST(keys_alone_and_a_pad_alone_make_a_chain_and_pass_over_the_other_mark)
{
    assert_int_equal(score_of_three_presses(KEY_DOWN, KEY_S, KEY_A), 9);
    assert_int_equal(score_of_three_presses(KEY_STICK_DOWN, KEY_PAD_A, KEY_PAD_LEFT_SHOULDER), 9);
}

int main(void)
{
    tongue_choose_tests("*_fit*");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unmarked_cell_never_shows_its_nature_in_any_organ_or_with_any_tool),
        cmocka_unit_test(a_chain_shows_a_bead_for_each_cell_and_is_counted_in_one_by_one),
        cmocka_unit_test(a_scattered_chain_says_so_and_its_cells_fly_back),
        cmocka_unit_test(the_alarm_is_for_a_cell_near_the_exit_that_is_not_known_to_be_healthy),
        cmocka_unit_test(an_announcement_fades_while_a_cell_nears_the_exit_unless_it_is_of_a_rage),
        cmocka_unit_test(the_sign_stays_above_the_counts_of_the_power_ups_at_either_size_of_text),
        cmocka_unit_test(a_mistake_is_named_in_the_zone_where_no_other_cell_can_be),
        cmocka_unit_test(
            the_last_lesson_is_followed_by_the_exit_and_then_the_organ_in_words_that_fit),
        cmocka_unit_test(floating_words_a_payoff_and_a_plaque_all_fit_at_once),
        cmocka_unit_test(every_tool_is_measured_in_the_unit_of_its_line),
        cmocka_unit_test(a_pause_shows_no_cell),
        cmocka_unit_test(no_cell_is_drawn_over_a_mark),
        cmocka_unit_test(no_effect_is_drawn_over_a_cell),
        cmocka_unit_test(with_reduced_motion_nothing_moves_for_show_alone),
        cmocka_unit_test(every_organ_kind_and_tumour_is_announced_in_words_that_fit),
        cmocka_unit_test(an_organ_is_still_announced_after_a_new_kind_has_opened_its_stretch),
        cmocka_unit_test(every_tool_speaks_when_it_acts_and_explains_itself_when_pointed_at),
        cmocka_unit_test(the_coach_names_the_keys_of_whoever_plays_by_keys),
        cmocka_unit_test(keys_alone_and_a_pad_alone_make_a_chain_and_pass_over_the_other_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
