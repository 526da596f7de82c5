#include "flow.h"

#include <stdlib.h>

enum {
    CELL_SPACING = 2 * CELL_RADIUS,
    LEAST_X = VESSEL_LEFT + CELL_RADIUS,
    MOST_X = VESSEL_RIGHT - CELL_RADIUS,
    ISLAND_REACH = ISLAND_HALF_WIDTH + CELL_RADIUS,
    LEAST_Y = ENTRY_Y - 8,
    QUEUE_Y = WALL_Y - CELL_RADIUS - 14, /* where a cell rests against the wall */
    WALL_PUSH_UNITS_PER_TICK = 5,
    ROOM_SEARCH_STEP = 12
};

static bool beat_ends_within(const Sorting *game, int32_t ticks)
{
    return game->plan.pulse_ticks > 0 &&
           game->clinic.pulse_clock / PACE_FULL >= game->plan.pulse_ticks - ticks;
}

bool flow_surges(const Sorting *game)
{
    return beat_ends_within(game, game->tuning.surge_ticks);
}

bool flow_surge_nears(const Sorting *game)
{
    return beat_ends_within(game, game->tuning.surge_ticks + game->tuning.pulse_warning_ticks);
}

static Fixed fall_at(const Sorting *game, Point place)
{
    const bool rapid = shift_is_split(&game->plan) && vessel_is_on_left(place);
    const Fixed fall = fixed_from_int(EXIT_Y - ENTRY_Y) /
                       (rapid ? game->plan.rapid_crossing_ticks : game->plan.crossing_ticks);
    return flow_surges(game) ? fall * game->tuning.surge_speed_factor : fall;
}

int32_t flow_ticks_left(const Sorting *game, const Cell *cell)
{
    return (fixed_from_int(EXIT_Y) - cell->at.y) / fall_at(game, cell->at);
}

Fixed flow_nearest_x(const Sorting *game, Point from, Fixed x)
{
    int32_t least = LEAST_X;
    int32_t most = MOST_X;
    if (shift_is_split(&game->plan) && vessel_is_on_left(from)) {
        most = FIELD_WIDTH / 2 - ISLAND_REACH;
    } else if (shift_is_split(&game->plan)) {
        least = FIELD_WIDTH / 2 + ISLAND_REACH;
    }
    return int_clamp(x, fixed_from_int(least), fixed_from_int(most));
}

static void drift(const Sorting *game, Cell *cell, int32_t pace)
{
    cell->at.y += fixed_scale(fall_at(game, cell->at), pace, PACE_FULL);
    cell->at.x += fixed_scale(cell->sway, pace, PACE_FULL);
}

static void push_apart(Cell *a, Cell *b)
{
    const Fixed spacing = fixed_from_int(CELL_SPACING);
    /* Most pairs are far apart along the vessel, which is quicker to see. */
    if (abs(a->at.y - b->at.y) >= spacing ||
        point_distance_squared(a->at, b->at) >= fixed_squared(spacing)) {
        return;
    }
    vessel_push_apart(&a->at, &b->at, spacing);
}

static void confine(const Sorting *game, Cell *cell, bool walled)
{
    const Fixed x = flow_nearest_x(game, cell->was, cell->at.x);
    if (x != cell->at.x) {
        cell->sway = x > cell->at.x ? abs(cell->sway) : -abs(cell->sway);
        cell->at.x = x;
    }
    cell->at.y = int_max(cell->at.y, fixed_from_int(LEAST_Y));
    if (walled) {
        /* A cell that was already past the wall's place is eased back behind it. */
        const Fixed eased = cell->was.y - fixed_from_int(WALL_PUSH_UNITS_PER_TICK);
        cell->at.y = int_min(cell->at.y, int_max(fixed_from_int(QUEUE_Y), eased));
    }
}

/* A queue that was simply let go would reach the exit all at once. So the wall ends by throwing the
 * cells back: the lowest the farthest, and hardest at first. */
static void recoil(const SortingTuning *tuning, Cell *cell, int32_t ticks_left)
{
    const int32_t permille = 2 * tuning->recoil_permille * ticks_left / tuning->recoil_ticks;
    cell->at.y -= fixed_scale(cell->at.y - fixed_from_int(LEAST_Y), permille, 1000);
}

void flow_tick(Sorting *game, const Moment *moment)
{
    const Powers *powers = moment->powers;
    const bool walled = powers->active == POWER_WALL;
    const bool recoils = walled && powers->active_ticks_left <= game->tuning.recoil_ticks;
    if (recoils && powers->active_ticks_left == game->tuning.recoil_ticks) {
        event_add(moment->events, (Event){.kind = EVENT_WALL_RECOILED});
    }
    const int32_t pace = powers_pace(powers);
    Cell *moving[CELL_CAPACITY];
    int32_t count = 0;
    for (int32_t i = 0; i < game->cell_count; i++) {
        Cell *cell = &game->cells[i];
        cell->was = cell->at;
        if (pace > 0 && cell->id != game->held) {
            drift(game, cell, pace);
            moving[count++] = cell;
        }
    }
    for (int32_t i = 0; recoils && i < count; i++) {
        recoil(&game->tuning, moving[i], powers->active_ticks_left);
    }
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = i + 1; j < count; j++) {
            push_apart(moving[i], moving[j]);
        }
        confine(game, moving[i], walled);
    }
}

static bool is_clear(const Sorting *game, Point place)
{
    for (int32_t i = 0; i < game->cell_count; i++) {
        if (point_distance_squared(game->cells[i].at, place) <
            fixed_squared(fixed_from_int(CELL_SPACING))) {
            return false;
        }
    }
    return true;
}

Point flow_room_near(const Sorting *game, Point wanted)
{
    if (is_clear(game, wanted)) {
        return wanted;
    }
    Point best = wanted;
    int64_t least = INT64_MAX;
    for (int32_t y = ENTRY_Y; y <= QUEUE_Y; y += ROOM_SEARCH_STEP) {
        for (int32_t x = LEAST_X; x <= MOST_X; x += ROOM_SEARCH_STEP) {
            const Point place = point_from_ints(x, y);
            const int64_t distance = point_distance_squared(place, wanted);
            if (distance < least && is_clear(game, place)) {
                least = distance;
                best = place;
            }
        }
    }
    return best;
}
