/* Drawing. A Canvas is a small value: a draw list, and how what is added to it is to be moved,
 * faded and zoomed. Derive another one to change those for some calls. */
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include "ui/draw_list.h"

typedef struct Canvas {
    DrawList *list;
    Vec offset;
    float opacity;
    float zoom;
    int32_t largest_text; /* display text shrinks to this size; 0 for no limit */
    bool snaps;
} Canvas;

/* Empties the list. Its ruler is kept. */
Canvas canvas_begin(DrawList *list, Theme theme);

Canvas canvas_moved(Canvas canvas, float x, float y);
Canvas canvas_faded(Canvas canvas, float opacity);

/* Each sprite and line of text grows about its own centre. That is several times
 * dearer without a GPU, so use it for few things or for a moment. */
Canvas canvas_zoomed(Canvas canvas, float zoom);

/* Sprites keep to whole pixels even as they move, at half the cost without a GPU. It is for what
 * is quick or blurred, where nobody could see the steps. */
Canvas canvas_snapped(Canvas canvas);

/* 1, or 0 with reduced motion: a factor for any movement that is only for show. */
float canvas_liveliness(Canvas canvas);

Colour canvas_colour(Canvas canvas, Ink ink);

/* Applies the canvas to the item and adds it, unless it would be invisible. */
void canvas_add(Canvas canvas, DrawItem item);

/* A frame waits for the pictures that it shows. So that play never has to, name those that it will
 * soon show: the first has the sheet loaded meanwhile, and the second before this frame. */
void canvas_expect(Canvas canvas, const Sheet *sheet);
void canvas_need(Canvas canvas, const Sheet *sheet);

/* The frame wraps around, so a clock can be passed for a loop. */
void draw_sprite(Canvas canvas, const Sprite *sprite, int32_t frame, Vec centre);
void draw_tinted(Canvas canvas, const Sprite *sprite, int32_t frame, Vec centre, Ink ink);

/* For a colour that is part of the game itself, and so no theme's to choose. */
void draw_coloured(Canvas canvas, const Sprite *sprite, int32_t frame, Vec centre, Colour colour);

void draw_box(Canvas canvas, Rect area, BoxStyle style);

/* A ring, or a part of one that starts at the top. `radius` is to its outer edge. */
void draw_arc(Canvas canvas, Vec centre, float radius, float thickness, float fraction, Ink ink);

void draw_veil(Canvas canvas, Ink ink, float opacity);

/* The frame for a progress from 0 to 1 through an animation that plays once. */
int32_t sprite_frame_at(const Sprite *sprite, float progress);

#endif
