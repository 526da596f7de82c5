#include "view/power_card.h"

#include "ui/parts.h"

enum {
    PADDING = 16
};

/* Larger text takes its room from around the picture. */
static float picture_height(Canvas canvas)
{
    return fmaxf(114, 226 - 3.8F * text_height(canvas, TEXT_CAPTION));
}

Vec power_card_picture(Rect area)
{
    return (Vec){rect_centre(area).x, area.y + 84};
}

static Phrase seconds(int32_t ticks)
{
    /* TRANSLATORS: A power-up that acts at once, and takes no time. */
    return ticks == 0 ? say("instant") : say("%d s", ticks / TICKS_PER_SECOND);
}

Rect power_card_draw(Canvas canvas, PowerKind kind, const KeyLabels *keys, Rect area, float hop)
{
    const PowerLook *look = &POWER_LOOKS[kind];
    const float line = text_height(canvas, TEXT_CAPTION);
    draw_box(canvas, area, style_panel(canvas, look->ink));

    Rect inside = rect_inset(area, PADDING, PADDING);
    draw_sprite(canvas, look->ware, 0,
                vec_moved(rect_centre(rect_cut_top(&inside, picture_height(canvas))), 0, -hop));
    draw_centred(canvas, tr(POWERS[kind].title), rect_cut_top(&inside, 44), TEXT_HEADING,
                 look->ink);
    draw_centred(canvas, tr(look->effect), rect_cut_top(&inside, 66), TEXT_CAPTION, INK_TEXT);

    const float row_height = line + 8;
    const Rect well = rect_cut_top(&inside, 3 * row_height + 14);
    draw_box(canvas, well, style_well(canvas));
    Rect facts = rect_inset(well, 14, 7);
    if (keys_are_touch(keys)) {
        facts = rect_inset(facts, 0, row_height / 2);
    } else {
        Rect key_row = rect_cut_top(&facts, row_height);
        const char *key = keys->powers[kind].text;
        draw_key_cap(canvas, key,
                     rect_centre(rect_cut_right(&key_row, key_cap_width(canvas, key))));
        draw_fact(canvas, tr(MSG_IN("of a keyboard", "Key")), "", key_row, TEXT_CAPTION, INK_TEXT);
    }
    /* TRANSLATORS: How long a power-up works. */
    draw_fact(canvas, tr("Lasts"), seconds(POWERS[kind].duration_ticks).text,
              rect_cut_top(&facts, row_height), TEXT_CAPTION, INK_TEXT);
    /* TRANSLATORS: How long until a power-up can be used again. */
    draw_fact(canvas, tr("Recharge"), seconds(POWERS[kind].cooldown_ticks).text, facts,
              TEXT_CAPTION, INK_TEXT);
    return inside;
}
