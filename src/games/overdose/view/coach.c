/* The strip above the wound, with the level's name and hint. In a level that coaches a way of
 * control, it says instead what to do next about the oldest virus, and a hand shows it. */
#include "state.h"

#include "games/overdose/rules/mixer.h"
#include "props.h"

#include "ui/ease.h"
#include "ui/parts.h"
#include "view/hud.h"

enum {
    /* The coach falls silent once the player has shown that they can do it. */
    COACHED_KILLS = 3,
    /* Of a vitamin that the virus lacks: up to this much is not worth a word. */
    WASTEFUL_AMOUNT = 176,
    GESTURE_TICKS = 110
};

static const Virus *coached_virus(const Scene *scene)
{
    const Overdose *game = scene->round->state;
    const bool coaching = game->level->coaching != COACHING_NONE && game->kills < COACHED_KILLS &&
                          game->status == ROUND_PLAYING && !scene->paused;
    return coaching && game->virus_count > 0 ? &game->viruses[0] : NULL;
}

/* A player who is not using the mouse is not told to. */
static Coaching coaching_for(const Scene *scene)
{
    const Overdose *game = scene->round->state;
    const Coaching planned = (Coaching)game->level->coaching;
    if (keys_are_touch(scene->keys)) {
        return planned == COACHING_MOUSE || planned == COACHING_KEYBOARD ? COACHING_MOUSE
                                                                         : COACHING_SWEEP;
    }
    const bool has_mouse = scene->keys->device == DEVICE_MOUSE ||
                           (scene->keys->device == DEVICE_KEYBOARD && planned == COACHING_CLASSIC);
    return has_mouse ? planned : COACHING_KEYBOARD;
}

/* The first vitamin that is too low, or high though the virus has none; or VITAMIN_COUNT. The
 * advice is only ever "full" or "off", so too much of one that the virus has must pass. */
static Vitamin wrong_vitamin(const Overdose *game, const Virus *virus)
{
    for (Vitamin vitamin = 0; vitamin < VITAMIN_COUNT; vitamin++) {
        const int32_t needed = virus->colour.of[vitamin];
        const int32_t mixed = game->mixer.charge.of[vitamin];
        const bool too_low = needed - mixed > DOSE_TRACE;
        const bool wasted = needed <= DOSE_TRACE && mixed > WASTEFUL_AMOUNT;
        if (too_low || wasted) {
            return vitamin;
        }
    }
    return VITAMIN_COUNT;
}

/* By vitamin, and then by whether the charge needs more of it. */
static const char *const MOUSE_ADVICE[VITAMIN_COUNT][2] = {
    {MSG("The virus has no red in it. Click the bottom of the red tube, at the right."),
     MSG("The virus has red in it. Click the top of the red tube, at the right.")},
    {MSG("The virus has no green in it. Click the bottom of the green tube, at the right."),
     MSG("The virus has green in it. Click the top of the green tube, at the right.")},
    {MSG("The virus has no blue in it. Click the bottom of the blue tube, at the right."),
     MSG("The virus has blue in it. Click the top of the blue tube, at the right.")},
};

static Phrase key_advice(const char *key, Vitamin vitamin, bool more)
{
    const char *name = tr(VITAMIN_NAMES[vitamin]);
    /* TRANSLATORS: A key, and then red, green or blue. */
    return more ? say("Press %s until the %s tube is full. Each press steps through full, half and "
                      "empty.",
                      key, name)
                /* TRANSLATORS: A key, and then red, green or blue. */
                : say("Press %s until the %s tube is empty. Each press steps through full, half "
                      "and empty.",
                      key, name);
}

static Phrase touch_advice(Coaching coaching, Vitamin vitamin, bool more)
{
    if (coaching == COACHING_SWEEP) {
        return say("Slide a finger across the tubes: high where the virus’s bars are high.");
    }
    /* TRANSLATORS: Red, green or blue, as in the advice for keys. */
    return more ? say("Tap the top of the %s tube, at the right, to fill it.",
                      tr(VITAMIN_NAMES[vitamin]))
                /* TRANSLATORS: Red, green or blue, as in the advice for keys. */
                : say("Tap the bottom of the %s tube, at the right, to empty it.",
                      tr(VITAMIN_NAMES[vitamin]));
}

static Phrase mixing_advice(const Scene *scene, const Virus *virus, Vitamin vitamin)
{
    const Overdose *game = scene->round->state;
    const bool more = virus->colour.of[vitamin] > game->mixer.charge.of[vitamin];
    if (keys_are_touch(scene->keys)) {
        return touch_advice(coaching_for(scene), vitamin, more);
    }
    switch (coaching_for(scene)) {
    case COACHING_MOUSE:
        return phrase("%s", tr(MOUSE_ADVICE[vitamin][more]));
    case COACHING_KEYBOARD:
        return key_advice(scene->keys->bindings[ROW_STEPS + vitamin].text, vitamin, more);
    default:
        return say("Hold the button and drag across the tubes: high where the virus’s "
                   "bars are high.");
    }
}

