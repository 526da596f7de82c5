#include "panels.h"

#include "generated/common/sprites.h"
#include "levels/value.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "ui/parts.h"

enum {
    LONGEST_NUMBER = 12
};

static const Rect TYPING_PANEL = {140, 104, 1000, 560};
static const Rect ADVICE_AREA = {170, 114, 940, 88};
static const Rect FIELD_AREA = {170, 210, 940, 64};
static const Rect KEYBOARD_AREA = {170, 294, 940, 264};
static const Rect TYPING_BUTTONS = {170, 586, 940, 56};
static const Rect LEAVING_PANEL = {220, 230, 840, 240};

static const LevelKey *key_of(const Editor *editor)
{
    return level_key_at(workbench_format(&editor->bench), editor->spot);
}

/* A number starts empty, since it is nearly always replaced whole. */
static TextField first_field(const Editor *editor)
{
    const Workbench *bench = &editor->bench;
    if (key_of(editor)->kind != VALUE_TEXT) {
        return (TextField){.most_characters = LONGEST_NUMBER};
    }
    TextField field = {.most_characters = FIELD_MOST_CHARACTERS};
    text_field_insert(&field, level_text(workbench_format(bench), bench->level, editor->spot));
    return field;
}

void prompts_start_typing(Editor *editor)
{
    editor->overlay = OVERLAY_TYPING;
    editor->field = first_field(editor);
    editor->news_ticks_left = 0;
}

static void list_typing(Editor *editor, Menu *menu)
{
    Widget field = button_plain("field", "", NULL, ACTION_ENTER_TYPED);
    field.look = WIDGET_FIELD;
    field.area = FIELD_AREA;
    field.field = &editor->field;
    menu_add(menu, field);
    menu_add_keyboard(menu, KEYBOARD_AREA);
    Widget buttons[] = {
        button_plain("cancel", tr("Cancel"), &SPRITE_ICON_CROSS, ACTION_CLOSE_OVERLAY),
        button_plain("done", tr("Done"), &SPRITE_ICON_TICK, ACTION_ENTER_TYPED)};
    buttons[1].look = WIDGET_MAIN_BUTTON;
    menu_add_row(menu, (RowShape){TYPING_BUTTONS, 16, .widest = 260}, buttons, COUNT_OF(buttons));
}

static void list_leaving(Menu *menu)
{
    Widget buttons[] = {button_plain("save", tr("Save"), &SPRITE_ICON_TICK, ACTION_SAVE_AND_LEAVE),
                        button_plain("discard", tr("Don’t save"), NULL, ACTION_DISCARD),
                        button_plain("cancel", tr("Cancel"), NULL, ACTION_CLOSE_OVERLAY)};
    buttons[0].look = WIDGET_MAIN_BUTTON;
    Rect inside = rect_inset(LEAVING_PANEL, 30, 30);
    menu_add_row(menu, (RowShape){rect_cut_bottom(&inside, 56), 16, .widest = 260}, buttons,
                 COUNT_OF(buttons));
}

void prompts_list(Editor *editor, Menu *menu)
{
    if (editor->overlay == OVERLAY_TYPING) {
        list_typing(editor, menu);
    } else {
        list_leaving(menu);
    }
}

void prompts_enter_typed(Editor *editor)
{
    const LevelKey *key = key_of(editor);
    const char *typed = editor->field.content.text;
    /* A text too long for the field is not cut by merely looking at it. */
    if (text_equal(typed, first_field(editor).content.text)) {
        editor->overlay = OVERLAY_NONE;
        return;
    }
    Workbench *bench = &editor->bench;
    int32_t value = 0;
    const bool changed = key->kind == VALUE_TEXT
                             ? workbench_set_text(bench, editor->spot, typed, &editor->news)
                             : level_value_read(key, typed, &value, &editor->news) &&
                                   workbench_set(bench, editor->spot, value, &editor->news);
    editor->overlay = changed ? OVERLAY_NONE : OVERLAY_TYPING;
    editor_follow(editor, changed, false);
}

void prompts_draw(const Editor *editor, Canvas canvas)
{
    if (editor->overlay == OVERLAY_LEAVING) {
        Rect inside = rect_inset(LEAVING_PANEL, 30, 30);
        draw_box(canvas, LEAVING_PANEL, style_panel(canvas, INK_GOLD));
        draw_centred(canvas, tr("Save your changes?"), rect_cut_top(&inside, 96), TEXT_TITLE,
                     INK_TEXT);
        return;
    }
    const bool is_refused = editor->news_ticks_left > 0;
    header_draw_title(canvas, tr(key_of(editor)->label));
    draw_box(canvas, TYPING_PANEL, style_panel(canvas, INK_NONE));
    draw_centred(canvas, is_refused ? editor->news.shown : tr(key_of(editor)->explanation),
                 ADVICE_AREA, TEXT_BODY, is_refused ? INK_REJECT : INK_SOFT_TEXT);
}
