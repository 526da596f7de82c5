/* Draws health and the wait before healing, the speed, and the news. */
#include "state.h"

#include "games/outbreak/rules/horde.h"
#include "games/outbreak/rules/rhythm.h"
#include "games/outbreak/rules/vitals.h"
#include "generated/outbreak/sprites.h"

#include "generated/common/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"

enum {
    BAR_WIDTH = 220,
    BAR_HEIGHT = 18,
    WAIT_HEIGHT = 6,
    NEWS_Y = 124,
    NEWS_FADE_TICKS = 12
};

/* Under the health bar: it fills during the wait, and stays full while health returns. */
static void draw_healing(Canvas canvas, const Vitals *vitals, const OutbreakTuning *tuning,
                         Rect track)
{
    const bool healing = vitals_are_healing(vitals, tuning);
    const int32_t wait_ticks = vitals_wait_ticks(vitals, tuning);
    const int32_t tenths = (10 * wait_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const Phrase words = healing ? say(MSG_IN("your health is coming back", "Healing"))
                                 : say("Heals in %s s", phrase_tenths(tenths).text);
    const Ink ink = healing ? INK_ACCEPT : INK_GOLD;
    draw_pill(canvas, track, INK_RAISED);
    hud_bar_draw(canvas, track, 1 - (float)wait_ticks / (float)tuning->heal_wait_ticks, ink);
    draw_text(canvas, words.text,
              (Rect){track.x, track.y + 9, track.width, text_height(canvas, TEXT_CAPTION)},
              (TextStyle){TEXT_CAPTION, ink, ALIGN_LEFT, .shadowed = true});
}

void outbreak_draw_health(Canvas canvas, const Vitals *vitals, const OutbreakTuning *tuning,
                          float lost, Vec heart)
{
    const Rect bar = {heart.x + 30, heart.y - BAR_HEIGHT / 2.0F, BAR_WIDTH, BAR_HEIGHT};
    draw_sprite(canvas, vitals->health > 0 ? &SPRITE_HEART : &SPRITE_HEART_EMPTY, 0, heart);
    draw_pill(canvas, rect_inset(bar, -4, -4), INK_RAISED);
    draw_pill(canvas, rect_inset(bar, -2, -2), INK_GROUND);
    hud_bar_draw(canvas, bar, ((float)vitals->health + lost) / FULL_HEALTH, INK_TEXT);
    hud_bar_draw(canvas, bar, (float)vitals->health / FULL_HEALTH,
                 vitals_are_healing(vitals, tuning) ? INK_ACCEPT : INK_BLOOD);
    draw_text(canvas, phrase("%d", vitals->health).text,
              (Rect){bar.x + bar.width + 12, heart.y - 22, 56, 44},
              (TextStyle){TEXT_LABEL, INK_TEXT, ALIGN_LEFT, .shadowed = true});
    if (vitals->health > 0 && vitals->health < FULL_HEALTH) {
        draw_healing(canvas, vitals, tuning,
                     (Rect){bar.x, bar.y + bar.height + 9, bar.width, WAIT_HEIGHT});
    }
}

/* It slides in from the left, with three chevrons behind it. */
static void draw_speed_sign(Canvas canvas, const char *text, Vec centre, float age)
{
    const float lively = canvas_liveliness(canvas);
    const float half = text_width(canvas, text, TEXT_LABEL) / 2 + 16;
    const float slide = 50 * lively * (1 - ease_overshoot(ease_progress(age, 0, 16)));
    const Vec sign = {fminf(centre.x, FIELD_WIDTH - 16 - half) - slide, centre.y};
    draw_badge(canvas, text, sign, TEXT_LABEL, INK_GOLD);
    for (int32_t i = 0; i < 3; i++) {
        const float lit = 0.6F + 0.4F * lively * ease_wave(age + 8 * (float)i, 36);
        draw_tinted(canvas_zoomed(canvas_faded(canvas, lit), 0.7F), &SPRITE_SURGE_CHEVRON,
                    SIDE_LEFT, vec_moved(sign, -half - 14 - 15 * (float)i, 0), INK_GOLD);
    }
}

/* Under the clock, as a share of the first speed. At each speed-up it turns into a sign. */
static void draw_speed(const OutbreakView *view, const Scene *scene, Canvas canvas)
{
    const Outbreak *game = scene->round->state;
    const float first_speed = (float)game->tuning.first_speed_hundredths / 100;
    const long percent = lroundf(100 * fixed_to_float(horde_speed(game)) / first_speed);
    /* Lower in an assisted round, whose badge is in the usual place. */
    const RoundSetup *setup = &scene->round->setup;
    const Vec centre = {1156, setup->practice || setup->assisted ? 136 : 100};
    if (view->speed_sign_ticks_left > 0) {
        draw_speed_sign(canvas, say("Faster! %d%%", (int32_t)percent).text, centre,
                        outbreak_age(view->speed_sign_ticks_left, SPEED_SIGN_TICKS, scene->blend));
    } else {
        draw_text(canvas, say("Speed %d%%", (int32_t)percent).text, rect_around(centre, 220, 40),
                  (TextStyle){TEXT_CAPTION, INK_SOFT_TEXT, .shadowed = true});
    }
}

static void draw_banner(Canvas canvas, const Sprite *icon, const char *text, Ink ink, float shown)
{
    const Rect area =
        rect_around((Vec){FIELD_WIDTH / 2.0F, NEWS_Y}, text_width(canvas, text, TEXT_HEADING) + 110,
                    text_height(canvas, TEXT_HEADING) + 16);
    const float rise = 16 * canvas_liveliness(canvas) * (1 - ease_overshoot(shown));
    canvas = canvas_faded(canvas_moved(canvas, 0, -rise), shown);
    draw_box(canvas, area, style_lit_panel(canvas, ink));
    draw_labelled(canvas, icon, INK_TEXT, text, rect_inset(area, 16, 4),
                  (TextStyle){.role = TEXT_HEADING, .ink = INK_TEXT});
}

static void draw_news(const OutbreakView *view, const Scene *scene, Canvas canvas)
{
    /* TRANSLATORS: A surge is a sudden rush of many zombie cells. */
    static const char *const WHENCE[SIDE_COUNT] = {[SIDE_LEFT] = MSG("Surge from the left!"),
                                                   [SIDE_RIGHT] = MSG("Surge from the right!"),
                                                   [SIDE_TOP] = MSG("Surge from above!"),
                                                   [SIDE_BOTTOM] = MSG("Surge from below!")};
    const float age = outbreak_age(view->news_ticks_left, NEWS_TICKS, scene->blend);
    const float shown = ease_progress(fminf(age, NEWS_TICKS - age), 0, NEWS_FADE_TICKS);
    const Side side = rhythm_now(scene->round->state).side;
    switch (view->news) {
    case NEWS_SURGE:
        draw_banner(canvas, &SPRITE_ICON_WARNING, tr(WHENCE[side]), INK_REJECT, shown);
        break;
    case NEWS_LULL:
        draw_banner(canvas, &SPRITE_ICON_TICK, tr("The surge is over"), INK_ACCEPT, shown);
        break;
    case NEWS_WEAVERS:
        draw_banner(canvas, &SPRITE_ICON_WARNING, tr("Some of them zigzag!"), INK_GOLD, shown);
        break;
    case NEWS_PACKS:
        draw_banner(canvas, &SPRITE_ICON_WARNING, tr("They come in packs!"), INK_GOLD, shown);
        break;
    }
}

void outbreak_draw_hud(const OutbreakView *view, const Scene *scene, Canvas canvas)
{
    const Outbreak *game = scene->round->state;
    const float flinch = canvas_liveliness(canvas) * (float)view->flinch_ticks_left / FLINCH_TICKS;
    outbreak_draw_health(canvas, &game->vitals, &game->tuning, view->health_lost,
                         (Vec){40 + 4 * flinch * ease_wave(flinch, 0.3F), 44});
    hud_score_draw(&view->score, canvas, scene->blend);
    hud_clock_draw(canvas, scene->round->tick, false);
    draw_speed(view, scene, canvas);
    if (scene->round->status != ROUND_PLAYING || scene->paused) {
        return;
    }
    if (view->news_ticks_left > 0) {
        draw_news(view, scene, canvas);
    } else {
        outbreak_draw_tip(view, scene, canvas);
    }
}
