#include "current.h"

#include "belt.h"

#include <stdlib.h>

enum {
    MIDDLE_X = FIELD_WIDTH / 2,
    HALF_WIDTH = (VESSEL_RIGHT - VESSEL_LEFT) / 2,
    SPACING = 2 * PATROL_CELL_RADIUS + 4,
    PAIR_HALF_SPACING = PATROL_CELL_RADIUS - 3,
    LEAST_Y = ENTRY_Y - 8,
    QUEUE_Y = WALL_Y - PATROL_CELL_RADIUS - 14, /* where a cell rests against the wall */
    PUSH_UNITS_PER_TICK = 5,
    BREATH_SWING_PERCENT = 170
};

static const OrganInfo *organ(const Patrol *game)
{
    return &ORGANS[patrol_organ(game)];
}

static int32_t flow_ticks(const Patrol *game)
{
    return game->inflow.clock / 100;
}

static bool beat_ends_within(const Patrol *game, int32_t ticks)
{
    const int32_t beat = organ(game)->beat_ticks;
    return beat > 0 && game->phase == PATROL_PLAYING && flow_ticks(game) % beat >= beat - ticks;
}

static bool surges(const Patrol *game)
{
    return beat_ends_within(game, game->tuning.surge_ticks);
}

bool current_surge_nears(const Patrol *game)
{
    return beat_ends_within(game, game->tuning.surge_ticks + game->tuning.surge_warning_ticks);
}

int32_t current_swell_percent(const Patrol *game)
{
    const int32_t breath = organ(game)->breath_ticks;
    if (breath > 0) {
        const int32_t from_trough = abs(flow_ticks(game) % breath - breath / 2);
        return 100 - BREATH_SWING_PERCENT + 4 * BREATH_SWING_PERCENT * from_trough / breath;
    }
    return surges(game) ? game->tuning.surge_percent : 100;
}

Fixed current_half_width(const Patrol *game, Fixed y)
{
    if (!organ(game)->narrows) {
        return fixed_from_int(HALF_WIDTH);
    }
    const int32_t length = PATROL_GATE_NECK_Y - PATROL_GATE_TOP_Y;
    const Fixed depth = int_clamp(y - fixed_from_int(PATROL_GATE_TOP_Y), 0, fixed_from_int(length));
    return fixed_from_int(HALF_WIDTH) -
           fixed_scale(depth, HALF_WIDTH - PATROL_GATE_HALF_WIDTH, length);
}

static Point confine_to_side(const Patrol *game, Point wanted, bool left)
{
    const Fixed middle = fixed_from_int(MIDDLE_X);
    const Fixed most = current_half_width(game, wanted.y) - fixed_from_int(PATROL_CELL_RADIUS);
    const Fixed least =
        organ(game)->forks ? fixed_from_int(ISLAND_HALF_WIDTH + PATROL_CELL_RADIUS) : -most;
    const Fixed out = int_clamp(left ? middle - wanted.x : wanted.x - middle, least, most);
    return (Point){left ? middle - out : middle + out, int_max(wanted.y, fixed_from_int(LEAST_Y))};
}

Point current_confine(const Patrol *game, Point wanted)
{
    return confine_to_side(game, wanted, vessel_is_on_left(wanted));
}

static Fixed usual_fall(const Patrol *game)
{
    return fixed_scale(fixed_from_int(EXIT_Y - ENTRY_Y), patrol_knob(game, KNOB_FALL_PERCENT),
                       100 * patrol_stretch(game)->crossing_ticks);
}

static int32_t fall_percent(const Patrol *game, const PatrolCell *cell)
{
    int32_t percent = KINDS[cell->kind].fall_percent;
    if (organ(game)->forks) {
        const PatrolTuning *tuning = &game->tuning;
        percent *= vessel_is_on_left(cell->at) ? tuning->rapid_percent : tuning->calm_percent;
        percent /= 100;
    }
    if (cell->mark == MARK_CROSS) {
        percent = percent * (100 - patrol_knob(game, KNOB_CROSS_DRAG_PERCENT)) / 100;
    }
    return percent;
}

int32_t current_ticks_left(const Patrol *game, const PatrolCell *cell)
{
    return (fixed_from_int(EXIT_Y) - cell->at.y) /
           fixed_scale(usual_fall(game), fall_percent(game, cell), 100);
}

