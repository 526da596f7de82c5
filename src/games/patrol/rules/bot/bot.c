#include "bot.h"

#include "draft.h"
#include "glance.h"

#include "games/patrol/rules/chain.h"
#include "games/patrol/rules/crowd.h"
#include "games/patrol/rules/marks.h"

enum {
    CELL_WIDTH = 2 * PATROL_CELL_REACH,
    SIDESTEP = 75,
    MOST_SIDESTEPS = 2, /* in a row; then it goes straight and hopes */
    SCRIBBLE_STROKES = 4,
    CELLS_THAT_ALARM = 8, /* unread or crossed, in the vessel's lower half */
    SEARCH_Y = 330
};

typedef enum Step {
    STEP_LOOKING,
    STEP_MARKING,
    STEP_FETCHING, /* a chain's first cell */
    STEP_LINKING,
    STEP_SIDESTEPPING,
    STEP_CARRYING
} Step;

typedef struct Mind {
    Habits habits;
    Step step;
    int32_t cell;
    int32_t sidesteps;
    int32_t strokes;
    bool was_idle; /* so the next cell is a surprise */
    bool muddled;  /* this chain is on its way to the wrong zone */
} Mind;

void patrol_bot_adopt(Bot *bot, Habits habits)
{
    Mind *mind = bot->mind;
    mind->habits = habits;
}

static void stop_reaching(Bot *bot)
{
    bot->reach.ticks_done = bot->reach.ticks;
}

static void use_a_power(Bot *bot, const Patrol *game)
{
    int32_t threats = 0;
    for (int32_t i = 0; i < game->cell_count; i++) {
        const PatrolCell *cell = &game->cells[i];
        const bool threatens = marks_is_hidden(cell) || cell->mark == MARK_CROSS;
        if (threatens && crowd_is_lit(game, cell) && cell->at.y > fixed_from_int(DIVIDING_Y)) {
            threats += cell->at.y > fixed_from_int(PATROL_BRINK_Y) ? 2 : 1;
        }
    }
    static const PowerKind BEST_FIRST[] = {POWER_FREEZE, POWER_SLOW, POWER_DESTROY, POWER_WALL};
    for (int32_t i = 0; threats >= CELLS_THAT_ALARM && i < COUNT_OF(BEST_FIRST); i++) {
        if (game->pace_percent > 0 && bot_try_power(bot, BEST_FIRST[i])) {
            return;
        }
    }
}

/* In the dark, an empty pool of light is no empty vessel. */
static void search(Bot *bot)
{
    const int32_t x = random_between(&bot->random, VESSEL_LEFT + 150, VESSEL_RIGHT - 150);
    bot_reach(bot, point_from_ints(x, SEARCH_Y), PATROL_LIGHT_RADIUS);
    bot_wait(bot, bot->limits->choice_ticks);
}

static bool look(Mind *mind, Bot *bot, const Patrol *game)
{
    if (bot_busy(bot)) {
        return false;
    }
    const Intent intent = glance_choose(game, bot);
    if (intent.cell == NULL) {
        mind->was_idle = true;
        if (ORGANS[patrol_organ(game)].dark) {
            search(bot);
        }
        return false;
    }
    use_a_power(bot, game);
    /* A sweep has to be planned, which takes as long as a surprise. */
    const bool slow = mind->was_idle || intent.sweeps;
    bot_wait(bot, slow ? bot->limits->reaction_ticks : bot->limits->choice_ticks);
    bot_reach(bot, intent.cell->at, CELL_WIDTH);
    mind->step = intent.sweeps || bot->plan.blind ? STEP_FETCHING : STEP_MARKING;
    mind->cell = intent.cell->id;
    mind->was_idle = false;
    return true;
}

