/* Drives the program on a desktop, and does all the waiting: by the clock, or for a script. */
#include "app/control.h"
#include "platform/system.h"

enum {
    SCRIPT_PATIENCE_MS = 16
};

/* A script may read the data folder or kill the game as soon as it has an answer, so it is neither
 * heard nor answered while anything is being saved. The frames go on meanwhile. */
typedef struct Script {
    Lines *lines; /* NULL if there is no script */
    bool is_owed_answer;
    cJSON *answer;
} Script;

/* Returns false if it is too soon. */
static bool answer_once_saved(App *app, Script *script)
{
    const bool saved = !computer_is_saving(&app->computer);
    if (saved && script->is_owed_answer) {
        script->is_owed_answer = false;
        control_answer(app, script->answer);
    }
    return saved;
}

/* Returns false if no line came in time, or none may be obeyed yet. */
static bool obey_next_line(App *app, Script *script, int32_t wait_ms)
{
    if (!answer_once_saved(app, script)) {
        return false;
    }
    Line line;
    lines_next(script->lines, wait_ms, &line);
    if (line.kind != LINE_NOT_YET) {
        script->answer = control_obey(app, &line);
        script->is_owed_answer = line.kind != LINE_END_OF_INPUT;
        answer_once_saved(app, script);
    }
    return line.kind != LINE_NOT_YET;
}

static void run_by_script(App *app, Script *script)
{
    bool changed = false;
    while (app_is_running(app)) {
        const bool busy = obey_next_line(app, script, SCRIPT_PATIENCE_MS);
        Input input;
        while (display_poll(app->display, &input)) {
            if (input.kind == INPUT_QUIT) {
                app_take(app, input);
            }
        }
        /* The window catches up whenever the script pauses. */
        changed = changed || busy;
        if (!busy && (changed || display_is_stale(app->display))) {
            changed = false;
            app_show(app, 1);
        }
        app_update_devices(app);
    }
}

/* A move brings the next frame forward, so that what is dragged keeps up with the pointer. There
 * are at most twice as many frames, and none is early unless the last was followed by as long a
 * rest as it took. A script's line waits for the frame. Returns when the next frame is now due. */
static int64_t wait_in_drag(App *app, Script *script, int64_t due)
{
    const int64_t half_way = app->frame_began + display_frame_time(app->display) / 2;
    const int64_t rested = 2 * system_now() - app->frame_began;
    const int64_t earliest = rested > half_way ? rested : half_way;
    if (script->lines != NULL) {
        obey_next_line(app, script, 0);
    }
    system_sleep_until(earliest < due ? earliest : due);
    system_rest_until(due);
    const int64_t now = system_now();
    return due - now > NANOSECONDS_PER_SECOND / 1000 ? now : due;
}

/* Returns when the frame after this one is due. A script's lines are obeyed while waiting. */
static int64_t wait_for_frame(App *app, Script *script, Motion motion, int64_t due)
{
    const int64_t frame_time = display_frame_time(app->display);
    if (motion == MOTION_FULL && display_can_follow_drag(app->display)) {
        due = wait_in_drag(app, script, due);
    } else if (script->lines != NULL) {
        int64_t left = due - system_now();
        while (app_is_running(app) &&
               obey_next_line(app, script, int_clamp(left / 1000000, 0, INT32_MAX)) && left > 0) {
            left = due - system_now();
        }
        if (computer_is_saving(&app->computer)) {
            system_sleep_until(due);
        }
    } else if (motion == MOTION_FULL) {
        system_sleep_until(due);
    } else {
        system_rest_until(due - frame_time + app_resting_time(app));
    }
    /* Keeping to the beat evens out the rounding of sleeps; a late frame starts a new beat. */
    const int64_t now = system_now();
    return (now - due > frame_time / 2 ? now : due) + frame_time;
}

static void run_by_clock(App *app, Script *script)
{
    int64_t due = system_now();
    while (app_is_running(app)) {
        due = wait_for_frame(app, script, app->motion, due);
        app_frame(app, system_now());
    }
}

void app_drive(App *app)
{
    Script script = {0};
    if (app->options.control && !app->failed) {
        script.lines = lines_open(&app->error);
        app->failed = script.lines == NULL;
    }
    if (app->options.control && !app->options.live) {
        run_by_script(app, &script);
    } else {
        run_by_clock(app, &script);
    }
    if (script.is_owed_answer) {
        computer_finish_saving(&app->computer);
        answer_once_saved(app, &script);
    }
}
