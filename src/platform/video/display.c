/* Opening and closing a display, in a window or off the screen. */
#include "state.h"

#include "platform/video/paint/stamping.h"

#include <SDL_image.h>
#include <stdlib.h>

Fit display_fit(const Display *display)
{
    SDL_Point output = display->likely_size;
    if (display->renderer != NULL) {
        SDL_GetRendererOutputSize(display->renderer, &output.x, &output.y);
        return fit_field(output);
    }
    const SDL_Surface *surface =
        display->window != NULL ? SDL_GetWindowSurface(display->window) : display->canvas;
    return fit_field(surface != NULL ? (SDL_Point){surface->w, surface->h} : output);
}

SDL_Surface *display_new_canvas(int32_t width, int32_t height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
}

static Display *new_display(SDL_Point likely_size, Error *error)
{
    Display *display = calloc(1, sizeof *display);
    if (display == NULL) {
        error_set(error, "There is not enough memory to open a display.");
        return NULL;
    }
    display->likely_size = likely_size;
    display->stale = true;
    /* SDL would make these on whichever thread first needs them, and then share them. */
    IMG_Init(IMG_INIT_JPG | IMG_INIT_PNG);
    display->formats[0] = SDL_AllocFormat(SDL_PIXELFORMAT_ARGB8888);
    display->formats[1] = SDL_AllocFormat(SDL_PIXELFORMAT_RGBA32);
    display->formats[2] = SDL_AllocFormat(SDL_PIXELFORMAT_RGB24);
    if (!painter_open(&display->painter, NULL, display_fit(display).scale, error)) {
        display_close(display);
        return NULL;
    }
    return display;
}

Display *display_begin(const DisplaySetup *setup, Error *error)
{
    Display *display = new_display(window_likely_size(setup), error);
    if (display != NULL) {
        display->painter.sheets.may_get_gpu = true;
    }
    return display;
}

bool display_open_window(Display *display, const DisplaySetup *setup, Error *error)
{
    if (!window_open(display, setup, error)) {
        return false;
    }
    Painter *painter = &display->painter;
    display_await(display);
    painter->sheets.may_get_gpu = false;
    painter->renderer = display->renderer;
    /* Not off the screen, where a picture depends on nothing but its own frame. */
    painter->glides = true;
    const float scale = display_fit(display).scale;
    const bool was_foreseen = display->renderer == NULL && scale == painter->scale;
    return was_foreseen || painter_reset(painter, scale, error);
}

Display *display_open_offscreen(int32_t width, int32_t height, Error *error)
{
    Display *display = new_display((SDL_Point){width, height}, error);
    if (display == NULL) {
        return NULL;
    }
    display->canvas = display_new_canvas(width, height);
    if (display->canvas == NULL) {
        error_set(error, "Cannot draw: %s", SDL_GetError());
        display_close(display);
        return NULL;
    }
    return display;
}

void display_close(Display *display)
{
    if (display == NULL) {
        return;
    }
    gamepads_close(&display->gamepads);
    painter_close(&display->painter);
    cursors_free(display);
    if (display->renderer != NULL) {
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window != NULL) {
        SDL_DestroyWindow(display->window);
    }
    SDL_FreeSurface(display->canvas);
    SDL_free(display->dropped_path);
    for (int32_t i = 0; i < COUNT_OF(display->formats); i++) {
        SDL_FreeFormat(display->formats[i]);
    }
    IMG_Quit();
    free(display);
}

Ruler display_ruler(Display *display)
{
    return painter_ruler(&display->painter);
}

bool display_is_behind(const Display *display)
{
    return display->behind;
}

bool display_can_follow_drag(const Display *display)
{
    return display->window != NULL && display->renderer == NULL &&
           SDL_GetMouseState(NULL, NULL) != 0;
}

bool display_is_busy(Display *display)
{
    return stamping_is_busy(&display->painter);
}

void display_await(Display *display)
{
    if (display != NULL) {
        stamping_await(&display->painter);
    }
}

bool display_is_stale(const Display *display)
{
    return display->stale || display->settles_at != 0;
}
