/* A patrol's state. The rules write it; the view reads it. */
#ifndef GAMES_PATROL_RULES_STATE_H
#define GAMES_PATROL_RULES_STATE_H

#include "actions.h"
#include "events.h"

#include "games/patrol/rules/data/kinds.h"
#include "games/patrol/rules/data/kits.h"
#include "games/patrol/rules/data/organs.h"
#include "games/patrol/rules/data/tumours.h"
#include "sim/rules.h"

/* What each stream of a seed's chance is for. */
typedef enum PatrolChance {
    CHANCE_OF_ORGANS = 1,
    CHANCE_OF_TUMOURS,
    CHANCE_OF_OFFERS,
    CHANCE_OF_BATCHES,
    CHANCE_OF_DECKS,
    CHANCE_OF_SHEDS,
    CHANCE_OF_READINGS
} PatrolChance;

typedef enum Mark {
    MARK_NONE,
    MARK_TICK,
    MARK_CROSS
} Mark;

typedef struct PatrolCell {
    int32_t id; /* from 1, in order of entry */
    Point at;   /* for a held cell, where it was picked up */
    Point was;  /* a tick earlier */
    Fixed sway; /* sideways, each tick */
    CellKind kind;
    int32_t partner; /* the id of the other of a pair, or 0 */
    Mark mark;
    int32_t mark_ticks_left; /* they do not run down while it is held */
    bool cancer;             /* never to be shown: draw `mark` */
    bool held;
    bool will_divide;
    bool scanned; /* it has crossed PATROL_SCAN_Y */
} PatrolCell;

/* What is in the hand. One cell is a chain of one. Only a chain of two or more can be scattered,
 * and only until it is full or sturdy. */
typedef struct Chain {
    int32_t ids[PATROL_CHAIN_CAPACITY]; /* the first is at the pointer, and the rest trail it */
    int32_t length;
    Mark mark;     /* MARK_NONE while it has only platelets, or one unread cell */
    bool steered;  /* see PATROL_GATHER */
    bool by_click; /* the button is up again */
    Point lifted_at;
    int32_t click_deadline; /* the last tick on which a release can still be the end of a click */
} Chain;

typedef struct Slot {
    Tool tool;
    int32_t level;  /* from 1 */
    int32_t charge; /* toward its hook; belt_charge_percent reads it */
    Point at;       /* of the latest trigger */
    Mark mark;      /* likewise */
} Slot;

typedef enum TumourState {
    TUMOUR_ABSENT,
    TUMOUR_ARRIVING, /* also between phases */
    TUMOUR_RESTING,  /* it creeps along its wall */
    TUMOUR_WINDING_UP,
    TUMOUR_SHEDDING,
    TUMOUR_HOPPING,
    TUMOUR_BEATEN
} TumourState;

typedef struct Tumour {
    TumourKind kind;
    TumourState state;
    int32_t state_ticks; /* how long the state lasts */
    int32_t state_ticks_done;
    int32_t phase; /* from 0 */
    int32_t phase_ticks;
    int32_t score_before; /* as the phase began */
    int32_t health;       /* of this phase, in hundredths of a lone cell's blow */
    int32_t full_health;
    int32_t shield; /* healthy cells still to accept */
    int32_t hurt_ticks_left;
    int32_t sheds;
    int32_t clock; /* gains the pace each tick, and gives the tumour a tick at each 100 */
    bool on_right;
    bool raging; /* out of patience: it sheds faster and wears itself out, and nothing scores */
    Point at;    /* on the wall, except in a hop */
    Point was;
} Tumour;

typedef struct Leg {
    Organ organ;
    TumourKind tumour;
} Leg;

typedef struct Rest {
    Tool offers[PATROL_OFFER_COUNT]; /* TOOL_NONE once taken */
    int32_t waiting_offer;           /* the one that waits for a slot, or NO_OFFER */
    int32_t tools_taken;
    int32_t lives_bought;
    int32_t refreshes;
    Leg routes[PATROL_ROUTE_COUNT];
    int32_t route_count; /* 0 unless there is a choice */
    int32_t route;       /* the chosen one; at first 0 */
} Rest;

enum {
    NO_OFFER = -1
};

typedef enum PatrolPhase {
    PATROL_PLAYING,
    PATROL_RESTING,
    PATROL_FINISHED /* won */
} PatrolPhase;

/* Until COACH_DONE the flow stands still, and mistakes cost nothing. */
typedef enum CoachStep {
    COACH_MARK,   /* point at each of two cells */
    COACH_REJECT, /* drag the cross to Reject */
    COACH_ACCEPT, /* and the tick to Accept */
    COACH_CHAIN,  /* mark three cells in a row, and sweep them up as one */
    COACH_DONE
} CoachStep;

