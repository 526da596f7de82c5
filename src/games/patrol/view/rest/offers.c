#include "offers.h"

#include "pairing.h"

#include "games/patrol/rules/belt.h"
#include "games/patrol/rules/rest.h"
#include "games/patrol/view/looks.h"
#include "generated/patrol/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"

enum {
    DEAL_TICKS = 16,
    DEAL_GAP_TICKS = 5,
    TITLE_HEIGHT = 38,
    HINT_MARGIN = 4,
    PRICE_HEIGHT = 42
};

/* What taking it again does to the figure in the tool's line. Empty for one that is not carried. */
static Phrase level_line(Tool tool, int32_t level)
{
    if (level == 0) {
        return (Phrase){""};
    }
    const int32_t before = tool_value(tool, level, PLUS_FIGURE);
    const int32_t after = tool_value(tool, level + 1, PLUS_FIGURE);
    switch (TOOL_LOOKS[tool].measure) {
    case MEASURE_PERCENT:
        return say("Level %d: %d%%, not %d%%.", level + 1, after, before);
    case MEASURE_SECONDS:
        return say_count(after, "Level %d: %d second, not %d.", "Level %d: %d seconds, not %d.",
                         level + 1, after, before);
    case MEASURE_CHAINS:
        return say_count(after, "Level %d: %d chain, not %d.", "Level %d: %d chains, not %d.",
                         level + 1, after, before);
    default:
        return say_count(after, "Level %d: %d cell, not %d.", "Level %d: %d cells, not %d.",
                         level + 1, after, before);
    }
}

/* Empty if nothing that is carried goes with it. */
static Phrase pairing_line(const Patrol *game, Tool tool)
{
    for (int32_t i = 0; i < game->slot_count; i++) {
        if (pairing_is_good(tool, game->slots[i].tool)) {
            /* TRANSLATORS: The name of another tool. */
            return say("Good with your %s!", tr(TOOLS[game->slots[i].tool].title));
        }
    }
    return (Phrase){""};
}

/* Takes the text's height off the bottom, and draws it there, if that leaves enough. */
static void draw_if_room(Canvas canvas, const char *text, Rect *room, float least_left, Ink ink)
{
    const float height =
        text_wrapped_height(canvas, text, TEXT_CAPTION, room->width - 2 * HINT_MARGIN);
    if (height > 0 && room->height - height - 4 >= least_left) {
        rect_cut_bottom(room, 4);
        draw_centred(canvas, text, rect_inset(rect_cut_bottom(room, height), HINT_MARGIN, 0),
                     TEXT_CAPTION, ink);
    }
}

static void draw_price(const Patrol *game, int32_t offer, Canvas canvas, Rect room)
{
    const PatrolAction action = (PatrolAction)(PATROL_OFFER_FIRST + offer);
    const int32_t price = rest_price(game, action);
    draw_box(canvas, room, style_well(canvas));
    room = rect_inset(room, 6, 2);
    if (price == 0) {
        draw_centred(canvas, tr(MSG_IN("it costs nothing", "Free")), room, TEXT_LABEL, INK_GOLD);
    } else {
        const Ink ink = rest_answer(game, action) == REST_ALLOWED ? INK_FREEZE : INK_SOFT_TEXT;
        draw_labelled(canvas, &SPRITE_PATROL_POINT, INK_NONE, phrase_number(price).text, room,
                      (TextStyle){.role = TEXT_LABEL, .ink = ink});
    }
}

static void draw_picture(Tool tool, int32_t level, Canvas canvas, Rect room, float bob)
{
    const Family family = TOOLS[tool].family;
    const Ink ink = icons_family_ink(family);
    const Colour tone = canvas_colour(canvas, ink);
    const Colour ground = canvas_colour(canvas, INK_GROUND);
    draw_box(
        canvas, rect_inset(room, 0, -2),
        (BoxStyle){colour_mix(ground, tone, 0.08F), colour_mix(ground, tone, 0.26F), .radius = 18});
    if (room.height >= LARGE_TOOL_ICON_SIZE + 8 + text_height(canvas, TEXT_CAPTION)) {
        draw_centred(canvas, tr(FAMILIES[family].title),
                     rect_cut_top(&room, text_height(canvas, TEXT_CAPTION)), TEXT_CAPTION, ink);
    }
    const Vec centre = rect_centre(room);
    if (room.height >= LARGE_TOOL_ICON_SIZE) {
        draw_tinted(canvas_zoomed(canvas_faded(canvas, 0.35F), 0.78F), &SPRITE_PATROL_RAYS, 0,
                    centre, ink);
        icons_draw_large_tool(canvas, tool, vec_moved(centre, 0, bob));
    } else {
        icons_draw_tool(canvas, tool, centre);
    }
    if (level > 0) {
        icons_draw_level(canvas, level + 1, (Vec){room.x + room.width - 26, centre.y});
    }
}

