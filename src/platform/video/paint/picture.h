/* Pictures to paint from: textures if there is a renderer, and surfaces if it is NULL. */
#ifndef PLATFORM_VIDEO_PAINT_PICTURE_H
#define PLATFORM_VIDEO_PAINT_PICTURE_H

#include "blit.h"

/* The longest side that one can have. */
int32_t picture_limit(SDL_Renderer *renderer);

/* Returns false if it cannot be made; SDL_GetError says why. */
bool picture_make_empty(Picture *picture, SDL_Renderer *renderer, int32_t width, int32_t height);

/* The surface is ARGB8888 with ordinary colours, and is taken over. */
void picture_put(Picture picture, SDL_Point corner, SDL_Surface *surface);

void picture_free(Picture *picture);

#endif
