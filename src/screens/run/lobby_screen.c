/* Where a run is started or continued. A newcomer sees only what it is and one button. */
#include "loadout.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "ui/parts.h"
#include "view/run_view.h"

static const Rect STANDING_PANEL = {856, 104, 384, 520};
static const Rect CONTINUE_AREA = {876, 546, 344, 60};

static bool is_newcomer(const World *world)
{
    return lobby_left_round(world->lobby) == NULL &&
           tally_get(&world->player->profile.played, mode_rules(world->lobby->mode)->name) == 0;
}

static void open_screen(const World *world, Screen *screen)
{
    loadout_open(world, screen->state);
}

static Widget start_button(const World *world)
{
    const bool replaces = lobby_left_round(world->lobby) != NULL;
    const bool asks = replaces && !world->skips_introductions;
    return (Widget){.id = {"start"},
                    .look = replaces ? WIDGET_BUTTON : WIDGET_MAIN_BUTTON,
                    .label = phrase("%s", replaces ? tr("New run") : tr("Start")),
                    .icon = replaces ? &SPRITE_ICON_PLUS : &SPRITE_ICON_PLAY,
                    .takes_first_focus = !replaces,
                    .sound = &SOUND_CLICK,
                    .action = asks ? ACTION_OPEN : ACTION_START_RUN,
                    .argument = asks ? SCREEN_NEW_RUN : 0};
}

static Widget opener(const char *id, const char *label, const Sprite *icon, ScreenId opens)
{
    Widget button = button_plain(id, label, icon, ACTION_OPEN);
    button.argument = (int32_t)opens;
    return button;
}

static void list_widgets(const World *world, Screen *screen)
{
    Menu *menu = &screen->menu;
    const Widget row[] = {
        opener("collection", tr("Collection"), &SPRITE_ICON_BOOK, SCREEN_COLLECTION),
        opener("today", tr(mode_view(world->lobby->mode)->runs->daily_title), &SPRITE_ICON_CALENDAR,
               SCREEN_DAILY_RUN),
        start_button(world)};
    const int32_t first = is_newcomer(world) ? COUNT_OF(row) - 1 : 0;
    menu_add_row(menu, (RowShape){PAGE_BUTTON_ROW, 24, .widest = STANDING_PANEL.width}, &row[first],
                 COUNT_OF(row) - first);
    if (lobby_left_round(world->lobby) != NULL) {
        menu_add(menu, (Widget){.id = {"continue"},
                                .area = CONTINUE_AREA,
                                .look = WIDGET_MAIN_BUTTON,
                                .label = say("Continue"),
                                .icon = &SPRITE_ICON_PLAY,
                                .takes_first_focus = true,
                                .sound = &SOUND_CLICK,
                                .action = ACTION_CONTINUE_RUN});
    }
    if (!is_newcomer(world)) {
        loadout_list(world, screen);
    }
    button_add_back(menu);
}

static void draw_standing(const World *world, Canvas canvas, float ticks)
{
    const Mode mode = world->lobby->mode;
    const Round *left = lobby_left_round(world->lobby);
    draw_box(canvas, STANDING_PANEL, style_panel(canvas, left != NULL ? INK_GOLD : INK_NONE));
    Rect inside = rect_inset(STANDING_PANEL, 12, 10);
    const Rect foot = rect_cut_bottom(&inside, left != NULL ? 76 : 48);
    mode_view(mode)->runs->draw_standing(left, canvas, inside, ticks);
    if (left == NULL) {
        const int32_t best = tally_get(&world->player->profile.best, mode_rules(mode)->name);
        draw_labelled(canvas, &SPRITE_ICON_TROPHY, INK_GOLD, phrase_number(best).text, foot,
                      (TextStyle){.role = TEXT_LABEL, .ink = INK_GOLD});
    }
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    const ModeView *view = mode_view(world->lobby->mode);
    const float ticks = (float)screen->age_ticks + blend;
    header_draw_title(canvas, tr(view->title));
    header_draw_wallet(world, screen, screen->wallet_shown, canvas);
    if (is_newcomer(world)) {
        view->runs->draw_welcome(canvas, PAGE_AREA, ticks);
    } else {
        loadout_draw(world, screen, canvas);
        draw_standing(world, canvas, ticks);
    }
    menu_draw(&screen->menu, canvas);
}

const ScreenKind LOBBY_SCREEN = {
    .state_size = sizeof(Loadout),
    .motion = MOTION_AMBIENT,
    .open = open_screen,
    .list_widgets = list_widgets,
    .draw = draw,
    .act = loadout_act,
    .hear = loadout_hear,
};
