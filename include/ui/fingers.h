/* Makes one pointer out of all the fingers on a touch screen. The finger that landed last leads,
 * so a palm that lies on the screen is never in the way, unless the leader is busy with something.
 * The others can only tap. All zero is no finger. */
#ifndef UI_FINGERS_H
#define UI_FINGERS_H

#include "ui/input.h"

enum {
    FINGER_CAPACITY = 10,
    /* A finger that is meant to keep still rolls this far. */
    WOBBLE_UNITS = 24
};

typedef struct Finger {
    bool is_down;
    bool leads;
    int64_t id;
    Vec at;
    Vec anchor;             /* where it landed, or where it lost the lead */
    int32_t tap_ticks_left; /* while lifting it would be a tap */
} Finger;

typedef struct Fingers {
    Finger items[FINGER_CAPACITY];
} Fingers;

/* What the screen makes of the fingers at this moment. */
typedef struct Grasp {
    bool is_busy;    /* the leader has hold of something, which no other finger may take from it */
    Rect sweep_area; /* a finger that moves in here takes the lead back */
} Grasp;

/* The pointer's inputs that a touch comes to, in order. */
typedef struct Gesture {
    Input inputs[3];
    int32_t count;
} Gesture;

Gesture fingers_take(Fingers *fingers, Input touch, Grasp grasp);
void fingers_tick(Fingers *fingers);
/* Those that are down will not tap as they lift: two on one button are one press. */
void fingers_forbid_taps(Fingers *fingers);
/* Whether one of them is the pointer. */
bool fingers_are_pointing(const Fingers *fingers);

#endif
