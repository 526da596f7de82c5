/* A player who does anything at all, apart from quitting. */
#ifndef TOOLS_SOAK_MONKEY_H
#define TOOLS_SOAK_MONKEY_H

#include "gestures.h"

enum {
    MONKEY_MEMORY = 4096
};

typedef struct Monkey {
    Gestures gestures;
    int64_t ticks;
    int64_t frames;
    int64_t ticks_on[SCREEN_COUNT];
    int32_t times_chosen[MONKEY_MEMORY]; /* by a hash of the screen and the widget */
} Monkey;

/* A few inputs, a wait, or a spell of good play, so that rounds are also won. */
void monkey_act(Monkey *monkey);

/* From the title: plays each campaign's last level and perhaps a whole run, as chance never would.
 */
void monkey_see_endings(Monkey *monkey);

/* The app fails if there is no way there. */
void monkey_go_to_title(Monkey *monkey);

#endif
