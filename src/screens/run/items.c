#include "items.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "ui/parts.h"

Widget items_tile(RunPlace place, Rect area)
{
    const char *shelf = run_shelf(place.mode, place.shelf)->name;
    const char *name = runs_item(place).name;
    return (Widget){
        .id = name != NULL ? phrase("%s-%s", shelf, name) : phrase("%s-%d", shelf, place.index + 1),
        .area = area,
        .look = WIDGET_CUSTOM,
        .sound = &SOUND_CLICK,
        .argument = place.index,
    };
}

Canvas items_draw_tile(const Menu *menu, int32_t index, Canvas canvas, Ink accent, bool chosen)
{
    canvas = menu_draw_card(menu, index, canvas, accent);
    if (chosen) {
        BoxStyle style = style_lit_panel(canvas, INK_GOLD);
        style.edge_width = 5;
        draw_box(canvas, menu->widgets[index].area, style);
    }
    return canvas;
}

Widget items_buy_button(const World *world, RunPlace place, Rect area)
{
    const int32_t price = runs_item(place).price_coins;
    const int32_t lack = price - world->player->profile.money;
    return (Widget){
        .id = {"buy"},
        .area = area,
        .look = lack <= 0 ? WIDGET_BUTTON : WIDGET_DIM_BUTTON,
        .label = lack <= 0 ? say("Buy for %d", price) : say("You need %d more", lack),
        .icon = &SPRITE_COIN,
        .icon_has_colour = true,
    };
}

Action items_take(RunPlace place)
{
    return (Action){ACTION_TAKE_RUN_ITEM, place.shelf, .value = place.index};
}

void items_answer_purchase(Screen *screen, Vec at, bool bought)
{
    cues_play(screen->cues, bought ? &SOUND_PURCHASE : &SOUND_REFUSE);
    effects_spray(screen->effects,
                  (Particle){&SPRITE_SPARK, INK_GOLD, at, .fall = 30, .life_ticks = 50},
                  bought ? 24 : 0, 160);
}
