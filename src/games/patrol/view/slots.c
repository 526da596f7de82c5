/* The six slots at the foot of the field. A tool's slot lights up and speaks when it acts. */
#include "state.h"

#include "games/patrol/rules/belt.h"
#include "generated/patrol/sprites.h"

#include "ui/parts.h"

enum {
    SLOT_SIZE = TOOL_ICON_SIZE,
    SLOT_PITCH = 68,
    FIRST_SLOT_X = 47,
    SLOT_Y = 672,
    HOP_TICKS = 18,
    LIT_TICKS = 50,
    CRY_TICKS = 70,
    TIP_WIDTH = 420,
    TIP_PADDING = 14
};

static Rect slot_area(int32_t slot)
{
    return rect_around((Vec){(float)(FIRST_SLOT_X + SLOT_PITCH * slot), SLOT_Y}, SLOT_SIZE,
                       SLOT_SIZE);
}

static void draw_gauges(const Slot *slot, Rect area, Canvas canvas)
{
    const int32_t charge = belt_charge_percent(slot);
    icons_draw_level(canvas, slot->level, (Vec){rect_centre(area).x, area.y - 8});
    if (charge >= 0) {
        Rect track = {area.x + 6, area.y + area.height + 4, area.width - 12, 6};
        draw_pill(canvas, track, INK_RAISED);
        track.width = float_mix(track.height, track.width, (float)charge / 100);
        draw_pill(canvas, track, tool_ink(slot->tool));
    }
}

static float deed_age(const PatrolView *view, const Scene *scene, int32_t slot)
{
    const Patrol *game = scene->round->state;
    return patrol_age(view, view->deeds[game->slots[slot].tool].done, scene->blend);
}

/* Lights, icons and gauges each come from another picture, and so each goes in a pass of its own.
 */
static void draw_tools(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    for (int32_t i = 0; i < game->slot_count; i++) {
        const float light = 2 * (1 - ease_progress(deed_age(view, scene, i), 0, LIT_TICKS));
        draw_tinted(canvas_faded(canvas, light), &SPRITE_PATROL_HALO, 0, rect_centre(slot_area(i)),
                    tool_ink(game->slots[i].tool));
    }
    for (int32_t i = 0; i < game->slot_count; i++) {
        const float hop = canvas_liveliness(canvas) *
                          ease_bump(ease_progress(deed_age(view, scene, i), 0, HOP_TICKS));
        icons_draw_tool(canvas_moved(canvas, 0, -10 * hop), game->slots[i].tool,
                        rect_centre(slot_area(i)));
    }
    for (int32_t i = 0; i < game->slot_count; i++) {
        draw_gauges(&game->slots[i], slot_area(i), canvas);
    }
}

/* Only the latest speaks, since two cries would overlap. */
static void draw_cry(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    int32_t latest = 0;
    for (int32_t i = 1; i < game->slot_count; i++) {
        if (view->deeds[game->slots[i].tool].done > view->deeds[game->slots[latest].tool].done) {
            latest = i;
        }
    }
    const Tool tool = game->slots[latest].tool;
    const Deed *deed = &view->deeds[tool];
    const Phrase cry = deed->amount > 1 ? phrase("%s +%s", tr(TOOL_LOOKS[tool].cry),
                                                 phrase_number(deed->amount).text)
                                        : phrase("%s", tr(TOOL_LOOKS[tool].cry));
    const float shown = 6 * (1 - patrol_progress(view, deed->done, CRY_TICKS, scene->blend));
    const float half = text_width(canvas, cry.text, TEXT_CAPTION) / 2 + 20;
    draw_badge(canvas_faded(canvas, shown), cry.text,
               (Vec){fmaxf(rect_centre(slot_area(latest)).x, half), EXIT_Y - 4}, TEXT_CAPTION,
               tool_ink(tool));
}

void patrol_slots_draw(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    BoxStyle socket = style_well(canvas);
    socket.top = socket.bottom = canvas_colour(canvas, INK_GROUND);
    socket.edge = colour_faded(canvas_colour(canvas, INK_LINE), 0.5F);
    socket.edge_width = 2;
    for (int32_t i = game->slot_count; i < PATROL_SLOT_COUNT; i++) {
        draw_box(canvas, rect_inset(slot_area(i), 3, 3), socket);
    }
    draw_tools(view, scene, canvas);
    if (game->slot_count > 0) {
        draw_cry(view, scene, canvas);
    }
}

static void draw_tip(const Slot *slot, Canvas canvas)
{
    const Phrase line = tool_line(slot->tool, slot->level);
    const float heading = text_height(canvas, TEXT_LABEL);
    const float height =
        heading + 2 * TIP_PADDING +
        text_wrapped_height(canvas, line.text, TEXT_CAPTION, TIP_WIDTH - 2 * TIP_PADDING);
    const Rect area = {ZONE_MARGIN, slot_area(0).y - 12 - height, TIP_WIDTH, height};
    draw_box(canvas, area, style_panel(canvas, tool_ink(slot->tool)));

    Rect inside = rect_inset(area, TIP_PADDING, TIP_PADDING);
    draw_centred(canvas, tr(TOOLS[slot->tool].title), rect_cut_top(&inside, heading), TEXT_LABEL,
                 tool_ink(slot->tool));
    draw_centred(canvas, line.text, inside, TEXT_CAPTION, INK_TEXT);
}

void patrol_slot_tip_draw(const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const bool has_lifted = keys_are_touch(scene->keys) && !game->pointer_present;
    for (int32_t i = 0; game->chain.length == 0 && !has_lifted && i < game->slot_count; i++) {
        if (rect_contains(slot_area(i), scene->pointer)) {
            draw_tip(&game->slots[i], canvas);
        }
    }
}
