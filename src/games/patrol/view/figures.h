/* Patrol's cast, drawn from plain values, for the field and for any page that shows them. A figure
 * is given a cell's kind and mark, and never its nature. */
#ifndef GAMES_PATROL_VIEW_FIGURES_H
#define GAMES_PATROL_VIEW_FIGURES_H

#include "looks.h"

typedef struct CellFigure {
    CellKind kind; /* one of a pair looks plain; the glue is drawn apart */
    Mark mark;
    float ticks;
    float gloom; /* from 0, fully lit, to 1 */
    bool young;  /* a red cell that can still divide, and so has its nucleus */
} CellFigure;

/* In the order of a face's frames. */
typedef enum Mood {
    MOOD_SMUG,
    MOOD_BLINKING,
    MOOD_STRAINING,
    MOOD_SHOUTING,
    MOOD_HURT,
    MOOD_CROSS,
    MOOD_DIZZY
} Mood;

typedef struct TumourFigure {
    TumourKind kind;
    Mood mood;
    float ticks;
    Vec gaze; /* how far its face is turned, in units */
} TumourFigure;

/* The body alone, which darkens under a cross. */
void figure_draw_body(Canvas canvas, CellFigure cell, Vec at);

/* The nucleus, if it is young. */
void figure_draw_core(Canvas canvas, CellFigure cell, Vec at);

/* A badge on the edge of the cell that is at that place. Nothing for MARK_NONE. */
void figure_draw_mark(Canvas canvas, Mark mark, Vec at);
void figure_draw_cell(Canvas canvas, CellFigure cell, Vec at);

/* Over the two cells of a pair. */
void figure_draw_glue(Canvas canvas, Vec first, Vec second);

/* A cell as it looks on a chain. */
void figure_draw_bead(Canvas canvas, CellFigure cell, Vec at);

/* A length of a chain's glowing thread. */
void figure_draw_cord(Canvas canvas, Vec from, Vec to, Ink ink);
/* A shadow is lost on an organ's dark scenery, and is dear to paint, so this panel has none. */
BoxStyle figure_panel(Canvas canvas, Ink ink, bool lit);
void figure_draw_emblem(Canvas canvas, Zone zone, Vec at);

/* Smaller than in its slot, or it could be taken for a cell. */
void figure_draw_tool(Canvas canvas, Tool tool, Vec at);

/* About 200 units across, or 260 for the Source. */
void figure_draw_tumour(Canvas canvas, TumourFigure tumour, Vec at);

/* Dots from one place to another. At a pitch of 4 or less they join into a thread. */
void figure_draw_dots(Canvas canvas, Vec from, Vec to, float pitch, Ink ink);
void figure_draw_dotted_ring(Canvas canvas, Vec centre, float radius, float turn, Ink ink);

#endif
