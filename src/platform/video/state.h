/* What the display's source files share. */
#ifndef PLATFORM_VIDEO_STATE_H
#define PLATFORM_VIDEO_STATE_H

#include "platform/input/gamepads.h"
#include "platform/input/keyboard.h"
#include "platform/input/touch.h"
#include "platform/input/wheel.h"
#include "platform/video/paint/batches.h"
#include "platform/video/paint/painter.h"
#include "platform/video/paint/raster.h"

#include "platform/display.h"

struct Display {
    SDL_Window *window;     /* NULL off the screen */
    SDL_Renderer *renderer; /* NULL without a GPU */
    SDL_Surface *canvas;    /* off the screen, or if the window's own pixels have another format */
    SDL_Point likely_size;  /* until there is any of those */
    SDL_PixelFormat *formats[3]; /* those that the workers use */
    Painter painter;
    Batches batches;
    Raster raster;
    Fit painted; /* the last frame's */

    const Sprite *pointers;
    SDL_Cursor *cursors[POINTER_SHAPE_COUNT];
    float cursor_scale;
    PointerShape pointer;

    Placement placement;
    bool covered_the_screen; /* when it last settled, or did as it was asked */
    int64_t settles_at;      /* 0 once it has */
    bool behind;

    bool stale;
    bool unpresented;
    bool pictures_lost;
    int64_t resized_at;

    Gamepads gamepads;
    Keyboard keyboard;
    bool typing;
    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    Wheel wheel;
    TouchScreen touch_screen;
    bool has_queued_input;
    Input queued_input;
    char *dropped_path;
};

Fit display_fit(const Display *display);

/* In the format that the raster paints. NULL on failure. */
SDL_Surface *display_new_canvas(int32_t width, int32_t height);

/* In pixels, as far as can be told before it is open. */
SDL_Point window_likely_size(const DisplaySetup *setup);

/* Makes the window, its icon, and its renderer if there is a GPU. */
bool window_open(Display *display, const DisplaySetup *setup, Error *error);

/* Without a GPU: shows these areas of what the raster has painted. */
void window_show_pixels(Display *display, const SDL_Rect *areas, int32_t count);

/* How many of the pointer's pixels there are to a field unit. */
float window_pointer_scale(const Display *display, Fit fit);

void placement_start(Display *display, Placement wanted);
void placement_take_event(Display *display, const SDL_WindowEvent *event);

/* Makes the pictures at first, and again when another size would suit better. */
bool cursors_show(Display *display, PointerShape shape, Fit fit, Error *error);
void cursors_free(Display *display);

#endif
