/* The line that cancer must not cross, and the alarm ahead of a cell that nears it. The alarm goes
 * by the mark, never by the cell's nature. */
#include "state.h"

#include "generated/patrol/sprites.h"

#include "ui/parts.h"

enum {
    LINE_Y = EXIT_Y - 2,
    STRIPE_PITCH = 30,
    WIDEST_SIGN = 380,
    SIGN_FOOT = 643, /* less a line of text, for the power-ups' counts that grow up toward it */
    SIGN_TEXT_SIZE = 19,
    ALARM_UNITS = 150, /* above the exit */
    ALARM_BEAT_TICKS = 36
};

/* From 0 to 1. A healthy cell, or one that is neither, may drift out. */
static float danger_of(const PatrolCell *cell)
{
    if (cell->held || cell->mark == MARK_TICK || !kind_has_nature(cell->kind)) {
        return 0;
    }
    return ease_progress(fixed_to_float(cell->at.y), EXIT_Y - ALARM_UNITS, ALARM_UNITS / 10.0F);
}

bool patrol_exit_is_alarmed(const Patrol *game)
{
    for (int32_t i = 0; i < game->cell_count; i++) {
        if (danger_of(&game->cells[i]) > 0) {
            return true;
        }
    }
    return false;
}

static void draw_alarms(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const float beat =
        canvas_liveliness(canvas) * ease_wave(patrol_clock(view, scene), ALARM_BEAT_TICKS);
    for (int32_t i = 0; i < game->cell_count; i++) {
        const PatrolCell *cell = &game->cells[i];
        const float danger = danger_of(cell);
        if (danger > 0) {
            const Vec at = patrol_cell_place(view, cell, scene);
            const Ink ink = cell->mark == MARK_CROSS ? INK_REJECT : INK_GOLD;
            draw_tinted(canvas_faded(canvas, danger), &SPRITE_PATROL_ALARM, 0,
                        vec_moved(at, -4, 60 + 3 * beat), ink);
        }
    }
}

Rect patrol_exit_sign(Canvas canvas)
{
    const float line = text_height(canvas, TEXT_CAPTION);
    const float height = fmaxf(line + 1, SIGN_TEXT_SIZE + 6);
    return (Rect){(FIELD_WIDTH - WIDEST_SIGN) / 2.0F, SIGN_FOOT - line - height, WIDEST_SIGN,
                  height};
}

static void draw_sign(Canvas canvas, bool lit)
{
    /* TRANSLATORS: A sign on the line at the bottom of the vessel. At most 30 letters. */
    const char *words = tr("Exit: no cancer past here!");
    Rect sign = patrol_exit_sign(canvas);
    canvas.largest_text = SIGN_TEXT_SIZE;
    const float width = text_width_in(canvas, words, TEXT_LABEL, sign) + 32;
    sign = rect_around(rect_centre(sign), fminf(width, WIDEST_SIGN), sign.height);
    draw_pill(canvas, rect_inset(sign, -2, -2), INK_REJECT);
    draw_pill(canvas, sign, lit ? INK_REJECT : INK_GROUND);
    draw_centred(canvas, words, rect_inset(sign, 8, 0), TEXT_LABEL, lit ? INK_GROUND : INK_TEXT);
}

void patrol_exit_draw(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    if (scene->round->status == ROUND_WON) {
        return;
    }
    const bool alarmed = !scene->paused && patrol_exit_is_alarmed(game);
    if (alarmed) {
        draw_alarms(view, scene, canvas);
    }
    const bool lit = alarmed || (view->news == NEWS_EXIT && game->coach == COACH_DONE);
    for (int32_t left = VESSEL_LEFT; left < VESSEL_RIGHT; left += STRIPE_PITCH) {
        draw_tinted(canvas, &SPRITE_PATROL_STRIPE, lit ? 1 : 0,
                    (Vec){(float)left + STRIPE_PITCH / 2.0F, LINE_Y}, INK_REJECT);
    }
    /* The words of triumph take its place. */
    if (!patrol_triumphs(view, game)) {
        draw_sign(canvas, lit);
    }
}
