/* The window, with the field fitted into it, and the input that arrives through it. */
#ifndef PLATFORM_DISPLAY_H
#define PLATFORM_DISPLAY_H

#include "base/error.h"
#include "ui/draw_list.h"
#include "ui/input.h"

enum {
    SMALLEST_WIDTH = 480,
    SMALLEST_HEIGHT = 270
};

typedef struct Display Display;

typedef struct Placement {
    int32_t width; /* when it is neither of the two below; 0 to suit the screen */
    int32_t height;
    bool maximised;
    bool full_screen;
} Placement;

typedef struct DisplaySetup {
    const char *title;
    int32_t width; /* 0 for the last size, as far as the screen has room */
    int32_t height;
    Placement last;
    const Sprite *icon;
    const Sprite *pointers; /* a frame for each PointerShape */
} DisplaySetup;

/* These two return NULL on failure. The first has no window yet, but can measure text and prepare a
 * frame at the size that the window is likely to have. So that frame's pictures are decoded while
 * display_open_window, which must follow, waits for the system. */
Display *display_begin(const DisplaySetup *setup, Error *error);
Display *display_open_offscreen(int32_t width, int32_t height, Error *error);
bool display_open_window(Display *display, const DisplaySetup *setup, Error *error);

void display_close(Display *display);

/* Measures text as this display will draw it. */
Ruler display_ruler(Display *display);

/* Has the frame's pictures loaded in the background, and then those that it says are coming. It
 * never waits: call it every frame, and keep the last frame on show until this one is `ready`. */
bool display_prepare(Display *display, const DrawList *list, bool *ready, Error *error);

/* After that a worker may be busy with the frame's text for a moment. Until it is done, the list
 * must stay as it is and no text may be measured. */
bool display_is_busy(Display *display);
void display_await(Display *display);

/* Paint a frame, and then either present it or save it. If the frame is not ready this waits for
 * its pictures; if they have yet to come to a browser, it paints the bare ground. */
bool display_paint(Display *display, const DrawList *list, Error *error);
void display_present(Display *display);
bool display_save_png(Display *display, const char *path, Error *error);

/* Some systems take long to look for them, so call it after the first frame. */
void display_start_gamepads(void);

/* Returns false when there is no more input for now. */
bool display_poll(Display *display, Input *input);

/* Whether a text field has the focus. Only then is there INPUT_TEXT, and only then may the system
 * show an input method or a keyboard on the screen. It can be called every frame. */
void display_set_typing(Display *display, bool typing);

void display_set_full_screen(Display *display, bool full_screen);

/* Call it every frame. True, once, when the player has placed the window in a new way. */
bool display_was_placed(Display *display, Placement *placement);

/* Another window has taken the focus. */
bool display_is_behind(const Display *display);

/* Nobody can see it: it is minimised, or has no window. */
bool display_is_hidden(const Display *display);

/* It must be painted again even if the picture is the same. */
bool display_is_stale(const Display *display);

/* A mouse button is down, and a frame would be seen at once, without waiting for the screen's beat.
 */
bool display_can_follow_drag(const Display *display);

/* The least time from one frame to the next, in nanoseconds. */
int64_t display_frame_time(const Display *display);

#endif
