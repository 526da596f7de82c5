/* One frame of the running program. */
#include "app/app.h"

#include "platform/system.h"

/* A gap between frames that means that the computer was asleep. A script's own commands can take
 * seconds too. */
#define LONG_ABSENCE (NANOSECONDS_PER_SECOND * 3)
#define LONG_ABSENCE_FOR_A_SCRIPT (NANOSECONDS_PER_SECOND * 30)

/* A shorter wait for pictures passes unnoticed, and a sign would only flash. */
#define UNNOTICED_WAIT (NANOSECONDS_PER_SECOND * 4 / 10)

void app_show(App *app, float blend)
{
    if (!display_is_hidden(app->display) && app_paint(app, blend)) {
        display_present(app->display);
    }
}

static Motion motion_needed(const App *app)
{
    if (display_is_hidden(app->display)) {
        return MOTION_NONE;
    }
    return app->waiting || display_is_stale(app->display) ? MOTION_FULL : stage_motion(&app->stage);
}

static bool shows_sign(const App *app, int64_t now)
{
    return app->waiting && now - app->waiting_since > UNNOTICED_WAIT;
}

static void show_if_ready(App *app, int64_t now)
{
    bool ready = false;
    stage_draw(&app->stage, &app->frame, pacer_blend(&app->pacer));
    app->failed = app->failed || !display_prepare(app->display, &app->frame, &ready, &app->error);
    app->waiting_since = app->waiting ? app->waiting_since : now;
    app->waiting = !ready;
    if (shows_sign(app, now) && !display_is_busy(app->display)) {
        const int64_t shown = now - app->waiting_since - UNNOTICED_WAIT;
        stage_draw_loading(&app->stage, &app->frame, (float)shown / NANOSECONDS_PER_SECOND);
    } else if (!ready) {
        return;
    }
    app->failed = app->failed || !display_paint(app->display, &app->frame, &app->error);
    display_present(app->display);
}

void app_frame(App *app, int64_t now)
{
    if (display_is_busy(app->display)) {
        return;
    }
    Input input;
    while (display_poll(app->display, &input)) {
        /* A click on the sign of loading would land on a button that cannot be seen. */
        const bool presses = input.kind == INPUT_BUTTON_DOWN || input.kind == INPUT_TOUCH_DOWN;
        if (!presses || !shows_sign(app, now)) {
            app_take(app, input);
        }
    }
    if (now - app->frame_began >
        (app->options.control ? LONG_ABSENCE_FOR_A_SCRIPT : LONG_ABSENCE)) {
        app_take(app, (Input){.kind = INPUT_FOCUS_LOST});
    }
    /* Time spent at rest or in waiting is not owed to whatever the player has just started. */
    const bool rested = app->waiting || (app->motion == MOTION_NONE && !app->options.control);
    const int64_t elapsed = rested ? 0 : now - app->frame_began;
    app->frame_began = now;
    for (int32_t ticks = pacer_advance(&app->pacer, elapsed, stage_speed_percent(&app->stage));
         ticks > 0 && app_is_running(app); ticks--) {
        app_tick(app);
    }
    app_update_devices(app);
    if (display_is_hidden(app->display)) {
        app->waiting = false;
    } else if (app->motion != MOTION_NONE || motion_needed(app) != MOTION_NONE) {
        show_if_ready(app, now);
    }
    app->motion = motion_needed(app);
}

int64_t app_resting_time(const App *app)
{
    static const int64_t TIMES[] = {
        [MOTION_NONE] = NANOSECONDS_PER_SECOND / 2,
        [MOTION_DRIFT] = NANOSECONDS_PER_SECOND / 20,
        [MOTION_AMBIENT] = NANOSECONDS_PER_SECOND / 30,
        [MOTION_FULL] = 0,
    };
    return TIMES[app->motion];
}
