#include "buttons.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "view/campaign_view.h"

static const struct {
    const char *id;
    const char *label;
    const Sprite *icon;
    const Sound *sound;
    ActionKind action;
    ScreenId opens;
} BUTTONS[] = {
    /* TRANSLATORS: Buttons share their rows, so keep each as short as you can: about 12
       letters. */
    [BUTTON_BACK] = {"back", MSG("Back"), &SPRITE_ICON_BACK, &SOUND_BACK, .action = ACTION_BACK},
    [BUTTON_RESUME] = {"resume", MSG("Resume"), &SPRITE_ICON_PLAY, &SOUND_BACK,
                       .action = ACTION_BACK},
    [BUTTON_RETRY] = {"retry", MSG("Retry"), &SPRITE_ICON_RETRY, &SOUND_CLICK,
                      .action = ACTION_RETRY},
    [BUTTON_MAIN_MENU] = {"menu", MSG("Main menu"), &SPRITE_ICON_HOME, &SOUND_BACK,
                          .action = ACTION_MAIN_MENU},
    [BUTTON_LEVELS] = {"levels", MSG("Levels"), &SPRITE_ICON_LEVELS, &SOUND_BACK,
                       .action = ACTION_LEVELS},
    [BUTTON_EDITOR] = {"editor", MSG("Editor"), &SPRITE_ICON_BACK, &SOUND_BACK,
                       .action = ACTION_END_TRIAL},
    [BUTTON_NOTEBOOK] = {"notebook", MSG("Notebook"), &SPRITE_ICON_BOOK, &SOUND_CLICK, ACTION_OPEN,
                         SCREEN_NOTEBOOK},
    [BUTTON_SHOP] = {"shop", MSG("Shop"), &SPRITE_ICON_SHOP, &SOUND_CLICK, ACTION_OPEN,
                     SCREEN_SHOP},
    [BUTTON_DAILY] = {"daily", MSG("Daily round"), &SPRITE_ICON_CALENDAR, &SOUND_CLICK, ACTION_OPEN,
                      SCREEN_DAILY},
    /* TRANSLATORS: The best scores. */
    [BUTTON_RECORDS] = {"records", MSG("Records"), &SPRITE_ICON_TROPHY, &SOUND_CLICK, ACTION_OPEN,
                        SCREEN_RECORDS},
    [BUTTON_ACHIEVEMENTS] = {"achievements", MSG("Achievements"), &SPRITE_ICON_STAR, &SOUND_CLICK,
                             ACTION_OPEN, SCREEN_ACHIEVEMENTS},
    [BUTTON_HELP] = {"help", MSG("Help"), &SPRITE_ICON_HELP, &SOUND_CLICK, ACTION_OPEN,
                     SCREEN_HELP},
    [BUTTON_SETTINGS] = {"settings", MSG("Settings"), &SPRITE_ICON_SETTINGS, &SOUND_CLICK,
                         ACTION_OPEN, SCREEN_SETTINGS},
    [BUTTON_KEYS] = {"keys", MSG("Keys"), &SPRITE_ICON_KEYS, &SOUND_CLICK, ACTION_OPEN,
                     SCREEN_KEYS},
    [BUTTON_LANGUAGE] = {"language", MSG("Language"), &SPRITE_ICON_GLOBE, &SOUND_CLICK, ACTION_OPEN,
                         SCREEN_LANGUAGE},
    [BUTTON_CREDITS] = {"credits", MSG("Credits"), &SPRITE_ICON_CREDITS, &SOUND_CLICK, ACTION_OPEN,
                        SCREEN_CREDITS},
    [BUTTON_QUIT] = {"quit", MSG("Quit"), &SPRITE_ICON_QUIT, &SOUND_BACK, .action = ACTION_QUIT},
    [BUTTON_PLAYERS] = {"players", MSG("Players"), &SPRITE_ICON_PEOPLE, &SOUND_CLICK, ACTION_OPEN,
                        SCREEN_PLAYERS},
    [BUTTON_CLASSROOM] = {"classroom", MSG("Classroom"), &SPRITE_ICON_BOOK, &SOUND_CLICK,
                          ACTION_OPEN, SCREEN_CLASSROOM},
    /* TRANSLATORS: To take it to another computer. There is room for about 18 letters. */
    [BUTTON_TRANSFER] = {"transfer", MSG("Move progress"), &SPRITE_ICON_COPY, &SOUND_CLICK,
                         ACTION_OPEN, SCREEN_TRANSFER},
    [BUTTON_OPEN_FILE] = {"open-file", MSG("Open a file"), &SPRITE_ICON_FOLDER, &SOUND_CLICK,
                          .action = ACTION_ASK_FOR_FILES},
};

Widget button_plain(const char *id, const char *label, const Sprite *icon, int32_t action)
{
    return (Widget){.id = phrase("%s", id),
                    .label = phrase("%s", label),
                    .icon = icon,
                    .sound = &SOUND_CLICK,
                    .action = action};
}

Widget button_make(Button button, WidgetLook look)
{
    return (Widget){
        .id = phrase("%s", BUTTONS[button].id),
        .look = look,
        .label = phrase("%s", tr(BUTTONS[button].label)),
        .icon = BUTTONS[button].icon,
        .sound = BUTTONS[button].sound,
        .action = (int32_t)BUTTONS[button].action,
        .argument = (int32_t)BUTTONS[button].opens,
    };
}

Widget button_at(Button button, Rect area)
{
    Widget widget = button_make(button, WIDGET_BUTTON);
    widget.area = area;
    return widget;
}

Widget button_levels(Mode mode)
{
    Widget button = button_make(BUTTON_LEVELS, WIDGET_BUTTON);
    button.label = mode_view(mode)->campaign->stops != NULL ? say("Map") : button.label;
    return button;
}

Widget button_mode(GameTable games, int32_t number, WidgetLook look)
{
    const Mode mode = games_mode(games, number);
    return (Widget){
        .id = phrase("%s", mode_rules(mode)->name),
        .look = look,
        .label = phrase("%s", tr(mode_view(mode)->title)),
        .icon = mode_rules(mode)->is_lesson ? &SPRITE_ICON_LEARN : &SPRITE_ICON_PLAY,
        .sound = &SOUND_CLICK,
        .action = ACTION_PLAY,
        .argument = number,
    };
}

Widget button_copy(bool copied)
{
    return (Widget){
        .id = {"copy"},
        .label = phrase("%s", copied ? tr("Copied") : tr("Copy result")),
        .icon = copied ? &SPRITE_ICON_TICK : &SPRITE_ICON_COPY,
        .sound = &SOUND_CLICK,
    };
}

Widget button_bring_files(const World *world, ActionKind show_folder)
{
    if (world->host->in_browser) {
        return button_make(BUTTON_OPEN_FILE, WIDGET_BUTTON);
    }
    return button_plain("open-folder", tr("Open folder"), &SPRITE_ICON_FOLDER,
                        (int32_t)show_folder);
}

Phrase button_saved_label(const World *world)
{
    return world->host->in_browser ? say("Downloaded") : say("Saved");
}

void button_add_back(Menu *menu)
{
    menu_add(menu, button_at(BUTTON_BACK, (Rect){40, 26, 150, 54}));
}
