#include "sheets.h"

#include "pixels.h"

#include "base/require.h"

enum {
    /* In square field units. Sheets that are not wanted are unloaded to stay within it. */
    AREA_KEPT = 4 * FIELD_WIDTH * FIELD_HEIGHT,
    AREA_UPLOADED_A_FRAME = FIELD_WIDTH * FIELD_HEIGHT / 2
};

/* The sheets of one draw list, each once, with the most urgent first. */
typedef struct Wanted {
    const Sheet *sheets[SHEET_CAPACITY];
    int32_t count;
    int32_t shown_count;
    int32_t needed_count; /* with those that are shown */
} Wanted;

static void fit_for_raster(const LoadedSheet *loaded)
{
    if (!loaded->sheet->opaque) {
        pixels_premultiply(loaded->pixels);
    }
}

static void decode(Job *job)
{
    LoadedSheet *loaded = (LoadedSheet *)job;
    if (SDL_AtomicGet(&loaded->outdated) != 0) {
        return;
    }
    loaded->pixels = sheet_decode(loaded->sheet, loaded->scale);
    if (loaded->pixels == NULL) {
        loaded->failure = phrase("%s", SDL_GetError());
    } else if (loaded->for_raster) {
        fit_for_raster(loaded);
    }
}

static void free_pixels(Job *job)
{
    LoadedSheet *loaded = (LoadedSheet *)job;
    SDL_FreeSurface(loaded->pixels);
    loaded->pixels = NULL;
}

static void unload(Sheets *sheets, LoadedSheet *loaded)
{
    texture_free(&loaded->picture.texture);
    loaded->state = SHEET_FREEING;
    loaded->job.run = free_pixels;
    worker_add(&sheets->worker, &loaded->job);
}

static bool is_decoded(const LoadedSheet *loaded)
{
    return loaded->state == SHEET_UPLOADING || loaded->state == SHEET_READY;
}

static bool is_coming_or_there(LoadedSheet *loaded)
{
    return is_decoded(loaded) ||
           (loaded->state == SHEET_DECODING && SDL_AtomicGet(&loaded->outdated) == 0);
}

static float scale_that_fits(const Sheets *sheets, const Sheet *sheet)
{
    const int32_t longest = int_max(sheet->width, sheet->height);
    return fminf(sheets->scale, (float)(texture_limit(sheets->renderer) - 2) / (float)longest);
}

void sheets_reset(Sheets *sheets, SDL_Renderer *renderer, float scale)
{
    sheets->renderer = renderer;
    sheets->scale = scale;
    for (LoadedSheet *each = sheets->loaded; each < &sheets->loaded[SHEET_CAPACITY]; each++) {
        if (is_decoded(each)) {
            unload(sheets, each);
        } else if (each->state == SHEET_DECODING &&
                   each->scale != scale_that_fits(sheets, each->sheet)) {
            SDL_AtomicSet(&each->outdated, 1);
        }
    }
}

static bool take_back(Sheets *sheets, LoadedSheet *loaded, Error *error)
{
    if (loaded->state == SHEET_FREEING) {
        loaded->state = SHEET_ABSENT;
    } else if (SDL_AtomicGet(&loaded->outdated) != 0) {
        unload(sheets, loaded);
    } else if (loaded->pixels == NULL) {
        loaded->state = SHEET_ABSENT;
        return sheet_fail(loaded->sheet, loaded->scale, loaded->failure.text, error);
    } else if (sheets->renderer == NULL) {
        if (!loaded->for_raster) {
            loaded->for_raster = true;
            fit_for_raster(loaded);
        }
        loaded->picture.surface = loaded->pixels;
        loaded->state = SHEET_READY;
    } else {
        loaded->state = SHEET_UPLOADING;
        loaded->picture.texture =
            texture_make(sheets->renderer, loaded->pixels->w, loaded->pixels->h);
        return loaded->picture.texture != NULL ||
               FAIL(error, "Cannot make a texture of %s: %s", loaded->sheet->path, SDL_GetError());
    }
    return true;
}

void sheets_close(Sheets *sheets)
{
    sheets_reset(sheets, NULL, 0);
    while (worker_is_busy(&sheets->worker)) {
        Error none; /* all are outdated */
        take_back(sheets, (LoadedSheet *)worker_await(&sheets->worker), &none);
    }
    worker_close(&sheets->worker);
}

/* Without a thread it is this that decodes, so it then stops after one sheet. */
static bool collect(Sheets *sheets, Error *error)
{
    for (Job *job = worker_collect(&sheets->worker); job != NULL;
         job = worker_collect(&sheets->worker)) {
        const bool is_last = job->run == decode && !worker_has_thread(&sheets->worker);
        const bool fine = take_back(sheets, (LoadedSheet *)job, error);
        if (is_last || !fine) {
            return fine;
        }
    }
    return true;
}

static void upload(Sheets *sheets, int64_t pixels_left)
{
    for (int32_t i = 0; i < SHEET_CAPACITY && pixels_left > 0; i++) {
        LoadedSheet *loaded = &sheets->loaded[i];
        if (loaded->state != SHEET_UPLOADING) {
            continue;
        }
        const SDL_Surface *pixels = loaded->pixels;
        const int32_t top = loaded->rows_uploaded;
        const SDL_Rect band = {0, top, pixels->w,
                               int_clamp(pixels_left / pixels->w, 1, pixels->h - top)};
        SDL_UpdateTexture(loaded->picture.texture, &band, pixels_at(pixels, 0, top), pixels->pitch);
        pixels_left -= (int64_t)band.w * band.h;
        loaded->rows_uploaded += band.h;
        if (loaded->rows_uploaded == pixels->h) {
            free_pixels(&loaded->job);
            loaded->state = SHEET_READY;
        }
    }
}

