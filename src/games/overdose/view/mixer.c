/* Draws the panel at the right: the selectors, the charge and a reminder of the controls. */
#include "state.h"

#include "games/overdose/rules/mixer.h"
#include "generated/overdose/sprites.h"
#include "props.h"

#include "generated/common/sprites.h"
#include "ui/parts.h"

static const Rect PANEL = {1088, 88, 180, 620};

enum {
    STEP_KEYS_Y = 120,
    AMOUNTS_Y = 412,
    PIPES_Y = 462,
    CHARGE_Y = 498,
    CHARGE_NAME_Y = 576,
    RAIL_INSET = 34,
    REMINDERS_Y = 652,
    REMINDER_GAP = 8,
    REMINDER_HEIGHT = 44,
    RIGHT_BUTTON_FRAME = 2,
    FINGER_REACH = 44 /* beyond a selector's end, or from its middle */
};

static const char *charge_name(Dose charge)
{
    /* By three bits, for red, green and blue. */
    /* TRANSLATORS: The colour that is mixed in the tubes. At most 10 letters. */
    static const char *const NAMES[] = {MSG("Empty"), MSG("Blue"),    MSG("Green"),  MSG("Cyan"),
                                        MSG("Red"),   MSG("Magenta"), MSG("Yellow"), MSG("White")};
    int32_t index = 0;
    for (Vitamin vitamin = 0; vitamin < VITAMIN_COUNT; vitamin++) {
        if (charge.of[vitamin] != 0 && charge.of[vitamin] != DOSE_FULL) {
            /* TRANSLATORS: Some colour that has no name. At most 10 letters. */
            return tr("Mixed");
        }
        index = 2 * index + (charge.of[vitamin] != 0);
    }
    return tr(NAMES[index]);
}

static Vec selector_centre(Vitamin vitamin)
{
    return (Vec){(float)mixer_selector_x(vitamin), (SELECTOR_TOP + SELECTOR_BOTTOM) / 2.0F};
}

Vec overdose_place_meant(Vec at)
{
    const float across = (at.x - SELECTOR_FIRST_X) / SELECTOR_PITCH;
    const float x = selector_centre((Vitamin)float_clamp(roundf(across), 0, VITAMIN_COUNT - 1)).x;
    const Vec nearest = {float_clamp(at.x, x - SELECTOR_HALF_WIDTH, x + SELECTOR_HALF_WIDTH),
                         float_clamp(at.y, SELECTOR_TOP, SELECTOR_BOTTOM)};
    return fabsf(at.x - x) <= FINGER_REACH && fabsf(at.y - nearest.y) <= FINGER_REACH ? nearest
                                                                                      : at;
}

/* The amount under a selector, or a cross once that vitamin has run out. */
static void draw_readout(const Overdose *game, Vitamin vitamin, Canvas canvas)
{
    const int32_t amount = game->mixer.charge.of[vitamin];
    const Vec centre = {(float)mixer_selector_x(vitamin), AMOUNTS_Y};
    const Rect room = rect_around(centre, SELECTOR_PITCH, 36);
    const Colour ground = canvas_colour(canvas, INK_GROUND);
    const Colour colour = prop_vitamin_colour(vitamin);
    const BoxStyle window = {.top = ground,
                             .bottom = colour_mix(ground, colour, 0.25F),
                             .edge = colour,
                             .edge_width = 1.5F,
                             .radius = 8};
    draw_box(canvas, rect_inset(room, 1, 0), window);
    if (game->injector.supply[vitamin] == 0) {
        draw_tinted(canvas, &SPRITE_ICON_CROSS, 0, centre, INK_REJECT);
    } else {
        draw_centred(canvas, phrase("%d", amount).text, room, TEXT_CAPTION,
                     amount > 0 ? INK_TEXT : INK_SOFT_TEXT);
    }
}

/* It lies behind the selector that the pointer is over. */
static void draw_highlight(Vitamin vitamin, Canvas canvas)
{
    const float height = SELECTOR_BOTTOM - SELECTOR_TOP + 2 * SELECTOR_OVERHANG + 12;
    draw_pill(canvas, rect_around(selector_centre(vitamin), 2 * SELECTOR_HALF_WIDTH + 4, height),
              INK_RAISED);
}

static void draw_selector(const Scene *scene, Vitamin vitamin, Canvas canvas)
{
    const Overdose *game = scene->round->state;
    const Vec centre = selector_centre(vitamin);
    prop_draw_selector(canvas, vitamin, game->mixer.charge.of[vitamin], centre);
    const char *key = scene->keys->bindings[ROW_STEPS + vitamin].text;
    if (key_cap_width(canvas, key) <= SELECTOR_PITCH && !keys_are_touch(scene->keys)) {
        draw_key_cap(canvas, key, (Vec){centre.x, STEP_KEYS_Y});
    }
    draw_readout(game, vitamin, canvas);
}

