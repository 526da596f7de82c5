/* One frame, back to front: the field or the backdrop, the top screen, and what lies over any. */
#include "stack.h"

#include "generated/common/sprites.h"
#include "screens/parts/header.h"
#include "screens/settings/mute.h"
#include "ui/ease.h"
#include "ui/parts.h"
#include "ui/scenery.h"

enum {
    SCENERY_CELLS = 14,
    SIGN_FADING_TICKS = 20,
    LOADING_DOTS = 3
};

/* `entered` is how far the screen has come in, from 0 to 1. */
static void draw_behind(const Stage *stage, Canvas canvas, float entered, float blend)
{
    const ScreenKind *kind = stack_top_kind(stage);
    if (kind->draw_field != NULL) {
        const World world = stack_world(stage);
        kind->draw_field(&world, stage_screen(stage), canvas, blend);
        draw_veil(canvas, INK_GROUND, kind->runs_round ? 0 : 0.78F * float_mix(0.5F, 1, entered));
    } else {
        const Rect field = {0, 0, FIELD_WIDTH, FIELD_HEIGHT};
        draw_sprite(canvas, &SPRITE_MENU_BACKDROP, 0, rect_centre(field));
        scenery_draw(canvas, field, SCENERY_CELLS, stage->scenery_flow);
    }
    if (stage->entrance_from_dark) {
        draw_veil(canvas, INK_GROUND, 0.7F * (1 - entered));
    }
}

static Canvas sliding_in(Canvas canvas, float entered)
{
    const float drop = 16 * canvas_liveliness(canvas) * (1 - entered);
    return canvas_faded(canvas_moved(canvas, 0, drop), float_mix(0.3F, 1, entered));
}

/* They hang under a screen's header, so that its title, its tabs and its way back stay in sight. */
static void draw_signs(const Stage *stage, Canvas canvas)
{
    const bool has_header = stage->depth > 1 && stack_top_kind(stage)->draw_field == NULL;
    const float top = has_header ? HEADER_HEIGHT : 0;
    if (stage->mute_sign_ticks_left > 0) {
        const Phrase words = mute_sign_words(&stage->player, stage->hands.device == DEVICE_TOUCH);
        draw_hanging_bubble(
            canvas_faded(canvas, (float)stage->mute_sign_ticks_left / SIGN_FADING_TICKS),
            words.text, top, INK_GOLD);
    }
    const Notice *notice = &stage->notice;
    if (notice_text(notice) != NULL) {
        draw_hanging_bubble(canvas_faded(canvas, (float)notice->ticks_left / SIGN_FADING_TICKS),
                            notice_text(notice), top, INK_REJECT);
    }
}

/* All that may appear in the middle of play. The game's view names its own backdrop, and whatever
 * else only some rounds show. */
static void need_rounds_sheets(const Game *game, Canvas canvas)
{
    canvas_need(canvas, SPRITE_ICON_PAUSE.sheet);
    canvas_need(canvas, SPRITE_HEART.sheet);
    canvas_need(canvas, SPRITE_COIN.sheet);
    canvas_need(canvas, SPRITE_DOT.sheet);
    canvas_need(canvas, SPRITE_CELL_CORE.sheet);
    for (const Sheet *const *sheet = game->view->assets.sheets; *sheet != NULL; sheet++) {
        if (!(*sheet)->opaque && !(*sheet)->on_demand) {
            canvas_need(canvas, *sheet);
        }
    }
}

void stage_draw(const Stage *stage, DrawList *list, float blend)
{
    const Canvas canvas = canvas_begin(list, stack_theme(stage));
    const World world = stack_world(stage);
    const ScreenKind *kind = stack_top_kind(stage);
    const float ticks_in = (float)(ENTRANCE_TICKS - stage->entrance_ticks_left) + blend;
    const float entered = ease_out(ease_progress(ticks_in, 0, ENTRANCE_TICKS));

    if (kind->runs_round) {
        const Play *play = stage_play(stage);
        need_rounds_sheets(play->mode.game, canvas);
        list->is_urgent = play_is_running(play) && !play_is_resting(play) && entered == 1;
    }
    draw_behind(stage, canvas, entered, blend);
    kind->draw(&world, stage_screen(stage), kind->runs_round ? canvas : sliding_in(canvas, entered),
               blend);
    effects_draw(&stage->effects, canvas, blend);
    if (stage->hands.device == DEVICE_GAMEPAD && !kind->runs_round) {
        header_draw_pad_prompts(stage->host, stage->depth > 1, canvas);
    }
    draw_signs(stage, canvas);
}

void stage_draw_loading(const Stage *stage, DrawList *list, float seconds)
{
    const Canvas canvas = canvas_begin(list, stack_theme(stage));
    for (int32_t i = 0; i < LOADING_DOTS; i++) {
        const float glow = 0.6F + 0.4F * sinf(FULL_TURN * (seconds - (float)i / 6));
        const Vec centre = {FIELD_WIDTH / 2.0F + 34 * (float)(i - 1), FIELD_HEIGHT / 2.0F};
        draw_arc(canvas_faded(canvas, glow), centre, 10, 10, 1, INK_TEXT);
    }
}
