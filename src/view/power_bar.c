#include "view/power_bar.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"

enum {
    DIAL_RADIUS = 36,
    DIAL_PITCH = 104,
    DIAL_Y = 668,
    FLASH_TICKS = 24,
    REFUSAL_TICKS = 100
};

const PowerLook POWER_LOOKS[POWER_COUNT] = {
    [POWER_WALL] = {&SPRITE_POWER_WALL, &SPRITE_WARE_WALL, &SOUND_WALL, INK_GOLD, KEY_Z,
                    KEY_PAD_LEFT, MSG("A pretend wall blocks the way")},
    [POWER_FREEZE] = {&SPRITE_POWER_FREEZE, &SPRITE_WARE_FREEZE, &SOUND_FREEZE, INK_FREEZE, KEY_X,
                      KEY_PAD_UP, MSG("Everything stands still")},
    [POWER_SLOW] = {&SPRITE_POWER_SLOW, &SPRITE_WARE_SLOW, &SOUND_SLOW, INK_SLOW, KEY_C,
                    KEY_PAD_RIGHT, MSG("Everything moves at half speed")},
    [POWER_DESTROY] = {&SPRITE_POWER_DESTROY, &SPRITE_WARE_DESTROY, &SOUND_DESTROY, INK_DESTROY,
                       KEY_V, KEY_PAD_DOWN, MSG("Clears the field, for no points")},
};

Rect power_bar_slot(PowerKind kind)
{
    const float x = FIELD_WIDTH / 2.0F + ((float)kind - (POWER_COUNT - 1) / 2.0F) * DIAL_PITCH;
    return rect_around((Vec){x, DIAL_Y}, 2 * DIAL_RADIUS, 2 * DIAL_RADIUS);
}

void power_bar_advance(PowerBar *bar)
{
    for (int32_t kind = 0; kind < POWER_COUNT; kind++) {
        timer_run_down(&bar->flash_ticks_left[kind]);
    }
    timer_run_down(&bar->refusal_ticks_left);
}

void power_bar_take(PowerBar *bar, Event event)
{
    if (event.kind == EVENT_POWER_STARTED || event.kind == EVENT_POWER_READY) {
        bar->flash_ticks_left[event.subject] = FLASH_TICKS;
    }
    if (event.kind == EVENT_POWER_STARTED) {
        bar->refusal_ticks_left = 0;
    } else if (event.kind == EVENT_POWER_REFUSED) {
        bar->refusal_ticks_left = REFUSAL_TICKS;
        bar->refused = (PowerKind)event.subject;
        bar->refusal = (Refusal)event.value;
    }
}

void power_dial_draw(Canvas canvas, const Powers *powers, PowerKind kind, const char *key,
                     Vec centre)
{
    const PowerLook *look = &POWER_LOOKS[kind];
    const int32_t stock = powers->stock.count[kind];
    const bool active = powers->active == kind;
    const bool usable = powers_refusal(powers, kind) == REFUSAL_NONE;
    const int32_t ticks_left =
        active ? powers->active_ticks_left : powers->cooldown_ticks_left[kind];

    BoxStyle style = active ? style_lit_panel(canvas, look->ink)
                            : style_panel(canvas, usable ? look->ink : INK_NONE);
    style.radius = DIAL_RADIUS;
    style.edge = canvas_colour(canvas, usable ? look->ink : INK_RAISED);
    style.edge_width = 3;
    draw_box(canvas, rect_around(centre, 2 * DIAL_RADIUS, 2 * DIAL_RADIUS), style);

    const bool timed = active || (ticks_left > 0 && stock > 0);
    const float dimmed = timed ? 0.22F : 0.4F;
    draw_sprite(canvas_faded(canvas, usable ? 1 : dimmed), look->icon, 0, centre);
    if (timed) {
        /* An effect's ring runs down; a cooldown's fills up. */
        const float fraction =
            active ? (float)ticks_left / (float)powers->timing[kind].duration_ticks
                   : 1 - (float)ticks_left / (float)powers->timing[kind].cooldown_ticks;
        const int32_t seconds = (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        draw_arc(canvas, centre, DIAL_RADIUS, active ? 6 : 3, fraction,
                 active ? look->ink : INK_SOFT_TEXT);
        draw_text(canvas, phrase("%d", seconds).text, rect_around(centre, 48, 32),
                  (TextStyle){TEXT_HEADING, active ? look->ink : INK_SOFT_TEXT, .shadowed = true});
    }
    const float corner = 16 + text_height(canvas, TEXT_CAPTION) / 2;
    draw_badge(canvas_faded(canvas, stock > 0 ? 1 : 0.7F), phrase("%d", stock).text,
               vec_moved(centre, 28, -corner), TEXT_CAPTION, stock > 0 ? look->ink : INK_SOFT_TEXT);
    draw_key_cap(canvas, key, vec_moved(centre, -2 - corner, 26));
}

static Phrase refusal_text(const PowerBar *bar)
{
    const char *title = tr(POWERS[bar->refused].title);
    switch (bar->refusal) {
    case REFUSAL_ALREADY_ACTIVE:
        /* TRANSLATORS: Here and below, the argument is the name of a power-up. */
        return say("%s is already on", title);
    case REFUSAL_COOLING_DOWN:
        return say("%s is recharging", title);
    case REFUSAL_NONE_LEFT:
        return say("No %s left", title);
    default:
        return say("One power-up at a time");
    }
}

void power_bar_draw(const PowerBar *bar, const Scene *scene, PowerKind hovered, Canvas canvas)
{
    const float refusal_age = (float)(REFUSAL_TICKS - bar->refusal_ticks_left) + scene->blend;
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        const float flash = 1 - (float)bar->flash_ticks_left[kind] / FLASH_TICKS;
        Vec centre = rect_centre(power_bar_slot(kind));
        centre.y -= 8 * canvas_liveliness(canvas) * ease_bump(flash) + (kind == hovered ? 3.0F : 0);
        if (kind == bar->refused) {
            centre.x += 6 * canvas_liveliness(canvas) * ease_wave(refusal_age, 7) *
                        (1 - ease_progress(refusal_age, 0, 21));
        }
        if (flash < 1) {
            draw_tinted(canvas, &SPRITE_RIPPLE, sprite_frame_at(&SPRITE_RIPPLE, flash), centre,
                        POWER_LOOKS[kind].ink);
        }
        power_dial_draw(canvas, &scene->round->powers, kind, scene->keys->powers[kind].text,
                        centre);
    }
    /* Beside the dials, where it covers nothing that is in play. */
    if (bar->refusal_ticks_left > 0 && !scene->paused) {
        const Phrase text = refusal_text(bar);
        const float left = rect_centre(power_bar_slot(POWER_COUNT - 1)).x + 80;
        const Vec centre = {left + text_width(canvas, text.text, TEXT_BODY) / 2, DIAL_Y};
        draw_bubble(canvas_faded(canvas, (float)bar->refusal_ticks_left / 12), text.text, centre,
                    INK_REJECT);
    }
}
