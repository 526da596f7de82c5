/* Painting a frame, with a GPU or without, and presenting or saving it. */
#include "state.h"

#include "platform/system.h"
#include "platform/video/paint/stamping.h"

#include <SDL_image.h>

/* While a window's edge is dragged, the old pictures are stretched: making them anew at each step
 * would make the drag crawl. */
#define RESIZE_SETTLING_TIME (NANOSECONDS_PER_SECOND / 6)

static void paint_with_gpu(Display *display, Fit fit, Colour ground)
{
    SDL_RenderSetViewport(display->renderer, &fit.field);
    SDL_SetRenderDrawColor(display->renderer, ground.red, ground.green, ground.blue, ground.alpha);
    SDL_RenderClear(display->renderer);
    batches_sort(&display->batches, &display->painter.blits);
    batches_paint(&display->batches, &display->painter.blits, display->renderer);
}

/* What the raster paints on. NULL on failure. */
static SDL_Surface *target_of(Display *display)
{
    if (display->window == NULL) {
        return display->canvas;
    }
    SDL_Surface *own = SDL_GetWindowSurface(display->window);
    if (own == NULL || own->format->format == SDL_PIXELFORMAT_RGB888) {
        return own;
    }
    if (display->canvas == NULL || display->canvas->w != own->w || display->canvas->h != own->h) {
        SDL_FreeSurface(display->canvas);
        display->canvas = display_new_canvas(own->w, own->h);
    }
    return display->canvas;
}

static bool paint_without_gpu(Display *display, Fit fit, Colour ground, Error *error)
{
    SDL_Surface *target = target_of(display);
    if (target == NULL) {
        return FAIL(error, "Cannot draw: %s", SDL_GetError());
    }
    if (display->stale) {
        damage_forget(&display->raster.damage);
        if (fit.field.w != target->w || fit.field.h != target->h) {
            SDL_FillRect(target, NULL,
                         SDL_MapRGB(target->format, ground.red, ground.green, ground.blue));
        }
    }
    raster_paint(&display->raster, &display->painter.blits, target,
                 (SDL_Point){fit.field.x, fit.field.y});
    return true;
}

static bool keep_scale(Display *display, Fit fit, Error *error)
{
    const bool settled = system_now() - display->resized_at > RESIZE_SETTLING_TIME;
    if (!display->pictures_lost && (fit.scale == display->painter.scale || !settled)) {
        return true;
    }
    display->pictures_lost = false;
    display->stale = true;
    return painter_reset(&display->painter, fit.scale, error);
}

bool display_prepare(Display *display, const DrawList *list, bool *ready, Error *error)
{
    Painter *painter = &display->painter;
    stamping_await(painter);
    *ready = false;
    if (!keep_scale(display, display_fit(display), error) ||
        !sheets_fetch(&painter->sheets, list, ready, error)) {
        return false;
    }
    *ready = !stamping_hand_over(painter, list) && *ready;
    return true;
}

bool display_paint(Display *display, const DrawList *list, Error *error)
{
    Painter *painter = &display->painter;
    stamping_await(painter);
    const Fit fit = display_fit(display);
    /* What was painted and never presented is not on the screen either. */
    display->stale = display->stale || display->unpresented ||
                     fit.output.x != display->painted.output.x ||
                     fit.output.y != display->painted.output.y;
    display->painted = fit;
    display->unpresented = true;

    bool ready = false;
    if (!keep_scale(display, fit, error) || !sheets_await(&painter->sheets, list, &ready, error) ||
        (display->window != NULL && !cursors_show(display, list->pointer, fit, error))) {
        return false;
    }
    painter_plan(painter, list, fit);
    if (!ready) {
        painter->blits.count = 1; /* the ground */
    }
    if (display->renderer != NULL) {
        paint_with_gpu(display, fit, list->theme.inks[INK_GROUND]);
        return true;
    }
    return paint_without_gpu(display, fit, list->theme.inks[INK_GROUND], error);
}

static void present_changes(Display *display)
{
    const Damage *damage = &display->raster.damage;
    int64_t area = 0;
    for (int32_t i = 0; i < damage->count; i++) {
        area += (int64_t)damage->areas[i].w * damage->areas[i].h;
    }
    const SDL_Rect field = display->painted.field;
    if (display->stale) {
        const SDL_Point output = display->painted.output;
        const SDL_Rect whole = {0, 0, output.x, output.y};
        window_show_pixels(display, &whole, 1);
    } else if (area > (int64_t)field.w * field.h / 2) {
        window_show_pixels(display, &field, 1);
    } else if (area > 0) {
        window_show_pixels(display, damage->areas, damage->count);
    }
}

void display_present(Display *display)
{
    if (display->renderer != NULL) {
        SDL_RenderPresent(display->renderer);
    } else if (display->window != NULL) {
        present_changes(display);
    }
    display->unpresented = false;
    display->stale = display->painted.scale != display->painter.scale;
}

static bool read_field(Display *display, SDL_Surface *picture)
{
    const SDL_Rect *field = &display->painted.field;
    return display->renderer != NULL
               ? SDL_RenderReadPixels(display->renderer, field, picture->format->format,
                                      picture->pixels, picture->pitch) == 0
               : SDL_BlitSurface(target_of(display), field, picture, NULL) == 0;
}

bool display_save_png(Display *display, const char *path, Error *error)
{
    if (display->painter.stamps.overflowed) {
        return FAIL(error, "Cannot save %s: there was no room to paint all of it.", path);
    }
    const SDL_Rect field = display->painted.field;
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, field.w, field.h, 24, SDL_PIXELFORMAT_RGB24);
    const bool saved =
        (picture != NULL && read_field(display, picture) && IMG_SavePNG(picture, path) == 0) ||
        FAIL(error, "Cannot save %s: %s", path, SDL_GetError());
    SDL_FreeSurface(picture);
    return saved;
}
