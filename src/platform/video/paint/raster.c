#include "raster.h"

#include "pixels.h"

/* A part of the field, and where its first pixel is in the target. */
typedef struct Patch {
    SDL_Rect area;
    Rows rows;
} Patch;

static uint32_t *row_of(Patch patch, int32_t y)
{
    return patch.rows.first + y * patch.rows.stride;
}

static void paint_whole_pixels(const Blit *blit, Patch patch)
{
    const int32_t x = blit->from.x + patch.area.x - (int32_t)blit->to.x;
    const int32_t top = blit->from.y + patch.area.y - (int32_t)blit->to.y;
    const Rows source = pixels_rows_at(blit->picture.surface, x, top);
    if (blit->kind != BLIT_OPAQUE) {
        pixels_blend(patch.rows, source, (SDL_Point){patch.area.w, patch.area.h}, blit->tint);
        return;
    }
    for (int32_t y = 0; y < patch.area.h; y++) {
        pixels_copy_opaque(row_of(patch, y), source.first + y * source.stride, patch.area.w);
    }
}

static void paint_strip(const Blit *blit, Patch patch)
{
    const int32_t top = patch.area.y - (int32_t)blit->to.y;
    for (int32_t y = 0; y < patch.area.h; y++) {
        const int32_t source_y = blit->from.y + (top + y) * blit->from.h / (int32_t)blit->to.h;
        pixels_fill(row_of(patch, y), *pixels_at(blit->picture.surface, blit->from.x, source_y),
                    patch.area.w, blit->tint);
    }
}

/* Where the middle of a pixel falls in the source, in 65,536ths of a pixel. */
static int64_t source_place(int32_t pixel, float start, float length, int32_t source_length)
{
    const double share = ((double)pixel + 0.5 - (double)start) / (double)length;
    return (int64_t)((share * source_length - 0.5) * 65536);
}

static const uint32_t *source_row(const Raster *raster, const Blit *blit, int32_t x, int32_t y)
{
    return y >= 0 && y < blit->from.h
               ? pixels_at(blit->picture.surface, blit->from.x + x, blit->from.y + y)
               : raster->nothing;
}

static void paint_between_pixels(const Raster *raster, const Blit *blit, Patch patch)
{
    const SDL_FPoint corner = {floorf(blit->to.x), floorf(blit->to.y)};
    const Shift shift = {
        .width = blit->from.w,
        .first = patch.area.x - (int32_t)corner.x,
        .right = (uint32_t)((blit->to.x - corner.x) * WHOLE_WEIGHT),
        .down = (uint32_t)((blit->to.y - corner.y) * WHOLE_WEIGHT),
    };
    const Filter filter = pixels_filter(shift, blit->tint);
    for (int32_t y = 0; y < patch.area.h; y++) {
        const int32_t source_y = patch.area.y + y - (int32_t)corner.y;
        pixels_blend_shifted(row_of(patch, y), source_row(raster, blit, 0, source_y - 1),
                             source_row(raster, blit, 0, source_y), patch.area.w, &filter);
    }
}

/* A linear filter, with nothing around the picture. Places count from one pixel before it. */
static void paint_zoomed(Raster *raster, const Blit *blit, Patch patch)
{
    const SDL_Rect from = blit->from;
    const SDL_FRect to = blit->to;
    const int32_t limit = (from.w + 1) * 65536;
    const int32_t start =
        int_clamp(source_place(patch.area.x, to.x, to.w, from.w) + 65536, 0, limit);
    const int32_t exact_step = (int32_t)((float)from.w / to.w * 65536);
    const int32_t step = int_min(exact_step, (limit - start) / int_max(patch.area.w - 1, 1));
    const int32_t first = int_max((start >> 16) - 1, 0);
    const int32_t end = int_min(((start + step * (patch.area.w - 1)) >> 16) + 1, from.w);

    uint32_t *between = raster->between_rows;
    between[0] = 0;
    between[from.w + 1] = 0;
    between[from.w + 2] = 0;
    for (int32_t y = 0; y < patch.area.h; y++) {
        const int32_t at =
            int_clamp(source_place(patch.area.y + y, to.y, to.h, from.h) + 65536, 0, INT32_MAX);
        pixels_mix(&between[first + 1], source_row(raster, blit, first, (at >> 16) - 1),
                   source_row(raster, blit, first, at >> 16), end - first,
                   (uint32_t)at >> 8U & 0xFFU);
        pixels_stretch(raster->sampled, between, patch.area.w, (uint32_t)start, (uint32_t)step);
        pixels_blend((Rows){row_of(patch, y), 0}, (Rows){raster->sampled, 0},
                     (SDL_Point){patch.area.w, 1}, blit->tint);
    }
}

static void paint_blit(Raster *raster, const Blit *blit, Patch patch)
{
    const SDL_FRect to = blit->to;
    if (blit->from.w >= WIDEST_ROW || patch.area.w >= WIDEST_ROW) {
        return;
    }
    if (blit->kind == BLIT_STRIP) {
        paint_strip(blit, patch);
    } else if (to.w != (float)blit->from.w || to.h != (float)blit->from.h) {
        paint_zoomed(raster, blit, patch);
    } else if (to.x != floorf(to.x) || to.y != floorf(to.y)) {
        paint_between_pixels(raster, blit, patch);
    } else {
        paint_whole_pixels(blit, patch);
    }
}

static bool overlaps(const Blit *blit, SDL_Rect area)
{
    const SDL_FRect to = blit->to;
    return to.y < (float)(area.y + area.h) && to.y + to.h > (float)area.y &&
           to.x < (float)(area.x + area.w) && to.x + to.w > (float)area.x;
}

void raster_paint(Raster *raster, const Blits *blits, SDL_Surface *target, SDL_Point corner)
{
    const SDL_Rect field = {0, 0, blits->size.x, blits->size.y};
    const SDL_Rect output = {-corner.x, -corner.y, target->w, target->h};
    SDL_Rect seen = {0};
    SDL_IntersectRect(&field, &output, &seen);
    damage_find(&raster->damage, blits);
    int32_t painted = 0;
    for (int32_t i = 0; i < raster->damage.count; i++) {
        SDL_Rect change;
        if (!SDL_IntersectRect(&raster->damage.areas[i], &seen, &change)) {
            continue;
        }
        for (const Blit *blit = blits->items; blit < &blits->items[blits->count]; blit++) {
            if (overlaps(blit, change)) {
                const SDL_Rect bounds = blit_bounds(blit);
                Patch patch;
                SDL_IntersectRect(&bounds, &change, &patch.area);
                patch.rows =
                    pixels_rows_at(target, corner.x + patch.area.x, corner.y + patch.area.y);
                paint_blit(raster, blit, patch);
            }
        }
        raster->damage.areas[painted++] =
            (SDL_Rect){corner.x + change.x, corner.y + change.y, change.w, change.h};
    }
    raster->damage.count = painted;
}
