#include "touch.h"

#include "ui/fingers.h"

enum {
    DOUBLE_TAP_MS = 300
};

static int32_t count_tap(TouchScreen *screen, Vec at, uint32_t now_ms)
{
    const bool follows = now_ms - screen->landed_ms <= DOUBLE_TAP_MS &&
                         vec_distance(screen->landed_at, at) <= WOBBLE_UNITS;
    *screen = (TouchScreen){at, now_ms, follows ? screen->taps + 1 : 1};
    return screen->taps;
}

Input touch_take(TouchScreen *screen, const SDL_TouchFingerEvent *event, Fit fit)
{
    /* A finger's place comes as shares of the window, whatever that is measured in. */
    const Vec at = {(event->x * (float)fit.output.x - (float)fit.field.x) / fit.scale,
                    (event->y * (float)fit.output.y - (float)fit.field.y) / fit.scale};
    Input touch = {INPUT_TOUCH_MOVED, at, .finger = event->fingerId};
    if (event->type == SDL_FINGERDOWN) {
        touch.kind = INPUT_TOUCH_DOWN;
        touch.clicks = count_tap(screen, at, event->timestamp);
    } else if (event->type == SDL_FINGERUP) {
        touch.kind = INPUT_TOUCH_UP;
    }
    return touch;
}
