#include "pixels.h"

#include <string.h>

/* Four pixels at a time, in the vector types of GCC and Clang, which become SSE2 or NEON. Each
 * channel needs 16 bits while it is multiplied, so blue and red take one turn, and green and alpha
 * another. */
typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

enum {
    QUAD = 4
};

/* Each from 0 to WHOLE_WEIGHT. */
typedef struct Weights {
    Lanes blue_red;
    Lanes green_alpha;
} Weights;

static inline Quad load(const uint32_t *pixels, int32_t count)
{
    Quad quad = {0};
    if (count >= QUAD) {
        memcpy(&quad, pixels, sizeof quad);
        return quad;
    }
    return (Quad){pixels[0], count > 1 ? pixels[1] : 0, count > 2 ? pixels[2] : 0, 0};
}

static inline void store(uint32_t *pixels, int32_t count, Quad quad)
{
    if (count >= QUAD) {
        memcpy(pixels, &quad, sizeof quad);
        return;
    }
    pixels[0] = quad[0];
    if (count > 1) {
        pixels[1] = quad[1];
    }
    if (count > 2) {
        pixels[2] = quad[2];
    }
}

static inline Quad four_of(uint32_t value)
{
    return (Quad){value, value, value, value};
}

static inline Lanes pair(Quad low, Quad high)
{
    return (Lanes)(low | high << 16U);
}

static inline Quad weigh(Quad quad, Weights weights)
{
    const Lanes lanes = (Lanes)quad;
    return (Quad)(((lanes & 0xFF) * weights.blue_red) >> 8 |
                  (((lanes >> 8) * weights.green_alpha) & 0xFF00));
}

static inline Quad over(Quad top, Quad bottom)
{
    const Lanes rest = WHOLE_WEIGHT - pair(top >> 24U, top >> 24U);
    return top + weigh(bottom, (Weights){rest, rest});
}

static inline bool is_clear(Quad quad)
{
    return (((Halves)quad)[0] | ((Halves)quad)[1]) == 0;
}

static inline uint32_t weight_of(uint32_t channel, uint32_t alpha, uint32_t whole)
{
    return (channel * alpha * whole + 255 * 255 / 2) / (255 * 255);
}

static inline uint32_t blue_red_of(Colour tint, uint32_t whole)
{
    return weight_of(tint.blue, tint.alpha, whole) | weight_of(tint.red, tint.alpha, whole) << 16U;
}

static inline uint32_t green_alpha_of(Colour tint, uint32_t whole)
{
    return weight_of(tint.green, tint.alpha, whole) | weight_of(255, tint.alpha, whole) << 16U;
}

static inline Weights weights_of(Colour tint)
{
    return (Weights){(Lanes)four_of(blue_red_of(tint, WHOLE_WEIGHT)),
                     (Lanes)four_of(green_alpha_of(tint, WHOLE_WEIGHT))};
}

void pixels_from_rgb(uint32_t *row, const uint8_t *rgb, int32_t count)
{
    /* Four bytes are quicker to read than three, but the last pixel has none to spare. */
    for (; count > 1; count--, rgb += 3) {
        uint32_t bytes = 0;
        memcpy(&bytes, rgb, sizeof bytes);
        *row++ = 0xFF000000U | SDL_SwapBE32(bytes) >> 8U;
    }
    *row = 0xFF000000U | (uint32_t)rgb[0] << 16U | (uint32_t)rgb[1] << 8U | rgb[2];
}

void pixels_from_abgr(uint32_t *row, const uint32_t *source, int32_t count)
{
    for (int32_t x = 0; x < count; x += QUAD) {
        const Quad quad = load(&source[x], count - x);
        const Quad red_blue = quad & 0x00FF00FFU;
        store(&row[x], count - x, (quad ^ red_blue) | red_blue << 16U | red_blue >> 16U);
    }
}

/* A browser's memcpy can take far longer. Setting the alpha keeps this from becoming one. */
void pixels_copy_opaque(uint32_t *row, const uint32_t *source, int32_t count)
{
    int32_t x = 0;
    for (; x + QUAD <= count; x += QUAD) {
        store(&row[x], QUAD, load(&source[x], QUAD) | 0xFF000000U);
    }
    for (; x < count; x++) {
        row[x] = source[x] | 0xFF000000U;
    }
}

void pixels_premultiply(SDL_Surface *picture)
{
    for (int32_t y = 0; y < picture->h; y++) {
        uint32_t *row = pixels_at(picture, 0, y);
        for (int32_t x = 0; x < picture->w; x += QUAD) {
            const Quad quad = load(&row[x], picture->w - x);
            const Quad alpha = (quad >> 24U) + 1;
            store(&row[x], picture->w - x,
                  weigh(quad, (Weights){pair(alpha, alpha), pair(alpha, four_of(WHOLE_WEIGHT))}));
        }
    }
}

/* `weights` is NULL for no tint. */
static inline void blend_quad(uint32_t *row, int32_t count, Quad top, const Weights *weights)
{
    store(row, count, over(weights != NULL ? weigh(top, *weights) : top, load(row, count)));
}

/* Two quads share one test for being clear, which a processor
 * guesses wrongly at every edge of a sprite. */
