/* What the editor shows of a shift: the vessel in small, and the cards that its keys make. */
#include "clinic.h"

#include "card.h"
#include "games/sorting/rules/cells.h"
#include "generated/sorting/sprites.h"

#include "generated/common/sprites.h"
#include "ui/parts.h"
#include "view/vessel.h"

enum {
    MOST_CELLS_SHOWN = 40,
    SMALL_ZONE_WIDTH = 34,
    TURN_TICKS = 150
};

static Vec shrunk(Vec at, Rect vessel)
{
    const float across = (at.x - VESSEL_LEFT) / (VESSEL_RIGHT - VESSEL_LEFT);
    const float down = (at.y - ENTRY_Y) / (EXIT_Y - ENTRY_Y);
    return (Vec){vessel.x + vessel.width * float_clamp(across, -0.1F, 1.1F),
                 vessel.y + vessel.height * float_clamp(down, 0, 1)};
}

static void draw_zone(Canvas canvas, Rect area, const Sprite *icon, Ink ink)
{
    BoxStyle style = vessel_panel(canvas, ink, false);
    style.radius = SMALL_ZONE_WIDTH / 2.0F;
    draw_box(canvas, area, style);
    draw_tinted(canvas_zoomed(canvas, 0.75F), icon, 0, rect_centre(area), ink);
}

static void draw_twists(Canvas canvas, const Sorting *game, Rect vessel, float ticks)
{
    const Vec centre = rect_centre(vessel);
    if (shift_is_split(&game->plan)) {
        draw_pill(canvas, rect_around(centre, 20, vessel.height), INK_RAISED);
        for (int32_t i = 0; i < 3; i++) {
            const float down = fmodf(canvas_liveliness(canvas) * ticks / 120 + (float)i / 3, 1);
            draw_sprite(canvas_zoomed(canvas, 0.6F), &SPRITE_RAPIDS, 0,
                        (Vec){centre.x - vessel.width / 4, vessel.y + vessel.height * down});
        }
    }
    if (game->plan.cells_divide) {
        vessel_draw_dividing_line(canvas, vessel.x, vessel.x + vessel.width,
                                  shrunk((Vec){0, DIVIDING_Y}, vessel).y);
    }
    vessel_draw_dashes(canvas, vessel.x, vessel.x + vessel.width, vessel.y + vessel.height,
                       INK_LINE);
}

static void draw_round(Canvas canvas, const Round *round, Rect area, float ticks)
{
    const Sorting *game = round->state;
    draw_box(canvas, area, style_panel(canvas, INK_NONE));
    Rect inside = rect_inset(area, 10, 26);
    draw_zone(canvas, rect_cut_left(&inside, SMALL_ZONE_WIDTH), &SPRITE_ICON_CROSS, INK_REJECT);
    draw_zone(canvas, rect_cut_right(&inside, SMALL_ZONE_WIDTH), &SPRITE_ICON_TICK, INK_ACCEPT);
    const Rect vessel = rect_inset(inside, 8, 0);
    draw_twists(canvas, game, vessel, ticks);
    for (int32_t i = 0; i < int_min(game->cell_count, MOST_CELLS_SHOWN); i++) {
        const Cell *cell = &game->cells[i];
        const Point at = cells_place(game, cell);
        draw_sprite(canvas_zoomed(canvas, 0.5F), &SPRITE_CELL, (int32_t)(ticks / 4) + 7 * cell->id,
                    shrunk(vec_from_point(at), vessel));
    }
    if (game->pointer_present) {
        draw_arc(canvas, shrunk(vec_from_point(game->pointer), vessel), 22, 2, 1, INK_GOLD);
    }
}

static void draw_example(Canvas canvas, const Rulebook *book, int32_t odd_line, Rect area)
{
    const Card card = {book, rulebook_example(book, odd_line), .explains = true};
    if (card_height(canvas, card) <= area.height) {
        card_draw(canvas, card, rect_centre(area));
    }
}

/* By turns a card for each line that can give a cancer cell away. A healthy cell's card stands
 * beside it, or takes a turn too. */
static void draw_cards(Canvas canvas, const void *level, Rect area, float ticks)
{
    const Rulebook *book = &((const Shift *)level)->plan.book;
    int32_t lines[LINE_CAPACITY + 1] = {0};
    int32_t count = int_max(rulebook_list_suspects(book, lines), 1);
    if (area.width >= 2 * CARD_WIDTH) {
        draw_example(canvas, book, NO_LINE, rect_cut_right(&area, area.width / 2));
    } else {
        lines[count++] = NO_LINE;
    }
    draw_example(canvas, book, lines[(int32_t)(ticks / TURN_TICKS) % count], area);
}

const EditorView CLINIC_EDITOR = {draw_round, draw_cards, .close_up = "card"};
