/* Draws the vessel, and what the power-ups do to it. */
#include "state.h"

#include "generated/sorting/sprites.h"
#include "styles.h"

#include "ui/parts.h"
#include "ui/scenery.h"
#include "view/vessel.h"

enum {
    SCENERY_CELLS = 12,
    WALL_ROOT = 10, /* how far the Cell Wall reaches into each side of the vessel */
    FROST_OVERLAP = 16,
    FROST_STAGES = 4
};

void sorting_draw_vessel(const SortingView *view, const Scene *scene, Canvas canvas)
{
    const Sorting *game = scene->round->state;
    const bool being_taught = game->lesson.step == LESSON_EXIT_LINE;
    draw_sprite(canvas, styles_backdrop(&scene->round->setup), 0,
                (Vec){FIELD_WIDTH / 2.0F, FIELD_HEIGHT / 2.0F});
    if (canvas.list->theme.plain_background) {
        draw_pill(canvas, (Rect){VESSEL_LEFT - 10, ZONE_TOP, 6, ZONE_BOTTOM - ZONE_TOP}, INK_LINE);
        draw_pill(canvas, (Rect){VESSEL_RIGHT + 4, ZONE_TOP, 6, ZONE_BOTTOM - ZONE_TOP}, INK_LINE);
    }
    scenery_draw(canvas, (Rect){VESSEL_LEFT, 0, VESSEL_RIGHT - VESSEL_LEFT, FIELD_HEIGHT},
                 SCENERY_CELLS, sorting_flow(view, scene));
    vessel_draw_dashes(canvas, VESSEL_LEFT, VESSEL_RIGHT, EXIT_Y,
                       being_taught ? INK_GOLD : INK_LINE);
    sorting_draw_currents(view, scene, canvas);
    wave_draw(&view->wave, canvas, scene->blend);
    if (view->banner_ticks_left > 0) {
        sorting_draw_stage_banner(view, scene, canvas);
    }
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        sorting_draw_zone(view, scene, zone, canvas);
    }
}

static void draw_wall(const SortingView *view, const Scene *scene, Canvas canvas)
{
    const Sorting *game = scene->round->state;
    Vec places[CELL_CAPACITY] = {{0}};
    int32_t count = 0;
    for (int32_t i = 0; i < game->cell_count; i++) {
        if (game->cells[i].id != game->held) {
            places[count++] = vec_from_point(game->cells[i].at);
        }
    }
    const WallSite site = {.form = WALL_STRAIGHT,
                           .centre = {FIELD_WIDTH / 2.0F, WALL_Y},
                           .radius = (VESSEL_RIGHT - VESSEL_LEFT) / 2.0F + WALL_ROOT,
                           .leaners = places,
                           .leaner_count = count,
                           .reach = 2.5F * CELL_RADIUS};
    wall_draw(&view->wall, &site, canvas, scene->blend);
}

void sorting_draw_powers(const SortingView *view, const Scene *scene, Canvas canvas)
{
    if (view->frost > 0) {
        const int32_t stage = int_min((int32_t)(view->frost * FROST_STAGES), FROST_STAGES - 1);
        vessel_draw_lining(canvas, &SPRITE_FROST_EDGE, stage, FROST_OVERLAP);
    }
    draw_wall(view, scene, canvas);
}
