#include "stamping.h"

#include "shapes.h"

#include "base/hash.h"

/* Effort is counted in square field units that are rasterised. */
enum {
    EFFORT_A_LETTER = 500,
    EFFORT_A_FRAME = FIELD_WIDTH * FIELD_HEIGHT / 16 /* about as long as a whole frame takes */
};

/* A veil is one pixel from the middle of this. */
static const BoxStyle WHITE_BOX = {.top = {255, 255, 255, 255}, .bottom = {255, 255, 255, 255}};

static int32_t height_of(const Painter *painter, const DrawItem *item)
{
    return int_max(painter_pixels(painter, item->area.height), 1);
}

static uint64_t hash_of(DrawKind kind, const void *details, size_t size, int32_t pixel_size)
{
    return hash_number(hash_bytes(hash_number(HASH_START, kind), details, size), pixel_size);
}

static uint64_t key_of(const Painter *painter, const DrawItem *item)
{
    switch (item->kind) {
    case DRAW_BOX:
        return hash_of(DRAW_BOX, &item->box, sizeof item->box, height_of(painter, item));
    case DRAW_ARC:
        return hash_of(DRAW_ARC, &item->arc, sizeof item->arc,
                       painter_pixels(painter, item->area.width));
    case DRAW_TEXT:
        return hash_of(DRAW_TEXT, item->line.text, SDL_strlen(item->line.text),
                       2 * item->line.font.size + item->line.font.heavy);
    default:
        return hash_number(HASH_START, DRAW_VEIL);
    }
}

static SDL_Surface *make(Painter *painter, const DrawItem *item)
{
    switch (item->kind) {
    case DRAW_BOX:
        return shape_box(&item->box, height_of(painter, item), painter->scale);
    case DRAW_ARC:
        return shape_arc(painter_pixels(painter, item->area.width),
                         item->arc.thickness * painter->scale, item->arc.fraction);
    case DRAW_TEXT:
        return fonts_render(&painter->fonts, item->line.text, item->line.font, painter->scale);
    default:
        return shape_box(&WHITE_BOX, BOX_STRIP, painter->scale);
    }
}

const Stamp *stamping_get(Painter *painter, const DrawItem *item)
{
    const uint64_t key = key_of(painter, item);
    const Stamp *stamp = stamps_find(&painter->stamps, key);
    return stamp != NULL || painter->stamps.overflowed
               ? stamp
               : stamps_add(&painter->stamps, key, make(painter, item));
}

static float effort_of(const DrawItem *item)
{
    const Rect area = item->area;
    switch (item->kind) {
    case DRAW_BOX:
        return 2 * (area.height + 2 * item->box.halo_size) *
               (item->box.radius + item->box.halo_size);
    case DRAW_ARC:
        return area.width * area.height;
    case DRAW_TEXT:
        return area.width * area.height + EFFORT_A_LETTER * (float)SDL_strlen(item->line.text);
    default:
        return 0;
    }
}

static void make_all(Job *job)
{
    Painter *painter = (Painter *)job;
    const DrawList *list = painter->list_handed_over;
    stamps_begin_frame(&painter->stamps);
    do {
        for (const DrawItem *item = list->items; item < &list->items[list->count]; item++) {
            if (item->kind != DRAW_SPRITE) {
                stamping_get(painter, item);
            }
        }
    } while (stamps_make_room(&painter->stamps));
}

bool stamping_hand_over(Painter *painter, const DrawList *list)
{
    /* Once only between two paintings, or a list that is being scrolled might never be shown. */
    if (list->is_urgent || painter->list_handed_over != NULL) {
        return false;
    }
    float effort = 0;
    for (const DrawItem *item = list->items; item < &list->items[list->count]; item++) {
        if (item->kind != DRAW_SPRITE &&
            stamps_find(&painter->stamps, key_of(painter, item)) == NULL) {
            effort += effort_of(item);
        }
    }
    if (effort <= EFFORT_A_FRAME) {
        return false;
    }
    painter->list_handed_over = list;
    painter->job.run = make_all;
    worker_add(&painter->worker, &painter->job);
    return true;
}

bool stamping_is_busy(Painter *painter)
{
    worker_collect(&painter->worker);
    return worker_is_busy(&painter->worker);
}

void stamping_await(Painter *painter)
{
    worker_await(&painter->worker);
}
