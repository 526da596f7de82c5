/* Opening and closing a display, in a window or off the screen. */
#include "state.h"

#include <SDL_image.h>
#include <stdlib.h>

Fit display_fit(const Display *display)
{
    SDL_Point output = {FIELD_WIDTH, FIELD_HEIGHT};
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

static Display *new_display(Error *error)
{
    Display *display = calloc(1, sizeof *display);
    if (display == NULL) {
        error_set(error, "There is not enough memory to open a display.");
    }
    return display;
}

static Display *finish_opening(Display *display, bool has_output, Error *error)
{
    /* Left to itself, SDL_image would start a decoder on whichever thread first needs it. */
    IMG_Init(IMG_INIT_JPG | IMG_INIT_PNG);
    if (has_output &&
        painter_open(&display->painter, display->renderer, display_fit(display).scale, error)) {
        /* Off the screen, a picture depends on nothing but its own frame. */
        display->painter.glides = display->window != NULL;
        display->stale = true;
        return display;
    }
    display_close(display);
    return NULL;
}

Display *display_open_window(const DisplaySetup *setup, Error *error)
{
    Display *display = new_display(error);
    return display == NULL ? NULL
                           : finish_opening(display, window_open(display, setup, error), error);
}

Display *display_open_offscreen(int32_t width, int32_t height, Error *error)
{
    Display *display = new_display(error);
    if (display == NULL) {
        return NULL;
    }
    display->canvas = display_new_canvas(width, height);
    return finish_opening(
        display, display->canvas != NULL || FAIL(error, "Cannot draw: %s", SDL_GetError()), error);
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
    IMG_Quit();
    free(display);
}

Ruler display_ruler(Display *display)
{
    return painter_ruler(&display->painter);
}

bool display_is_stale(const Display *display)
{
    return display->stale || display->settles_at != 0;
}
