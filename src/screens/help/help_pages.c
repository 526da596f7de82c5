#include "help_pages.h"

#include "generated/common/sprites.h"
#include "ui/parts.h"
#include "view/help.h"
#include "view/power_card.h"

static void draw_powers(Canvas canvas, const HelpScene *help)
{
    Rect area = help->area;
    draw_text(canvas, tr("Only one works at a time. When it ends, it has to recharge."),
              rect_cut_bottom(&area, 46), (TextStyle){TEXT_BODY, INK_TEXT, .shadowed = true});
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        const Rect card = rect_column(area, (int32_t)kind, POWER_COUNT, 20, area.width);
        const Rect rest = power_card_draw(canvas, kind, help->keys, card, 0);
        draw_labelled(canvas, &SPRITE_COIN, INK_NONE, phrase_number(POWERS[kind].price_coins).text,
                      rest, (TextStyle){.role = TEXT_HEADING, .ink = INK_GOLD});
    }
}

/* The keys side by side, centred on the place. The list ends with NULL. */
static void draw_keys(Canvas canvas, const char *const *labels, Vec centre)
{
    const float gap = 10;
    float width = -gap;
    for (const char *const *label = labels; *label != NULL; label++) {
        width += key_cap_width(canvas, *label) + gap;
    }
    Rect row = rect_around(centre, width, 0);
    for (const char *const *label = labels; *label != NULL; label++) {
        draw_key_cap(canvas, *label,
                     rect_centre(rect_cut_left(&row, key_cap_width(canvas, *label))));
        rect_cut_left(&row, gap);
    }
}

static void draw_emblem(Canvas canvas, const Sprite *icon, Vec centre)
{
    BoxStyle style = style_lit_panel(canvas, INK_GOLD);
    style.radius = 40;
    draw_box(canvas, rect_around(centre, 80, 80), style);
    draw_tinted(canvas, icon, 0, centre, INK_TEXT);
}

static void draw_dials(Canvas canvas, const HelpScene *help, const char *text)
{
    const Vec centre = rect_centre(help_topic(canvas, help, 0, tr("Power-ups"), text));
    const Powers powers = powers_start((Stock){{1, 2, 3, 1}});
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        const Vec at = vec_moved(centre, kind % 2 == 0 ? -58 : 58, kind < 2 ? -54 : 54);
        power_dial_draw(canvas, &powers, kind, help->keys->powers[kind].text, at);
    }
}

static void draw_touch_controls(Canvas canvas, const HelpScene *help)
{
    draw_dials(canvas, help,
               tr("Tap its dial, even while another finger is dragging. The number is how many you "
                  "have."));
    draw_emblem(canvas, &SPRITE_ICON_PAUSE,
                rect_centre(help_topic(canvas, help, 1, tr("Pause"),
                                       tr("Tap the pause button, at the top right."))));
    draw_emblem(canvas, &SPRITE_ICON_FULLSCREEN,
                rect_centre(help_topic(canvas, help, 2, tr("Full screen"),
                                       tr("You can turn it on in Settings."))));
}

static void draw_controls(Canvas canvas, const HelpScene *help)
{
    if (keys_are_touch(help->keys)) {
        draw_touch_controls(canvas, help);
        return;
    }
    draw_dials(canvas, help,
               tr("Press its key, or click its dial. The number on a dial is how many you have."));

    Vec centre = rect_centre(help_topic(
        canvas, help, 1, tr("Pause"),
        tr("Press Esc or a gamepad’s Start, or click the pause button. Settings has every key.")));
    draw_emblem(canvas, &SPRITE_ICON_PAUSE, vec_moved(centre, 0, -34));
    draw_keys(canvas,
              (const char *const[]){tr(MSG_IN("key", "Esc")), tr(MSG_IN("gamepad button", "Start")),
                                    NULL},
              vec_moved(centre, 0, 56));

    centre = rect_centre(help_topic(
        canvas, help, 2, tr("Full screen"),
        tr("Press F11, or Alt and Enter. In menus, the arrow keys and Enter work too.")));
    draw_emblem(canvas, &SPRITE_ICON_FULLSCREEN, vec_moved(centre, 0, -34));
    draw_keys(canvas, (const char *const[]){"F11", tr("Alt + Enter"), NULL},
              vec_moved(centre, 0, 56));
}

const HelpPage SHARED_HELP[SHARED_HELP_COUNT] = {
    {MSG("Power-ups"), draw_powers},
    {MSG("Controls"), draw_controls},
};
