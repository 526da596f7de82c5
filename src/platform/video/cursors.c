/* The mouse pointer's pictures, at the size that suits the window and its screen. */
#include "state.h"

static const SDL_Point HOT_SPOTS[POINTER_SHAPE_COUNT] = {
    [POINTER_ARROW] = {4, 3},
    [POINTER_FINGER] = {12, 3},
    [POINTER_OPEN_HAND] = {16, 16},
    [POINTER_CLOSED_HAND] = {16, 16},
};

void cursors_free(Display *display)
{
    for (int32_t shape = 0; shape < POINTER_SHAPE_COUNT; shape++) {
        SDL_FreeCursor(display->cursors[shape]);
        display->cursors[shape] = NULL;
    }
}

static bool make_cursors(Display *display, float scale, Error *error)
{
    SDL_Surface *sheet = sheet_picture(display->pointers->sheet, scale, error);
    if (sheet == NULL) {
        return false;
    }
    cursors_free(display);
    for (int32_t shape = 0; shape < POINTER_SHAPE_COUNT; shape++) {
        SDL_Surface *picture = sheet_cut(sheet, display->pointers, shape, scale);
        display->cursors[shape] =
            SDL_CreateColorCursor(picture, (int)((float)HOT_SPOTS[shape].x * scale),
                                  (int)((float)HOT_SPOTS[shape].y * scale));
        SDL_FreeSurface(picture);
    }
    SDL_FreeSurface(sheet);
    display->cursor_scale = scale;
    return true;
}

bool cursors_show(Display *display, PointerShape shape, Fit fit, Error *error)
{
    const float scale = window_pointer_scale(display, fit);
    const bool remade =
        scale != display->cursor_scale && sheet_has_come(display->pointers->sheet, scale);
    if (remade && !make_cursors(display, scale, error)) {
        return false;
    }
    if (remade || shape != display->pointer) {
        display->pointer = shape;
        SDL_SetCursor(display->cursors[shape]);
    }
    return true;
}
