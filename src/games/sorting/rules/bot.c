#include "bot.h"

#include "cells.h"
#include "flow.h"
#include "judge.h"

enum {
    MEMORY_CAPACITY = 8,
    CELL_TARGET_WIDTH = 2 * CELL_REACH,
    /* Below this, a cell has about three seconds left. */
    DANGER_Y = EXIT_Y - 110,
    CELLS_THAT_ALARM = 3,
    LAST_LIVES = 2,
    /* The newest cells are this far down just before the next batch comes. */
    BATCH_DUE_Y = ENTRY_Y + 60
};

const int32_t SORTING_VERDICT_TICKS[SKILL_COUNT] = {
    [SKILL_NOVICE] = 46, [SKILL_REGULAR] = 30, [SKILL_EXPERT] = 17};

typedef enum Step {
    STEP_LOOKING,
    STEP_REACHING,
    STEP_READING,
    STEP_CARRYING
} Step;

typedef struct Mind {
    Step step;
    int32_t cell;
    int32_t cell_ticks; /* spent on it so far */
    bool was_idle;      /* so the next cell is a surprise */
    int32_t left_alone[MEMORY_CAPACITY];
    int32_t left_alone_count;
} Mind;

static bool remembers(const Mind *mind, int32_t id)
{
    for (int32_t i = 0; i < MEMORY_CAPACITY; i++) {
        if (mind->left_alone[i] == id) {
            return true;
        }
    }
    return false;
}

static void remember(Mind *mind, const Bot *bot, int32_t id)
{
    const int32_t room = int_min(bot->limits->memory_items, MEMORY_CAPACITY);
    mind->left_alone[mind->left_alone_count++ % room] = id;
}

/* Without a verdict: a quarter longer for one line, and half as long again for each further one. */
static int32_t reading_ticks(const Bot *bot, const Rulebook *book)
{
    if (bot->plan.blind) {
        return 1;
    }
    const int32_t quarters = book->shows_verdict ? 4 : 5 + 2 * (book->line_count - 1);
    return SORTING_VERDICT_TICKS[bot->plan.skill] * quarters / 4;
}

/* Working out a verdict is one more decision that can slip. */
static bool reads_cancer(Bot *bot, const Rulebook *book, const Cell *cell)
{
    const bool slipped = bot_slips(bot) || (!book->shows_verdict && bot_slips(bot));
    return rulebook_finds_cancer(book, cell->nature.readings) != slipped;
}

static bool can_catch(const Bot *bot, const Sorting *game, const Cell *cell)
{
    if (bot->round->powers.active == POWER_WALL) {
        return true;
    }
    const int32_t slow_reading_ticks = reading_ticks(bot, &game->plan.book) * 5 / 4;
    const int32_t reach_ticks =
        bot_reach_ticks(bot->limits, point_distance(bot->pointer, cell->at), CELL_TARGET_WIDTH);
    const int64_t ticks = bot->limits->choice_ticks + reach_ticks + slow_reading_ticks;
    const Fixed fall = cell->at.y - cell->was.y;
    return cell->at.y + fall * ticks < fixed_from_int(EXIT_Y);
}

/* Lowest means nearest to leaving, where the vessel has two speeds. */
static const Cell *lowest_cell(const Mind *mind, const Bot *bot, const Sorting *game)
{
    const Cell *lowest = NULL;
    for (int32_t i = 0; i < game->cell_count; i++) {
        const Cell *cell = &game->cells[i];
        if ((lowest == NULL || flow_ticks_left(game, cell) < flow_ticks_left(game, lowest)) &&
            !remembers(mind, cell->id) && can_catch(bot, game, cell)) {
            lowest = cell;
        }
    }
    return lowest;
}

static bool is_overrun(const Mind *mind, const Sorting *game)
{
    int32_t unread = 0;
    for (int32_t i = 0; i < game->cell_count; i++) {
        const Cell *cell = &game->cells[i];
        if (cell->at.y > fixed_from_int(DANGER_Y) && !remembers(mind, cell->id)) {
            unread++;
        }
    }
    return unread >= CELLS_THAT_ALARM;
}

