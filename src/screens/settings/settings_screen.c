#include "mute.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "ui/parts.h"

typedef enum SettingsAction {
    ACTION_TURN_TO = ACTION_OWN,
    ACTION_CHANGE
} SettingsAction;

typedef struct SettingsScreen {
    int32_t page;
} SettingsScreen;

typedef struct Page {
    const char *id;
    const char *title;
    const Sprite *icon;
    Setting first;
    Setting last;
    const char *note;
} Page;

static const Page PAGES[] = {
    {"general", MSG("General"), &SPRITE_ICON_SETTINGS, SETTING_MASTER_VOLUME, SETTING_FULL_SCREEN,
     ""},
    {"display", MSG("Display"), &SPRITE_ICON_EYE, SETTING_LARGE_TEXT, SETTING_REDUCED_MOTION, ""},
    /* TRANSLATORS: Settings that make the game easier. */
    {"assists", MSG("Assists"), &SPRITE_ICON_CREDITS, SETTING_GAME_SPEED, SETTING_HOLD_TO_SWEEP,
     MSG("Assists start with the next round. Assisted scores are kept apart.")},
};

static const struct {
    const Sprite *icon;
    const char *meaning;
} LOOKS[SETTING_COUNT] = {
    [SETTING_MASTER_VOLUME] = {&SPRITE_ICON_SPEAKER, ""},
    [SETTING_MUSIC_VOLUME] = {&SPRITE_ICON_MUSIC, ""},
    [SETTING_EFFECTS_VOLUME] = {&SPRITE_ICON_EFFECTS, ""},
    [SETTING_MUTE] = {&SPRITE_ICON_CROSS, ""},
    [SETTING_SOUND_BEHIND] = {&SPRITE_ICON_COPY, ""},
    [SETTING_FULL_SCREEN] = {&SPRITE_ICON_FULLSCREEN, ""},
    [SETTING_LARGE_TEXT] = {&SPRITE_ICON_TEXT, MSG("Easier to read")},
    [SETTING_BLUE_AND_ORANGE] = {&SPRITE_ICON_EYE, MSG("In place of green and red")},
    [SETTING_PLAIN_BACKGROUND] = {&SPRITE_ICON_PLAIN, MSG("No scenery behind the game")},
    [SETTING_REDUCED_MOTION] = {&SPRITE_ICON_PAUSE, MSG("No sparks, shaking or drifting scenery")},
    [SETTING_GAME_SPEED] = {&SPRITE_ICON_PLAY, MSG("More time for everything")},
    [SETTING_PRACTICE] = {&SPRITE_ICON_LEARN, MSG("You cannot lose, and rounds pay nothing")},
    [SETTING_HOLD_TO_SWEEP] = {&SPRITE_ICON_NEXT,
                               MSG("Hold the button instead of clicking each one")},
};

enum {
    LARGEST_PITCH = 116,
    ROOM_FOR_ROWS = 528,
    CONTROL_HEIGHT = 52
};

typedef struct Row {
    Rect whole;
    Rect words;
    Rect control;
    Rect value;
} Row;

static int32_t row_count(const Page *page)
{
    return (int32_t)(page->last - page->first) + 1;
}

static float row_pitch(const Page *page)
{
    return fminf(LARGEST_PITCH, ROOM_FOR_ROWS / (float)row_count(page));
}

static Rect panel_area(const Page *page)
{
    return (Rect){160, 116, 960, (float)row_count(page) * row_pitch(page) + 32};
}

static Row row_of(const Page *page, Setting setting)
{
    Rect area = rect_inset(panel_area(page), 22, 16);
    rect_cut_top(&area, (float)(setting - page->first) * row_pitch(page));
    Row row = {.whole = rect_inset(rect_cut_top(&area, row_pitch(page)), 0, 6)};
    row.words = rect_inset(row.whole, 24, 10);
    row.value = rect_cut_right(&row.words, 118);
    row.control = rect_inset(rect_cut_right(&row.words, setting_is_switch(setting) ? 124 : 380), 0,
                             (row.value.height - CONTROL_HEIGHT) / 2);
    return row;
}

