/* The keys of the open section, each with the control that its kind needs. */
#include "areas.h"
#include "panels.h"

#include "generated/common/sprites.h"
#include "levels/value.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "ui/parts.h"

enum {
    PADDING = 12,
    ROW_PITCH = 54,
    CONTROL_WIDTH = 306,
    STEPPER_WIDTH = 48,
    GAP = 6,
    LEAST_ASIDE_HEIGHT = 32
};

typedef struct Row {
    Rect label;
    Rect less;
    Rect value;
    Rect more;
} Row;

static const LevelSection *open_section(const Editor *editor)
{
    return &workbench_format(&editor->bench)->sections[editor->spot.section];
}

static LevelSpot spot_of(const Editor *editor, int32_t key)
{
    return (LevelSpot){editor->spot.section, editor->spot.item, key};
}

/* A repeated section may have no item at all. */
static int32_t row_count(const Editor *editor)
{
    const bool has_item = workbench_item_count(&editor->bench, editor->spot.section) > 0;
    return has_item ? open_section(editor)->key_count : 0;
}

/* The line before the first key is the items' own, if the section is repeated. */
static Rect line_area(const Editor *editor, int32_t key)
{
    const int32_t line = key + (open_section(editor)->most_items > 0);
    Rect inside = rect_inset(FORM_AREA, PADDING, PADDING);
    rect_cut_top(&inside, (float)(line * ROW_PITCH));
    return rect_cut_top(&inside, ROW_PITCH - GAP);
}

static bool has_steps(const LevelKey *key)
{
    return key->kind != VALUE_TEXT && key->kind != VALUE_COLOUR;
}

static Row row_of(const Editor *editor, int32_t key)
{
    Row row = {.label = line_area(editor, key)};
    row.value = rect_cut_right(&row.label, CONTROL_WIDTH);
    row.label = rect_inset(row.label, GAP, 0);
    if (has_steps(&open_section(editor)->keys[key])) {
        row.less = rect_cut_left(&row.value, STEPPER_WIDTH);
        row.more = rect_cut_right(&row.value, STEPPER_WIDTH);
        row.value = rect_inset(row.value, GAP, 0);
    }
    return row;
}

/* As much of its start as fits. */
static Phrase shortened(Sizer sizer, const char *text, float width)
{
    Phrase whole = phrase("%s", text);
    Phrase fitting = {""};
    if (sizer_width(sizer, whole.text, TEXT_CAPTION) <= width) {
        return whole;
    }
    for (size_t end = 0; whole.text[end] != '\0'; end += text_character_size(&whole.text[end])) {
        const Phrase longer = phrase("%.*s…", (int)end, whole.text);
        if (sizer_width(sizer, longer.text, TEXT_CAPTION) > width) {
            break;
        }
        fitting = longer;
    }
    return fitting;
}

static Phrase value_shown(const Editor *editor, Sizer sizer, int32_t index)
{
    const Workbench *bench = &editor->bench;
    const LevelKey *key = &open_section(editor)->keys[index];
    if (key->kind == VALUE_TEXT) {
        const char *text =
            level_text(workbench_format(bench), bench->level, spot_of(editor, index));
        return shortened(sizer, text, CONTROL_WIDTH - 2 * PADDING);
    }
    const int32_t value = workbench_value(bench, spot_of(editor, index));
    if (key->can_be_off && value == 0) {
        return say("Off");
    }
    switch (key->kind) {
    case VALUE_WHOLE:
        return phrase_number(value);
    case VALUE_WORD:
        return phrase("%s", tr(key->words[value].label));
    case VALUE_COLOUR:
        return value == COLOUR_RANDOM
                   ? say("Random")
                   : phrase("%d %d %d", value / 0x10000, value / 0x100 % 0x100, value % 0x100);
    case VALUE_SECONDS:
        /* TRANSLATORS: A number of seconds, such as 2.5. */
        return say("%s s", phrase_decimal(level_value_text(key, value).text).text);
    default:
        return level_value_text(key, value);
    }
}

static void add_tabs(const Editor *editor, Menu *menu)
{
    const LevelFormat *format = workbench_format(&editor->bench);
    Widget tabs[MOST_SECTIONS];
    for (int32_t i = 0; i < format->section_count; i++) {
        const LevelSection *section = &format->sections[i];
        const bool has_fault =
            workbench_fault_at(&editor->bench, (LevelSpot){i, NOWHERE, NOWHERE}) != NULL;
        tabs[i] = button_plain(phrase("tab-%s", section->name).text, tr(section->label),
                               has_fault ? &SPRITE_ICON_WARNING : NULL, ACTION_TURN_TO);
        tabs[i].argument = i;
    }
    header_add_tabs(menu, tabs, format->section_count, editor->spot.section);
}

