/* Mixing and aiming, by mouse and by keys. The selectors stand at x = 1122, 1178 and 1234, and run
 * from 255 at y = 168 to 0 at y = 368. */
#include "support/check.h"
#include "support/surgeon.h"

typedef struct Stop {
    int32_t x;
    int32_t y;
} Stop;

static int32_t charge_after_tick(Round *round)
{
    rounds_run(round, 1);
    return dose_packed(surgeon_game(round)->mixer.charge);
}

/* From stop to stop with the button held, in `moves` events for each leg. */
static int32_t swept(int32_t from_colour, const Stop *stops, int32_t count, int32_t moves)
{
    Round round = surgeon_open_quiet();
    surgeon_mix(&round, from_colour);
    rounds_point(&round, stops[0].x, stops[0].y);
    rounds_send(&round, COMMAND_PRESS);
    for (int32_t leg = 1; leg < count; leg++) {
        const Stop from = stops[leg - 1];
        for (int32_t move = 1; move <= moves; move++) {
            rounds_point(&round, from.x + (stops[leg].x - from.x) * move / moves,
                         from.y + (stops[leg].y - from.y) * move / moves);
        }
    }
    rounds_send(&round, COMMAND_RELEASE);
    const int32_t charge = charge_after_tick(&round);
    round_close(&round);
    return charge;
}

static int32_t clicked(int32_t from_colour, Stop at)
{
    return swept(from_colour, &at, 1, 0);
}

static int32_t swept_straight(Stop from, Stop to, int32_t moves)
{
    return swept(0x000000, (Stop[]){from, to}, 2, moves);
}

TEST(a_sweep_that_jumps_all_three_selectors_in_one_event_sets_all_three)
{
    assert_int_equal(swept_straight((Stop){1090, 168}, (Stop){1270, 168}, 1), 0xffffff);
    assert_int_equal(swept_straight((Stop){1270, 268}, (Stop){1090, 268}, 1), 0x808080);
}

TEST(each_selector_is_set_at_the_height_where_it_was_crossed_at_any_speed)
{
    /* It crosses at y = 324, 268 and 212. */
    const Stop rising[] = {{1094, 352}, {1262, 184}};
    static const int32_t MOVES[] = {1, 2, 3, 7, 42, 168};
    for (int32_t i = 0; i < COUNT_OF(MOVES); i++) {
        assert_int_equal(swept(0, rising, COUNT_OF(rising), MOVES[i]), 0x3880c7);
    }
}

TEST(the_steepest_zigzag_gives_pure_amounts)
{
    const Stop zigzag[] = {{1122, 168}, {1178, 368}, {1234, 168}};
    assert_int_equal(swept(0x00ff00, zigzag, COUNT_OF(zigzag), 1), 0xff00ff);
    assert_int_equal(swept(0x00ff00, zigzag, COUNT_OF(zigzag), 56), 0xff00ff);
}

TEST(an_arc_around_the_middle_selector_leaves_it_alone)
{
    const Stop over[] = {{1122, 268}, {1178, 140}, {1234, 268}};
    const Stop under[] = {{1122, 168}, {1178, 400}, {1234, 168}};
    assert_int_equal(swept(0x000000, over, COUNT_OF(over), 20), 0x800080);
    assert_int_equal(swept(0x008000, under, COUNT_OF(under), 1), 0xff80ff);
}

TEST(the_ends_snap)
{
    assert_int_equal(clicked(0x808080, (Stop){1122, 182}), 0xff8080);
    assert_int_equal(clicked(0x808080, (Stop){1122, 183}), 0xec8080);
    assert_int_equal(clicked(0x808080, (Stop){1178, 150}), 0x80ff80);
    assert_int_equal(clicked(0x808080, (Stop){1178, 149}), 0x808080);
    assert_int_equal(clicked(0x808080, (Stop){1234, 354}), 0x808000);
}

TEST(a_selector_can_be_slid_with_an_unsteady_hand)
{
    const Stop wobbly[] = {{1180, 368}, {1183, 300}, {1166, 200}, {1190, 268}};
    assert_int_equal(swept(0, wobbly, COUNT_OF(wobbly), 10), 0x008000);
}

TEST(a_sweep_that_stops_just_short_of_the_middle_still_sets_the_selector)
{
    assert_int_equal(swept_straight((Stop){1122, 168}, (Stop){1165, 168}, 5), 0xffff00);
    assert_int_equal(swept_straight((Stop){1122, 168}, (Stop){1150, 168}, 5), 0xff0000);
}

TEST(nothing_is_set_without_the_button_or_after_a_pause)
{
    Round round = surgeon_open_quiet();
    rounds_point(&round, 1090, 168);
    rounds_point(&round, 1270, 168);
    rounds_send(&round, COMMAND_PRESS);
    round_interrupt(&round);
    rounds_point(&round, 1090, 168);
    assert_int_equal(charge_after_tick(&round), 0);
    round_close(&round);
}

