/* How bots of three skills fare in a level, with no power-ups. It is worked out a slice at a time,
 * so that a screen can go on moving, and comes out the same however it is sliced. It owns the round
 * that is being played; the level must outlive it. All zero is closed. */
#ifndef SIM_VERDICT_H
#define SIM_VERDICT_H

#include "base/numbers.h"
#include "sim/bot.h"
#include "sim/game_table.h"

enum {
    VERDICT_ROUNDS = 20, /* for each skill, with the seeds from 1 */
    /* A round that is still going after this long counts as lost. */
    LONGEST_JUDGED_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND
};

typedef struct Showing {
    int32_t wins;
    int32_t losses;
    int32_t loss_ticks[VERDICT_ROUNDS];
    uint64_t best_seed; /* of the win with the most stars */
    int32_t best_stars;
} Showing;

/* It points into itself, so it must stay where it is. */
typedef struct Verdict {
    Showing showings[SKILL_COUNT]; /* the idle one is not used */
    int32_t rounds_played;
    int32_t longest_ticks;
    Round round;
    Bot bot;
} Verdict;

bool verdict_open(Verdict *verdict, Mode mode, const void *level, Error *error);
void verdict_close(Verdict *verdict);

/* One frame's share of the work. */
void verdict_advance(Verdict *verdict);
bool verdict_is_in(const Verdict *verdict);

/* Of the rounds so far. */
int32_t verdict_percent_won(const Verdict *verdict, Skill skill);

/* Plays that skill's best win again, into a new round and a recording that is all zero. The caller
 * closes the one and frees the other. */
bool verdict_record_win(const Verdict *verdict, Skill skill, Round *round, Recording *recording,
                        Error *error);

#endif
