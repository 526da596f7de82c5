/* Turns SDL's finger events into touches. All zero has seen none. */
#ifndef PLATFORM_INPUT_TOUCH_H
#define PLATFORM_INPUT_TOUCH_H

#include "platform/video/fit.h"
#include "ui/input.h"

/* The last landing, by which a double tap is known. */
typedef struct TouchScreen {
    Vec landed_at;
    uint32_t landed_ms;
    int32_t taps;
} TouchScreen;

Input touch_take(TouchScreen *screen, const SDL_TouchFingerEvent *event, Fit fit);

#endif