static void add_small(Menu *menu, Widget button, Rect area, int32_t argument)
{
    button.area = area;
    button.argument = argument;
    button.repeats = true;
    button.stays_lit = form_key_of(&button) != NOWHERE;
    menu_add(menu, button);
}

static Rect counter_area(const Editor *editor)
{
    Rect line = line_area(editor, -1);
    return rect_cut_left(&line, line.width - CONTROL_WIDTH - GAP);
}

static void add_item_buttons(const Editor *editor, Menu *menu)
{
    const int32_t count = int_max(workbench_item_count(&editor->bench, editor->spot.section), 1);
    Rect counter = counter_area(editor);
    add_small(menu, button_plain("previous", "", &SPRITE_ICON_BACK, ACTION_GO_TO_ITEM),
              rect_cut_left(&counter, STEPPER_WIDTH), (editor->spot.item + count - 1) % count);
    add_small(menu, button_plain("next", "", &SPRITE_ICON_NEXT, ACTION_GO_TO_ITEM),
              rect_cut_right(&counter, STEPPER_WIDTH), (editor->spot.item + 1) % count);
    /* TRANSLATORS: Two buttons for the waves of a level, each at most 9 letters. */
    Widget buttons[] = {button_plain("add", tr("Add"), NULL, ACTION_ADD_ITEM),
                        button_plain("remove", tr("Remove"), NULL, ACTION_REMOVE_ITEM)};
    buttons[1].look = count > 1 ? WIDGET_BUTTON : WIDGET_DIM_BUTTON;
    Rect line = line_area(editor, -1);
    menu_add_row(menu,
                 (RowShape){rect_cut_right(&line, CONTROL_WIDTH), GAP, .widest = CONTROL_WIDTH},
                 buttons, COUNT_OF(buttons));
}

static void add_row(const Editor *editor, Menu *menu, int32_t index)
{
    const LevelKey *key = &open_section(editor)->keys[index];
    const Row row = row_of(editor, index);
    const bool is_word = key->kind == VALUE_WORD;
    if (has_steps(key)) {
        add_small(menu,
                  button_plain(phrase("less-%s", key->name).text, "",
                               is_word ? &SPRITE_ICON_BACK : NULL, ACTION_LESS),
                  row.less, index);
    }
    Widget value =
        button_plain(phrase("value-%s", key->name).text,
                     value_shown(editor, menu->sizer, index).text, NULL, ACTION_OPEN_VALUE);
    value.look = WIDGET_CUSTOM;
    add_small(menu, value, row.value, index);
    if (has_steps(key)) {
        add_small(menu,
                  button_plain(phrase("more-%s", key->name).text, "",
                               is_word ? &SPRITE_ICON_NEXT : &SPRITE_ICON_PLUS, ACTION_MORE),
                  row.more, index);
    }
}

void form_list(const Editor *editor, Menu *menu)
{
    add_tabs(editor, menu);
    if (editor->overlay == OVERLAY_MIXER) {
        return;
    }
    if (open_section(editor)->most_items > 0) {
        add_item_buttons(editor, menu);
    }
    for (int32_t key = 0; key < row_count(editor); key++) {
        add_row(editor, menu, key);
    }
}

int32_t form_key_of(const Widget *widget)
{
    const bool is_of_key =
        widget != NULL && widget->action >= ACTION_LESS && widget->action <= ACTION_OPEN_VALUE;
    return is_of_key ? widget->argument : NOWHERE;
}

void form_step(Editor *editor, const Widget *widget, int32_t steps, bool unfinished)
{
    const LevelKey *key = &open_section(editor)->keys[widget->argument];
    const LevelSpot spot = spot_of(editor, widget->argument);
    if (has_steps(key)) {
        editor_set(editor, spot,
                   level_value_stepped(key, workbench_value(&editor->bench, spot), steps),
                   unfinished);
    }
}

static void open_value(Editor *editor, const Widget *chosen)
{
    const ValueKind kind = open_section(editor)->keys[chosen->argument].kind;
    editor->spot.key = chosen->argument;
    if (kind == VALUE_WORD) {
        form_step(editor, chosen, 1, false);
    } else if (kind == VALUE_COLOUR) {
        editor->overlay = OVERLAY_MIXER;
    } else {
        prompts_start_typing(editor);
    }
}

