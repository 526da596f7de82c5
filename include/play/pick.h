/* Touch a cell, and then its zone. The rules take only a quick, still click for the first half of
 * that, which a finger or an unsteady hand seldom manages, so the cell is remembered here and the
 * rules are sent a drag. All zero is no cell. */
#ifndef PLAY_PICK_H
#define PLAY_PICK_H

#include "view/pointing.h"

typedef enum PickPhase {
    PICK_NONE,
    PICK_PRESSED, /* and the pointer has kept near */
    PICK_DRAGGED,
    PICK_WAITING, /* for a click on a zone */
    PICK_KEPT     /* the same, but the rules were not told that the finger lifted */
} PickPhase;

typedef struct Pick {
    PickPhase phase;
    Target target; /* as it was when it was pressed */
    Vec pressed_at;
} Pick;

/* These are for a game with dragging. Call this one before the rules hear of the press, and for a
 * finger before they hear of its place. */
void pick_press(Pick *pick, const Pointing *pointing, Round *round, Vec at);
void pick_move(Pick *pick, Vec to);
/* Returns whether the rules should hear of it. */
bool pick_release(Pick *pick, bool by_finger);
/* Forgets a cell that something else has taken out of the hand. */
void pick_tick(Pick *pick, const Pointing *pointing, Round *round);

/* Where the waiting cell is, if it has gone back to the flow. */
bool pick_is_adrift(const Pick *pick, const Pointing *pointing, const Round *round, Vec *at);

#endif
