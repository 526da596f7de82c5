#include "shelves.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "play/shop_styles.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "ui/ease.h"
#include "view/power_card.h"

typedef struct LastSale {
    PowerKind kind;
    int32_t age_ticks; /* the screen's, at the time */
    bool refused;
} LastSale;

static const Rect SHELF = {40, 112, FIELD_WIDTH - 80, 572};

static Rect card_area(PowerKind kind)
{
    return rect_column(SHELF, (int32_t)kind, POWER_COUNT, 20, SHELF.width);
}

static Rect button_area(PowerKind kind)
{
    Rect inside = rect_inset(card_area(kind), 18, 56);
    return rect_cut_bottom(&inside, 58);
}

static bool styles_exist(const World *world)
{
    return shop_styles_rack(world->games, 0) != NULL;
}

static void list_widgets(const World *world, Screen *screen)
{
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        const bool possible = profile_can_buy(&world->player->profile, kind) == SALE_POSSIBLE;
        menu_add(&screen->menu, (Widget){
                                    .id = phrase("buy-%s", POWERS[kind].name),
                                    .area = button_area(kind),
                                    .look = possible ? WIDGET_MAIN_BUTTON : WIDGET_DIM_BUTTON,
                                    /* TRANSLATORS: A price in coins, beside a picture of a coin. */
                                    .label = say("Buy for %d", POWERS[kind].price_coins),
                                    .icon = &SPRITE_COIN,
                                    .icon_has_colour = true,
                                    .action = ACTION_BUY_POWER,
                                    .argument = (int32_t)kind,
                                });
    }
    if (styles_exist(world)) {
        shelves_add_tabs(&screen->menu, SCREEN_SHOP);
    }
    button_add_back(&screen->menu);
}

static void hear(const World *world, Screen *screen, const Action *action, bool granted)
{
    (void)world;
    if (action->kind != ACTION_BUY_POWER) {
        return;
    }
    const PowerKind kind = (PowerKind)action->number;
    *(LastSale *)screen->state = (LastSale){kind, screen->age_ticks, .refused = !granted};
    cues_play(screen->cues, granted ? &SOUND_PURCHASE : &SOUND_REFUSE);
    if (granted) {
        effects_spray(screen->effects,
                      (Particle){&SPRITE_SPARK, POWER_LOOKS[kind].ink,
                                 power_card_picture(card_area(kind)), .fall = 30, .life_ticks = 44},
                      16, 130);
    }
}

static void open_screen(const World *world, Screen *screen)
{
    (void)world;
    *(LastSale *)screen->state = (LastSale){.kind = POWER_NONE};
}

static Phrase obstacle(const Profile *profile, PowerKind kind)
{
    return profile_can_buy(profile, kind) == SALE_STOCK_FULL
               ? say("No room for more")
               : shelves_shortfall(POWERS[kind].price_coins, profile->money);
}

static void draw_ware(const World *world, const Screen *screen, PowerKind kind, Canvas canvas,
                      float blend)
{
    const KeyLabels keys = world_key_labels(world, NULL);
    const LastSale *sale = screen->state;
    const float since = (float)(screen->age_ticks - sale->age_ticks) + blend;
    const float answer = sale->kind == kind ? ease_progress(since, 0, 26) : 1;
    const bool scolding = sale->refused && sale->kind == kind;
    const Rect button = button_area(kind);

    Rect rest = power_card_draw(canvas, kind, &keys, card_area(kind),
                                sale->refused ? 0 : 14 * ease_bump(answer));
    const Rect stock_room = rect_cut_top(&rest, button.y - rest.y);
    /* TRANSLATORS: How many of a power-up. */
    draw_centred(canvas, say("You have %d", world->player->profile.stock.count[kind]).text,
                 rect_inset(stock_room, 0, 3), TEXT_LABEL, INK_TEXT);

    rect_cut_top(&rest, button.height + 6);
    const float shake =
        scolding ? 7 * canvas_liveliness(canvas) * ease_wave(since, 8) * (1 - answer) : 0;
    draw_centred(canvas_moved(canvas, shake, 0), obstacle(&world->player->profile, kind).text,
                 rect_inset(rest, -12, 0), TEXT_CAPTION, scolding ? INK_REJECT : INK_SOFT_TEXT);
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    if (!styles_exist(world)) {
        header_draw_title(canvas, tr("Shop"));
    }
    header_draw_wallet(world, screen, screen->wallet_shown, canvas);
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        draw_ware(world, screen, kind, canvas, blend);
    }
    menu_draw(&screen->menu, canvas);
}

const ScreenKind SHOP_SCREEN = {
    .name = "shop",
    .state_size = sizeof(LastSale),
    .open = open_screen,
    .list_widgets = list_widgets,
    .draw = draw,
    .hear = hear,
};
