/* Patrol's cosmetic state, and the parts of the view. Each part moves its own share of the state
 * on, takes the events that concern it, and draws it. All zero is a state at rest. */
#ifndef GAMES_PATROL_VIEW_STATE_H
#define GAMES_PATROL_VIEW_STATE_H

#include "figures.h"
#include "games/patrol/view/rest/rest.h"

#include "ui/ease.h"
#include "ui/effects.h"
#include "view/hud.h"
#include "view/wall.h"
#include "view/wave.h"

/* A moment, as the view's tick on which it came. 0 is long ago. */
typedef int32_t Since;

/* How a cell was last seen. It outlasts the cell, for the events that tell of its going. */
typedef struct CellLook {
    int32_t id;
    CellKind kind;
    Mark mark;
    Vec at;  /* by the rules */
    Vec lag; /* from there to where it is drawn; it dies away, so that no cell ever jumps */
    Since marked;
    Since jolted;
} CellLook;

typedef struct Bead {
    int32_t id;
    Vec at;
    Vec was;
    Since joined;
    bool dropped; /* the rules have let go of it, and its event is about to come */
} Bead;

/* The chain as it is seen: the first cell, and then the others from the newest to the oldest. */
typedef struct Rope {
    Bead beads[2 * PATROL_CHAIN_CAPACITY]; /* one chain may be dropped as the next is begun */
    int32_t count;
    Since grew;
} Rope;

typedef enum Fate {
    FATE_CASHED, /* it flies into its zone's emblem, and counts */
    FATE_ESCORTED,
    FATE_BURSTS,
    FATE_DRIFTS_OUT,
    FATE_BOUNCES /* off the wrong zone */
} Fate;

/* A cell that the rules are done with, while it is still seen. */
typedef struct Ghost {
    Fate fate;
    CellFigure figure;
    Vec at;
    Zone zone;
    Tool tool; /* that comes for it, or TOOL_NONE */
    int32_t age_ticks;
    int32_t life_ticks;
} Ghost;

/* A sorted chain being counted into its zone. */
typedef struct Till {
    int32_t length;
    int32_t points;
    int32_t counted;
    Vec shown_at; /* its points, in the vessel */
    Since rang;   /* for the latest bead */
    Since refused;
    float light; /* eases to 1 under a held cell */
} Till;

/* A ring that spreads from something great. */
typedef struct Shock {
    Since began;
    Vec at;
    float reach;
    Ink ink;
} Shock;

typedef struct Deed {
    Since done;
    int32_t amount;
    Vec at;
} Deed;

typedef struct TumourShow {
    Since hurt;
    Since blocked;
    Since burst;
    int32_t speed_points; /* told once it has burst */
    float size;           /* these follow its health, from 0 to 1 */
    float health;         /* the bar's pale tail */
} TumourShow;

typedef enum News {
    NEWS_NONE,
    NEWS_EXIT,
    NEWS_ORGAN,
    NEWS_STRETCH,
    NEWS_TUMOUR,
    NEWS_PHASE,
    NEWS_RAGE,
    NEWS_VICTORY
} News;

enum {
    CELL_LOOK_CAPACITY = 256,
    GHOST_CAPACITY = 2 * PATROL_CELL_CAPACITY,
    LONG_AGO_TICKS = 1000000,
    EMBLEM_Y = 346
};

typedef struct PatrolView {
    int32_t ticks;
    Effects effects;
    Shock shock;
    RestMotion rest;

    double flow; /* ticks of drifting: it slows, stops and turns with the cells */
    float flow_rate;
    float surge; /* these two ease between 0 and 1 */
    float frost;
    Wall wall;
    Wave wave;

    CellLook cells[CELL_LOOK_CAPACITY]; /* by id, modulo the capacity */
    Rope rope;
    Ghost ghosts[GHOST_CAPACITY];
    int32_t ghost_count;
    Till tills[ZONE_COUNT];
    Deed deeds[TOOL_COUNT];
    TumourShow tumour;
    float rally; /* eases to 1 when the whole body joins in */

    int32_t score; /* as shown */
    Since scored;
    int32_t most_lives; /* so far, so that a lost one leaves its socket */
    Since wounded;
    Since mended;
    Since multiplied;
    float progress; /* eases to the share of the stretch that is done */

    News news;
    Since announced;
    int32_t newcomer; /* the id of the cell whose kind is being introduced */
    Since introduced;
    bool shows_plaque; /* so that floating words keep off it */
    float news_dimmed; /* eases to 1 while the exit is alarmed */
} PatrolView;

static inline float patrol_age(const PatrolView *view, Since since, float blend)
{
    return since == 0 ? LONG_AGO_TICKS : (float)(view->ticks - since) + blend;
}

/* How far through `length` ticks from that moment the clock is, from 0 to 1. */
static inline float patrol_progress(const PatrolView *view, Since since, float length, float blend)
{
    return ease_progress(patrol_age(view, since, blend), 0, length);
}

