/* What each organ, tumour and tool looks like, as rows beside the rules' own tables. */
#ifndef GAMES_PATROL_VIEW_LOOKS_H
#define GAMES_PATROL_VIEW_LOOKS_H

#include "games/patrol/rules/state.h"
#include "icons.h"

typedef struct OrganLook {
    const Sprite *backdrop;
    Ink ink;
} OrganLook;

typedef struct TumourLook {
    const Sprite *body;
    const Sprite *face;
    Colour colour;
} TumourLook;

/* What is seen in the vessel when a tool acts, besides what happens to the cells. */
typedef enum Flourish {
    FLOURISH_NONE,
    FLOURISH_ICON, /* its picture, where it acted */
    FLOURISH_RING, /* and a ring that spreads over all that is nearby */
    FLOURISH_SWEEP_DOWN,
    FLOURISH_SWEEP_UP,
    FLOURISH_BEAM
} Flourish;

/* What the figure in a tool's line counts. */
typedef enum Measure {
    MEASURE_CELLS,
    MEASURE_CHAINS,
    MEASURE_SECONDS,
    MEASURE_PERCENT
} Measure;

typedef struct ToolLook {
    const char *cry; /* what its slot says when it acts */
    Flourish flourish;
    Measure measure;
} ToolLook;

extern const OrganLook ORGAN_LOOKS[ORGAN_COUNT];
extern const TumourLook TUMOUR_LOOKS[TUMOUR_COUNT];
extern const ToolLook TOOL_LOOKS[TOOL_COUNT];

static inline Ink mark_ink(Mark mark)
{
    if (mark == MARK_NONE) {
        return INK_TEXT;
    }
    return mark == MARK_CROSS ? INK_REJECT : INK_ACCEPT;
}

#endif
