/* What is done to the level as a whole: undoing, saving, trying it and leaving it. */
#include "areas.h"
#include "panels.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"

static Widget dimmed_unless(bool is_usable, Widget button)
{
    button.look = is_usable ? button.look : WIDGET_DIM_BUTTON;
    button.sound = is_usable ? button.sound : &SOUND_REFUSE;
    return button;
}

void toolbar_list(const Editor *editor, Menu *menu)
{
    const Workbench *bench = &editor->bench;
    const bool is_saved = workbench_is_saved(bench);
    Widget steps[] = {
        dimmed_unless(bench->step > 0, button_plain("undo", tr("Undo"), NULL, ACTION_UNDO)),
        dimmed_unless(bench->step + 1 < bench->step_count,
                      button_plain("redo", tr("Redo"), NULL, ACTION_REDO))};
    steps[0].repeats = steps[1].repeats = true;
    /* TRANSLATORS: A button that plays the level which is being edited, at most 8 letters. */
    Widget trial = button_plain("try", tr("Try"), &SPRITE_ICON_PLAY, ACTION_TRY);
    trial.look = WIDGET_MAIN_BUTTON;
    const Widget deeds[] = {button_plain("save", is_saved ? tr("Saved") : tr("Save"),
                                         is_saved ? &SPRITE_ICON_TICK : NULL, ACTION_SAVE),
                            dimmed_unless(bench->faults.error_count == 0, trial)};
    Rect area = BUTTONS_AREA;
    menu_add_row(menu, (RowShape){rect_cut_top(&area, 48), 8, .widest = area.width}, steps, 2);
    menu_add_row(menu, (RowShape){rect_cut_bottom(&area, 48), 8, .widest = area.width}, deeds, 2);
    button_add_back(menu);
    menu->widgets[menu->count - 1].action = ACTION_LEAVE;
}

static void go(Editor *editor, int32_t steps)
{
    editor->overlay = OVERLAY_NONE;
    workbench_go(&editor->bench, steps);
    editor_follow(editor, true, false);
}

/* Returns false if there is news that must be read before leaving. */
static bool save(Editor *editor)
{
    const LevelRef before = editor->bench.file;
    if (!workbench_save(&editor->bench, &editor->news)) {
        editor_announce(editor, true);
        return false;
    }
    if (text_equal(before.file, editor->bench.file.file)) {
        return true;
    }
    error_set(&editor->news, "Something else changed the file, so yours was saved as %s.",
              editor->bench.file.file);
    editor_announce(editor, false);
    return false;
}

static Action leave(const Editor *editor)
{
    return (Action){ACTION_LEAVE_EDITOR, .text = phrase("%s", editor->bench.file.file)};
}

Action toolbar_ask_to_leave(Editor *editor)
{
    editor->overlay = OVERLAY_LEAVING;
    return workbench_is_saved(&editor->bench) ? leave(editor) : NO_ACTION;
}

Action toolbar_act(Editor *editor, const Widget *chosen)
{
    switch (chosen->action) {
    case ACTION_UNDO:
    case ACTION_REDO:
        go(editor, chosen->action == ACTION_UNDO ? -1 : 1);
        return NO_ACTION;
    case ACTION_SAVE:
        save(editor);
        return NO_ACTION;
    case ACTION_TRY:
        return editor->bench.faults.error_count > 0
                   ? NO_ACTION
                   : (Action){ACTION_TRY_LEVEL, editor->marker_seconds * TICKS_PER_SECOND,
                              .bytes = workbench_text(&editor->bench)};
    case ACTION_LEAVE:
        return toolbar_ask_to_leave(editor);
    case ACTION_SAVE_AND_LEAVE:
        editor->overlay = OVERLAY_NONE;
        return save(editor) ? leave(editor) : NO_ACTION;
    case ACTION_DISCARD:
        workbench_discard(&editor->bench);
        return leave(editor);
    default:
        editor->overlay = OVERLAY_NONE;
        return NO_ACTION;
    }
}

void toolbar_take_shortcut(Editor *editor, Input input)
{
    if (input.key == KEY_Z || input.key == KEY_Y) {
        go(editor, input.key == KEY_Y || input.shifted ? 1 : -1);
    } else if (input.key == KEY_S) {
        save(editor);
    }
}
