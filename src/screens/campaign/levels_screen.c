/* The picker. Pointing at a level shows it in the side panel, and a click starts it. */
#include "level_panel.h"
#include "level_tiles.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/parts/stars.h"
#include "screens/screen_table.h"
#include "ui/parts.h"
#include "view/campaign_view.h"

typedef enum PickerAction {
    ACTION_PICK = ACTION_OWN, /* the argument is an index into the list, and so is the next one's */
    ACTION_TURN_TO,
    ACTION_SWITCH_SHELF,
    ACTION_ASK_FOR_MODEL,
    ACTION_MAKE_LEVEL
} PickerAction;

typedef struct Picker {
    bool shows_own;   /* the player's levels, and not the game's */
    bool wants_model; /* the next of the game's levels that is picked is copied for editing */
    int32_t revealed; /* the selected level that the list last scrolled to */
    int32_t copied_ticks_left;
} Picker;

enum {
    REFRESH_TICKS = TICKS_PER_SECOND / 2,
    /* A long list takes a while to look over, so that is done less often. */
    LEVELS_PER_REFRESH = 1000,
    EDIT_WIDTH = 160
};

static const Rect SIDE_PANEL = {896, 104, 344, 520};
static const Rect BUTTON_ROW = {40, 642, 704, 54};
static const Rect UNDER_SHELF = {40, 642, 840, 54};
static const Rect UNDER_PANEL = {896, 642, 344, 54};
static const Rect PASTE_AREA = {940, 26, 300, 54};

static void open_screen(const World *world, Screen *screen)
{
    Picker *picker = screen->state;
    picker->shows_own = world->library->selected >= world->library->list.official_count;
}

static Shelf shelf_of(const World *world, const Screen *screen)
{
    const Picker *picker = screen->state;
    return level_tiles_shelf(world->library, picker->shows_own);
}

static void add_buttons(const World *world, Menu *menu, const Picker *picker)
{
    const bool own = picker->shows_own;
    Widget buttons[4];
    int32_t count = 0;
    buttons[count++] =
        own ? button_plain("game-levels", tr("Game levels"), &SPRITE_ICON_LEVELS,
                           ACTION_SWITCH_SHELF)
            : button_plain("own-levels", tr("My levels"), &SPRITE_ICON_FOLDER, ACTION_SWITCH_SHELF);
    buttons[count] =
        button_plain("new-level", tr("New level"), &SPRITE_ICON_PLUS, ACTION_MAKE_LEVEL);
    buttons[count++].look = menu->list.count == 0 ? WIDGET_MAIN_BUTTON : WIDGET_BUTTON;
    if (!own) {
        /* TRANSLATORS: A button, at most 12 letters: it opens a copy of a level in the editor. */
        buttons[count] = button_plain("edit-copy", tr("Edit a copy"), NULL, ACTION_ASK_FOR_MODEL);
        buttons[count++].look = picker->wants_model ? WIDGET_MAIN_BUTTON : WIDGET_BUTTON;
    }
    if (own) {
        buttons[count++] = button_bring_files(world, ACTION_SHOW_LEVELS_FOLDER);
    } else if (mode_view(world->library->mode)->campaign->notebook != NULL) {
        buttons[count++] = button_make(BUTTON_NOTEBOOK, WIDGET_BUTTON);
    }
    const Rect row = list_last_first_row(&menu->list) > 0 ? BUTTON_ROW : UNDER_SHELF;
    menu_add_row(menu, (RowShape){row, 14, .widest = 226, ALIGN_LEFT}, buttons, count);
}

/* It takes the end of the selected row, so that the way to it crosses no other level. */
static void add_edit_button(Menu *menu, int32_t selected)
{
    for (int32_t slot = 0; slot < list_end(&menu->list) - list_first(&menu->list); slot++) {
        Widget *row = &menu->widgets[slot];
        if (row->argument == selected) {
            /* TRANSLATORS: A button that opens a level in the editor, at most 9 letters. */
            Widget edit = button_plain("edit", tr("Edit"), NULL, ACTION_EDIT_LEVEL);
            edit.area = rect_cut_right(&row->area, EDIT_WIDTH);
            edit.look = WIDGET_MAIN_BUTTON;
            edit.argument = selected;
            rect_cut_right(&row->area, 10);
            menu_add(menu, edit);
        }
    }
}

