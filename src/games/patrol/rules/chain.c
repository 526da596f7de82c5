#include "chain.h"

#include "belt.h"
#include "crowd.h"
#include "tally.h"

enum {
    ZONE_REACH = ZONE_MARGIN + ZONE_WIDTH + PATROL_CELL_RADIUS
};

int32_t chain_limit(const Patrol *game)
{
    const int32_t extra = patrol_rallies(game) ? game->tuning.rally_chain_cells : 0;
    return int_min(patrol_knob(game, KNOB_CHAIN_CELLS) + extra, PATROL_CHAIN_CAPACITY);
}

static bool has_room(const Patrol *game)
{
    return game->chain.length > 0 && game->chain.length < chain_limit(game);
}

static bool holds_only_platelets(const Patrol *game)
{
    const Chain *chain = &game->chain;
    return chain->mark == MARK_NONE && crowd_find(game, chain->ids[0])->kind == KIND_PLATELET;
}

bool chain_wants(const Patrol *game, const PatrolCell *cell)
{
    if (!has_room(game) || cell->held || cell->partner != 0) {
        return false;
    }
    return cell->kind == KIND_PLATELET ||
           (cell->mark != MARK_NONE &&
            (cell->mark == game->chain.mark || holds_only_platelets(game)));
}

static bool clashes(const Patrol *game, const PatrolCell *cell)
{
    const Chain *chain = &game->chain;
    if (chain->length < 2 || chain->length >= PATROL_STURDY_CHAIN || !has_room(game) ||
        chain->steered || cell->held) {
        return false;
    }
    return cell->kind == KIND_WHITE ||
           (cell->mark != MARK_NONE && chain->mark != MARK_NONE && cell->mark != chain->mark);
}

bool chain_fears(const Patrol *game, const PatrolCell *cell)
{
    return patrol_knob(game, KNOB_GLOVES) == 0 && clashes(game, cell);
}

bool chain_can_fling(const Patrol *game)
{
    const int32_t shortest = patrol_knob(game, KNOB_FLING_CELLS);
    return shortest > 0 && game->chain.length >= shortest && game->chain.mark != MARK_NONE;
}

Zone chain_zone_at(Point point)
{
    if (point.x <= fixed_from_int(ZONE_REACH)) {
        return ZONE_REJECT;
    }
    return point.x >= fixed_from_int(FIELD_WIDTH - ZONE_REACH) ? ZONE_ACCEPT : ZONE_NONE;
}

static void hold(Chain *chain, PatrolCell *cell)
{
    cell->held = true;
    chain->ids[chain->length++] = cell->id;
    chain->mark = chain->mark == MARK_NONE ? cell->mark : chain->mark;
}

void chain_add(Patrol *game, PatrolCell *cell, EventList *events)
{
    Chain *chain = &game->chain;
    hold(chain, cell);
    if (chain->length == chain_limit(game)) {
        event_add(events, (Event){PATROL_CHAIN_FILLED, chain->length, .at = cell->at});
    }
    event_add(events, (Event){PATROL_CELL_GATHERED, cell->id, chain->length, cell->at});
    belt_trigger(game, TRIGGER_GATHER, cell->at, chain->mark);
    if (chain->length == PATROL_LONG_CHAIN) {
        belt_credit_knob(game, KNOB_HOLD_CALM_PERCENT, 1, cell->at, events);
    }
    if (chain->length > chain_limit(game) - belt_share(game, KNOB_CHAIN_CELLS)) {
        belt_credit_knob(game, KNOB_CHAIN_CELLS, 1, cell->at, events);
    }
}

/* Cells go back, or else carrying them upstream would put off their leaving for ever. */
void chain_return(Patrol *game, EventList *events)
{
    for (int32_t i = 0; i < game->chain.length; i++) {
        PatrolCell *cell = crowd_get(game, game->chain.ids[i]);
        cell->held = false;
        event_add(events, (Event){PATROL_CELL_RETURNED, cell->id, .at = game->pointer});
    }
    game->chain = (Chain){0};
}

/* A cell bumps a chain only as the pointer comes into it, so none scatters what starts on it. */
static bool bumps(const Patrol *game, const PatrolCell *cell, Point from, Point nearest)
{
    return point_is_within(cell->at, nearest, PATROL_BUMP_REACH) &&
           !point_is_within(cell->at, from, PATROL_BUMP_REACH) && clashes(game, cell);
}

/* The first cell that matters to the chain on the way to the pointer, or NULL. `from` moves up to
 * where the path passes it. */
static PatrolCell *next_brushed(Patrol *game, Point *from)
{
    const int32_t reach = PATROL_CELL_REACH * patrol_knob(game, KNOB_GATHER_PERCENT) / 100;
    const Point start = *from;
    PatrolCell *first = NULL;
    for (int32_t i = 0; i < game->cell_count; i++) {
        PatrolCell *cell = &game->cells[i];
        if (!chain_wants(game, cell) && !clashes(game, cell)) {
            continue;
        }
        const Point nearest = point_nearest_on_path(start, game->pointer, cell->at);
        const bool brushed = chain_wants(game, cell) ? point_is_within(cell->at, nearest, reach)
                                                     : bumps(game, cell, start, nearest);
        if (brushed && (first == NULL || point_distance_squared(start, nearest) <
                                             point_distance_squared(start, *from))) {
            first = cell;
            *from = nearest;
        }
    }
    return first;
}

