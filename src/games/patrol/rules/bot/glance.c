#include "glance.h"

#include "habits.h"

#include "games/patrol/rules/chain.h"
#include "games/patrol/rules/crowd.h"
#include "games/patrol/rules/current.h"
#include "games/patrol/rules/marks.h"

/* Times are in moves, so that a slow player leaves more room than a quick one. */
enum {
    MOVE_UNITS = 200,
    MOVES_TO_SAVE = 3,  /* a cell this near the exit is taken now or never */
    MOVES_TO_WORRY = 8, /* an unread cell this near it comes before any healthy one */
    MOVES_TO_FADE = 4,
    CLEARANCE = PATROL_BUMP_REACH + 14,
    FARTHEST_LINK = 420,
    DETOUR_UNITS = 160, /* what going round an obstacle feels like */
    UNITS_PER_URGENT_TICK = 2
};

/* The cells with one mark, or with none. */
typedef struct Group {
    int32_t count;
    const PatrolCell *lowest;
    int32_t lowest_ticks; /* until it leaves */
    int32_t fade_ticks;   /* until the first mark goes */
} Group;

typedef struct Glance {
    Group groups[MARK_CROSS + 1];
    const PatrolCell *to_read; /* low, and not far */
    const PatrolCell *platelet;
    int32_t move_ticks;
} Glance;

static void join(Group *group, const PatrolCell *cell, int32_t ticks)
{
    if (group->count == 0 || ticks < group->lowest_ticks) {
        group->lowest = cell;
        group->lowest_ticks = ticks;
    }
    group->fade_ticks = group->count == 0 ? cell->mark_ticks_left
                                          : int_min(group->fade_ticks, cell->mark_ticks_left);
    group->count++;
}

static Glance look(const Patrol *game, const Bot *bot)
{
    Glance glance = {.move_ticks = bot->limits->choice_ticks +
                                   bot_reach_ticks(bot->limits, fixed_from_int(MOVE_UNITS),
                                                   2 * PATROL_CELL_REACH)};
    const bool moving = game->pace_percent > 0 && bot->round->powers.active != POWER_WALL;
    int32_t least_cost = INT32_MAX;
    for (int32_t i = 0; i < game->cell_count; i++) {
        const PatrolCell *cell = &game->cells[i];
        const int32_t ticks = current_ticks_left(game, cell);
        const int32_t moves_needed = marks_is_hidden(cell) ? 2 : 1;
        if (!crowd_is_lit(game, cell) || (moving && ticks < moves_needed * glance.move_ticks)) {
            continue;
        }
        if (kind_has_nature(cell->kind)) {
            join(&glance.groups[cell->mark], cell, ticks);
        } else if (cell->kind == KIND_PLATELET) {
            glance.platelet = cell;
        }
        const int32_t cost =
            ticks * UNITS_PER_URGENT_TICK + point_distance(bot->pointer, cell->at) / FIXED_ONE;
        if (marks_is_hidden(cell) && cost < least_cost) {
            least_cost = cost;
            glance.to_read = cell;
        }
    }
    return glance;
}

static bool is_slipping(const Glance *glance, Mark mark)
{
    const Group *group = &glance->groups[mark];
    return group->count > 0 && (group->lowest_ticks < (MOVES_TO_SAVE + 1) * glance->move_ticks ||
                                group->fade_ticks < MOVES_TO_FADE * glance->move_ticks);
}

static bool tumour_needs_healthy_cells(const Patrol *game)
{
    return game->tumour.shield > 0 ||
           (game->tumour.state != TUMOUR_ABSENT && patrol_tumour_phase(game)->feed_health > 0);
}

static bool more_are_coming(const Patrol *game)
{
    return game->pace_percent > 0 && (game->tumour.state != TUMOUR_ABSENT ||
                                      game->inflow.cells_dealt < game->inflow.cells_due);
}

