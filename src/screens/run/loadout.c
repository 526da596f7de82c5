#include "loadout.h"

#include "items.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "ui/parts.h"

typedef enum LoadoutAction {
    ACTION_KIT = ACTION_OWN,
    ACTION_TIER,
    ACTION_BUY_KIT
} LoadoutAction;

static const Rect KIT_PANEL = {40, 104, 792, 296};
static const Rect KIT_ROW = {56, 120, 760, 140};
static const Rect KIT_WORDS = {64, 274, 744, 120};
static const Rect BUY_AREA = {466, 270, 350, 48};
static const Rect TIER_PANEL = {40, 414, 792, 210};
static const Rect TIER_ROW = {56, 430, 760, 68};
static const Rect TIER_WORDS = {64, 504, 744, 112};

static RunPlace place_of(const World *world, int32_t shelf, int32_t index)
{
    return (RunPlace){world->lobby->mode, shelf, index};
}

static RunSetup chosen(const World *world)
{
    return runs_chosen(&world->player->profile, world->lobby->mode);
}

void loadout_open(const World *world, Loadout *loadout)
{
    loadout->kit = chosen(world).kit;
}

static void add_tiles(const World *world, Menu *menu, int32_t shelf, Rect row, LoadoutAction action)
{
    const int32_t count = run_shelf(world->lobby->mode, shelf)->count;
    for (int32_t i = 0; i < count; i++) {
        Widget tile = items_tile(place_of(world, shelf, i), rect_column(row, i, count, 10, 130));
        tile.action = (int32_t)action;
        tile.stays_lit = action == ACTION_TIER; /* one that is locked says why */
        menu_add(menu, tile);
    }
}

void loadout_list(const World *world, Screen *screen)
{
    const Loadout *loadout = screen->state;
    const RunPlace kit = place_of(world, SHELF_KITS, loadout->kit);
    add_tiles(world, &screen->menu, SHELF_KITS, KIT_ROW, ACTION_KIT);
    if (!runs_owns(&world->player->profile, kit)) {
        Widget buy = items_buy_button(world, kit, BUY_AREA);
        buy.action = ACTION_BUY_KIT;
        menu_add(&screen->menu, buy);
    }
    add_tiles(world, &screen->menu, SHELF_TIERS, TIER_ROW, ACTION_TIER);
}

Action loadout_act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    Loadout *loadout = screen->state;
    const Widget *widget = outcome->chosen;
    loadout->buying = widget->action == ACTION_BUY_KIT;
    if (widget->action == ACTION_TIER) {
        return items_take(place_of(world, SHELF_TIERS, widget->argument));
    }
    loadout->kit = loadout->buying ? loadout->kit : widget->argument;
    const RunPlace kit = place_of(world, SHELF_KITS, loadout->kit);
    if (loadout->buying || runs_owns(&world->player->profile, kit)) {
        return items_take(kit);
    }
    screen->menu.focused_id = phrase("buy");
    return NO_ACTION;
}

void loadout_hear(const World *world, Screen *screen, const Action *action, bool granted)
{
    (void)world;
    const Loadout *loadout = screen->state;
    if (action->kind == ACTION_TAKE_RUN_ITEM && loadout->buying) {
        items_answer_purchase(screen, rect_centre(BUY_AREA), granted);
    } else if (!granted) {
        cues_play(screen->cues, &SOUND_REFUSE);
    }
}

static void draw_price(Canvas canvas, int32_t coins, Rect room)
{
    const float coin_size = 24;
    const Phrase price = phrase_number(coins);
    /* Larger figures need the whole width, so the coin then stands above them. */
    const bool beside = text_width(canvas, price.text, TEXT_CAPTION) < room.width - coin_size - 10;
    const Vec at = beside ? rect_centre(rect_cut_left(&room, coin_size + 6))
                          : (Vec){room.x + coin_size / 2 + 4, room.y - coin_size / 2};
    draw_sprite(canvas_zoomed(canvas, coin_size / (float)SPRITE_COIN.width), &SPRITE_COIN, 0, at);
    draw_centred(canvas, price.text, room, TEXT_LABEL, INK_GOLD);
}

