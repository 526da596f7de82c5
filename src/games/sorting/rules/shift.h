/* A shift of the Clinic, which is read from a text file. It drives a shift's cells, its briefing,
 * the rules shown in play and the explanation of a mistake. */
#ifndef GAMES_SORTING_RULES_SHIFT_H
#define GAMES_SORTING_RULES_SHIFT_H

#include "rulebook.h"

#include "sim/rules.h"

enum {
    SHIFT_COUNT = 12, /* that come with the game */
    FACE_COUNT = 12,
    NO_SIGN = SIGN_COUNT
};

/* What the rules need. It is flat, so that a round can keep a copy. */
typedef struct ShiftPlan {
    int32_t number; /* from 1; 0 for a player's own */
    int32_t face;   /* the patient's picture, from 0 */
    Rulebook book;

    int32_t cells;
    int32_t deck_cancer_cells; /* out of the tuning's deck_cells */
    int32_t first_gap_ticks;   /* between cells; it shrinks evenly to the last gap */
    int32_t last_gap_ticks;
    int32_t crossing_ticks;
    int32_t spare_cells; /* how many may be missed for two stars; three allow none */

    bool cells_divide;            /* once each, at DIVIDING_Y */
    int32_t rapid_crossing_ticks; /* of the left branch; 0 for a vessel that is not split */
    int32_t pulse_ticks;          /* from one surge to the next; 0 for none */
    int32_t surge_cells;
} ShiftPlan;

/* The values of the file's keys, from which the plan is worked out. */
typedef struct ShiftKeys {
    int32_t face;
    int32_t lines[LINE_CAPACITY]; /* each a Sign, or NO_SIGN, as is the focus */
    int32_t focus;
    int32_t shows_verdict;
    int32_t margin;

    int32_t least_size;
    int32_t most_healthy[SCALE_COUNT];

    int32_t cells;
    int32_t cancer_cells;
    int32_t first_gap_milliseconds;
    int32_t last_gap_milliseconds;
    int32_t crossing_milliseconds;
    int32_t spare_cells;

    int32_t cells_divide;
    int32_t fork_milliseconds;
    int32_t heartbeat_milliseconds;
    int32_t surge_cells;
} ShiftKeys;

typedef struct Shift {
    char name[LEVEL_TEXT_CAPACITY];
    char hint[LEVEL_TEXT_CAPACITY]; /* what is new, in a line */
    char author[LEVEL_TEXT_CAPACITY];
    char briefing[LEVEL_TEXT_CAPACITY];
    char patient[LEVEL_TEXT_CAPACITY];
    char story[LEVEL_TEXT_CAPACITY];
    char thanks[LEVEL_TEXT_CAPACITY];
    ShiftKeys keys;
    ShiftPlan plan;
} Shift;

extern const Campaign CLINIC_CAMPAIGN;

/* For the modes that have no shifts: the usual card, deck and speed, and nothing else. */
ShiftPlan shift_plain_plan(const SortingTuning *tuning);

/* An island parts a rapid branch, on the left, from a calm one. */
static inline bool shift_is_split(const ShiftPlan *plan)
{
    return plan->rapid_crossing_ticks > 0;
}

static inline const Shift *shift_of(const RoundSetup *setup)
{
    return setup->level;
}

#endif
