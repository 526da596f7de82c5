#include "seeking.h"

#include "autoplay.h"

#include "app/games.h"
#include "platform/display.h"
#include "platform/system.h"
#include "play/watch.h"
#include "screens/actions/rounds.h"

enum {
    REPEATS = 3,
    PLACES = 50
};

typedef struct Costs {
    double seek_ms;
    double share_ms;
    int32_t shares;
} Costs;

static double milliseconds_since(int64_t start)
{
    return (double)(system_now() - start) / 1e6;
}

static bool verify(Watch *watch, Costs *costs, Error *error)
{
    bool sound = true;
    for (; sound && !watch->reel.is_verified; costs->shares++) {
        const int64_t start = system_now();
        sound = watch_verify(watch, false, error);
        costs->share_ms = fmax(milliseconds_since(start), costs->share_ms);
    }
    return sound;
}

/* From the first tick, which is of no help, until the picture is painted. */
static bool time_seek(Take *take, Display *display, int32_t tick, double *best_ms, Error *error)
{
    Watch *watch = stage_screen(&take->stage)->state;
    bool painted = true;
    *best_ms = HUGE_VAL;
    for (int32_t turn = 0; painted && turn < 2 * REPEATS; turn++) {
        const bool counts = turn % 2 == 1;
        const int64_t start = system_now();
        watch_seek(watch, counts ? tick : 0);
        stage_draw(&take->stage, &take->frame, 1);
        painted = display_paint(display, &take->frame, error);
        display_present(display);
        *best_ms = counts ? fmin(milliseconds_since(start), *best_ms) : *best_ms;
    }
    return painted;
}

static bool measure(Take *take, Display *display, Autoplay autoplay, Costs *costs, Error *error)
{
    Stage *stage = &take->stage;
    stage_open(stage, &take->computer.host, games_table(), (PlayOptions){0});
    stage_set_ruler(stage, take->frame.ruler);
    Bytes file = {0};
    bool fine = autoplay_record(autoplay, &(Level){0}, &file, error) &&
                rounds_watch_bytes(stage, file, error) &&
                verify(stage_screen(stage)->state, costs, error);
    stage->entrance_ticks_left = 0;
    for (int32_t place = 1; fine && place <= PLACES; place++) {
        double seek_ms = 0;
        fine = time_seek(take, display, autoplay.last_tick * place / PLACES, &seek_ms, error);
        costs->seek_ms = fmax(seek_ms, costs->seek_ms);
    }
    take_close(take);
    return fine;
}

bool seeking_report(Take *take, Mode mode, Error *error)
{
    if (mode_rules(mode)->campaign != NULL) {
        return FAIL(error, "Give a mode without levels.");
    }
    Display *display = display_open_offscreen(FIELD_WIDTH, FIELD_HEIGHT, error);
    if (display == NULL) {
        return false;
    }
    take->frame.ruler = display_ruler(display);
    const int32_t minutes[] = {1, 60};
    Costs costs[COUNT_OF(minutes)] = {0};
    bool fine = true;
    for (int32_t i = 0; fine && i < COUNT_OF(minutes); i++) {
        const Autoplay autoplay = {.rules = mode.game->rules,
                                   .setup = {.mode = mode.index, .seed = 1, .practice = true},
                                   .plan.skill = SKILL_EXPERT,
                                   .last_tick = minutes[i] * TICKS_PER_MINUTE};
        fine = measure(take, display, autoplay, &costs[i], error);
    }
    display_close(display);
    return fine && printf("%.2f %.2f %.2f %.1f\n", costs[0].seek_ms, costs[1].seek_ms,
                          costs[1].share_ms, (double)costs[1].shares / TICKS_PER_SECOND) > 0;
}
