/* The cells that are adrift, and their marks. Nothing here may read a cell's nature. */
#include "state.h"

#include "games/patrol/rules/chain.h"
#include "games/patrol/rules/crowd.h"
#include "games/patrol/rules/marks.h"
#include "generated/common/sprites.h"
#include "generated/patrol/sprites.h"
#include "ui/parts.h"

#define LAG_KEPT 0.84F

enum {
    JUMP_UNITS = 14, /* no cell drifts this far in a tick */
    STAMP_TICKS = 12,
    JOLT_TICKS = 24,
    FADING_TICKS = 90,
    PINCH_UNITS = 40,
    DUSK_UNITS = 90, /* over which the pointer's light gives way to the dark */
    TUMOUR_REACH = 190,
    SUDS_GAP_TICKS = 14,
    WARY_UNITS = 120,
    FOCUS_RADIUS = PATROL_CELL_RADIUS + 13,
    READING_RADIUS = 36,
    READING_DISTANCE = 110,
    BELOW_THE_COACH_Y = 212
};

/* A cell as this frame shows it. */
typedef struct Pose {
    const PatrolView *view;
    const Scene *scene;
    const PatrolCell *cell;
    CellFigure figure;
    Vec at;
    float apart; /* two halves draw apart as it nears the dividing line */
} Pose;

typedef void (*Layer)(const Pose *pose, Canvas canvas);

static CellLook look_of(const PatrolView *view, int32_t id)
{
    const CellLook *look = &view->cells[id % CELL_LOOK_CAPACITY];
    return look->id == id ? *look : (CellLook){0};
}

static CellLook *claim_look(PatrolView *view, int32_t id)
{
    CellLook *look = &view->cells[id % CELL_LOOK_CAPACITY];
    *look = look_of(view, id);
    look->id = id;
    return look;
}

CellFigure patrol_cell_figure(const PatrolView *view, int32_t id)
{
    const CellLook look = look_of(view, id);
    /* Each has its own phase, so that they do not wobble in step. */
    return (CellFigure){look.kind, look.mark, .ticks = (float)(view->ticks + id % 16 * 37)};
}

void patrol_cell_slide(PatrolView *view, int32_t id, Vec from)
{
    CellLook *look = claim_look(view, id);
    look->lag = vec_moved(from, -look->at.x, -look->at.y);
}

void patrol_cells_advance(PatrolView *view, const Patrol *game)
{
    const bool washes = patrol_organ(game) == ORGAN_LIVER;
    for (int32_t i = 0; i < game->cell_count; i++) {
        const PatrolCell *cell = &game->cells[i];
        const Vec at = vec_from_point(cell->at);
        const bool known = look_of(view, cell->id).id != 0;
        CellLook *look = claim_look(view, cell->id);
        if (known && vec_distance(look->at, at) > JUMP_UNITS) {
            look->lag = vec_moved(look->lag, look->at.x - at.x, look->at.y - at.y);
        }
        look->lag = vec_mix((Vec){0}, look->lag, LAG_KEPT);
        look->at = at;
        look->kind = cell->kind;
        look->mark = cell->mark;
        if (washes && cell->mark != MARK_NONE && !cell->held &&
            (view->ticks + 5 * cell->id) % SUDS_GAP_TICKS == 0) {
            effects_spray(&view->effects,
                          (Particle){&SPRITE_PATROL_DOT, mark_ink(cell->mark), at, .fall = -40,
                                     .life_ticks = 40},
                          1, 70);
        }
    }
}

static void stamp(PatrolView *view, Event event)
{
    const Vec at = vec_from_point(event.at);
    claim_look(view, event.subject)->marked = view->ticks;
    patrol_ripple(view, at, mark_ink((Mark)event.value));
    if (event.kind == PATROL_CELL_REVEALED) {
        patrol_sparkle(view, at, INK_FREEZE, 4, 64);
    }
}

void patrol_cells_take(PatrolView *view, const Patrol *game, Event event)
{
    const Vec at = vec_from_point(event.at);
    switch (event.kind) {
    case PATROL_CELL_ENTERED:
        patrol_cell_slide(view, event.subject, (Vec){at.x, -PATROL_CELL_RADIUS});
        break;
    case PATROL_CELL_SHED:
        patrol_cell_slide(view, event.subject, vec_from_point(game->tumour.at));
        break;
    case PATROL_CELL_DIVIDED:
        patrol_cell_slide(view, event.subject, look_of(view, event.value).at);
        patrol_ripple(view, at, INK_SLOW);
        break;
    case PATROL_CELL_MARKED:
    case PATROL_CELL_REVEALED:
        stamp(view, event);
        break;
    case PATROL_MARK_FADED:
        patrol_sparkle(view, at, INK_SOFT_TEXT, 4, 56);
        break;
    case PATROL_CELL_REFUSED:
        claim_look(view, event.subject)->jolted = view->ticks;
        break;
    case PATROL_CHAIN_SCATTERED:
        claim_look(view, event.value)->jolted = view->ticks;
        break;
    case PATROL_PAIR_SPLIT:
        patrol_sparkle(view, at, INK_GOLD, 8, 80);
        break;
    default:
        break;
    }
}

