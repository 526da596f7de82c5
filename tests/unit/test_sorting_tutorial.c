/* The tutorial waits for its pupil, is short, and can be neither lost nor jammed. */
#include "support/check.h"
#include "support/seat.h"
#include "support/sorter.h"

enum {
    MINUTE_TICKS = 3600,
    NOVICE_TICKS_A_MOVE = 180
};

static LessonStep step_of(const Round *round)
{
    return sorter_game(round)->lesson.step;
}

static void do_as_asked(Round *round)
{
    const Sorting *game = sorter_game(round);
    if (game->lesson.step == LESSON_POWER) {
        rounds_use(round, POWER_FREEZE);
    } else if (game->cell_count > 0 && game->lesson.step == LESSON_HOVER) {
        sorter_hover(round, game->cells[0]);
    } else if (game->cell_count > 0) {
        sorter_drop(round, game->cells[0], true);
    }
}

/* Makes one move every 3 seconds, until that step begins or the tutorial ends. */
static void learn_until(Round *round, LessonStep step)
{
    for (int32_t tick = 1; step_of(round) < step && round->status == ROUND_PLAYING; tick++) {
        assert_true(tick < MINUTE_TICKS);
        if (tick % NOVICE_TICKS_A_MOVE == 0) {
            do_as_asked(round);
        }
        rounds_run(round, 1);
    }
}

static Round open_at(LessonStep step)
{
    Round round = sorter_open(MODE_TUTORIAL, 1);
    learn_until(&round, step);
    assert_int_equal(step_of(&round), step);
    return round;
}

static void finish_and_close(Round *round)
{
    learn_until(round, LESSON_STEP_COUNT);
    assert_int_equal(round->status, ROUND_WON);
    assert_int_equal(sorting_lives(sorter_game(round)), 5);
    round_close(round);
}

TEST(a_novice_finishes_in_under_a_minute)
{
    Round round = open_at(LESSON_HOVER);
    finish_and_close(&round);
}

TEST(each_step_waits_and_deals_its_cells_again)
{
    for (LessonStep step = LESSON_HOVER; step < LESSON_STEP_COUNT; step++) {
        Round round = open_at(step);
        rounds_run(&round, 2 * MINUTE_TICKS);
        assert_int_equal(step_of(&round), step);
        assert_int_equal(round.status, ROUND_PLAYING);
        finish_and_close(&round);
    }
}

TEST(mistakes_are_explained_but_neither_pass_a_step_nor_cost_a_life)
{
    for (LessonStep step = LESSON_ACCEPT; step < LESSON_STEP_COUNT; step++) {
        Round round = open_at(step);
        sorter_sort(&round, 10, false);
        const Event mistake = rounds_event(&round, EVENT_CELL_MISSORTED);
        assert_int_equal(sorter_game(&round)->latest_mistake.blunder, mistake.value);
        rounds_run(&round, 200);
        assert_int_equal(step_of(&round), step);
        finish_and_close(&round);
    }
}

TEST(the_steps_deal_the_kind_of_cell_that_they_teach)
{
    for (LessonStep step = LESSON_HOVER; step <= LESSON_EXIT_LINE; step++) {
        Round round = open_at(step);
        assert_int_equal(sorter_await(&round).nature.cancer, step >= LESSON_REJECT);
        round_close(&round);
    }
}

TEST(the_combo_step_ends_at_5_in_a_row)
{
    Round round = open_at(LESSON_POWER);
    assert_int_equal(sorter_game(&round)->streak, 5);
    round_close(&round);
}

TEST(a_cell_accepted_before_it_was_asked_for_counts)
{
    Round round = open_at(LESSON_HOVER);
    sorter_sort(&round, 1, true);
    rounds_run(&round, 120);
    assert_int_equal(step_of(&round), LESSON_REJECT);
    round_close(&round);
}

TEST(any_power_up_passes_the_last_step_and_jams_no_other)
{
    for (LessonStep step = LESSON_HOVER; step < LESSON_STEP_COUNT; step++) {
        for (PowerKind kind = POWER_WALL; kind < POWER_COUNT; kind++) {
            Round round = open_at(step);
            rounds_run(&round, 1);
            rounds_use(&round, kind);
            rounds_run(&round, 180);
            assert_int_equal(round.status == ROUND_WON, step == LESSON_POWER);
            finish_and_close(&round);
        }
    }
}

TEST(spending_every_power_up_early_does_not_jam_the_last_step)
{
    Round round = open_at(LESSON_HOVER);
    while (round.tick < 4 * MINUTE_TICKS) {
        rounds_use(&round, (PowerKind)(round.tick % POWER_COUNT));
        rounds_run(&round, 1);
    }
    assert_memory_equal(&round.powers.stock, &(Stock){{0}}, sizeof(Stock));
    finish_and_close(&round);
}

TEST(each_of_the_6_steps_is_praised_once)
{
    Round round = open_at(LESSON_HOVER);
    int32_t praises = 0;
    while (round.status == ROUND_PLAYING && round.tick < MINUTE_TICKS) {
        do_as_asked(&round);
        rounds_run(&round, 1);
        praises += rounds_count(&round, EVENT_LESSON_LEARNT);
    }
    assert_int_equal(praises, 6);
    round_close(&round);
}

static bool first_step_says(Seat *seat, Key last_pressed, const char *text)
{
    seat_restart(seat);
    seat_start(seat, "tutorial", 1);
    seat_key(seat, last_pressed);
    return seat_shows(seat, text);
}

TEST(the_first_step_names_the_keys_that_choose_a_cell)
{
    Seat *seat = seat_take(QUICK);
    assert_true(first_step_says(seat, KEY_LEFT, "Pick one with the arrow keys"));

    seat_restart(seat);
    seat_click(seat, "settings");
    seat_click(seat, "keys");
    seat_click(seat, "page-2");
    seat_click(seat, "key-endless/up");
    seat_key(seat, KEY_W);
    assert_true(first_step_says(seat, KEY_LEFT, "Pick one with W, Down, Left and Right"));
    assert_true(first_step_says(seat, KEY_STICK_LEFT, "Pick one with the stick"));
    seat_leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_novice_finishes_in_under_a_minute),
        cmocka_unit_test(each_step_waits_and_deals_its_cells_again),
        cmocka_unit_test(mistakes_are_explained_but_neither_pass_a_step_nor_cost_a_life),
        cmocka_unit_test(the_steps_deal_the_kind_of_cell_that_they_teach),
        cmocka_unit_test(the_combo_step_ends_at_5_in_a_row),
        cmocka_unit_test(a_cell_accepted_before_it_was_asked_for_counts),
        cmocka_unit_test(any_power_up_passes_the_last_step_and_jams_no_other),
        cmocka_unit_test(spending_every_power_up_early_does_not_jam_the_last_step),
        cmocka_unit_test(each_of_the_6_steps_is_praised_once),
        cmocka_unit_test(the_first_step_names_the_keys_that_choose_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
