#include "draft.h"

#include "games/patrol/rules/belt.h"
#include "games/patrol/rules/rest.h"

enum {
    USUAL_WORTH = 10,
    LEAD_WORTH = 8,
    RAISE_WORTH = 3,
    GOOD_WORTH = 14, /* below this, it pays for a fresh offer if that is cheap */
    LOW_LIVES = 3,
    MOST_REFRESHES = 2
};

/* What a player who knows the game thinks of each tool, beside the usual. */
static const int8_t OPINIONS[TOOL_COUNT] = {
    [TOOL_WIDE_LENS] = 5,    [TOOL_QUICK_FOCUS] = 4,     [TOOL_SCANNER] = 5,
    [TOOL_STAIN] = -4,       [TOOL_TRACER] = 3,          [TOOL_X_RAY] = 4,
    [TOOL_HEADLAMP] = 2,     [TOOL_BLOOD_TEST] = 1,      [TOOL_LONG_THREAD] = -6,
    [TOOL_MAGNET] = -1,      [TOOL_DEEP_BREATH] = -1,    [TOOL_SLINGSHOT] = -1,
    [TOOL_GLOVES] = -4,      [TOOL_RIPPLE] = 2,          [TOOL_DOMINO] = 4,
    [TOOL_TWEEZERS] = -4,    [TOOL_T_CELL] = 1,          [TOOL_ANTIBODIES] = -3,
    [TOOL_NURSE_CELL] = 2,   [TOOL_NATURAL_KILLER] = 3,  [TOOL_COMPLEMENT] = -2,
    [TOOL_MEMORY_CELL] = 3,  [TOOL_CRYOTHERAPY] = 3,     [TOOL_CHEMOTHERAPY] = -2,
    [TOOL_TRANSFUSION] = -1, [TOOL_RADIOTHERAPY] = 1,    [TOOL_SURGERY] = 4,
    [TOOL_DRIP] = 1,         [TOOL_SCAFFOLD] = 2,        [TOOL_BOOSTER] = -3,
    [TOOL_FEVER] = -6,       [TOOL_ALL_OR_NOTHING] = -5, [TOOL_CLOSE_CALL] = 2,
    [TOOL_JACKPOT] = -2,     [TOOL_LAST_STAND] = 1,      [TOOL_RESEARCH_GRANT] = -7,
    [TOOL_ADRENALINE] = 1,
};

static bool is_helped_by(const ToolInfo *info, Knob helper)
{
    if (helper == KNOB_TIMER_PERCENT) {
        return info->hook.trigger == TRIGGER_SECOND;
    }
    return helper == KNOB_CHARGE_PERCENT ? info->hook.every > 1
                                         : info->hook.effect == DO_EARN_POWER;
}

/* Some tools do nothing but for others. */
static int32_t company_worth(const Patrol *game, Tool tool)
{
    const Knob knob = TOOLS[tool].edits[0].knob;
    if (knob != KNOB_TIMER_PERCENT && knob != KNOB_CHARGE_PERCENT &&
        TOOLS[tool].hook.trigger != TRIGGER_POWER) {
        return 0;
    }
    int32_t partners = 0;
    for (int32_t i = 0; i < game->slot_count; i++) {
        partners += is_helped_by(&TOOLS[game->slots[i].tool], knob) ? 1 : 0;
    }
    return partners == 0 ? -2 * USUAL_WORTH : 4 * (partners - 2);
}

static int32_t worth(const Patrol *game, const Habits *habits, Tool tool)
{
    return USUAL_WORTH + OPINIONS[tool] + company_worth(game, tool) +
           (TOOLS[tool].family == habits->lead ? LEAD_WORTH : 0);
}

static int32_t held_worth(const Patrol *game, const Habits *habits, int32_t slot)
{
    return worth(game, habits, game->slots[slot].tool) * (1 + game->slots[slot].level) / 2;
}

static int32_t weakest_slot(const Patrol *game, const Habits *habits)
{
    int32_t weakest = 0;
    for (int32_t i = 1; i < game->slot_count; i++) {
        weakest = held_worth(game, habits, i) < held_worth(game, habits, weakest) ? i : weakest;
    }
    return weakest;
}

