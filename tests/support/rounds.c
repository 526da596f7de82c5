#include "support/rounds.h"

#include "base/numbers.h"
#include "support/check.h"

Round rounds_open(const GameRules *rules, RoundSetup setup)
{
    Round round;
    Error error;
    assert_true(round_open(&round, rules, setup, &error));
    return round;
}

void rounds_send(Round *round, CommandKind kind)
{
    round_send(round, (Command){.kind = kind});
}

void rounds_point(Round *round, int32_t x, int32_t y)
{
    round_send(round, (Command){.kind = COMMAND_MOVE, .x = (int16_t)x, .y = (int16_t)y});
}

void rounds_use(Round *round, PowerKind kind)
{
    round_send(round, (Command){.kind = COMMAND_POWER, .index = (uint8_t)kind});
}

void rounds_run(Round *round, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++) {
        round->events.count = 0;
        round_tick(round);
    }
}

int32_t rounds_count(const Round *round, int32_t event_kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < round->events.count; i++) {
        count += round->events.items[i].kind == event_kind;
    }
    return count;
}

Event rounds_event(const Round *round, int32_t event_kind)
{
    assert_int_equal(rounds_count(round, event_kind), 1);
    const Event *event = round->events.items;
    while (event->kind != event_kind) {
        event++;
    }
    return *event;
}

BotLog rounds_let_bot_play(Round *round, BotPlan plan, int32_t most_minutes)
{
    Bot bot;
    Error error;
    assert_true(bot_open(&bot, round, plan, &error));
    while (round->status == ROUND_PLAYING) {
        assert_true(round->tick < most_minutes * 60 * TICKS_PER_SECOND);
        bot_play(&bot);
        rounds_run(round, 1);
    }
    const BotLog log = bot.log;
    bot_close(&bot);
    return log;
}

int32_t rounds_counter(const Round *round, const char *label)
{
    const Result result = round_result(round);
    for (int32_t i = 0; i < result.counter_count; i++) {
        if (text_equal(result.counters[i].label, label)) {
            return result.counters[i].value;
        }
    }
    fail_msg("there is no counter \"%s\"", label);
    return 0;
}