static void draw_reminders(const Scene *scene, Canvas canvas)
{
    const TextStyle style = {TEXT_CAPTION, INK_SOFT_TEXT, .align = ALIGN_LEFT};
    const char *key = scene->keys->bindings[ROW_INJECT].text;
    const float key_width = key_cap_width(canvas, key);
    const char *clear = tr(MSG_IN("empty the tubes", "Clear"));
    const char *fire = tr(MSG_IN("shoot", "Fire"));
    const float width =
        key_width + REMINDER_GAP +
        fmaxf(text_width(canvas, clear, TEXT_CAPTION), text_width(canvas, fire, TEXT_CAPTION));
    const Vec centre = {rect_centre(PANEL).x, REMINDERS_Y};
    draw_box(canvas, rect_around(centre, PANEL.width - 14, 2 * REMINDER_HEIGHT + 8),
             style_well(canvas));
    Rect rows = rect_around(centre, fminf(width, PANEL.width), 2 * REMINDER_HEIGHT);
    /* Clearing takes a mouse, and is the first to go when there is no room. */
    if (width > PANEL.width || scene->keys->device == DEVICE_GAMEPAD) {
        draw_centred(canvas, fire, rect_cut_top(&rows, REMINDER_HEIGHT), TEXT_CAPTION,
                     INK_SOFT_TEXT);
        if (key_width <= PANEL.width) {
            draw_key_cap(canvas, key, rect_centre(rows));
        }
        return;
    }
    Rect icons = rect_cut_left(&rows, key_width);
    rect_cut_left(&rows, REMINDER_GAP);
    draw_sprite(canvas_zoomed(canvas, 0.65F), &SPRITE_MOUSE, RIGHT_BUTTON_FRAME,
                rect_centre(rect_cut_top(&icons, REMINDER_HEIGHT)));
    draw_text(canvas, clear, rect_cut_top(&rows, REMINDER_HEIGHT), style);
    draw_key_cap(canvas, key, rect_centre(icons));
    draw_text(canvas, fire, rows, style);
}

static void draw_rails(Canvas canvas)
{
    const float x = rect_centre(PANEL).x;
    draw_sprite(canvas, &SPRITE_SELECTOR_RAIL, 0, (Vec){x, SELECTOR_TOP + RAIL_INSET});
    draw_sprite(canvas, &SPRITE_SELECTOR_RAIL, 0, (Vec){x, SELECTOR_BOTTOM - RAIL_INSET});
}

/* Each lights up as its selector feeds the bowl. */
static void draw_pipes(Dose charge, Canvas canvas)
{
    const float x = rect_centre(PANEL).x;
    draw_sprite(canvas, &SPRITE_MIXER_PIPES, 0, (Vec){x, PIPES_Y});
    for (Vitamin vitamin = 0; vitamin < VITAMIN_COUNT; vitamin++) {
        draw_sprite(canvas_faded(canvas, (float)charge.of[vitamin] / DOSE_FULL), &SPRITE_MIXER_FLOW,
                    (int32_t)vitamin, (Vec){x, PIPES_Y});
    }
}

void overdose_draw_mixer(const OverdoseView *view, const Scene *scene, Canvas canvas)
{
    const Overdose *game = scene->round->state;
    const Mixer *mixer = &game->mixer;
    const bool by_touch = keys_are_touch(scene->keys);
    const bool is_pointing = by_touch ? mixer->held : mixer->pointer_present;
    const Vitamin hovered = is_pointing ? mixer_selector_at(mixer->pointer) : VITAMIN_COUNT;
    draw_box(canvas, PANEL, style_panel(canvas, INK_NONE));
    if (hovered != VITAMIN_COUNT) {
        draw_highlight(hovered, canvas);
        canvas.list->pointer = POINTER_FINGER;
    }
    draw_rails(canvas);
    for (Vitamin vitamin = 0; vitamin < VITAMIN_COUNT; vitamin++) {
        draw_selector(scene, vitamin, canvas);
    }
    draw_pipes(mixer->charge, canvas);

    const Vec bowl = {rect_centre(PANEL).x, CHARGE_Y};
    const float stir = overdose_jolt(view->stir_ticks_left, scene->blend);
    prop_draw_charge(canvas_zoomed(canvas, 1 + 0.07F * stir), mixer->charge, bowl);
    draw_centred(canvas, charge_name(mixer->charge),
                 rect_around((Vec){bowl.x, CHARGE_NAME_Y}, 164, 46), TEXT_LABEL, INK_TEXT);
    if (!by_touch) {
        draw_reminders(scene, canvas);
    }
}
