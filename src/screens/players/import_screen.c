/* The question before an import. Its state is the Import, which the stage fills in. */
#include "progress_card.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "ui/parts.h"

enum {
    CARD_WIDTH = 592
};

static const Rect CARDS = {40, 100, FIELD_WIDTH - 80, 364};
static const Rect VERDICT_PANEL = {40, 478, FIELD_WIDTH - 80, 146};

static const char *const VERDICTS[] = {
    [KINSHIP_FIRST] = MSG("This progress is not on this computer yet."),
    [KINSHIP_SAME] = MSG("The file has the same progress as this computer."),
    [KINSHIP_NEWER] = MSG("The file is newer. It has every round that was played here."),
    [KINSHIP_OLDER] = MSG("The file is older. More has been played here since."),
    [KINSHIP_DIFFERENT] = MSG("The two are different, and cannot be combined."),
};

static bool ends_a_round(const World *world)
{
    return world->play->mode.game != NULL && !world->play->settled;
}

static bool replaces(const Import *import)
{
    return import->kinship != KINSHIP_FIRST;
}

static Widget answer(const char *id, const char *label, const Sprite *icon, bool as_new)
{
    Widget button = button_plain(id, label, icon, ACTION_IMPORT);
    button.argument = as_new;
    return button;
}

/* Return alone never replaces progress with less, nor ends a round. */
static void list_widgets(const World *world, Screen *screen)
{
    const Import *import = screen->state;
    Widget buttons[3];
    int32_t count = 0;
    buttons[count++] = answer("import", replaces(import) ? tr("Use the file") : tr("Import"),
                              &SPRITE_ICON_TICK, import->target == NO_PLAYER);
    if (replaces(import) && import->kinship != KINSHIP_SAME && import->new_name[0] != '\0') {
        buttons[count++] = answer("keep-both", tr("Add as a new player"), &SPRITE_ICON_PLUS, true);
    }
    buttons[count++] = (Widget){.id = {"cancel"},
                                .label = say("Cancel"),
                                .icon = &SPRITE_ICON_CROSS,
                                .sound = &SOUND_BACK,
                                .action = ACTION_BACK};
    const bool is_safe = import->kinship != KINSHIP_OLDER && import->kinship != KINSHIP_DIFFERENT &&
                         !ends_a_round(world);
    Widget *likely = &buttons[is_safe ? 0 : count - 1];
    likely->look = WIDGET_MAIN_BUTTON;
    likely->takes_first_focus = true;
    menu_add_row(&screen->menu, (RowShape){PAGE_BUTTON_ROW, 16, .widest = 390}, buttons, count);
    button_add_back(&screen->menu);
}

/* Returns the room for the card. */
static Rect draw_panel(Canvas canvas, const char *title, Ink accent, Rect area)
{
    draw_box(canvas, area, style_panel(canvas, accent));
    Rect inside = rect_inset(area, 28, 10);
    draw_centred(canvas, title, rect_cut_top(&inside, inside.height - PROGRESS_CARD_HEIGHT),
                 TEXT_HEADING, accent);
    return inside;
}

static void draw_cards(const World *world, const Import *import, Canvas canvas)
{
    const Progress *file = import->progress;
    const Member *member = roster_find(world->roster, import->target);
    const int32_t count = replaces(import) && member != NULL ? 2 : 1;
    if (count == 2) {
        progress_card_draw(canvas, member_label(member).text, member->picture, &import->replaced,
                           draw_panel(canvas, tr("On this computer"), INK_FREEZE,
                                      rect_column(CARDS, 0, 2, 16, CARD_WIDTH)));
    }
    progress_card_draw(canvas, file->name[0] != '\0' ? file->name : tr("No name"), file->picture,
                       &import->offered,
                       draw_panel(canvas, tr("In the file"), INK_GOLD,
                                  rect_column(CARDS, count - 1, count, 16, CARD_WIDTH)));
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)blend;
    const Import *import = screen->state;
    header_draw_title(canvas, tr("Import this progress?"));
    draw_cards(world, import, canvas);
    draw_box(canvas, VERDICT_PANEL, style_panel(canvas, INK_NONE));
    const char *notes[2];
    int32_t count = 0;
    if (replaces(import)) {
        notes[count++] = tr(
            "What you replace is kept as a file. To find it, choose Players, then Move progress.");
    } else if (import->target == NO_PLAYER) {
        notes[count++] = tr("A new player will be added for it.");
    }
    if (ends_a_round(world)) {
        notes[count++] = tr("Importing stops the round that you are playing.");
    }
    Rect lines =
        rect_around(rect_centre(VERDICT_PANEL), VERDICT_PANEL.width - 32, (float)(52 + 40 * count));
    draw_centred(canvas, tr(VERDICTS[import->kinship]), rect_cut_top(&lines, 52), TEXT_LABEL,
                 INK_GOLD);
    for (int32_t i = 0; i < count; i++) {
        draw_centred(canvas, notes[i], rect_cut_top(&lines, 40), TEXT_CAPTION, INK_TEXT);
    }
    menu_draw(&screen->menu, canvas);
}

static void close_import(Screen *screen)
{
    const Import *import = screen->state;
    progress_free(import->progress);
}

const ScreenKind IMPORT_SCREEN = {
    .name = "import",
    .state_size = sizeof(Import),
    .close = close_import,
    .list_widgets = list_widgets,
    .draw = draw,
};
