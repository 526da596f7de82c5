/* What the mouse does in a menu. */
#include "widgets.h"

#include "generated/common/sounds.h"

static MenuOutcome move_pointer(Menu *menu, Vec at, Cues *cues)
{
    menu->pointer = at;
    menu->hovered = widgets_at(menu, at);
    if (menu->pressed != NO_WIDGET) {
        return widgets_drag(menu, &menu->widgets[menu->pressed], cues);
    }
    if (menu->hovered != NO_WIDGET) {
        if (menu->hovered != menu_lit(menu)) {
            cues_play(cues, &SOUND_HOVER);
        }
        widgets_focus(menu, menu->hovered, LEAD_POINTER);
    }
    return (MenuOutcome){0};
}

static MenuOutcome press(Menu *menu, Input input, Cues *cues)
{
    if (widgets_is_echo(menu, input)) {
        return MENU_USED;
    }
    menu->last_press = menu->pointer;
    menu->pressed = menu->hovered;
    if (menu->pressed == NO_WIDGET) {
        return (MenuOutcome){0};
    }
    const Widget *widget = &menu->widgets[menu->pressed];
    widgets_focus(menu, menu->pressed, LEAD_POINTER);
    if (widget->look == WIDGET_FIELD) {
        menu->field = widget->field;
        text_field_point(widget->field, menu->sizer, widget->area, menu->pointer.x);
    }
    MenuOutcome outcome = widget->acts_on_press ? widgets_choose(menu, widget, cues)
                                                : widgets_drag(menu, widget, cues);
    outcome.used = true;
    return outcome;
}

static MenuOutcome release(Menu *menu, bool deliberate, Cues *cues)
{
    const int32_t pressed = menu->pressed;
    menu->pressed = NO_WIDGET;
    if (pressed == NO_WIDGET) {
        return (MenuOutcome){0};
    }
    const Widget *widget = &menu->widgets[pressed];
    if (widget->look == WIDGET_SLIDER) {
        return widgets_drag(menu, widget, cues);
    }
    const bool clicked = deliberate && pressed == menu->hovered && !widget->acts_on_press &&
                         widget->look != WIDGET_FIELD;
    return clicked ? widgets_choose(menu, widget, cues) : (MenuOutcome){0};
}

static MenuOutcome turn_wheel(Menu *menu, int32_t notches, Cues *cues)
{
    if (menu->hovered != NO_WIDGET && menu->widgets[menu->hovered].look == WIDGET_SLIDER) {
        return widgets_nudge(&menu->widgets[menu->hovered], -notches, cues);
    }
    if (menu->list.count > 0) {
        list_scroll(&menu->list, notches);
        return MENU_USED;
    }
    const Widget *turner = widgets_turning(menu, notches > 0 ? 1 : -1);
    return turner != NULL && turner->repeats ? widgets_choose(menu, turner, cues)
                                             : (MenuOutcome){0};
}

MenuOutcome menu_take_pointer(Menu *menu, Input input, Cues *cues)
{
    if (input.kind == INPUT_POINTER_MOVED) {
        return move_pointer(menu, input.at, cues);
    }
    if (input.kind == INPUT_BUTTON_DOWN && !input.secondary) {
        return press(menu, input, cues);
    }
    if ((input.kind == INPUT_BUTTON_UP && !input.secondary) || input.kind == INPUT_FOCUS_LOST) {
        return release(menu, input.kind == INPUT_BUTTON_UP, cues);
    }
    if (input.kind == INPUT_WHEEL && input.notches != 0) {
        return turn_wheel(menu, input.notches, cues);
    }
    return (MenuOutcome){0};
}
