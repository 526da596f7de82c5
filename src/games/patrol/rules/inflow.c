#include "inflow.h"

#include "belt.h"
#include "crowd.h"
#include "current.h"
#include "marks.h"

#include "base/random.h"

enum {
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
    SMALLEST_BATCH = 2,
    LARGEST_BATCH = 5,
    BATCH_SPACING = 84,
    BATCH_STAGGER = 22,
    OPENING_SPACING = 120,
    OPENING_DEPTH = 130,
    MARGIN = PATROL_CELL_RADIUS + 10,
    NEW_KIND_Y = 290,
    NEW_KIND_TICKS = 6 * TICKS_PER_SECOND,
    STREAMS_PER_STRETCH = 65536
};

static Random chance(const Patrol *game, PatrolChance purpose, int32_t index)
{
    return random_stream(game->seed, purpose,
                         (uint32_t)(game->stretch * STREAMS_PER_STRETCH + index));
}

/* Natures come from a shuffled deck, so that no seed is flooded with cancer or starved of it. */
static bool deals_cancer(const Patrol *game, PatrolChance deck, int32_t number,
                         int32_t cancer_cells)
{
    const int32_t size = game->tuning.deck_cells;
    return random_shuffled(chance(game, deck, number / size), size, number % size) < cancer_cells;
}

static CellKind roll_kind(const Patrol *game, Random *random)
{
    int32_t roll = random_between(random, 0, 99);
    for (CellKind kind = 0; kind < KIND_COUNT; kind++) {
        roll -= KINDS[kind].first_stretch <= game->stretch ? KINDS[kind].share_percent : 0;
        if (roll < 0) {
            return kind;
        }
    }
    return KIND_PLAIN;
}

/* Returns NULL if the vessel is full; the cell then never comes. */
static PatrolCell *admit(Patrol *game, PatrolCell cell, PatrolEvent how, EventList *events)
{
    cell.at = current_confine(game, cell.at);
    PatrolCell *added = crowd_add(game, cell);
    if (added == NULL) {
        return NULL;
    }
    event_add(events, (Event){(int32_t)how, added->id, .at = added->at});
    game->memory_tenths +=
        added->cancer && marks_can_reveal(added) ? patrol_knob(game, KNOB_MEMORY_TENTHS) : 0;
    if (game->memory_tenths >= 10) {
        game->memory_tenths -= 10;
        marks_reveal(game, added, events);
        belt_credit_knob(game, KNOB_MEMORY_TENTHS, 1, added->at, events);
    }
    return added;
}

static PatrolCell *deal_one(Patrol *game, CellKind kind, Point at, Random *random,
                            EventList *events)
{
    const Fixed sway = fixed_from_int(game->tuning.sway_units_per_second) / TICKS_PER_SECOND;
    const bool cancer = deals_cancer(game, CHANCE_OF_DECKS, game->inflow.cells_dealt++,
                                     game->tuning.deck_cancer_cells);
    PatrolCell cell = {.at = at, .kind = kind, .cancer = cancer && kind_has_nature(kind)};
    cell.sway = random_between(random, -sway, sway);
    cell.will_divide =
        random_between(random, 1, 100) <= ORGANS[patrol_organ(game)].divide_percent &&
        kind == KIND_PLAIN;
    return admit(game, cell, PATROL_CELL_ENTERED, events);
}

static void deal(Patrol *game, CellKind kind, Point at, Random *random, EventList *events)
{
    PatrolCell *first = deal_one(game, kind, at, random, events);
    if (kind != KIND_PAIR) {
        return;
    }
    /* Outward, so that no island comes between the two. */
    const Fixed step = fixed_from_int(2 * PATROL_CELL_RADIUS);
    at = current_confine(game, at);
    at.x += vessel_is_on_left(at) ? -step : step;
    PatrolCell *second = deal_one(game, kind, at, random, events);
    if (first != NULL && second != NULL) {
        first->partner = second->id;
        second->partner = first->id;
    } else if (first != NULL) {
        first->kind = KIND_PLAIN;
    }
}

/* In a minute, and times 100. */
static int32_t rate(const Patrol *game)
{
    return patrol_stretch(game)->cells_per_minute * patrol_knob(game, KNOB_CELLS_PERCENT);
}

