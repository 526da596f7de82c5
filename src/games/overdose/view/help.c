/* Overdose's pages of the help. */
#include "state.h"

#include "generated/overdose/sprites.h"
#include "props.h"

#include "generated/common/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"
#include "view/hud.h"

enum {
    LOOP_TICKS = 170
};

static const Dose RED = {{DOSE_FULL, 0, 0}};
static const Dose GREEN = {{0, DOSE_FULL, 0}};
static const Dose YELLOW = {{DOSE_FULL, DOSE_FULL, 0}};
static const Dose CYAN = {{0, DOSE_FULL, DOSE_FULL}};
static const Dose MAGENTA = {{DOSE_FULL, 0, DOSE_FULL}};
static const Dose WHITE = {{DOSE_FULL, DOSE_FULL, DOSE_FULL}};

/* Returns the centre of its picture. */
static Vec topic(Canvas canvas, const HelpScene *help, int32_t column, const char *heading,
                 const char *text)
{
    return rect_centre(help_topic(canvas, help, column, heading, text));
}

static void show_virus(Canvas canvas, VirusKind kind, Dose colour, Vec at, float ticks)
{
    prop_draw_large_bars(canvas, colour, at, (Vec){0, 1});
    prop_draw_virus(canvas, (VirusLook){kind, colour, (int32_t)ticks, 0.7F * ease_wave(ticks, 150)},
                    at);
}

/* Over and over, a blast lands on a virus. */
static void show_blast(Canvas canvas, VirusKind kind, Dose colour, Dose charge, Vec at, float ticks)
{
    const float progress = (fmodf(ticks, LOOP_TICKS) - 50) / (2 * BLAST_TICKS);
    const Dose left = progress < 1 ? colour : dose_minus(colour, charge);
    if (progress >= 0 && progress < 1) {
        prop_draw_blast(canvas, charge, progress, at);
    }
    prop_draw_injector(canvas, charge, progress < 0 ? 0 : ease_bump(progress), at);
    if (dose_is_alive(left)) {
        show_virus(canvas, kind, left, at, ticks);
    }
}

/* Over and over, a hand sweeps the selectors to a charge. They are drawn small. */
static void show_sweep(Canvas canvas, Dose charge, Vec centre, float ticks)
{
    const float along = 2 * ease_in_out(ease_progress(fmodf(ticks, LOOP_TICKS), 30, 70));
    Vec stops[VITAMIN_COUNT];
    Dose mixed = {{0}};
    for (Vitamin vitamin = 0; vitamin < VITAMIN_COUNT; vitamin++) {
        const Vec tube = vec_moved(centre, 52 * (float)vitamin - 124, 0);
        mixed.of[vitamin] = along > 0 && along >= (float)vitamin ? charge.of[vitamin] : 0;
        prop_draw_selector(canvas_zoomed(canvas, 0.75F), vitamin, mixed.of[vitamin], tube);
        stops[vitamin] = vec_moved(tube, 0, 150 * (0.5F - (float)charge.of[vitamin] / DOSE_FULL));
    }
    prop_draw_charge(canvas, mixed, vec_moved(centre, 84, 0));
    const int32_t from = along < 1 ? 0 : 1;
    hud_hand_draw(canvas, vec_mix(stops[from], stops[from + 1], along - (float)from), along > 0);
}

static void draw_rules(Canvas canvas, const HelpScene *whole_page)
{
    HelpScene columns = *whole_page;
    const HelpScene *help = &columns;
    draw_text(canvas, tr("This is pretend. Real vitamins do not kill viruses."),
              rect_cut_bottom(&columns.area, 46),
              (TextStyle){TEXT_BODY, INK_TEXT, .shadowed = true});
    Vec at =
        topic(canvas, help, 0, tr(MSG_IN("verb", "Mix")),
              tr("Match a virus’s colour in the three tubes. Its three bars show its red, green "
                 "and blue."));
    show_sweep(canvas, YELLOW, at, help->ticks);

    at = topic(canvas, help, 1, tr("Inject"),
               tr("A blast removes its colour from every virus in the ring. Green on "
                  "yellow leaves red."));
    show_blast(canvas, VIRUS_NOOB, YELLOW, GREEN, vec_moved(at, -14, 16), help->ticks);

    at = topic(canvas, help, 2, tr("Defend"),
               tr("Win for a star. Keep the cell unhurt for two. Save vitamins and use "
                  "no power-ups for the third."));
    prop_draw_cell(canvas, 58 + 2 * ease_wave(help->ticks, 65), vec_moved(at, 60, 0));
    show_virus(canvas, VIRUS_TERMINATOR, CYAN,
               vec_moved(at, -90 + 14 * ease_wave(help->ticks, 200), 0), help->ticks);
}

static void show_keys(Canvas canvas, const Phrase *labels, int32_t count, Vec centre)
{
    float width = 0;
    for (int32_t i = 0; i < count; i++) {
        width += key_cap_width(canvas, labels[i].text) + 6;
    }
    Rect row = rect_around(centre, width, 0);
    for (int32_t i = 0; i < count; i++) {
        const Rect key = rect_cut_left(&row, key_cap_width(canvas, labels[i].text) + 6);
        draw_key_cap(canvas, labels[i].text, rect_centre(key));
    }
}

