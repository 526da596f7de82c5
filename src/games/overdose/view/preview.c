/* A level at a glance, for the picker: its cell, ringed by a virus from each of its first waves. */
#include "state.h"

#include "props.h"

#include "generated/common/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"

enum {
    MOST_SHOWN = 6,
    BADGE_ROOM = 10 /* a virus stands this far to the left, to leave room for its bars */
};

static bool looks_new(const VirusWave *const *shown, int32_t count, const VirusWave *wave)
{
    for (int32_t i = 0; i < count; i++) {
        if (shown[i]->kind == wave->kind && shown[i]->colour == wave->colour) {
            return false;
        }
    }
    return true;
}

static void draw_facts(Canvas canvas, const OverdoseLevel *level, Rect row)
{
    const Phrase viruses =
        say_count(level->virus_count, "%d virus", "%d viruses", level->virus_count);
    draw_text(canvas, viruses.text, row, (TextStyle){TEXT_CAPTION, INK_TEXT, .align = ALIGN_LEFT});
    const Phrase hit_points = phrase("%d", level->hit_points);
    const Rect number = rect_cut_right(&row, text_width(canvas, hit_points.text, TEXT_CAPTION));
    draw_centred(canvas, hit_points.text, number, TEXT_CAPTION, INK_TEXT);
    draw_sprite(canvas_zoomed(canvas, 0.65F), &SPRITE_HEART, 0,
                rect_centre(rect_cut_right(&row, 34)));
}

static void draw_viruses(Canvas canvas, const OverdoseLevel *level, Rect area, float ticks)
{
    /* From the centre, in shares of the area. */
    static const Vec PLACES[MOST_SHOWN] = {{-0.38F, -0.28F}, {0.38F, 0.2F},   {0.38F, -0.28F},
                                           {-0.38F, 0.2F},   {-0.17F, -0.3F}, {0.17F, -0.3F}};
    const VirusWave *shown[MOST_SHOWN];
    int32_t count = 0;
    for (int32_t i = 0; i < level->wave_count && count < MOST_SHOWN; i++) {
        if (looks_new(shown, count, &level->waves[i])) {
            shown[count++] = &level->waves[i];
        }
    }
    for (int32_t i = 0; i < count; i++) {
        const Vec out = {PLACES[i].x * area.width,
                         PLACES[i].y * area.height + 3 * ease_wave(ticks + 29 * (float)i, 140)};
        const VirusLook look = {(VirusKind)shown[i]->kind, prop_shade(shown[i]->colour, i, ticks),
                                (int32_t)ticks, atan2f(-out.y, -out.x)};
        const Vec at = vec_moved(rect_centre(area), out.x - BADGE_ROOM, out.y);
        prop_draw_virus(canvas, look, at);
        prop_draw_small_bars(canvas, look.colour, at);
    }
}

void overdose_draw_preview(Canvas canvas, const void *level, Rect area, float ticks)
{
    const OverdoseLevel *plan = level;
    draw_box(canvas, area, PROP_SMALL_WOUND);
    draw_facts(canvas, plan, rect_inset(rect_cut_bottom(&area, 40), 16, 2));
    rect_cut_top(&area, 8);
    prop_draw_cell(canvas, 14 + (float)plan->radius / 5 + ease_wave(ticks, 65), rect_centre(area));
    draw_viruses(canvas, plan, area, ticks);
}