static void draw_kit_tile(const World *world, const Menu *menu, int32_t index, Canvas canvas)
{
    const Profile *profile = &world->player->profile;
    const RunPlace kit = place_of(world, SHELF_KITS, menu->widgets[index].argument);
    const bool owned = runs_owns(profile, kit);
    const bool is_chosen = kit.index == chosen(world).kit;
    const int32_t best_tier = runs_best_tier(profile, kit.mode, kit.index);
    canvas = items_draw_tile(menu, index, canvas, INK_NONE, is_chosen);

    Rect inside = rect_inset(menu->widgets[index].area, 4, 6);
    const Rect foot = rect_cut_bottom(&inside, 34);
    run_shelf(kit.mode, SHELF_KITS)
        ->draw_icon(canvas_faded(canvas, owned ? 1 : 0.55F), kit.index, rect_centre(inside), true);
    if (!owned) {
        draw_tinted(canvas, &SPRITE_ICON_LOCK, 0, (Vec){inside.x + 20, inside.y + 18}, INK_TEXT);
        draw_price(canvas, runs_item(kit).price_coins, foot);
    } else if (best_tier > 0) {
        draw_labelled(canvas, &SPRITE_ICON_TROPHY, INK_GOLD, phrase("%d", best_tier).text, foot,
                      (TextStyle){.role = TEXT_LABEL, .ink = INK_TEXT});
    } else if (is_chosen) {
        draw_tinted(canvas, &SPRITE_ICON_TICK, 0, rect_centre(foot), INK_GOLD);
    }
}

static void draw_tier_tile(const World *world, const Menu *menu, int32_t index, Canvas canvas)
{
    const RunPlace tier = place_of(world, SHELF_TIERS, menu->widgets[index].argument);
    const Rect area = menu->widgets[index].area;
    const bool is_chosen = tier.index == chosen(world).tier;
    canvas = items_draw_tile(menu, index, canvas, INK_NONE, is_chosen);
    if (runs_owns(&world->player->profile, tier)) {
        draw_centred(canvas, phrase("%d", tier.index + 1).text, rect_inset(area, 8, 8),
                     TEXT_HEADING, is_chosen ? INK_GOLD : INK_TEXT);
    } else {
        draw_tinted(canvas, &SPRITE_ICON_LOCK, 0, rect_centre(area), INK_LINE);
    }
}

static void draw_words(Canvas canvas, const char *heading, const char *line, Rect room)
{
    draw_text(canvas, heading, rect_cut_top(&room, 46),
              (TextStyle){TEXT_HEADING, INK_GOLD, .align = ALIGN_LEFT});
    const bool fits = text_wrapped_height(canvas, line, TEXT_BODY, room.width) <= room.height;
    draw_text(canvas, line, room,
              (TextStyle){fits ? TEXT_BODY : TEXT_CAPTION, INK_TEXT, ALIGN_LEFT, .from_top = true});
}

/* The one under the focus, or else the usual one. */
static int32_t shown_of(const Menu *menu, LoadoutAction action, int32_t usual)
{
    const Widget *lit = menu_lit_widget(menu);
    return lit != NULL && lit->action == (int32_t)action ? lit->argument : usual;
}

static void draw_kit_words(const World *world, const Screen *screen, Canvas canvas)
{
    const Loadout *loadout = screen->state;
    const bool selling =
        !runs_owns(&world->player->profile, place_of(world, SHELF_KITS, loadout->kit));
    /* Beside a button to buy one kit, the words must not be about another. */
    const int32_t shown =
        selling ? loadout->kit : shown_of(&screen->menu, ACTION_KIT, loadout->kit);
    const RunItem kit = runs_item(place_of(world, SHELF_KITS, shown));
    draw_words(canvas, say("Kit: %s", kit.title).text, kit.line.text, KIT_WORDS);
}

static void draw_tier_words(const World *world, const Screen *screen, Canvas canvas)
{
    const RunPlace place =
        place_of(world, SHELF_TIERS, shown_of(&screen->menu, ACTION_TIER, chosen(world).tier));
    const RunItem tier = runs_item(place);
    const Phrase more = runs_owns(&world->player->profile, place)
                            ? tier.more
                            : say("Win tier %d to open it.", place.index);
    draw_words(canvas, say("Tier %d: %s", place.index + 1, tier.title).text,
               phrase("%s\n%s", tier.line.text, more.text).text, TIER_WORDS);
}

void loadout_draw(const World *world, const Screen *screen, Canvas canvas)
{
    const Menu *menu = &screen->menu;
    draw_box(canvas, KIT_PANEL, style_panel(canvas, INK_NONE));
    draw_box(canvas, TIER_PANEL, style_panel(canvas, INK_NONE));
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->widgets[i].action == ACTION_KIT) {
            draw_kit_tile(world, menu, i, canvas);
        } else if (menu->widgets[i].action == ACTION_TIER) {
            draw_tier_tile(world, menu, i, canvas);
        }
    }
    draw_kit_words(world, screen, canvas);
    draw_tier_words(world, screen, canvas);
}
