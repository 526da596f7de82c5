/* What hands can do to the devices, at random and with no regard to what it will bring about. */
#ifndef TOOLS_SOAK_GESTURES_H
#define TOOLS_SOAK_GESTURES_H

#include "app/app.h"
#include "base/random.h"

typedef struct Gestures {
    App *app;
    const char *folder; /* the soak's */
    Random random;
    int64_t inputs;
    Vec fingers[FINGER_CAPACITY + 2]; /* where each was last; they are more than the game follows */
    Phrase seen_code;                 /* a class code, to type in later */
} Gestures;

static inline bool gestures_one_in(Gestures *gestures, int32_t times)
{
    return random_between(&gestures->random, 1, times) == 1;
}

/* From 0 to count - 1. */
static inline int32_t gestures_pick(Gestures *gestures, int32_t count)
{
    return random_between(&gestures->random, 0, count - 1);
}

/* The game is never left to quit. */
void gestures_give(Gestures *gestures, Input input);
void gestures_click(Gestures *gestures, Vec at);
void gestures_tap(Gestures *gestures, Vec at);

void gestures_use_mouse(Gestures *gestures);
void gestures_use_key(Gestures *gestures);
void gestures_use_finger(Gestures *gestures);
void gestures_type(Gestures *gestures);
/* Of the game's own files, and of those that it has written here or on the desktop. */
void gestures_drop(Gestures *gestures);

#endif
