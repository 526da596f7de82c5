/* A player who does anything at all, apart from quitting. */
#ifndef TOOLS_SOAK_MONKEY_H
#define TOOLS_SOAK_MONKEY_H

#include "app/app.h"
#include "base/random.h"

typedef struct Visits {
    const char *screen_name;
    int64_t ticks;
} Visits;

typedef struct Monkey {
    App *app;
    Random random;
    int64_t ticks;
    int64_t inputs;
    int64_t frames_painted;
    Visits visits[SCREEN_COUNT];
} Monkey;

/* One input, a wait, or a spell of good play, so that rounds are also won. */
void monkey_act(Monkey *monkey);

/* Returns false if it finds no way there. */
bool monkey_go_to_title(Monkey *monkey);

#endif