Vec patrol_cell_place(const PatrolView *view, const PatrolCell *cell, const Scene *scene)
{
    const CellLook look = look_of(view, cell->id);
    const Vec was = vec_from_point(cell->was);
    const Vec now = vec_from_point(cell->at);
    const bool drifts =
        scene->round->status == ROUND_PLAYING && vec_distance(was, now) < JUMP_UNITS;
    const Vec at = drifts ? vec_mix(was, now, scene->blend) : now;
    const float lag = float_mix(1, LAG_KEPT, scene->blend);
    return vec_moved(at, look.lag.x * lag, look.lag.y * lag);
}

static float gloom_at(const Scene *scene, const PatrolCell *cell, Vec at)
{
    const Patrol *game = scene->round->state;
    if (!ORGANS[patrol_organ(game)].dark || cell->mark != MARK_NONE || game->coach != COACH_DONE) {
        return 0;
    }
    return ease_in_out(ease_progress(vec_distance(at, scene->pointer),
                                     PATROL_LIGHT_RADIUS - DUSK_UNITS / 2.0F, DUSK_UNITS));
}

/* A cell that was bumped shakes, and so does one that the chain is about to bump. */
static float tremble(const PatrolView *view, const Scene *scene, const PatrolCell *cell, Vec at)
{
    const Patrol *game = scene->round->state;
    const bool wary = game->chain.length > 1 && !game->chain.steered && chain_fears(game, cell) &&
                      vec_distance(at, scene->pointer) < WARY_UNITS;
    const float jolt =
        1 - patrol_progress(view, look_of(view, cell->id).jolted, JOLT_TICKS, scene->blend);
    return (9 * jolt + (wary ? 2.0F : 0)) * ease_wave(patrol_clock(view, scene), 7);
}

static Pose pose_of(const PatrolView *view, const Scene *scene, const PatrolCell *cell,
                    float liveliness)
{
    Vec at = patrol_cell_place(view, cell, scene);
    at.x += liveliness * tremble(view, scene, cell, at);
    const CellFigure figure = {
        cell->kind, cell->mark, view->frost > 0 ? 0 : patrol_cell_figure(view, cell->id).ticks,
        gloom_at(scene, cell, at),
        .young = ORGANS[patrol_organ(scene->round->state)].divide_percent > 0};
    const float apart =
        cell->will_divide ? 7 * ease_progress(at.y, DIVIDING_Y - PINCH_UNITS, PINCH_UNITS) : 0;
    return (Pose){view, scene, cell, figure, at, apart};
}

/* A glow for one that would join the chain or that lights the dark, or else a shade for one that
 * would be lost against the tumour's bright body. */
static void draw_underlay(const Pose *pose, Canvas canvas)
{
    const Patrol *game = pose->scene->round->state;
    const PatrolCell *cell = pose->cell;
    const Ink ink = cell->mark == MARK_NONE ? INK_GOLD : mark_ink(cell->mark);
    canvas = canvas_snapped(canvas);
    if (game->chain.length > 0 && chain_wants(game, cell)) {
        draw_tinted(canvas, &SPRITE_PATROL_HALO, 0, pose->at, ink);
    } else if (game->tumour.state != TUMOUR_ABSENT &&
               vec_distance(pose->at, vec_from_point(game->tumour.at)) < TUMOUR_REACH) {
        draw_tinted(canvas, &SPRITE_PATROL_HALO, 0, pose->at, INK_GROUND);
    } else if (ORGANS[patrol_organ(game)].dark && cell->mark != MARK_NONE) {
        draw_tinted(canvas_faded(canvas, 0.4F), &SPRITE_PATROL_HALO, 0, pose->at, ink);
    }
}

/* The time that its mark has left. */
static void draw_fuse(const Pose *pose, Canvas canvas)
{
    const PatrolCell *cell = pose->cell;
    if (cell->mark != MARK_NONE) {
        const float left =
            (float)cell->mark_ticks_left / (float)marks_full_ticks(pose->scene->round->state);
        draw_tinted(canvas, &SPRITE_PATROL_FUSE, sprite_frame_at(&SPRITE_PATROL_FUSE, left),
                    pose->at, mark_ink(cell->mark));
    }
}

static void draw_body(const Pose *pose, Canvas canvas)
{
    if (pose->apart > 0) {
        figure_draw_body(canvas, pose->figure, vec_moved(pose->at, -pose->apart, 0));
    }
    figure_draw_body(canvas, pose->figure, vec_moved(pose->at, pose->apart, 0));
}

