#include "placement.h"

#include "card.h"
#include "games/sorting/rules/cells.h"

enum {
    BELOW_THE_SCORE_Y = 84,
    BELOW_THE_LESSON_Y = 244,
    BELOW_THE_LESSON_WORDS_Y = 206,
    ABOVE_THE_EXIT_Y = EXIT_Y - 8,
    /* A carried cell takes its card this far into a zone before the card turns round,
     * so that a trembling hand does not flip it to and fro. */
    CARRYING_LEEWAY = 30,
    FINGER_CLEARANCE = 84,
    /* A card that is pushed this much nearer to the finger has slid all the way aside. */
    SLIDING_UNITS = 16,
    EDGE_MARGIN = 6
};

/* The nearest to level comes first, and wins a tie. */
static const float LEANS[] = {0, -0.5F, 0.5F, -1, 1};

/* Between the card's outer edge and the zone on that side; below 0 if it covers the zone. */
static float room_to_spare(float cell_x, bool on_left)
{
    const float room = on_left ? cell_x : FIELD_WIDTH - cell_x;
    return room - (CARD_CLEARANCE + CARD_WIDTH + ZONE_WIDTH + ZONE_MARGIN);
}

static bool goes_left(Placement placement, const Sorting *game, float cell_x)
{
    const bool turns =
        game->held != 0 && room_to_spare(cell_x, placement.on_left) < -CARRYING_LEEWAY;
    return placement.on_left != turns;
}

Rect placement_area(Placement placement, const Sorting *game, Vec cell, float height)
{
    const float reach = height / 2;
    const float across = CARD_CLEARANCE + CARD_WIDTH / 2.0F;
    const float top =
        game->tuning.mode.supply == SUPPLY_LESSON ? BELOW_THE_LESSON_Y : BELOW_THE_SCORE_Y;
    const float y = cell.y + placement.lean * (reach - CARD_TIP_MARGIN);
    return rect_around((Vec){cell.x + (goes_left(placement, game, cell.x) ? -across : across),
                             float_clamp(y, top + reach, ABOVE_THE_EXIT_Y - reach)},
                       CARD_WIDTH, height);
}

Rect placement_area_by_finger(const Sorting *game, const Cell *cell, Vec at, float height)
{
    const float top =
        game->tuning.mode.supply == SUPPLY_LESSON ? BELOW_THE_LESSON_WORDS_Y : EDGE_MARGIN;
    const float wanted_y = at.y - FINGER_CLEARANCE - height + SLIDING_UNITS;
    const float across = FINGER_CLEARANCE + CARD_WIDTH / 2.0F;
    const float edge = CARD_WIDTH / 2.0F + EDGE_MARGIN;
    /* Most hands come from the right. It changes sides only if the field's edge forces it to. */
    const bool began_on_left = fixed_to_float(cell->at.x) >= across + edge;
    const bool on_left = at.x >= (began_on_left ? across + edge : FIELD_WIDTH - across - edge);
    const float aside = across * float_clamp((top - wanted_y) / SLIDING_UNITS, 0, 1);
    const float x = float_clamp(at.x + (on_left ? -aside : aside), edge, FIELD_WIDTH - edge);
    return (Rect){x - CARD_WIDTH / 2.0F, fmaxf(wanted_y, top), CARD_WIDTH, height};
}

static float shared_area(Rect a, Rect b)
{
    const float width = fminf(a.x + a.width, b.x + b.width) - fmaxf(a.x, b.x);
    const float height = fminf(a.y + a.height, b.y + b.height) - fmaxf(a.y, b.y);
    return fmaxf(width, 0) * fmaxf(height, 0);
}

/* A cell counts for more the lower it is, since it has less time left. */
static float cells_hidden(const Sorting *game, Rect card)
{
    float hidden = 0;
    for (int32_t i = 0; i < game->cell_count; i++) {
        const Vec at = vec_from_point(game->cells[i].at);
        hidden += shared_area(card, rect_around(at, 2 * CELL_RADIUS, 2 * CELL_RADIUS)) *
                  (1 + at.y / EXIT_Y);
    }
    return hidden;
}

static Placement choose(const Sorting *game, const Cell *cell)
{
    const Vec at = vec_from_point(cell->at);
    const float height = card_usual_height(&game->plan.book);
    Placement best = {.cell = cell->id};
    float least = INFINITY;
    for (int32_t i = 0; i < 2 * COUNT_OF(LEANS); i++) {
        const Placement tried = {cell->id, .on_left = i % 2 == 1, .lean = LEANS[i / 2]};
        const float hidden = cells_hidden(game, placement_area(tried, game, at, height));
        if (room_to_spare(at.x, tried.on_left) >= 0 && hidden < least) {
            least = hidden;
            best = tried;
        }
    }
    return best;
}

void placement_update(Placement *placement, const Sorting *game)
{
    const Cell *cell = cells_find(game, game->hovered);
    if (cell == NULL) {
        *placement = (Placement){0};
        return;
    }
    if (cell->id != placement->cell) {
        *placement = choose(game, cell);
    }
    placement->on_left = goes_left(*placement, game, fixed_to_float(game->pointer.x));
}
