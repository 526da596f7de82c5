/* What the tools are seen to do in the vessel: those that stand there, and each one's flourish. */
#include "state.h"

#include "games/patrol/rules/belt.h"
#include "games/patrol/rules/chain.h"

enum {
    FLOURISH_TICKS = 36,
    SWEEP_PITCH = 10,
    GUARD_PITCH = 46,
    GUARD_PACE_TICKS = 420
};

void patrol_deeds_take(PatrolView *view, Event event)
{
    if (event.kind == PATROL_TOOL_ACTED) {
        Deed *deed = &view->deeds[event.subject];
        const int32_t so_far = deed->done == view->ticks ? deed->amount : 0;
        *deed = (Deed){view->ticks, int_add(so_far, event.value), vec_from_point(event.at)};
    }
}

static void draw_across(Canvas canvas, float y, float pitch, Ink ink)
{
    figure_draw_dots(canvas, (Vec){VESSEL_LEFT, y}, (Vec){VESSEL_RIGHT, y}, pitch, ink);
}

static void draw_sweep(Canvas canvas, float from_y, float to_y, float progress, Ink ink)
{
    for (int32_t i = 0; i < 3; i++) {
        const float along = ease_out(fmaxf(progress - 0.04F * (float)i, 0));
        draw_across(canvas_faded(canvas, 1 - 0.35F * (float)i), float_mix(from_y, to_y, along),
                    (float)(SWEEP_PITCH * (i + 1)), ink);
    }
}

static void draw_beam(Canvas canvas, Vec at, Ink ink)
{
    for (int32_t i = -1; i <= 1; i++) {
        figure_draw_dots(canvas, (Vec){at.x + 90 * (float)i, ZONE_TOP - 20}, at, 6, ink);
    }
}

static void draw_flourish(Tool tool, Vec at, float progress, Canvas canvas)
{
    const Flourish flourish = TOOL_LOOKS[tool].flourish;
    const Ink ink = tool_ink(tool);
    const float lively = canvas_liveliness(canvas);
    canvas = canvas_faded(canvas, 2.5F * (1 - progress));
    if (flourish == FLOURISH_SWEEP_DOWN || flourish == FLOURISH_SWEEP_UP) {
        const bool down = flourish == FLOURISH_SWEEP_DOWN;
        draw_sweep(canvas_faded(canvas, lively), down ? ENTRY_Y : EXIT_Y, down ? EXIT_Y : ENTRY_Y,
                   progress, ink);
        return;
    }
    /* Some deeds have no place. */
    if (flourish == FLOURISH_NONE || at.y < 1) {
        return;
    }
    if (flourish == FLOURISH_BEAM) {
        draw_beam(canvas, at, ink);
    }
    if (flourish != FLOURISH_ICON) {
        figure_draw_dotted_ring(canvas_faded(canvas, 0.6F), at,
                                PATROL_NEAR_RADIUS * float_mix(1, ease_out(progress), lively), 0,
                                ink);
    }
    figure_draw_tool(canvas, tool, vec_moved(at, 40, -34 - 24 * lively * ease_out(progress)));
}

static void draw_guards(const Patrol *game, float clock, Canvas canvas)
{
    const int32_t guards = patrol_knob(game, KNOB_GUARDS) - game->inflow.guards_used;
    for (int32_t i = 0; i < guards; i++) {
        const float stroll = canvas_liveliness(canvas) * 40 * ease_wave(clock, GUARD_PACE_TICKS);
        const float x = FIELD_WIDTH / 2.0F + GUARD_PITCH * ((float)i - (float)(guards - 1) / 2);
        figure_draw_tool(canvas, TOOL_MACROPHAGE, (Vec){x + stroll, EXIT_Y - 36});
    }
}

/* A line across the vessel, with the tool that it belongs to at its end. */
static void draw_tool_line(Canvas canvas, Tool tool, float y)
{
    canvas = canvas_snapped(canvas);
    draw_across(canvas_faded(canvas, 0.45F), y, 18, tool_ink(tool));
    icons_draw_tool(canvas, tool, (Vec){VESSEL_RIGHT + 24, y});
}

static void draw_hand_aids(const Scene *scene, float clock, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const int32_t reach_percent = patrol_knob(game, KNOB_GATHER_PERCENT);
    if (reach_percent > 100 && game->chain.mark != MARK_NONE && !game->chain.steered &&
        game->chain.length < chain_limit(game)) {
        figure_draw_dotted_ring(canvas_faded(canvas, 0.4F), scene->pointer,
                                (float)(PATROL_CELL_REACH * reach_percent) / 100,
                                canvas_liveliness(canvas) * clock / 60, mark_ink(game->chain.mark));
    }
    if (chain_can_fling(game)) {
        const Zone zone = mark_zone(game->chain.mark);
        figure_draw_dots(canvas_faded(canvas, 0.6F), scene->pointer, patrol_emblem_place(zone), 24,
                         mark_ink(game->chain.mark));
    }
}

void patrol_fixtures_draw(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const float clock = patrol_clock(view, scene);
    if (scene->round->status == ROUND_WON) {
        return;
    }
    if (belt_level(game, TOOL_SCANNER) > 0) {
        draw_tool_line(canvas, TOOL_SCANNER, PATROL_SCAN_Y);
    }
    if (belt_level(game, TOOL_CLOSE_CALL) > 0) {
        draw_tool_line(canvas, TOOL_CLOSE_CALL, PATROL_BRINK_Y);
    }
    draw_guards(game, clock, canvas);
}

void patrol_deeds_draw(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const float clock = patrol_clock(view, scene);
    if (game->chain.length > 0) {
        draw_hand_aids(scene, clock, canvas);
    }
    for (int32_t i = 0; i < game->slot_count; i++) {
        const Deed *deed = &view->deeds[game->slots[i].tool];
        const float progress = patrol_progress(view, deed->done, FLOURISH_TICKS, scene->blend);
        if (progress < 1) {
            draw_flourish(game->slots[i].tool, deed->at, progress, canvas);
        }
    }
}
