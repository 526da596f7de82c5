/* A colour is mixed on three sliders, or taken from the named ones, each shown on the open item. */
#include "areas.h"
#include "panels.h"

#include "generated/common/sprites.h"
#include "levels/value.h"
#include "screens/parts/buttons.h"
#include "ui/parts.h"

enum {
    PART_COUNT = 3,
    PART_VALUES = 256,
    SLIDER_PITCH = 62,
    SWATCH_COLUMNS = 6,
    SWATCH_PITCH = 104,
    PADDING = 14
};

static const struct {
    const char *id;
    const char *label;
    int32_t weight;
} PARTS[PART_COUNT] = {{"mix-red", MSG("Red"), 0x10000},
                       {"mix-green", MSG("Green"), 0x100},
                       {"mix-blue", MSG("Blue"), 1}};

/* As a file has them. */
static const char *const SWATCHES[] = {"red",   "green",  "blue", "yellow", "cyan",  "magenta",
                                       "white", "orange", "pink", "grey",   "random"};

/* Mixing on from a random colour starts at its mean. */
static int32_t colour_of(const Editor *editor)
{
    const int32_t colour = workbench_value(&editor->bench, editor->spot);
    return colour == COLOUR_RANDOM ? 0x808080 : colour;
}

static int32_t amount_of(const Editor *editor, int32_t part)
{
    return colour_of(editor) / PARTS[part].weight % PART_VALUES;
}

static Rect part_area(int32_t part)
{
    Rect inside = rect_inset(FORM_AREA, 2 * PADDING, PADDING);
    rect_cut_top(&inside, (float)(part * SLIDER_PITCH));
    return rect_inset(rect_cut_top(&inside, SLIDER_PITCH), 0, 7);
}

static Rect slider_area(int32_t part)
{
    Rect area = part_area(part);
    rect_cut_left(&area, 130);
    rect_cut_right(&area, 64);
    return area;
}

static Rect swatch_area(int32_t index)
{
    Rect inside = rect_inset(FORM_AREA, PADDING, PADDING);
    const int32_t row = index / SWATCH_COLUMNS;
    rect_cut_top(&inside, (float)(PART_COUNT * SLIDER_PITCH + PADDING + row * SWATCH_PITCH));
    return rect_column(rect_cut_top(&inside, SWATCH_PITCH - 8), index % SWATCH_COLUMNS,
                       SWATCH_COLUMNS, 6, inside.width);
}

void mixer_list(const Editor *editor, Menu *menu)
{
    const LevelKey *key = level_key_at(workbench_format(&editor->bench), editor->spot);
    for (int32_t part = 0; part < PART_COUNT; part++) {
        menu_add(menu, (Widget){.id = phrase("%s", PARTS[part].id),
                                .area = slider_area(part),
                                .look = WIDGET_SLIDER,
                                .action = ACTION_MIX,
                                .argument = part,
                                .value = amount_of(editor, part),
                                .most = PART_VALUES - 1,
                                .is_fine = true});
    }
    for (int32_t i = 0; i < COUNT_OF(SWATCHES); i++) {
        Widget swatch =
            button_plain(phrase("colour-%s", SWATCHES[i]).text, "", NULL, ACTION_TAKE_SWATCH);
        Error ignored;
        swatch.look = WIDGET_CUSTOM;
        swatch.area = swatch_area(i);
        if (level_value_read(key, SWATCHES[i], &swatch.argument, &ignored)) {
            menu_add(menu, swatch);
        }
    }
    Widget done = button_plain("done", tr("Done"), &SPRITE_ICON_TICK, ACTION_CLOSE_OVERLAY);
    Rect inside = rect_inset(FORM_AREA, 140, PADDING);
    done.look = WIDGET_MAIN_BUTTON;
    done.area = rect_cut_bottom(&inside, 50);
    menu_add(menu, done);
}

void mixer_act(Editor *editor, const MenuOutcome *outcome)
{
    const int32_t argument = outcome->chosen->argument;
    const int32_t colour =
        outcome->chosen->action == ACTION_MIX
            ? colour_of(editor) +
                  (outcome->value - amount_of(editor, argument)) * PARTS[argument].weight
            : argument;
    editor_set(editor, editor->spot, colour, outcome->unfinished);
}

static void draw_swatch(const Editor *editor, const Menu *menu, int32_t index, Canvas canvas,
                        float ticks)
{
    const Widget *swatch = &menu->widgets[index];
    const Vec centre = rect_centre(swatch->area);
    canvas = menu_draw_card(menu, index, canvas, INK_LINE);
    editor_view(editor)->timeline->draw_item(canvas, editor->bench.level, editor->spot.item,
                                             swatch->argument, vec_moved(centre, -7, 0), ticks);
    if (swatch->argument == COLOUR_RANDOM) {
        draw_tinted(canvas, &SPRITE_ICON_HELP, 0, vec_moved(centre, -24, 30), INK_TEXT);
    }
    if (swatch->argument == workbench_value(&editor->bench, editor->spot)) {
        draw_tinted(canvas, &SPRITE_ICON_TICK, 0, vec_moved(centre, 22, -30), INK_GOLD);
    }
}

void mixer_draw(const Editor *editor, const Menu *menu, Canvas canvas, float ticks)
{
    const bool is_random = workbench_value(&editor->bench, editor->spot) == COLOUR_RANDOM;
    draw_box(canvas, FORM_AREA, style_panel(canvas, INK_GOLD));
    for (int32_t part = 0; part < PART_COUNT; part++) {
        Rect area = rect_inset(part_area(part), 0, 5);
        draw_text(canvas, tr(PARTS[part].label), rect_cut_left(&area, 130),
                  (TextStyle){TEXT_LABEL, INK_SOFT_TEXT, .align = ALIGN_LEFT});
        draw_text(canvas, is_random ? "?" : phrase_number(amount_of(editor, part)).text,
                  rect_cut_right(&area, 62),
                  (TextStyle){TEXT_LABEL, INK_TEXT, .align = ALIGN_RIGHT});
    }
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->widgets[i].action == ACTION_TAKE_SWATCH) {
            draw_swatch(editor, menu, i, canvas, ticks);
        }
    }
    /* The last place is for the mix itself. */
    draw_arc(canvas, rect_centre(swatch_area(COUNT_OF(SWATCHES))), 44, 3, 1, INK_GOLD);
    editor_view(editor)->timeline->draw_item(
        canvas, editor->bench.level, editor->spot.item,
        workbench_value(&editor->bench, editor->spot),
        vec_moved(rect_centre(swatch_area(COUNT_OF(SWATCHES))), -7, 0), ticks);
}
