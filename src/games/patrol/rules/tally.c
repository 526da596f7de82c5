#include "tally.h"

#include "belt.h"
#include "crowd.h"
#include "tumour.h"
#include "vitals.h"

/* Wherever cells would come for as long as the player liked, they are worth nothing. */
static int32_t points_for(const Patrol *game, int32_t length, int32_t percent)
{
    if (game->tumour.raging || (game->coach == COACH_CHAIN && length < PATROL_LONG_CHAIN)) {
        return 0;
    }
    return length * length * patrol_multiplier(game) * percent / 100;
}

static int32_t length_percent(const Patrol *game)
{
    const bool is_long = game->chain.length >= PATROL_LONG_CHAIN;
    return patrol_knob(game, is_long ? KNOB_LONG_POINTS_PERCENT : KNOB_SHORT_POINTS_PERCENT);
}

int32_t tally_chain_points(const Patrol *game)
{
    return points_for(game, game->chain.length,
                      length_percent(game) * patrol_knob(game, KNOB_POINTS_PERCENT) / 100);
}

static void score_chain(Patrol *game, Point at, EventList *events)
{
    const int32_t length = game->chain.length;
    const int32_t points = tally_chain_points(game);
    event_add(events, (Event){PATROL_CHAIN_SORTED, length, points, at});
    vitals_earn(game, points);

    const int32_t for_length = points_for(game, length, length_percent(game));
    belt_credit_knob(game, KNOB_LONG_POINTS_PERCENT, for_length - points_for(game, length, 100), at,
                     events);
    belt_credit_knob(game, KNOB_POINTS_PERCENT, points - for_length, at, events);

    PatrolStory *story = &game->story;
    story->longest_chain = int_max(story->longest_chain, length);
    if (length >= PATROL_LONG_CHAIN) {
        story->long_chains++;
        belt_trigger(game, TRIGGER_LONG_CHAIN, at, game->chain.mark);
    }
}

/* What follows from a right sorting, whoever did it. */
static void settle(Patrol *game, const PatrolCell *cell, EventList *events)
{
    if (cell->cancer) {
        belt_trigger(game, TRIGGER_REMOVAL, cell->at, MARK_CROSS);
    } else {
        belt_trigger(game, TRIGGER_ACCEPTANCE, cell->at, MARK_TICK);
        tumour_crack(game, events);
    }
}

static void reward(Patrol *game, Zone zone, Point at, EventList *events)
{
    const Chain *chain = &game->chain;
    const PatrolEvent kind = zone == ZONE_REJECT ? PATROL_CELL_REJECTED : PATROL_CELL_ACCEPTED;
    int32_t cancer_cells = 0;
    int32_t blow = 0;
    score_chain(game, at, events);
    for (int32_t i = 0; i < chain->length; i++) {
        const PatrolCell *cell = crowd_get(game, chain->ids[i]);
        event_add(events, (Event){(int32_t)kind, cell->id, i + 1, at});
        belt_trigger(game, TRIGGER_STREAK, at, chain->mark);
        if (cell->kind == KIND_PLATELET) {
            vitals_mend(game, game->tuning.platelet_mend_percent, at, events);
        } else {
            settle(game, cell, events);
        }
        if (cell->cancer) {
            blow += int_min(++cancer_cells, game->tuning.heaviest_blow);
        }
        if (cell->cancer && cell->at.y >= fixed_from_int(PATROL_BRINK_Y)) {
            belt_trigger(game, TRIGGER_CLOSE_CALL, cell->at, MARK_CROSS);
        }
    }
    if (blow > 0) {
        tumour_strike(game, blow, events);
    }
    game->story.cells_sorted += chain->length;
    game->story.cancer_rejected += cancer_cells;
    vitals_set_streak(game, game->streak + chain->length, at, events);
}

static void punish(Patrol *game, Zone zone, Point at, EventList *events)
{
    const Mark truth = zone == ZONE_REJECT ? MARK_TICK : MARK_CROSS;
    for (int32_t i = 0; i < game->chain.length; i++) {
        event_add(events, (Event){PATROL_CELL_MISSORTED, game->chain.ids[i], (int32_t)truth, at});
    }
    game->story.blunders++;
    vitals_wound(game, at, events);
}

static bool belongs_in(const Patrol *game, Zone zone)
{
    for (int32_t i = 0; i < game->chain.length; i++) {
        const PatrolCell *cell = crowd_find(game, game->chain.ids[i]);
        if (kind_has_nature(cell->kind) && cell->cancer != (zone == ZONE_REJECT)) {
            return false;
        }
    }
    return true;
}

void tally_drop(Patrol *game, Zone zone, Point at, EventList *events)
{
    if (belongs_in(game, zone)) {
        reward(game, zone, at, events);
    } else {
        punish(game, zone, at, events);
    }
    for (int32_t i = 0; i < game->chain.length; i++) {
        crowd_remove(game, game->chain.ids[i]);
    }
    game->chain = (Chain){0};
}

void tally_by_tool(Patrol *game, int32_t id, Tool tool, EventList *events)
{
    const PatrolCell *cell = crowd_get(game, id);
    const PatrolEvent kind = cell->cancer ? PATROL_CELL_KILLED : PATROL_CELL_ESCORTED;
    event_add(events, (Event){(int32_t)kind, id, (int32_t)tool, cell->at});
    vitals_earn(game, points_for(game, 1, patrol_knob(game, KNOB_POINTS_PERCENT)));
    settle(game, cell, events);
    if (cell->cancer) {
        tumour_strike(game, game->tuning.tool_blow, events);
    }
    crowd_remove(game, id);
}

static void let_pass(Patrol *game, const PatrolCell *cell, EventList *events)
{
    const bool healthy = kind_has_nature(cell->kind);
    event_add(events, (Event){PATROL_CELL_PASSED, cell->id, healthy ? 1 : 0, cell->at});
    if (healthy) {
        /* However long the streak, the multiplier feels it. */
        const PatrolTuning *tuning = &game->tuning;
        const int32_t top = tuning->most_multiplier * tuning->streak_step;
        vitals_set_streak(game, int_min(game->streak, top) - tuning->passing_streak_cost, cell->at,
                          events);
        tumour_feed(game, events);
    }
}

static void let_escape(Patrol *game, const PatrolCell *cell, EventList *events)
{
    event_add(events, (Event){PATROL_CELL_ESCAPED, cell->id, .at = cell->at});
    game->story.blunders++;
    if (game->grace_ticks_left == 0) {
        const int32_t before = game->story.wounds;
        vitals_wound(game, cell->at, events);
        game->story.wounds_at_exit += game->story.wounds - before;
    }
}

static bool guards_the_exit(const Patrol *game)
{
    return game->grace_ticks_left == 0 && game->inflow.guards_used < patrol_knob(game, KNOB_GUARDS);
}

void tally_exits(Patrol *game, EventList *events)
{
    for (int32_t i = game->cell_count - 1; i >= 0; i--) {
        const PatrolCell *cell = &game->cells[i];
        if (cell->held || cell->at.y <= fixed_from_int(EXIT_Y)) {
            continue;
        }
        if (cell->cancer && guards_the_exit(game)) {
            game->inflow.guards_used++;
            tally_by_tool(game, cell->id, belt_credit_knob(game, KNOB_GUARDS, 1, cell->at, events),
                          events);
            continue;
        }
        if (cell->cancer) {
            let_escape(game, cell, events);
        } else {
            let_pass(game, cell, events);
        }
        crowd_remove(game, cell->id);
    }
}
