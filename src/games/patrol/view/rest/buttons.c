/* A rest's buttons. docs/automation.md lists their ids. */
#include "layout.h"

#include "games/patrol/rules/rest.h"
#include "generated/common/sounds.h"
#include "generated/common/sprites.h"

static const Rect SHOP_ROW = {24, 636, 748, 58};
static const Rect CONTINUE_AREA = {788, 636, 468, 58};

/* What the player is likeliest to want next. */
static int32_t next_step(const RestMotion *motion, const Rest *rest)
{
    if (rest->waiting_offer != NO_OFFER) {
        return PATROL_SLOT_FIRST;
    }
    if (rest->tools_taken == 0) {
        return PATROL_OFFER_FIRST;
    }
    return rest->route_count > 0 && !motion->route_was_chosen ? PATROL_ROUTE_FIRST
                                                              : PATROL_CONTINUE;
}

static void add_custom(Menu *menu, Phrase id, Rect area, int32_t action)
{
    menu_add(menu, (Widget){.id = id, .area = area, .look = WIDGET_CUSTOM, .argument = action});
}

static Widget ware(const Patrol *game, const char *id, Phrase label, PatrolAction action)
{
    const bool is_life = action == PATROL_BUY_LIFE;
    return (Widget){
        .id = phrase("%s", id),
        .look = rest_answer(game, action) == REST_ALLOWED ? WIDGET_BUTTON : WIDGET_DIM_BUTTON,
        .label = label,
        .icon = is_life ? &SPRITE_HEART : &SPRITE_ICON_RETRY,
        .icon_has_colour = is_life,
        .argument = (int32_t)action,
    };
}

static void add_wares(const Patrol *game, Menu *menu)
{
    const Widget wares[] = {
        ware(game, "life", say("A life for %d", rest_price(game, PATROL_BUY_LIFE)),
             PATROL_BUY_LIFE),
        ware(game, "refresh", say("New tools for %d", rest_price(game, PATROL_REFRESH)),
             PATROL_REFRESH)};
    menu_add_row(menu, (RowShape){SHOP_ROW, 14, .widest = SHOP_ROW.width}, wares, COUNT_OF(wares));
}

/* Choosing the waiting offer again puts it back. */
static void add_cancel(const Rest *rest, Menu *menu)
{
    menu_add(menu, (Widget){.id = {"keep"},
                            .area = SHOP_ROW,
                            /* TRANSLATORS: A button that cancels the swap of a tool. */
                            .label = say("Cancel, and keep my tools"),
                            .icon = &SPRITE_ICON_CROSS,
                            .sound = &SOUND_CLICK,
                            .argument = PATROL_OFFER_FIRST + rest->waiting_offer});
}

static Phrase leaving_label(const Rest *rest)
{
    if (rest->tools_taken == 0) {
        return say("Go on without one");
    }
    if (rest->route_count == 0) {
        return say("Go on");
    }
    /* TRANSLATORS: A button. The name of an organ. */
    return say("Next stop: %s", tr(ORGANS[rest->routes[rest->route].organ].title));
}

void rest_view_list_buttons(const RestMotion *motion, const Round *round, Menu *menu)
{
    const Patrol *game = round->state;
    const Rest *rest = &game->rest;
    const int32_t first = menu->count;
    const int32_t step = next_step(motion, rest);
    for (int32_t i = 0; i < PATROL_OFFER_COUNT; i++) {
        if (rest->offers[i] != TOOL_NONE) {
            add_custom(menu, phrase("offer-%d", i + 1), rest_offer_area(i), PATROL_OFFER_FIRST + i);
        }
    }
    /* Until one has to be given up, they are there only to be read. */
    for (int32_t i = 0; i < game->slot_count; i++) {
        add_custom(menu, phrase("%s-%d", rest->waiting_offer != NO_OFFER ? "slot" : "tool", i + 1),
                   rest_slot_area(i), PATROL_SLOT_FIRST + i);
        menu->widgets[menu->count - 1].is_read_first = rest->waiting_offer != NO_OFFER;
        menu->widgets[menu->count - 1].stays_lit = rest->waiting_offer == NO_OFFER;
    }
    const bool has_map = rest->route_count > 0 && rest_has_map(game, menu->sizer);
    for (int32_t i = 0; i < rest->route_count; i++) {
        add_custom(menu, phrase("route-%d", i + 1), rest_route_area(has_map, i),
                   PATROL_ROUTE_FIRST + i);
    }
    if (rest->waiting_offer != NO_OFFER) {
        add_cancel(rest, menu);
    } else {
        add_wares(game, menu);
    }
    menu_add(menu, (Widget){.id = {"continue"},
                            .area = CONTINUE_AREA,
                            .look = step == PATROL_CONTINUE ? WIDGET_MAIN_BUTTON : WIDGET_BUTTON,
                            .label = leaving_label(rest),
                            .icon = &SPRITE_ICON_NEXT,
                            .sound = &SOUND_CLICK,
                            .argument = PATROL_CONTINUE});
    for (int32_t i = first; i < menu->count; i++) {
        menu->widgets[i].takes_first_focus = menu->widgets[i].argument == step;
    }
}
