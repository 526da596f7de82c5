/* How often each of the bots wins, and a win of each to watch. */
#include "areas.h"
#include "panels.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "player/replay.h"
#include "screens/parts/buttons.h"
#include "ui/parts.h"

#include <stdlib.h>

enum {
    PADDING = 14,
    HEADING_HEIGHT = 44,
    ROW_PITCH = 52,
    BUTTON_SIDE = 46
};

static const struct {
    const char *id;
    const char *label;
} JUDGES[SKILL_COUNT] = {
    /* TRANSLATORS: The three skills of bot, each at most 11 letters. */
    [SKILL_NOVICE] = {"watch-novice", MSG("Novice")},
    [SKILL_REGULAR] = {"watch-regular", MSG_IN("skill", "Regular")},
    [SKILL_EXPERT] = {"watch-expert", MSG("Expert")}};

static Rect row_of(int32_t skill)
{
    Rect inside = rect_inset(VERDICT_AREA, PADDING, 0);
    rect_cut_top(&inside, (float)(HEADING_HEIGHT + (skill - SKILL_NOVICE) * ROW_PITCH + 2));
    return rect_cut_top(&inside, BUTTON_SIDE);
}

void verdict_panel_list(const Editor *editor, Menu *menu)
{
    for (int32_t skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++) {
        const bool has_won = editor->verdict.showings[skill].wins > 0;
        Widget watch = button_plain(JUDGES[skill].id, "", &SPRITE_ICON_EYE, ACTION_WATCH_WIN);
        Rect row = row_of(skill);
        watch.area = rect_cut_right(&row, BUTTON_SIDE);
        watch.look = has_won ? WIDGET_BUTTON : WIDGET_DIM_BUTTON;
        watch.sound = has_won ? &SOUND_CLICK : &SOUND_REFUSE;
        watch.argument = skill;
        menu_add(menu, watch);
    }
}

Action verdict_panel_watch(Editor *editor, Skill skill)
{
    if (editor->verdict.showings[skill].wins == 0) {
        return NO_ACTION;
    }
    free(editor->win.data);
    editor->win = (Bytes){0};
    const Level level = {editor->bench.file, .data = editor->bench.level};
    Round round = {0};
    Recording recording = {0};
    const bool written =
        verdict_record_win(&editor->verdict, skill, &round, &recording, &editor->news) &&
        replay_write(&round, &level, &editor->win, &editor->news);
    round_close(&round);
    recording_free(&recording);
    if (!written) {
        editor_announce(editor, true);
        return NO_ACTION;
    }
    return (Action){ACTION_WATCH_BYTES, .bytes = editor->win};
}

static void draw_row(const Editor *editor, Canvas canvas, Skill skill)
{
    const int32_t percent = verdict_percent_won(&editor->verdict, skill);
    const bool is_in = verdict_is_in(&editor->verdict);
    Rect row = row_of((int32_t)skill);
    rect_cut_right(&row, BUTTON_SIDE + 10);
    Rect gauge = rect_cut_bottom(&row, 9);
    draw_pill(canvas, gauge, INK_GROUND);
    gauge.width *= (float)percent / 100;
    if (percent > 0) {
        draw_pill(canvas, gauge, is_in ? INK_ACCEPT : INK_LINE);
    }
    draw_fact(canvas, tr(JUDGES[skill].label), is_in ? phrase_percent(percent).text : "…", row,
              TEXT_CAPTION, INK_TEXT);
}

void verdict_panel_draw(const Editor *editor, Canvas canvas)
{
    Rect inside = rect_inset(VERDICT_AREA, PADDING, 5);
    draw_box(canvas, VERDICT_AREA, style_panel(canvas, INK_NONE));
    /* TRANSLATORS: Over the shares of their rounds that three bots win. At most 20 letters. */
    draw_centred(canvas, tr("Wins by bots"), rect_cut_top(&inside, HEADING_HEIGHT - 5), TEXT_LABEL,
                 INK_GOLD);
    for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++) {
        draw_row(editor, canvas, skill);
    }
}
