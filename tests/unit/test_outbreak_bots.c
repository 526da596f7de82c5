/* Outbreak: the bots keep to their human limits, and the game lasts as long as it should for each.
 * scripts/balance measures the same over more seeds. */
#include "support/check.h"
#include "support/siege.h"

enum {
    SEEDS = 12,
    MOST_MINUTES = 10,
    MEAN_POWER_UP_COINS = 156
};

/* Means over the seeds. */
typedef struct Showing {
    int32_t seconds;
    int32_t score;
    int32_t coins;
    int32_t ms_per_click;
    int32_t miss_percent;
} Showing;

static Showing watch(BotPlan plan)
{
    Showing sum = {0};
    BotLog log = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Round round = siege_open(seed);
        const BotLog played = rounds_let_bot_play(&round, plan, MOST_MINUTES);
        const Result result = round_result(&round);
        sum.seconds += round.tick / 60;
        sum.score += result.score;
        sum.coins += result_coins(&result);
        log.deeds += played.deeds;
        log.misses += played.misses;
        log.working_ticks += played.working_ticks;
        round_close(&round);
    }
    const int32_t clicks = int_max(log.deeds, 1);
    return (Showing){.seconds = sum.seconds / SEEDS,
                     .score = sum.score / SEEDS,
                     .coins = sum.coins / SEEDS,
                     .ms_per_click = log.working_ticks * 1000 / 60 / clicks,
                     .miss_percent = 100 * log.misses / clicks};
}

TEST(an_idle_player_is_overrun_within_30_seconds)
{
    assert_in_range(watch((BotPlan){.skill = SKILL_IDLE}).seconds, 5, 29);
}

TEST(a_novice_clicks_in_850_ms_and_lasts_45_to_120_seconds)
{
    const Showing novice = watch((BotPlan){.skill = SKILL_NOVICE});
    assert_in_range(novice.ms_per_click, 820, 880);
    assert_in_range(novice.miss_percent, 16, 23);
    assert_in_range(novice.seconds, 45, 120);
}

TEST(a_regular_clicks_in_550_ms_lasts_90_to_240_seconds_and_earns_one_to_three_power_ups)
{
    const Showing regular = watch((BotPlan){.skill = SKILL_REGULAR});
    assert_in_range(regular.ms_per_click, 530, 570);
    assert_in_range(regular.miss_percent, 9, 14);
    assert_in_range(regular.seconds, 90, 240);
    assert_in_range(regular.coins, 200, 3 * MEAN_POWER_UP_COINS);
}

TEST(an_expert_clicks_in_350_ms_and_lasts_3_to_8_minutes)
{
    const Showing expert = watch((BotPlan){.skill = SKILL_EXPERT});
    assert_in_range(expert.ms_per_click, 335, 365);
    assert_in_range(expert.miss_percent, 4, 7);
    assert_in_range(expert.seconds, 180, 480);
}

TEST(the_fastest_spammer_does_worse_than_an_honest_regular)
{
    const Showing spammer = watch((BotPlan){.skill = SKILL_EXPERT, .blind = true});
    const Showing honest = watch((BotPlan){.skill = SKILL_REGULAR});
    assert_in_range(spammer.ms_per_click, 60, 120);
    assert_in_range(spammer.seconds, 1, honest.seconds * 2 / 3);
    assert_in_range(spammer.score, 1, honest.score / 2);
}

TEST(power_ups_lengthen_a_round)
{
    assert_true(watch((BotPlan){.skill = SKILL_REGULAR, .uses_powers = true}).seconds >
                watch((BotPlan){.skill = SKILL_REGULAR}).seconds + 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_player_is_overrun_within_30_seconds),
        cmocka_unit_test(a_novice_clicks_in_850_ms_and_lasts_45_to_120_seconds),
        cmocka_unit_test(
            a_regular_clicks_in_550_ms_lasts_90_to_240_seconds_and_earns_one_to_three_power_ups),
        cmocka_unit_test(an_expert_clicks_in_350_ms_and_lasts_3_to_8_minutes),
        cmocka_unit_test(the_fastest_spammer_does_worse_than_an_honest_regular),
        cmocka_unit_test(power_ups_lengthen_a_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
