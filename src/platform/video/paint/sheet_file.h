/* Turns a sheet's file into pixels at any scale, and finds its frames there. */
#ifndef PLATFORM_VIDEO_PAINT_SHEET_FILE_H
#define PLATFORM_VIDEO_PAINT_SHEET_FILE_H

#include "base/error.h"
#include "ui/asset.h"

#include <SDL.h>

/* Whether the file that this scale needs can be read yet. */
bool sheet_has_come(const Sheet *sheet, float scale);

/* The sheet as an ARGB8888 surface, which the caller frees. NULL on failure. */
SDL_Surface *sheet_picture(const Sheet *sheet, float scale, Error *error);

/* The same in two halves, since only the main thread may put an error into words. After a failure
 * of the first, SDL_GetError has the reason for the second, which returns false. */
SDL_Surface *sheet_decode(const Sheet *sheet, float scale);
bool sheet_fail(const Sheet *sheet, float scale, const char *reason, Error *error);

/* One frame out of a sheet's picture at that scale. The caller frees it. */
SDL_Surface *sheet_cut(SDL_Surface *picture, const Sprite *sprite, int32_t frame, float scale);

/* Where a frame is in a sheet at that scale. */
SDL_Rect sheet_frame(const Sprite *sprite, int32_t frame, float scale);

#endif