static void add_item(Editor *editor)
{
    const int32_t section = editor->spot.section;
    const int32_t count = workbench_item_count(&editor->bench, section);
    const bool added = workbench_add(&editor->bench, section,
                                     count > 0 ? editor->spot.item : NOWHERE, &editor->news);
    editor->spot.item = added ? count : editor->spot.item;
    editor_follow(editor, added, false);
}

void form_act(Editor *editor, const Widget *chosen)
{
    const LevelSpot spot = editor->spot;
    switch (chosen->action) {
    case ACTION_TURN_TO:
        editor->overlay = OVERLAY_NONE;
        editor_turn_to(editor, (LevelSpot){chosen->argument, editor->lane, NOWHERE});
        break;
    case ACTION_GO_TO_ITEM:
        editor_turn_to(editor, (LevelSpot){spot.section, chosen->argument, NOWHERE});
        break;
    case ACTION_ADD_ITEM:
        add_item(editor);
        break;
    case ACTION_REMOVE_ITEM:
        if (chosen->look != WIDGET_DIM_BUTTON) {
            editor_follow(editor,
                          workbench_remove(&editor->bench, spot.section, spot.item, &editor->news),
                          false);
        }
        break;
    case ACTION_OPEN_VALUE:
        open_value(editor, chosen);
        break;
    default:
        form_step(editor, chosen, chosen->action == ACTION_MORE ? 1 : -1, false);
    }
}

static void draw_value(const Editor *editor, const Menu *menu, int32_t index, Canvas canvas,
                       float ticks)
{
    const Widget *widget = &menu->widgets[index];
    const LevelKey *key = &open_section(editor)->keys[widget->argument];
    const LevelSpot spot = spot_of(editor, widget->argument);
    const LevelFault *fault = workbench_fault_at(&editor->bench, spot);
    const Ink fault_ink = fault != NULL && fault->is_warning ? INK_GOLD : INK_REJECT;
    Rect label = row_of(editor, widget->argument).label;
    if (fault != NULL) {
        draw_tinted(canvas, &SPRITE_ICON_WARNING, 0, rect_centre(rect_cut_right(&label, 26)),
                    fault_ink);
    }
    draw_text(
        canvas, tr(key->label), rect_inset(label, 0, 5),
        (TextStyle){TEXT_LABEL, fault != NULL ? fault_ink : INK_SOFT_TEXT, .align = ALIGN_LEFT});

    canvas = menu_draw_card(menu, index, canvas, INK_LINE);
    Rect room = rect_inset(widget->area, PADDING, 5);
    if (key->kind == VALUE_COLOUR) {
        editor_view(editor)->timeline->draw_item(canvas_zoomed(canvas, 0.75F), editor->bench.level,
                                                 spot.item, workbench_value(&editor->bench, spot),
                                                 rect_centre(rect_cut_left(&room, 44)), ticks);
    }
    draw_centred(canvas, widget->label.text, room,
                 key->kind == VALUE_TEXT ? TEXT_CAPTION : TEXT_LABEL, INK_TEXT);
}

void form_draw(const Editor *editor, const Menu *menu, Canvas canvas, float ticks)
{
    draw_box(canvas, FORM_AREA, style_panel(canvas, INK_NONE));
    if (open_section(editor)->most_items > 0) {
        const int32_t count = workbench_item_count(&editor->bench, editor->spot.section);
        draw_centred(canvas, phrase("%d/%d", int_min(editor->spot.item + 1, count), count).text,
                     rect_inset(counter_area(editor), STEPPER_WIDTH, 5), TEXT_LABEL, INK_GOLD);
    }
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->widgets[i].action == ACTION_OPEN_VALUE) {
            draw_value(editor, menu, i, canvas, ticks);
        }
    }
    Rect aside = rect_inset(FORM_AREA, PADDING, PADDING);
    rect_cut_top(&aside, line_area(editor, open_section(editor)->key_count).y - aside.y);
    if (aside.height >= LEAST_ASIDE_HEIGHT) {
        editor_view(editor)->draw_aside(canvas, editor->bench.level, aside, ticks);
    }
}

void form_draw_minuses(const Menu *menu, Canvas canvas)
{
    for (int32_t i = 0; i < menu->count; i++) {
        const Widget *button = &menu->widgets[i];
        if (button->action == ACTION_LESS && button->icon == NULL) {
            draw_pill(menu_widget_canvas(menu, i, canvas),
                      rect_around(rect_centre(button->area), 22, 5), INK_TEXT);
        }
    }
}