/* The sentence always has its room. The lesser lines and the picture share what is left. */
static void draw_face(const RestScene *scene, int32_t offer, Canvas canvas, float bob)
{
    const Patrol *game = scene->game;
    const Tool tool = game->rest.offers[offer];
    const int32_t level = belt_level(game, tool);
    const Phrase line = tool_line(tool, level + 1);
    Rect inside = rect_inset(rest_offer_area(offer), 8, 10);
    draw_price(game, offer, canvas, rect_cut_bottom(&inside, PRICE_HEIGHT));

    const bool large = rest_text_is_large(&canvas.list->theme);
    const TextRole role = large ? TEXT_CAPTION : TEXT_BODY;
    const float words = text_wrapped_height(canvas, line.text, role, inside.width) + TITLE_HEIGHT;
    const float picture = float_clamp(inside.height - words - 3 * text_height(canvas, TEXT_CAPTION),
                                      TOOL_ICON_SIZE, large ? TOOL_ICON_SIZE : 150);
    draw_picture(tool, level, canvas, rect_cut_top(&inside, picture), bob);
    rect_cut_top(&inside, 4);
    draw_centred(canvas, tr(TOOLS[tool].title), rect_cut_top(&inside, TITLE_HEIGHT), TEXT_HEADING,
                 tool_ink(tool));
    draw_if_room(canvas, level_line(tool, level).text, &inside, words - TITLE_HEIGHT, INK_GOLD);
    draw_if_room(canvas, pairing_line(game, tool).text, &inside, words - TITLE_HEIGHT, INK_ACCEPT);
    draw_text(canvas, line.text, inside, (TextStyle){role, INK_TEXT, .from_top = true});
}

static void draw_card(const RestScene *scene, int32_t offer, Canvas canvas)
{
    const Rest *rest = &scene->game->rest;
    const Menu *menu = scene->menu;
    const int32_t widget = rest_widget(menu, PATROL_OFFER_FIRST + offer);
    const Ink ink = tool_ink(rest->offers[offer]);
    const float dealt = ease_progress(
        scene->ticks, (float)(scene->motion->dealt_at_age + offer * DEAL_GAP_TICKS), DEAL_TICKS);
    const float lively = canvas_liveliness(canvas);
    const bool stands_back = rest->waiting_offer != NO_OFFER && rest->waiting_offer != offer;
    canvas = canvas_moved(canvas, 0, 70 * lively * (1 - ease_overshoot(dealt)));
    canvas = menu_widget_canvas(menu, widget, canvas_faded(canvas, 2 * dealt));
    menu_draw_panel(menu, widget, canvas, stands_back ? INK_NONE : ink);
    canvas = canvas_faded(canvas, stands_back ? 0.4F : 1);
    if (rest->waiting_offer == offer) {
        draw_box(canvas, rest_offer_area(offer), style_lit_panel(canvas, INK_GOLD));
    }
    draw_face(scene, offer, canvas, 4 * lively * menu->glow[widget] * ease_wave(scene->ticks, 80));
}

void offers_draw(const RestScene *scene, Canvas canvas)
{
    for (int32_t offer = 0; offer < PATROL_OFFER_COUNT; offer++) {
        if (scene->game->rest.offers[offer] != TOOL_NONE) {
            draw_card(scene, offer, canvas);
        } else {
            draw_box(canvas, rest_offer_area(offer), style_well(canvas));
            draw_centred(canvas, tr("Taken"), rest_offer_area(offer), TEXT_LABEL, INK_SOFT_TEXT);
        }
    }
}
