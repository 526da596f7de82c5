#include "sheet_file.h"

#include "pixels.h"

#include "platform/assets.h"
#include "ui/geometry.h"

#include <SDL_image.h>

static int32_t scaled(int32_t units, float scale)
{
    return (int32_t)lroundf((float)units * scale);
}

SDL_Rect sheet_frame(const Sprite *sprite, int32_t frame, float scale)
{
    const int32_t x = sprite->x + frame % sprite->columns * (sprite->width + SHEET_GAP);
    const int32_t y = sprite->y + frame / sprite->columns * (sprite->height + SHEET_GAP);
    return (SDL_Rect){scaled(x, scale), scaled(y, scale), scaled(sprite->width, scale),
                      scaled(sprite->height, scale)};
}

/* Frame by frame, so that each starts on a whole pixel and an animation does not jitter. The
 * source is at most twice the size, which is as far as a linear filter stays smooth. */
static SDL_Surface *rescale(const Sheet *sheet, SDL_Surface *source, float source_scale,
                            float scale)
{
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, scaled(sheet->width, scale) + 1,
                                                          scaled(sheet->height, scale) + 1, 32,
                                                          source->format->format);
    for (const Sprite *const *sprite = sheet->sprites; picture != NULL && *sprite != NULL;
         sprite++) {
        for (int32_t frame = 0; frame < (*sprite)->frames; frame++) {
            const SDL_Rect from = sheet_frame(*sprite, frame, source_scale);
            const SDL_Rect to = sheet_frame(*sprite, frame, scale);
            SDL_SoftStretchLinear(source, &from, picture, &to);
        }
    }
    return picture;
}

/* For what the decoders give, these loops are several times quicker than SDL's general one. */
static SDL_Surface *with_alpha(SDL_Surface *file)
{
    const Uint32 format = file->format->format;
    if (format != SDL_PIXELFORMAT_RGB24 && format != SDL_PIXELFORMAT_ABGR8888) {
        return SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_ARGB8888, 0);
    }
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, file->w, file->h, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int32_t y = 0; picture != NULL && y < file->h; y++) {
        uint32_t *row = pixels_at(picture, 0, y);
        if (format == SDL_PIXELFORMAT_RGB24) {
            pixels_from_rgb(row, (const uint8_t *)file->pixels + (ptrdiff_t)y * file->pitch,
                            file->w);
        } else {
            pixels_from_abgr(row, pixels_at(file, 0, y), file->w);
        }
    }
    return picture;
}

static int32_t stored_scale(const Sheet *sheet, float scale)
{
    return int_clamp((int64_t)ceilf(scale), 1, sheet->largest_scale);
}

bool sheet_has_come(const Sheet *sheet, float scale)
{
    const Path path = assets_sheet_path(sheet, stored_scale(sheet, scale));
    return assets_has_come(&path);
}

SDL_Surface *sheet_decode(const Sheet *sheet, float scale)
{
    const int32_t stored = stored_scale(sheet, scale);
    SDL_Surface *file = IMG_Load(assets_sheet_path(sheet, stored).text);
    SDL_Surface *picture = file != NULL ? with_alpha(file) : NULL;
    SDL_FreeSurface(file);
    if (picture != NULL && scale != (float)stored) {
        SDL_Surface *source = picture;
        picture = rescale(sheet, source, (float)stored, scale);
        SDL_FreeSurface(source);
    }
    return picture;
}

bool sheet_fail(const Sheet *sheet, float scale, const char *reason, Error *error)
{
    const Path path = assets_sheet_path(sheet, stored_scale(sheet, scale));
    return FAIL(error, "Cannot load %s: %s", path.text, reason);
}

SDL_Surface *sheet_picture(const Sheet *sheet, float scale, Error *error)
{
    SDL_Surface *picture = sheet_decode(sheet, scale);
    if (picture == NULL) {
        sheet_fail(sheet, scale, SDL_GetError(), error);
    }
    return picture;
}

SDL_Surface *sheet_cut(SDL_Surface *picture, const Sprite *sprite, int32_t frame, float scale)
{
    const SDL_Rect from = sheet_frame(sprite, frame, scale);
    SDL_Surface *cut =
        SDL_CreateRGBSurfaceWithFormat(0, from.w, from.h, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(picture, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(picture, &from, cut, NULL);
    return cut;
}
