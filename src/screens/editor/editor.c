#include "editor.h"

#include "areas.h"

#include "view/campaign_view.h"

#include <stdlib.h>

enum {
    NEWS_TICKS = 6 * TICKS_PER_SECOND,
    GOOD_NEWS_TICKS = 4 * TICKS_PER_SECOND
};

const EditorView *editor_view(const Editor *editor)
{
    return mode_view(editor->mode)->campaign->editor;
}

LevelSpot editor_bar_spot(const Editor *editor, const char *key)
{
    LevelSpot spot = level_spot_named(workbench_format(&editor->bench),
                                      editor_view(editor)->timeline->section, key);
    spot.item = editor->lane;
    return spot;
}

void editor_announce(Editor *editor, bool is_bad)
{
    editor->news_is_bad = is_bad;
    editor->news_ticks_left = is_bad ? NEWS_TICKS : GOOD_NEWS_TICKS;
}

void editor_preview_from(Editor *editor, int32_t milliseconds)
{
    preview_close(&editor->preview);
    if (editor->bench.faults.error_count == 0) {
        preview_start(&editor->preview, editor->mode, editor->bench.level,
                      milliseconds * TICKS_PER_SECOND / MILLI);
    }
}

/* From when the open item comes, so that a change to it can be seen at once. */
static void restart_preview(Editor *editor)
{
    const TimelineView *timeline = editor_view(editor)->timeline;
    int32_t milliseconds = editor->marker_seconds * MILLI;
    if (timeline != NULL) {
        const LevelSpot start = editor_bar_spot(editor, timeline->start_key);
        if (start.section == editor->spot.section &&
            start.item < workbench_item_count(&editor->bench, start.section)) {
            milliseconds = workbench_value(&editor->bench, start);
        }
    }
    editor_preview_from(editor, milliseconds);
}

void editor_turn_to(Editor *editor, LevelSpot spot)
{
    const int32_t count = workbench_item_count(&editor->bench, spot.section);
    spot.item = int_clamp(spot.item, 0, int_max(count - 1, 0));
    editor->spot = spot;
    if (workbench_format(&editor->bench)->sections[spot.section].most_items > 0) {
        editor->lane = spot.item;
        editor->lanes.count = count;
        list_reveal(&editor->lanes, spot.item);
    }
    restart_preview(editor);
}

/* The rounds of the verdict and the preview point into the level, which has been read anew. */
static void follow_level(Editor *editor)
{
    const Workbench *bench = &editor->bench;
    editor->version_followed = bench->version;
    editor->ticks_since_change = 0;
    editor->news_ticks_left = 0;
    verdict_close(&editor->verdict);
    if (bench->faults.error_count == 0 &&
        !verdict_open(&editor->verdict, editor->mode, bench->level, &editor->news)) {
        editor_announce(editor, true);
    }
    const TimelineView *timeline = editor_view(editor)->timeline;
    if (timeline != NULL) {
        const int32_t section = editor_bar_spot(editor, timeline->start_key).section;
        editor->lanes.count = workbench_item_count(bench, section);
        editor->lane = int_clamp(editor->lane, 0, int_max(editor->lanes.count - 1, 0));
        list_scroll(&editor->lanes, 0);
    }
    editor_turn_to(editor, editor->spot);
}

void editor_follow(Editor *editor, bool changed, bool unfinished)
{
    if (editor->version_followed != editor->bench.version) {
        follow_level(editor);
    }
    const bool is_safe = unfinished || workbench_end_step(&editor->bench, &editor->news);
    if (!changed || !is_safe) {
        editor_announce(editor, true);
    }
}

void editor_set(Editor *editor, LevelSpot spot, int32_t value, bool unfinished)
{
    editor_follow(editor, workbench_set(&editor->bench, spot, value, &editor->news), unfinished);
}

bool editor_open(Editor *editor, Mode mode, const Host *host, const LevelRef *file, Error *error)
{
    editor->mode = mode;
    editor->lanes = (List){LANES_AREA, .columns = 1, .rows = LANE_COUNT, .gap = 2};
    if (!workbench_open(&editor->bench, mode_rules(mode), host, file, error)) {
        return false;
    }
    const TimelineView *timeline = editor_view(editor)->timeline;
    if (timeline != NULL) {
        editor->spot = editor_bar_spot(editor, timeline->start_key);
    }
    follow_level(editor);
    if (!workbench_is_saved(&editor->bench)) {
        error_set(&editor->news, "Your unsaved changes are back. Undo takes them away.");
        editor_announce(editor, false);
    }
    return true;
}

void editor_close(Editor *editor)
{
    verdict_close(&editor->verdict);
    preview_close(&editor->preview);
    workbench_close(&editor->bench);
    free(editor->win.data);
}
