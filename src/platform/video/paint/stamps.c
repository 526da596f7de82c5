#include "stamps.h"

#include "pixels.h"

#include "ui/geometry.h"

enum {
    /* In field units: wide enough for any line, and tall enough for a few screens. */
    PICTURE_WIDTH = FIELD_WIDTH,
    PICTURE_HEIGHT = 1024,
    TALLEST_SHAPE = 8, /* in widths */
    GAP = 1
};

static void empty(Stamps *stamps)
{
    for (int32_t i = 0; i < STAMP_CAPACITY; i++) {
        SDL_FreeSurface(stamps->slots[i].pixels);
    }
    SDL_zeroa(stamps->slots);
    stamps->count = 0;
    SDL_zeroa(stamps->filled);
    stamps->kept_count = 0;
    stamps->overflowed = false;
}

bool stamps_open(Stamps *stamps, SDL_Renderer *renderer, float scale, Error *error)
{
    stamps->renderer = renderer;
    stamps->width = int_min(STAMP_COLUMNS * (int32_t)ceilf(PICTURE_WIDTH * scale / STAMP_COLUMNS),
                            texture_limit(renderer));
    stamps->height = int_min((int32_t)(PICTURE_HEIGHT * scale), texture_limit(renderer));
    empty(stamps);
    stamps->texture =
        renderer != NULL ? texture_make(renderer, stamps->width, stamps->height) : NULL;
    return renderer == NULL || stamps->texture != NULL ||
           FAIL(error, "Cannot make a picture for text: %s", SDL_GetError());
}

bool stamps_grow(Stamps *stamps)
{
    const int32_t height = int_min(stamps->height / 2 * 3, texture_limit(stamps->renderer));
    if (height <= stamps->height || height > TALLEST_SHAPE * stamps->width) {
        return false;
    }
    if (stamps->renderer != NULL) {
        SDL_Texture *taller = texture_make(stamps->renderer, stamps->width, height);
        if (taller == NULL) {
            return false;
        }
        texture_free(&stamps->texture);
        stamps->texture = taller;
    }
    stamps->height = height;
    empty(stamps);
    return true;
}

void stamps_close(Stamps *stamps)
{
    empty(stamps);
    texture_free(&stamps->texture);
}

/* The key's slot, or the free one where it would go. */
static Stamp *slot_for(Stamps *stamps, uint64_t key)
{
    size_t index = (size_t)(key >> 32U) % STAMP_CAPACITY;
    while (stamps->slots[index].key != 0 && stamps->slots[index].key != key) {
        index = (index + 1) % STAMP_CAPACITY;
    }
    return &stamps->slots[index];
}

const Stamp *stamps_find(Stamps *stamps, uint64_t key)
{
    Stamp *stamp = slot_for(stamps, key);
    stamp->last_frame = stamps->frame;
    return stamp->key != 0 ? stamp : NULL;
}

/* How far down from its own top the area must go to be clear of the stamps that were kept. */
static int32_t top_clear_of_kept(const Stamps *stamps, SDL_Rect area)
{
    for (const SDL_Rect *kept = stamps->kept;
         kept < &stamps->kept[stamps->kept_count] && kept->y < area.y + area.h + GAP; kept++) {
        if (kept->x < area.x + area.w + GAP && area.x < kept->x + kept->w + GAP) {
            area.y = int_max(kept->y + kept->h + GAP, area.y);
        }
    }
    return area.y;
}

/* Where a picture that takes this span of columns would lie highest. */
static SDL_Rect highest_place(const Stamps *stamps, const SDL_Surface *picture, int32_t span)
{
    SDL_Rect best = {.y = INT32_MAX};
    for (int32_t first = 0; first + span <= STAMP_COLUMNS; first++) {
        SDL_Rect area = {first * (stamps->width / STAMP_COLUMNS), 0, picture->w, picture->h};
        for (int32_t i = 0; i < span && area.y < best.y; i++) {
            area.y = int_max(stamps->filled[first + i], area.y);
        }
        area.y = area.y < best.y ? top_clear_of_kept(stamps, area) : area.y;
        best = area.y < best.y ? area : best;
    }
    return best;
}

const Stamp *stamps_add(Stamps *stamps, uint64_t key, SDL_Surface *picture)
{
    if (picture == NULL) {
        return NULL;
    }
    const int32_t column = stamps->width / STAMP_COLUMNS;
    const int32_t span = (picture->w + GAP + column - 1) / column;
    const SDL_Rect area = highest_place(stamps, picture, span);
    if (area.y > stamps->height - picture->h || stamps->count >= STAMP_CAPACITY / 2) {
        stamps->overflowed |= span <= STAMP_COLUMNS;
        SDL_FreeSurface(picture);
        return NULL;
    }
    for (int32_t i = 0; i < span; i++) {
        stamps->filled[area.x / column + i] = area.y + area.h + GAP;
    }
    Stamp *stamp = slot_for(stamps, key);
    *stamp = (Stamp){key, area, stamps->frame, picture};
    stamps->count++;
    if (stamps->renderer == NULL) {
        pixels_premultiply(picture);
    } else {
        stamps->has_unsent = true;
    }
    return stamp;
}

Blit stamps_blit(const Stamps *stamps, const Stamp *stamp)
{
    if (stamps->renderer != NULL) {
        return (Blit){{.texture = stamps->texture}, stamp->key, .from = stamp->place};
    }
    return (Blit){
        {.surface = stamp->pixels}, stamp->key, .from = {0, 0, stamp->place.w, stamp->place.h}};
}

void stamps_upload(Stamps *stamps)
{
    for (int32_t i = 0; stamps->has_unsent && i < STAMP_CAPACITY; i++) {
        Stamp *stamp = &stamps->slots[i];
        if (stamp->pixels != NULL) {
            SDL_UpdateTexture(stamps->texture, &stamp->place, stamp->pixels->pixels,
                              stamp->pixels->pitch);
            SDL_FreeSurface(stamp->pixels);
            stamp->pixels = NULL;
        }
    }
    stamps->has_unsent = false;
}

void stamps_begin_frame(Stamps *stamps)
{
    stamps->frame++;
    stamps->clearance = CLEARED_NOTHING;
}

static int compare_tops(const void *a, const void *b)
{
    return ((const Stamp *)a)->place.y - ((const Stamp *)b)->place.y;
}

/* Those in use stay where they are, so that a frame of play does not have to make them all again.
 */
static void drop_unused(Stamps *stamps)
{
    Stamp used[KEPT_STAMP_CAPACITY];
    int32_t count = 0;
    for (int32_t i = 0; i < STAMP_CAPACITY && count < KEPT_STAMP_CAPACITY; i++) {
        Stamp *stamp = &stamps->slots[i];
        if (stamp->key != 0 && stamp->last_frame == stamps->frame) {
            used[count++] = *stamp;
            stamp->pixels = NULL;
        }
    }
    empty(stamps);
    SDL_qsort(used, (size_t)count, sizeof *used, compare_tops);
    for (int32_t i = 0; i < count; i++) {
        *slot_for(stamps, used[i].key) = used[i];
        stamps->kept[i] = used[i].place;
    }
    stamps->count = count;
    stamps->kept_count = count;
}

bool stamps_make_room(Stamps *stamps)
{
    if (!stamps->overflowed || stamps->clearance == CLEARED_ALL) {
        return false;
    }
    if (++stamps->clearance == CLEARED_UNUSED) {
        drop_unused(stamps);
    } else {
        empty(stamps);
    }
    return true;
}
