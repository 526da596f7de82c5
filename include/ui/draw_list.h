/* One frame as plain data, back to front. Screens fill it through a Canvas; platform/ paints it and
 * tests read it. Whatever does not fit is left out, and counted. */
#ifndef UI_DRAW_LIST_H
#define UI_DRAW_LIST_H

#include "ui/asset.h"
#include "ui/geometry.h"
#include "ui/theme.h"

#include <stddef.h>

typedef enum DrawKind {
    DRAW_SPRITE,
    DRAW_BOX,
    DRAW_ARC,
    DRAW_TEXT,
    DRAW_VEIL /* one colour over the whole field */
} DrawKind;

/* A rounded rectangle. The painter keeps a picture of each style at each height, whatever the
 * width, so animate a box by its width, place or opacity. */
typedef struct BoxStyle {
    Colour top; /* the fill runs from this to `bottom` */
    Colour bottom;
    Colour edge;
    float edge_width;
    float radius;
    Colour halo; /* a shadow or a glow */
    float halo_size;
    float halo_drop;
} BoxStyle;

typedef enum Align {
    ALIGN_CENTRE,
    ALIGN_LEFT,
    ALIGN_RIGHT
} Align;

typedef struct DrawItem {
    DrawKind kind;
    Rect area; /* before zoom; for text, as measured */
    Colour colour;
    float opacity;
    float zoom; /* about the centre of the area; for sprites and text */
    bool snaps; /* a sprite that is never placed between pixels */
    union {
        struct {
            const Sprite *sprite;
            int32_t frame;
        } picture;
        BoxStyle box;
        struct {
            float thickness;
            float fraction; /* clockwise from the top */
        } arc;
        struct {
            const char *text; /* one line, in the list's own storage */
            Font font;
            Align align;
            bool shadowed;
            bool cut;          /* some of the text had to be left out */
            Rect room;         /* where it was meant to stay */
            const char *joint; /* between the line before and this one; NULL for a text's first */
            bool squeezed; /* it is smaller than its role, or on more lines, so as not to be cut */
            bool split;    /* a line ends in the middle of a word */
        } line;
    };
} DrawItem;

/* In the order of the pointer sprite's frames. */
typedef enum PointerShape {
    POINTER_ARROW,
    POINTER_FINGER,
    POINTER_OPEN_HAND,
    POINTER_CLOSED_HAND,
    POINTER_SHAPE_COUNT
} PointerShape;

/* Knows the fonts. A width is of one line, in field units. */
typedef struct Ruler {
    void *self;
    float (*width)(void *self, const char *text, Font font);
    bool (*can_draw)(void *self, const char *text);
} Ruler;

/* Whether the fonts have all its letters. Any other is drawn as a box. */
static inline bool ruler_can_draw(Ruler ruler, const char *text)
{
    return ruler.can_draw(ruler.self, text);
}

enum {
    DRAW_ITEM_CAPACITY = 4096,
    DRAW_TEXT_CAPACITY = 32768,
    COMING_SHEET_CAPACITY = 32
};

/* One that this frame may not show, but a later one will. */
typedef struct ComingSheet {
    const Sheet *sheet;
    bool needed; /* it may be shown at any moment of play, so this frame waits for it */
} ComingSheet;

typedef struct DrawList {
    Theme theme;
    Ruler ruler;
    PointerShape pointer;
    bool is_urgent; /* it is in the middle of play, so it is not held back to have its text made */
    int32_t count;
    int32_t left_out;
    size_t text_used;
    int32_t coming_count;
    ComingSheet coming[COMING_SHEET_CAPACITY];
    DrawItem items[DRAW_ITEM_CAPACITY];
    char text[DRAW_TEXT_CAPACITY];
} DrawList;

#endif
