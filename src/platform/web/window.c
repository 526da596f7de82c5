/* The page's canvas as a window. SDL is told its size in the screen's own pixels and nothing of
 * the pixel ratio, which it would round, and which its own way of showing pixels gets wrong. */
#include "platform/video/state.h"

#include "platform/page.h"
#include "platform/video/paint/pixels.h"

SDL_Point window_likely_size(const DisplaySetup *setup)
{
    return setup->width > 0 ? (SDL_Point){setup->width, setup->height}
                            : (SDL_Point){page_width(), page_height()};
}

bool window_open(Display *display, const DisplaySetup *setup, Error *error)
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return FAIL(error, "Cannot open a window: %s", SDL_GetError());
    }
    const SDL_Point size = window_likely_size(setup);
    const bool has_gpu = page_has_gpu();
    display->window =
        SDL_CreateWindow(setup->title, 0, 0, size.x, size.y, has_gpu ? SDL_WINDOW_OPENGL : 0);
    if (display->window != NULL && has_gpu) {
        display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_ACCELERATED);
    }
    display->pointers = setup->pointers;
    placement_start(display, setup->last);
    return (display->window != NULL && has_gpu == (display->renderer != NULL)) ||
           FAIL(error, "Cannot open a window: %s", SDL_GetError());
}

static void copy_for_page(uint32_t *restrict to, const uint32_t *restrict from, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        to[i] = 0xFF000000U | from[i] << 16U | (from[i] & 0xFF00U) | (from[i] >> 16U & 0xFFU);
    }
}

/* SDL would send the whole canvas each time. Its surface serves as room for one area. */
void window_show_pixels(Display *display, const SDL_Rect *areas, int32_t count)
{
    uint32_t *room = SDL_GetWindowSurface(display->window)->pixels;
    const SDL_Rect whole = {0, 0, display->canvas->w, display->canvas->h};
    for (int32_t i = 0; i < count; i++) {
        SDL_Rect area;
        if (SDL_IntersectRect(&areas[i], &whole, &area)) {
            for (int32_t y = 0; y < area.h; y++) {
                copy_for_page(room + (ptrdiff_t)y * area.w,
                              pixels_at(display->canvas, area.x, area.y + y), area.w);
            }
            page_put_pixels(room, area.x, area.y, area.w, area.h);
        }
    }
}

/* A browser enlarges a pointer itself, and hides a large one near the page's edge. */
float window_pointer_scale(const Display *display, Fit fit)
{
    (void)display;
    (void)fit;
    return 1;
}
