/* The canvas follows the page's size. Full screen is the browser's to grant and to end. */
#include "platform/video/state.h"

#include "platform/page.h"
#include "platform/system.h"

#define ANSWERING_TIME NANOSECONDS_PER_SECOND

/* The size in `wanted` is a desktop's, and is only kept. No page may start in full screen. */
void placement_start(Display *display, Placement wanted)
{
    display->placement = wanted;
}

void placement_take_event(Display *display, const SDL_WindowEvent *event)
{
    (void)display;
    (void)event;
}

bool display_is_hidden(const Display *display)
{
    return display->window == NULL ||
           (SDL_GetWindowFlags(display->window) & SDL_WINDOW_HIDDEN) != 0;
}

void display_set_full_screen(Display *display, bool full_screen)
{
    if (display->placement.full_screen != full_screen) {
        display->placement.full_screen = full_screen;
        display->settles_at = system_now() + ANSWERING_TIME;
        page_ask_for_full_screen(full_screen);
    }
}

static void follow_size(SDL_Window *window)
{
    SDL_Point size = {0};
    SDL_GetWindowSize(window, &size.x, &size.y);
    if (size.x != page_width() || size.y != page_height()) {
        SDL_SetWindowSize(window, page_width(), page_height());
    }
}

bool display_was_placed(Display *display, Placement *placement)
{
    if (display->window == NULL) {
        return false;
    }
    follow_size(display->window);
    const bool agrees = display->placement.full_screen == page_is_full_screen();
    if (!agrees && system_now() < display->settles_at) {
        return false;
    }
    display->settles_at = 0;
    display->placement.full_screen = page_is_full_screen();
    *placement = display->placement;
    return !agrees;
}
