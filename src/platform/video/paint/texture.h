/* Pictures on a GPU. Only the main thread may touch them. */
#ifndef PLATFORM_VIDEO_PAINT_TEXTURE_H
#define PLATFORM_VIDEO_PAINT_TEXTURE_H

#include "blit.h"

/* The longest side that one can have. With no renderer there is no limit. */
int32_t texture_limit(SDL_Renderer *renderer);

/* An empty one, for ARGB8888 with ordinary colours. NULL on failure; SDL_GetError says why. */
SDL_Texture *texture_make(SDL_Renderer *renderer, int32_t width, int32_t height);

/* It may be NULL, and is afterwards. */
void texture_free(SDL_Texture **texture);

#endif
