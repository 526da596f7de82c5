/* Points and rectangles for layout and drawing, in field units. */
#ifndef UI_GEOMETRY_H
#define UI_GEOMETRY_H

#include "base/fixed.h"
#include "base/numbers.h"

#include <math.h>
#include <stdbool.h>

#define FULL_TURN 6.2831853F

typedef struct Vec {
    float x;
    float y;
} Vec;

typedef struct Rect {
    float x;
    float y;
    float width;
    float height;
} Rect;

static inline float float_clamp(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

static inline float float_mix(float from, float to, float amount)
{
    return from + (to - from) * amount;
}

static inline Vec vec_from_point(Point point)
{
    return (Vec){fixed_to_float(point.x), fixed_to_float(point.y)};
}

/* The nearest whole units, as a command would carry them. */
static inline Point vec_to_point(Vec vec)
{
    return point_from_ints((int32_t)lroundf(vec.x), (int32_t)lroundf(vec.y));
}

static inline Vec vec_moved(Vec vec, float x, float y)
{
    return (Vec){vec.x + x, vec.y + y};
}

static inline Vec vec_mix(Vec from, Vec to, float amount)
{
    return (Vec){float_mix(from.x, to.x, amount), float_mix(from.y, to.y, amount)};
}

static inline float vec_distance(Vec from, Vec to)
{
    return hypotf(to.x - from.x, to.y - from.y);
}

static inline Vec vec_polar(float angle, float length)
{
    return (Vec){cosf(angle) * length, sinf(angle) * length};
}

static inline Vec vec_within_field(Vec vec)
{
    return (Vec){float_clamp(vec.x, 0, FIELD_WIDTH - 1), float_clamp(vec.y, 0, FIELD_HEIGHT - 1)};
}

static inline Rect rect_around(Vec centre, float width, float height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Vec rect_centre(Rect rect)
{
    return (Vec){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Rect rect_inset(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline bool rect_contains(Rect rect, Vec at)
{
    return at.x >= rect.x && at.x < rect.x + rect.width && at.y >= rect.y &&
           at.y < rect.y + rect.height;
}

/* Each cuts a strip off one side of the rectangle, and returns the strip. */
Rect rect_cut_top(Rect *rect, float height);
Rect rect_cut_bottom(Rect *rect, float height);
Rect rect_cut_left(Rect *rect, float width);
Rect rect_cut_right(Rect *rect, float width);

/* One of `count` equal columns, centred together in the area and no wider than `widest`. */
Rect rect_column(Rect area, int32_t index, int32_t count, float gap, float widest);

/* For stepping to a neighbour: the least cost is the nearest place that way, favouring those in
 * line. INFINITY if it does not lie that way. */
float vec_cost_toward(Vec from, Vec to, Vec way);

#endif
