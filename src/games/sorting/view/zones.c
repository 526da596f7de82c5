/* Draws the two zones. Where the card gives no verdict, each zone lists the shift's rules as they
 * apply to it. */
#include "state.h"

#include "games/sorting/rules/judge.h"
#include "symbols.h"

#include "ui/ease.h"
#include "ui/parts.h"
#include "view/vessel.h"

enum {
    ZONE_RADIUS = 30,
    EMBLEM_Y = 306,
    RAISED_EMBLEM_Y = 174,
    RULE_HEIGHT = 98,
    PICTURE_HEIGHT = 44,
    RULE_GAP = 6
};

typedef struct ZoneWords {
    Ink ink;
    const char *order;
    const char *whom;
    const char *whom_by_rules;
    const char *joint_rule; /* a line and its excuse, together */
    const char *joint;      /* between their two pictures */
} ZoneWords;

static const ZoneWords WORDS[ZONE_COUNT] = {
    /* TRANSLATORS: The two zones that cells are dragged to. At most 10 letters. */
    /* TRANSLATORS: Under REJECT, over a list of signs. At most 16 letters. */
    [ZONE_REJECT] = {INK_REJECT, MSG("REJECT"), MSG("cancer cells"), MSG("if any match"),
                     /* TRANSLATORS: In a narrow box: at most three lines of 14 letters. */
                     MSG("Fast growth with no bandage"), MSG_IN("between two pictures", "and")},
    /* TRANSLATORS: Under ACCEPT, over a list of signs. At most 16 letters. */
    [ZONE_ACCEPT] = {INK_ACCEPT, MSG("ACCEPT"), MSG("healthy cells"), MSG("if all match"),
                     MSG("Slow growth, or a bandage"), MSG_IN("between two pictures", "or")},
};

Vec sorting_emblem_place(const Sorting *game, Zone zone)
{
    return (Vec){fixed_to_float(vessel_zone_centre(zone).x),
                 game->plan.book.shows_verdict ? EMBLEM_Y : RAISED_EMBLEM_Y};
}

static void draw_dot_in(Canvas canvas, Range range, Rect track)
{
    if (range.high > 0) {
        symbols_draw_dot(canvas, (float)(range.low + range.high) / 2, track);
    }
}

static void draw_reading(Canvas canvas, const Rulebook *book, Sign sign, Zone zone, Rect room)
{
    const SignInfo *info = &book->signs[sign];
    if (!sign_is_scale(sign)) {
        symbols_draw_sign(canvas, sign, (zone == ZONE_REJECT) != info->excuses, rect_centre(room));
        return;
    }
    const Rect track = rect_around(rect_centre(room), room.width - 24, 12);
    symbols_draw_scale(canvas, info, track);
    if (zone == ZONE_ACCEPT) {
        draw_dot_in(canvas, info->healthy, track);
    } else {
        draw_dot_in(canvas, info->odd[0], track);
        draw_dot_in(canvas, info->odd[1], track);
    }
}

static void draw_rule(Canvas canvas, const Rulebook *book, Sign sign, Zone zone, Rect well)
{
    rect_cut_bottom(&well, 8);
    draw_reading(canvas, book, sign, zone, rect_cut_bottom(&well, PICTURE_HEIGHT));
    draw_centred(canvas, tr(book->signs[sign].label), well, TEXT_CAPTION, INK_TEXT);
}

/* A line and its excuse are one rule, under one name: neither decides anything alone. */
static void draw_joint_rule(Canvas canvas, const Rulebook *book, int32_t line, Zone zone, Rect well)
{
    const ZoneWords *words = &WORDS[zone];
    well = rect_inset(well, 0, 6);
    draw_reading(canvas, book, book->lines[line + 1], zone, rect_cut_bottom(&well, PICTURE_HEIGHT));
    draw_centred(canvas, tr(words->joint),
                 rect_cut_bottom(&well, text_height(canvas, TEXT_CAPTION)), TEXT_CAPTION,
                 words->ink);
    draw_reading(canvas, book, book->lines[line], zone, rect_cut_bottom(&well, 22));
    draw_centred(canvas, tr(words->joint_rule), rect_inset(well, 4, 0), TEXT_CAPTION, INK_TEXT);
}

static void draw_legend(Canvas canvas, const Rulebook *book, Zone zone, Rect room)
{
    /* Black leaves the zone its hue. The wells are opaque, so that no spark shows through. */
    const Colour shade = colour_mix(vessel_panel(canvas, WORDS[zone].ink, false).bottom,
                                    (Colour){.alpha = 0xff}, 0.25F);
    int32_t lines[LINE_CAPACITY] = {0};
    const int32_t count = rulebook_list_suspects(book, lines);
    for (int32_t i = 0; i < count; i++) {
        const bool joint = rulebook_has_excuse(book, lines[i]);
        const Rect well = rect_cut_top(&room, joint ? 2 * RULE_HEIGHT + RULE_GAP : RULE_HEIGHT);
        rect_cut_top(&room, RULE_GAP);
        draw_box(canvas, well, (BoxStyle){.top = shade, .bottom = shade, .radius = 16});
        if (joint) {
            draw_joint_rule(canvas, book, lines[i], zone, well);
        } else {
            draw_rule(canvas, book, book->lines[lines[i]], zone, well);
        }
    }
}

void sorting_draw_legends(const Sorting *game, Canvas canvas)
{
    const Rulebook *book = &game->plan.book;
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        const ZoneWords *words = &WORDS[zone];
        const Vec emblem = sorting_emblem_place(game, zone);
        Rect below = {emblem.x - ZONE_WIDTH / 2.0F + 8,
                      emblem.y + (book->shows_verdict ? 68.0F : 54), ZONE_WIDTH - 16, 380};
        draw_centred(canvas, tr(words->order), rect_cut_top(&below, 40), TEXT_HEADING, words->ink);
        const bool lists_several = !book->shows_verdict && book->line_count > 1;
        draw_text(canvas, tr(lists_several ? words->whom_by_rules : words->whom),
                  rect_cut_top(&below, 33), (TextStyle){TEXT_CAPTION, INK_TEXT, .from_top = true});
        if (!book->shows_verdict) {
            draw_legend(canvas, book, zone, below);
        }
    }
}

void sorting_draw_zone(const SortingView *view, const Scene *scene, Zone zone, Canvas canvas)
{
    const Sorting *game = scene->round->state;
    const ZoneLook *look = &view->zones[zone];
    const Vec emblem = sorting_emblem_place(game, zone);

    /* It lights up by the newest pointer, in the same frame as the cell arrives. */
    const Point pointer = vec_to_point(scene->pointer);
    const bool lit = game->held != 0 && judge_zone_at(game, pointer) == zone;
    BoxStyle style = vessel_panel(canvas, WORDS[zone].ink, lit);
    style.radius = ZONE_RADIUS;
    draw_box(canvas, vessel_zone_area(zone), style);

    const float pulse =
        ease_bump(sorting_progress(look->pulse_ticks_left, PULSE_TICKS, scene->blend));
    const float swell = canvas_liveliness(canvas) * (0.08F * look->light + 0.14F * pulse);
    symbols_draw_emblem(canvas_zoomed(canvas, 1 + swell), zone, emblem);
}
