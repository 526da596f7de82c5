#include "frames.h"

#include "allocations.h"

#include "app/games.h"
#include "generated/common/sprites.h"
#include "platform/system.h"
#include "platform/video/state.h"

#include <stdlib.h>

enum {
    SCENE_TICKS = 2 * TICKS_PER_SECOND,
    REPEATS = 3
};

typedef struct Bench {
    Take *take;
    int32_t height;
    Display *display;
    Error *error;
} Bench;

typedef struct Clip {
    Scenario scenario;
    int32_t first_tick;
    PowerKind power; /* used at its start */
} Clip;

/* Milliseconds. Each is the quickest of the repeats: the frames are the same every time, so
 * whatever is above that is the machine's noise. */
typedef struct Samples {
    double opening;
    double full[SCENE_TICKS];
    double bare[SCENE_TICKS];
    int32_t count;
} Samples;

/* The slowest scene of a mode, and the most that any scene of it needed. */
typedef struct Row {
    Clip clip;
    double median;
    double worst; /* the 99th percentile */
    double bare;  /* the same, of the bare frames that were timed in between */
    double opening;
    int32_t batches;
    int32_t allocations;
} Row;

static int compare_times(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

static double percentile(double *samples, int32_t count, int32_t percent)
{
    qsort(samples, (size_t)count, sizeof *samples, compare_times);
    return samples[(count * percent + 99) / 100 - 1];
}

static int32_t width_for(int32_t height)
{
    return height * FIELD_WIDTH / FIELD_HEIGHT;
}

/* Paints all of the field, and presents it. */
static bool show_frame(Bench *bench)
{
    bench->display->stale = true;
    const bool painted = display_paint(bench->display, &bench->take->frame, bench->error);
    display_present(bench->display);
    return painted;
}

static bool show_stage(Bench *bench)
{
    stage_draw(&bench->take->stage, &bench->take->frame, 0.5F);
    return show_frame(bench);
}

/* The backdrop is the first item of the frame before. */
static bool show_backdrop(Bench *bench)
{
    bench->take->frame.count = 1;
    return show_frame(bench);
}

/* Keeps the time if it is the best so far, or the first. */
static bool time_frame(Bench *bench, bool (*show)(Bench *), double *best)
{
    const int64_t start = system_now();
    const bool shown = show(bench);
    const double taken = (double)(system_now() - start) / 1e6;
    *best = *best == 0 ? taken : fmin(taken, *best);
    return shown;
}

/* A new display each time, so that whatever the scene shows first is rasterised on the clock. */
static bool open_scene(Bench *bench, Clip clip, Samples *samples)
{
    Take *take = bench->take;
    const DisplaySetup setup = {.title = "Benchmark",
                                .width = width_for(bench->height),
                                .height = bench->height,
                                .icon = &SPRITE_APP_ICON,
                                .pointers = &SPRITE_POINTER};
    display_close(bench->display);
    bench->display = display_begin(&setup, bench->error);
    if (bench->display == NULL || !display_open_window(bench->display, &setup, bench->error)) {
        return false;
    }
    take->frame.ruler = display_ruler(bench->display);
    if (!take_open(take, clip.scenario, bench->error)) {
        return false;
    }
    bool fine = time_frame(bench, show_stage, &samples->opening);
    for (bool ready = false; fine && !ready; SDL_Delay(1)) {
        fine = display_prepare(bench->display, &take->frame, &ready, bench->error);
        display_await(bench->display);
    }
    take_wind(take, clip.first_tick);
    fine = fine && show_stage(bench);
    if (clip.power != POWER_NONE) {
        stage_take(&take->stage,
                   (Input){.kind = INPUT_KEY_DOWN, .key = POWER_LOOKS[clip.power].key});
    }
    return fine;
}

/* On a GPU, all that is not from a sheet would be from one texture. */
static int32_t count_batches(Display *display)
{
    Painter *painter = &display->painter;
    for (int32_t i = 0; i < painter->blits.count; i++) {
        Picture *picture = &painter->blits.items[i].picture;
        bool is_sheet = false;
        for (int32_t sheet = 0; sheet < SHEET_CAPACITY; sheet++) {
            const LoadedSheet *loaded = &painter->sheets.loaded[sheet];
            is_sheet |= loaded->state == SHEET_READY && loaded->picture.surface == picture->surface;
        }
        picture->surface = is_sheet ? picture->surface : NULL;
    }
    batches_sort(&display->batches, &painter->blits);
    return display->batches.count;
}

static bool sample_scene(Bench *bench, Clip clip, Samples *samples, Row *row)
{
    Take *take = bench->take;
    bool fine = open_scene(bench, clip, samples);
    for (samples->count = 0; fine && samples->count < SCENE_TICKS; samples->count++) {
        const int32_t allocated_before = allocations_count();
        if (!take_tick(take) || take->stage.play.round.status != ROUND_PLAYING) {
            break;
        }
        fine = time_frame(bench, show_stage, &samples->full[samples->count]);
        row->allocations += allocations_count() - allocated_before;
        row->batches = int_max(count_batches(bench->display), row->batches);
        /* The next frame follows on from the full one, or all its sprites would seem to move. */
        const Gliding gliding = bench->display->painter.gliding;
        fine = fine && time_frame(bench, show_backdrop, &samples->bare[samples->count]);
        bench->display->painter.gliding = gliding;
    }
    take_close(take);
    return fine;
}

static bool time_scene(Bench *bench, Clip clip, Row *row)
{
    Samples samples = {0};
    for (int32_t repeat = 0; repeat < REPEATS; repeat++) {
        if (!sample_scene(bench, clip, &samples, row)) {
            return false;
        }
    }
    const int32_t count = int_max(samples.count, 1);
    row->opening = fmax(samples.opening, row->opening);
    const double worst = percentile(samples.full, count, 99);
    if (worst > row->worst) {
        row->clip = clip;
        row->median = percentile(samples.full, count, 50);
        row->worst = worst;
        row->bare = percentile(samples.bare, count, 99);
    }
    return true;
}

/* The display is needed only to measure text. */
static bool find_busiest(Take *take, Clip *clip, Error *error)
{
    Display *display = display_open_offscreen(FIELD_WIDTH, FIELD_HEIGHT, error);
    if (display == NULL) {
        return false;
    }
    take->frame.ruler = display_ruler(display);
    const bool opened = take_open(take, clip->scenario, error);
    if (opened) {
        clip->first_tick = take_busiest_tick(take, SCENE_TICKS);
    }
    take_close(take);
    take->frame.ruler = (Ruler){0};
    display_close(display);
    return opened;
}

static bool time_busiest(Bench *bench, Scenario scenario, Row *row)
{
    Clip clip = {.scenario = scenario, .power = POWER_NONE};
    return find_busiest(bench->take, &clip, bench->error) && time_scene(bench, clip, row);
}

static void print_head(int32_t height)
{
    printf("| %d×%d | Slowest scene | Median ms | 99th ms | Bare 99th ms | Ratio | Batches | "
           "Allocations | First frame ms |\n",
           width_for(height), height);
    puts("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
}

static Phrase scene_name(const Clip *clip)
{
    const LevelRef *level = clip->scenario.level;
    const char *power = clip->power == POWER_NONE ? "no power-up" : POWERS[clip->power].title;
    if (level != NULL && level_is_official(level)) {
        return phrase("level %d, %s", level->index + 1, power);
    }
    return phrase("%s", power);
}

static bool print_row(const Row *row)
{
    printf("| %s | %s | %.2f | %.2f | %.2f | %.1f | %d | %d | %.0f |\n",
           mode_view(row->clip.scenario.mode)->title, scene_name(&row->clip).text, row->median,
           row->worst, row->bare, row->worst / row->bare, row->batches, row->allocations / REPEATS,
           row->opening);
    return fflush(stdout) == 0;
}

/* Each level's busiest two seconds, and then the slowest of those with each power-up. */
static bool time_mode(Bench *bench, Mode mode)
{
    /* In a level it is the novice who lets the field fill up; without end, the expert. */
    const Skill skill = mode_rules(mode)->pays_if_left ? SKILL_EXPERT : SKILL_NOVICE;
    LevelList levels = take_list_levels(bench->take, mode);
    Row row = {.clip.scenario.mode = mode};
    /* The row points to the slowest, so they all stay until the end. */
    LevelRef *refs = calloc((size_t)levels.count + 1, sizeof *refs);
    bool fine = refs != NULL || FAIL(bench->error, "There is not enough memory.");
    for (int32_t i = 0; fine && i < int_max(levels.count, 1); i++) {
        refs[i] = levels.count > 0 ? level_list_ref(&levels, i) : refs[i];
        fine =
            time_busiest(bench, (Scenario){mode, levels.count > 0 ? &refs[i] : NULL, skill}, &row);
    }
    Clip slowest = row.clip;
    for (slowest.power = 0; fine && slowest.power < POWER_NONE; slowest.power++) {
        fine = time_scene(bench, slowest, &row);
    }
    fine = fine && print_row(&row);
    free(refs);
    level_list_free(&levels);
    return fine;
}

static bool time_every_mode(Bench *bench)
{
    for (int32_t i = 0; i < games_mode_count(games_table()); i++) {
        const Mode mode = games_mode(games_table(), i);
        if (!mode_rules(mode)->is_lesson && !time_mode(bench, mode)) {
            return false;
        }
    }
    return true;
}

bool frames_report(Take *take, int32_t height, const Mode *only, Error *error)
{
    Bench bench = {.take = take, .height = height, .error = error};
    print_head(height);
    const bool fine = only != NULL ? time_mode(&bench, *only) : time_every_mode(&bench);
    display_close(bench.display);
    return fine;
}

bool frames_report_level(Take *take, Mode mode, const char *path, Error *error)
{
    Bench bench = {.take = take, .height = FIELD_HEIGHT, .error = error};
    const LevelRef level = level_given(path);
    Row row = {.clip.scenario.mode = mode};
    print_head(FIELD_HEIGHT);
    const bool fine =
        time_busiest(&bench, (Scenario){mode, &level, SKILL_IDLE}, &row) && print_row(&row);
    display_close(bench.display);
    return fine;
}
