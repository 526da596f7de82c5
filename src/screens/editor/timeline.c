/* The level from left to right. A bar is dragged to change when it starts, and by its end to spread
 * it out. The marker is where a trial starts. */
#include "areas.h"
#include "panels.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "ui/parts.h"

enum {
    SHORTEST_SECONDS = 20,
    LONGEST_SECONDS = 3600,
    SPARE_SECONDS = 8, /* after the last arrival */
    MOST_MARKS = 6,
    LABEL_HEIGHT = 36,
    MARKER_HEIGHT = 32,
    MARGIN = 18,
    HEAD_REACH = 16, /* of a bar, before its start and after its end */
    GRIP_WIDTH = 18,
    CLOSEST_BEATS = 8
};

static Rect panel_of(const Editor *editor)
{
    return editor_view(editor)->timeline != NULL ? TIMELINE_AREA : SHORT_TIMELINE_AREA;
}

static Widget marker_of(const Editor *editor)
{
    const Rect panel = panel_of(editor);
    return (Widget){.id = {"marker"},
                    .area = {panel.x + MARGIN, panel.y + LABEL_HEIGHT + 2, panel.width - 2 * MARGIN,
                             MARKER_HEIGHT},
                    .look = WIDGET_SLIDER,
                    .action = ACTION_MOVE_MARKER,
                    .value = editor->marker_seconds,
                    .most = int_max(editor->length_seconds, SHORTEST_SECONDS),
                    .is_fine = true};
}

static Rect track_of(const Editor *editor)
{
    const Widget marker = marker_of(editor);
    return menu_slider_track(&marker);
}

static float x_at(const Editor *editor, float seconds)
{
    const Rect track = track_of(editor);
    return track.x + track.width * fminf(seconds / (float)editor->length_seconds, 1);
}

typedef struct Bar {
    float start_seconds;
    float gap_seconds;
    int32_t gaps;
    int32_t colour;
} Bar;

static int32_t value_in(const Editor *editor, int32_t item, const char *key)
{
    LevelSpot spot = editor_bar_spot(editor, key);
    spot.item = item;
    return workbench_value(&editor->bench, spot);
}

static Bar bar_of(const Editor *editor, int32_t item)
{
    const TimelineView *view = editor_view(editor)->timeline;
    return (Bar){(float)value_in(editor, item, view->start_key) / MILLI,
                 (float)value_in(editor, item, view->stretch_key) / MILLI,
                 view->beat_count(editor->bench.level, item) - 1,
                 value_in(editor, item, view->colour_key)};
}

static float seconds_of_beat(Bar bar, int32_t beat)
{
    return bar.start_seconds + bar.gap_seconds * (float)beat;
}

void timeline_fit(Editor *editor)
{
    if (editor->drag.is_on) {
        return;
    }
    float seconds = (float)editor->verdict.longest_ticks / TICKS_PER_SECOND;
    for (int32_t item = 0; item < editor->lanes.count; item++) {
        const Bar bar = bar_of(editor, item);
        seconds = fmaxf(seconds, seconds_of_beat(bar, bar.gaps) + SPARE_SECONDS);
    }
    const int32_t wanted =
        10 * (int32_t)ceilf(float_clamp(seconds, SHORTEST_SECONDS, LONGEST_SECONDS) / 10);
    /* Until the verdict is in, it may yet need the length that it had. */
    editor->length_seconds =
        verdict_is_in(&editor->verdict) ? wanted : int_max(wanted, editor->length_seconds);
    editor->marker_seconds = int_min(editor->marker_seconds, editor->length_seconds);
}

static Rect bar_area(const Editor *editor, int32_t item)
{
    const Bar bar = bar_of(editor, item);
    Rect area = list_item_area(&editor->lanes, item);
    area.x = x_at(editor, bar.start_seconds) - HEAD_REACH;
    area.width = x_at(editor, seconds_of_beat(bar, bar.gaps)) + HEAD_REACH - area.x;
    area.width = fmaxf(area.width, bar.gaps > 0 ? 2 * HEAD_REACH + GRIP_WIDTH : 0);
    return area;
}

void timeline_list(const Editor *editor, Menu *menu)
{
    menu_add(menu, marker_of(editor));
    for (int32_t item = list_first(&editor->lanes); item < list_end(&editor->lanes); item++) {
        menu_add(menu,
                 (Widget){.id = phrase("%s-%d", editor_view(editor)->timeline->section, item + 1),
                          .area = bar_area(editor, item),
                          .look = WIDGET_CUSTOM,
                          .acts_on_press = true,
                          .is_handle = true,
                          .sound = &SOUND_CLICK,
                          .action = ACTION_GRAB_BAR,
                          .argument = item});
    }
}