/* What can be done with the selected level lies under its panel. */
static void add_level_buttons(const World *world, Menu *menu, const Picker *picker)
{
    const bool copied = picker->copied_ticks_left > 0;
    Widget buttons[] = {
        button_plain("copy-level", copied ? tr("Copied") : tr("Copy"),
                     copied ? &SPRITE_ICON_TICK : &SPRITE_ICON_COPY, ACTION_COPY_LEVEL),
        button_plain("download-level", tr("Download"), NULL, ACTION_DOWNLOAD_LEVEL),
    };
    menu_add_row(menu, (RowShape){UNDER_PANEL, 14, UNDER_PANEL.width, ALIGN_LEFT}, buttons,
                 world->host->in_browser ? 2 : 1);
}

static void add_paste_button(Menu *menu)
{
    Widget paste =
        button_plain("paste-level", tr("Paste a level"), &SPRITE_ICON_COPY, ACTION_PASTE_LEVEL);
    paste.area = PASTE_AREA;
    menu_add(menu, paste);
}

/* Each selects the level that is a whole screenful on, which scrolls the list to it. */
static void add_page_buttons(Menu *menu, const Shelf *shelf)
{
    const List *list = &menu->list;
    const int32_t page = list->rows * list->columns;
    Widget previous = button_plain("previous", "", &SPRITE_ICON_BACK, ACTION_TURN_TO);
    Widget next = button_plain("next", "", &SPRITE_ICON_NEXT, ACTION_TURN_TO);
    previous.argument = shelf->first + int_max(list_first(list) - page, 0);
    next.argument = shelf->first + int_min(list_end(list) + page, list->count) - 1;
    previous.area = (Rect){758, BUTTON_ROW.y, 54, BUTTON_ROW.height};
    next.area = (Rect){826, BUTTON_ROW.y, 54, BUTTON_ROW.height};
    previous.repeats = next.repeats = true;
    if (list_first(list) > 0) {
        menu_add(menu, previous);
    }
    if (list_end(list) < list->count) {
        menu_add(menu, next);
    }
}

static bool is_playable(const World *world, int32_t index)
{
    return !level_list_summary(&world->library->list, index)->broken &&
           library_is_unlocked(world->library, index, &world->player->profile);
}

static void list_widgets(const World *world, Screen *screen)
{
    const Library *library = world->library;
    const Shelf shelf = shelf_of(world, screen);
    Picker *picker = screen->state;
    Menu *menu = &screen->menu;
    List *list = level_tiles_add_list(library, &shelf, menu);
    if (picker->revealed != library->selected) {
        picker->revealed = library->selected;
        list_reveal(list, int_max(library->selected - shelf.first, 0));
    }
    for (int32_t item = list_first(list); item < list_end(list); item++) {
        const bool starts_unseen = shelf.first + item != library->selected &&
                                   !picker->wants_model && is_playable(world, shelf.first + item);
        menu_add(menu, (Widget){.id = phrase("%s-%d", shelf.own ? "own" : "level", item + 1),
                                .area = level_tiles_area(library, &shelf, list, item),
                                .look = WIDGET_CUSTOM,
                                .takes_first_focus = shelf.first + item == library->selected,
                                .is_read_first = starts_unseen,
                                .action = ACTION_PICK,
                                .argument = shelf.first + item});
    }
    add_buttons(world, menu, picker);
    add_page_buttons(menu, &shelf);
    if (shelf.own && shelf.count > 0) {
        add_edit_button(menu, library->selected);
        add_level_buttons(world, menu, picker);
    }
    if (shelf.own) {
        add_paste_button(menu);
    }
    button_add_back(menu);
}

