#include "ui/parts.h"

#include "base/text.h"
#include "generated/common/sprites.h"

enum {
    PANEL_RADIUS = 24,
    FACT_GAP = 10
};

BoxStyle style_panel(Canvas canvas, Ink accent)
{
    const Colour panel = canvas_colour(canvas, INK_PANEL);
    const Colour ground = canvas_colour(canvas, INK_GROUND);
    const Colour tone = canvas_colour(canvas, accent == INK_NONE ? INK_LINE : accent);
    return (BoxStyle){
        .top = colour_mix(panel, canvas_colour(canvas, INK_LINE), 0.16F),
        .bottom = colour_mix(panel, ground, 0.55F),
        .edge = colour_mix(panel, tone, accent == INK_NONE ? 0.6F : 0.75F),
        .edge_width = 2,
        .radius = PANEL_RADIUS,
        .halo = colour_faded(ground, 0.7F),
        .halo_size = 14,
        .halo_drop = 6,
    };
}

BoxStyle style_lit_panel(Canvas canvas, Ink accent)
{
    const Colour tone = canvas_colour(canvas, accent);
    BoxStyle style = style_panel(canvas, accent);
    /* Lit with plum, since a cool colour would only turn it grey. */
    style.top = colour_mix(style.top, canvas_colour(canvas, INK_RAISED), 0.6F);
    style.bottom = colour_mix(style.bottom, canvas_colour(canvas, INK_RAISED), 0.3F);
    style.edge = tone;
    style.edge_width = 3;
    style.halo = colour_faded(tone, 0.55F);
    style.halo_drop = 0;
    return style;
}

BoxStyle style_well(Canvas canvas)
{
    const Colour ground = canvas_colour(canvas, INK_GROUND);
    return (BoxStyle){
        .top = colour_faded(ground, 0.7F), .bottom = colour_faded(ground, 0.45F), .radius = 16};
}

void draw_pill(Canvas canvas, Rect area, Ink ink)
{
    const Colour colour = canvas_colour(canvas, ink);
    draw_box(canvas, area, (BoxStyle){.top = colour, .bottom = colour, .radius = area.height});
}

static BoxStyle style_token(Canvas canvas, Ink ink, float radius)
{
    const Colour colour = canvas_colour(canvas, ink);
    const Colour ground = canvas_colour(canvas, INK_GROUND);
    return (BoxStyle){
        .top = colour_mix(colour, canvas_colour(canvas, INK_TEXT), 0.25F),
        .bottom = colour_mix(colour, ground, 0.1F),
        .radius = radius,
        .halo = colour_faded(ground, 0.8F),
        .halo_size = 3,
        .halo_drop = 2,
    };
}

void draw_badge(Canvas canvas, const char *text, Vec centre, TextRole role, Ink ink)
{
    const float height = text_height(canvas, role) + 4;
    const float width = fmaxf(height, text_width(canvas, text, role) + height * 0.55F);
    const Rect area = rect_around(centre, width, height);
    draw_box(canvas, area, style_token(canvas, ink, height));
    draw_centred(canvas, text, area, role, INK_GROUND);
}

/* The arrow keys get a picture. Returns its frame, or -1. */
static int32_t arrow_for(const char *label)
{
    static const char *const WAYS[] = {MSG_IN("key", "Up"), MSG_IN("key", "Down"),
                                       MSG_IN("key", "Left"), MSG_IN("key", "Right")};
    int32_t way = COUNT_OF(WAYS) - 1;
    while (way >= 0 && !text_equal(tr(WAYS[way]), label)) {
        way--;
    }
    return way;
}

float key_cap_width(Canvas canvas, const char *label)
{
    label = arrow_for(label) < 0 ? label : "";
    return fmaxf(text_height(canvas, TEXT_CAPTION) + 6,
                 text_width(canvas, label, TEXT_CAPTION) + 14);
}

void draw_key_cap(Canvas canvas, const char *label, Vec centre)
{
    if (label[0] == '\0') {
        return;
    }
    const Rect area =
        rect_around(centre, key_cap_width(canvas, label), text_height(canvas, TEXT_CAPTION) + 6);
    draw_box(canvas, area, style_token(canvas, INK_TEXT, 7));
    if (arrow_for(label) < 0) {
        draw_centred(canvas, label, area, TEXT_CAPTION, INK_GROUND);
    } else {
        draw_tinted(canvas, &SPRITE_KEY_ARROW, arrow_for(label), centre, INK_GROUND);
    }
}

void draw_labelled(Canvas canvas, const Sprite *icon, Ink icon_ink, const char *text, Rect room,
                   TextStyle style)
{
    if (icon == NULL) {
        draw_text(canvas, text, room, style);
        return;
    }
    const float icon_width = (float)icon->width;
    const float gap = text[0] == '\0' ? 0.0F : ICON_GAP;
    rect_cut_left(&room, icon_width + gap);
    const float spare = room.width - text_width_in(canvas, text, style.role, room);
    if (style.align != ALIGN_LEFT) {
        rect_cut_left(&room, floorf(style.align == ALIGN_RIGHT ? spare : spare / 2));
    }
    const float icon_x = room.x - icon_width / 2 - gap;
    draw_tinted(canvas, icon, 0, (Vec){icon_x, rect_centre(room).y}, icon_ink);
    style.align = ALIGN_LEFT;
    draw_text(canvas, text, room, style);
}

void draw_fact(Canvas canvas, const char *name, const char *value, Rect room, TextRole role,
               Ink value_ink)
{
    /* A long value shrinks, if its role lets it, before it squeezes the name. */
    const float spare = room.width - FACT_GAP - text_width(canvas, name, role);
    const Rect widest = {0, 0, role >= TEXT_LABEL ? fmaxf(spare, room.width / 3) : room.width,
                         room.height};
    const Rect value_room = rect_cut_right(&room, text_width_in(canvas, value, role, widest));
    rect_cut_right(&room, FACT_GAP);
    draw_text(canvas, name, room, (TextStyle){role, INK_SOFT_TEXT, .align = ALIGN_LEFT});
    draw_text(canvas, value, value_room, (TextStyle){role, value_ink, .align = ALIGN_RIGHT});
}

static void draw_bubble_near(Canvas canvas, const char *text, Vec centre, float top, Ink accent)
{
    const Vec padding = {20, 9};
    const float margin = 12;
    const float width =
        fminf(text_width(canvas, text, TEXT_BODY), FIELD_WIDTH - 2 * (margin + padding.x));
    const float height = text_wrapped_height(canvas, text, TEXT_BODY, width);
    Rect area = rect_around(centre, width + 2 * padding.x, height + 2 * padding.y);
    area.x = float_clamp(area.x, margin, FIELD_WIDTH - margin - area.width);
    area.y = float_clamp(area.y, fmaxf(top, margin), FIELD_HEIGHT - margin - area.height);

    BoxStyle style = style_panel(canvas, accent);
    style.edge = canvas_colour(canvas, accent);
    draw_box(canvas, area, style);
    draw_centred(canvas, text, rect_inset(area, padding.x, padding.y), TEXT_BODY, INK_TEXT);
}

void draw_bubble(Canvas canvas, const char *text, Vec centre, Ink accent)
{
    draw_bubble_near(canvas, text, centre, 0, accent);
}

void draw_hanging_bubble(Canvas canvas, const char *text, float top, Ink accent)
{
    draw_bubble_near(canvas, text, (Vec){FIELD_WIDTH / 2.0F, 0}, top, accent);
}