static LevelSpot dragged_spot(const Editor *editor)
{
    const TimelineView *view = editor_view(editor)->timeline;
    return editor_bar_spot(editor, editor->drag.stretches ? view->stretch_key : view->start_key);
}

void timeline_act(Editor *editor, const Menu *menu, const MenuOutcome *outcome)
{
    const Widget *chosen = outcome->chosen;
    if (chosen->action == ACTION_MOVE_MARKER) {
        editor->marker_seconds = outcome->value;
        editor_preview_from(editor, outcome->value * MILLI);
        return;
    }
    const float x = menu->last_press.x;
    const bool at_end = x > chosen->area.x + chosen->area.width - GRIP_WIDTH - 4;
    editor->lane = chosen->argument;
    editor->overlay = OVERLAY_NONE;
    editor->drag = (Drag){menu->pressed != NO_WIDGET,
                          at_end && bar_of(editor, editor->lane).gaps > 0, .from_x = x};
    editor->drag.first_value = workbench_value(&editor->bench, dragged_spot(editor));
    editor_turn_to(editor, dragged_spot(editor));
    if (menu_is_dragged(menu)) {
        timeline_drag(editor, menu->pointer.x); /* a finger is on its way already */
    }
}

void timeline_drag(Editor *editor, float x)
{
    const Drag *drag = &editor->drag;
    const LevelSpot spot = dragged_spot(editor);
    const LevelKey *key = level_key_at(workbench_format(&editor->bench), spot);
    const Rect track = track_of(editor);
    const float to_x = fminf(x, track.x + track.width + HEAD_REACH);
    const float moved = (to_x - drag->from_x) / track.width * (float)editor->length_seconds * MILLI;
    const int32_t gaps = drag->stretches ? bar_of(editor, spot.item).gaps : 1;
    const int32_t grain = drag->stretches ? MILLI / 20 : MILLI / 2;
    const int64_t grains = lroundf(moved / (float)(gaps * grain));
    editor_set(editor, spot, int_clamp(drag->first_value + grains * grain, key->low, key->high),
               true);
}

static void draw_marks(const Editor *editor, Canvas canvas)
{
    static const int32_t PITCHES[] = {5, 10, 15, 20, 30, 60, 120, 300, 600};
    const Rect panel = panel_of(editor);
    const int32_t *pitch = PITCHES;
    while (*pitch * MOST_MARKS < editor->length_seconds) {
        pitch++;
    }
    for (int32_t seconds = 0; seconds <= editor->length_seconds; seconds += *pitch) {
        const float x = x_at(editor, (float)seconds);
        const float top = panel.y + LABEL_HEIGHT + 2;
        draw_centred(canvas, phrase_clock(seconds).text,
                     (Rect){x - 40, panel.y + 3, 80, LABEL_HEIGHT}, TEXT_CAPTION, INK_SOFT_TEXT);
        draw_pill(canvas_faded(canvas, 0.35F),
                  (Rect){x - 1, top, 2, panel.y + panel.height - LABEL_HEIGHT - top}, INK_LINE);
    }
}

static BoxStyle style_bar(Canvas canvas, int32_t colour, bool is_open)
{
    const Colour panel = canvas_colour(canvas, INK_PANEL);
    const Colour own = {(uint8_t)(colour / 0x10000), (uint8_t)(colour / 0x100), (uint8_t)colour,
                        0xff};
    const Colour tone = colour == COLOUR_RANDOM ? canvas_colour(canvas, INK_SLOW) : own;
    return (BoxStyle){.top = colour_mix(panel, tone, is_open ? 0.7F : 0.45F),
                      .bottom = colour_mix(panel, tone, is_open ? 0.4F : 0.25F),
                      .edge =
                          is_open ? canvas_colour(canvas, INK_GOLD) : colour_mix(panel, tone, 0.7F),
                      .edge_width = is_open ? 3 : 1,
                      .radius = HEAD_REACH};
}