static Action pick(const World *world, Screen *screen, int32_t index)
{
    const Picker *picker = screen->state;
    if (picker->wants_model && !picker->shows_own) {
        cues_play(screen->cues, &SOUND_CLICK);
        return (Action){ACTION_EDIT_LEVEL, .number = index};
    }
    const bool playable = is_playable(world, index);
    cues_play(screen->cues, playable ? &SOUND_CLICK : &SOUND_REFUSE);
    return (Action){playable ? ACTION_CHOOSE_LEVEL : ACTION_SELECT_LEVEL, .number = index};
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    Picker *picker = screen->state;
    switch ((PickerAction)outcome->chosen->action) {
    case ACTION_PICK:
        return pick(world, screen, outcome->chosen->argument);
    case ACTION_TURN_TO:
        picker->revealed = NO_LEVEL;
        return (Action){ACTION_SELECT_LEVEL, .number = outcome->chosen->argument};
    case ACTION_ASK_FOR_MODEL:
        picker->wants_model = !picker->wants_model;
        return NO_ACTION;
    case ACTION_SWITCH_SHELF:
        picker->wants_model = false;
        picker->revealed = NO_LEVEL;
        picker->shows_own = !picker->shows_own;
        screen->menu.focused_id = phrase("%s-1", picker->shows_own ? "own" : "level");
        return (Action){ACTION_REFRESH_LEVELS,
                        .number = picker->shows_own ? world->library->list.official_count : 0};
    default:
        picker->shows_own = true;
        return (Action){.kind = ACTION_NEW_LEVEL};
    }
}

static Action preview(const Widget *widget)
{
    return (Action){widget->action == ACTION_PICK ? ACTION_SELECT_LEVEL : ACTION_NONE,
                    .number = widget->argument};
}

static Action tick(const World *world, Screen *screen)
{
    Picker *picker = screen->state;
    timer_run_down(&picker->copied_ticks_left);
    const int32_t period = REFRESH_TICKS * (1 + world->library->list.count / LEVELS_PER_REFRESH);
    const bool due = screen->age_ticks % period == 0;
    return due ? (Action){ACTION_REFRESH_LEVELS, .number = NO_LEVEL} : NO_ACTION;
}

static void hear(const World *world, Screen *screen, const Action *action, bool granted)
{
    (void)world;
    Picker *picker = screen->state;
    if (action->kind == ACTION_COPY_LEVEL && granted) {
        picker->copied_ticks_left = COPIED_TICKS;
    }
}

static void draw_invitation(const World *world, Canvas canvas)
{
    const Rect panel = rect_around((Vec){FIELD_WIDTH / 2.0F, 350}, 760, 300);
    draw_box(canvas, panel, style_panel(canvas, INK_GOLD));
    Rect inside = rect_inset(panel, 40, 30);
    draw_labelled(canvas, &SPRITE_ICON_PLUS, INK_GOLD, tr("Make your own level"),
                  rect_cut_top(&inside, 64), (TextStyle){.role = TEXT_HEADING, .ink = INK_GOLD});
    draw_centred(
        canvas,
        world->host->in_browser
            ? tr("A level is a short text file. Make a new one, paste one from a friend, or open a "
                 "file.")
            : tr("A level is a short text file. Make a new one, paste one from a friend, or drop "
                 "a file on this window."),
        inside, TEXT_BODY, INK_TEXT);
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    const Library *library = world->library;
    const Shelf shelf = shelf_of(world, screen);
    const float ticks = (float)screen->age_ticks + blend;
    const Picker *picker = screen->state;
    const char *title =
        picker->wants_model ? tr("Choose one to copy") : tr(mode_view(library->mode)->title);
    header_draw_title(canvas, shelf.own ? tr("My levels") : title);
    level_tiles_draw(world, &screen->menu, &shelf, canvas, ticks);

    if (shelf.count > 0) {
        level_panel_draw(world, canvas, SIDE_PANEL, ticks);
    } else {
        draw_invitation(world, canvas);
    }
    if (!shelf.own) {
        header_draw_wallet(world, screen, screen->wallet_shown, canvas);
        const Phrase total =
            say("%d of %d", library_total_stars(library->mode, &world->player->profile),
                MOST_STARS * library->list.official_count);
        stars_draw_count(canvas, total.text, UNDER_PANEL);
    }
    menu_draw(&screen->menu, canvas);
}

const ScreenKind LEVELS_SCREEN = {
    .name = "levels",
    .state_size = sizeof(Picker),
    .open = open_screen,
    .motion = MOTION_AMBIENT,
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
    .preview = preview,
    .tick = tick,
    .hear = hear,
};
