/* The two zones, and the counting of a chain into one. */
#include "state.h"

#include "games/patrol/rules/chain.h"
#include "games/patrol/rules/tally.h"
#include "generated/patrol/sprites.h"

#include "view/vessel.h"

enum {
    PULSE_TICKS = 16,
    TOTAL_TICKS = 80,
    FADE_TICKS = 16,
    REFUSAL_TICKS = 26,
    VERDICT_TICKS = 110,
    POINTS_Y = 242,
    VERDICT_Y = 200,
    ORDER_Y = EMBLEM_Y + 70
};

static const char *const ORDERS[ZONE_COUNT] = {MSG("REJECT"), MSG("ACCEPT")};
static const char *const WHOM[ZONE_COUNT] = {MSG("cancer cells"), MSG("healthy cells")};

static Zone nearest_zone(Point at)
{
    return vessel_is_on_left(at) ? ZONE_REJECT : ZONE_ACCEPT;
}

/* A chain's zone beckons. Its mark is known, so that tells nothing. */
void patrol_zones_advance(PatrolView *view, const Patrol *game)
{
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        const bool beckons = game->chain.length > 0 && game->chain.mark == zone_mark(zone);
        Till *till = &view->tills[zone];
        till->light = ease_toward(till->light, beckons ? 1 : 0, 0.2F);
        /* A replay that skips ahead can bring more beads than there is room to show. */
        till->counted = view->ghost_count == 0 ? till->length : till->counted;
    }
}

void patrol_zones_take(PatrolView *view, const Patrol *game, Event event)
{
    Till *till = &view->tills[nearest_zone(event.at)];
    if (event.kind == PATROL_CHAIN_SORTED) {
        till->length = event.subject;
        till->points = event.value;
        till->counted = 0;
        till->shown_at = patrol_payoff_place(view, game, nearest_zone(event.at));
    } else if (event.kind == PATROL_CELL_MISSORTED) {
        till->refused = view->ticks;
        patrol_pop(view, vec_from_point(event.at), INK_TEXT);
    }
}

void patrol_zone_count(PatrolView *view, Zone zone)
{
    Till *till = &view->tills[zone];
    const Vec emblem = patrol_emblem_place(zone);
    if (till->counted >= till->length) {
        return;
    }
    till->counted++;
    till->rang = view->ticks;
    const float reach = fminf(90 + 14 * (float)till->counted, 220);
    effects_spray(&view->effects,
                  (Particle){&SPRITE_PATROL_DOT, mark_ink(zone_mark(zone)), emblem,
                             .fall = zone == ZONE_REJECT ? 70 : -40, .life_ticks = 36},
                  8, reach);
    /* One for each bead would only pile up into a blur. */
    if (till->counted == till->length) {
        patrol_pop(view, emblem, INK_TEXT);
    }
    if (till->counted == till->length && till->length > 1) {
        patrol_payoff_ring(view, zone);
    }
}

/* A lone cell's points, or the sum behind a chain's. */
static void draw_total(const Till *till, float age, float x, Canvas canvas)
{
    const Phrase text = till->length > 1 ? phrase("%d×%d", till->counted, till->counted)
                                         : phrase("+%s", phrase_number(till->points).text);
    draw_text(canvas_faded(canvas, 1 - ease_progress(age, TOTAL_TICKS - FADE_TICKS, FADE_TICKS)),
              text.text, rect_around((Vec){x, POINTS_Y}, ZONE_WIDTH - 20, 70),
              (TextStyle){TEXT_HEADING, INK_GOLD, .shadowed = true});
}

