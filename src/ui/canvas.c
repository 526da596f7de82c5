#include "ui/canvas.h"

#include "base/require.h"

/* Each length of an arc costs the painter a picture, so there are only so many. */
enum {
    ARC_STEPS = 60
};

Canvas canvas_begin(DrawList *list, Theme theme)
{
    list->theme = theme;
    list->pointer = POINTER_ARROW;
    list->is_urgent = false;
    list->count = 0;
    list->left_out = 0;
    list->text_used = 0;
    list->coming_count = 0;
    return (Canvas){.list = list, .opacity = 1, .zoom = 1};
}

static void add_coming(DrawList *list, ComingSheet coming)
{
    REQUIRE(list->coming_count < COMING_SHEET_CAPACITY);
    list->coming[list->coming_count++] = coming;
}

void canvas_expect(Canvas canvas, const Sheet *sheet)
{
    add_coming(canvas.list, (ComingSheet){sheet, .needed = false});
}

void canvas_need(Canvas canvas, const Sheet *sheet)
{
    add_coming(canvas.list, (ComingSheet){sheet, .needed = true});
}

Canvas canvas_moved(Canvas canvas, float x, float y)
{
    canvas.offset = vec_moved(canvas.offset, x, y);
    return canvas;
}

Canvas canvas_faded(Canvas canvas, float opacity)
{
    canvas.opacity *= float_clamp(opacity, 0, 1);
    return canvas;
}

Canvas canvas_zoomed(Canvas canvas, float zoom)
{
    canvas.zoom *= zoom;
    return canvas;
}

Canvas canvas_snapped(Canvas canvas)
{
    canvas.snaps = true;
    return canvas;
}

float canvas_liveliness(Canvas canvas)
{
    return canvas.list->theme.reduced_motion ? 0 : 1;
}

Colour canvas_colour(Canvas canvas, Ink ink)
{
    return canvas.list->theme.inks[ink];
}

void canvas_add(Canvas canvas, DrawItem item)
{
    DrawList *list = canvas.list;
    if (canvas.opacity < 0.01F || canvas.zoom < 0.01F || item.area.width <= 0 ||
        item.area.height <= 0) {
        return;
    }
    if (list->count == DRAW_ITEM_CAPACITY) {
        list->left_out++;
        return;
    }
    item.area.x += canvas.offset.x;
    item.area.y += canvas.offset.y;
    item.opacity = canvas.opacity;
    item.zoom = canvas.zoom;
    item.snaps = canvas.snaps;
    list->items[list->count++] = item;
}

void draw_coloured(Canvas canvas, const Sprite *sprite, int32_t frame, Vec centre, Colour colour)
{
    if (canvas.list->theme.plain_background && sprite->width == FIELD_WIDTH &&
        sprite->sheet->opaque && canvas.zoom == 1) {
        draw_veil(canvas, INK_GROUND, 1);
        return;
    }
    const int32_t wrapped = (frame % sprite->frames + sprite->frames) % sprite->frames;
    canvas_add(canvas, (DrawItem){.kind = DRAW_SPRITE,
                                  .area = rect_around(centre, sprite->width, sprite->height),
                                  .colour = colour,
                                  .picture = {sprite, wrapped}});
}

void draw_tinted(Canvas canvas, const Sprite *sprite, int32_t frame, Vec centre, Ink ink)
{
    draw_coloured(canvas, sprite, frame, centre, canvas_colour(canvas, ink));
}

void draw_sprite(Canvas canvas, const Sprite *sprite, int32_t frame, Vec centre)
{
    draw_tinted(canvas, sprite, frame, centre, INK_NONE);
}

void draw_box(Canvas canvas, Rect area, BoxStyle style)
{
    style.radius = fminf(style.radius, fminf(area.width, area.height) / 2);
    canvas_add(canvas, (DrawItem){.kind = DRAW_BOX, .area = area, .box = style});
}

void draw_arc(Canvas canvas, Vec centre, float radius, float thickness, float fraction, Ink ink)
{
    if (fraction > 0) {
        canvas_add(canvas, (DrawItem){.kind = DRAW_ARC,
                                      .area = rect_around(centre, 2 * radius, 2 * radius),
                                      .colour = canvas_colour(canvas, ink),
                                      .arc = {thickness,
                                              fminf(ceilf(fraction * ARC_STEPS) / ARC_STEPS, 1)}});
    }
}

void draw_veil(Canvas canvas, Ink ink, float opacity)
{
    canvas_add(canvas_faded(canvas, opacity), (DrawItem){.kind = DRAW_VEIL,
                                                         .area = {0, 0, FIELD_WIDTH, FIELD_HEIGHT},
                                                         .colour = canvas_colour(canvas, ink)});
}

int32_t sprite_frame_at(const Sprite *sprite, float progress)
{
    return int_clamp((int64_t)(progress * (float)sprite->frames), 0, sprite->frames - 1);
}