/* The pointer stays with the cell until it is marked, or can be picked up. */
static void approach(Mind *mind, Bot *bot, const Patrol *game)
{
    const PatrolCell *cell = crowd_find(game, mind->cell);
    const bool needs_mark = cell != NULL && marks_is_hidden(cell);
    if (cell == NULL || (mind->step == STEP_MARKING && !needs_mark)) {
        stop_reaching(bot);
        mind->step = STEP_LOOKING;
        return;
    }
    bot_follow(bot, cell->at);
    if (bot_busy(bot)) {
        return;
    }
    if (crowd_pick(game, bot->pointer) != cell->id) {
        bot_reach(bot, cell->at, CELL_WIDTH);
    } else if (mind->step == STEP_FETCHING && (!needs_mark || bot->plan.blind)) {
        bot_send(bot, COMMAND_PRESS);
        mind->step = STEP_SIDESTEPPING;
        mind->sidesteps = 0;
        mind->strokes = 0;
        mind->muddled = bot_slips(bot);
    }
}

/* Returns false if the way is clear enough, or it has run out of patience. */
static bool sidestep(Mind *mind, Bot *bot, const Patrol *game, Point goal)
{
    const PatrolCell *obstacle = glance_obstacle(game, bot->pointer, goal);
    if (obstacle == NULL || mind->sidesteps == MOST_SIDESTEPS ||
        bot->plan.trick == LAZY_SCRIBBLES) {
        mind->sidesteps = 0;
        return false;
    }
    const Fixed length = int_max(point_distance(bot->pointer, goal), 1);
    const Point across = {fixed_scale(bot->pointer.y - goal.y, fixed_from_int(SIDESTEP), length),
                          fixed_scale(goal.x - bot->pointer.x, fixed_from_int(SIDESTEP), length)};
    Point beside = {obstacle->at.x + across.x, obstacle->at.y + across.y};
    if (glance_obstacle(game, bot->pointer, beside) != NULL) {
        beside = (Point){obstacle->at.x - across.x, obstacle->at.y - across.y};
    }
    bot_reach(bot, beside, CELL_WIDTH);
    mind->sidesteps++;
    mind->step = STEP_SIDESTEPPING;
    return true;
}

static void carry(Mind *mind, Bot *bot, const Patrol *game)
{
    /* Most cells are healthy, so Accept is the best guess at an unread one. */
    const bool rejects = (game->chain.mark == MARK_CROSS && !bot->plan.blind) != mind->muddled;
    const Point centre = vessel_zone_centre(rejects ? ZONE_REJECT : ZONE_ACCEPT);
    const Fixed heights[] = {bot->pointer.y, centre.y, fixed_from_int(ZONE_BOTTOM),
                             fixed_from_int(ZONE_TOP)};
    Point goal = {centre.x, heights[0]};
    for (int32_t i = 1; i < COUNT_OF(heights) && glance_obstacle(game, bot->pointer, goal) != NULL;
         i++) {
        goal.y = heights[i];
    }
    if (!sidestep(mind, bot, game, goal)) {
        bot_reach(bot, goal, ZONE_WIDTH);
        mind->step = STEP_CARRYING;
    }
}

static bool links_on(const Bot *bot, const Patrol *game)
{
    const bool stalls = bot->plan.trick == LAZY_STALLS && game->chain.mark == MARK_CROSS &&
                        game->tumour.state != TUMOUR_ABSENT && !game->tumour.raging;
    return !stalls && !bot->plan.blind && bot->plan.trick != LAZY_NEVER_CHAINS;
}

static void scribble(Mind *mind, Bot *bot)
{
    const int32_t x = mind->strokes++ % 2 == 0 ? VESSEL_LEFT + 40 : VESSEL_RIGHT - 40;
    bot_reach(bot, point_from_ints(x, random_between(&bot->random, ENTRY_Y, EXIT_Y)), FIELD_HEIGHT);
    mind->step = STEP_SIDESTEPPING;
}

