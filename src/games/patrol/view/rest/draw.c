/* A rest's picture, back to front, and the line across its top. */
#include "carried.h"
#include "offers.h"
#include "road.h"

#include "games/patrol/rules/rest.h"
#include "games/patrol/view/runs/portraits.h"
#include "generated/common/sprites.h"
#include "generated/patrol/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"

enum {
    CLEARED_SIZE = 23,
    PROMPT_SIZE = 36
};

static const Rect CLEARED_AREA = {28, 2, 530, 36};
static const Rect PROMPT_AREA = {28, 36, 530, 50};
static const Rect LIVES_AREA = {566, 18, 320, 54};
static const Rect POINTS_AREA = {892, 18, 304, 54};

static const char *prompt_for(const RestScene *scene)
{
    const Rest *rest = &scene->game->rest;
    if (rest->waiting_offer != NO_OFFER) {
        return tr("Choose a tool to give up");
    }
    if (rest->tools_taken == 0) {
        return tr("Take one tool for free");
    }
    return rest->route_count > 0 && !scene->motion->route_was_chosen ? tr("Now choose your route")
                                                                     : tr("Spend points, or go on");
}

static void draw_prompt(const RestScene *scene, Canvas canvas)
{
    canvas.largest_text = CLEARED_SIZE;
    draw_labelled(canvas, &SPRITE_ICON_STAR, INK_GOLD,
                  say("Stretch %d cleared!", scene->game->stretch + 1).text, CLEARED_AREA,
                  (TextStyle){TEXT_LABEL, INK_GOLD, ALIGN_LEFT, .shadowed = true});
    canvas.largest_text = PROMPT_SIZE;
    draw_text(canvas, prompt_for(scene), PROMPT_AREA,
              (TextStyle){TEXT_TITLE, INK_TEXT, ALIGN_LEFT, .shadowed = true});
}

static void draw_top(const RestScene *scene, Canvas canvas)
{
    const RestMotion *motion = scene->motion;
    draw_prompt(scene, canvas);
    const float beat = ease_bump(1 - (float)motion->life_ticks_left / REST_LIFE_TICKS);
    portraits_draw_lives(scene->game, canvas_zoomed(canvas, 1 + 0.25F * beat), LIVES_AREA);

    BoxStyle style = style_panel(canvas, INK_FREEZE);
    style.radius = POINTS_AREA.height;
    draw_box(canvas, POINTS_AREA, style);
    draw_labelled(
        canvas, &SPRITE_PATROL_POINT, INK_NONE,
        say_count(motion->points_shown, "%d point", "%d points", motion->points_shown).text,
        rect_inset(POINTS_AREA, 14, 4), (TextStyle){.role = TEXT_HEADING, .ink = INK_FREEZE});
}

static void draw_refusal(const RestScene *scene, Canvas canvas)
{
    const Patrol *game = scene->game;
    const PatrolAction action = scene->motion->refused;
    const RestAnswer answer = rest_answer(game, action);
    const int32_t widget = rest_widget(scene->menu, (int32_t)action);
    if (widget == NO_WIDGET || (answer != REST_TOO_DEAR && answer != REST_LIVES_FULL)) {
        return;
    }
    const Rect area = scene->menu->widgets[widget].area;
    const int32_t lack = rest_price(game, action) - game->points;
    const Phrase why = answer == REST_LIVES_FULL ? say("You cannot hold any more lives.")
                                                 : say_count(lack, "You need %d more point.",
                                                             "You need %d more points.", lack);
    draw_bubble(canvas_faded(canvas, (float)scene->motion->refused_ticks_left / 10), why.text,
                (Vec){rect_centre(area).x, area.y + area.height - 92}, INK_REJECT);
}

void rest_view_draw(const RestMotion *motion, const Scene *scene, const Menu *menu, Canvas canvas)
{
    const RestScene rest = {scene->round->state, motion, menu,
                            (float)motion->age_ticks + scene->blend, scene->blend};
    const float fade_ticks = REST_DARK_TICKS - REST_LINGER_TICKS;
    if (!rest_view_hides_field(motion)) {
        draw_veil(canvas, INK_GROUND, ease_progress(rest.ticks, REST_LINGER_TICKS, fade_ticks));
        return;
    }
    const float shown = ease_out(ease_progress(rest.ticks, REST_DARK_TICKS, fade_ticks));
    draw_sprite(canvas, &SPRITE_MENU_BACKDROP, 0, (Vec){FIELD_WIDTH / 2.0F, FIELD_HEIGHT / 2.0F});
    draw_veil(canvas, INK_GROUND, 1 - shown);
    canvas = canvas_faded(canvas, shown);
    draw_top(&rest, canvas);
    offers_draw(&rest, canvas);
    carried_draw(&rest, canvas);
    road_draw(&rest, canvas);
    menu_draw(menu, canvas);
    carried_draw_front(&rest, canvas);
    if (motion->refused_ticks_left > 0) {
        draw_refusal(&rest, canvas);
    }
}