/* How far the present stretch has come. */
typedef struct Inflow {
    int32_t clock; /* gains the pace, in percent, each tick */
    int32_t next_due;
    int32_t batches;
    int32_t cells_dealt; /* from the top */
    int32_t cells_due;   /* in all; 0 in a tumour's stretch, where they never stop */
    int32_t cells_shed;
    int32_t guards_used;
} Inflow;

/* For the results, the collection and the achievements. */
typedef struct PatrolStory {
    int32_t deeds[TOOL_COUNT]; /* for tool_story; kept when a tool is given up */
    uint64_t tools_met;        /* bit sets: offered or held */
    uint32_t kinds_met;
    uint32_t tumours_met;
    int32_t stretches_cleared;
    int32_t tumours_beaten;
    int32_t cells_sorted;    /* rightly, by hand */
    int32_t cancer_rejected; /* of those */
    int32_t long_chains;
    int32_t longest_chain;
    int32_t longest_streak;
    int32_t blunders; /* whether or not they cost a life */
    int32_t wounds;
    int32_t wounds_at_exit; /* of those; the wrong zone dealt the others */
} PatrolStory;

typedef struct Patrol {
    uint64_t seed;
    RunSetup run;
    bool practice;
    PatrolTuning tuning; /* with the knobs as they stand now */

    PatrolPhase phase;
    int32_t stretch;             /* from 0; at a rest, the one just cleared */
    int32_t stretch_ticks;       /* since it began */
    Leg route[PATROL_LEG_COUNT]; /* settled up to the present leg, and for the last */
    Inflow inflow;
    Tumour tumour;
    Rest rest;
    CoachStep coach; /* COACH_DONE from the start, unless the run teaches */
    /* A kind that the run has just met, for as long as its line should show; else KIND_PLAIN. In
     * a run that teaches, the flow waits meanwhile. */
    CellKind new_kind;
    int32_t new_kind_ticks_left;

    PatrolCell cells[PATROL_CELL_CAPACITY]; /* in order of id */
    int32_t cell_count;
    int32_t cells_entered;
    int32_t pace_percent; /* of the flow in the last tick, after power-ups and tools */
    int32_t halt_ticks_left;
    int32_t push_units_left; /* that the cells have still to be pushed back */
    int32_t scan_tenths;     /* what the Scanner and the Memory cell have saved up */
    int32_t memory_tenths;

    Point pointer;
    bool pointer_present;
    int32_t hovered;     /* a cell's id, or 0 */
    int32_t focus_ticks; /* spent on it; marks_focus_percent reads them */
    Chain chain;

    Slot slots[PATROL_SLOT_COUNT];
    int32_t slot_count;

    int32_t lives;
    int32_t mend_percent;     /* toward the next life */
    int32_t grace_ticks_left; /* while it lasts, an escape costs no life */
    int32_t score;            /* all the points earned */
    int32_t points;           /* those left to spend */
    int32_t streak;
    PatrolStory story;
} Patrol;

static inline Mark zone_mark(Zone zone)
{
    return zone == ZONE_REJECT ? MARK_CROSS : MARK_TICK;
}

/* For a mark other than MARK_NONE. */
static inline Zone mark_zone(Mark mark)
{
    return mark == MARK_CROSS ? ZONE_REJECT : ZONE_ACCEPT;
}

static inline int32_t patrol_knob(const Patrol *game, Knob knob)
{
    return game->tuning.knobs[knob];
}

/* From 0. */
static inline int32_t patrol_leg(const Patrol *game)
{
    return game->stretch / PATROL_LEG_STRETCHES;
}

static inline Organ patrol_organ(const Patrol *game)
{
    return game->route[patrol_leg(game)].organ;
}

static inline const StretchTuning *patrol_stretch(const Patrol *game)
{
    return &game->tuning.stretches[game->stretch];
}

static inline const TumourPhase *patrol_tumour_phase(const Patrol *game)
{
    return &TUMOURS[game->tumour.kind].phases[game->tumour.phase];
}

static inline bool patrol_rallies(const Patrol *game)
{
    return game->tumour.state != TUMOUR_ABSENT && patrol_tumour_phase(game)->rallies;
}

static inline int32_t patrol_multiplier(const Patrol *game)
{
    return int_min(1 + game->streak / game->tuning.streak_step, game->tuning.most_multiplier);
}

#endif
