#include "road.h"

#include "games/patrol/rules/rest.h"
#include "games/patrol/view/runs/portraits.h"
#include "games/patrol/view/runs/route.h"
#include "generated/common/sprites.h"
#include "generated/patrol/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"

enum {
    FACE_WIDTH = 54
};

static const Vec MAP_CENTRE = {918, 378};

/* A name and a line under it. Returns the place for a small picture beside the name. */
static Vec draw_entry(Canvas canvas, const char *name, const char *line, Rect room, Ink ink)
{
    Rect head = rect_cut_top(&room, REST_NAME_HEIGHT);
    const Vec face = rect_centre(rect_cut_left(&head, FACE_WIDTH));
    draw_text(canvas, name, head, (TextStyle){TEXT_LABEL, ink, .align = ALIGN_LEFT});
    draw_text(canvas, line, room,
              (TextStyle){TEXT_CAPTION, INK_TEXT, ALIGN_LEFT, .from_top = true});
    return vec_moved(face, -4, 0);
}

static void draw_leg(Leg leg, Canvas canvas, Rect area)
{
    Rect inside = rect_inset(area, REST_ENTRY_MARGIN, REST_ENTRY_MARGIN / 2.0F);
    const OrganInfo *organ = &ORGANS[leg.organ];
    const TumourInfo *tumour = &TUMOURS[leg.tumour];
    const Rect top = rect_cut_top(&inside, inside.height / 2);
    draw_sprite(canvas_zoomed(canvas, 0.72F), &SPRITE_PATROL_ORGAN, (int32_t)leg.organ,
                draw_entry(canvas, tr(organ->title), tr(organ->line), top, INK_GOLD));
    draw_sprite(canvas_zoomed(canvas, 0.82F), &SPRITE_PATROL_PORTRAIT, (int32_t)leg.tumour,
                draw_entry(canvas, tr(tumour->title), tr(tumour->line), inside, INK_DESTROY));
}

static void draw_route(const RestScene *scene, int32_t route, Canvas canvas, Rect area)
{
    const int32_t widget = rest_widget(scene->menu, PATROL_ROUTE_FIRST + route);
    const bool chosen = scene->game->rest.route == route;
    const Vec corner = {area.x + area.width - 24, area.y + 26};
    canvas = menu_widget_canvas(scene->menu, widget, canvas);
    menu_draw_panel(scene->menu, widget, canvas, INK_NONE);
    if (chosen && scene->motion->route_was_chosen) {
        draw_box(canvas, area, style_lit_panel(canvas, INK_GOLD));
    }
    if (chosen) {
        draw_pill(canvas, rect_around(corner, 30, 30), INK_GOLD);
        draw_tinted(canvas_zoomed(canvas, 0.7F), &SPRITE_ICON_TICK, 0, corner, INK_GROUND);
    } else {
        draw_arc(canvas, corner, 15, 3, 1, INK_SOFT_TEXT);
    }
    draw_leg(scene->game->rest.routes[route], canvas, area);
}

static CellKind kind_arriving(int32_t stretch)
{
    CellKind kind = KIND_COUNT - 1;
    while (kind != KIND_PLAIN && KINDS[kind].first_stretch != stretch) {
        kind--;
    }
    return kind;
}

static void draw_outlook(const Patrol *game, Canvas canvas, Rect area)
{
    const int32_t next = game->stretch + 1;
    const CellKind kind = kind_arriving(next);
    const bool fights = game->tuning.stretches[next].tumour_health > 0;
    draw_box(canvas, area, style_well(canvas));
    Rect inside = rect_inset(area, REST_ENTRY_MARGIN, REST_ENTRY_MARGIN / 2.0F);
    draw_centred(canvas, say("Stretch %d of %d", next + 1, PATROL_STRETCH_COUNT).text,
                 rect_cut_top(&inside, REST_NAME_HEIGHT), TEXT_LABEL, INK_TEXT);
    route_draw_pips(next, canvas, rect_cut_top(&inside, 24));
    rect_cut_top(&inside, 10);
    if (kind != KIND_PLAIN) {
        const Vec face =
            draw_entry(canvas, tr(KINDS[kind].title), tr(KINDS[kind].line), inside, INK_FREEZE);
        portraits_draw_kind(canvas_zoomed(canvas, 0.6F), kind, face, 0);
    } else {
        draw_centred(canvas,
                     fights ? tr("The tumour is next. Shrink it with chains!")
                            : tr("Cells come a little faster in each stretch."),
                     inside, TEXT_BODY, fights ? INK_DESTROY : INK_SOFT_TEXT);
    }
}

/* A route is taken even if none is chosen, so the question shouts until it has been answered. */
static void draw_heading(const RestScene *scene, Canvas canvas)
{
    const Patrol *game = scene->game;
    const Rect room = {REST_ROAD_PANEL.x + 16, REST_ROAD_PANEL.y + 6, REST_ROAD_PANEL.width - 32,
                       40};
    if (game->rest.route_count == 0) {
        const bool moves_on = (game->stretch + 1) % PATROL_LEG_STRETCHES == 0;
        draw_centred(canvas, moves_on ? tr("Coming next") : tr("Still in this organ"), room,
                     TEXT_LABEL, INK_TEXT);
        return;
    }
    const bool asks = !scene->motion->route_was_chosen;
    if (asks) {
        const float beat = canvas_liveliness(canvas) * ease_wave(scene->ticks, 70);
        draw_pill(canvas, rect_inset(room, 4 + 4 * beat, 0), INK_GOLD);
    }
    draw_centred(canvas, tr("Choose your route"), rect_inset(room, 20, 0), TEXT_LABEL,
                 asks ? INK_GROUND : INK_GOLD);
}

void road_draw(const RestScene *scene, Canvas canvas)
{
    const Patrol *game = scene->game;
    const bool has_map = rest_has_map(game, (Sizer){canvas.list->ruler, canvas.list->theme});
    const bool forks = game->rest.route_count > 0;
    const Leg next = rest_leg_ahead(game, game->rest.route);
    draw_box(canvas, REST_ROAD_PANEL, style_panel(canvas, forks ? INK_GOLD : INK_NONE));
    draw_heading(scene, canvas);
    if (has_map) {
        route_draw_body(game, next.organ, canvas, MAP_CENTRE, scene->ticks);
    }
    for (int32_t route = 0; route < game->rest.route_count; route++) {
        draw_route(scene, route, canvas, rest_route_area(has_map, route));
    }
    if (!forks) {
        draw_box(canvas, rest_route_area(has_map, 0), style_well(canvas));
        draw_leg(next, canvas, rest_route_area(has_map, 0));
        draw_outlook(game, canvas, rest_route_area(has_map, 1));
    }
}
