/* Carries out blits with an SDL renderer. A GPU draws a run of copies from one texture in one go,
 * so a blit is moved back to join an earlier run if it overlaps nothing in between. */
#ifndef PLATFORM_VIDEO_PAINT_BATCHES_H
#define PLATFORM_VIDEO_PAINT_BATCHES_H

#include "blit.h"

typedef struct Batch {
    Picture picture;
    int32_t first;
    int32_t last;
} Batch;

enum {
    BATCH_GRID = 12 /* squares along the field's width */
};

typedef struct Batches {
    Batch items[BLIT_CAPACITY];
    int32_t count;
    int32_t next[BLIT_CAPACITY]; /* the blit after each in its batch; 0 after the last */

    /* So that a blit is compared only with its neighbours, each is filed under the square of its
     * top left corner, or as large if it would not fit in one. A file is a chain of blits, from
     * the latest back to 0: nothing can go behind the first blit, so it needs no filing. */
    int32_t squares[BATCH_GRID][BATCH_GRID];
    int32_t large;
    struct {
        int32_t batch;
        int32_t earlier;
    } filed[BLIT_CAPACITY];
} Batches;

void batches_sort(Batches *batches, const Blits *blits);

/* Into the renderer's viewport. */
void batches_paint(const Batches *batches, const Blits *blits, SDL_Renderer *renderer);

#endif