static Phrase firing_advice(const Scene *scene)
{
    const Phrase *keys = scene->keys->bindings;
    switch (coaching_for(scene)) {
    case COACHING_KEYBOARD:
        if (scene->keys->device == DEVICE_GAMEPAD) {
            /* TRANSLATORS: Here and below, the arguments are the names of keys. */
            return say("Now move the ring over the virus with the stick, and press %s.",
                       keys[ROW_INJECT].text);
        }
        return say("Now move the ring over the virus with %s, %s, %s and %s, and press %s.",
                   keys[ROW_ARROWS + AIM_UP].text, keys[ROW_ARROWS + AIM_LEFT].text,
                   keys[ROW_ARROWS + AIM_DOWN].text, keys[ROW_ARROWS + AIM_RIGHT].text,
                   keys[ROW_INJECT].text);
    case COACHING_CLASSIC:
        return say("Leave the mouse there. Aim with %s %s %s %s and press %s. A right click "
                   "empties the tubes.",
                   keys[ROW_LETTERS + AIM_UP].text, keys[ROW_LETTERS + AIM_LEFT].text,
                   keys[ROW_LETTERS + AIM_DOWN].text, keys[ROW_LETTERS + AIM_RIGHT].text,
                   keys[ROW_INJECT].text);
    default:
        return keys_are_touch(scene->keys)
                   ? say("Now tap the virus. The blast takes a moment, so aim a little ahead.")
                   : say("Now click the virus. The blast takes a moment, so aim a little ahead.");
    }
}

static void draw_strip(Canvas canvas, const char *name, const char *text, Ink accent)
{
    const float height = fmaxf(2 * text_height(canvas, TEXT_CAPTION) + 6, 52);
    Rect strip = {12, fmaxf(44 - height / 2 - 6, 4), 1036, height};
    draw_box(canvas, strip,
             accent == INK_NONE ? style_panel(canvas, accent) : style_lit_panel(canvas, accent));
    strip = rect_inset(strip, 20, 2);
    const float name_width = fminf(text_width(canvas, name, TEXT_LABEL), 250);
    draw_text(canvas, name, rect_cut_left(&strip, name_width),
              (TextStyle){TEXT_LABEL, INK_GOLD, .align = ALIGN_LEFT});
    rect_cut_left(&strip, 22);
    const bool roomy = text_width(canvas, text, TEXT_BODY) <= strip.width;
    draw_text(canvas, text, strip,
              (TextStyle){roomy ? TEXT_BODY : TEXT_CAPTION, INK_TEXT, .align = ALIGN_LEFT});
}

static Phrase advice(const Scene *scene, const Virus *virus)
{
    const Vitamin wrong = wrong_vitamin(scene->round->state, virus);
    return wrong == VITAMIN_COUNT ? firing_advice(scene) : mixing_advice(scene, virus, wrong);
}

/* The level's texts are cut to phrases, which hold more than the strip can, to spare measuring a
 * very long one. */
void overdose_draw_banner(const OverdoseView *view, const Scene *scene, Canvas canvas)
{
    const Overdose *game = scene->round->state;
    const Virus *virus = coached_virus(scene);
    Phrase name = phrase("%s", tr(game->level->name));
    name = ruler_can_draw(canvas.list->ruler, name.text) ? name : say("Overdose");
    if (view->notice_ticks_left > 0) {
        draw_strip(canvas, name.text, tr(view->notice), INK_REJECT);
    } else if (virus != NULL) {
        draw_strip(canvas, name.text, advice(scene, virus).text, INK_GOLD);
    } else if (keys_are_touch(scene->keys) && game->level->coaching == COACHING_KEYBOARD) {
        draw_strip(canvas, name.text,
                   tr("No keys needed: mix with one finger and fire with another."), INK_NONE);
    } else {
        draw_strip(canvas, name.text, phrase("%s", tr(game->level->hint)).text, INK_NONE);
    }
}

static Vec place_on_selector(Vitamin vitamin, Dose colour)
{
    return (Vec){(float)mixer_selector_x(vitamin),
                 float_mix(SELECTOR_BOTTOM, SELECTOR_TOP, (float)colour.of[vitamin] / DOSE_FULL)};
}

static void draw_sweep(Dose colour, float progress, Canvas canvas)
{
    const float along = 2 * ease_in_out(ease_progress(progress, 0.2F, 0.6F));
    const Vitamin from = along < 1 ? VITAMIN_RED : VITAMIN_GREEN;
    const Vec at = vec_mix(place_on_selector(from, colour), place_on_selector(from + 1, colour),
                           along - (float)from);
    hud_hand_draw(canvas, at, progress > 0.12F && progress < 0.88F);
}

void overdose_draw_gesture(const OverdoseView *view, const Scene *scene, Canvas canvas)
{
    const Overdose *game = scene->round->state;
    const Virus *virus = coached_virus(scene);
    if (virus == NULL || game->mixer.held || game->injector.blast_count > 0) {
        return;
    }
    const Coaching coaching = coaching_for(scene);
    const Vitamin wrong = wrong_vitamin(game, virus);
    const float progress = (float)(view->ticks % GESTURE_TICKS) / GESTURE_TICKS;
    const bool tapping = fmodf(2 * progress, 1) > 0.6F;
    if (wrong == VITAMIN_COUNT) {
        if (coaching == COACHING_MOUSE || coaching == COACHING_SWEEP) {
            hud_hand_draw(canvas, vec_moved(vec_from_point(virus->at), -10, 16), tapping);
        }
    } else if (coaching == COACHING_MOUSE) {
        hud_hand_draw(canvas, place_on_selector(wrong, virus->colour), tapping);
    } else if (coaching != COACHING_KEYBOARD) {
        draw_sweep(virus->colour, progress, canvas);
    }
}