static void list_widgets(const World *world, Screen *screen)
{
    const SettingsScreen *shown = screen->state;
    const Page *page = &PAGES[shown->page];
    Widget tabs[COUNT_OF(PAGES) + 2];
    for (int32_t i = 0; i < COUNT_OF(PAGES); i++) {
        tabs[i] = (Widget){.id = phrase("%s", PAGES[i].id),
                           .label = phrase("%s", tr(PAGES[i].title)),
                           .icon = PAGES[i].icon,
                           .action = ACTION_TURN_TO,
                           .argument = i};
    }
    tabs[COUNT_OF(PAGES)] = button_make(BUTTON_KEYS, WIDGET_BUTTON);
    tabs[COUNT_OF(PAGES) + 1] = button_make(BUTTON_LANGUAGE, WIDGET_BUTTON);
    header_add_tabs(&screen->menu, tabs, COUNT_OF(tabs), shown->page);
    button_add_back(&screen->menu);
    for (Setting setting = page->first; setting <= page->last; setting++) {
        const SettingInfo *info = &SETTINGS[setting];
        menu_add(&screen->menu,
                 (Widget){
                     .id = phrase("%s", info->name),
                     .area = row_of(page, setting).control,
                     .look = setting_is_switch(setting) ? WIDGET_SWITCH : WIDGET_SLIDER,
                     .sound = &SOUND_CLICK,
                     .action = ACTION_CHANGE,
                     .argument = (int32_t)setting,
                     .value = world->player->settings.value[setting] - info->least,
                     .most = info->most - info->least,
                 });
    }
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    (void)world;
    SettingsScreen *shown = screen->state;
    const int32_t argument = outcome->chosen->argument;
    if (outcome->chosen->action == ACTION_TURN_TO) {
        shown->page = argument;
        return NO_ACTION;
    }
    return (Action){ACTION_CHANGE_SETTING, argument, SETTINGS[argument].least + outcome->value,
                    .unfinished = outcome->unfinished};
}

static void draw_row(Canvas canvas, Row row, Setting setting, int32_t value)
{
    /* TRANSLATORS: A switch. At most 6 letters. */
    const char *state = value != 0 ? tr("On") : tr("Off");
    const Phrase shown = setting_is_switch(setting) ? phrase("%s", state) : phrase_percent(value);
    draw_box(canvas, row.whole, style_well(canvas));
    draw_text(canvas, shown.text, row.value,
              (TextStyle){TEXT_LABEL, INK_SOFT_TEXT, .align = ALIGN_RIGHT});
    draw_tinted(canvas, LOOKS[setting].icon, 0, rect_centre(rect_cut_left(&row.words, 30)),
                INK_GOLD);
    rect_cut_left(&row.words, 16);

    const float label_height = text_height(canvas, TEXT_LABEL);
    const float meaning_height =
        text_wrapped_height(canvas, tr(LOOKS[setting].meaning), TEXT_CAPTION, row.words.width);
    Rect words =
        rect_around(rect_centre(row.words), row.words.width, label_height + meaning_height);
    draw_text(canvas, tr(SETTINGS[setting].label), rect_cut_top(&words, label_height),
              (TextStyle){TEXT_LABEL, INK_TEXT, .align = ALIGN_LEFT});
    draw_text(canvas, tr(LOOKS[setting].meaning), words,
              (TextStyle){TEXT_CAPTION, INK_SOFT_TEXT, .align = ALIGN_LEFT});
}

static void draw_shortcut(const World *world, Canvas canvas, Row row, Setting setting)
{
    Key key = setting == SETTING_FULL_SCREEN ? KEY_F11 : KEY_NONE;
    if (setting == SETTING_MUTE) {
        key = mute_key(world->player);
    }
    if (key != KEY_NONE && world->hands->device != DEVICE_TOUCH) {
        const Phrase label = world->host->key_label(world->host->self, (int32_t)key);
        const Rect room = rect_cut_right(&row.words, key_cap_width(canvas, label.text) + 40);
        draw_key_cap(canvas, label.text, rect_centre(room));
    }
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)blend;
    const SettingsScreen *shown = screen->state;
    const Page *page = &PAGES[shown->page];
    const Rect panel = panel_area(page);
    draw_box(canvas, panel, style_panel(canvas, INK_NONE));
    for (Setting setting = page->first; setting <= page->last; setting++) {
        const Row row = row_of(page, setting);
        draw_row(canvas, row, setting, world->player->settings.value[setting]);
        draw_shortcut(world, canvas, row, setting);
    }
    draw_text(canvas, tr(page->note), (Rect){panel.x, panel.y + panel.height + 8, panel.width, 76},
              (TextStyle){TEXT_BODY, INK_TEXT, .shadowed = true});
    menu_draw(&screen->menu, canvas);
}

const ScreenKind SETTINGS_SCREEN = {
    .name = "settings",
    .state_size = sizeof(SettingsScreen),
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
};
