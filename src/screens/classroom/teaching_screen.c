/* A teacher chooses a level, locked or not, to show on the projector or to print. */
#include "base/require.h"
#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "ui/parts.h"
#include "view/campaign_view.h"

typedef enum TeachingAction {
    ACTION_PICK = ACTION_OWN, /* the argument is an index into the list */
    ACTION_USE_TOOL           /* the argument is an ActionKind, for the chosen level */
} TeachingAction;

typedef struct TeachingScreen {
    Library library; /* its own, since the screen below may be using the World's */
    bool saved;      /* a page, since the selection last changed */
} TeachingScreen;

enum {
    COLUMNS = 2,
    ROWS = 6,
    NUMBER_WIDTH = 56
};

static const Rect LIST_AREA = {40, 104, 800, 520};
static const Rect PANEL_AREA = {870, 104, 370, 520};
static const Rect BUTTON_ROW = {40, 642, FIELD_WIDTH - 80, 54};

static Mode taught_mode(GameTable games)
{
    for (int32_t number = 0;; number++) {
        const Mode mode = games_mode(games, number);
        REQUIRE(mode.game != NULL);
        const CampaignView *campaign = mode_view(mode)->campaign;
        if (campaign != NULL && campaign->teaching != NULL) {
            return mode;
        }
    }
}

static void open_screen(const World *world, Screen *screen)
{
    TeachingScreen *teaching = screen->state;
    library_open(&teaching->library, taught_mode(world->games), world->host,
                 &world->player->profile);
    library_select(&teaching->library, 0);
}

static void close_screen(Screen *screen)
{
    TeachingScreen *teaching = screen->state;
    library_close(&teaching->library);
}

static Widget tool(const char *id, const char *label, const Sprite *icon, ActionKind action)
{
    Widget button = button_plain(id, label, icon, ACTION_USE_TOOL);
    button.argument = (int32_t)action;
    return button;
}

static void list_widgets(const World *world, Screen *screen)
{
    (void)world;
    const TeachingScreen *teaching = screen->state;
    const Library *library = &teaching->library;
    const List *list = menu_add_list(
        &screen->menu, (List){LIST_AREA, library->list.count, COLUMNS, ROWS, .gap = 10});
    for (int32_t i = list_first(list); i < list_end(list); i++) {
        menu_add(&screen->menu, (Widget){.id = phrase("level-%d", i + 1),
                                         .area = list_item_area(list, i),
                                         .look = WIDGET_CUSTOM,
                                         .sound = &SOUND_CLICK,
                                         .action = ACTION_PICK,
                                         .argument = i});
    }
    Widget buttons[] = {
        tool("print-notebook", tr("Print notebook"), &SPRITE_ICON_BOOK, ACTION_PRINT_NOTEBOOK),
        tool("print-worksheet", tr("Print worksheet"), &SPRITE_ICON_COPY, ACTION_PRINT_WORKSHEET),
        tool("projector", tr("Projector"), &SPRITE_ICON_FULLSCREEN, ACTION_PROJECT),
    };
    buttons[COUNT_OF(buttons) - 1].look = WIDGET_MAIN_BUTTON;
    menu_add_row(&screen->menu, (RowShape){BUTTON_ROW, 14, .widest = 400}, buttons,
                 library->preview.data != NULL ? COUNT_OF(buttons) : 1);
    button_add_back(&screen->menu);
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    TeachingScreen *teaching = screen->state;
    Library *library = &teaching->library;
    teaching->saved = false;
    if (outcome->chosen->action == ACTION_PICK) {
        library_select(library, outcome->chosen->argument);
        return NO_ACTION;
    }
    return (Action){(ActionKind)outcome->chosen->argument,
                    .number = games_mode_number(world->games, library->mode),
                    .value = library->selected};
}

static void hear(const World *world, Screen *screen, const Action *action, bool granted)
{
    (void)world;
    TeachingScreen *teaching = screen->state;
    teaching->saved = granted && (action->kind == ACTION_PRINT_NOTEBOOK ||
                                  action->kind == ACTION_PRINT_WORKSHEET);
}

