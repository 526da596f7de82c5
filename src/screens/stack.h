/* The stack of screens, and the ways from one screen to another. The title is always at the
 * bottom. */
#ifndef SCREENS_STACK_H
#define SCREENS_STACK_H

#include "screen.h"

enum {
    ENTRANCE_TICKS = 14
};

Screen *stack_top(Stage *stage);
const ScreenKind *stack_top_kind(const Stage *stage);

/* Lists the top screen's widgets anew. */
void stack_refresh(Stage *stage);

/* After these, a Screen that the caller holds may be gone. */
void stack_push(Stage *stage, ScreenId id);
void stack_pop(Stage *stage);
void stack_replace(Stage *stage, ScreenId id);
void stack_restart(Stage *stage, ScreenId id); /* with only the title under it */
void stack_act(Stage *stage, Action action, int32_t argument);

#endif
