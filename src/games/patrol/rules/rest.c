#include "rest.h"

#include "belt.h"
#include "vitals.h"

#include "base/random.h"

enum {
    DEALS_PER_REST = 65536,
    MOST_DOUBLINGS = 16,
    KIN_WEIGHT = 2 /* a tool of a family that is carried comes this much more often */
};

/* The card at that position of a shuffle, once `first` has been swapped to the front. */
static int32_t card_with_first(Random random, int32_t count, int32_t position, int32_t first)
{
    const int32_t card = random_shuffled(random, count, position);
    if (position == 0) {
        return first;
    }
    return card == first ? random_shuffled(random, count, 0) : card;
}

/* No run starts in the dark, and one that teaches starts with what is plainest. */
Leg rest_deal_leg(const Patrol *game, int32_t position)
{
    const Random organs = random_stream(game->seed, CHANCE_OF_ORGANS, 0);
    const Random tumours = random_stream(game->seed, CHANCE_OF_TUMOURS, 0);
    int32_t organ = random_shuffled(organs, ORGAN_MARROW, 0);
    int32_t tumour = random_shuffled(tumours, TUMOUR_SOURCE, 0);
    if (game->run.teaches) {
        organ = ORGAN_LUNGS;
        tumour = TUMOUR_SPITTER;
    } else if (ORGANS[organ].dark) {
        organ = random_shuffled(organs, ORGAN_MARROW, ORGAN_MARROW - 1);
    }
    return (Leg){(Organ)card_with_first(organs, ORGAN_MARROW, position, organ),
                 (TumourKind)card_with_first(tumours, TUMOUR_SOURCE, position, tumour)};
}

Leg rest_leg_ahead(const Patrol *game, int32_t route)
{
    return game->rest.route_count > 0 ? game->rest.routes[route]
                                      : game->route[(game->stretch + 1) / PATROL_LEG_STRETCHES];
}

static bool carries_family(const Patrol *game, Family family)
{
    for (int32_t i = 0; i < game->slot_count; i++) {
        if (TOOLS[game->slots[i].tool].family == family) {
            return true;
        }
    }
    return false;
}

static int32_t weight_of(const Patrol *game, Tool tool, uint64_t among)
{
    const int32_t level = belt_level(game, tool);
    if ((among & tool_bit(tool)) == 0 || level == TOOL_LEVELS ||
        (level == 0 && !tool_is_open(tool, game->run.unlocked))) {
        return 0;
    }
    return carries_family(game, TOOLS[tool].family) ? KIN_WEIGHT : 1;
}

static Tool draw_tool(const Patrol *game, Random *random, uint64_t among)
{
    int32_t total = 0;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        total += weight_of(game, tool, among);
    }
    int32_t roll = random_between(random, 0, int_max(total - 1, 0));
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        roll -= weight_of(game, tool, among);
        if (roll < 0) {
            return tool;
        }
    }
    return TOOL_NONE;
}

/* Once half the slots are filled, the last offer raises a tool that is carried, if any can be. */
static void deal_offers(Patrol *game)
{
    Rest *rest = &game->rest;
    Random random = random_stream(game->seed, CHANCE_OF_OFFERS,
                                  (uint32_t)(game->stretch * DEALS_PER_REST + rest->refreshes));
    uint64_t left = TOOLS_ALL;
    uint64_t carried = 0;
    for (int32_t i = 0; i < game->slot_count; i++) {
        carried |= tool_bit(game->slots[i].tool);
    }
    for (int32_t i = PATROL_OFFER_COUNT - 1; i >= 0; i--) {
        const bool raises =
            i == PATROL_OFFER_COUNT - 1 && 2 * game->slot_count >= PATROL_SLOT_COUNT;
        const Tool raised = raises ? draw_tool(game, &random, carried) : TOOL_NONE;
        rest->offers[i] = raised != TOOL_NONE ? raised : draw_tool(game, &random, left);
        left &= ~tool_bit(rest->offers[i]);
        game->story.tools_met |= tool_bit(rest->offers[i]);
    }
    rest->waiting_offer = NO_OFFER;
}

void rest_begin(Patrol *game, EventList *events)
{
    game->phase = PATROL_RESTING;
    game->rest = (Rest){0};
    deal_offers(game);

    const int32_t next_leg = (game->stretch + 1) / PATROL_LEG_STRETCHES;
    if (next_leg != patrol_leg(game) && next_leg < PATROL_LEG_COUNT - 1) {
        game->rest.route_count = PATROL_ROUTE_COUNT;
        for (int32_t i = 0; i < PATROL_ROUTE_COUNT; i++) {
            game->rest.routes[i] = rest_deal_leg(game, 1 + (next_leg - 1) * PATROL_ROUTE_COUNT + i);
        }
    }
    const int32_t interest = int_clamp(
        (int64_t)game->points * patrol_knob(game, KNOB_INTEREST_PERCENT) / 100, 0, INT32_MAX);
    game->points = int_add(game->points, interest);
    belt_credit_knob(game, KNOB_INTEREST_PERCENT, interest, game->pointer, events);
}

