/* Opening, running and watching a round of any game. */
#ifndef TESTS_SUPPORT_ROUNDS_H
#define TESTS_SUPPORT_ROUNDS_H

#include "sim/bot.h"

/* The caller closes it. */
Round rounds_open(const GameRules *rules, RoundSetup setup);

/* These queue a command for the next tick. */
void rounds_send(Round *round, CommandKind kind);
void rounds_point(Round *round, int32_t x, int32_t y);
void rounds_use(Round *round, PowerKind kind);

/* Afterwards the round's events are those of the last tick alone. */
void rounds_run(Round *round, int32_t ticks);

int32_t rounds_count(const Round *round, int32_t event_kind);

/* Fails the test unless there is exactly one. */
Event rounds_event(const Round *round, int32_t event_kind);

/* To the end of the round, which must come within that time. */
BotLog rounds_let_bot_play(Round *round, BotPlan plan, int32_t most_minutes);

/* The value of the result's counter with that label. */
int32_t rounds_counter(const Round *round, const char *label);

#endif