void inflow_open(Patrol *game, EventList *events)
{
    if (patrol_stretch(game)->tumour_health == 0) {
        game->inflow.cells_due = game->tuning.opening_cells +
                                 rate(game) * game->tuning.stretch_ticks / (100 * TICKS_PER_MINUTE);
    }
    for (CellKind kind = KIND_PLAIN + 1; kind < KIND_COUNT; kind++) {
        if (KINDS[kind].first_stretch == game->stretch) {
            const int32_t id = game->cells_entered + 1;
            Random random = chance(game, CHANCE_OF_BATCHES, STREAMS_PER_STRETCH - 1);
            deal(game, kind, point_from_ints(FIELD_WIDTH / 2, NEW_KIND_Y), &random, events);
            game->new_kind = kind;
            game->new_kind_ticks_left = NEW_KIND_TICKS;
            event_add(events, (Event){PATROL_KIND_MET, (int32_t)kind, id, crowd_get(game, id)->at});
        }
    }
}

void inflow_shed(Patrol *game, Point at, EventList *events)
{
    const bool cancer = deals_cancer(game, CHANCE_OF_SHEDS, game->inflow.cells_shed++,
                                     game->tuning.shed_cancer_cells);
    admit(game, (PatrolCell){.at = at, .cancer = cancer}, PATROL_CELL_SHED, events);
}

static bool has_more(const Patrol *game)
{
    if (game->tumour.state != TUMOUR_ABSENT) {
        return game->tumour.state != TUMOUR_BEATEN;
    }
    return game->inflow.cells_dealt < game->inflow.cells_due;
}

/* Cells come in loose rows, which is what makes a sweep. The first is already on its way down. */
static void deal_batch(Patrol *game, EventList *events)
{
    Inflow *inflow = &game->inflow;
    const bool opening = inflow->batches == 0;
    Random random = chance(game, CHANCE_OF_BATCHES, inflow->batches++);
    const int32_t count = opening ? game->tuning.opening_cells
                                  : random_between(&random, SMALLEST_BATCH, LARGEST_BATCH);
    const int32_t spacing = opening ? OPENING_SPACING : BATCH_SPACING;
    const int32_t left = random_between(&random, VESSEL_LEFT + MARGIN,
                                        VESSEL_RIGHT - MARGIN - (count - 1) * spacing);
    const int32_t dealt_before = inflow->cells_dealt;
    for (int32_t i = 0; i < count && has_more(game); i++) {
        const int32_t depth = random_between(&random, 0, opening ? OPENING_DEPTH : BATCH_STAGGER);
        const CellKind kind = roll_kind(game, &random);
        deal(game, kind, point_from_ints(left + i * spacing, ENTRY_Y + depth), &random, events);
    }
    const int32_t paid_for = opening ? 1 : game->inflow.cells_dealt - dealt_before;
    inflow->next_due += paid_for * (100 * 100 * TICKS_PER_MINUTE / rate(game));
}

/* The new cell has its parent's nature, and so its mark. */
static void divide(Patrol *game, EventList *events)
{
    for (int32_t i = 0; i < game->cell_count; i++) {
        PatrolCell *parent = &game->cells[i];
        if (!parent->will_divide || parent->held || parent->at.y < fixed_from_int(DIVIDING_Y)) {
            continue;
        }
        parent->will_divide = false;
        PatrolCell twin = *parent;
        twin.at.x += twin.sway < 0 ? FIXED_ONE : -FIXED_ONE;
        twin.sway = -twin.sway;
        const PatrolCell *added = crowd_add(game, twin);
        if (added != NULL) {
            event_add(events, (Event){PATROL_CELL_DIVIDED, added->id, parent->id, parent->at});
        }
    }
}

void inflow_tick(Patrol *game, EventList *events)
{
    timer_run_down(&game->new_kind_ticks_left);
    if (game->new_kind_ticks_left == 0 || game->cell_count == 0) {
        game->new_kind = KIND_PLAIN;
    }
    if (game->inflow.clock > game->inflow.next_due && has_more(game)) {
        deal_batch(game, events);
    }
    if (ORGANS[patrol_organ(game)].divide_percent > 0) {
        divide(game, events);
    }
}