static inline void blend_row(uint32_t *row, const uint32_t *source, int32_t count,
                             const Weights *weights)
{
    int32_t x = 0;
    for (; x + 2 * QUAD <= count; x += 2 * QUAD) {
        const Quad first = load(&source[x], QUAD);
        const Quad second = load(&source[x + QUAD], QUAD);
        if (!is_clear(first | second)) {
            blend_quad(&row[x], QUAD, first, weights);
            blend_quad(&row[x + QUAD], QUAD, second, weights);
        }
    }
    for (; x < count; x += QUAD) {
        blend_quad(&row[x], count - x, load(&source[x], count - x), weights);
    }
}

void pixels_blend(Rows target, Rows source, SDL_Point size, Colour tint)
{
    const bool plain = colour_is_white(tint);
    const Weights weights = weights_of(tint);
    for (int32_t y = 0; y < size.y; y++) {
        uint32_t *row = target.first + y * target.stride;
        if (plain) {
            blend_row(row, source.first + y * source.stride, size.x, NULL);
        } else {
            blend_row(row, source.first + y * source.stride, size.x, &weights);
        }
    }
}

Filter pixels_filter(Shift shift, Colour tint)
{
    const uint32_t both = shift.right * shift.down / WHOLE_WEIGHT;
    const uint32_t shares[4] = {both, shift.down - both, shift.right - both,
                                WHOLE_WEIGHT + both - shift.right - shift.down};
    Filter filter = {.shift = shift};
    for (int32_t i = 0; i < 4; i++) {
        filter.weights[i][0] = blue_red_of(tint, shares[i]);
        filter.weights[i][1] = green_alpha_of(tint, shares[i]);
    }
    return filter;
}

/* The four pixels from column x of a row, with nothing beyond its ends. */
static inline Quad load_within(const uint32_t *source, int32_t x, int32_t width)
{
    if (x < 0) {
        const Quad start = load(source, width);
        return (Quad){0, start[0], start[1], start[2]};
    }
    return x < width ? load(&source[x], width - x) : four_of(0);
}

static inline Quad filtered(const Quad around[4], const Weights weights[4])
{
    Lanes blue_red = {0};
    Lanes green_alpha = {0};
    for (int32_t i = 0; i < 4; i++) {
        blue_red += ((Lanes)around[i] & 0xFF) * weights[i].blue_red;
        green_alpha += ((Lanes)around[i] >> 8) * weights[i].green_alpha;
    }
    return (Quad)((blue_red + 128) >> 8 | ((green_alpha + 128) & 0xFF00));
}

void pixels_blend_shifted(uint32_t *row, const uint32_t *upper, const uint32_t *lower,
                          int32_t count, const Filter *filter)
{
    const Shift shift = filter->shift;
    Weights weights[4];
    for (int32_t i = 0; i < 4; i++) {
        weights[i] =
            (Weights){(Lanes)four_of(filter->weights[i][0]), (Lanes)four_of(filter->weights[i][1])};
    }
    for (int32_t x = 0; x < count; x += QUAD) {
        const int32_t at = shift.first + x;
        const bool inside = at > 0 && at + QUAD <= shift.width;
        const Quad around[4] = {
            inside ? load(&upper[at - 1], QUAD) : load_within(upper, at - 1, shift.width),
            inside ? load(&upper[at], QUAD) : load_within(upper, at, shift.width),
            inside ? load(&lower[at - 1], QUAD) : load_within(lower, at - 1, shift.width),
            inside ? load(&lower[at], QUAD) : load_within(lower, at, shift.width),
        };
        if (!is_clear(around[0] | around[1] | around[2] | around[3])) {
            store(&row[x], count - x, over(filtered(around, weights), load(&row[x], count - x)));
        }
    }
}

void pixels_fill(uint32_t *row, uint32_t source, int32_t count, Colour tint)
{
    const Quad top = weigh(four_of(source), weights_of(tint));
    const bool opaque = top[0] >> 24U == UINT8_MAX;
    for (int32_t x = 0; top[0] != 0 && x < count; x += QUAD) {
        store(&row[x], count - x, opaque ? top : over(top, load(&row[x], count - x)));
    }
}

void pixels_mix(uint32_t *row, const uint32_t *first, const uint32_t *second, int32_t count,
                uint32_t weight)
{
    const Lanes share = pair(four_of(weight), four_of(weight));
    const Lanes rest = WHOLE_WEIGHT - share;
    for (int32_t x = 0; x < count; x += QUAD) {
        const Lanes a = (Lanes)load(&first[x], count - x);
        const Lanes b = (Lanes)load(&second[x], count - x);
        const Lanes blue_red = ((a & 0xFF) * rest + (b & 0xFF) * share + 128) >> 8;
        const Lanes green_alpha = ((a >> 8) * rest + (b >> 8) * share + 128) & 0xFF00;
        store(&row[x], count - x, (Quad)(blue_red | green_alpha));
    }
}

void pixels_stretch(uint32_t *row, const uint32_t *source, int32_t count, uint32_t start,
                    uint32_t step)
{
    const uint32_t even = 0x00FF00FF;
    for (uint32_t x = 0, at = start; x < (uint32_t)count; x++, at += step) {
        const uint32_t a = source[at >> 16U];
        const uint32_t b = source[(at >> 16U) + 1];
        const uint32_t share = at >> 8U & 0xFFU;
        const uint32_t rest = WHOLE_WEIGHT - share;
        row[x] = (((a & even) * rest + (b & even) * share) >> 8U & even) |
                 (((a >> 8U & even) * rest + (b >> 8U & even) * share) & ~even);
    }
}