/* It is said in the zone that refused the cell, where it cannot be read as about another. */
static void draw_verdict(Zone zone, float age, Canvas canvas)
{
    const Mark truth = zone == ZONE_REJECT ? MARK_TICK : MARK_CROSS;
    Rect area = rect_around((Vec){patrol_emblem_place(zone).x, VERDICT_Y}, ZONE_WIDTH - 12, 170);
    canvas = canvas_faded(canvas, (VERDICT_TICKS - age) / FADE_TICKS);
    draw_box(canvas, area, vessel_panel(canvas, mark_ink(truth), true));
    area = rect_inset(area, 6, 6);
    figure_draw_cell(canvas, (CellFigure){.mark = truth}, rect_centre(rect_cut_top(&area, 74)));
    draw_centred(canvas, truth == MARK_CROSS ? tr("That was cancer!") : tr("That was healthy!"),
                 area, TEXT_BODY, INK_TEXT);
}

static void draw_emblem(const PatrolView *view, const Scene *scene, Zone zone, Canvas canvas)
{
    const Till *till = &view->tills[zone];
    const Vec emblem = patrol_emblem_place(zone);
    const float lively = canvas_liveliness(canvas);
    const float age = patrol_age(view, till->rang, scene->blend);
    const float glory = till->counted >= PATROL_LONG_CHAIN
                            ? 1 - ease_progress(age, TOTAL_TICKS / 2.0F, TOTAL_TICKS / 2.0F)
                            : 0;
    const float hop = ease_bump(ease_progress(age, 0, PULSE_TICKS));
    const int32_t turn = (int32_t)(lively * patrol_clock(view, scene) / 3);
    draw_tinted(canvas_faded(canvas, till->light * 0.6F * (1 - glory)), &SPRITE_PATROL_RAYS, 0,
                emblem, mark_ink(zone_mark(zone)));
    draw_tinted(canvas_faded(canvas, glory), &SPRITE_PATROL_RAYS, turn, emblem, INK_GOLD);
    figure_draw_emblem(
        canvas, zone,
        vec_moved(emblem, 0, -lively * hop * fminf(7 + 3 * (float)till->counted, 22)));
}

static void draw_zone(const PatrolView *view, const Scene *scene, Zone zone, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const Till *till = &view->tills[zone];
    const Ink ink = mark_ink(zone_mark(zone));
    const float x = patrol_emblem_place(zone).x;
    const float age = patrol_age(view, till->rang, scene->blend);
    const float shaken = 1 - patrol_progress(view, till->refused, REFUSAL_TICKS, scene->blend);
    canvas = canvas_moved(
        canvas, 8 * canvas_liveliness(canvas) * shaken * ease_wave(patrol_clock(view, scene), 8),
        0);

    /* It lights up by the newest pointer, in the same frame as the chain arrives. */
    const Point pointer = vec_to_point(scene->pointer);
    const bool lit = (game->chain.length > 0 && chain_zone_at(pointer) == zone) ||
                     till->counted < till->length || age < PULSE_TICKS;
    draw_box(canvas, vessel_zone_area(zone), figure_panel(canvas, ink, lit));
    draw_emblem(view, scene, zone, canvas);

    Rect below = {x - ZONE_WIDTH / 2.0F + 8, ORDER_Y, ZONE_WIDTH - 16, 120};
    draw_centred(canvas, tr(ORDERS[zone]), rect_cut_top(&below, 40), TEXT_HEADING, ink);
    draw_text(canvas, tr(WHOM[zone]), below, (TextStyle){TEXT_CAPTION, INK_TEXT, .from_top = true});
    const int32_t worth = tally_chain_points(game);
    const float refused = patrol_age(view, till->refused, scene->blend);
    if (refused < VERDICT_TICKS && till->refused > till->rang && !scene->paused) {
        draw_verdict(zone, refused, canvas);
    } else if (game->chain.length > 1 && game->chain.mark == zone_mark(zone) && worth > 0) {
        draw_centred(canvas, phrase("+%s", phrase_number(worth).text).text,
                     rect_around((Vec){x, POINTS_Y}, ZONE_WIDTH - 20, 70), TEXT_HEADING,
                     INK_SOFT_TEXT);
    } else if (till->counted > 0) {
        draw_total(till, age, x, canvas);
    }
}

void patrol_zones_draw(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        draw_zone(view, scene, zone, canvas);
    }
}
