/* The organ's scenery, its twist, and what the power-ups do to the vessel. */
#include "state.h"

#include "games/patrol/rules/current.h"
#include "generated/patrol/sprites.h"

#include "ui/parts.h"
#include "view/flurry.h"
#include "view/vessel.h"

enum {
    MOTE_COUNT = 14,
    CLEARING_TICKS = 90,
    THAW_TICKS = 40, /* the frost melts before Freeze ends, as a warning */
    FLURRY_GAP_TICKS = 5,
    CHEVRON_PITCH = 150,
    CHEVRON_COLUMN_WIDTH = 130,
    ICICLE_ROOT = 16,
    WALL_ROOT = 10, /* how far the Cell Wall reaches into each side of the vessel */
    MIDDLE_X = FIELD_WIDTH / 2
};

void patrol_vessel_advance(PatrolView *view, const Round *round)
{
    const Patrol *game = round->state;
    const Powers *powers = &round->powers;
    const bool flowing = round->status == ROUND_PLAYING && game->phase == PATROL_PLAYING;
    const float rate = (float)(game->pace_percent * current_swell_percent(game)) / (100 * 100);
    view->flow_rate = ease_toward(view->flow_rate, flowing ? rate : 0.3F, 0.3F);
    view->flow += (double)view->flow_rate;
    view->surge = ease_toward(view->surge, flowing && current_surge_nears(game) ? 1 : 0, 0.06F);

    const bool frosty = powers->active == POWER_FREEZE && powers->active_ticks_left > THAW_TICKS;
    view->frost = ease_toward(view->frost, frosty ? 1 : 0, frosty ? 0.1F : 1.0F / THAW_TICKS);
    wall_advance(&view->wall, powers);
    wave_advance(&view->wave);
    if (flowing && view->ticks % FLURRY_GAP_TICKS == 0) {
        flurry_add_mote(&view->effects, powers->active,
                        (Rect){VESSEL_LEFT, 90, VESSEL_RIGHT - VESSEL_LEFT, EXIT_Y - 150});
    }
}

void patrol_vessel_take(PatrolView *view, Event event)
{
    if (event.kind == EVENT_POWER_STARTED) {
        flurry_burst(&view->effects, (PowerKind)event.subject, (Vec){MIDDLE_X, 360}, 36, 380);
        if (event.subject == POWER_DESTROY) {
            wave_start(&view->wave);
        }
    } else if (event.kind == PATROL_SURGE_NEARS) {
        patrol_say(view, tr("Here comes a beat!"), (Vec){MIDDLE_X, EXIT_Y}, INK_DESTROY);
    }
}

static float half_width(const Patrol *game, float y)
{
    return fixed_to_float(current_half_width(game, fixed_from_int((int32_t)y)));
}

/* Into the range from 0 to `period`, even when the flow has run backward. */
static float wrapped(double distance, float period)
{
    return (float)(distance - (double)period * floor(distance / (double)period));
}

static void draw_motes(const Patrol *game, double flow, Canvas canvas)
{
    Random random = {0};
    for (int32_t i = 0; i < MOTE_COUNT; i++) {
        const double start = (double)random_float(&random, 0, FIELD_HEIGHT);
        const double speed = (double)random_float(&random, 0.25F, 0.9F);
        const float across = 2 * ((float)i + random_float(&random, 0, 1)) / MOTE_COUNT - 1;
        const float y = wrapped(start + flow * speed, FIELD_HEIGHT + 60) - 30;
        const float x = MIDDLE_X + across * (half_width(game, y) - 24);
        draw_sprite(canvas, &SPRITE_PATROL_MOTE, (int32_t)patrol_organ(game),
                    (Vec){x + 8 * (float)sin(start + flow / 90), y});
    }
}

/* What the backdrop would have shown of the vessel's shape. */
static void draw_plain_walls(const Patrol *game, Canvas canvas)
{
    const float heights[] = {ZONE_TOP, PATROL_GATE_TOP_Y, PATROL_GATE_NECK_Y, ZONE_BOTTOM};
    for (int32_t side = -1; side <= 1; side += 2) {
        Vec last = {0};
        for (int32_t i = 0; i < COUNT_OF(heights); i++) {
            const Vec at = {MIDDLE_X + (float)side * (half_width(game, heights[i]) + 6),
                            heights[i]};
            if (i > 0) {
                figure_draw_dots(canvas, last, at, 12, INK_LINE);
            }
            last = at;
        }
    }
    if (ORGANS[patrol_organ(game)].forks) {
        draw_box(canvas,
                 (Rect){MIDDLE_X - ISLAND_HALF_WIDTH, ZONE_TOP, 2 * ISLAND_HALF_WIDTH,
                        ZONE_BOTTOM - ZONE_TOP},
                 style_panel(canvas, INK_NONE));
    }
}

