#include "texture.h"

int32_t texture_limit(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    if (renderer != NULL) {
        SDL_GetRendererInfo(renderer, &info);
    }
    const int32_t limit = int_min(info.max_texture_width, info.max_texture_height);
    return limit > 0 ? limit : INT32_MAX;
}

SDL_Texture *texture_make(SDL_Renderer *renderer, int32_t width, int32_t height)
{
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture != NULL) {
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    }
    return texture;
}

void texture_free(SDL_Texture **texture)
{
    if (*texture != NULL) {
        SDL_DestroyTexture(*texture);
        *texture = NULL;
    }
}
