/* What the mouse, a finger and the keys all do with a menu's widgets. */
#ifndef UI_MENU_WIDGETS_H
#define UI_MENU_WIDGETS_H

#include "ui/menu.h"

#define MENU_USED ((MenuOutcome){.used = true})

/* NO_WIDGET if there is none. */
int32_t widgets_at(const Menu *menu, Vec at);
/* The one that has the focus before anything has moved it. */
int32_t widgets_first_focus(const Menu *menu);
void widgets_focus(Menu *menu, int32_t index, Lead lead);

MenuOutcome widgets_choose(Menu *menu, const Widget *widget, Cues *cues);
/* Moves a slider by as many steps of a key. */
MenuOutcome widgets_nudge(const Widget *slider, int32_t steps, Cues *cues);
/* The one that turns the page that way, or NULL. */
const Widget *widgets_turning(const Menu *menu, int32_t way);
void widgets_type(Menu *menu, const char *text, Cues *cues);
/* A slider or the scroll bar follows the pointer. Anything else has nothing to drag. */
MenuOutcome widgets_drag(Menu *menu, const Widget *widget, Cues *cues);
/* The second press of a double click was meant for whatever took the first, which has acted. */
bool widgets_is_echo(const Menu *menu, Input press);

#endif