static void draw_bar(const Editor *editor, const Menu *menu, int32_t index, Canvas canvas,
                     float ticks)
{
    const int32_t item = menu->widgets[index].argument;
    const Rect area = menu->widgets[index].area;
    const Bar bar = bar_of(editor, item);
    const float y = rect_centre(area).y;
    const float end = area.x + area.width;
    if (index == menu_lit(menu)) {
        menu_draw_panel(menu, index, canvas, INK_GOLD);
    }
    draw_box(canvas, area, style_bar(canvas, bar.colour, item == editor->lane));
    const float pitch = x_at(editor, bar.gap_seconds) - x_at(editor, 0);
    for (int32_t beat = 1; pitch >= CLOSEST_BEATS && beat < bar.gaps; beat++) {
        const float x = area.x + HEAD_REACH + pitch * (float)beat;
        if (x > end - GRIP_WIDTH - 4) {
            break;
        }
        draw_pill(canvas_faded(canvas, 0.7F), rect_around((Vec){x, y}, 6, 6), INK_TEXT);
    }
    for (int32_t line = 0; bar.gaps > 0 && line < 2; line++) {
        draw_pill(canvas, rect_around((Vec){end - 11 - 6 * (float)line, y}, 3, 14), INK_TEXT);
    }
    editor_view(editor)->timeline->draw_item(canvas_zoomed(canvas, 0.6F), editor->bench.level, item,
                                             bar.colour, (Vec){area.x + HEAD_REACH, y}, ticks);
}

/* Of the bot that is pointed at, or else of all three. The words stand where there is room. */
static void draw_losses(const Editor *editor, const Menu *menu, Canvas canvas)
{
    const Widget *lit = menu_lit_widget(menu);
    Rect panel = rect_inset(panel_of(editor), MARGIN, 3);
    const Rect strip = rect_cut_bottom(&panel, LABEL_HEIGHT);
    float first = INFINITY;
    float last = 0;
    for (int32_t skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++) {
        const Showing *showing = &editor->verdict.showings[skill];
        const bool is_other =
            lit != NULL && lit->action == ACTION_WATCH_WIN && lit->argument != skill;
        for (int32_t i = 0; i < showing->losses && !is_other; i++) {
            const float x = x_at(editor, (float)showing->loss_ticks[i] / TICKS_PER_SECOND);
            const float y = rect_centre(strip).y + 7 * (float)(skill - SKILL_REGULAR);
            draw_tinted(canvas_zoomed(canvas_faded(canvas, 0.8F), 0.5F), &SPRITE_ICON_CROSS, 0,
                        (Vec){x, y}, INK_REJECT);
            first = fminf(first, x);
            last = fmaxf(last, x);
        }
    }
    /* TRANSLATORS: Beside crosses on a timeline. At most 20 letters. */
    const char *words = tr("Bots lost here");
    const Rect before = {strip.x, strip.y, first - MARGIN - strip.x, strip.height};
    const Rect after = {last + MARGIN, strip.y, strip.x + strip.width - last - MARGIN,
                        strip.height};
    const bool leads = before.width > after.width;
    if (last > 0 && text_width(canvas, words, TEXT_CAPTION) <= fmaxf(before.width, after.width)) {
        draw_text(canvas, words, leads ? before : after,
                  (TextStyle){TEXT_CAPTION, INK_REJECT, .align = leads ? ALIGN_RIGHT : ALIGN_LEFT});
    }
}

static void draw_upright(const Editor *editor, Canvas canvas, float seconds, Ink ink)
{
    const Rect panel = panel_of(editor);
    const float top = rect_centre(track_of(editor)).y;
    draw_pill(
        canvas,
        (Rect){x_at(editor, seconds) - 1.5F, top, 3, panel.y + panel.height - LABEL_HEIGHT - top},
        ink);
}

void timeline_draw(const Editor *editor, const Menu *menu, Canvas canvas, float ticks)
{
    draw_box(canvas, panel_of(editor), style_panel(canvas, INK_NONE));
    draw_marks(editor, canvas);
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->widgets[i].action == ACTION_GRAB_BAR) {
            draw_bar(editor, menu, i, canvas, ticks);
        }
    }
    if (list_last_first_row(&editor->lanes) > 0) {
        draw_pill(canvas, rect_inset(list_thumb(&editor->lanes), 7, 0), INK_SOFT_TEXT);
    }
    if (editor->preview.round.state != NULL) {
        draw_upright(editor, canvas, (float)editor->preview.round.tick / TICKS_PER_SECOND,
                     INK_FREEZE);
    }
    if (editor->marker_seconds > 0) {
        draw_upright(editor, canvas, (float)editor->marker_seconds, INK_GOLD);
    }
    draw_losses(editor, menu, canvas);
}
