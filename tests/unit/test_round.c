/* What a round does for any game: the order of a tick, the command queue, the end and the sum. */
#include "base/numbers.h"
#include "support/check.h"
#include "support/rounds.h"
#include "support/stub_game.h"

TEST(commands_arrive_in_order_before_the_next_tick_and_only_once)
{
    Round round = stub_open(0);
    const StubGame *game = round.state;
    rounds_point(&round, 1, 2);
    rounds_point(&round, 3, 4);
    rounds_send(&round, COMMAND_PRESS);
    rounds_send(&round, COMMAND_RELEASE);
    assert_int_equal(game->logged, 0);

    rounds_run(&round, 1);
    assert_int_equal(game->latest_tick, 1);
    assert_int_equal(game->logged_before_tick, 4);
    assert_int_equal(game->log[0].x, 1);
    assert_int_equal(game->log[1].y, 4);
    assert_int_equal(game->log[2].kind, COMMAND_PRESS);
    assert_int_equal(game->log[3].kind, COMMAND_RELEASE);
    rounds_run(&round, 1);
    assert_int_equal(game->logged, 4);
    round_close(&round);
}

TEST(an_interruption_applies_the_queue_and_cancels_while_no_time_passes)
{
    Round round = stub_open(1);
    const StubGame *game = round.state;
    rounds_use(&round, POWER_WALL);
    round_interrupt(&round);
    assert_int_equal(game->logged, 2);
    assert_int_equal(game->log[1].kind, COMMAND_CANCEL);
    assert_int_equal(round.tick, 0);
    assert_int_equal(round.powers.active_ticks_left, 300);
    round_close(&round);
}

static void check_ending(RoundStatus status, EventKind announcement)
{
    Round round = stub_open(1);
    StubGame *game = round.state;
    game->next_status = status;
    rounds_run(&round, 1);
    assert_int_equal(round.status, status);
    assert_int_equal(rounds_count(&round, (int32_t)announcement), 1);
    assert_int_equal(game->log[0].kind, COMMAND_CANCEL);

    rounds_use(&round, POWER_WALL);
    round_interrupt(&round);
    rounds_run(&round, 1);
    assert_int_equal(round.tick, 1);
    assert_int_equal(round.events.count, 0);
    assert_int_equal(round.powers.stock.count[POWER_WALL], 1);
    assert_int_equal(game->logged, 1);
    round_close(&round);
}

TEST(the_end_cancels_is_announced_once_and_stops_everything)
{
    check_ending(ROUND_WON, EVENT_ROUND_WON);
    check_ending(ROUND_LOST, EVENT_ROUND_LOST);
}

TEST(a_flood_of_moves_loses_neither_the_last_place_nor_the_release)
{
    Round round = stub_open(0);
    const StubGame *game = round.state;
    rounds_send(&round, COMMAND_PRESS);
    for (int32_t i = 1; i <= 10000; i++) {
        rounds_point(&round, i / 10, 0);
    }
    rounds_send(&round, COMMAND_RELEASE);
    rounds_run(&round, 1);
    assert_int_equal(game->log[0].kind, COMMAND_PRESS);
    assert_int_equal(game->log[game->logged - 2].x, 1000);
    assert_int_equal(game->log[game->logged - 1].kind, COMMAND_RELEASE);
    round_close(&round);
}

TEST(a_mouses_tiny_steps_are_joined_into_strides_but_no_corner_or_press_is_passed_over)
{
    Round round = stub_open(0);
    const StubGame *game = round.state;
    for (int16_t x = 0; x <= 100; x += 5) {
        round_send_mouse_move(&round, (Command){COMMAND_MOVE, .x = x});
    }
    round_send_mouse_move(&round, (Command){COMMAND_MOVE, .x = 100, .y = 13});
    rounds_send(&round, COMMAND_PRESS);
    round_send_mouse_move(&round, (Command){COMMAND_MOVE, .x = 101, .y = 13});
    rounds_run(&round, 1);

    const int16_t stops[] = {0, 45, 90, 100, 100};
    for (int32_t i = 0; i < COUNT_OF(stops); i++) {
        assert_int_equal(game->log[i].x, stops[i]);
    }
    assert_int_equal(game->log[5].kind, COMMAND_PRESS);
    assert_int_equal(game->logged, 7);
    round_close(&round);
}

TEST(a_flood_of_clicks_ends_in_a_cancel_and_the_next_tick_is_normal)
{
    Round round = stub_open(0);
    const StubGame *game = round.state;
    for (int32_t i = 0; i < 10000; i++) {
        rounds_send(&round, COMMAND_PRESS);
    }
    rounds_run(&round, 1);
    assert_int_equal(game->log[game->logged - 1].kind, COMMAND_CANCEL);
    rounds_send(&round, COMMAND_PRESS);
    rounds_run(&round, 1);
    assert_int_equal(game->log[game->logged - 1].kind, COMMAND_PRESS);
    round_close(&round);
}

TEST(events_that_nobody_reads_stop_at_the_lists_capacity)
{
    Round round = stub_open(0);
    for (int32_t i = 0; i < 2 * EVENT_CAPACITY; i++) {
        rounds_use(&round, POWER_WALL);
        round_tick(&round);
    }
    assert_int_equal(round.events.count, EVENT_CAPACITY);
    round_close(&round);
}

TEST(a_round_can_be_closed_twice_or_without_being_opened)
{
    round_close(&(Round){0});
    Round round = stub_open(0);
    round_close(&round);
    round_close(&round);
    assert_null(round.state);
}

TEST(pay_is_the_sum_of_its_terms_and_neither_wraps_nor_goes_below_nothing)
{
    Result result = {0};
    result_add_term(&result, "Gain", 7, 10);
    assert_int_equal(result_coins(&result), 70);
    result_add_term(&result, "Loss", 8, -10);
    assert_int_equal(result_coins(&result), 0);

    const Term huge = {"Huge", INT32_MAX, 10};
    assert_int_equal(result_coins(&(Result){.terms = {huge, huge}, .term_count = 2}), INT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_arrive_in_order_before_the_next_tick_and_only_once),
        cmocka_unit_test(an_interruption_applies_the_queue_and_cancels_while_no_time_passes),
        cmocka_unit_test(the_end_cancels_is_announced_once_and_stops_everything),
        cmocka_unit_test(a_flood_of_moves_loses_neither_the_last_place_nor_the_release),
        cmocka_unit_test(
            a_mouses_tiny_steps_are_joined_into_strides_but_no_corner_or_press_is_passed_over),
        cmocka_unit_test(a_flood_of_clicks_ends_in_a_cancel_and_the_next_tick_is_normal),
        cmocka_unit_test(events_that_nobody_reads_stop_at_the_lists_capacity),
        cmocka_unit_test(a_round_can_be_closed_twice_or_without_being_opened),
        cmocka_unit_test(pay_is_the_sum_of_its_terms_and_neither_wraps_nor_goes_below_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
