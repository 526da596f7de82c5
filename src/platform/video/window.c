/* The window itself: opening it, its icon and its pace. */
#include "renderer.h"
#include "state.h"

#include "platform/system.h"

/* An invisible driver that was not asked for by name means that SDL found no other. */
static bool has_real_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const bool invisible = text_equal(driver, "offscreen") || text_equal(driver, "dummy") ||
                           text_equal(driver, "evdev");
    return !invisible || (asked != NULL && asked[0] != '\0');
}

static Placement first_placement(const DisplaySetup *setup)
{
    if (setup->width > 0) {
        return (Placement){setup->width, setup->height, .full_screen = setup->last.full_screen};
    }
    SDL_Rect room = {0, 0, FIELD_WIDTH, 2 * FIELD_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    const SDL_Point desktop = {room.w, room.h};
    const Placement last = setup->last;
    const SDL_Point size = last.width > 0 && last.height > 0
                               ? fit_window_again(desktop, (SDL_Point){last.width, last.height})
                               : fit_first_window(desktop);
    return (Placement){size.x, size.y, last.maximised, last.full_screen};
}

/* On most screens a first window is of the field's own size. */
SDL_Point window_likely_size(const DisplaySetup *setup)
{
    if (setup->width > 0) {
        return (SDL_Point){setup->width, setup->height};
    }
    const Placement last = setup->last;
    return last.width > 0 && last.height > 0 ? (SDL_Point){last.width, last.height}
                                             : (SDL_Point){FIELD_WIDTH, FIELD_HEIGHT};
}

static bool set_icon(SDL_Window *window, const Sprite *icon, Error *error)
{
    SDL_Surface *sheet = sheet_picture(icon->sheet, 2, error);
    if (sheet == NULL) {
        return false;
    }
    SDL_Surface *picture = sheet_cut(sheet, icon, 0, 2);
    SDL_SetWindowIcon(window, picture);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(sheet);
    return true;
}

bool window_open(Display *display, const DisplaySetup *setup, Error *error)
{
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return FAIL(error, "There is no display to open a window on: %s", SDL_GetError());
    }
    if (!has_real_display()) {
        return FAIL(error, "There is no display to open a window on. Start the game from a "
                           "desktop, or use --control --headless.");
    }
    SDL_StopTextInput();
    const Placement first = first_placement(setup);
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    display->window = SDL_CreateWindow(setup->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       first.width, first.height, flags);
    display->renderer = display->window != NULL ? renderer_open(display->window) : NULL;
    if (display->window == NULL ||
        (display->renderer == NULL && SDL_GetWindowSurface(display->window) == NULL)) {
        return FAIL(error, "Cannot open a window: %s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(display->window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    if (!set_icon(display->window, setup->icon, error)) {
        return false;
    }
    display->pointers = setup->pointers;
    if (first.maximised) {
        SDL_MaximizeWindow(display->window);
    }
    SDL_ShowWindow(display->window);
    placement_start(display, first);
    return true;
}

void window_show_pixels(Display *display, const SDL_Rect *areas, int32_t count)
{
    if (display->canvas != NULL) {
        SDL_BlitSurface(display->canvas, NULL, SDL_GetWindowSurface(display->window), NULL);
    }
    SDL_UpdateWindowSurfaceRects(display->window, areas, count);
}

float window_pointer_scale(const Display *display, Fit fit)
{
    SDL_Point points = {0};
    SDL_GetWindowSize(display->window, &points.x, &points.y);
    /* Other systems enlarge a pointer themselves, as they do a window. */
    const bool in_pixels = text_equal(SDL_GetPlatform(), "Windows");
    return fit_pointer_scale(points.y, in_pixels ? fit.output.y : points.y);
}

int64_t display_frame_time(const Display *display)
{
    SDL_DisplayMode mode = {0};
    if (display->window != NULL) {
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    }
    const int32_t rate = mode.refresh_rate >= 24 ? mode.refresh_rate : TICKS_PER_SECOND;
    /* With a GPU the display sets the pace, and this only stops a covered window from racing. */
    return NANOSECONDS_PER_SECOND / (display->renderer != NULL ? rate + rate / 4 : rate);
}