static LoadedSheet *find(Sheets *sheets, const Sheet *sheet)
{
    for (LoadedSheet *each = sheets->loaded; each < &sheets->loaded[SHEET_CAPACITY]; each++) {
        if (each->sheet == sheet && is_coming_or_there(each)) {
            return each;
        }
    }
    return NULL;
}

const LoadedSheet *sheets_find(Sheets *sheets, const Sheet *sheet)
{
    const LoadedSheet *loaded = find(sheets, sheet);
    return loaded != NULL && loaded->state == SHEET_READY ? loaded : NULL;
}

/* The one that has not been wanted for longest, if it must go for the new one to have room. */
static LoadedSheet *sheet_in_the_way(Sheets *sheets, const Sheet *sheet)
{
    LoadedSheet *idlest = NULL;
    int32_t area = sheet->width * sheet->height;
    int32_t count = 0;
    for (LoadedSheet *each = sheets->loaded; each < &sheets->loaded[SHEET_CAPACITY]; each++) {
        if (is_coming_or_there(each)) {
            area += each->sheet->width * each->sheet->height;
            count++;
        }
        if (is_decoded(each) &&
            each->last_frame < (idlest != NULL ? idlest->last_frame : sheets->frame)) {
            idlest = each;
        }
    }
    return area > AREA_KEPT || count >= SHEET_CAPACITY / 2 ? idlest : NULL;
}

/* If its file has not come, or the worker has every place, it is asked for again next time. */
static void load(Sheets *sheets, const Sheet *sheet)
{
    const float scale = scale_that_fits(sheets, sheet);
    if (!sheet_has_come(sheet, scale)) {
        return;
    }
    for (LoadedSheet *idle = sheet_in_the_way(sheets, sheet); idle != NULL;
         idle = sheet_in_the_way(sheets, sheet)) {
        unload(sheets, idle);
    }
    for (LoadedSheet *each = sheets->loaded; each < &sheets->loaded[SHEET_CAPACITY]; each++) {
        if (each->state == SHEET_ABSENT) {
            *each = (LoadedSheet){{.run = decode},
                                  SHEET_DECODING,
                                  sheet,
                                  scale,
                                  .for_raster = sheets->renderer == NULL && !sheets->may_get_gpu,
                                  .last_frame = sheets->frame};
            worker_add(&sheets->worker, &each->job);
            return;
        }
    }
}

static void want(Sheets *sheets, Wanted *wanted, const Sheet *sheet)
{
    for (int32_t i = 0; i < wanted->count; i++) {
        if (wanted->sheets[i] == sheet) {
            return;
        }
    }
    REQUIRE(wanted->count < SHEET_CAPACITY);
    wanted->sheets[wanted->count++] = sheet;
    LoadedSheet *loaded = find(sheets, sheet);
    if (loaded != NULL) {
        loaded->last_frame = sheets->frame;
    }
}

static void want_coming(Sheets *sheets, Wanted *wanted, const DrawList *list, bool needed)
{
    for (int32_t i = 0; i < list->coming_count; i++) {
        if (list->coming[i].needed == needed) {
            want(sheets, wanted, list->coming[i].sheet);
        }
    }
}

/* None of them will be unloaded to make room for another. */
static Wanted want_all(Sheets *sheets, const DrawList *list)
{
    Wanted wanted = {0};
    sheets->frame++;
    for (const DrawItem *item = list->items; item < &list->items[list->count]; item++) {
        if (item->kind == DRAW_SPRITE) {
            want(sheets, &wanted, item->picture.sprite->sheet);
        }
    }
    wanted.shown_count = wanted.count;
    want_coming(sheets, &wanted, list, true);
    wanted.needed_count = wanted.count;
    want_coming(sheets, &wanted, list, false);
    return wanted;
}

/* Loads those of the first `count` that are absent, and returns whether all are ready. */
static bool load_first(Sheets *sheets, const Wanted *wanted, int32_t count)
{
    bool ready = true;
    for (int32_t i = 0; i < count; i++) {
        if (find(sheets, wanted->sheets[i]) == NULL) {
            load(sheets, wanted->sheets[i]);
        }
        ready = ready && sheets_find(sheets, wanted->sheets[i]) != NULL;
    }
    return ready;
}

bool sheets_fetch(Sheets *sheets, const DrawList *list, bool *ready, Error *error)
{
    if (!collect(sheets, error)) {
        return false;
    }
    upload(sheets, (int64_t)(AREA_UPLOADED_A_FRAME * sheets->scale * sheets->scale));
    const Wanted wanted = want_all(sheets, list);
    *ready = load_first(sheets, &wanted, wanted.needed_count);
    /* One at a time, so that a sheet that is suddenly needed has little to queue behind. */
    for (int32_t count = wanted.needed_count + 1;
         *ready && count <= wanted.count && !worker_is_busy(&sheets->worker); count++) {
        load_first(sheets, &wanted, count);
    }
    return true;
}

bool sheets_await(Sheets *sheets, const DrawList *list, bool *ready, Error *error)
{
    const Wanted wanted = want_all(sheets, list);
    for (*ready = load_first(sheets, &wanted, wanted.shown_count); !*ready;) {
        Job *job = worker_await(&sheets->worker);
        if (job != NULL && !take_back(sheets, (LoadedSheet *)job, error)) {
            return false;
        }
        upload(sheets, INT32_MAX);
        *ready = load_first(sheets, &wanted, wanted.shown_count);
        if (job == NULL) {
            break;
        }
    }
    return true;
}
