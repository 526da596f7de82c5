#include "mode_cards.h"

#include "base/require.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/stars.h"
#include "ui/ease.h"
#include "ui/parts.h"

enum {
    LARGE_WIDTH = 264,
    GRID_ROWS = 2,
    GAP = 12
};

#define SMALL_PICTURE_ZOOM 0.62F

static const Rect AREA = {40, 222, FIELD_WIDTH - 80, 356};

void mode_cards_add(GameTable games, Menu *menu)
{
    Rect rest = AREA;
    int32_t numbers[ROW_CAPACITY];
    int32_t count = 0;
    for (int32_t number = 0; number < games_mode_count(games); number++) {
        const Mode mode = games_mode(games, number);
        if (mode_view(mode)->leads) {
            Widget card = button_mode(games, number, WIDGET_CUSTOM);
            card.area = rect_cut_left(&rest, LARGE_WIDTH);
            rect_cut_left(&rest, GAP);
            menu_add(menu, card);
        } else if (!mode_rules(mode)->is_lesson) {
            REQUIRE(count < ROW_CAPACITY);
            numbers[count++] = number;
        }
    }
    const List grid = {rest, count, (count + GRID_ROWS - 1) / GRID_ROWS, GRID_ROWS, .gap = GAP};
    for (int32_t i = 0; i < count; i++) {
        Widget card = button_mode(games, numbers[i], WIDGET_CUSTOM);
        card.area = list_item_area(&grid, i);
        menu_add(menu, card);
    }
}

static void draw_record(const World *world, Mode mode, Canvas canvas, Rect room)
{
    draw_box(canvas, room, style_well(canvas));
    room = rect_inset(room, 6, 3);
    const int32_t stars = library_total_stars(mode, &world->player->profile);
    const int32_t best = tally_get(&world->player->profile.best, mode_rules(mode)->name);
    if (stars > 0) {
        stars_draw_count(canvas, phrase_number(stars).text, room);
    } else if (best > 0) {
        const float width = text_width(canvas, phrase_number(best).text, TEXT_CAPTION);
        const bool has_room = width + (float)SPRITE_ICON_TROPHY.width + 2 * ICON_GAP < room.width;
        draw_labelled(canvas, has_room ? &SPRITE_ICON_TROPHY : NULL, INK_GOLD,
                      phrase_number(best).text, room,
                      (TextStyle){.role = TEXT_LABEL, .ink = INK_GOLD});
    } else {
        draw_labelled(canvas, &SPRITE_ICON_PLAY, INK_SOFT_TEXT, tr("Play"), room,
                      (TextStyle){.role = TEXT_LABEL, .ink = INK_SOFT_TEXT});
    }
}

static void draw_large(const World *world, Mode mode, Canvas canvas, Rect area, float bob)
{
    const ModeView *view = mode_view(mode);
    Rect inside = rect_inset(area, 10, 12);
    draw_sprite(canvas, view->picture, 0,
                vec_moved(rect_centre(rect_cut_top(&inside, 160)), 0, bob));
    draw_centred(canvas, tr(view->title), rect_cut_top(&inside, 56), TEXT_TITLE, view->accent);
    draw_record(world, mode, canvas, rect_cut_bottom(&inside, 46));
    draw_centred(canvas, tr(view->blurb), inside, TEXT_CAPTION, INK_TEXT);

    const int32_t medal = tally_get(&world->player->profile.stars, mode_rules(mode)->name);
    if (view->medals != NULL && medal > 0) {
        draw_sprite(canvas, view->medals, medal - 1, (Vec){area.x + 38, area.y + 40});
    }
}

static void draw_small(const World *world, Mode mode, Canvas canvas, Rect area, float bob)
{
    const ModeView *view = mode_view(mode);
    Rect inside = rect_inset(area, 10, 4);
    draw_centred(canvas, tr(view->blurb), rect_cut_bottom(&inside, 62), TEXT_CAPTION, INK_TEXT);
    rect_cut_top(&inside, 8);
    draw_sprite(canvas_zoomed(canvas, SMALL_PICTURE_ZOOM), view->picture, 0,
                vec_moved(rect_centre(rect_cut_left(&inside, 136)), 0, 4 + bob));
    draw_centred(canvas, tr(view->title), rect_cut_top(&inside, 48), TEXT_HEADING, view->accent);
    draw_record(world, mode, canvas, rect_inset(inside, 4, 2));
}

void mode_cards_draw(const World *world, const Menu *menu, Canvas canvas, float ticks)
{
    for (int32_t i = 0; i < menu->count; i++) {
        const Widget *card = &menu->widgets[i];
        if (card->look != WIDGET_CUSTOM) {
            continue;
        }
        const Mode mode = games_mode(world->games, card->argument);
        const Canvas raised = menu_draw_card(menu, i, canvas, mode_view(mode)->accent);
        const float bob = 4 * canvas_liveliness(canvas) * menu->glow[i] * ease_wave(ticks, 90);
        (mode_view(mode)->leads ? draw_large : draw_small)(world, mode, raised, card->area, bob);
        if ((world->lobby->runs_waiting & (1U << (uint32_t)card->argument)) != 0) {
            draw_badge(raised, tr("Continue"), (Vec){card->area.x + 80, card->area.y + 6},
                       TEXT_CAPTION, INK_GOLD);
        }
    }
}
