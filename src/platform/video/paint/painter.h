/* Turns draw lists into blits. It owns the fonts and every picture. */
#ifndef PLATFORM_VIDEO_PAINT_PAINTER_H
#define PLATFORM_VIDEO_PAINT_PAINTER_H

#include "fonts.h"
#include "gliding.h"
#include "platform/video/fit.h"
#include "sheets.h"
#include "stamps.h"

typedef struct Painter {
    Job job; /* these three are for stamping.c */
    Worker worker;
    const DrawList *list_handed_over; /* since the last plan */

    SDL_Renderer *renderer; /* NULL without a GPU */
    float scale;            /* of the pictures, in pixels a field unit */
    Fonts fonts;
    Sheets sheets;
    Stamps stamps;

    bool glides; /* otherwise a frame does not depend on the one before */
    Gliding gliding;

    float stretch; /* from the pictures' scale to the output's */
    Blits blits;
} Painter;

static inline int32_t painter_pixels(const Painter *painter, float units)
{
    return (int32_t)lroundf(units * painter->scale);
}

/* The painter must be all zero. Close it even if this fails. */
bool painter_open(Painter *painter, SDL_Renderer *renderer, float scale, Error *error);
void painter_close(Painter *painter);

/* Drops every picture; they are made again as needed. For a new size, and for a lost device. */
bool painter_reset(Painter *painter, float scale, Error *error);

Ruler painter_ruler(Painter *painter);

/* Fills `blits`, which is good until the next call here. It loads no sheet, and leaves out a
 * sprite whose sheet is not ready. */
void painter_plan(Painter *painter, const DrawList *list, Fit fit);

#endif
