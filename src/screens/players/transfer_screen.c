/* The present player's progress on its way out, and the files of their folder that could come in:
 * those that were exported, put there, or kept by an import. */
#include "progress_card.h"

#include "base/file_name.h"
#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "ui/parts.h"

typedef enum TransferAction {
    ACTION_PICK = ACTION_OWN
} TransferAction;

enum {
    MOST_LISTED = 60,
    LISTED_ROWS = 4
};

typedef struct TransferScreen {
    Glance glance;
    Phrase
        files[MOST_LISTED]; /* in falling order, which the date in a name makes the latest first */
    int32_t file_count;
    bool exported;
} TransferScreen;

static const Rect EXPORT_PANEL = {40, 100, 592, 524};
static const Rect IMPORT_PANEL = {648, 100, 592, 524};
static const Rect EXPORT_BUTTON = {156, 638, 360, 56};
static const Rect IMPORT_BUTTON = {764, 638, 360, 56};
static const Rect LIST_AREA = {668, 348, 552, 260};

static void note_file(void *visitor, const char *name, uint64_t stamp)
{
    (void)stamp;
    TransferScreen *shown = visitor;
    if (name[0] == '.' || text_ends_with(name, DRAFT_ENDING)) {
        return;
    }
    const Phrase stem = file_name_stem(name);
    int32_t place = shown->file_count;
    for (;
         place > 0 && text_order(file_name_stem(shown->files[place - 1].text).text, stem.text) < 0;
         place--) {
        if (place < MOST_LISTED) {
            shown->files[place] = shown->files[place - 1];
        }
    }
    if (place < MOST_LISTED) {
        shown->files[place] = phrase("%s", name);
    }
    shown->file_count = int_min(shown->file_count + 1, MOST_LISTED);
}

static void list_files(const World *world, TransferScreen *shown)
{
    const Host *own = world->player->host;
    shown->file_count = 0;
    own->list(own->self, PLACE_DATA, PROGRESS_FOLDER, note_file, shown);
}

/* Whatever keeps the figures from being shown is told when the player tries to export. */
static void open_transfer(const World *world, Screen *screen)
{
    TransferScreen *shown = screen->state;
    Error ignored;
    Progress *own = progress_of(world->player, &ignored);
    if (own != NULL) {
        shown->glance = transfer_glance(own, world->games);
    }
    progress_free(own);
    list_files(world, shown);
}

static void list_widgets(const World *world, Screen *screen)
{
    const TransferScreen *shown = screen->state;
    Menu *menu = &screen->menu;
    const List *list =
        menu_add_list(menu, (List){LIST_AREA, shown->file_count, 1, LISTED_ROWS, .gap = 6});
    for (int32_t i = list_first(list); i < list_end(list); i++) {
        menu_add(menu, (Widget){.id = phrase("file-%d", i + 1),
                                .area = list_item_area(list, i),
                                .look = WIDGET_CUSTOM,
                                .sound = &SOUND_CLICK,
                                .action = ACTION_PICK,
                                .argument = i});
    }
    menu_add(menu, (Widget){.id = {"export"},
                            .area = EXPORT_BUTTON,
                            .look = WIDGET_MAIN_BUTTON,
                            .label = shown->exported ? button_saved_label(world) : say("Export"),
                            .icon = shown->exported ? &SPRITE_ICON_TICK : &SPRITE_ICON_COPY,
                            .takes_first_focus = true,
                            .sound = &SOUND_CLICK,
                            .action = ACTION_EXPORT});
    Widget open = button_bring_files(world, ACTION_SHOW_PROGRESS_FOLDER);
    open.area = IMPORT_BUTTON;
    menu_add(menu, open);
    button_add_back(menu);
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    (void)world;
    const TransferScreen *shown = screen->state;
    return (Action){ACTION_OFFER_IMPORT, .text = shown->files[outcome->chosen->argument]};
}

static Action tick(const World *world, Screen *screen)
{
    if (screen->age_ticks % TICKS_PER_SECOND == 0) {
        list_files(world, screen->state);
    }
    return NO_ACTION;
}

static void hear(const World *world, Screen *screen, const Action *action, bool granted)
{
    TransferScreen *shown = screen->state;
    if (action->kind == ACTION_EXPORT) {
        shown->exported = granted;
        list_files(world, shown);
    }
}

/* Returns the room that is left in the panel. */
static Rect draw_panel(Canvas canvas, Rect area, const char *title, const char *advice, Ink accent)
{
    draw_box(canvas, area, style_panel(canvas, accent));
    Rect inside = rect_inset(area, 28, 12);
    draw_centred(canvas, title, rect_cut_top(&inside, 56), TEXT_HEADING, accent);
    const Rect room = rect_cut_top(&inside, inside.height - PROGRESS_CARD_HEIGHT);
    const bool fits = text_wrapped_height(canvas, advice, TEXT_BODY, room.width) <= room.height;
    draw_centred(canvas, advice, room, fits ? TEXT_BODY : TEXT_CAPTION, INK_TEXT);
    return inside;
}

static void draw_file(const Menu *menu, int32_t index, const char *name, Canvas canvas)
{
    canvas = menu_draw_card(menu, index, canvas, INK_LINE);
    Phrase stem = file_name_stem(name);
    text_mend(stem.text);
    draw_text(canvas, stem.text, rect_inset(menu->widgets[index].area, 16, 0),
              (TextStyle){TEXT_CAPTION, INK_TEXT, .align = ALIGN_LEFT});
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)blend;
    const TransferScreen *shown = screen->state;
    const Menu *menu = &screen->menu;
    const Member *member = &world->player->member;
    header_draw_title(canvas, tr("Move progress"));
    const Rect card = draw_panel(canvas, EXPORT_PANEL, tr("Export"),
                                 tr("Save your progress as one file. Take it to another computer "
                                    "or browser, and import it there."),
                                 INK_GOLD);
    progress_card_draw(canvas, member_label(member).text, member->picture, &shown->glance, card);
    draw_panel(
        canvas, IMPORT_PANEL, tr("Import"),
        world->host->in_browser
            ? tr("Open a file that you exported. Any progress that it replaces is kept in this "
                 "list.")
            : tr("Drop an exported file on this window, or put it in the folder. Any progress "
                 "that it replaces is kept in this list."),
        INK_FREEZE);
    if (shown->file_count == 0) {
        draw_box(canvas, LIST_AREA, style_well(canvas));
        draw_centred(canvas, tr("No files here yet"), LIST_AREA, TEXT_BODY, INK_SOFT_TEXT);
    }
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->widgets[i].action == ACTION_PICK) {
            draw_file(menu, i, shown->files[menu->widgets[i].argument].text, canvas);
        }
    }
    menu_draw(menu, canvas);
}

const ScreenKind TRANSFER_SCREEN = {
    .name = "transfer",
    .state_size = sizeof(TransferScreen),
    .open = open_transfer,
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
    .tick = tick,
    .hear = hear,
};
