#include "widgets.h"

#include "generated/common/sounds.h"
#include "ui/ease.h"

enum {
    SLIDER_STEP = 10,
    SLIDER_KNOB_ROOM = 20
};

int32_t widgets_at(const Menu *menu, Vec at)
{
    int32_t index = menu->count - 1;
    while (index >= 0 && !rect_contains(menu->widgets[index].area, at)) {
        index--;
    }
    return index;
}

int32_t widgets_first_focus(const Menu *menu)
{
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->widgets[i].takes_first_focus) {
            return i;
        }
    }
    return menu->count > 0 ? 0 : NO_WIDGET;
}

void widgets_focus(Menu *menu, int32_t index, Lead lead)
{
    menu->focused = index;
    menu->lead = lead;
    const Widget *widget = menu_widget(menu, index);
    menu->focused_id = widget != NULL ? widget->id : (Phrase){""};
    menu->focused_place = widget != NULL ? rect_centre(widget->area) : menu->focused_place;
}

void widgets_type(Menu *menu, const char *text, Cues *cues)
{
    if (!text_field_insert(menu->field, text)) {
        cues_play(cues, &SOUND_REFUSE);
    }
}

static void press_screen_key(Menu *menu, const Widget *key, Cues *cues)
{
    if (key->typing == TYPING_CHARACTER) {
        widgets_type(menu, phrase("%c", key->argument).text, cues);
    } else if (key->typing == TYPING_ERASE) {
        text_field_take_key(menu->field, KEY_BACKSPACE);
    } else {
        menu->small_letters = !menu->small_letters;
    }
}

MenuOutcome widgets_choose(Menu *menu, const Widget *widget, Cues *cues)
{
    if (widget->sound != NULL) {
        cues_play(cues, widget->sound);
    }
    if (widget->typing != TYPING_NONE && menu->field != NULL) {
        press_screen_key(menu, widget, cues);
    }
    if (widget->typing != TYPING_NONE || widget->look == WIDGET_SCROLL_BAR) {
        return MENU_USED;
    }
    const int32_t value =
        widget->look == WIDGET_SWITCH ? widget->most - widget->value : widget->value;
    return (MenuOutcome){.used = true, .chosen = widget, .value = value};
}

static MenuOutcome slide(const Widget *slider, int32_t value, bool unfinished, Cues *cues)
{
    value = int_clamp(value, 0, slider->most);
    if (value != slider->value && slider->sound != NULL) {
        cues_play(cues, slider->sound);
    }
    return (MenuOutcome){.used = true, .chosen = slider, .value = value, .unfinished = unfinished};
}

MenuOutcome widgets_nudge(const Widget *slider, int32_t steps, Cues *cues)
{
    const int64_t step = slider->is_fine ? slider->most / 20 : SLIDER_STEP;
    return slide(slider, int_clamp(slider->value + steps * step, 0, slider->most), false, cues);
}

const Widget *widgets_turning(const Menu *menu, int32_t way)
{
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->widgets[i].turn == way) {
            return &menu->widgets[i];
        }
    }
    return NULL;
}

Rect menu_slider_track(const Widget *slider)
{
    return rect_around(rect_centre(slider->area), slider->area.width - 2 * SLIDER_KNOB_ROOM, 12);
}

MenuOutcome widgets_drag(Menu *menu, const Widget *widget, Cues *cues)
{
    if (widget->look == WIDGET_SCROLL_BAR) {
        list_drag_thumb(&menu->list, menu->pointer.y);
        return MENU_USED;
    }
    if (widget->look != WIDGET_SLIDER) {
        return (MenuOutcome){0};
    }
    const Rect track = menu_slider_track(widget);
    const int32_t step = widget->is_fine ? 1 : SLIDER_STEP;
    const float steps = roundf(ease_progress(menu->pointer.x, track.x, track.width) *
                               (float)widget->most / (float)step);
    return slide(widget, (int32_t)steps * step, menu->pressed != NO_WIDGET, cues);
}

bool widgets_is_echo(const Menu *menu, Input press)
{
    const bool first_was_elsewhere = menu->last_press.x < 0;
    const Widget *widget = menu_widget(menu, menu->hovered);
    return press.clicks == 2 &&
           (first_was_elsewhere || (widget != NULL && !widget_is_for_haste(widget) &&
                                    !(press.by_finger && menu->stroke.only_lit) &&
                                    rect_contains(widget->area, menu->last_press)));
}