static int32_t doubled_price(const Patrol *game, int32_t percent, int32_t doublings)
{
    const int64_t price = (int64_t)patrol_stretch(game)->tool_price * percent *
                          patrol_knob(game, KNOB_PRICE_PERCENT) / 100 / 100;
    return int_clamp(price * (INT64_C(1) << (uint32_t)int_min(doublings, MOST_DOUBLINGS)), 0,
                     INT32_MAX);
}

int32_t rest_price(const Patrol *game, PatrolAction action)
{
    const Rest *rest = &game->rest;
    if (action == PATROL_BUY_LIFE) {
        return doubled_price(game, game->tuning.life_price_percent, rest->lives_bought);
    }
    if (action == PATROL_REFRESH) {
        return doubled_price(game, game->tuning.refresh_price_percent, rest->refreshes);
    }
    const bool takes_a_tool = action >= PATROL_OFFER_FIRST && action < PATROL_ROUTE_FIRST;
    return takes_a_tool && rest->tools_taken > 0 ? doubled_price(game, 100, rest->tools_taken - 1)
                                                 : 0;
}

static bool has_a_place(const Rest *rest, PatrolAction action)
{
    if (action < PATROL_SLOT_FIRST) {
        return action >= PATROL_OFFER_FIRST &&
               rest->offers[action - PATROL_OFFER_FIRST] != TOOL_NONE;
    }
    if (action < PATROL_ROUTE_FIRST) {
        return rest->waiting_offer != NO_OFFER;
    }
    return action < PATROL_BUY_LIFE ? rest->route_count > 0 : action < PATROL_ACTION_COUNT;
}

RestAnswer rest_answer(const Patrol *game, PatrolAction action)
{
    if (game->phase != PATROL_RESTING || !has_a_place(&game->rest, action)) {
        return REST_NOT_NOW;
    }
    if (action == PATROL_BUY_LIFE && game->lives >= patrol_knob(game, KNOB_MOST_LIVES)) {
        return REST_LIVES_FULL;
    }
    return rest_price(game, action) > game->points ? REST_TOO_DEAR : REST_ALLOWED;
}

static void take(Patrol *game, int32_t offer, int32_t slot, EventList *events)
{
    Rest *rest = &game->rest;
    const Tool tool = rest->offers[offer];
    game->points -= rest_price(game, PATROL_OFFER_FIRST);
    rest->offers[offer] = TOOL_NONE;
    rest->waiting_offer = NO_OFFER;
    rest->tools_taken++;
    belt_take(game, tool, slot);
    event_add(events, (Event){PATROL_TOOL_TAKEN, (int32_t)tool, .value = belt_level(game, tool)});
}

static void pick(Patrol *game, int32_t offer, EventList *events)
{
    Rest *rest = &game->rest;
    const Tool tool = rest->offers[offer];
    if (game->slot_count < PATROL_SLOT_COUNT || belt_level(game, tool) > 0) {
        take(game, offer, game->slot_count, events);
    } else if (rest->waiting_offer == offer) {
        rest->waiting_offer = NO_OFFER;
    } else {
        rest->waiting_offer = offer;
        event_add(events, (Event){PATROL_TOOL_PICKED, .subject = (int32_t)tool});
    }
}

bool rest_act(Patrol *game, PatrolAction action, EventList *events)
{
    Rest *rest = &game->rest;
    const int32_t index = (int32_t)action;
    if (rest_answer(game, action) != REST_ALLOWED) {
        event_add(events, (Event){PATROL_ACTION_REFUSED, .subject = index});
    } else if (action < PATROL_SLOT_FIRST) {
        pick(game, index - PATROL_OFFER_FIRST, events);
    } else if (action < PATROL_ROUTE_FIRST) {
        take(game, rest->waiting_offer, index - PATROL_SLOT_FIRST, events);
    } else if (action < PATROL_BUY_LIFE) {
        rest->route = index - PATROL_ROUTE_FIRST;
        event_add(events, (Event){PATROL_ROUTE_CHOSEN,
                                  .subject = (int32_t)rest->routes[rest->route].organ});
    } else if (action == PATROL_BUY_LIFE) {
        game->points -= rest_price(game, action);
        rest->lives_bought++;
        vitals_mend(game, 100, game->pointer, events);
    } else if (action == PATROL_REFRESH) {
        game->points -= rest_price(game, action);
        rest->refreshes++;
        deal_offers(game);
        event_add(events, (Event){.kind = PATROL_OFFER_REFRESHED});
    }
    return action == PATROL_CONTINUE;
}
