#include "sim/round.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "base/require.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

/* Stored replays hold hashes of these four alone. A later power-up shows in a hash by its effects.
 */
enum {
    HASHED_POWERS = POWER_DESTROY + 1
};

enum {
    TINY_STEP = 12,
    STRIDE = 40
};

static const Command CANCEL = {.kind = COMMAND_CANCEL};

bool round_open(Round *round, const GameRules *rules, RoundSetup setup, Error *error)
{
    const int32_t newest = mode_newest_revision(&rules->modes[setup.mode]);
    REQUIRE(setup.revision >= 0 && setup.revision <= newest);
    setup.revision = setup.revision == 0 ? newest : setup.revision;
    REQUIRE(mode_allows_run(&rules->modes[setup.mode], setup.run));
    const int32_t limit = rules->modes[setup.mode].stock_limit;
    for (int32_t kind = 0; limit > 0 && kind < POWER_COUNT; kind++) {
        setup.stock.count[kind] = int_min(setup.stock.count[kind], limit);
    }
    void *state = calloc(1, rules->state_size);
    if (state == NULL) {
        return FAIL(error, "There is not enough memory to start a round.");
    }
    *round = (Round){.rules = rules, .setup = setup, .state = state};
    round_rewind(round);
    return true;
}

void round_rewind(Round *round)
{
    const GameRules *rules = round->rules;
    const RoundSetup setup = round->setup;
    void *state = memset(round->state, 0, rules->state_size);
    *round = (Round){
        .rules = rules, .setup = setup, .state = state, .powers = powers_start(setup.stock)};
    rules->start(state, &round->setup);
}

void round_close(Round *round)
{
    free(round->state);
    round->state = NULL;
}

void round_send(Round *round, Command command)
{
    if (round->status != ROUND_PLAYING) {
        return;
    }
    /* A pointer's path can matter, so moves are merged only when the queue is filling up. */
    if (round->queued > ROUND_QUEUE_CAPACITY / 2 && command.kind == COMMAND_MOVE &&
        round->queue[round->queued - 1].kind == COMMAND_MOVE) {
        round->queue[round->queued - 1] = command;
    } else if (round->queued == ROUND_QUEUE_CAPACITY) {
        /* What is lost may have been a release, and nothing may stay held. */
        round->queue[round->queued - 1] = CANCEL;
    } else {
        round->queue[round->queued++] = command;
    }
}

static bool are_moves_within(Command from, Command to, int32_t distance)
{
    return from.kind == COMMAND_MOVE && to.kind == COMMAND_MOVE &&
           abs(to.x - from.x) + abs(to.y - from.y) <= distance;
}

void round_send_mouse_move(Round *round, Command move)
{
    const int32_t last = round->queued - 1;
    if (last >= 1 && are_moves_within(round->queue[last - 1], round->queue[last], STRIDE) &&
        are_moves_within(round->queue[last], move, TINY_STEP)) {
        round->queue[last] = move;
    } else {
        round_send(round, move);
    }
}

static Moment next_moment(Round *round)
{
    return (Moment){int_add(round->tick, 1), &round->powers, &round->events};
}

void round_apply(Round *round, Command command)
{
    if (round->decided || round->status != ROUND_PLAYING) {
        return;
    }
    if (round->recording != NULL) {
        recording_add_command(round->recording, command, round->tick);
    }
    const int32_t forfeited = command.index - POWER_FORFEITED;
    if (command.kind == COMMAND_POWER && forfeited >= 0 && forfeited < POWER_COUNT) {
        int32_t *count = &round->powers.stock.count[forfeited];
        *count = int_max(*count - 1, 0);
    }
    const Moment moment = next_moment(round);
    const bool allowed = command.kind != COMMAND_POWER ||
                         (command.index < POWER_COUNT &&
                          powers_use(&round->powers, (PowerKind)command.index, &round->events));
    if (allowed) {
        round->decided = !round->rules->command(round->state, command, &moment);
    }
}

void round_apply_queue(Round *round)
{
    for (int32_t i = 0; i < round->queued; i++) {
        round_apply(round, round->queue[i]);
    }
    round->queued = 0;
}

void round_interrupt(Round *round)
{
    round_send(round, CANCEL);
    round_apply_queue(round);
}

