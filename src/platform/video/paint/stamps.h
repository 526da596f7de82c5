/* A cache of the pictures that are made while running: lines of text, boxes and arcs. On a GPU they
 * share one texture, so that no frame creates one. Without a GPU each keeps its own pixels, and its
 * place in that texture only limits how many there are. */
#ifndef PLATFORM_VIDEO_PAINT_STAMPS_H
#define PLATFORM_VIDEO_PAINT_STAMPS_H

#include "texture.h"

#include "base/error.h"

enum {
    STAMP_CAPACITY = 2048,
    STAMP_COLUMNS = 160,
    KEPT_STAMP_CAPACITY = STAMP_CAPACITY / 8
};

typedef struct Stamp {
    uint64_t key; /* 0 in a free slot */
    SDL_Rect place;
    uint32_t last_frame; /* in which it was asked for */
    SDL_Surface *pixels; /* NULL once they have gone to a GPU */
} Stamp;

/* How much has been dropped to make room for the present frame. */
typedef enum Clearance {
    CLEARED_NOTHING,
    CLEARED_UNUSED,
    CLEARED_ALL
} Clearance;

typedef struct Stamps {
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int32_t width;
    int32_t height;
    Stamp slots[STAMP_CAPACITY];
    int32_t count;
    int32_t filled[STAMP_COLUMNS];      /* how far down each column is taken */
    SDL_Rect kept[KEPT_STAMP_CAPACITY]; /* what outlasted the last clearance, from the top down */
    int32_t kept_count;
    bool overflowed; /* a stamp was left out for lack of room */
    uint32_t frame;
    Clearance clearance;
    bool has_unsent;
} Stamps;

bool stamps_open(Stamps *stamps, SDL_Renderer *renderer, float scale, Error *error);
void stamps_close(Stamps *stamps);

void stamps_begin_frame(Stamps *stamps);

/* After an overflow it drops the stamps that this frame has not asked for, or the next time all.
 * Returns whether it did, and the frame's stamps must then be asked for again. */
bool stamps_make_room(Stamps *stamps);

/* Empties it and makes it taller. Returns false, and leaves it alone, if it cannot grow. */
bool stamps_grow(Stamps *stamps);

/* These return NULL if the stamp is not there. */
const Stamp *stamps_find(Stamps *stamps, uint64_t key);

/* It takes over the picture, which is ARGB8888 or NULL. */
const Stamp *stamps_add(Stamps *stamps, uint64_t key, SDL_Surface *picture);

/* All of the stamp, with no place or tint as yet. */
Blit stamps_blit(const Stamps *stamps, const Stamp *stamp);

/* Sends what was added to the GPU, if there is one. Only the main thread may do this, or open,
 * grow or close the stamps. */
void stamps_upload(Stamps *stamps);

#endif
