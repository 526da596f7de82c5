#include "ui/fingers.h"

#include "base/numbers.h"

#include <stddef.h>

enum {
    TAP_TICKS = 36
};

static void add(Gesture *gesture, InputKind kind, Vec at, int32_t clicks)
{
    gesture->inputs[gesture->count++] = (Input){kind, at, .by_finger = true, .clicks = clicks};
}

/* NULL if it is not down. */
static Finger *find(Fingers *fingers, int64_t id)
{
    for (int32_t i = 0; i < FINGER_CAPACITY; i++) {
        if (fingers->items[i].is_down && fingers->items[i].id == id) {
            return &fingers->items[i];
        }
    }
    return NULL;
}

bool fingers_are_pointing(const Fingers *fingers)
{
    for (int32_t i = 0; i < FINGER_CAPACITY; i++) {
        if (fingers->items[i].leads) {
            return true;
        }
    }
    return false;
}

static void take_lead(Fingers *fingers, Finger *finger, int32_t clicks, Gesture *gesture)
{
    for (int32_t i = 0; i < FINGER_CAPACITY; i++) {
        Finger *other = &fingers->items[i];
        if (other->leads) {
            add(gesture, INPUT_POINTER_LOST, other->at, 0);
            other->leads = false;
            other->anchor = other->at;
        }
    }
    finger->leads = true;
    add(gesture, INPUT_BUTTON_DOWN, finger->anchor, clicks);
}

static void land(Fingers *fingers, Input touch, Grasp grasp, Gesture *gesture)
{
    /* One that is down already was lifted unheard. */
    Finger *finger = find(fingers, touch.finger);
    for (int32_t i = 0; finger == NULL && i < FINGER_CAPACITY; i++) {
        finger = fingers->items[i].is_down ? NULL : &fingers->items[i];
    }
    if (finger == NULL) {
        return;
    }
    *finger = (Finger){true, finger->leads, touch.finger, touch.at, touch.at, TAP_TICKS};
    if (finger->leads || !grasp.is_busy || !fingers_are_pointing(fingers)) {
        take_lead(fingers, finger, touch.clicks, gesture);
    }
}

static void move(Fingers *fingers, Finger *finger, Vec to, Grasp grasp, Gesture *gesture)
{
    const bool has_moved = vec_distance(finger->at, to) > 0;
    const bool has_strayed = vec_distance(finger->anchor, to) > WOBBLE_UNITS;
    finger->at = to;
    finger->tap_ticks_left = has_strayed ? 0 : finger->tap_ticks_left;
    if (!finger->leads && has_strayed && rect_contains(grasp.sweep_area, finger->anchor)) {
        take_lead(fingers, finger, 0, gesture);
    }
    if (finger->leads && has_moved) {
        add(gesture, INPUT_POINTER_MOVED, to, 0);
    }
}

static void lift(Fingers *fingers, Finger *finger, Vec at, Gesture *gesture)
{
    move(fingers, finger, at, (Grasp){0}, gesture);
    if (finger->leads || finger->tap_ticks_left > 0) {
        add(gesture, finger->leads ? INPUT_BUTTON_UP : INPUT_TAP, at, 0);
    }
    *finger = (Finger){0};
}

Gesture fingers_take(Fingers *fingers, Input touch, Grasp grasp)
{
    Gesture gesture = {0};
    Finger *finger = find(fingers, touch.finger);
    if (touch.kind == INPUT_TOUCH_DOWN) {
        land(fingers, touch, grasp, &gesture);
    } else if (finger != NULL && touch.kind == INPUT_TOUCH_MOVED) {
        move(fingers, finger, touch.at, grasp, &gesture);
    } else if (finger != NULL && touch.kind == INPUT_TOUCH_UP) {
        lift(fingers, finger, touch.at, &gesture);
    } else if (finger != NULL) {
        if (finger->leads) {
            add(&gesture, INPUT_POINTER_LOST, finger->at, 0);
        }
        *finger = (Finger){0};
    }
    return gesture;
}

void fingers_tick(Fingers *fingers)
{
    for (int32_t i = 0; i < FINGER_CAPACITY; i++) {
        timer_run_down(&fingers->items[i].tap_ticks_left);
    }
}

void fingers_forbid_taps(Fingers *fingers)
{
    for (int32_t i = 0; i < FINGER_CAPACITY; i++) {
        fingers->items[i].tap_ticks_left = 0;
    }
}
