/* One round of any game: it queues commands, runs ticks in the fixed order and keeps the power-ups.
 * It owns the game's state. Its owner reads `events` and empties the list. */
#ifndef SIM_ROUND_H
#define SIM_ROUND_H

#include "base/error.h"
#include "sim/recording.h"
#include "sim/rules.h"

enum {
    ROUND_QUEUE_CAPACITY = 512,
    /* In the units of round_work: a millisecond or two. */
    FRAME_WORK = 1000000
};

typedef struct Round {
    const GameRules *rules;
    RoundSetup setup;
    void *state;
    RoundStatus status;
    bool decided; /* by a command; the next tick will end it */
    int32_t tick; /* how many have run */
    Powers powers;
    Command queue[ROUND_QUEUE_CAPACITY];
    int32_t queued;
    EventList events;
    Recording *recording; /* its owner's, or NULL */
} Round;

bool round_open(Round *round, const GameRules *rules, RoundSetup setup, Error *error);

/* Safe on a round that is all zero or already closed. */
void round_close(Round *round);
/* As it was when it was opened, and with no recording. */
void round_rewind(Round *round);

/* The rules see it on the next tick. */
void round_send(Round *round, Command command);

/* A mouse can report a thousand times a second. Its tiny steps are joined into strides, which keeps
 * the shape of the path and keeps replays small. */
void round_send_mouse_move(Round *round, Command move);

/* For playback: the rules see it now, ahead of the next tick. */
void round_apply(Round *round, Command command);

/* For a pause, when no tick will come soon: applies what is queued and then a COMMAND_CANCEL, now.
 * No time passes, so the outcome is as if the next tick had done it. */
void round_interrupt(Round *round);
/* Applies what has been sent now, with the same outcome as at the start of the next tick. */
void round_apply_queue(Round *round);

/* Does nothing once the round is over. */
void round_tick(Round *round);

const ModeRules *round_mode(const Round *round);
/* A run that waits for its player when it is left. A class's does not. */
bool round_is_kept(const Round *round);
Result round_result(const Round *round);
Marking round_marking(const Round *round);
int32_t round_powers_used(const Round *round, PowerKind kind);
int32_t round_kinds_of_power_used(const Round *round);
void round_describe(const Round *round, const Listener *to);

/* What its next tick will cost, for spreading a long run over frames without a clock. It is the
 * number of fields in the state, so a crowded round counts for more. They are counted once a
 * second: `last` is the answer for the tick before, or 0. */
int32_t round_work(const Round *round, int32_t last);

/* Equal for equal states, on every platform. */
uint64_t round_hash(const Round *round);

#endif