static int32_t gain_from(const Patrol *game, const Habits *habits, Tool tool)
{
    if (tool == TOOL_NONE) {
        return 0;
    }
    const int32_t gain = worth(game, habits, tool);
    if (belt_level(game, tool) > 0) {
        return gain + RAISE_WORTH;
    }
    return game->slot_count < PATROL_SLOT_COUNT
               ? gain
               : gain - held_worth(game, habits, weakest_slot(game, habits));
}

static bool allows(const Patrol *game, const Bot *bot, PatrolAction action)
{
    return rest_answer(game, action) == REST_ALLOWED &&
           (bot->plan.trick != LAZY_HOARDS || rest_price(game, action) == 0);
}

/* Even at random, it gives up no tool that it has. */
static PatrolAction choose_at_random(const Patrol *game, Bot *bot)
{
    const int32_t first = random_between(&bot->random, 0, PATROL_OFFER_COUNT - 1);
    for (int32_t i = 0; i < PATROL_OFFER_COUNT; i++) {
        const int32_t offer = (first + i) % PATROL_OFFER_COUNT;
        const PatrolAction action = (PatrolAction)(PATROL_OFFER_FIRST + offer);
        if (allows(game, bot, action) && (game->slot_count < PATROL_SLOT_COUNT ||
                                          belt_level(game, game->rest.offers[offer]) > 0)) {
            return action;
        }
    }
    return PATROL_CONTINUE;
}

static PatrolAction choose_tool(const Patrol *game, const Habits *habits, const Bot *bot)
{
    const Rest *rest = &game->rest;
    if (habits->keeps_its_tools) {
        return PATROL_CONTINUE;
    }
    if (rest->waiting_offer != NO_OFFER) {
        return (PatrolAction)(PATROL_SLOT_FIRST + weakest_slot(game, habits));
    }
    int32_t best = 0;
    for (int32_t i = 1; i < PATROL_OFFER_COUNT; i++) {
        if (gain_from(game, habits, rest->offers[i]) >
            gain_from(game, habits, rest->offers[best])) {
            best = i;
        }
    }
    const int32_t gain = gain_from(game, habits, rest->offers[best]);
    const int64_t to_look_again =
        (int64_t)rest_price(game, PATROL_REFRESH) + rest_price(game, PATROL_OFFER_FIRST);
    if (gain < GOOD_WORTH && rest->refreshes < MOST_REFRESHES && to_look_again <= game->points &&
        allows(game, bot, PATROL_REFRESH)) {
        return PATROL_REFRESH;
    }
    const PatrolAction action = (PatrolAction)(PATROL_OFFER_FIRST + best);
    return gain > 0 && allows(game, bot, action) ? action : PATROL_CONTINUE;
}

/* Lives come first when they are low, and otherwise take what the tools have left. */
PatrolAction draft_choose(const Patrol *game, const Habits *habits, Bot *bot)
{
    const bool buys_life =
        game->rest.waiting_offer == NO_OFFER && allows(game, bot, PATROL_BUY_LIFE);
    if (buys_life && game->lives <= LOW_LIVES) {
        return PATROL_BUY_LIFE;
    }
    const PatrolAction action = bot->plan.trick == LAZY_DRAFTS_AT_RANDOM
                                    ? choose_at_random(game, bot)
                                    : choose_tool(game, habits, bot);
    if (action != PATROL_CONTINUE) {
        return action;
    }
    const bool last_rest = game->stretch == PATROL_STRETCH_COUNT - 2;
    const bool is_cheap = rest_price(game, PATROL_BUY_LIFE) <= game->points / 2;
    if (buys_life && (last_rest || is_cheap || game->lives <= LOW_LIVES + 2)) {
        return PATROL_BUY_LIFE;
    }
    /* It goes where the seed sends it, so that every organ and tumour is tried. */
    const int32_t route = (int32_t)(game->seed / FAMILY_COUNT % PATROL_ROUTE_COUNT);
    return game->rest.route_count > 0 && game->rest.route != route
               ? (PatrolAction)(PATROL_ROUTE_FIRST + route)
               : PATROL_CONTINUE;
}
