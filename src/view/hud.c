#include "view/hud.h"

#include "generated/common/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"

enum {
    HUD_Y = 44,
    JUMP_TICKS = 14,
    GESTURE_TICKS = 130,
    URGENT_TICKS = 5 * TICKS_PER_SECOND
};

void hud_score_advance(ScoreDial *dial, int32_t score)
{
    dial->jump_ticks_left =
        score > dial->shown ? JUMP_TICKS : int_max(dial->jump_ticks_left - 1, 0);
    dial->shown = score;
}

float hud_score_draw(const ScoreDial *dial, Canvas canvas, float blend)
{
    const Phrase score = phrase_number(dial->shown);
    const Rect room = rect_around((Vec){FIELD_WIDTH / 2.0F, HUD_Y}, 360, 72);
    const float age = (float)(JUMP_TICKS - dial->jump_ticks_left) + blend;
    const float jump = ease_bump(ease_progress(age, 0, JUMP_TICKS));
    draw_text(canvas_zoomed(canvas, 1 + 0.2F * canvas_liveliness(canvas) * jump), score.text, room,
              (TextStyle){TEXT_TITLE, INK_TEXT, .shadowed = true});
    return (FIELD_WIDTH + text_width_in(canvas, score.text, TEXT_TITLE, room)) / 2;
}

void hud_combo_draw(ComboDial dial, Canvas canvas, float score_end)
{
    const Vec centre = {score_end + 56, HUD_Y - 8};
    const bool earning = dial.multiplier > 1;
    const float jump = canvas_liveliness(canvas) * ease_bump(dial.raised);
    const Rect badge = rect_around(vec_moved(centre, 0, -8 * jump), 64, 34);
    draw_pill(canvas, badge, earning ? INK_GOLD : INK_RAISED);
    draw_centred(canvas_zoomed(canvas, 1 + 0.4F * jump), phrase("×%d", dial.multiplier).text, badge,
                 TEXT_LABEL, earning ? INK_GROUND : INK_SOFT_TEXT);

    const float pitch = fminf(13, 90 / (float)dial.pips);
    for (int32_t pip = 0; pip < dial.pips; pip++) {
        const Vec at = vec_moved(centre, pitch * ((float)pip - (float)(dial.pips - 1) / 2), 28);
        const bool earned = pip < dial.pips_earned;
        const float size = pitch - (earned ? 3.0F : 7);
        draw_pill(canvas, rect_around(at, fmaxf(size, 4), fmaxf(size, 4)),
                  earned ? INK_GOLD : INK_LINE);
    }
}

void hud_heart_break_draw(Canvas canvas, Vec at, float progress)
{
    const Canvas falling = canvas_faded(canvas_moved(canvas, 0, 70 * progress * (progress - 0.3F)),
                                        2.5F * (1 - progress));
    draw_sprite(falling, &SPRITE_HEART_HALF, 0, vec_moved(at, -16 * ease_out(progress), 0));
    draw_sprite(falling, &SPRITE_HEART_HALF, 1, vec_moved(at, 16 * ease_out(progress), 0));
}

void hud_bar_draw(Canvas canvas, Rect track, float share, Ink ink)
{
    if (share > 0) {
        track.width = float_mix(track.height, track.width, fminf(share, 1));
        draw_pill(canvas, track, ink);
    }
}

void hud_clock_draw(Canvas canvas, int32_t ticks, bool counts_down)
{
    const int32_t seconds = (ticks + (counts_down ? TICKS_PER_SECOND - 1 : 0)) / TICKS_PER_SECOND;
    const bool urgent = counts_down && ticks <= URGENT_TICKS;
    const float into_second = (float)(seconds * TICKS_PER_SECOND - ticks);
    const Canvas beating =
        canvas_zoomed(canvas, urgent ? 1 + 0.16F * canvas_liveliness(canvas) *
                                               ease_bump(ease_progress(into_second, 0, 24))
                                     : 1);
    const int32_t hand = (counts_down ? -ticks : ticks) / 10;

    draw_sprite(beating, &SPRITE_CLOCK, hand, (Vec){1082, HUD_Y});
    draw_text(
        beating, phrase_clock(seconds).text, (Rect){1120, HUD_Y - 24, 86, 48},
        (TextStyle){TEXT_HEADING, urgent ? INK_GOLD : INK_TEXT, ALIGN_LEFT, .shadowed = true});
}

void hud_coach_draw(Canvas canvas, const char *heading, const char *text, bool done)
{
    const float width = 740;
    const float heading_height = 38;
    const float padding = 12;
    const float body_height = text_wrapped_height(canvas, text, TEXT_BODY, width - 4 * padding);
    const Rect area = {(FIELD_WIDTH - width) / 2, 92, width,
                       heading_height + body_height + 2 * padding + 4};
    const Ink accent = done ? INK_ACCEPT : INK_GOLD;
    draw_box(canvas, area, done ? style_lit_panel(canvas, accent) : style_panel(canvas, accent));

    Rect inside = rect_inset(area, 2 * padding, padding);
    draw_labelled(canvas, done ? &SPRITE_ICON_TICK : &SPRITE_ICON_LEARN, accent, heading,
                  rect_cut_top(&inside, heading_height),
                  (TextStyle){.role = TEXT_HEADING, .ink = accent});
    draw_centred(canvas, text, inside, TEXT_BODY, INK_TEXT);
}

void hud_hand_draw(Canvas canvas, Vec fingertip, bool pressing)
{
    draw_sprite(canvas, &SPRITE_HAND, pressing ? 1 : 0, vec_moved(fingertip, 8, 24));
}

void hud_gesture_draw(Canvas canvas, Vec from, Vec to, bool drags, float ticks)
{
    const float time = fmodf(ticks, GESTURE_TICKS);
    const float travelled = ease_in_out(ease_progress(time, 30, 60));
    const float visible =
        fminf(ease_progress(time, 0, 12), 1 - ease_progress(time, GESTURE_TICKS - 16, 16));
    hud_hand_draw(canvas_faded(canvas, visible), vec_mix(from, to, travelled),
                  drags && time > 22 && time < 98);
}
