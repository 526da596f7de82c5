#include "sim/bot.h"

#include "base/numbers.h"
#include "base/require.h"

#include <stdlib.h>
#include <string.h>

enum {
    BOT_STREAM = 0xB07 /* far from any game's own purposes */
};

const Limits BOT_LIMITS[SKILL_COUNT] = {
    [SKILL_IDLE] = {.name = "Idle"},
    [SKILL_NOVICE] = {.name = "Novice",
                      .reaction_ticks = 24,
                      .choice_ticks = 16,
                      .key_ticks = 18,
                      .reach_base_ms = 80,
                      .reach_ms_per_bit = 160,
                      .miss_percent = 20,
                      .slips_per_1000 = 30,
                      .memory_items = 2},
    [SKILL_REGULAR] = {.name = "Regular",
                       .reaction_ticks = 18,
                       .choice_ticks = 10,
                       .key_ticks = 12,
                       .reach_base_ms = 60,
                       .reach_ms_per_bit = 100,
                       .miss_percent = 12,
                       .slips_per_1000 = 15,
                       .memory_items = 3},
    [SKILL_EXPERT] = {.name = "Expert",
                      .reaction_ticks = 13,
                      .choice_ticks = 6,
                      .key_ticks = 8,
                      .reach_base_ms = 40,
                      .reach_ms_per_bit = 62,
                      .miss_percent = 6,
                      .slips_per_1000 = 5,
                      .memory_items = 5},
};

bool bot_open(Bot *bot, Round *round, BotPlan plan, Error *error)
{
    REQUIRE(round->rules->bot != NULL);
    void *mind = calloc(1, round->rules->bot->mind_size);
    if (mind == NULL) {
        return FAIL(error, "There is not enough memory for a bot.");
    }
    *bot = (Bot){.round = round, .mind = mind};
    bot_restart(bot, plan);
    return true;
}

void bot_restart(Bot *bot, BotPlan plan)
{
    Round *round = bot->round;
    void *mind = memset(bot->mind, 0, round->rules->bot->mind_size);
    *bot = (Bot){.plan = plan,
                 .limits = &BOT_LIMITS[plan.skill],
                 .round = round,
                 .mind = mind,
                 .random = random_stream(round->setup.seed, BOT_STREAM, 0),
                 .pointer = point_from_ints(FIELD_WIDTH / 2, FIELD_HEIGHT / 2)};
}

void bot_close(Bot *bot)
{
    free(bot->mind);
    bot->mind = NULL;
}

/* A hand speeds up and slows down: 3t^2 - 2t^3 of the way. */
static Fixed along(Fixed from, Fixed to, int32_t done, int32_t ticks)
{
    return from +
           fixed_scale(to - from, done * done * (3 * ticks - 2 * done), ticks * ticks * ticks);
}

static void move_hand(Bot *bot)
{
    Reach *reach = &bot->reach;
    const int32_t done = ++reach->ticks_done;
    const Fixed x = along(reach->from.x, reach->target.x + reach->error.x, done, reach->ticks);
    const Fixed y = along(reach->from.y, reach->target.y + reach->error.y, done, reach->ticks);
    const Command move = {.kind = COMMAND_MOVE,
                          .x = (int16_t)int_clamp(x / FIXED_ONE, 0, FIELD_WIDTH - 1),
                          .y = (int16_t)int_clamp(y / FIXED_ONE, 0, FIELD_HEIGHT - 1)};
    bot->pointer = command_point(move);
    round_send(bot->round, move);
}

void bot_play(Bot *bot)
{
    if (bot->plan.skill == SKILL_IDLE || bot->round->status != ROUND_PLAYING) {
        return;
    }
    if (bot->wait_ticks > 0) {
        bot->wait_ticks--;
    } else if (bot_busy(bot)) {
        move_hand(bot);
    }
    if (bot->round->rules->bot->think(bot->mind, bot, bot->round->state)) {
        bot->log.working_ticks++;
    }
}

