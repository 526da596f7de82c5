/* Draws the cells, and the card of the chosen one. Nothing here may depend on a cell's
 * nature, except by showing that card. */
#include "state.h"

#include "card.h"
#include "games/sorting/rules/cells.h"
#include "generated/sorting/sprites.h"

#include "generated/common/sprites.h"
#include "ui/ease.h"

enum {
    WOBBLE_TICKS_PER_FRAME = 4,
    STRETCH_DIRECTIONS = 8,
    PINCH_UNITS = 40,
    /* Speeds of a drag, in units a tick. */
    MILD_STRETCH_SPEED = 9,
    STRONG_STRETCH_SPEED = 24
};

/* The Clinic's cells divide and have a nucleus, so they are drawn as the marrow's young cells. */
static void draw_core(const Scene *scene, bool lifted, Vec at, Canvas canvas)
{
    const Sorting *game = scene->round->state;
    if (game->tuning.mode.supply == SUPPLY_SAMPLE) {
        draw_sprite(canvas, &SPRITE_CELL_CORE, lifted ? 1 : 0, at);
    }
}

static void draw_body(const SortingView *view, int32_t id, Vec at, Canvas canvas)
{
    if (view->frost > 0) {
        draw_sprite(canvas, &SPRITE_CELL_FROZEN, sprite_frame_at(&SPRITE_CELL_FROZEN, view->frost),
                    at);
        return;
    }
    /* Each has its own phase and pace, so that they do not wobble in step. */
    const double pace =
        canvas.list->theme.reduced_motion ? 0 : (0.8 + 0.1 * (id % 5)) / WOBBLE_TICKS_PER_FRAME;
    draw_sprite(canvas, &SPRITE_CELL,
                (int32_t)fmod(view->flow * pace + id * 13.0, SPRITE_CELL.frames), at);
}

static void draw_cell(const SortingView *view, const Scene *scene, int32_t id, Vec at,
                      Canvas canvas)
{
    draw_body(view, id, at, canvas);
    draw_core(scene, false, at, canvas);
}

/* Two halves draw apart as it nears the line, and the nucleus parts first. */
static void draw_dividing_cell(const Scene *scene, Vec at, Canvas canvas)
{
    const float apart = 6 * ease_progress(at.y, DIVIDING_Y - PINCH_UNITS, PINCH_UNITS);
    draw_sprite(canvas, &SPRITE_CELL, 0, vec_moved(at, -apart, 0));
    draw_sprite(canvas, &SPRITE_CELL, 0, vec_moved(at, apart, 0));
    draw_core(scene, false, vec_moved(at, -1.8F * apart, 0), canvas);
    draw_core(scene, false, vec_moved(at, 1.8F * apart, 0), canvas);
}

Vec sorting_cell_place(const SortingView *view, const Cell *cell, const Scene *scene)
{
    const Sorting *game = scene->round->state;
    if (cell->id == game->held) {
        return vec_moved(scene->pointer, view->grip.x, view->grip.y);
    }
    const bool moving = scene->round->status == ROUND_PLAYING;
    const Vec at =
        vec_mix(vec_from_point(cell->was), vec_from_point(cell->at), moving ? scene->blend : 1);
    const Glide *glide = &view->glides[cell->id % GLIDE_CAPACITY];
    if (glide->id != cell->id || glide->ticks_left == 0) {
        return at;
    }
    return vec_mix(glide->from, at,
                   ease_out(sorting_progress(glide->ticks_left, GLIDE_TICKS, scene->blend)));
}

static void draw_ghost(const SortingView *view, const Ghost *ghost, const Scene *scene,
                       Canvas canvas)
{
    const float progress = ((float)ghost->age_ticks + scene->blend) / (float)ghost->life_ticks;
    if (ghost->fate == FATE_DRAWN_IN) {
        const Vec emblem = sorting_emblem_place(scene->round->state, ghost->zone);
        const Vec at = vec_mix(ghost->at, emblem, ease_in_out(progress));
        const Canvas shrunk = canvas_zoomed(canvas, 1 - progress * progress);
        draw_sprite(shrunk, &SPRITE_CELL_LIFTED, 0, at);
        draw_core(scene, true, at, shrunk);
    } else if (ghost->fate == FATE_DRIFTS_OUT) {
        const Vec at = vec_moved(ghost->at, 0, progress * (26 + 50 * progress));
        draw_cell(view, scene, ghost->id, at, canvas_faded(canvas, 1 - ease_out(progress)));
    } else {
        draw_cell(view, scene, ghost->id, ghost->at, canvas);
    }
}

void sorting_draw_cells(const SortingView *view, const Scene *scene, Canvas canvas)
{
    const Sorting *game = scene->round->state;
    for (int32_t i = 0; i < view->ghost_count; i++) {
        draw_ghost(view, &view->ghosts[i], scene, canvas);
    }
    for (int32_t i = 0; i < game->cell_count; i++) {
        const Cell *cell = &game->cells[i];
        if (cell->id == game->held) {
            /* Where it will go back to. */
            draw_arc(canvas, vec_from_point(cell->at), CELL_RADIUS - 4, 2, 1, INK_LINE);
        } else if (cell->will_divide && view->frost <= 0 &&
                   fixed_to_float(cell->at.y) > DIVIDING_Y - PINCH_UNITS) {
            draw_dividing_cell(scene, sorting_cell_place(view, cell, scene), canvas);
        } else {
            draw_cell(view, scene, cell->id, sorting_cell_place(view, cell, scene), canvas);
        }
    }
}

static void draw_held_cell(const SortingView *view, Vec at, Canvas canvas)
{
    const Vec velocity = view->drag_velocity;
    const float speed = hypotf(velocity.x, velocity.y);
    draw_sprite(canvas, &SPRITE_CELL_SHADOW, 0, vec_moved(at, 10, 16));
    if (speed < MILD_STRETCH_SPEED) {
        draw_sprite(canvas, &SPRITE_CELL_LIFTED, 0, at);
        return;
    }
    /* A stretch looks the same both ways, so its directions cover half a turn. */
    const float half_turns = 2 + atan2f(velocity.y, velocity.x) / (FULL_TURN / 2);
    const int32_t direction =
        (int32_t)lroundf(half_turns * STRETCH_DIRECTIONS) % STRETCH_DIRECTIONS;
    draw_sprite(canvas, &SPRITE_CELL_STRETCH,
                direction + (speed < STRONG_STRETCH_SPEED ? 0 : STRETCH_DIRECTIONS), at);
}

void sorting_draw_chosen_cell(const SortingView *view, const Scene *scene, Canvas canvas)
{
    const Sorting *game = scene->round->state;
    const Cell *cell = cells_find(game, game->hovered);
    if (cell == NULL) {
        return;
    }
    const Vec at = sorting_cell_place(view, cell, scene);
    const Card card = {.book = &game->plan.book, .nature = cell->nature};
    const float height = card_height(canvas, card);
    card_draw_beside(canvas, card, at,
                     keys_are_touch(scene->keys)
                         ? placement_area_by_finger(game, cell, at, height)
                         : placement_area(view->placement, game, at, height));
    if (cell->id == game->held) {
        draw_held_cell(view, at, canvas);
        draw_core(scene, true, at, canvas);
        canvas.list->pointer = POINTER_CLOSED_HAND;
        return;
    }
    draw_sprite(canvas, &SPRITE_HOVER_RING, view->ticks / 3, at);
    if (canvas.list->pointer == POINTER_ARROW) {
        canvas.list->pointer = POINTER_OPEN_HAND;
    }
}
