/* Its state is the Editor, which the stage fills in before it opens the screen. */
#include "areas.h"
#include "panels.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/screen_table.h"
#include "ui/parts.h"
#include "view/campaign_view.h"

enum {
    /* A held button starts to repeat after the first, and goes five times as far after the last. */
    REPEAT_DELAY_TICKS = 24,
    REPEAT_TICKS = 4,
    HURRY_TICKS = 120
};

static bool is_prompting(const Editor *editor)
{
    return editor->overlay == OVERLAY_TYPING || editor->overlay == OVERLAY_LEAVING;
}

static void list_widgets(const World *world, Screen *screen)
{
    (void)world;
    Editor *editor = screen->state;
    Menu *menu = &screen->menu;
    if (is_prompting(editor)) {
        prompts_list(editor, menu);
        return;
    }
    if (menu->stroke.kind == STROKE_NONE) {
        editor->first_lane_touched = editor->lanes.first_row;
    }
    timeline_fit(editor);
    /* First, since a widget that changes its place in the list is let go of. */
    timeline_list(editor, menu);
    form_list(editor, menu);
    if (editor->overlay == OVERLAY_MIXER) {
        mixer_list(editor, menu);
    }
    verdict_panel_list(editor, menu);
    toolbar_list(editor, menu);
    status_list(editor, menu);
}

/* The focus goes into an overlay as it opens, and back to where it was as that closes. */
static void follow_overlay(Editor *editor, Menu *menu, Overlay before)
{
    static const char *const FIRST_IDS[] = {
        [OVERLAY_MIXER] = "mix-red", [OVERLAY_TYPING] = "field", [OVERLAY_LEAVING] = "save"};
    if (editor->overlay == before) {
        return;
    }
    if (editor->overlay != OVERLAY_NONE) {
        editor->id_under_overlay = menu->focused_id;
        menu->focused_id = phrase("%s", FIRST_IDS[editor->overlay]);
    } else {
        menu->focused_id = editor->id_under_overlay;
    }
    if (menu->pressed == NO_WIDGET) {
        menu_enter(menu, menu->lead == LEAD_KEYS);
    }
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    (void)world;
    Editor *editor = screen->state;
    const int32_t kind = outcome->chosen->action;
    const Overlay before = editor->overlay;
    Action action = NO_ACTION;
    if (kind == ACTION_ENTER_TYPED) {
        prompts_enter_typed(editor);
    } else if (kind >= ACTION_MIX) {
        mixer_act(editor, outcome);
    } else if (kind >= ACTION_MOVE_MARKER) {
        timeline_act(editor, &screen->menu, outcome);
    } else if (kind == ACTION_MEND) {
        status_mend(editor);
    } else if (kind == ACTION_WATCH_WIN) {
        action = verdict_panel_watch(editor, (Skill)outcome->chosen->argument);
    } else if (kind < ACTION_TURN_TO) {
        action = toolbar_act(editor, outcome->chosen);
    } else if (editor->held_ticks > REPEAT_DELAY_TICKS) {
        editor_follow(editor, true, false); /* letting go of a held button is no further press */
    } else {
        form_act(editor, outcome->chosen);
    }
    editor->held_ticks = 0;
    follow_overlay(editor, &screen->menu, before);
    return action;
}

/* 1 or -1 for a button that steps a value, and 0 for any other. */
static int32_t way_of(const Widget *widget)
{
    return widget != NULL ? (widget->action == ACTION_MORE) - (widget->action == ACTION_LESS) : 0;
}

static void turn_wheel(Editor *editor, const Menu *menu, int32_t notches)
{
    const Widget *hovered = menu_widget(menu, menu->hovered);
    if (form_key_of(hovered) != NOWHERE) {
        form_step(editor, hovered, -notches, false);
    } else if (!editor->drag.is_on) {
        list_scroll(&editor->lanes, notches);
    }
}

static void pull_lanes(Editor *editor, const Menu *menu, Input input)
{
    if (input.kind == INPUT_POINTER_MOVED && menu->pressed == NO_WIDGET &&
        rect_contains(LANES_AREA, menu->last_press)) {
        list_pull(&editor->lanes, editor->first_lane_touched, input.at.y - menu->last_press.y);
    }
}

static Action escape(Editor *editor, Screen *screen)
{
    const Overlay before = editor->overlay;
    cues_play(screen->cues, &SOUND_BACK);
    editor->overlay = OVERLAY_NONE;
    const Action action = before == OVERLAY_NONE ? toolbar_ask_to_leave(editor) : NO_ACTION;
    follow_overlay(editor, &screen->menu, before);
    return action;
}