int32_t bot_play_on(Bot *bot, int32_t until_tick, int32_t most_work)
{
    Round *round = bot->round;
    int32_t work = 0;
    int32_t tick_work = 0;
    while (round->status == ROUND_PLAYING && round->tick < until_tick && work < most_work) {
        tick_work = round_work(round, tick_work);
        bot_play(bot);
        round_tick(round);
        round->events.count = 0;
        work += tick_work;
    }
    return work;
}

bool bot_busy(const Bot *bot)
{
    return bot->wait_ticks > 0 || bot->reach.ticks_done < bot->reach.ticks;
}

void bot_wait(Bot *bot, int32_t ticks)
{
    bot->wait_ticks += ticks + random_between(&bot->random, -ticks / 4, ticks / 4);
}

/* In 256ths, on a straight line between powers of two. The ratio is at least 1. */
static int32_t bits_in(int64_t ratio_256ths)
{
    int32_t bits_256ths = 0;
    for (; ratio_256ths >= 512; ratio_256ths /= 2) {
        bits_256ths += 256;
    }
    return bits_256ths + (int32_t)ratio_256ths - 256;
}

int32_t bot_reach_ticks(const Limits *limits, Fixed distance, int32_t width)
{
    const int32_t bits_256ths = bits_in(256 + INT64_C(256) * distance / fixed_from_int(width));
    const int32_t ms = limits->reach_base_ms + limits->reach_ms_per_bit * bits_256ths / 256;
    return int_max(1, (ms * TICKS_PER_SECOND + 500) / 1000);
}

/* Anywhere in a ring around the origin. */
static Point scatter(Random *random, Fixed nearest, Fixed farthest)
{
    for (;;) {
        Point point = {.x = random_between(random, -farthest, farthest)};
        point.y = random_between(random, -farthest, farthest);
        const Fixed distance = point_distance(point, (Point){0, 0});
        if (distance >= nearest && distance <= farthest) {
            return point;
        }
    }
}

void bot_reach(Bot *bot, Point target, int32_t width)
{
    REQUIRE(width > 0);
    bot->reach =
        (Reach){.from = bot->pointer,
                .target = target,
                .error = scatter(&bot->random, 0, fixed_from_int(width) / 4),
                .ticks = bot_reach_ticks(bot->limits, point_distance(bot->pointer, target), width)};
}

void bot_reach_hurriedly(Bot *bot, Point target, int32_t width)
{
    bot_reach(bot, target, width);
    if (random_between(&bot->random, 1, 100) <= bot->limits->miss_percent) {
        const Fixed across = fixed_from_int(width);
        bot->reach.error = scatter(&bot->random, fixed_scale(across, 5, 8), across);
    }
}

void bot_follow(Bot *bot, Point target)
{
    bot->reach.target = target;
}

bool bot_slips(Bot *bot)
{
    return random_between(&bot->random, 1, 1000) <= bot->limits->slips_per_1000;
}

void bot_send(Bot *bot, CommandKind kind)
{
    round_send(bot->round, (Command){.kind = kind});
}

void bot_click(Bot *bot)
{
    bot_send(bot, COMMAND_PRESS);
    bot_send(bot, COMMAND_RELEASE);
}

bool bot_try_power(Bot *bot, PowerKind kind)
{
    if (!bot->plan.uses_powers || powers_refusal(&bot->round->powers, kind) != REFUSAL_NONE) {
        return false;
    }
    round_send(bot->round, (Command){COMMAND_POWER, .index = (uint8_t)kind});
    bot_wait(bot, bot->limits->key_ticks);
    return true;
}

void bot_log_deed(Bot *bot, bool missed)
{
    bot->log.deeds++;
    bot->log.misses += missed ? 1 : 0;
}

void bot_log_detour(Bot *bot, int32_t ticks)
{
    bot->log.working_ticks -= ticks;
}
