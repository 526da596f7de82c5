/* The editor's panels. Each `act` takes its own group of EditorAction. */
#ifndef SCREENS_EDITOR_PANELS_H
#define SCREENS_EDITOR_PANELS_H

#include "editor.h"

/* toolbar.c: undo, redo, save, try, and the way out. */
void toolbar_list(const Editor *editor, Menu *menu);
Action toolbar_act(Editor *editor, const Widget *chosen);
/* A key that was pressed with Ctrl. */
void toolbar_take_shortcut(Editor *editor, Input input);
/* It leaves at once if all is saved. */
Action toolbar_ask_to_leave(Editor *editor);

/* form.c: a tab for each section, and a row for each key of the open one. */
void form_list(const Editor *editor, Menu *menu);
void form_act(Editor *editor, const Widget *chosen);
/* The key that the widget changes, or NOWHERE. It may be NULL. */
int32_t form_key_of(const Widget *widget);
/* That many presses of the widget's "more". */
void form_step(Editor *editor, const Widget *widget, int32_t steps, bool unfinished);
void form_draw(const Editor *editor, const Menu *menu, Canvas canvas, float ticks);
/* Over the menu, whose buttons have no such icon. */
void form_draw_minuses(const Menu *menu, Canvas canvas);

/* timeline.c: the marker, the bars, and where the bots lost. */
void timeline_list(const Editor *editor, Menu *menu);
void timeline_act(Editor *editor, const Menu *menu, const MenuOutcome *outcome);
void timeline_drag(Editor *editor, float x);
/* Makes it long enough for every bar, and for the bots' longest round. */
void timeline_fit(Editor *editor);
void timeline_draw(const Editor *editor, const Menu *menu, Canvas canvas, float ticks);

/* mixer.c: a colour, in place of the form. */
void mixer_list(const Editor *editor, Menu *menu);
void mixer_act(Editor *editor, const MenuOutcome *outcome);
void mixer_draw(const Editor *editor, const Menu *menu, Canvas canvas, float ticks);

/* prompts.c: typing a value, and the question on leaving. Each has the screen to itself. */
void prompts_start_typing(Editor *editor);
void prompts_list(Editor *editor, Menu *menu);
void prompts_enter_typed(Editor *editor);
void prompts_draw(const Editor *editor, Canvas canvas);

/* verdict_panel.c */
void verdict_panel_list(const Editor *editor, Menu *menu);
Action verdict_panel_watch(Editor *editor, Skill skill);
void verdict_panel_draw(const Editor *editor, Canvas canvas);

/* status.c: news, the worst fault, or what the widget in focus is for. */
void status_list(const Editor *editor, Menu *menu);
void status_mend(Editor *editor);
void status_draw(const Editor *editor, const Menu *menu, Canvas canvas);

#endif
