/* Outbreak: what each power-up does to the field. */
#include "support/check.h"
#include "support/siege.h"

static int32_t distance_of(const Round *round, int32_t id)
{
    const Zombie *zombie = horde_find(round->state, id);
    assert_non_null(zombie);
    return (point_distance(zombie->at, defender_place()) + FIXED_ONE / 2) / FIXED_ONE;
}

TEST(the_wall_pushes_zombies_out_unharmed_and_holds_them_for_5_seconds)
{
    Round round = siege_open_quiet();
    const Outbreak *game = round.state;
    const int32_t inside = siege_place(&round, BREED_SHAMBLER, 640 + 79, 360);
    const int32_t outside = siege_place(&round, BREED_WEAVER, 640, 60);
    rounds_use(&round, POWER_WALL);
    rounds_run(&round, 1);
    assert_int_equal(rounds_event(&round, EVENT_ZOMBIE_BLOCKED).subject, inside);
    rounds_run(&round, 299);
    assert_int_equal(distance_of(&round, inside), 172);
    assert_int_equal(distance_of(&round, outside), 172);
    assert_int_equal(game->vitals.health, 100);
    rounds_run(&round, 4);
    assert_int_equal(distance_of(&round, inside), 165);
    round_close(&round);
}

TEST(zombies_spread_along_the_wall_and_each_is_heard_to_meet_it_once)
{
    Round round = siege_open_quiet();
    const Outbreak *game = round.state;
    for (int32_t i = 0; i < 4; i++) {
        siege_place(&round, BREED_SHAMBLER, 440, 340 + 12 * i);
    }
    rounds_use(&round, POWER_WALL);
    int32_t meetings = 0;
    for (int32_t tick = 0; tick < 300; tick++) {
        rounds_run(&round, 1);
        meetings += rounds_count(&round, EVENT_ZOMBIE_BLOCKED);
    }
    assert_int_equal(meetings, 4);
    for (int32_t i = 0; i < 3; i++) {
        assert_in_range(point_distance(game->zombies[i].at, game->zombies[i + 1].at) / FIXED_ONE,
                        60, 70);
    }
    round_close(&round);
}

TEST(the_wall_holds_at_the_top_speed)
{
    Round round = siege_open_quiet();
    const Outbreak *game = round.state;
    rounds_run(&round, 286 * 600);
    for (int32_t i = 0; i < 25; i++) {
        siege_place(&round, (Breed)(i % BREED_COUNT), 640 - 79 - 20 * i, 360);
    }
    rounds_use(&round, POWER_WALL);
    rounds_run(&round, 300);
    assert_int_equal(game->zombie_count, 25);
    round_close(&round);
}

TEST(frozen_zombies_stand_for_10_seconds_and_can_be_popped)
{
    Round round = siege_open_quiet();
    const int32_t id = siege_place(&round, BREED_SHAMBLER, 640 - 79, 360);
    siege_place(&round, BREED_WEAVER, 100, 100);
    rounds_use(&round, POWER_FREEZE);
    rounds_run(&round, 599);
    siege_click(&round, 100, 100);
    rounds_run(&round, 1);
    assert_int_equal(round_result(&round).score, 1);
    assert_int_equal(distance_of(&round, id), 79);
    rounds_run(&round, 1);
    assert_int_equal(rounds_event(&round, EVENT_ZOMBIE_BIT).subject, id);
    round_close(&round);
}

TEST(slow_halves_the_walk_and_leaves_the_speed_figure_alone)
{
    Round round = siege_open_quiet();
    const int32_t id = siege_place(&round, BREED_SHAMBLER, 40, 360);
    rounds_use(&round, POWER_SLOW);
    rounds_run(&round, 400);
    assert_int_equal(distance_of(&round, id), 250);
    assert_int_equal(horde_speed(round.state), FIXED_ONE * 175 / 100);
    round_close(&round);
}

static int32_t first_entry_tick(PowerKind kind)
{
    Round round = siege_open(1);
    const Outbreak *game = round.state;
    rounds_run(&round, 1);
    rounds_use(&round, kind);
    while (game->zombie_count == 0) {
        rounds_run(&round, 1);
    }
    const int32_t tick = round.tick;
    round_close(&round);
    return tick;
}

TEST(the_spawn_clock_stops_under_the_wall_and_freeze_and_slows_under_slow)
{
    assert_int_equal(first_entry_tick(POWER_DESTROY), 1 + 45);
    assert_int_equal(first_entry_tick(POWER_WALL), 1 + 300 + 45);
    assert_int_equal(first_entry_tick(POWER_FREEZE), 1 + 600 + 45);
    assert_int_equal(first_entry_tick(POWER_SLOW), 1 + 90);
}

TEST(the_speed_still_rises_under_freeze)
{
    Round round = siege_open_quiet();
    rounds_use(&round, POWER_FREEZE);
    rounds_run(&round, 600);
    assert_int_equal(rounds_count(&round, EVENT_SPEED_RAISED), 1);
    round_close(&round);
}

TEST(destroy_takes_the_living_for_no_points_and_leaves_those_still_to_come)
{
    Round round = siege_open(1);
    const Outbreak *game = round.state;
    rounds_run(&round, 1);
    siege_place(&round, BREED_SHAMBLER, 640 + 79, 360);
    siege_place(&round, BREED_PACK, 100, 100);
    rounds_use(&round, POWER_DESTROY);
    rounds_run(&round, 1);
    assert_int_equal(rounds_count(&round, EVENT_ZOMBIE_DESTROYED), 2);
    assert_int_equal(game->zombie_count, 0);
    assert_int_equal(game->arrival_count, 1);
    assert_int_equal(game->vitals.health, 100);
    assert_int_equal(round_result(&round).score, 0);
    round_close(&round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wall_pushes_zombies_out_unharmed_and_holds_them_for_5_seconds),
        cmocka_unit_test(zombies_spread_along_the_wall_and_each_is_heard_to_meet_it_once),
        cmocka_unit_test(the_wall_holds_at_the_top_speed),
        cmocka_unit_test(frozen_zombies_stand_for_10_seconds_and_can_be_popped),
        cmocka_unit_test(slow_halves_the_walk_and_leaves_the_speed_figure_alone),
        cmocka_unit_test(the_spawn_clock_stops_under_the_wall_and_freeze_and_slows_under_slow),
        cmocka_unit_test(the_speed_still_rises_under_freeze),
        cmocka_unit_test(destroy_takes_the_living_for_no_points_and_leaves_those_still_to_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
