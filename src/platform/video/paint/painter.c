#include "painter.h"

#include "shapes.h"
#include "stamping.h"

#include "base/hash.h"

static const Colour WHITE = {255, 255, 255, 255};
static const Colour TEXT_SHADOW = {24, 6, 20, 200};

bool painter_open(Painter *painter, SDL_Renderer *renderer, float scale, Error *error)
{
    painter->renderer = renderer;
    return fonts_open(&painter->fonts, error) && painter_reset(painter, scale, error);
}

void painter_close(Painter *painter)
{
    stamping_await(painter);
    worker_close(&painter->worker);
    sheets_close(&painter->sheets);
    stamps_close(&painter->stamps);
    fonts_close(&painter->fonts);
}

bool painter_reset(Painter *painter, float scale, Error *error)
{
    stamping_await(painter);
    sheets_reset(&painter->sheets, painter->renderer, scale);
    stamps_close(&painter->stamps);
    painter->scale = scale;
    return stamps_open(&painter->stamps, painter->renderer, scale, error);
}

static float measure(void *self, const char *text, Font font)
{
    Painter *painter = self;
    return (float)fonts_width(&painter->fonts, text, font, painter->scale) / painter->scale;
}

static bool can_draw(void *self, const char *text)
{
    Painter *painter = self;
    return fonts_can_draw(&painter->fonts, text);
}

Ruler painter_ruler(Painter *painter)
{
    return (Ruler){painter, measure, can_draw};
}

static SDL_FRect stretched(SDL_FRect area, float stretch)
{
    const float x = roundf(area.x * stretch);
    const float y = roundf(area.y * stretch);
    return (SDL_FRect){x, y, roundf((area.x + area.w) * stretch) - x,
                       roundf((area.y + area.h) * stretch) - y};
}

static void add(Painter *painter, Blit blit)
{
    Blits *blits = &painter->blits;
    blit.to = painter->stretch == 1 ? blit.to : stretched(blit.to, painter->stretch);
    const SDL_FRect to = blit.to;
    const SDL_FPoint size = {(float)blits->size.x, (float)blits->size.y};
    if (blit.kind == BLIT_OPAQUE && to.x <= 0 && to.y <= 0 && to.x + to.w >= size.x &&
        to.y + to.h >= size.y && painter->stretch == 1) {
        blits->count = 0; /* it hides them all */
    }
    if (to.w >= 1 && to.h >= 1 && to.x < size.x && to.y < size.y && to.x + to.w > 0 &&
        to.y + to.h > 0) {
        blits->items[blits->count++] = blit;
    }
}

/* A picture of this size in pixels, on the centre of the item. */
static SDL_FRect place(const Painter *painter, const DrawItem *item, SDL_Rect size,
                       bool between_pixels)
{
    const Vec centre = rect_centre(item->area);
    SDL_FRect to = {0, 0, (float)size.w * item->zoom, (float)size.h * item->zoom};
    if (!between_pixels) {
        to.w = roundf(to.w);
        to.h = roundf(to.h);
    }
    to.x = centre.x * painter->scale - to.w / 2;
    to.y = centre.y * painter->scale - to.h / 2;
    return between_pixels ? to : (SDL_FRect){floorf(to.x + 0.5F), floorf(to.y + 0.5F), to.w, to.h};
}

static void add_sprite(Painter *painter, const DrawItem *item)
{
    const Sprite *sprite = item->picture.sprite;
    const LoadedSheet *sheet = sheets_find(&painter->sheets, sprite->sheet);
    if (sheet == NULL) {
        return;
    }
    const int32_t frame = item->picture.frame;
    const bool glides = painter->glides && gliding_take(&painter->gliding, item);
    const Colour tint = colour_faded(item->colour, item->opacity);
    const bool copies = sprite->sheet->opaque && colour_is_white(tint) && item->zoom == 1;
    add(painter,
        (Blit){
            .picture = sheet->picture,
            .content = hash_number(hash_number(HASH_START, (int64_t)(intptr_t)sprite), frame),
            .from = sheet_frame(sprite, frame, sheet->scale),
            .to = place(painter, item, sheet_frame(sprite, 0, painter->scale), glides),
            .tint = tint,
            .kind = copies ? BLIT_OPAQUE : BLIT_BLENDED,
        });
}

