#include "shapes.h"

#include "pixels.h"

static SDL_Surface *new_picture(int32_t width, int32_t height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

static Uint32 pack(Colour colour)
{
    return (Uint32)colour.alpha << 24U | (Uint32)colour.red << 16U | (Uint32)colour.green << 8U |
           colour.blue;
}

/* `cover` of the pixel is the first colour and the rest is the second. */
static Colour share(Colour first, Colour second, float cover)
{
    if (cover <= 0 || cover >= 1) {
        return cover >= 1 ? first : second;
    }
    const float weight = cover * (float)first.alpha;
    const float alpha = weight + (1 - cover) * (float)second.alpha;
    Colour mixed = colour_mix(second, first, alpha > 0 ? weight / alpha : 1);
    mixed.alpha = (uint8_t)lroundf(alpha);
    return mixed;
}

/* How much of a pixel is inside an outline that is this far away; inside is negative. */
static float cover_at(float distance)
{
    if (fabsf(distance) >= 0.5F) {
        return distance < 0 ? 1 : 0;
    }
    return 0.5F - distance;
}

/* To the outline of a box's left end, from a place measured from its top left corner. */
static float distance_to_box(float x, float y, float height, float radius)
{
    const float out_x = fmaxf(radius - x, 0);
    const float out_y = fabsf(y - height / 2) - (height / 2 - radius);
    if (out_x > 0 && out_y > 0) {
        return sqrtf(out_x * out_x + out_y * out_y) - radius;
    }
    return fmaxf(out_x, out_y) - radius;
}

int32_t shape_box_margin(const BoxStyle *style, float scale)
{
    return (int32_t)ceilf((style->halo_size + style->halo_drop) * scale);
}

/* In pixels. */
typedef struct Box {
    const BoxStyle *style;
    float scale;
    float height;
    float radius;
    int32_t margin;
    int32_t cap;
} Box;

/* Whether the outline runs straight down here, and the halo's too. */
static bool is_straight(const Box *box, float y)
{
    const float reach = box->height / 2 - box->radius - fabsf(box->style->halo_drop * box->scale);
    return fabsf(y - box->height / 2) < reach - 1;
}

/* From that column to the middle one. */
static void paint_box_row(const Box *box, Uint32 *pixels, int32_t column, float y)
{
    const BoxStyle *style = box->style;
    const Colour fill = colour_mix(style->top, style->bottom, y / box->height);
    for (; column <= box->cap; column++) {
        const float x = (float)(column - box->margin) + 0.5F;
        const float distance = distance_to_box(x, y, box->height, box->radius);
        const float inside = cover_at(distance + style->edge_width * box->scale);
        if (inside >= 1) {
            break;
        }
        Colour colour = style->edge_width > 0 ? share(fill, style->edge, inside) : fill;
        if (distance > -0.5F) {
            const float away =
                distance_to_box(x, y - style->halo_drop * box->scale, box->height, box->radius);
            const float near = style->halo_size > 0
                                   ? float_clamp(1 - away / (style->halo_size * box->scale), 0, 1)
                                   : 0;
            colour =
                share(colour, colour_faded(style->halo, near * near * near), cover_at(distance));
        }
        pixels[column] = pack(colour);
    }
    for (; column <= box->cap; column++) {
        pixels[column] = pack(fill);
    }
}

SDL_Surface *shape_box(const BoxStyle *style, int32_t height, float scale)
{
    Box box = {style, scale, (float)height, .margin = shape_box_margin(style, scale)};
    /* No distance inside the box is deeper than its radius, and a pixel is covered only at half a
     * pixel's depth. */
    const float least_radius = style->edge_width * scale + 0.5F;
    box.radius = fminf(fmaxf(style->radius * scale, least_radius), box.height / 2);
    box.cap = box.margin + (int32_t)ceilf(box.radius);
    SDL_Surface *picture = new_picture(2 * box.cap + BOX_STRIP, height + 2 * box.margin);
    for (int32_t row = 0; picture != NULL && row < picture->h; row++) {
        const float y = (float)(row - box.margin) + 0.5F;
        Uint32 *pixels = pixels_at(picture, 0, row);
        /* Along a straight side, the halo is that of the row above. */
        const int32_t copied = is_straight(&box, y) ? int_max(box.margin - 1, 0) : 0;
        for (int32_t column = 0; column < copied; column++) {
            pixels[column] = *pixels_at(picture, column, row - 1);
        }
        paint_box_row(&box, pixels, copied, y);
        for (int32_t column = 0; column < box.cap; column++) {
            pixels[picture->w - 1 - column] = pixels[column];
        }
        SDL_memset4(&pixels[box.cap], pixels[box.cap], BOX_STRIP);
    }
    return picture;
}

SDL_Surface *shape_arc(int32_t diameter, float thickness, float fraction)
{
    const float centre = (float)diameter / 2;
    const float middle = centre - thickness / 2;
    const float sweep = fraction * FULL_TURN;
    const Vec end = {middle * sinf(sweep), -middle * cosf(sweep)};
    SDL_Surface *picture = new_picture(diameter, diameter);
    for (int32_t row = 0; picture != NULL && row < diameter; row++) {
        for (int32_t column = 0; column < diameter; column++) {
            const float x = (float)column + 0.5F - centre;
            const float y = (float)row + 0.5F - centre;
            float distance = fabsf(sqrtf(x * x + y * y) - middle);
            if (distance < thickness && FULL_TURN / 2 - atan2f(x, y) > sweep) {
                /* Past the sweep there are only the round ends. */
                distance = fminf(hypotf(x, y + middle), hypotf(x - end.x, y - end.y));
            }
            const uint8_t alpha = (uint8_t)(255 * cover_at(distance - thickness / 2));
            *pixels_at(picture, column, row) = pack((Colour){255, 255, 255, alpha});
        }
    }
    return picture;
}
