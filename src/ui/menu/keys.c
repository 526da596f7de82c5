/* What the keyboard does in a menu. A gamepad's buttons arrive as the keys that they stand for. */
#include "widgets.h"

#include "generated/common/sounds.h"

static bool is_in_list(const Menu *menu, int32_t index)
{
    return menu->list.count > 0 &&
           rect_contains(menu->list.area, rect_centre(menu->widgets[index].area));
}

/* The rows of a single column may differ in width, but sideways is never the way to another. */
static bool is_in_another_row(const Menu *menu, const Widget *item)
{
    const Widget *focused = &menu->widgets[menu->focused];
    const float rise = fabsf(rect_centre(item->area).y - rect_centre(focused->area).y);
    return menu->list.columns == 1 && is_in_list(menu, menu->focused) &&
           focused->look != WIDGET_SCROLL_BAR && rise > item->area.height / 2;
}

/* The same one if there is none that way. */
static int32_t neighbour(const Menu *menu, Vec way, bool among_items)
{
    const Vec from = rect_centre(menu->widgets[menu->focused].area);
    int32_t nearest = menu->focused;
    float least = INFINITY;
    for (int32_t i = 0; i < menu->count; i++) {
        const Widget *other = &menu->widgets[i];
        const bool is_item = is_in_list(menu, i) && other->look != WIDGET_SCROLL_BAR;
        const float cost = vec_cost_toward(from, rect_centre(other->area), way);
        const bool is_barred = way.y == 0 && is_item && is_in_another_row(menu, other);
        if (cost < least && (is_item || !among_items) && !is_barred) {
            least = cost;
            nearest = i;
        }
    }
    return nearest;
}

/* The focus keeps its place on the screen, and so comes to another item. */
static bool scroll_under_focus(Menu *menu, int32_t rows)
{
    const bool scrolled = list_scroll(&menu->list, rows);
    if (scrolled && is_in_list(menu, menu->focused)) {
        menu->focused_id = (Phrase){""};
    }
    return scrolled;
}

/* Up and down go through the whole of a list before they leave it. */
static void step(Menu *menu, int32_t across, int32_t down)
{
    const Vec way = {(float)across, (float)down};
    const bool on_bar = menu->widgets[menu->focused].look == WIDGET_SCROLL_BAR;
    const bool along_list = down != 0 && is_in_list(menu, menu->focused);
    const int32_t item = along_list && !on_bar ? neighbour(menu, way, true) : menu->focused;
    if (item != menu->focused) {
        widgets_focus(menu, item, LEAD_KEYS);
    } else if (!along_list || !scroll_under_focus(menu, down)) {
        widgets_focus(menu, neighbour(menu, way, false), LEAD_KEYS);
    }
}

static MenuOutcome move_focus(Menu *menu, Input input, Cues *cues)
{
    const Widget *widget = &menu->widgets[menu->focused];
    const int32_t across = (input.key == KEY_RIGHT) - (input.key == KEY_LEFT);
    const int32_t down = (input.key == KEY_DOWN) - (input.key == KEY_UP);
    if (across == 0 && down == 0 && input.key != KEY_TAB) {
        return (MenuOutcome){0};
    }
    if (menu->lead != LEAD_KEYS) {
        menu->lead = LEAD_KEYS; /* the first key only shows where the focus is */
    } else if (widget->look == WIDGET_SLIDER && across != 0) {
        return widgets_nudge(widget, across, cues);
    } else if (input.key == KEY_TAB) {
        widgets_focus(menu, (menu->focused + (input.shifted ? menu->count - 1 : 1)) % menu->count,
                      LEAD_KEYS);
    } else {
        step(menu, across, down);
    }
    if (menu->widgets[menu->focused].field != NULL) {
        menu->field = menu->widgets[menu->focused].field;
    }
    cues_play(cues, &SOUND_HOVER);
    return MENU_USED;
}

static MenuOutcome turn_page(Menu *menu, Key key, Cues *cues)
{
    const int32_t way = key == KEY_PAGE_DOWN || key == KEY_END ? 1 : -1;
    const bool all_the_way = key == KEY_HOME || key == KEY_END;
    if (list_last_first_row(&menu->list) > 0) {
        scroll_under_focus(menu, way * (all_the_way ? menu->list.count : menu->list.rows));
        return MENU_USED;
    }
    const Widget *turner = widgets_turning(menu, way);
    if (turner != NULL && !all_the_way) {
        return widgets_choose(menu, turner, cues);
    }
    widgets_focus(menu, way > 0 ? menu->count - 1 : 0, LEAD_KEYS);
    return MENU_USED;
}

/* Typing and erasing reach the field from anywhere, and bring the focus back to it. */
static bool edit_field(Menu *menu, Input input, Cues *cues)
{
    const bool is_focused = menu->widgets[menu->focused].field == menu->field;
    const bool erases = input.key == KEY_BACKSPACE || input.key == KEY_DELETE;
    if (input.kind == INPUT_TEXT) {
        if (input.replaces) {
            text_field_clear(menu->field);
        }
        widgets_type(menu, input.text, cues);
    } else if (!(is_focused || erases) || !text_field_take_key(menu->field, input.key)) {
        return false;
    }
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->widgets[i].field == menu->field) {
            widgets_focus(menu, i, LEAD_KEYS);
        }
    }
    return true;
}

MenuOutcome menu_take_key(Menu *menu, Input input, Cues *cues)
{
    if ((input.kind != INPUT_KEY_DOWN && input.kind != INPUT_TEXT) || menu->count == 0) {
        return (MenuOutcome){0};
    }
    if (menu->field != NULL && edit_field(menu, input, cues)) {
        return MENU_USED;
    }
    if (input_is_enter(input)) {
        return widgets_choose(menu, &menu->widgets[menu->focused], cues);
    }
    const bool pages = input.key == KEY_PAGE_UP || input.key == KEY_PAGE_DOWN ||
                       input.key == KEY_HOME || input.key == KEY_END;
    return pages ? turn_page(menu, input.key, cues) : move_focus(menu, input, cues);
}