static void use_a_power(const Mind *mind, Bot *bot, const Sorting *game)
{
    if (!is_overrun(mind, game) || bot_try_power(bot, POWER_FREEZE) ||
        bot_try_power(bot, POWER_SLOW)) {
        return;
    }
    /* The wall only crowds the vessel unless it also stops batches, so then it is a last resort. */
    const bool wall_helps =
        game->tuning.mode.powers_delay_batches || sorting_lives(game) <= LAST_LIVES;
    if (wall_helps && bot_try_power(bot, POWER_WALL)) {
        return;
    }
    /* An empty vessel scores nothing, so Destroy waits until it is about to fill again. */
    if (game->cells[game->cell_count - 1].at.y > fixed_from_int(BATCH_DUE_Y)) {
        bot_try_power(bot, POWER_DESTROY);
    }
}

static bool look(Mind *mind, Bot *bot, const Sorting *game)
{
    const Cell *cell = lowest_cell(mind, bot, game);
    if (cell == NULL) {
        mind->was_idle = true;
        return false;
    }
    use_a_power(mind, bot, game);
    bot_wait(bot, mind->was_idle ? bot->limits->reaction_ticks : bot->limits->choice_ticks);
    bot_reach(bot, cell->at, CELL_TARGET_WIDTH);
    mind->step = STEP_REACHING;
    mind->cell = cell->id;
    mind->cell_ticks = 0;
    mind->was_idle = false;
    return true;
}

static void give_up(Mind *mind, Bot *bot)
{
    bot_log_detour(bot, mind->cell_ticks);
    mind->step = STEP_LOOKING;
}

static void carry(Mind *mind, Bot *bot, const Cell *cell, Zone zone)
{
    const Point centre = vessel_zone_centre(zone);
    bot_send(bot, COMMAND_PRESS);
    bot_reach(bot, (Point){centre.x, (cell->at.y + centre.y) / 2}, ZONE_WIDTH);
    mind->step = STEP_CARRYING;
}

static void decide(Mind *mind, Bot *bot, const Sorting *game, const Cell *cell)
{
    if (bot->plan.blind) {
        /* Most cells are healthy, so this is always the best guess. */
        carry(mind, bot, cell, ZONE_ACCEPT);
        return;
    }
    if (reads_cancer(bot, &game->plan.book, cell)) {
        carry(mind, bot, cell, ZONE_REJECT);
    } else if (is_overrun(mind, game)) {
        /* A healthy cell that drifts out costs nothing, and the next one might. */
        remember(mind, bot, cell->id);
        give_up(mind, bot);
    } else {
        carry(mind, bot, cell, ZONE_ACCEPT);
    }
}

/* The pointer stays with the cell while its card is read. */
static void approach(Mind *mind, Bot *bot, const Sorting *game)
{
    const Cell *cell = cells_find(game, mind->cell);
    if (cell == NULL) {
        give_up(mind, bot);
        return;
    }
    bot_follow(bot, cell->at);
    if (bot_busy(bot)) {
        return;
    }
    if (cells_pick(game, bot->pointer) != cell->id) {
        bot_reach(bot, cell->at, CELL_TARGET_WIDTH);
    } else if (mind->step == STEP_REACHING) {
        bot_wait(bot, reading_ticks(bot, &game->plan.book));
        mind->step = STEP_READING;
    } else if (game->hovered == cell->id) {
        decide(mind, bot, game, cell);
    }
}

static void deliver(Mind *mind, Bot *bot, const Sorting *game)
{
    const Cell *cell = cells_find(game, game->held);
    const bool rejects = judge_zone_at(game, bot->pointer) == ZONE_REJECT;
    const bool wrong = cell == NULL || cell->nature.cancer != rejects;
    bot_send(bot, COMMAND_RELEASE);
    bot_log_deed(bot, wrong);
    mind->step = STEP_LOOKING;
}

static bool think(void *self, Bot *bot, const void *state)
{
    Mind *mind = self;
    const Sorting *game = state;
    mind->cell_ticks++;
    if (mind->step == STEP_LOOKING) {
        return look(mind, bot, game);
    }
    if (mind->step != STEP_CARRYING) {
        approach(mind, bot, game);
    } else if (!bot_busy(bot)) {
        deliver(mind, bot, game);
    }
    return true;
}

const BotRules SORTING_BOT = {.mind_size = sizeof(Mind), .deed = "sorted cell", .think = think};