static void draw_touch_controls(Canvas canvas, const HelpScene *help)
{
    Vec at = topic(canvas, help, 0, tr("Fill the tubes"),
                   tr("Tap the tubes, or slide across them. The Clear button empties them."));
    show_sweep(canvas, YELLOW, at, help->ticks);

    at = topic(canvas, help, 1, tr(MSG_IN("shoot", "Fire")), tr("Tap in the wound to fire there."));
    show_blast(canvas, VIRUS_NOOB, RED, RED, vec_moved(at, 0, 16), help->ticks);

    at = topic(canvas, help, 2, tr("Both hands"),
               tr("No keys needed: mix with one finger and fire with another."));
    hud_hand_draw(canvas, vec_moved(at, -70, -20), fmodf(help->ticks, 60) < 20);
    hud_hand_draw(canvas, vec_moved(at, 70 + 20 * ease_wave(help->ticks, 120), -20), true);
}

static void draw_controls(Canvas canvas, const HelpScene *help)
{
    if (keys_are_touch(help->keys)) {
        draw_touch_controls(canvas, help);
        return;
    }
    const Phrase *keys = help->keys->bindings;
    Vec at =
        topic(canvas, help, 0, tr("Mouse alone"),
              tr("Click or drag over the tubes, then click in the wound to fire there. A right "
                 "click empties the tubes."));
    draw_sprite(canvas, &SPRITE_MOUSE, fmodf(help->ticks + 120, LOOP_TICKS) < 20 ? 1 : 0,
                vec_moved(at, -110, 0));
    show_blast(canvas, VIRUS_NOOB, RED, RED, vec_moved(at, 20, 16), help->ticks);

    at = topic(
        canvas, help, 1, tr("Keys alone"),
        tr("The number keys step each vitamin through full, half and empty. Aim with the arrows."));
    for (int32_t vitamin = 0; vitamin < VITAMIN_COUNT; vitamin++) {
        const Vec key = vec_moved(at, 60 * (float)(vitamin - 1), -32);
        draw_sprite(canvas, &SPRITE_VITAMIN_CAPSULE, vitamin, vec_moved(key, 0, -42));
        draw_key_cap(canvas, keys[ROW_STEPS + vitamin].text, key);
    }
    show_keys(canvas, &keys[ROW_ARROWS], AIM_DIRECTION_COUNT, vec_moved(at, 0, 20));
    show_keys(canvas, &keys[ROW_INJECT], 1, vec_moved(at, 0, 70));

    at = topic(canvas, help, 2, tr("Both hands"),
               tr("One hand drags over the tubes while the other aims and fires. All three ways "
                  "always work."));
    show_keys(canvas, &keys[ROW_LETTERS + AIM_UP], 1, vec_moved(at, -60, -48));
    show_keys(canvas, &keys[ROW_LETTERS + AIM_LEFT], 3, vec_moved(at, -60, 0));
    show_keys(canvas, &keys[ROW_INJECT], 1, vec_moved(at, -60, 52));
    draw_sprite(canvas, &SPRITE_MOUSE, 1, vec_moved(at, 90 + 20 * ease_wave(help->ticks, 120), 0));
}

static void show_supplies(Canvas canvas, Vec centre)
{
    static const float SHARES[VITAMIN_COUNT] = {0.85F, 0.6F, 0.12F};
    for (Vitamin vitamin = 0; vitamin < VITAMIN_COUNT; vitamin++) {
        const Vec row = vec_moved(centre, 0, 52 * ((float)vitamin - 1));
        draw_sprite(canvas, &SPRITE_VITAMIN_CAPSULE, (int32_t)vitamin, vec_moved(row, -84, 0));
        prop_draw_supply(canvas, vitamin, SHARES[vitamin], vec_moved(row, 28, 0));
    }
}

static void draw_tactics(Canvas canvas, const HelpScene *help)
{
    Vec at = topic(canvas, help, 0, tr("In an emergency"),
                   tr("With no time to mix, drag along the top. White clears anything, "
                      "but it drains all three vitamins."));
    show_blast(canvas, VIRUS_BERSERKER, MAGENTA, WHITE, vec_moved(at, -14, 16), help->ticks);

    at = topic(canvas, help, 1, tr("In-between shades"),
               tr("Drag across the tubes: high for a lot, low for a little. Go around a tube to "
                  "skip it."));
    show_sweep(canvas, (Dose){{40, 140, 240}}, at, help->ticks);

    at = topic(canvas, help, 2, tr("Watch the supply"),
               tr("Watch your lowest vitamin, and leave it out when you can. Two viruses "
                  "in one blast cost no more."));
    show_supplies(canvas, at);
}

const HelpPage OVERDOSE_HELP[OVERDOSE_HELP_COUNT] = {
    {MSG("Overdose"), draw_rules},
    {MSG("Overdose: controls"), draw_controls},
    {MSG("Overdose: viruses"), overdose_draw_bestiary},
    {MSG("Overdose: tactics"), draw_tactics},
};