static Action take(const World *world, Screen *screen, Input input)
{
    (void)world;
    Editor *editor = screen->state;
    const Menu *menu = &screen->menu;
    const Widget *lit = menu_lit_widget(menu);
    if (input_is_key(input, KEY_ESCAPE)) {
        return escape(editor, screen);
    }
    if (input.by_finger && !is_prompting(editor)) {
        pull_lanes(editor, menu, input);
    }
    if (input.kind == INPUT_KEY_DOWN && input.controlled) {
        if (!is_prompting(editor) && menu->pressed == NO_WIDGET) {
            toolbar_take_shortcut(editor, input);
        }
    } else if (input.kind == INPUT_WHEEL) {
        turn_wheel(editor, menu, input.notches);
    } else if (input.kind == INPUT_KEY_DOWN && input.key == KEY_RETURN && way_of(lit) != 0) {
        form_step(editor, lit, way_of(lit), true); /* it is being held */
    } else if (input.kind == INPUT_POINTER_MOVED && editor->drag.is_on &&
               menu->pressed != NO_WIDGET) {
        timeline_drag(editor, input.at.x);
    } else if (input.kind == INPUT_BUTTON_UP || input.kind == INPUT_KEY_UP ||
               input.kind == INPUT_FOCUS_LOST || input.kind == INPUT_POINTER_LOST) {
        editor->drag.is_on = editor->drag.is_on && menu->pressed != NO_WIDGET;
        if (editor->bench.step_is_open) {
            editor_follow(editor, true, false);
        }
    }
    return NO_ACTION;
}

static void repeat_held_button(Editor *editor, Screen *screen)
{
    const Widget *pressed = menu_widget(&screen->menu, screen->menu.pressed);
    editor->held_ticks = way_of(pressed) != 0 ? editor->held_ticks + 1 : 0;
    if (editor->held_ticks > REPEAT_DELAY_TICKS && editor->held_ticks % REPEAT_TICKS == 1) {
        cues_play(screen->cues, &SOUND_HOVER);
        form_step(editor, pressed, way_of(pressed) * (editor->held_ticks > HURRY_TICKS ? 5 : 1),
                  true);
    }
}

static Action tick(const World *world, Screen *screen)
{
    (void)world;
    Editor *editor = screen->state;
    Workbench *bench = &editor->bench;
    editor->ticks_since_change = int_add(editor->ticks_since_change, 1);
    timer_run_down(&editor->news_ticks_left);
    repeat_held_button(editor, screen);
    const bool is_idle = editor->overlay == OVERLAY_NONE && screen->menu.pressed == NO_WIDGET;
    if (is_idle && screen->age_ticks % TICKS_PER_SECOND == 0) {
        workbench_refresh(bench);
        editor_follow(editor, true, true);
    }
    if (!bench->step_is_open) {
        verdict_advance(&editor->verdict);
    }
    preview_tick(&editor->preview);
    return NO_ACTION;
}

static void close_editor(Screen *screen)
{
    editor_close(screen->state);
}

static void draw_previews(const Editor *editor, Canvas canvas, float ticks)
{
    const EditorView *view = editor_view(editor);
    const Rect area = view->timeline != NULL ? ROUND_AREA : TALL_ROUND_AREA;
    const char *section = workbench_format(&editor->bench)->sections[editor->spot.section].name;
    const bool is_sound = editor->preview.round.state != NULL;
    if (is_sound && view->close_up != NULL && text_equal(section, view->close_up)) {
        draw_box(canvas, area, style_panel(canvas, INK_NONE));
        view->draw_aside(canvas, editor->bench.level, area, ticks);
    } else if (is_sound) {
        view->draw_round(canvas, &editor->preview.round, area, ticks);
    } else {
        draw_box(canvas, area, style_panel(canvas, INK_NONE));
        draw_tinted(canvas, &SPRITE_ICON_WARNING, 0, rect_centre(area), INK_REJECT);
    }
    if (view->timeline == NULL) {
        draw_box(canvas, PICTURE_AREA, style_panel(canvas, INK_NONE));
        mode_view(editor->mode)
            ->campaign->draw_preview(canvas, editor->bench.level, PICTURE_AREA, ticks);
    }
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)world;
    const Editor *editor = screen->state;
    const Menu *menu = &screen->menu;
    const float ticks = canvas_liveliness(canvas) * ((float)screen->age_ticks + blend);
    if (is_prompting(editor)) {
        prompts_draw(editor, canvas);
    } else {
        (editor->overlay == OVERLAY_MIXER ? mixer_draw : form_draw)(editor, menu, canvas, ticks);
        draw_previews(editor, canvas, ticks);
        verdict_panel_draw(editor, canvas);
        timeline_draw(editor, menu, canvas, ticks);
        status_draw(editor, menu, canvas);
    }
    menu_draw(menu, canvas);
    form_draw_minuses(menu, canvas);
    const Widget *hovered = menu_widget(menu, menu->hovered);
    if (editor->drag.is_on || (hovered != NULL && hovered->action == ACTION_GRAB_BAR)) {
        canvas.list->pointer = editor->drag.is_on ? POINTER_CLOSED_HAND : POINTER_OPEN_HAND;
    }
}

const ScreenKind EDITOR_SCREEN = {
    .name = "editor",
    .state_size = sizeof(Editor),
    .close = close_editor,
    .motion = MOTION_AMBIENT,
    .list_widgets = list_widgets,
    .draw = draw,
    .take = take,
    .act = act,
    .tick = tick,
};