static void add_box(Painter *painter, const DrawItem *item)
{
    const Stamp *stamp = stamping_get(painter, item);
    if (stamp == NULL) {
        return;
    }
    const Blit stamped = stamps_blit(&painter->stamps, stamp);
    const SDL_Rect whole = stamped.from;
    const int32_t margin = shape_box_margin(&item->box, painter->scale);
    const int32_t width = painter_pixels(painter, item->area.width) + 2 * margin;
    const int32_t cap = int_min((whole.w - BOX_STRIP) / 2, width / 2);
    /* A box too narrow for whole caps stretches the column where they meet. */
    const bool has_whole_caps = 2 * cap + BOX_STRIP == whole.w;
    const struct {
        int32_t from_x, from_width, x, width;
    } parts[] = {
        {0, cap, 0, cap},
        {has_whole_caps ? cap + 1 : cap, 1, cap, width - 2 * cap},
        {whole.w - cap, cap, width - cap, cap},
    };
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        const SDL_FRect to = {(float)(painter_pixels(painter, item->area.x) - margin + parts[i].x),
                              (float)(painter_pixels(painter, item->area.y) - margin),
                              (float)parts[i].width, (float)whole.h};
        add(painter, (Blit){stamped.picture,
                            hash_number(stamp->key, i),
                            {whole.x + parts[i].from_x, whole.y, parts[i].from_width, whole.h},
                            to,
                            colour_faded(WHITE, item->opacity),
                            i == 1 ? BLIT_STRIP : BLIT_BLENDED});
    }
}

/* Arcs and text are stamped in white, so that one stamp serves every colour. */
static void add_stamp(Painter *painter, const DrawItem *item, const Stamp *stamp, Colour tint,
                      float drop)
{
    if (stamp != NULL) {
        Blit blit = stamps_blit(&painter->stamps, stamp);
        blit.to = place(painter, item, blit.from, false);
        blit.to.y += roundf(drop * painter->scale);
        blit.tint = colour_faded(tint, item->opacity);
        add(painter, blit);
    }
}

static void add_text(Painter *painter, const DrawItem *item)
{
    const Stamp *stamp = stamping_get(painter, item);
    if (item->line.shadowed) {
        add_stamp(painter, item, stamp, colour_faded(TEXT_SHADOW, (float)item->colour.alpha / 255),
                  1 + (float)item->line.font.size / 24);
    }
    add_stamp(painter, item, stamp, item->colour, 0);
}

/* One pixel from the middle of a white box, stretched over the field. */
static void add_veil(Painter *painter, Colour colour)
{
    const Stamp *stamp = stamping_get(painter, &(DrawItem){.kind = DRAW_VEIL});
    if (stamp != NULL) {
        const Blit box = stamps_blit(&painter->stamps, stamp);
        const SDL_Rect middle = {box.from.x + box.from.w / 2, box.from.y + 1, 1, 1};
        const SDL_FRect field = {0, 0, (float)painter_pixels(painter, FIELD_WIDTH) + 1,
                                 (float)painter_pixels(painter, FIELD_HEIGHT) + 1};
        add(painter, (Blit){box.picture, stamp->key, middle, field, colour, BLIT_STRIP});
    }
}

static void add_items(Painter *painter, const DrawList *list)
{
    painter->blits.count = 0;
    add_veil(painter, list->theme.inks[INK_GROUND]);
    for (const DrawItem *item = list->items; item < &list->items[list->count]; item++) {
        switch (item->kind) {
        case DRAW_SPRITE:
            add_sprite(painter, item);
            break;
        case DRAW_BOX:
            add_box(painter, item);
            break;
        case DRAW_ARC:
            add_stamp(painter, item, stamping_get(painter, item), item->colour, 0);
            break;
        case DRAW_TEXT:
            add_text(painter, item);
            break;
        case DRAW_VEIL:
            add_veil(painter, colour_faded(item->colour, item->opacity));
            break;
        }
    }
}

void painter_plan(Painter *painter, const DrawList *list, Fit fit)
{
    gliding_begin_frame(&painter->gliding);
    painter->stretch = fit.scale / painter->scale;
    painter->blits.size = (SDL_Point){fit.field.w, fit.field.h};
    painter->list_handed_over = NULL;
    stamps_begin_frame(&painter->stamps);
    do {
        add_items(painter, list);
    } while (stamps_make_room(&painter->stamps) ||
             (painter->stamps.overflowed && stamps_grow(&painter->stamps)));
    stamps_upload(&painter->stamps);
}
