#include "areas.h"
#include "panels.h"

#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "ui/parts.h"

enum {
    /* A fault that a change may have caused is shown for this long, whatever has the focus. */
    FRESH_TICKS = 4 * TICKS_PER_SECOND,
    MEND_WIDTH = 170
};

typedef struct Status {
    Phrase words;
    const Sprite *icon;
    Ink ink;
} Status;

void status_list(const Editor *editor, Menu *menu)
{
    if (editor->bench.faults.error_count > 0) {
        Rect inside = rect_inset(STATUS_AREA, 12, 28);
        /* TRANSLATORS: A button that repairs a fault in a level, at most 9 letters. */
        Widget mend = button_plain("mend", tr("Mend"), NULL, ACTION_MEND);
        mend.area = rect_cut_right(&inside, MEND_WIDTH - 20);
        mend.repeats = true;
        menu_add(menu, mend);
    }
}

void status_mend(Editor *editor)
{
    const LevelSpot spot = level_faults_worst(&editor->bench.faults)->spot;
    workbench_mend(&editor->bench);
    editor->overlay = OVERLAY_NONE;
    editor_follow(editor, true, false);
    if (spot.section != NOWHERE) {
        editor_turn_to(editor, spot);
    }
}

static Status of_fault(const LevelFault *fault)
{
    /* One that no row can show is found by its line. */
    return (Status){fault->spot.key == NOWHERE ? level_fault_words(fault)
                                               : phrase("%s", fault->cause.shown),
                    &SPRITE_ICON_WARNING, fault->is_warning ? INK_GOLD : INK_REJECT};
}

/* Empty if the widget needs none. */
static Phrase advice_on(const Editor *editor, const Widget *widget)
{
    const LevelSpot spot = {editor->spot.section, editor->spot.item, form_key_of(widget)};
    if (spot.key != NOWHERE) {
        return phrase("%s", tr(level_key_at(workbench_format(&editor->bench), spot)->explanation));
    }
    /* Until the first change, an empty place gets the advice that is hardest to guess. */
    const int32_t first = editor->lanes.count > 0 ? ACTION_GRAB_BAR : ACTION_MOVE_MARKER;
    const int32_t idle = editor->bench.step_count == 1 ? first : ACTION_NONE;
    switch (widget != NULL ? widget->action : idle) {
    case ACTION_GRAB_BAR:
        return say("Drag a wave to move it. Drag its end to spread it out.");
    case ACTION_MOVE_MARKER:
    case ACTION_TRY:
        return say("Move the knob on the timeline to try from any moment.");
    case ACTION_WATCH_WIN:
        return say("Watch this bot win. Bots use no power-ups, and people may do better or worse.");
    default:
        return (Phrase){""};
    }
}

static Status status_of(const Editor *editor, const Widget *lit)
{
    if (editor->news_ticks_left > 0) {
        return (Status){phrase("%s", editor->news.shown),
                        editor->news_is_bad ? &SPRITE_ICON_CROSS : &SPRITE_ICON_TICK,
                        editor->news_is_bad ? INK_REJECT : INK_ACCEPT};
    }
    const LevelSpot spot = {editor->spot.section, editor->spot.item, form_key_of(lit)};
    const LevelFault *own = spot.key != NOWHERE ? workbench_fault_at(&editor->bench, spot) : NULL;
    const LevelFault *fault = own != NULL ? own : level_faults_worst(&editor->bench.faults);
    const Phrase advice = advice_on(editor, lit);
    if (fault != NULL && (own != NULL || !fault->is_warning || advice.text[0] == '\0' ||
                          editor->ticks_since_change < FRESH_TICKS)) {
        return of_fault(fault);
    }
    if (advice.text[0] != '\0') {
        return (Status){advice, &SPRITE_ICON_HELP, INK_SOFT_TEXT};
    }
    Phrase file = phrase("%s", editor->bench.file.file);
    text_mend(file.text);
    return (Status){file, &SPRITE_ICON_FOLDER, INK_SOFT_TEXT};
}

void status_draw(const Editor *editor, const Menu *menu, Canvas canvas)
{
    const Status status = status_of(editor, menu_lit_widget(menu));
    const int32_t errors = editor->bench.faults.error_count;
    draw_box(canvas, STATUS_AREA,
             style_panel(canvas, status.ink == INK_SOFT_TEXT ? INK_NONE : status.ink));
    Rect inside = rect_inset(STATUS_AREA, 12, 0);
    const Vec corner = rect_centre(rect_cut_left(&inside, 48));
    if (errors > 1) {
        draw_badge(canvas, phrase_number(errors).text, corner, TEXT_CAPTION, INK_REJECT);
    } else {
        draw_tinted(canvas, status.icon, 0, corner, status.ink);
    }
    rect_cut_right(&inside, errors > 0 ? MEND_WIDTH - 14 : 0);
    const bool fits = text_wrapped_height(canvas, status.words.text, TEXT_BODY, inside.width) <
                      inside.height - 12;
    draw_text(canvas, status.words.text, inside,
              (TextStyle){fits ? TEXT_BODY : TEXT_CAPTION, INK_TEXT, .align = ALIGN_LEFT});
}