static void go_on(Mind *mind, Bot *bot, const Patrol *game)
{
    const PatrolCell *next = links_on(bot, game) ? glance_next_link(game, bot) : NULL;
    if (bot->plan.trick == LAZY_SCRIBBLES) {
        if (next != NULL && mind->strokes < SCRIBBLE_STROKES) {
            scribble(mind, bot);
            return;
        }
        next = NULL;
    }
    if (next == NULL && chain_can_fling(game)) {
        mind->step = STEP_CARRYING;
    } else if (next == NULL) {
        carry(mind, bot, game);
    } else if (!sidestep(mind, bot, game, next->at)) {
        bot_reach_hurriedly(bot, next->at,
                            CELL_WIDTH * patrol_knob(game, KNOB_GATHER_PERCENT) / 100);
        mind->cell = next->id;
        mind->step = STEP_LINKING;
    }
}

static void drop(Mind *mind, Bot *bot, const Patrol *game)
{
    const Zone zone = chain_zone_at(bot->pointer);
    bot_send(bot, COMMAND_RELEASE);
    for (int32_t i = 0; i < game->chain.length; i++) {
        bot_log_deed(bot, mind->muddled && zone != ZONE_NONE);
    }
    mind->step = STEP_LOOKING;
}

static void sweep(Mind *mind, Bot *bot, const Patrol *game)
{
    if (game->chain.length == 0) {
        stop_reaching(bot);
        bot_send(bot, COMMAND_RELEASE);
        mind->step = STEP_LOOKING;
        mind->was_idle = true;
        return;
    }
    const PatrolCell *link = mind->step == STEP_LINKING ? crowd_find(game, mind->cell) : NULL;
    if (link != NULL) {
        bot_follow(bot, link->at);
    }
    if (bot_busy(bot)) {
        return;
    }
    if (mind->step != STEP_CARRYING) {
        go_on(mind, bot, game);
    } else {
        drop(mind, bot, game);
    }
}

static void rest(Mind *mind, Bot *bot, const Patrol *game)
{
    if (!mind->habits.has_lead) {
        mind->habits.has_lead = true;
        mind->habits.lead = (Family)(game->seed % FAMILY_COUNT);
    }
    const PatrolAction action = draft_choose(game, &mind->habits, bot);
    round_send(bot->round, (Command){COMMAND_ACTION_BEGIN, .index = (uint8_t)action});
    bot_wait(bot, bot->limits->reaction_ticks);
    mind->step = STEP_LOOKING;
}

static bool think(void *self, Bot *bot, const void *state)
{
    Mind *mind = self;
    const Patrol *game = state;
    if (game->phase == PATROL_RESTING) {
        if (!bot_busy(bot)) {
            rest(mind, bot, game);
        }
        return false;
    }
    if (mind->step == STEP_LOOKING && game->chain.length > 0) {
        /* The rules took its release for a click, or it has been handed a round in mid-sweep. */
        mind->step = STEP_SIDESTEPPING;
    }
    if (mind->step == STEP_LOOKING) {
        return look(mind, bot, game);
    }
    if (mind->step == STEP_MARKING || mind->step == STEP_FETCHING) {
        approach(mind, bot, game);
    } else {
        sweep(mind, bot, game);
    }
    return true;
}

static const char *trick_name(int32_t trick)
{
    static const char *const NAMES[LAZY_COUNT] = {
        [LAZY_NEVER_CHAINS] = "Never chains", [LAZY_IGNORES_HEALTHY] = "Ignores healthy cells",
        [LAZY_SCRIBBLES] = "Scribbles",       [LAZY_HOARDS] = "Hoards its points",
        [LAZY_STALLS] = "Stalls on tumours",  [LAZY_DRAFTS_AT_RANDOM] = "Drafts at random"};
    return NAMES[trick];
}

const BotRules PATROL_BOT = {.mind_size = sizeof(Mind),
                             .deed = "sorted cell",
                             .think = think,
                             .trick_count = LAZY_COUNT - 1,
                             .trick_name = trick_name};