/* Columns of them, from the left wall. A strength below 0 turns them upward. */
static void draw_chevrons(Canvas canvas, int32_t columns, float strength, double flow, Ink ink)
{
    for (int32_t column = 0; column < columns; column++) {
        const float x = VESSEL_LEFT + CHEVRON_COLUMN_WIDTH * ((float)column + 0.45F);
        const float offset = wrapped(1.6 * flow + column * CHEVRON_PITCH / 2.0, CHEVRON_PITCH);
        for (int32_t top = 0; top < EXIT_Y; top += CHEVRON_PITCH) {
            const float y = (float)top + offset;
            const float shown =
                fminf(ease_progress(y, ENTRY_Y - 30, 50), 1 - ease_progress(y, EXIT_Y - 70, 50));
            draw_tinted(canvas_faded(canvas, fabsf(strength) * shown), &SPRITE_PATROL_CHEVRON,
                        strength < 0 ? 1 : 0, (Vec){x, y}, ink);
        }
    }
}

static void draw_twist(const PatrolView *view, const Scene *scene, double flow, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const OrganInfo *organ = &ORGANS[patrol_organ(game)];
    const Ink ink = ORGAN_LOOKS[patrol_organ(game)].ink;
    const int32_t columns = (VESSEL_RIGHT - VESSEL_LEFT) / CHEVRON_COLUMN_WIDTH;
    draw_chevrons(canvas, columns, 0.32F * view->surge, flow, ink);
    if (organ->breath_ticks > 0) {
        const float swell = (float)current_swell_percent(game) / 100;
        draw_chevrons(canvas, columns, float_clamp(swell < 0 ? swell : swell / 16, -0.3F, 0.2F),
                      flow, ink);
    }
    if (organ->forks) {
        draw_chevrons(canvas, columns / 2, 0.22F, 1.4 * flow, ink);
    }
    if (organ->divide_percent > 0) {
        vessel_draw_dividing_line(canvas_faded(canvas, 0.6F), VESSEL_LEFT, VESSEL_RIGHT,
                                  DIVIDING_Y);
    }
    if (organ->dark && game->pointer_present && game->phase == PATROL_PLAYING) {
        draw_tinted(canvas, &SPRITE_PATROL_LAMP, 0, scene->pointer, INK_GOLD);
    }
}

static void draw_wall(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    Vec places[PATROL_CELL_CAPACITY] = {{0}};
    int32_t count = 0;
    for (int32_t i = 0; !scene->paused && i < game->cell_count; i++) {
        if (!game->cells[i].held) {
            places[count++] = vec_from_point(game->cells[i].at);
        }
    }
    const WallSite site = {.form = WALL_STRAIGHT,
                           .centre = {MIDDLE_X, WALL_Y},
                           .radius = half_width(game, WALL_Y) + WALL_ROOT,
                           .leaners = places,
                           .leaner_count = count,
                           .reach = 2.5F * PATROL_CELL_RADIUS};
    wall_draw(&view->wall, &site, canvas, scene->blend);
}

void patrol_vessel_draw(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const double flow =
        (double)canvas_liveliness(canvas) * (view->flow + (double)(view->flow_rate * scene->blend));
    draw_sprite(canvas, ORGAN_LOOKS[patrol_organ(game)].backdrop, 0,
                (Vec){MIDDLE_X, FIELD_HEIGHT / 2.0F});
    if (canvas.list->theme.plain_background) {
        draw_plain_walls(game, canvas);
    } else {
        /* They clear away for a fight, which has enough to look at. */
        const bool fights = patrol_stretch(game)->tumour_health > 0;
        const float cleared =
            fights ? ease_progress((float)game->stretch_ticks, 0, CLEARING_TICKS) : 0;
        draw_motes(game, flow, canvas_faded(canvas, 1 - cleared));
    }
    if (scene->round->status != ROUND_WON) {
        draw_twist(view, scene, flow, canvas);
    }
    vessel_draw_lining(canvas_snapped(canvas_faded(canvas, view->frost)), &SPRITE_PATROL_ICICLES, 0,
                       ICICLE_ROOT);
    wave_draw(&view->wave, canvas, scene->blend);
    draw_wall(view, scene, canvas);
}
