/* Draws what sets one stretch of vessel apart from another: Endless's depths, and the Clinic's
 * island, dividing line and surges. All of it lies under the cells. */
#include "state.h"

#include "games/sorting/rules/spawner.h"
#include "generated/sorting/sprites.h"
#include "styles.h"

#include "ui/ease.h"
#include "ui/parts.h"
#include "ui/scenery.h"
#include "view/vessel.h"

enum {
    DUSK_OVERLAP = 20,
    DUSK_STAGES = 4,
    DEEP_SCENERY_CELLS = 7,
    ISLAND_TOP = 132,
    CHEVRON_PITCH = 150,
    CHEVRON_COLUMN_WIDTH = 116,
    CHEVRON_COLUMNS = 3, /* in each half of the vessel */
    CHEVRON_MARGIN = 12
};

static const Rect VESSEL = {VESSEL_LEFT, 0, VESSEL_RIGHT - VESSEL_LEFT, FIELD_HEIGHT};

/* Each stage is a little darker and busier. Only the change from one to the next needs fading. */
static void draw_depth(const SortingView *view, double flow, Canvas canvas)
{
    if (view->depth > 1) {
        scenery_draw(canvas_faded(canvas, view->depth - 1), VESSEL, DEEP_SCENERY_CELLS, 2.5 * flow);
    }
    const float depth = fminf(view->depth, DUSK_STAGES);
    const int32_t reached = (int32_t)depth;
    const float next = depth - (float)reached;
    if (reached > 0) {
        vessel_draw_lining(canvas_faded(canvas, 1 - next), &SPRITE_DUSK, reached - 1, DUSK_OVERLAP);
    }
    if (next > 0) {
        vessel_draw_lining(canvas_faded(canvas, next), &SPRITE_DUSK, reached, DUSK_OVERLAP);
    }
}

static void draw_chevrons(Canvas canvas, float left, double flow)
{
    const double travelled = 1.6 * flow;
    for (int32_t column = 0; column < CHEVRON_COLUMNS; column++) {
        const float x = left + CHEVRON_COLUMN_WIDTH * ((float)column + 0.5F);
        const float offset = (float)fmod(travelled + column * CHEVRON_PITCH / 2.0, CHEVRON_PITCH);
        for (int32_t top = -CHEVRON_PITCH / 2; top < FIELD_HEIGHT; top += CHEVRON_PITCH) {
            const float y = (float)top + offset;
            const float shown =
                fminf(ease_progress(y, ENTRY_Y - 30, 50), 1 - ease_progress(y, EXIT_Y - 70, 50));
            draw_sprite(canvas_faded(canvas, shown), &SPRITE_RAPIDS, 0, (Vec){x, y});
        }
    }
}

static void draw_island(Canvas canvas, int32_t style)
{
    const float middle = FIELD_WIDTH / 2.0F;
    for (int32_t top = ISLAND_TOP + 20; top < FIELD_HEIGHT; top += SPRITE_ISLAND.height) {
        draw_sprite(canvas, &SPRITE_ISLAND, style,
                    (Vec){middle, (float)top + (float)SPRITE_ISLAND.height / 2});
    }
    draw_sprite(canvas, &SPRITE_ISLAND_TIP, style, (Vec){middle, ISLAND_TOP});
}

void sorting_draw_currents(const SortingView *view, const Scene *scene, Canvas canvas)
{
    const Sorting *game = scene->round->state;
    const double flow = canvas.list->theme.reduced_motion ? 0 : sorting_flow(view, scene);
    const bool split = shift_is_split(&game->plan);
    if (!canvas.list->theme.plain_background) {
        draw_depth(view, flow, canvas);
    }
    draw_chevrons(canvas_faded(canvas, split ? 1 : view->surge), VESSEL_LEFT + CHEVRON_MARGIN,
                  flow);
    draw_chevrons(canvas_faded(canvas, view->surge),
                  VESSEL_RIGHT - CHEVRON_MARGIN - CHEVRON_COLUMNS * CHEVRON_COLUMN_WIDTH, flow);
    if (game->plan.cells_divide) {
        vessel_draw_dividing_line(canvas, VESSEL_LEFT, VESSEL_RIGHT, DIVIDING_Y);
    }
    if (split) {
        draw_island(canvas, styles_worn(&scene->round->setup, RACK_VESSELS));
    }
}

void sorting_draw_stage_banner(const SortingView *view, const Scene *scene, Canvas canvas)
{
    const int32_t stage = spawner_stage(scene->round->state);
    const float age = (float)(BANNER_TICKS - view->banner_ticks_left) + scene->blend;
    const float arrived = ease_out(ease_progress(age, 0, 16));
    const float gone = ease_progress(age, BANNER_TICKS - 20, 20);
    const Canvas sinking =
        canvas_faded(canvas_moved(canvas, 0, canvas_liveliness(canvas) * 30 * (arrived - 1 + gone)),
                     arrived - gone);

    Rect area = rect_around((Vec){FIELD_WIDTH / 2.0F, 450}, 400, 124);
    draw_text(sinking, say("Stage %d", stage).text, rect_cut_top(&area, 80),
              (TextStyle){TEXT_TITLE, INK_SLOW, .shadowed = true});
    draw_text(sinking, say_count(stage, "%d cell at a time", "%d cells at a time", stage).text,
              area, (TextStyle){TEXT_LABEL, INK_TEXT, .from_top = true, .shadowed = true});
}
