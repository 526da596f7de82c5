/* Overdose's cosmetic state, and the parts of the view that draw it. Timers count down, so that all
 * zero is a state at rest. */
#ifndef GAMES_OVERDOSE_VIEW_STATE_H
#define GAMES_OVERDOSE_VIEW_STATE_H

#include "games/overdose/rules/state.h"

#include "ui/effects.h"
#include "view/campaign_view.h"
#include "view/editor_view.h"
#include "view/wall.h"
#include "view/wave.h"

/* The rows of the key bindings, by which a key's label is found. */
typedef enum BindingRow {
    ROW_LETTERS, /* up, left, down and right */
    ROW_ARROWS = ROW_LETTERS + AIM_DIRECTION_COUNT,
    ROW_INJECT = ROW_ARROWS + AIM_DIRECTION_COUNT,
    ROW_STEPS,
    ROW_COUNT = ROW_STEPS + VITAMIN_COUNT
} BindingRow;

enum {
    BRUISE_CAPACITY = 12,
    DOOMED_CAPACITY = 100,
    JOLT_TICKS = 24,
    NOTICE_TICKS = 150
};

/* A destroyed virus, until the wave gets to it. */
typedef struct DoomedVirus {
    VirusKind kind;
    Dose colour;
    Vec at;
    int32_t ticks_left;
} DoomedVirus;

typedef struct OverdoseView {
    int32_t ticks;
    int32_t beat_ticks; /* the cell's pulse, which quickens as it weakens and stops with it */
    Effects effects;
    Wall wall;
    Wave wave;
    DoomedVirus doomed[DOOMED_CAPACITY];
    int32_t doomed_count;

    Vec bruises[BRUISE_CAPACITY]; /* from the cell's centre, in radii */
    int32_t bruise_count;

    int32_t hurt_ticks_left;
    int32_t cure_ticks_left;
    int32_t plunge_ticks_left;
    int32_t stir_ticks_left;
    int32_t notice_ticks_left;
    const char *notice;
} OverdoseView;

/* motion.c */
void overdose_advance(void *state, const Round *round);
void overdose_take(void *state, const Round *round, Event event);
/* Up quickly and back to nothing, over the JOLT_TICKS of a timer. */
float overdose_jolt(int32_t ticks_left, float blend);

/* wound.c */
void overdose_draw_wound(const OverdoseView *view, const Scene *scene, Canvas canvas);
void overdose_draw_viruses(const OverdoseView *view, const Scene *scene, Canvas canvas);

/* mixer.c */
void overdose_draw_mixer(const OverdoseView *view, const Scene *scene, Canvas canvas);
/* A finger that just misses a selector is taken to be on it. */
Vec overdose_place_meant(Vec at);

/* gauges.c */
void overdose_draw_gauges(const OverdoseView *view, const Scene *scene, Canvas canvas);

/* coach.c */
void overdose_draw_banner(const OverdoseView *view, const Scene *scene, Canvas canvas);
void overdose_draw_gesture(const OverdoseView *view, const Scene *scene, Canvas canvas);

/* review.c */
void overdose_draw_review(const Round *round, Canvas canvas, Rect area, float ticks);

/* preview.c */
void overdose_draw_preview(Canvas canvas, const void *level, Rect area, float ticks);

/* editor.c */
extern const EditorView OVERDOSE_EDITOR;

/* bestiary.c */
void overdose_draw_bestiary(Canvas canvas, const HelpScene *help);

/* help.c */
enum {
    OVERDOSE_HELP_COUNT = 4
};
extern const HelpPage OVERDOSE_HELP[OVERDOSE_HELP_COUNT];

#endif
