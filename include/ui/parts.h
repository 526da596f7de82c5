/* The pieces that every screen is built from, so that they all look alike. */
#ifndef UI_PARTS_H
#define UI_PARTS_H

#include "ui/typeset.h"

enum {
    ICON_GAP = 8 /* between an icon and its label */
};

/* A dark slab with a shadow. An accent other than INK_NONE colours its edge. */
BoxStyle style_panel(Canvas canvas, Ink accent);

/* The same, lit from within and glowing. */
BoxStyle style_lit_panel(Canvas canvas, Ink accent);

/* A hollow in a panel. */
BoxStyle style_well(Canvas canvas);

/* One colour, with fully round ends: a bar, or a dot if it is square. */
void draw_pill(Canvas canvas, Rect area, Ink ink);

/* Dark text on a bright pill that is as wide as the text needs. */
void draw_badge(Canvas canvas, const char *text, Vec centre, TextRole role, Ink ink);

/* A keyboard key, as wide as its label needs. */
void draw_key_cap(Canvas canvas, const char *label, Vec centre);
float key_cap_width(Canvas canvas, const char *label);

/* A sprite and one line after it, aligned together. The sprite may be NULL. */
void draw_labelled(Canvas canvas, const Sprite *icon, Ink icon_ink, const char *text, Rect room,
                   TextStyle style);

/* A name on the left and its value on the right. */
void draw_fact(Canvas canvas, const char *name, const char *value, Rect room, TextRole role,
               Ink value_ink);

/* A short message in a bubble that fits it, kept inside the field. */
void draw_bubble(Canvas canvas, const char *text, Vec centre, Ink accent);
/* The same, in the middle and from that height downward, however many lines it has. */
void draw_hanging_bubble(Canvas canvas, const char *text, float top, Ink accent);

#endif
