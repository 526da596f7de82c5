/* What a newcomer is told during play: to click, and then, at the first bite, about healing. */
#include "state.h"

#include "games/outbreak/rules/vitals.h"

enum {
    HINTED_ROUNDS = 2,
    KILLS_TO_LEARN = 3,
    FIRST_TIP_TICK = 30, /* once "Go!" has gone */
    LEARNT_TICKS = 50,
    HEALING_TIP_TICKS = 4 * TICKS_PER_SECOND,
    HAND_CLEARANCE = 2 * ZOMBIE_RADIUS, /* from an edge: room for its arms, and for the hand */
    TAP_TICKS = 40
};

static bool is_hinted(const Round *round)
{
    return round->setup.shows_hints && round->setup.rounds_before < HINTED_ROUNDS &&
           round->tick >= FIRST_TIP_TICK;
}

void outbreak_advance_tips(OutbreakView *view, const Round *round)
{
    const Outbreak *game = round->state;
    if (view->tip == TIP_CLICK && game->kills >= KILLS_TO_LEARN) {
        view->tip = TIP_CLICK_LEARNT;
        view->tip_ticks_left = LEARNT_TICKS;
    } else if (view->tip == TIP_CLICK_LEARNT && view->tip_ticks_left == 0) {
        view->tip = TIP_AWAITING_BITE;
    } else if (view->tip == TIP_AWAITING_BITE &&
               vitals_wait_ticks(&game->vitals, &game->tuning) > 0) {
        view->tip = TIP_HEALING;
        view->tip_ticks_left = HEALING_TIP_TICKS;
    } else if (view->tip == TIP_HEALING && view->tip_ticks_left == 0) {
        view->tip = TIP_NONE_LEFT;
    }
}

static Phrase instruction(const KeyLabels *keys)
{
    if (keys_are_touch(keys)) {
        return say("Tap each one before it reaches you.");
    }
    return keys->device == DEVICE_MOUSE
               ? say("Click each one before it reaches you.")
               : say("Press %s to pop the one that is marked.", keys->send[ORDER_SEND_LEFT].text);
}

void outbreak_draw_tip(const OutbreakView *view, const Scene *scene, Canvas canvas)
{
    if (!is_hinted(scene->round)) {
        return;
    }
    /* Clear of the speed's sign and the words under the health bar. */
    canvas = canvas_moved(canvas, 0, 36);
    if (view->tip == TIP_CLICK || view->tip == TIP_CLICK_LEARNT) {
        hud_coach_draw(canvas, tr("Pop the zombie cells"), instruction(scene->keys).text,
                       view->tip == TIP_CLICK_LEARNT);
    } else if (view->tip == TIP_HEALING) {
        hud_coach_draw(canvas, tr("Ouch!"), tr("Keep them away for a moment, and you will heal."),
                       false);
    }
}

static bool is_in_full_view(Vec at)
{
    return at.x >= HAND_CLEARANCE && at.x <= FIELD_WIDTH - HAND_CLEARANCE &&
           at.y >= HAND_CLEARANCE && at.y <= FIELD_HEIGHT - HAND_CLEARANCE;
}

void outbreak_draw_tip_hand(const OutbreakView *view, const Scene *scene, Canvas canvas)
{
    const Outbreak *game = scene->round->state;
    if (!is_hinted(scene->round) || !device_points(scene->keys->device) || game->kills > 0) {
        return;
    }
    for (int32_t i = 0; i < game->zombie_count; i++) {
        const Vec at = outbreak_zombie_place(&game->zombies[i], scene);
        if (is_in_full_view(at)) {
            hud_hand_draw(canvas, vec_moved(at, 12, 18), view->ticks % TAP_TICKS >= TAP_TICKS / 2);
            return;
        }
    }
}
