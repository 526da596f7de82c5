/* The sorting game's cosmetic state, and the parts of the view that draw it. Timers count down, so
 * that all zero is a state at rest. */
#ifndef GAMES_SORTING_VIEW_STATE_H
#define GAMES_SORTING_VIEW_STATE_H

#include "games/sorting/rules/state.h"
#include "placement.h"

#include "ui/effects.h"
#include "view/hud.h"
#include "view/wall.h"
#include "view/wave.h"

/* A cell that is sliding to its place, after entering or being put back. */
typedef struct Glide {
    int32_t id;
    Vec from;
    int32_t ticks_left;
} Glide;

typedef enum Fate {
    FATE_DRAWN_IN,
    FATE_DRIFTS_OUT,
    FATE_AWAITS_WAVE
} Fate;

/* A cell that the rules are done with, while it is still seen. */
typedef struct Ghost {
    Fate fate;
    int32_t id;
    Vec at;
    int32_t age_ticks;
    int32_t life_ticks;
    Zone zone; /* that draws it in */
} Ghost;

typedef struct ZoneLook {
    float light; /* eases to 1 under a held cell */
    int32_t pulse_ticks_left;
    Mistake mistake;
    int32_t mistake_ticks_left;
} ZoneLook;

enum {
    GLIDE_CAPACITY = 128,
    GHOST_CAPACITY = CELL_CAPACITY + 16,
    GLIDE_TICKS = 16,
    PULSE_TICKS = 22,
    MISTAKE_TICKS = 4 * TICKS_PER_SECOND,
    CRACK_TICKS = 40,
    BANNER_TICKS = 140
};

typedef struct SortingView {
    int32_t ticks;
    double flow; /* ticks of drifting: it slows and stops with the cells */
    float flow_rate;

    Glide glides[GLIDE_CAPACITY]; /* by id, modulo the capacity */
    Ghost ghosts[GHOST_CAPACITY];
    int32_t ghost_count;
    Effects effects;

    Vec last_pointer;
    Vec drag_velocity;
    Vec grip; /* from the pointer to the held cell's centre; it shrinks to nothing */

    Placement placement;

    ZoneLook zones[ZONE_COUNT];
    ScoreDial score;
    int32_t combo_ticks_left;
    int32_t mistakes_shown;
    int32_t crack_ticks_left[SORTING_LIVES];

    Wall wall;
    Wave wave;
    float frost; /* these two ease between 0 and 1 */
    float surge;
    float depth; /* eases to Endless's stage, less one */
    int32_t banner_ticks_left;
} SortingView;

/* How far through a countdown of `length` ticks a timer is, from 0 to 1. */
static inline float sorting_progress(int32_t ticks_left, int32_t length, float blend)
{
    return float_clamp(((float)(length - ticks_left) + blend) / (float)length, 0, 1);
}

static inline double sorting_flow(const SortingView *view, const Scene *scene)
{
    return view->flow + (double)(view->flow_rate * scene->blend);
}

/* advance.c */
void sorting_advance(void *state, const Round *round);

/* events.c */
void sorting_take(void *state, const Round *round, Event event);

/* cells.c */
Vec sorting_cell_place(const SortingView *view, const Cell *cell, const Scene *scene);
void sorting_draw_cells(const SortingView *view, const Scene *scene, Canvas canvas);
void sorting_draw_chosen_cell(const SortingView *view, const Scene *scene, Canvas canvas);

/* vessel.c */
void sorting_draw_vessel(const SortingView *view, const Scene *scene, Canvas canvas);
void sorting_draw_powers(const SortingView *view, const Scene *scene, Canvas canvas);

/* zones.c */
Vec sorting_emblem_place(const Sorting *game, Zone zone);
void sorting_draw_zone(const SortingView *view, const Scene *scene, Zone zone, Canvas canvas);
void sorting_draw_legends(const Sorting *game, Canvas canvas);

/* currents.c */
void sorting_draw_currents(const SortingView *view, const Scene *scene, Canvas canvas);
void sorting_draw_stage_banner(const SortingView *view, const Scene *scene, Canvas canvas);

/* hud.c */
void sorting_draw_hud(const SortingView *view, const Scene *scene, Canvas canvas);
void sorting_draw_mistakes(const SortingView *view, const Scene *scene, Canvas canvas);
void sorting_draw_pulse(Canvas canvas, Vec centre, float filled, float beat);

/* review.c */
void sorting_draw_review(const Round *round, Canvas canvas, Rect area, float ticks);

/* lesson.c */
void sorting_draw_lesson(const SortingView *view, const Scene *scene, Canvas canvas);

/* help.c */
enum {
    SORTING_HELP_COUNT = 4
};
extern const HelpPage SORTING_HELP[SORTING_HELP_COUNT];

#endif
