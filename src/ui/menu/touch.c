/* What a finger does in a menu. Nothing happens as it lands, since it may yet scroll a list or turn
 * out to be a palm, and nothing stays lit once it has lifted but what it has asked to read. */
#include "widgets.h"

#include "generated/common/sounds.h"
#include "ui/fingers.h"

enum {
    /* About 7 mm on a phone. To a finger, no widget is smaller. */
    FINGERTIP_UNITS = 84,
    LEAST_SLOP = 6
};

static Rect with_slop(Rect area)
{
    return rect_inset(area, -fmaxf((FINGERTIP_UNITS - area.width) / 2, LEAST_SLOP),
                      -fmaxf((FINGERTIP_UNITS - area.height) / 2, LEAST_SLOP));
}

static int32_t widget_near(const Menu *menu, Vec at)
{
    int32_t nearest = widgets_at(menu, at);
    float least = nearest == NO_WIDGET ? INFINITY : 0;
    for (int32_t i = 0; i < menu->count; i++) {
        const Rect area = menu->widgets[i].area;
        const float distance =
            vec_distance(at, (Vec){float_clamp(at.x, area.x, area.x + area.width),
                                   float_clamp(at.y, area.y, area.y + area.height)});
        if (distance < least && rect_contains(with_slop(area), at)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static bool can_be_dragged(const Widget *widget)
{
    return widget->look == WIDGET_SLIDER || widget->look == WIDGET_SCROLL_BAR || widget->is_handle;
}

static bool scrolls_at(const Menu *menu, Vec at)
{
    return list_last_first_row(&menu->list) > 0 && rect_contains(menu->list.area, at);
}

/* The pressed widget follows the finger from now on. */
static MenuOutcome grab(Menu *menu, Cues *cues)
{
    const Widget *widget = &menu->widgets[menu->pressed];
    menu->stroke.kind = STROKE_DRAG;
    return widget->is_handle ? widgets_choose(menu, widget, cues)
                             : widgets_drag(menu, widget, cues);
}

static MenuOutcome land(Menu *menu, Input input, Cues *cues)
{
    const int32_t index = widget_near(menu, input.at);
    const bool was_lit = index != NO_WIDGET && index == menu_lit(menu);
    menu->hovered = index;
    if (widgets_is_echo(menu, input)) {
        return MENU_USED;
    }
    menu->stroke = (Stroke){STROKE_TAP, menu->list.first_row, .was_lit = was_lit};
    menu->last_press = input.at;
    menu->pressed = index;
    if (index == NO_WIDGET) {
        menu->lead = LEAD_NONE;
        return (MenuOutcome){0};
    }
    widgets_focus(menu, index, LEAD_FINGER);
    return menu->widgets[index].look == WIDGET_SCROLL_BAR ? grab(menu, cues) : MENU_USED;
}

static void let_go(Menu *menu)
{
    menu->pressed = NO_WIDGET;
    menu->lead = LEAD_NONE;
}

/* Once the finger has really moved, its direction tells a list's scrolling from a slider's drag. */
static MenuOutcome set_off(Menu *menu, Cues *cues)
{
    const Vec from = menu->last_press;
    const bool is_upright = fabsf(menu->pointer.y - from.y) > fabsf(menu->pointer.x - from.x);
    const Widget *widget = menu_widget(menu, menu->pressed);
    const bool slides =
        widget != NULL && can_be_dragged(widget) && !(widget->is_handle && is_upright);
    if (scrolls_at(menu, from) && (is_upright || !slides)) {
        menu->stroke.kind = STROKE_SCROLL;
        let_go(menu);
    } else if (slides) {
        return grab(menu, cues);
    } else if (widget != NULL &&
               (widget->is_handle || !rect_contains(with_slop(widget->area), menu->pointer))) {
        let_go(menu);
    }
    return (MenuOutcome){0};
}

static MenuOutcome move(Menu *menu, Cues *cues)
{
    const bool has_strayed = vec_distance(menu->last_press, menu->pointer) > WOBBLE_UNITS;
    MenuOutcome outcome = {0};
    if (menu->stroke.kind == STROKE_DRAG && menu->pressed != NO_WIDGET) {
        outcome = widgets_drag(menu, &menu->widgets[menu->pressed], cues);
    } else if (menu->stroke.kind == STROKE_TAP && has_strayed) {
        outcome = set_off(menu, cues);
    }
    if (menu->stroke.kind == STROKE_SCROLL) {
        list_pull(&menu->list, menu->stroke.first_row, menu->pointer.y - menu->last_press.y);
        return MENU_USED;
    }
    return outcome;
}

static MenuOutcome tap(Menu *menu, const Widget *widget, Cues *cues)
{
    if (widget->look == WIDGET_FIELD) {
        menu->field = widget->field;
        text_field_point(widget->field, menu->sizer, widget->area, menu->pointer.x);
        return MENU_USED;
    }
    if (widget->is_read_first && !menu->stroke.was_lit) {
        menu->stroke.only_lit = true;
        cues_play(cues, &SOUND_HOVER);
        return MENU_USED;
    }
    return widgets_choose(menu, widget, cues);
}

static MenuOutcome lift(Menu *menu, bool deliberate, Cues *cues)
{
    const Widget *widget = menu_widget(menu, menu->pressed);
    const bool was_dragged = menu_is_dragged(menu);
    menu->stroke.kind = STROKE_NONE;
    menu->pressed = NO_WIDGET;
    if (widget == NULL) {
        return (MenuOutcome){0};
    }
    const bool is_being_read =
        widget->stays_lit || (widget->is_read_first && !menu->stroke.was_lit);
    menu->lead = deliberate && is_being_read ? LEAD_FINGER : LEAD_NONE;
    if (widget->look == WIDGET_SLIDER && (deliberate || was_dragged)) {
        return widgets_drag(menu, widget, cues);
    }
    return deliberate && !was_dragged ? tap(menu, widget, cues) : (MenuOutcome){0};
}

static MenuOutcome tap_beside(Menu *menu, Vec at, Cues *cues)
{
    const int32_t index = widget_near(menu, at);
    if (index == NO_WIDGET || menu_is_dragged(menu)) {
        return MENU_USED;
    }
    const Widget *widget = &menu->widgets[index];
    if (can_be_dragged(widget) || widget->is_read_first || widget->look == WIDGET_FIELD) {
        return MENU_USED;
    }
    menu->pressed = widget_is_for_haste(widget) ? menu->pressed : NO_WIDGET;
    return widgets_choose(menu, widget, cues);
}

bool menu_is_dragged(const Menu *menu)
{
    return menu->stroke.kind != STROKE_NONE && menu->stroke.kind != STROKE_TAP;
}

MenuOutcome menu_take_finger(Menu *menu, Input input, Cues *cues)
{
    if (input.kind == INPUT_TAP) {
        return tap_beside(menu, input.at, cues);
    }
    menu->pointer = input.at;
    if (input.kind == INPUT_BUTTON_DOWN) {
        return land(menu, input, cues);
    }
    if (input.kind == INPUT_POINTER_MOVED) {
        return move(menu, cues);
    }
    const MenuOutcome outcome = lift(menu, input.kind == INPUT_BUTTON_UP, cues);
    menu->pointer = OFF_FIELD;
    return outcome;
}