void round_tick(Round *round)
{
    if (round->status != ROUND_PLAYING) {
        return;
    }
    const Moment moment = next_moment(round);
    round_apply_queue(round);
    round->status = round->rules->tick(round->state, &moment);
    round->tick = moment.tick;
    powers_tick(&round->powers, &round->events);

    if (round->status != ROUND_PLAYING) {
        round->rules->command(round->state, CANCEL, &moment);
        const EventKind ending = round->status == ROUND_WON ? EVENT_ROUND_WON : EVENT_ROUND_LOST;
        event_add(&round->events, (Event){.kind = (int32_t)ending});
    }
    if (round->recording != NULL && round->tick % TICKS_PER_SECOND == 0) {
        recording_add_check(round->recording, round_hash(round), round->tick);
    }
}

const ModeRules *round_mode(const Round *round)
{
    return &round->rules->modes[round->setup.mode];
}

bool round_is_kept(const Round *round)
{
    return mode_is_run(round_mode(round)) && !setup_has_code(&round->setup);
}

Result round_result(const Round *round)
{
    Result result = round->rules->result(round->state, round->tick);
    result.term_count = round->setup.unpaid ? 0 : result.term_count;
    const int32_t paid = round->setup.coins_paid_before;
    if (paid > 0 && result.term_count > 0) {
        const int32_t shortfall = paid - result_coins(&result);
        result_add_term(&result, MSG("Already paid today"), paid, -1);
        if (shortfall > 0) {
            result_add_term(&result, MSG("Nothing is taken back"), shortfall, 1);
        }
    }
    return result;
}

Marking round_marking(const Round *round)
{
    Marking marking = {.mistakes = round_result(round).wounds};
    REQUIRE(round->rules->idea_count <= IDEA_CAPACITY);
    for (int32_t i = 0; i < round->rules->idea_count; i++) {
        marking.ideas[i] = round->rules->idea_counts(round->state)[i];
    }
    return marking;
}

int32_t round_powers_used(const Round *round, PowerKind kind)
{
    return round->powers.used.count[kind];
}

int32_t round_kinds_of_power_used(const Round *round)
{
    int32_t kinds = 0;
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        kinds += round_powers_used(round, kind) > 0;
    }
    return kinds;
}

void round_describe(const Round *round, const Listener *to)
{
    static const char *const STATUS_NAMES[] = {
        [ROUND_PLAYING] = "playing", [ROUND_WON] = "won", [ROUND_LOST] = "lost"};
    const Result result = round_result(round);
    const Powers *powers = &round->powers;

    describe_text(to, FOR_ALL, "mode", round_mode(round)->name);
    describe_number(to, FOR_ALL, "tick", round->tick);
    describe_text(to, FOR_ALL, "status", STATUS_NAMES[round->status]);
    describe_number(to, FOR_HASH_AND_SCRIPTS, "score", result.score);
    describe_number(to, FOR_HASH_AND_SCRIPTS, "stars", result.stars);
    describe_number(to, FOR_ALL, "earned", result_coins(&result));
    describe_text(to, FOR_ALL, "power",
                  powers->active == POWER_NONE ? NULL : POWERS[powers->active].name);
    describe_number(to, FOR_HASH_AND_DEBUG, "power_ticks_left", powers->active_ticks_left);
    for (int32_t kind = 0; kind < HASHED_POWERS; kind++) {
        describe_number(to, FOR_HASH, "stock", powers->stock.count[kind]);
        describe_number(to, FOR_HASH, "cooldown", powers->cooldown_ticks_left[kind]);
    }
    round->rules->describe(round->state, to);
}

static void count_field(void *count, const Field *field)
{
    (void)field;
    ++*(int32_t *)count;
}

int32_t round_work(const Round *round, int32_t last)
{
    if (last > 0 && round->tick % TICKS_PER_SECOND != 0) {
        return last;
    }
    int32_t fields = 0;
    round_describe(round, &(Listener){FOR_HASH, &fields, count_field});
    return fields;
}

static void hash_field(void *self, const Field *field)
{
    uint64_t *hash = self;
    *hash = hash_number(*hash, field->kind);
    *hash = field->kind == FIELD_TEXT ? hash_text(*hash, field->text)
                                      : hash_number(*hash, field->number);
}

uint64_t round_hash(const Round *round)
{
    uint64_t hash = HASH_START;
    round_describe(round, &(Listener){FOR_HASH, &hash, hash_field});
    return hash;
}
