/* Where the card of the chosen cell goes: beside it, and over as little else as can be. */
#ifndef GAMES_SORTING_VIEW_PLACEMENT_H
#define GAMES_SORTING_VIEW_PLACEMENT_H

#include "games/sorting/rules/state.h"

#include "ui/geometry.h"

/* All zero while no cell is chosen. */
typedef struct Placement {
    int32_t cell;
    bool on_left;
    float
        lean; /* -1 raises the card as far as it can go and still point at the cell; 1 lowers it */
} Placement;

/* Once a tick. It chooses only when another cell is pointed at, or when a carried one nears a
 * zone, so that a card never jumps while it is being read. */
void placement_update(Placement *placement, const Sorting *game);

/* For a card of that height. It always lies below the score and above the exit line. */
Rect placement_area(Placement placement, const Sorting *game, Vec cell, float height);
/* The same for a cell under a finger, whose hand hides what is below: over the cell, or as high
 * beside it as there is room for. It may cover the score. */
Rect placement_area_by_finger(const Sorting *game, const Cell *cell, Vec at, float height);

#endif
