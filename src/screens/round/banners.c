#include "banners.h"

#include "ui/ease.h"
#include "ui/parts.h"

enum {
    GO_TICKS = 30
};

static const Vec CENTRE = {FIELD_WIDTH / 2.0F, 340};

static void draw_beat(Canvas canvas, const char *text, float progress, Ink ink)
{
    canvas = canvas_zoomed(canvas,
                           float_mix(0.6F, 1, ease_overshoot(ease_progress(progress, 0, 0.35F))));
    draw_text(canvas_faded(canvas, 1 - ease_progress(progress, 0.75F, 0.25F)), text,
              rect_around(CENTRE, 300, 120), (TextStyle){TEXT_GIANT, ink, .shadowed = true});
}

static void draw_countdown(const Play *play, Canvas canvas, float blend)
{
    const ModeView *view = mode_view(play->mode);
    const Level *level = &play->level;
    const Phrase title =
        level->data != NULL ? play_level_title(play->mode, level) : phrase("%s", tr(view->title));
    const char *hint =
        tr(level->data != NULL ? mode_rules(play->mode)->campaign->card(level->data).hint
                               : view->blurb);
    const float width = 700;
    const float radius = 76;
    const float hint_height = fminf(text_wrapped_height(canvas, hint, TEXT_BODY, width - 48),
                                    4 * text_height(canvas, TEXT_BODY));

    Rect panel = {CENTRE.x - width / 2, CENTRE.y - radius - 110, width,
                  2 * radius + 156 + hint_height};
    draw_box(canvas, panel, style_panel(canvas, view->accent));
    panel = rect_inset(panel, 24, 22);
    draw_centred(canvas, title.text, rect_cut_top(&panel, 74), TEXT_TITLE, view->accent);
    draw_centred(canvas, hint, rect_cut_bottom(&panel, hint_height), TEXT_BODY, INK_TEXT);

    const float beats_left = ((float)play->countdown_ticks_left - blend) / (float)play->beat_ticks;
    const int32_t beat = (play->countdown_ticks_left + play->beat_ticks - 1) / play->beat_ticks;
    draw_arc(canvas, CENTRE, radius, 8, 1, INK_RAISED);
    draw_arc(canvas, CENTRE, radius, 8, beats_left / COUNTDOWN_BEATS, view->accent);
    draw_beat(canvas, phrase("%d", beat).text, (float)beat - beats_left, INK_TEXT);
}

static void draw_resuming(const Play *play, Canvas canvas, float blend)
{
    const float beats_left = ((float)play->resume_ticks_left - blend) / RESUME_BEAT_TICKS;
    const int32_t beat = (play->resume_ticks_left + RESUME_BEAT_TICKS - 1) / RESUME_BEAT_TICKS;
    draw_pill(canvas, rect_around(CENTRE, 152, 152), INK_GROUND);
    draw_arc(canvas, CENTRE, 76, 8, beats_left / COUNTDOWN_BEATS, INK_GOLD);
    draw_beat(canvas, phrase("%d", beat).text, (float)beat - beats_left, INK_TEXT);
}

static void draw_ending(const Play *play, Canvas canvas, float blend)
{
    const bool won = play->round.status == ROUND_WON;
    const Ink accent = won ? INK_ACCEPT : INK_REJECT;
    const float entered = ease_progress((float)play->ticks_since_end + blend, 0, 18);
    canvas = canvas_faded(canvas_moved(canvas, 0, 40 * (1 - ease_overshoot(entered))), 2 * entered);

    const Rect area = rect_around(CENTRE, 520, 110);
    const ModeView *view = mode_view(play->mode);
    draw_box(canvas, area, style_lit_panel(canvas, accent));
    draw_centred(canvas, tr(won ? view->won_headline : view->lost_headline),
                 rect_inset(area, 24, 12), TEXT_TITLE, INK_TEXT);
}

void banners_draw_wait(Canvas canvas, int32_t tick, int32_t awaited_tick)
{
    draw_pill(canvas, rect_around(CENTRE, 152, 152), INK_GROUND);
    draw_arc(canvas, CENTRE, 76, 8, 1, INK_RAISED);
    draw_arc(canvas, CENTRE, 76, 8, (float)tick / (float)int_max(awaited_tick, 1), INK_GOLD);
    draw_centred(canvas, phrase_clock(tick / TICKS_PER_SECOND).text, rect_around(CENTRE, 120, 60),
                 TEXT_HEADING, INK_TEXT);
}

void banners_draw(const Play *play, Canvas canvas, float blend)
{
    if (play_is_running_up(play)) {
        /* The round races by, and would flicker. */
        draw_veil(canvas, INK_GROUND, 1);
        banners_draw_wait(canvas, play->round.tick, play->run_up.until_tick);
    } else if (play->countdown_ticks_left > 0) {
        draw_countdown(play, canvas, blend);
    } else if (play->resume_ticks_left > 0) {
        draw_resuming(play, canvas, blend);
    } else if (play->round.status != ROUND_PLAYING) {
        draw_ending(play, canvas, blend);
    } else if (play->beat_ticks > 0 && play->round.tick < GO_TICKS) {
        draw_beat(canvas, tr("Go!"), ((float)play->round.tick + blend) / GO_TICKS, INK_GOLD);
    }
}
