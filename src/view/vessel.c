#include "view/vessel.h"

#include "ui/parts.h"

enum {
    DASH_PITCH = 24,
    DIVIDER_PITCH = 40
};

BoxStyle vessel_panel(Canvas canvas, Ink ink, bool lit)
{
    BoxStyle style = lit ? style_lit_panel(canvas, ink) : style_panel(canvas, ink);
    if (ink == INK_ACCEPT) {
        /* Green is mixed with black. With the panels' plum, its opposite, it would turn grey. */
        const Colour black = {.alpha = 0xff};
        style.top = colour_mix(black, canvas_colour(canvas, ink), lit ? 0.34F : 0.22F);
        style.bottom = colour_mix(black, canvas_colour(canvas, ink), lit ? 0.2F : 0.11F);
    }
    return style;
}

Rect vessel_zone_area(Zone zone)
{
    return rect_around(vec_from_point(vessel_zone_centre(zone)), ZONE_WIDTH,
                       ZONE_BOTTOM - ZONE_TOP);
}

void vessel_draw_dashes(Canvas canvas, float left, float right, float y, Ink ink)
{
    const int32_t dashes = (int32_t)((right - left) / DASH_PITCH);
    for (int32_t i = 0; i < dashes; i++) {
        const float x = float_mix(left, right, ((float)i + 0.5F) / (float)dashes);
        draw_pill(canvas, rect_around((Vec){x, y}, 12, 4), ink);
    }
}

void vessel_draw_dividing_line(Canvas canvas, float left, float right, float y)
{
    const int32_t signs = (int32_t)((right - left) / DIVIDER_PITCH);
    for (int32_t i = 0; i < signs; i++) {
        const Vec at = {float_mix(left, right, ((float)i + 0.5F) / (float)signs), y};
        draw_pill(canvas, rect_around(at, 22, 3), INK_SLOW);
        draw_pill(canvas, rect_around(vec_moved(at, 0, -7), 5, 5), INK_SLOW);
        draw_pill(canvas, rect_around(vec_moved(at, 0, 7), 5, 5), INK_SLOW);
    }
}

void vessel_draw_lining(Canvas canvas, const Sprite *lining, int32_t stage, float overlap)
{
    const float inset = (float)lining->width / 2 - overlap;
    for (int32_t top = 0; top < FIELD_HEIGHT; top += lining->height) {
        const float y = (float)top + (float)lining->height / 2;
        draw_sprite(canvas, lining, stage, (Vec){VESSEL_LEFT + inset, y});
        draw_sprite(canvas, lining, lining->frames / 2 + stage, (Vec){VESSEL_RIGHT - inset, y});
    }
}
