/* Draws the zombies, the warnings of more, and the mark on the one that a click would pop. */
#include "state.h"

#include "games/outbreak/rules/horde.h"
#include "generated/outbreak/sprites.h"

#include "ui/ease.h"

enum {
    HUNGRY_DISTANCE = 190,
    WARNING_INSET = 30,
    /* A whole number of steps, so that a gait's clock stays small enough for a float. */
    GAIT_WRAP_TICKS = 4200
};

Vec outbreak_zombie_place(const Zombie *zombie, const Scene *scene)
{
    const bool moving = scene->round->status == ROUND_PLAYING;
    return vec_mix(vec_from_point(zombie->was), vec_from_point(zombie->at),
                   moving ? scene->blend : 1);
}

static float heading_at(Vec at)
{
    return atan2f(DEFENDER_Y - at.y, DEFENDER_X - at.x);
}

static Leer leer_at(const OutbreakView *view, Vec at)
{
    if (view->drowse > 0.5F) {
        return LEER_DROWSY;
    }
    return outbreak_distance_from_middle(at) < HUNGRY_DISTANCE ? LEER_HUNGRY : LEER_GROANING;
}

static ZombiePose pose_of(const OutbreakView *view, const Zombie *zombie, const Scene *scene)
{
    const Outbreak *game = scene->round->state;
    const Vec at = outbreak_zombie_place(zombie, scene);
    /* Each has its own phase and pace, so that they do not shamble in step. */
    const double flow = view->flow + (double)(view->flow_rate * scene->blend);
    const double gait = flow * (0.85 + 0.1 * (zombie->id % 5)) + 17.0 * zombie->id;
    ZombiePose pose = {.breed = zombie->breed,
                       .leer = leer_at(view, at),
                       .at = at,
                       .heading = heading_at(at),
                       .gait = (float)fmod(gait, GAIT_WRAP_TICKS)};
    if (zombie->breed == BREED_WEAVER) {
        /* It reaches where its swing is taking it. */
        pose.heading += 0.8F * cosf(FULL_TURN * fixed_to_float(zombie->stride) /
                                    (float)game->tuning.weave_length_units);
    }
    return pose;
}

/* A zombie fades in as it enters. */
static Canvas canvas_for(const OutbreakView *view, const Zombie *zombie, const Scene *scene,
                         Canvas canvas)
{
    const Entrance *entrance = &view->entrances[zombie->id % ENTRANCE_CAPACITY];
    if (entrance->id != zombie->id || entrance->ticks_left <= 0) {
        return canvas;
    }
    const float age = outbreak_age(entrance->ticks_left, ENTRANCE_TICKS, scene->blend);
    return canvas_faded(canvas, 0.4F + 0.6F * age / ENTRANCE_TICKS);
}

/* Layer by layer, so that a GPU need not change sheets for each of them. */
static void draw_zombies(const OutbreakView *view, const Scene *scene, Canvas canvas)
{
    const Outbreak *game = scene->round->state;
    const Zombie *end = &game->zombies[game->zombie_count];
    for (const Zombie *zombie = game->zombies; view->drowse > 0 && zombie < end; zombie++) {
        draw_sprite(canvas_zoomed(canvas_for(view, zombie, scene, canvas), ease_out(view->drowse)),
                    &SPRITE_ZOMBIE_SLOWED, 0, outbreak_zombie_place(zombie, scene));
    }
    for (const Zombie *zombie = game->zombies; zombie < end; zombie++) {
        figure_draw_zombie(canvas_for(view, zombie, scene, canvas), pose_of(view, zombie, scene));
    }
    for (const Zombie *zombie = game->zombies; view->frost > 0 && zombie < end; zombie++) {
        draw_sprite(canvas_for(view, zombie, scene, canvas), &SPRITE_ZOMBIE_ICE,
                    sprite_frame_at(&SPRITE_ZOMBIE_ICE, view->frost),
                    outbreak_zombie_place(zombie, scene));
    }
}

/* Its ring runs down to the moment of arrival. */
static void draw_warning(const Outbreak *game, const Arrival *arrival, Canvas canvas)
{
    const float left = (float)arrival->wait / (float)(game->tuning.warning_ticks * PACE_FULL);
    const Vec edge = vec_from_point(arrival->at);
    const Vec at = {float_clamp(edge.x, WARNING_INSET, FIELD_WIDTH - WARNING_INSET),
                    float_clamp(edge.y, WARNING_INSET, FIELD_HEIGHT - WARNING_INSET)};
    /* A pack's followers wait longer, and their signs go up later. */
    if (left <= 1) {
        draw_arc(canvas, at, 27, 3, left, INK_REJECT);
        draw_sprite(canvas_zoomed(canvas, ease_overshoot(ease_progress(1 - left, -0.05F, 0.25F))),
                    &SPRITE_EDGE_WARNING, (int32_t)arrival->side, at);
    }
}

void outbreak_draw_horde(const OutbreakView *view, const Scene *scene, Canvas canvas)
{
    const Outbreak *game = scene->round->state;
    for (int32_t i = 0; i < game->arrival_count && scene->round->status == ROUND_PLAYING; i++) {
        draw_warning(game, &game->arrivals[i], canvas);
    }
    for (int32_t i = 0; i < ZOMBIE_CAPACITY; i++) {
        const Doomed *doomed = &view->doomed[i];
        if (doomed->ticks_left > 0) {
            figure_draw_zombie(canvas, (ZombiePose){doomed->breed, LEER_HUNGRY, doomed->at,
                                                    .heading = heading_at(doomed->at)});
        }
    }
    draw_zombies(view, scene, canvas);
}

void outbreak_draw_reticle(const Scene *scene, Canvas canvas)
{
    const Outbreak *game = scene->round->state;
    const Point pointer = vec_to_point(scene->pointer);
    const Zombie *zombie = game->pointer_present ? horde_pick(game, pointer) : NULL;
    if (zombie != NULL) {
        draw_sprite(canvas, &SPRITE_ZOMBIE_RETICLE, 0, outbreak_zombie_place(zombie, scene));
        canvas.list->pointer = POINTER_FINGER;
    }
}