static bool is_waiting(const Patrol *game)
{
    return game->halt_ticks_left > 0 || game->coach != COACH_DONE ||
           (game->run.teaches && game->new_kind != KIND_PLAIN);
}

static void set_pace(Patrol *game, const Moment *moment)
{
    int32_t percent = 100;
    if (game->chain.length >= PATROL_LONG_CHAIN) {
        percent -= patrol_knob(game, KNOB_HOLD_CALM_PERCENT);
    }
    if (game->lives <= game->tuning.last_stand_lives) {
        percent = percent * (100 - patrol_knob(game, KNOB_LAST_STAND_PERCENT)) / 100;
        if (game->stretch_ticks % TICKS_PER_SECOND == 0) {
            belt_credit_knob(game, KNOB_LAST_STAND_PERCENT, 1, point_from_ints(MIDDLE_X, EXIT_Y),
                             moment->events);
        }
    }
    percent = int_max(percent, game->tuning.least_pace_percent);
    game->pace_percent = is_waiting(game) ? 0 : percent * powers_pace(moment->powers) / PACE_FULL;
    timer_run_down(&game->halt_ticks_left);
}

static void push_apart(PatrolCell *a, PatrolCell *b)
{
    if (a->partner == b->id) {
        const Point middle = {(a->at.x + b->at.x) / 2, (a->at.y + b->at.y) / 2};
        const Fixed half =
            fixed_from_int(a->at.x < b->at.x ? -PAIR_HALF_SPACING : PAIR_HALF_SPACING);
        a->at = (Point){middle.x + half, middle.y};
        b->at = (Point){middle.x - half, middle.y};
        return;
    }
    vessel_push_apart(&a->at, &b->at, fixed_from_int(SPACING));
}

static void confine(const Patrol *game, PatrolCell *cell, bool walled)
{
    const Point place = confine_to_side(game, cell->at, vessel_is_on_left(cell->was));
    if (place.x != cell->at.x) {
        cell->sway = place.x > cell->at.x ? abs(cell->sway) : -abs(cell->sway);
    }
    cell->at = place;
    if (walled) {
        /* A cell that was already past the wall's place is eased back behind it. */
        const Fixed eased = cell->was.y - fixed_from_int(PUSH_UNITS_PER_TICK);
        cell->at.y = int_min(cell->at.y, int_max(fixed_from_int(QUEUE_Y), eased));
    }
}

static void jostle(const Patrol *game, PatrolCell **moving, int32_t count, bool walled)
{
    for (int32_t i = 0; i < count; i++) {
        PatrolCell *cell = moving[i];
        for (int32_t j = i + 1; j < count; j++) {
            if (point_is_within(cell->at, moving[j]->at, SPACING) ||
                cell->partner == moving[j]->id) {
                push_apart(cell, moving[j]);
            }
        }
        confine(game, cell, walled);
    }
}

static void run_the_clock(Patrol *game, const Moment *moment)
{
    const bool neared = current_surge_nears(game);
    const bool surged = surges(game);
    game->inflow.clock += moment->powers->active == POWER_WALL ? 0 : game->pace_percent;
    if (current_surge_nears(game) && !neared) {
        event_add(moment->events, (Event){.kind = PATROL_SURGE_NEARS});
    }
    if (surges(game) && !surged) {
        event_add(moment->events, (Event){.kind = PATROL_SURGED});
    }
}

void current_tick(Patrol *game, const Moment *moment)
{
    set_pace(game, moment);
    run_the_clock(game, moment);
    const int32_t pace = game->pace_percent;
    const bool walled = moment->powers->active == POWER_WALL;
    /* The wall stops the clock, which must not leave a surge running. */
    const int32_t swell = walled ? 100 : current_swell_percent(game);
    const Fixed fall = fixed_scale(usual_fall(game), pace * swell, 100 * 100);
    const int32_t push = int_min(game->push_units_left, PUSH_UNITS_PER_TICK);
    game->push_units_left -= push;

    PatrolCell *moving[PATROL_CELL_CAPACITY];
    int32_t count = 0;
    for (int32_t i = 0; i < game->cell_count; i++) {
        PatrolCell *cell = &game->cells[i];
        cell->was = cell->at;
        if ((pace > 0 || push > 0) && !cell->held) {
            cell->at.y += fall * fall_percent(game, cell) / 100 - fixed_from_int(push);
            cell->at.x += cell->sway * pace / 100;
            moving[count++] = cell;
        }
    }
    jostle(game, moving, count, walled);
}
