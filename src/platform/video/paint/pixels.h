/* Arithmetic on rows of ARGB8888 pixels whose colours are multiplied by their alpha. */
#ifndef PLATFORM_VIDEO_PAINT_PIXELS_H
#define PLATFORM_VIDEO_PAINT_PIXELS_H

#include "ui/theme.h"

#include <SDL.h>

enum {
    WHOLE_WEIGHT = 256
};

/* Where a block of pixels starts, and how many there are from one row to the next. */
typedef struct Rows {
    uint32_t *first;
    ptrdiff_t stride;
} Rows;

/* A picture that is moved by a part of a pixel, and so covers one more column and row. */
typedef struct Shift {
    int32_t width;
    int32_t first;  /* the first of its columns to paint */
    uint32_t right; /* these two are less than WHOLE_WEIGHT */
    uint32_t down;
} Shift;

/* For each of the four pixels around a place, each channel's weight, in the order of the lanes. */
typedef struct Filter {
    Shift shift;
    uint32_t weights[4][2];
} Filter;

static inline uint32_t *pixels_at(const SDL_Surface *picture, int32_t x, int32_t y)
{
    return (uint32_t *)picture->pixels + (ptrdiff_t)y * (picture->pitch / 4) + x;
}

static inline Rows pixels_rows_at(const SDL_Surface *picture, int32_t x, int32_t y)
{
    return (Rows){pixels_at(picture, x, y), picture->pitch / 4};
}

/* A row as a decoder gives it: in bytes of red, green and blue, or with red and blue changed over.
 */
void pixels_from_rgb(uint32_t *row, const uint8_t *rgb, int32_t count);
void pixels_from_abgr(uint32_t *row, const uint32_t *source, int32_t count);

/* Turns a picture with ordinary colours into one of these. */
void pixels_premultiply(SDL_Surface *picture);

void pixels_copy_opaque(uint32_t *row, const uint32_t *source, int32_t count);

/* These lay the tinted source over a block, or over one row. */
void pixels_blend(Rows target, Rows source, SDL_Point size, Colour tint);
void pixels_fill(uint32_t *row, uint32_t source, int32_t count, Colour tint);

/* The same for a shifted picture, from the two rows of it that meet in this one. */
Filter pixels_filter(Shift shift, Colour tint);
void pixels_blend_shifted(uint32_t *row, const uint32_t *upper, const uint32_t *lower,
                          int32_t count, const Filter *filter);

/* `weight` is the second's share. */
void pixels_mix(uint32_t *row, const uint32_t *first, const uint32_t *second, int32_t count,
                uint32_t weight);

/* Samples the source at `start`, `start + step` and so on, in 65,536ths of a pixel. */
void pixels_stretch(uint32_t *row, const uint32_t *source, int32_t count, uint32_t start,
                    uint32_t step);

#endif