static inline float patrol_clock(const PatrolView *view, const Scene *scene)
{
    return (float)view->ticks + scene->blend;
}

/* The points climb as the square of the beads counted, which is how a chain scores. */
static inline int32_t patrol_points_counted(const Till *till)
{
    const int64_t whole = int_max(till->length * till->length, 1);
    return (int32_t)((int64_t)till->points * till->counted * till->counted / whole);
}

static inline Vec patrol_emblem_place(Zone zone)
{
    return (Vec){fixed_to_float(vessel_zone_centre(zone).x), EMBLEM_Y};
}

/* bursts.c */
void patrol_pop(PatrolView *view, Vec at, Ink ink);
void patrol_ripple(PatrolView *view, Vec at, Ink ink);
void patrol_sparkle(PatrolView *view, Vec at, Ink ink, int32_t count, float reach);
void patrol_throw_confetti(PatrolView *view, Vec at, int32_t count, float reach);
void patrol_stream(PatrolView *view, Vec from, Vec to, Ink ink, int32_t count);

void patrol_shock(PatrolView *view, Vec at, float reach, Ink ink);
void patrol_bursts_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* Words that float up in the middle of the vessel, at its top or its bottom, whichever is nearer to
 * the place and free. They replace any that are there, so that none ever overlap. */
void patrol_say(PatrolView *view, const char *words, Vec at, Ink ink);

/* vessel.c */
void patrol_vessel_advance(PatrolView *view, const Round *round);
void patrol_vessel_take(PatrolView *view, Event event);
void patrol_vessel_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* exit.c */
bool patrol_exit_is_alarmed(const Patrol *game);
Rect patrol_exit_sign(Canvas canvas); /* at its widest */
void patrol_exit_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* cells.c */
void patrol_cells_advance(PatrolView *view, const Patrol *game);
void patrol_cells_take(PatrolView *view, const Patrol *game, Event event);
void patrol_cells_draw(const PatrolView *view, const Scene *scene, Canvas canvas);
void patrol_focus_draw(const PatrolView *view, const Scene *scene, Canvas canvas);
Vec patrol_cell_place(const PatrolView *view, const PatrolCell *cell, const Scene *scene);

/* As it was last seen; a plain one if it never was. */
CellFigure patrol_cell_figure(const PatrolView *view, int32_t id);

/* The cell is drawn sliding to its place from there. */
void patrol_cell_slide(PatrolView *view, int32_t id, Vec from);

/* rope.c */
void patrol_rope_advance(PatrolView *view, const Patrol *game);
void patrol_rope_take(PatrolView *view, const Patrol *game, Event event);
void patrol_rope_draw(const PatrolView *view, const Scene *scene, Canvas canvas);
void patrol_hand_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* NULL for a cell that is not on the rope. */
const Bead *patrol_rope_find(const Rope *rope, int32_t id);

/* ghosts.c */
void patrol_ghosts_advance(PatrolView *view);
void patrol_ghosts_take(PatrolView *view, Event event);
void patrol_ghosts_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* zones.c */
void patrol_zones_advance(PatrolView *view, const Patrol *game);
void patrol_zones_take(PatrolView *view, const Patrol *game, Event event);
void patrol_zones_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* One more bead of the chain has reached the emblem. */
void patrol_zone_count(PatrolView *view, Zone zone);

/* payoff.c */
Vec patrol_payoff_place(const PatrolView *view, const Patrol *game, Zone zone);
void patrol_payoff_ring(PatrolView *view, Zone zone);
void patrol_payoff_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* tumour.c */
void patrol_tumour_advance(PatrolView *view, const Patrol *game);
void patrol_tumour_take(PatrolView *view, const Patrol *game, Event event);
void patrol_tumour_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* finale.c */
void patrol_finale_advance(PatrolView *view, const Round *round);
bool patrol_triumphs(const PatrolView *view, const Patrol *game); /* the Source has burst */
void patrol_triumph_draw(const PatrolView *view, const Scene *scene, Canvas canvas);
void patrol_finale_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* deeds.c */
void patrol_deeds_take(PatrolView *view, Event event);
void patrol_fixtures_draw(const PatrolView *view, const Scene *scene, Canvas canvas);
void patrol_deeds_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* slots.c */
void patrol_slots_draw(const PatrolView *view, const Scene *scene, Canvas canvas);
void patrol_slot_tip_draw(const Scene *scene, Canvas canvas);

/* hud.c */
void patrol_hud_advance(PatrolView *view, const Patrol *game);
void patrol_hud_take(PatrolView *view, const Patrol *game, Event event);
void patrol_hud_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* news.c */
void patrol_news_advance(PatrolView *view, const Patrol *game);
void patrol_news_take(PatrolView *view, const Patrol *game, Event event);
void patrol_news_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

/* coach.c */
void patrol_coach_draw(const PatrolView *view, const Scene *scene, Canvas canvas);

#endif