static void sweep(Patrol *game, Point from, EventList *events)
{
    while (has_room(game) && !game->chain.steered) {
        PatrolCell *cell = next_brushed(game, &from);
        if (cell == NULL) {
            return;
        }
        if (chain_wants(game, cell)) {
            chain_add(game, cell, events);
            if (!point_is_within(cell->at, from, PATROL_CELL_REACH)) {
                belt_credit_knob(game, KNOB_GATHER_PERCENT, 1, cell->at, events);
            }
        } else if (chain_fears(game, cell)) {
            event_add(events,
                      (Event){PATROL_CHAIN_SCATTERED, game->chain.length, cell->id, cell->at});
            chain_return(game, events);
        } else {
            belt_credit_knob(game, KNOB_GLOVES, 1, cell->at, events);
        }
    }
}

void chain_move(Patrol *game, Point to, EventList *events)
{
    const Point from = game->pointer;
    game->pointer = to;
    game->pointer_present = true;
    if (!point_is_within(to, game->chain.lifted_at, game->tuning.click_units)) {
        game->chain.click_deadline = 0;
    }
    sweep(game, from, events);
}

void chain_tick(Patrol *game, EventList *events)
{
    sweep(game, game->pointer, events);
}

static PatrolCell *cell_at_pointer(Patrol *game)
{
    const int32_t id = game->pointer_present ? crowd_pick(game, game->pointer) : 0;
    return id == 0 ? NULL : crowd_get(game, id);
}

static void pull_apart(Patrol *game, PatrolCell *cell, EventList *events)
{
    if (cell->partner != 0) {
        event_add(events, (Event){PATROL_PAIR_SPLIT, cell->id, cell->partner, cell->at});
        crowd_part(game, cell);
    }
}

/* The hand is empty. Returns false if it stays so. */
static bool lift(Patrol *game, PatrolCell *cell, EventList *events)
{
    if (cell->kind == KIND_WHITE) {
        event_add(events, (Event){PATROL_CELL_REFUSED, cell->id, .at = cell->at});
        return false;
    }
    pull_apart(game, cell, events);
    game->chain.lifted_at = game->pointer;
    hold(&game->chain, cell);
    event_add(events, (Event){PATROL_CELL_LIFTED, cell->id, .at = game->pointer});
    if (cell->mark != MARK_NONE) {
        belt_trigger(game, TRIGGER_LIFT, cell->at, cell->mark);
    }
    return true;
}

/* A press on another cell means that one, if an earlier click picked up only one. */
void chain_press(Patrol *game, const Moment *moment)
{
    Chain *chain = &game->chain;
    PatrolCell *cell = cell_at_pointer(game);
    if (chain->by_click && chain->length == 1 && cell != NULL) {
        chain_return(game, moment->events);
    }
    chain->by_click = false;
    if (chain->length == 0 && cell != NULL && lift(game, cell, moment->events)) {
        chain->click_deadline = int_add(moment->tick, game->tuning.click_ticks);
    }
}

static void fling(Patrol *game, EventList *events)
{
    const Zone zone = mark_zone(game->chain.mark);
    event_add(events,
              (Event){PATROL_CHAIN_FLUNG, game->chain.length, (int32_t)zone, game->pointer});
    belt_credit_knob(game, KNOB_FLING_CELLS, 1, game->pointer, events);
    tally_drop(game, zone, (Point){vessel_zone_centre(zone).x, game->pointer.y}, events);
}

/* A click picks a cell up until the next one, for players who find it hard to drag. */
void chain_release(Patrol *game, const Moment *moment)
{
    Chain *chain = &game->chain;
    chain->by_click = moment->tick <= chain->click_deadline;
    chain->click_deadline = 0;
    if (chain->length == 0 || chain->by_click) {
        return;
    }
    const Zone zone = chain_zone_at(game->pointer);
    if (zone != ZONE_NONE) {
        tally_drop(game, zone, game->pointer, moment->events);
    } else if (chain_can_fling(game)) {
        fling(game, moment->events);
    } else {
        chain_return(game, moment->events);
    }
}

/* A steered chain brushes nothing, so the Magnet pulls from where each cell joins it. */
static void attract(Patrol *game, EventList *events)
{
    if (belt_share(game, KNOB_GATHER_PERCENT) > 0) {
        game->chain.steered = false;
        sweep(game, game->pointer, events);
    }
    game->chain.steered = true;
}

void chain_steer(Patrol *game, EventList *events)
{
    PatrolCell *cell = cell_at_pointer(game);
    if (cell == NULL) {
        return;
    }
    if (chain_wants(game, cell)) {
        chain_add(game, cell, events);
    } else if (game->chain.length > 0) {
        event_add(events, (Event){PATROL_CELL_REFUSED, cell->id, .at = cell->at});
        return;
    } else if (!lift(game, cell, events)) {
        return;
    }
    attract(game, events);
}
