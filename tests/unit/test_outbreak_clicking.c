/* Outbreak: what a click hits, and what it earns. */
#include "support/check.h"
#include "support/siege.h"

TEST(a_click_pops_a_zombie_of_any_breed_for_1_point_and_2_coins)
{
    Round round = siege_open_quiet();
    for (Breed breed = 0; breed < BREED_COUNT; breed++) {
        const int32_t id = siege_place(&round, breed, 200, 200);
        siege_click(&round, 200, 200);
        rounds_run(&round, 1);
        assert_int_equal(rounds_event(&round, EVENT_ZOMBIE_POPPED).subject, id);
        assert_null(horde_find(round.state, id));
    }
    const Result result = round_result(&round);
    assert_int_equal(result.score, 3);
    assert_int_equal(result_coins(&result), 6);
    assert_true(round_mode(&round)->pays_if_left);
    round_close(&round);
}

TEST(a_click_reaches_46_units_and_no_further)
{
    Round round = siege_open_quiet();
    siege_place(&round, BREED_SHAMBLER, 200, 200);
    siege_click(&round, 200, 247);
    siege_click(&round, 200, 246);
    rounds_run(&round, 1);
    assert_int_equal(round.events.count, 2);
    assert_int_equal(round.events.items[0].kind, EVENT_CLICK_MISSED);
    assert_int_equal(round.events.items[1].kind, EVENT_ZOMBIE_POPPED);
    round_close(&round);
}

TEST(one_click_pops_only_the_nearest)
{
    Round round = siege_open_quiet();
    siege_place(&round, BREED_SHAMBLER, 200, 200);
    const int32_t nearest = siege_place(&round, BREED_SHAMBLER, 220, 200);
    siege_place(&round, BREED_SHAMBLER, 240, 200);
    siege_click(&round, 214, 200);
    rounds_run(&round, 1);
    assert_int_equal(rounds_event(&round, EVENT_ZOMBIE_POPPED).subject, nearest);
    round_close(&round);
}

TEST(a_click_on_the_last_tick_before_a_bite_is_in_time)
{
    Round round = siege_open_quiet();
    const Outbreak *game = round.state;
    siege_place(&round, BREED_SHAMBLER, 640 + 79, 360);
    siege_click(&round, 640 + 79, 360);
    rounds_run(&round, 1);
    assert_int_equal(game->kills, 1);
    assert_int_equal(game->vitals.health, 100);
    round_close(&round);
}

TEST(only_a_fresh_press_of_the_main_button_pops)
{
    Round round = siege_open_quiet();
    siege_place(&round, BREED_SHAMBLER, 200, 200);
    rounds_point(&round, 900, 600);
    rounds_send(&round, COMMAND_PRESS);
    rounds_point(&round, 200, 200);
    rounds_run(&round, 2);
    rounds_send(&round, COMMAND_RELEASE);
    rounds_send(&round, COMMAND_SECONDARY);
    rounds_send(&round, COMMAND_CANCEL);
    rounds_send(&round, COMMAND_PRESS);
    rounds_run(&round, 1);
    assert_int_equal(round_result(&round).score, 0);
    round_close(&round);
}

TEST(an_action_or_a_power_up_that_does_not_exist_does_nothing)
{
    Round round = siege_open_quiet();
    const int32_t id = siege_place(&round, BREED_SHAMBLER, 0, 360);
    for (int32_t index = POWER_COUNT; index <= UINT8_MAX; index++) {
        round_send(&round, (Command){COMMAND_ACTION_BEGIN, .index = (uint8_t)index});
        round_send(&round, (Command){COMMAND_ACTION_END, .index = (uint8_t)index});
        round_send(&round, (Command){COMMAND_POWER, .index = (uint8_t)index});
        rounds_run(&round, 1);
        assert_int_equal(round.events.count, 0);
    }
    assert_non_null(horde_find(round.state, id));
    round_close(&round);
}

static void pop(Round *round, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        siege_place(round, BREED_SHAMBLER, 200, 200);
        siege_click(round, 200, 200);
        rounds_run(round, 1);
    }
}

TEST(a_miss_or_a_bite_ends_a_streak)
{
    Round round = siege_open_quiet();
    pop(&round, 2);
    siege_click(&round, 900, 600);
    pop(&round, 3);
    siege_bite(&round);
    pop(&round, 2);
    assert_int_equal(round_result(&round).score, 7);
    assert_int_equal(rounds_counter(&round, "Accuracy"), 87);
    assert_int_equal(rounds_counter(&round, "Longest streak"), 3);
    round_close(&round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_pops_a_zombie_of_any_breed_for_1_point_and_2_coins),
        cmocka_unit_test(a_click_reaches_46_units_and_no_further),
        cmocka_unit_test(one_click_pops_only_the_nearest),
        cmocka_unit_test(a_click_on_the_last_tick_before_a_bite_is_in_time),
        cmocka_unit_test(only_a_fresh_press_of_the_main_button_pops),
        cmocka_unit_test(an_action_or_a_power_up_that_does_not_exist_does_nothing),
        cmocka_unit_test(a_miss_or_a_bite_ends_a_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
