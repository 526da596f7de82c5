#include "picture.h"

#include "pixels.h"

#include <string.h>

int32_t picture_limit(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    if (renderer != NULL) {
        SDL_GetRendererInfo(renderer, &info);
    }
    const int32_t limit = int_min(info.max_texture_width, info.max_texture_height);
    return limit > 0 ? limit : INT32_MAX;
}

bool picture_make_empty(Picture *picture, SDL_Renderer *renderer, int32_t width, int32_t height)
{
    *picture = (Picture){0};
    if (renderer == NULL) {
        /* Memory that was never written to costs nothing, and SDL would write zeros all over it. */
        void *pixels = SDL_calloc((size_t)width * (size_t)height, sizeof(uint32_t));
        picture->surface =
            pixels == NULL ? NULL
                           : SDL_CreateRGBSurfaceWithFormatFrom(
                                 pixels, width, height, 32, 4 * width, SDL_PIXELFORMAT_ARGB8888);
        if (picture->surface == NULL) {
            SDL_free(pixels);
            return false;
        }
        picture->surface->userdata = pixels;
        return true;
    }
    picture->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                         SDL_TEXTUREACCESS_STATIC, width, height);
    return SDL_SetTextureBlendMode(picture->texture, SDL_BLENDMODE_BLEND) == 0;
}

void picture_put(Picture picture, SDL_Point corner, SDL_Surface *surface)
{
    if (picture.texture != NULL) {
        const SDL_Rect area = {corner.x, corner.y, surface->w, surface->h};
        SDL_UpdateTexture(picture.texture, &area, surface->pixels, surface->pitch);
    } else {
        pixels_premultiply(surface);
        for (int32_t y = 0; y < surface->h; y++) {
            memcpy(pixels_at(picture.surface, corner.x, corner.y + y), pixels_at(surface, 0, y),
                   (size_t)surface->w * sizeof(uint32_t));
        }
    }
    SDL_FreeSurface(surface);
}

void picture_free(Picture *picture)
{
    if (picture->texture != NULL) {
        SDL_DestroyTexture(picture->texture);
    }
    if (picture->surface != NULL) {
        void *own_pixels = picture->surface->userdata;
        SDL_FreeSurface(picture->surface);
        SDL_free(own_pixels);
    }
    *picture = (Picture){0};
}