TEST(a_number_key_steps_through_full_half_and_off_and_a_right_click_clears)
{
    Round round = surgeon_open_quiet();
    static const int32_t STEPS[] = {0x00ff00, 0x008000, 0x000000, 0x00ff00};
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++) {
        surgeon_tap(&round, STEP_GREEN);
        assert_int_equal(charge_after_tick(&round), STEPS[i]);
    }
    surgeon_click(&round, 1122, 200);
    surgeon_tap(&round, STEP_RED);
    surgeon_tap(&round, STEP_BLUE);
    assert_int_equal(charge_after_tick(&round), 0x80ffff);
    rounds_send(&round, COMMAND_SECONDARY);
    assert_int_equal(charge_after_tick(&round), 0);
    round_close(&round);
}

static void assert_aim(const Round *round, int32_t x, int32_t y)
{
    assert_int_equal(surgeon_game(round)->injector.aim.x / FIXED_ONE, x);
    assert_int_equal(surgeon_game(round)->injector.aim.y / FIXED_ONE, y);
}

TEST(a_click_in_the_wound_aims_and_fires_and_moving_the_mouse_does_neither)
{
    Round round = surgeon_open_quiet();
    surgeon_mix(&round, 0xff0000);
    rounds_point(&round, 300, 500);
    surgeon_click(&round, 100, 500);
    rounds_run(&round, 1);
    assert_aim(&round, 640, 202);
    assert_int_equal(rounds_count(&round, EVENT_BLAST_FIRED), 0);

    surgeon_click(&round, 300, 500);
    rounds_run(&round, 1);
    assert_aim(&round, 300, 500);
    assert_int_equal(rounds_event(&round, EVENT_BLAST_FIRED).at.x, 300 * FIXED_ONE);
    round_close(&round);
}

TEST(the_briefest_tap_nudges_the_aim_and_a_held_key_takes_it_to_the_edge)
{
    Round round = surgeon_open_quiet();
    surgeon_tap(&round, AIM_RIGHT);
    rounds_run(&round, 10);
    assert_aim(&round, 645, 202);

    round_send(&round, (Command){COMMAND_ACTION_BEGIN, .index = AIM_LEFT});
    rounds_run(&round, 4);
    assert_aim(&round, 645 - 5 - 5 - 6 - 6, 202);
    round_send(&round, (Command){COMMAND_ACTION_BEGIN, .index = AIM_DOWN});
    rounds_run(&round, 60);
    assert_aim(&round, 208, 616);
    round_close(&round);
}

TEST(a_pause_lets_go_of_the_keys)
{
    Round round = surgeon_open_quiet();
    round_send(&round, (Command){COMMAND_ACTION_BEGIN, .index = AIM_UP});
    rounds_run(&round, 1);
    round_interrupt(&round);
    rounds_run(&round, 30);
    assert_aim(&round, 640, 197);
    round_close(&round);
}

TEST(a_sweep_goes_on_while_the_keys_aim_and_fire)
{
    Round round = surgeon_open_quiet();
    rounds_point(&round, 1122, 168);
    rounds_send(&round, COMMAND_PRESS);
    surgeon_tap(&round, AIM_DOWN);
    rounds_run(&round, 1);
    rounds_point(&round, 1180, 168);
    surgeon_tap(&round, INJECT);
    rounds_run(&round, 1);
    const Event fired = rounds_event(&round, EVENT_BLAST_FIRED);
    assert_int_equal(fired.value, 0xffff00);
    assert_int_equal(fired.at.y, 207 * FIXED_ONE);
    round_close(&round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_that_jumps_all_three_selectors_in_one_event_sets_all_three),
        cmocka_unit_test(each_selector_is_set_at_the_height_where_it_was_crossed_at_any_speed),
        cmocka_unit_test(the_steepest_zigzag_gives_pure_amounts),
        cmocka_unit_test(an_arc_around_the_middle_selector_leaves_it_alone),
        cmocka_unit_test(the_ends_snap),
        cmocka_unit_test(a_selector_can_be_slid_with_an_unsteady_hand),
        cmocka_unit_test(a_sweep_that_stops_just_short_of_the_middle_still_sets_the_selector),
        cmocka_unit_test(nothing_is_set_without_the_button_or_after_a_pause),
        cmocka_unit_test(a_number_key_steps_through_full_half_and_off_and_a_right_click_clears),
        cmocka_unit_test(a_click_in_the_wound_aims_and_fires_and_moving_the_mouse_does_neither),
        cmocka_unit_test(the_briefest_tap_nudges_the_aim_and_a_held_key_takes_it_to_the_edge),
        cmocka_unit_test(a_pause_lets_go_of_the_keys),
        cmocka_unit_test(a_sweep_goes_on_while_the_keys_aim_and_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
