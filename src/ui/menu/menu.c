/* Listing a menu's widgets, and keeping the focus from one listing to the next. */
#include "widgets.h"

#include "base/require.h"
#include "ui/ease.h"
#include "ui/parts.h"

enum {
    LABEL_MARGIN = 10
};

void menu_start(Menu *menu, Vec pointer)
{
    menu->hovered = NO_WIDGET;
    menu->focused = NO_WIDGET;
    menu->pointer = pointer;
    menu_enter(menu, false);
}

void menu_enter(Menu *menu, bool by_keys)
{
    menu->lead = by_keys ? LEAD_KEYS : LEAD_NONE;
    menu->pressed = NO_WIDGET;
    menu->last_press = OFF_FIELD;
    menu->stroke = (Stroke){0};
}

void menu_begin(Menu *menu, Sizer sizer)
{
    menu->sizer = sizer;
    menu->holds_bar = menu->pressed >= 0 && menu->pressed < menu->count &&
                      menu->widgets[menu->pressed].look == WIDGET_SCROLL_BAR;
    menu->count = 0;
    menu->list.count = 0;
}

void menu_add(Menu *menu, Widget widget)
{
    REQUIRE(menu->count < MENU_CAPACITY);
    const int32_t index = menu->count++;
    if (menu->pressed == index && !text_equal(menu->widgets[index].id.text, widget.id.text)) {
        menu->pressed = NO_WIDGET;
    }
    menu->widgets[index] = widget;
}

float menu_button_width(const Menu *menu, const Widget *button)
{
    const float icon = button->icon != NULL ? (float)button->icon->width + ICON_GAP : 0;
    return icon + sizer_width(menu->sizer, button->label.text, TEXT_LABEL) + 2 * LABEL_MARGIN;
}

void menu_add_row(Menu *menu, RowShape row, const Widget *buttons, int32_t count)
{
    REQUIRE(count <= ROW_CAPACITY);
    float needs[ROW_CAPACITY] = {0};
    Rect areas[ROW_CAPACITY];
    for (int32_t i = 0; i < count; i++) {
        needs[i] = menu_button_width(menu, &buttons[i]);
    }
    layout_row(row, needs, count, areas);
    const int32_t group = menu->count + 1;
    for (int32_t i = 0; i < count; i++) {
        Widget button = buttons[i];
        button.area = areas[i];
        button.group = group;
        menu_add(menu, button);
    }
}

List *menu_add_list(Menu *menu, List shape)
{
    shape.first_row = menu->list.first_row;
    menu->list = shape;
    list_scroll(&menu->list, 0); /* it may have become shorter */
    return &menu->list;
}

/* The same widget as before, or else the one nearest to where that was. */
static int32_t kept_focus(const Menu *menu)
{
    int32_t nearest = NO_WIDGET;
    float least = INFINITY;
    for (int32_t i = 0; i < menu->count; i++) {
        if (text_equal(menu->widgets[i].id.text, menu->focused_id.text)) {
            return i;
        }
        const float distance =
            vec_distance(menu->focused_place, rect_centre(menu->widgets[i].area));
        nearest = distance < least ? i : nearest;
        least = fminf(distance, least);
    }
    return nearest;
}

static TextField *kept_field(const Menu *menu)
{
    TextField *found = NULL;
    for (int32_t i = 0; i < menu->count; i++) {
        TextField *field = menu->widgets[i].field;
        found = field != NULL && (found == NULL || field == menu->field) ? field : found;
    }
    return found;
}

void menu_end(Menu *menu)
{
    if (list_last_first_row(&menu->list) > 0) {
        menu_add(
            menu,
            (Widget){.id = {"scroll"}, list_bar(&menu->list), WIDGET_SCROLL_BAR, .repeats = true});
        menu->pressed = menu->holds_bar ? menu->count - 1 : menu->pressed;
    }
    if (menu->pressed >= menu->count) {
        menu->pressed = NO_WIDGET;
    }
    menu->hovered =
        menu->stroke.kind != STROKE_NONE ? menu->pressed : widgets_at(menu, menu->pointer);
    menu->field = kept_field(menu);
    const int32_t pointed = menu->pressed != NO_WIDGET ? menu->pressed : menu->hovered;
    if (menu->lead == LEAD_POINTER && pointed != NO_WIDGET) {
        widgets_focus(menu, pointed, LEAD_POINTER);
    } else if (menu->lead == LEAD_POINTER) {
        /* Return must not choose a button that the pointer merely crossed. */
        widgets_focus(menu, widgets_first_focus(menu), LEAD_NONE);
    } else {
        widgets_focus(menu,
                      menu->focused == NO_WIDGET ? widgets_first_focus(menu) : kept_focus(menu),
                      menu->lead);
    }
}

int32_t menu_lit(const Menu *menu)
{
    return menu->lead != LEAD_NONE ? menu->focused : NO_WIDGET;
}

void menu_advance(Menu *menu)
{
    const int32_t lit = menu_lit(menu);
    for (int32_t i = 0; i < menu->count; i++) {
        menu->glow[i] = ease_toward(menu->glow[i], i == lit ? 1 : 0, i == lit ? 0.34F : 0.15F);
    }
}
