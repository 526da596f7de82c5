/* The window's size, and whether it is hidden, maximised or full screen. The game can change the
 * last, and the player can change all of them through the window manager. */
#include "state.h"

#include "platform/system.h"

/* A window manager reports a new size and the reason for it separately, in either order. */
#define SETTLING_TIME (NANOSECONDS_PER_SECOND / 4)

/* SDL2 leaves its flag alone when it is the window manager that makes a window fill the screen. */
static bool covers_the_screen(SDL_Window *window)
{
    SDL_Rect screen = {0};
    SDL_Point size = {0};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &screen);
    SDL_GetWindowSize(window, &size.x, &size.y);
    return size.x == screen.w && size.y == screen.h;
}

/* What the game asked for need not settle, and must not hide a change that follows it. */
static void note_obedience(Display *display)
{
    if (covers_the_screen(display->window) == display->placement.full_screen) {
        display->covered_the_screen = display->placement.full_screen;
    }
}

void placement_start(Display *display, Placement wanted)
{
    display->placement = wanted;
    display->placement.full_screen = false;
    display->covered_the_screen = covers_the_screen(display->window);
    display_set_full_screen(display, wanted.full_screen);
}

void placement_take_event(Display *display, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED || event->event == SDL_WINDOWEVENT_MAXIMIZED ||
        event->event == SDL_WINDOWEVENT_RESTORED) {
        display->settles_at = system_now() + SETTLING_TIME;
        note_obedience(display);
    }
}

bool display_is_hidden(const Display *display)
{
    return display->window == NULL ||
           (SDL_GetWindowFlags(display->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void display_set_full_screen(Display *display, bool full_screen)
{
    if (display->window == NULL || display->placement.full_screen == full_screen) {
        return;
    }
    display->placement.full_screen = full_screen;
    /* SDL leaves only a full screen that it knows of. */
    SDL_SetWindowFullscreen(display->window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    if (!full_screen) {
        SDL_SetWindowFullscreen(display->window, 0);
    }
    note_obedience(display);
}

/* Only a change counts, so that a window manager that is slow to obey is not taken to refuse. */
static void follow_full_screen(Display *display)
{
    const bool covers = covers_the_screen(display->window);
    if (covers && !display->covered_the_screen) {
        display->placement.full_screen = true;
    } else if (!covers && display->covered_the_screen) {
        display->placement.full_screen = false;
        SDL_SetWindowFullscreen(display->window, 0);
    }
    display->covered_the_screen = covers;
}

bool display_was_placed(Display *display, Placement *placement)
{
    if (display->settles_at == 0 || system_now() < display->settles_at) {
        return false;
    }
    display->settles_at = 0;
    if (display_is_hidden(display)) {
        return false;
    }
    Placement *now = &display->placement;
    const Placement before = *now;
    follow_full_screen(display);
    if (!now->full_screen && !display->covered_the_screen) {
        now->maximised = (SDL_GetWindowFlags(display->window) & SDL_WINDOW_MAXIMIZED) != 0;
        if (!now->maximised) {
            SDL_GetWindowSize(display->window, &now->width, &now->height);
        }
    }
    *placement = *now;
    return now->width != before.width || now->height != before.height ||
           now->maximised != before.maximised || now->full_screen != before.full_screen;
}