/* MARK_NONE to go on reading. */
static Mark mark_to_sweep(const Patrol *game, const Glance *glance, int32_t enough, bool pressed)
{
    const Group *hidden = &glance->groups[MARK_NONE];
    const Group *ticked = &glance->groups[MARK_TICK];
    const Group *crossed = &glance->groups[MARK_CROSS];
    const bool ink_comes = game->tumour.state == TUMOUR_WINDING_UP &&
                           patrol_tumour_phase(game)->smudges &&
                           patrol_knob(game, KNOB_INK_PROOF) == 0;
    if (is_slipping(glance, MARK_CROSS) || (crossed->count > 0 && ink_comes)) {
        return MARK_CROSS;
    }
    if (game->tumour.shield > 0 && ticked->count >= int_min(enough, game->tumour.shield)) {
        return MARK_TICK;
    }
    const bool unread_first = pressed && hidden->lowest_ticks < crossed->lowest_ticks;
    if (crossed->count >= enough && !unread_first) {
        return MARK_CROSS;
    }
    const bool spares_time =
        !pressed || (tumour_needs_healthy_cells(game) && ticked->count >= enough);
    if (spares_time && (ticked->count >= enough || is_slipping(glance, MARK_TICK))) {
        return MARK_TICK;
    }
    if (hidden->count > 0 || ticked->count + crossed->count == 0) {
        return MARK_NONE;
    }
    /* With all read, a short chain is left to grow. */
    if (more_are_coming(game) && enough > 1 &&
        int_max(ticked->count, crossed->count) < PATROL_LONG_CHAIN) {
        return MARK_NONE;
    }
    return crossed->count >= ticked->count ? MARK_CROSS : MARK_TICK;
}

Intent glance_choose(const Patrol *game, const Bot *bot)
{
    Glance glance = look(game, bot);
    const Group *hidden = &glance.groups[MARK_NONE];
    const bool pressed =
        hidden->count > 0 &&
        hidden->lowest_ticks < (MOVES_TO_WORRY + hidden->count / 2) * glance.move_ticks;
    if (bot->plan.trick == LAZY_IGNORES_HEALTHY && game->tumour.shield == 0) {
        glance.groups[MARK_TICK] = (Group){0};
    }
    const int32_t enough = bot->plan.trick == LAZY_NEVER_CHAINS
                               ? 1
                               : int_min(chain_limit(game), bot->limits->memory_items + 2);
    const Mark mark = mark_to_sweep(game, &glance, enough, pressed);
    if (mark != MARK_NONE) {
        return (Intent){glance.groups[mark].lowest, true};
    }
    if (glance.to_read == NULL && glance.platelet != NULL) {
        return (Intent){glance.platelet, true};
    }
    return (Intent){glance.to_read, false};
}

const PatrolCell *glance_obstacle(const Patrol *game, Point from, Point to)
{
    for (int32_t i = 0; i < game->cell_count; i++) {
        const PatrolCell *cell = &game->cells[i];
        if (chain_fears(game, cell) && crowd_is_lit(game, cell) &&
            !point_is_within(cell->at, from, CLEARANCE) &&
            point_is_within(cell->at, point_nearest_on_path(from, to, cell->at), CLEARANCE)) {
            return cell;
        }
    }
    return NULL;
}

const PatrolCell *glance_next_link(const Patrol *game, const Bot *bot)
{
    const PatrolCell *best = NULL;
    int32_t least = FARTHEST_LINK;
    for (int32_t i = 0; i < game->cell_count; i++) {
        const PatrolCell *cell = &game->cells[i];
        if (!chain_wants(game, cell) || !crowd_is_lit(game, cell)) {
            continue;
        }
        /* The lower a cell is, the farther it is worth going for. */
        int32_t cost =
            (point_distance(bot->pointer, cell->at) - cell->at.y / 2) / FIXED_ONE + ENTRY_Y;
        if (cost < least && glance_obstacle(game, bot->pointer, cell->at) != NULL) {
            cost += DETOUR_UNITS;
        }
        if (cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}
