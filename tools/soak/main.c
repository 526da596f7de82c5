/* Hours of random input over all screens, really shown now and then: first on a desktop, and then
 * in a browser. Eight times it goes back to the title and closes the devices, whose caches come and
 * go, to see whether the heap has grown. */
#include "monkey.h"
#include "setting.h"

#include "app/games.h"
#include "generated/common/sprites.h"
#include "platform/system.h"
#include "screens/actions/languages.h"
#include "screens/screen_table.h"

#include <SDL.h>
#include <stdlib.h>

#if defined(__SANITIZE_ADDRESS__)
size_t __sanitizer_get_current_allocated_bytes(void); /* GCC has no header for it */
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

enum {
    FULL_MINUTES = 8 * 60, /* a shorter soak may miss screens */
    MOST_MINUTES = 1000000,
    EXIT_MISUSED = 2,
    SPELLS = 8,
    DESKTOP_SPELLS = 6,
    ACTS_A_HEAP_READING = 64,
    RICHES = 50000, /* so that all of the shop can be bought */

    /* The title may or may not hold on to a campaign's list of levels. */
    HEAP_SLACK_BYTES = 256 * 1024
};

typedef struct Soak {
    App app;
    Monkey monkey;
    uint64_t minutes;
    uint64_t seed;
    int32_t spells_done;
    int64_t first_rest_bytes;
} Soak;

/* 0 where there is no way to tell. */
static int64_t heap_bytes(void)
{
#if defined(__SANITIZE_ADDRESS__)
    return (int64_t)__sanitizer_get_current_allocated_bytes();
#elif defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    const struct mallinfo2 heap = mallinfo2();
    return (int64_t)(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}

static void close_devices(App *app)
{
    audio_close(app->audio);
    display_close(app->display);
    app->audio = NULL;
    app->display = NULL;
}

static bool open_devices(App *app, Random *random)
{
    DisplaySetup setup = {.title = "Soak", .icon = &SPRITE_APP_ICON, .pointers = &SPRITE_POINTER};
    setup.width = random_between(random, SMALLEST_WIDTH, 1600);
    setup.height = random_between(random, SMALLEST_HEIGHT, 1000);
    app->display = display_begin(&setup, &app->error);
    if (app->display == NULL || !display_open_window(app->display, &setup, &app->error)) {
        return false;
    }
    app->frame.ruler = display_ruler(app->display);
    stage_set_ruler(&app->stage, app->frame.ruler);
    app->audio = audio_open();
    return true;
}

/* Lets go of all that is held only until it is next wanted. */
static void come_to_rest(App *app)
{
    Stage *stage = &app->stage;
    library_close(&stage->library);
    play_close(&stage->lobby.left);
    summary_free(&stage->summary);
    report_free(&stage->report);
    languages_choose(stage, ENGLISH_CODE);
    computer_finish_saving(&app->computer);
    close_devices(app);
}

/* Returns the most that the heap held. */
static int64_t play_spell(Soak *soak)
{
    App *app = &soak->app;
    Monkey *monkey = &soak->monkey;
    const int64_t until_tick =
        (int64_t)soak->minutes * 60 * TICKS_PER_SECOND * (soak->spells_done + 1) / SPELLS;
    int64_t most = 0;
    app->stage.player.profile.money = RICHES;
    for (int32_t acts = 0; !app->failed && monkey->ticks < until_tick; acts++) {
        monkey_act(monkey);
        if (acts % ACTS_A_HEAP_READING == 0 && heap_bytes() > most) {
            most = heap_bytes();
        }
    }
    monkey_go_to_title(monkey);
    if (soak->minutes >= FULL_MINUTES) {
        monkey_see_endings(monkey);
    }
    return most;
}

/* The first spell fills whatever is filled once, so the later ones are held to its heap. */
static bool run_spell(Soak *soak)
{
    App *app = &soak->app;
    setting_pass_night();
    if (!open_devices(app, &soak->monkey.gestures.random)) {
        return false;
    }
    const int64_t most = play_spell(soak);
    come_to_rest(app);
    const int64_t rest = heap_bytes();
    printf("| %d | %s | %d | %d |\n", (int)(soak->monkey.ticks / TICKS_PER_SECOND / 60),
           app->computer.host.in_browser ? "browser" : "desktop", (int)(most / 1000),
           (int)(rest / 1000));
    (void)fflush(stdout);
    if (soak->spells_done++ == 0) {
        soak->first_rest_bytes = rest;
    }
    return !app->failed && (rest <= soak->first_rest_bytes + HEAP_SLACK_BYTES ||
                            FAIL(&app->error, "The heap has grown."));
}

/* Anything that the game has to say as it starts again is of a file that it wrote itself. */
static bool opens_again(App *app)
{
    stage_open(&app->stage, &app->computer.host, games_table(), (PlayOptions){0});
    app->error = app->stage.notice.words;
    const bool silent = app->stage.notice.times_posted == 0;
    return stage_close(&app->stage, &app->error) && silent;
}

/* One life of the program. It runs as for a script, so that it opens no file manager. */
static bool live(Soak *soak, bool in_browser, int32_t until_spell)
{
    App *app = &soak->app;
    const Path folder = setting_data_folder(soak->monkey.gestures.folder, in_browser);
    memset(app, 0, sizeof *app);
    app->options =
        (Options){.data_folder = folder.text, .control = true, .live = true, .first_run = true};
    app->quiet = true;
    setting_begin(in_browser, soak->seed);
    app_open(app);
    app->stage.options.works_at_once = false;
    close_devices(app);
    while (!app->failed && soak->spells_done < until_spell) {
        app->failed = !run_spell(soak);
    }
    return app_close(app) && opens_again(app);
}

static bool report_visits(const Soak *soak, Error *error)
{
    const Monkey *monkey = &soak->monkey;
    puts("\n| Screen | Ticks |\n| --- | --- |");
    int32_t seen = 0;
    for (int32_t id = 0; id < SCREEN_COUNT; id++) {
        const char *name = screen_kind((ScreenId)id)->name;
        printf("| %s | %ld |\n", name != NULL ? name : "lobby", (long)monkey->ticks_on[id]);
        seen += monkey->ticks_on[id] > 0;
    }
    printf("\n%d of %d screens, %ld inputs, %ld frames\n", seen, SCREEN_COUNT,
           (long)monkey->gestures.inputs, (long)monkey->frames);
    return seen == SCREEN_COUNT || soak->minutes < FULL_MINUTES ||
           FAIL(error, "The soak has missed a screen.");
}

int main(int count, char **arguments)
{
    static Soak soak;
    soak.minutes = FULL_MINUTES;
    soak.seed = 1;
    if (count < 2 || count > 4 ||
        (count > 2 && !text_to_whole(arguments[2], MOST_MINUTES, &soak.minutes)) ||
        (count > 3 && !text_to_whole(arguments[3], UINT64_MAX, &soak.seed))) {
        (void)fputs("Usage: scripts/soak [MINUTES [SEED]]\n", stderr);
        return EXIT_MISUSED;
    }
    soak.monkey.gestures =
        (Gestures){.app = &soak.app, .folder = arguments[1], .random = {soak.seed}};
    /* Its window, clipboard and sound are its own, and reach nobody. */
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    puts("| Minutes | On | Most heap, kB | Heap at rest, kB |\n| --- | --- | --- | --- |");
    const bool passed = live(&soak, false, DESKTOP_SPELLS) && live(&soak, true, SPELLS) &&
                        report_visits(&soak, &soak.app.error);
    if (!passed) {
        app_print_error(&soak.app.error);
    }
    system_stop();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
