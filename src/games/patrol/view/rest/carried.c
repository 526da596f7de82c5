#include "carried.h"

#include "pairing.h"

#include "games/patrol/view/icons.h"
#include "generated/patrol/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"

enum {
    TAG_SIZE = 17
};

/* From 0 to 1 while the tool that was taken flies, and on to 2 while it settles. */
static float flight_of(const RestScene *scene)
{
    const float left = (float)scene->motion->taken_ticks_left - scene->blend;
    return scene->motion->taken_ticks_left > 0 ? 2 - left / REST_FLIGHT_TICKS : 2;
}

/* The offer that the belt is being compared with, or TOOL_NONE. */
static Tool weighed_tool(const RestScene *scene)
{
    const Rest *rest = &scene->game->rest;
    const int32_t offer = rest->waiting_offer != NO_OFFER
                              ? rest->waiting_offer
                              : rest_lit(scene->menu, PATROL_OFFER_FIRST, PATROL_OFFER_COUNT);
    return offer >= 0 ? rest->offers[offer] : TOOL_NONE;
}

static Vec icon_place(int32_t slot)
{
    return vec_moved(rect_centre(rest_slot_area(slot)), 0, -7);
}

/* On a slot's top edge. */
static void draw_tag(Canvas canvas, const char *words, Rect slot, Ink ink)
{
    const float height = text_height(canvas, TEXT_CAPTION);
    const Rect tag = {slot.x - 4, slot.y - height + 6, slot.width + 8, height};
    canvas.largest_text = TAG_SIZE;
    draw_pill(canvas, tag, ink);
    draw_centred(canvas, words, rect_inset(tag, 2, 0), TEXT_LABEL, INK_GROUND);
}

static void draw_slot(const RestScene *scene, int32_t index, Canvas canvas)
{
    const Slot *slot = &scene->game->slots[index];
    const Tool weighed = weighed_tool(scene);
    const Rect area = rest_slot_area(index);
    const int32_t widget = rest_widget(scene->menu, PATROL_SLOT_FIRST + index);
    const bool arriving = slot->tool == scene->motion->taken && flight_of(scene) < 1;
    const bool pairs = weighed != TOOL_NONE && pairing_is_good(weighed, slot->tool);
    canvas = menu_widget_canvas(scene->menu, widget, canvas);
    menu_draw_panel(scene->menu, widget, canvas,
                    scene->game->rest.waiting_offer != NO_OFFER ? INK_GOLD : INK_NONE);
    if (pairs) {
        /* TRANSLATORS: On a tool that works well with the one on offer. At most 11 letters. */
        draw_tag(canvas, tr("Partner"), area, INK_ACCEPT);
    } else if (weighed == slot->tool) {
        /* TRANSLATORS: On a tool that would gain a level. At most 11 letters. */
        draw_tag(canvas, tr("Level up"), area, INK_GOLD);
    }
    if (!arriving || slot->level > 1) {
        icons_draw_tool(canvas, slot->tool, icon_place(index));
        icons_draw_level(canvas, slot->level - (arriving ? 1 : 0),
                         vec_moved(icon_place(index), 0, 36));
    }
}

void carried_draw(const RestScene *scene, Canvas canvas)
{
    const bool choosing = scene->game->rest.waiting_offer != NO_OFFER;
    draw_box(canvas, REST_BELT_PANEL,
             choosing ? style_lit_panel(canvas, INK_GOLD) : style_panel(canvas, INK_NONE));
    for (int32_t i = 0; i < PATROL_SLOT_COUNT; i++) {
        if (i < scene->game->slot_count) {
            draw_slot(scene, i, canvas);
        } else {
            draw_box(canvas, rest_slot_area(i), style_well(canvas));
            draw_arc(canvas, rect_centre(rest_slot_area(i)), 22, 2, 1, INK_RAISED);
        }
    }
}

static void draw_flight(const RestScene *scene, int32_t slot, Canvas canvas)
{
    const Tool tool = scene->motion->taken;
    const float flight = flight_of(scene);
    const Vec from = vec_moved(rect_centre(rest_offer_area(scene->motion->taken_offer)), 0, -120);
    if (flight < 1) {
        const float along = canvas_liveliness(canvas) > 0 ? ease_in_out(flight) : 1;
        icons_draw_large_tool(canvas_zoomed(canvas, float_mix(1, 0.58F, along)), tool,
                              vec_mix(from, icon_place(slot), along));
    } else if (flight < 2) {
        draw_tinted(canvas, &SPRITE_PATROL_POP, sprite_frame_at(&SPRITE_PATROL_POP, flight - 1),
                    icon_place(slot), tool_ink(tool));
    }
}

/* It takes the whole of the road's place, so that it hides no offer and no half of a sentence. */
static void draw_tip(const Patrol *game, int32_t index, Canvas canvas)
{
    const Slot *slot = &game->slots[index];
    const Ink ink = tool_ink(slot->tool);
    const int32_t deeds = game->story.deeds[slot->tool];
    const Phrase story = deeds > 0 ? tool_story(slot->tool, deeds) : say("It has not helped yet.");
    draw_box(canvas, REST_ROAD_PANEL, style_lit_panel(canvas, ink));
    Rect inside = rect_inset(REST_ROAD_PANEL, 20, 20);
    const Vec picture = rect_centre(rect_cut_top(&inside, 170));
    draw_tinted(canvas_faded(canvas, 0.35F), &SPRITE_PATROL_RAYS, 0, picture, ink);
    icons_draw_large_tool(canvas, slot->tool, picture);
    draw_centred(canvas, say("%s, level %d", tr(TOOLS[slot->tool].title), slot->level).text,
                 rect_cut_top(&inside, 56), TEXT_HEADING, ink);
    const Rect well = rect_cut_bottom(&inside, 88);
    draw_centred(canvas, tool_line(slot->tool, slot->level).text, inside, TEXT_BODY, INK_TEXT);
    draw_box(canvas, well, style_well(canvas));
    draw_centred(canvas, story.text, rect_inset(well, 10, 2), TEXT_BODY,
                 deeds > 0 ? INK_GOLD : INK_SOFT_TEXT);
}

void carried_draw_front(const RestScene *scene, Canvas canvas)
{
    const Patrol *game = scene->game;
    for (int32_t i = 0; i < game->slot_count; i++) {
        if (game->slots[i].tool == scene->motion->taken) {
            draw_flight(scene, i, canvas);
        }
    }
    const int32_t lit = rest_lit(scene->menu, PATROL_SLOT_FIRST, game->slot_count);
    if (lit >= 0 && flight_of(scene) >= 2) {
        draw_tip(game, lit, canvas);
    }
}