/* The selected level's hint, or what is wrong with its file. */
static const char *note_of(const Library *library)
{
    const Level *level = &library->preview;
    if (level->data == NULL) {
        return level_list_summary(&library->list, library->selected)->problem.text;
    }
    return level_words(&level->ref, mode_rules(library->mode)->campaign->card(level->data).hint);
}

/* The chosen one has a tick in place of its number. */
static void draw_tile(const Library *library, const Menu *menu, int32_t index, Canvas canvas)
{
    const Widget *tile = &menu->widgets[index];
    const bool chosen = tile->argument == library->selected;
    canvas = menu_draw_card(menu, index, canvas, chosen ? INK_GOLD : INK_NONE);
    Rect inside = rect_inset(tile->area, 10, 6);
    const Rect number = rect_cut_left(&inside, NUMBER_WIDTH);
    rect_cut_left(&inside, 8);
    if (chosen) {
        draw_tinted(canvas, &SPRITE_ICON_TICK, 0, rect_centre(number), INK_GOLD);
    } else if (tile->argument < library->list.official_count) {
        draw_centred(canvas, phrase_number(tile->argument + 1).text, number, TEXT_LABEL,
                     INK_SOFT_TEXT);
    }
    draw_text(canvas, library_title(library, tile->argument), inside,
              (TextStyle){TEXT_LABEL, chosen ? INK_GOLD : INK_TEXT, .align = ALIGN_LEFT});
}

static void draw_panel(const World *world, const TeachingScreen *teaching, Canvas canvas)
{
    const Library *library = &teaching->library;
    const ModeView *view = mode_view(library->mode);
    draw_box(canvas, PANEL_AREA, style_panel(canvas, view->accent));
    if (library->list.count == 0) {
        return;
    }
    Rect inside = rect_inset(PANEL_AREA, 14, 14);
    if (library->preview.data != NULL && view->campaign->draw_preview != NULL) {
        const Rect picture = rect_cut_top(&inside, 170);
        draw_box(canvas, picture, style_well(canvas));
        view->campaign->draw_preview(canvas, library->preview.data, picture, 0);
    }
    const char *tip = tr("The projector and the worksheet show the same cards.");
    const char *advice = world->host->in_browser
                             ? tr("Open the page from your downloads, and print it.")
                             : tr("Its folder has opened. Open the page there, and print it.");
    const char *note = teaching->saved ? advice : note_of(library);
    draw_centred(canvas,
                 teaching->saved ? button_saved_label(world).text
                                 : library_title(library, library->selected),
                 rect_cut_top(&inside, 66), TEXT_HEADING,
                 teaching->saved ? INK_ACCEPT : view->accent);
    const float tip_height = text_wrapped_height(canvas, tip, TEXT_CAPTION, inside.width) + 1;
    if (text_wrapped_height(canvas, note, TEXT_BODY, inside.width) + tip_height < inside.height) {
        draw_centred(canvas, tip, rect_cut_bottom(&inside, tip_height), TEXT_CAPTION,
                     INK_SOFT_TEXT);
    }
    draw_text(canvas, note, inside, (TextStyle){TEXT_BODY, INK_TEXT, .from_top = true});
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)blend;
    const TeachingScreen *teaching = screen->state;
    header_draw_title(canvas, tr("Show and print"));
    for (int32_t i = 0; i < screen->menu.count; i++) {
        if (screen->menu.widgets[i].action == ACTION_PICK) {
            draw_tile(&teaching->library, &screen->menu, i, canvas);
        }
    }
    draw_panel(world, teaching, canvas);
    menu_draw(&screen->menu, canvas);
}

const ScreenKind TEACHING_SCREEN = {
    .name = "teaching",
    .state_size = sizeof(TeachingScreen),
    .open = open_screen,
    .close = close_screen,
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
    .hear = hear,
};