static void draw_core(const Pose *pose, Canvas canvas)
{
    if (pose->apart > 0) {
        figure_draw_core(canvas, pose->figure, vec_moved(pose->at, -pose->apart, 0));
    }
    figure_draw_core(canvas, pose->figure, vec_moved(pose->at, pose->apart, 0));
}

static void draw_frost(const Pose *pose, Canvas canvas)
{
    draw_sprite(canvas_snapped(canvas_faded(canvas, pose->view->frost * (1 - pose->figure.gloom))),
                &SPRITE_PATROL_FROST, 0, pose->at);
}

static void draw_glue(const Pose *pose, Canvas canvas)
{
    const PatrolCell *partner = crowd_find(pose->scene->round->state, pose->cell->partner);
    if (partner != NULL && partner->id < pose->cell->id) {
        figure_draw_glue(canvas_faded(canvas, 1 - 0.9F * pose->figure.gloom), pose->at,
                         patrol_cell_place(pose->view, partner, pose->scene));
    }
}

static void draw_mark(const Pose *pose, Canvas canvas)
{
    const Patrol *game = pose->scene->round->state;
    const PatrolCell *cell = pose->cell;
    const float stamped = patrol_progress(pose->view, look_of(pose->view, cell->id).marked,
                                          STAMP_TICKS, pose->scene->blend);
    const float left = (float)cell->mark_ticks_left;
    const float size = 1 + canvas_liveliness(canvas) * 0.5F * ease_bump(stamped);
    figure_draw_mark(
        canvas_zoomed(canvas, size * float_mix(0.6F, 1, fminf(left / FADING_TICKS, 1))), cell->mark,
        pose->at);
    if (cell->mark == MARK_CROSS && patrol_knob(game, KNOB_CROSS_DRAG_PERCENT) > 0) {
        draw_sprite(canvas, &SPRITE_PATROL_ANTIBODY, 0, vec_moved(pose->at, -29, 29));
    }
}

/* Layer by layer, so that no cell covers a neighbour's mark and a GPU gets few batches. */
void patrol_cells_draw(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    static const Layer LAYERS[] = {draw_underlay, draw_fuse, draw_body, draw_core,
                                   draw_frost,    draw_glue, draw_mark};
    const Patrol *game = scene->round->state;
    Pose poses[PATROL_CELL_CAPACITY];
    int32_t count = 0;
    for (int32_t i = 0; i < game->cell_count; i++) {
        if (!game->cells[i].held) {
            poses[count++] = pose_of(view, scene, &game->cells[i], canvas_liveliness(canvas));
        }
    }
    for (int32_t layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        for (int32_t i = 0; i < count; i++) {
            LAYERS[layer](&poses[i], canvas);
        }
    }
}

/* A finger hides the cell that it is reading, so the ring and the mark are shown again above it, or
 * beside it where the top edge or the coach leaves no room. */
static void draw_reading(const Scene *scene, const PatrolCell *cell, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const Vec finger = scene->pointer;
    const int32_t top =
        game->coach != COACH_DONE ? BELOW_THE_COACH_Y + READING_RADIUS : READING_RADIUS;
    const float rise = float_clamp(finger.y - (float)top, 0, READING_DISTANCE);
    const float aside = sqrtf(READING_DISTANCE * READING_DISTANCE - rise * rise);
    const Vec at = {fmaxf(finger.x - aside, READING_RADIUS), finger.y - rise};
    const bool is_marked = cell->mark != MARK_NONE;
    const Ink ink = is_marked ? mark_ink(cell->mark) : INK_TEXT;
    draw_pill(canvas, rect_around(at, 2 * READING_RADIUS, 2 * READING_RADIUS), INK_GROUND);
    draw_arc(canvas, at, READING_RADIUS, 7, is_marked ? 1 : (float)marks_focus_percent(game) / 100,
             ink);
    const Sprite *mark = cell->mark == MARK_CROSS ? &SPRITE_ICON_CROSS : &SPRITE_ICON_TICK;
    draw_tinted(canvas_zoomed(canvas, 1.4F), is_marked ? mark : &SPRITE_ICON_HELP, 0, at, ink);
}

void patrol_focus_draw(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const PatrolCell *cell = crowd_find(game, game->hovered);
    if (cell != NULL && keys_are_touch(scene->keys) && game->chain.length <= 1 &&
        kind_has_nature(cell->kind)) {
        draw_reading(scene, cell, canvas_snapped(canvas));
    }
    if (cell == NULL || cell->held) {
        return;
    }
    const Vec at = patrol_cell_place(view, cell, scene);
    draw_arc(canvas_faded(canvas, 0.6F), at, FOCUS_RADIUS, 2, 1, INK_TEXT);
    draw_arc(canvas, at, FOCUS_RADIUS + 2, 7, (float)marks_focus_percent(game) / 100, INK_TEXT);
    if (canvas.list->pointer == POINTER_ARROW && cell->kind != KIND_WHITE) {
        canvas.list->pointer = POINTER_OPEN_HAND;
    }
}
