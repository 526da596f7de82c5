#include "level_tiles.h"

#include "generated/common/sprites.h"
#include "screens/parts/stars.h"
#include "ui/ease.h"
#include "ui/parts.h"
#include "view/campaign_view.h"

enum {
    GRID_COLUMNS = 5,
    GRID_ROWS = 4,
    OWN_ROWS = 6,
    NAME_HEIGHT = 26,
    LONG_NAME_HEIGHT = 40,
    GAP = 14
};

static const Rect SHELF_AREA = {40, 104, 840, 520};

static const CampaignView *view_of(const Library *library)
{
    return mode_view(library->mode)->campaign;
}

Shelf level_tiles_shelf(const Library *library, bool own)
{
    const LevelList *levels = &library->list;
    return own ? (Shelf){true, levels->official_count, levels->count - levels->official_count}
               : (Shelf){false, 0, levels->official_count};
}

static bool is_map(const Library *library, const Shelf *shelf)
{
    return !shelf->own && view_of(library)->stops != NULL;
}

List *level_tiles_add_list(const Library *library, const Shelf *shelf, Menu *menu)
{
    const int32_t rows = is_map(library, shelf) ? shelf->count : GRID_ROWS;
    return menu_add_list(menu, (List){SHELF_AREA, shelf->count, shelf->own ? 1 : GRID_COLUMNS,
                                      shelf->own ? OWN_ROWS : rows, .gap = GAP});
}

Rect level_tiles_area(const Library *library, const Shelf *shelf, const List *list, int32_t item)
{
    if (!is_map(library, shelf)) {
        return list_item_area(list, item);
    }
    const Vec stop = vec_moved(view_of(library)->stops[item], SHELF_AREA.x, SHELF_AREA.y);
    return rect_around(stop, 2 * MAP_STOP_RADIUS, 2 * MAP_STOP_RADIUS);
}

static void draw_row(const World *world, int32_t index, Canvas canvas, Rect area)
{
    const LevelSummary *summary = level_list_summary(&world->library->list, index);
    const bool has_problem = summary->problem.text[0] != '\0';
    Rect inside = rect_inset(area, 18, 5);
    const Sprite *doubt = summary->broken ? &SPRITE_ICON_CROSS : &SPRITE_ICON_WARNING;
    draw_tinted(canvas, has_problem ? doubt : &SPRITE_ICON_PLAY, 0,
                rect_centre(rect_cut_left(&inside, 30)), summary->broken ? INK_REJECT : INK_GOLD);
    rect_cut_left(&inside, 14);
    if (!summary->broken) {
        stars_draw(canvas_zoomed(canvas, 0.75F),
                   library_stars_shown(world->library, index, world->player),
                   rect_centre(rect_cut_right(&inside, 110)));
    }
    const float line = text_height(canvas, TEXT_CAPTION);
    inside = rect_around(rect_centre(inside), inside.width, line + 33);
    draw_text(canvas, summary->title.text, rect_cut_top(&inside, 33),
              (TextStyle){TEXT_LABEL, INK_TEXT, .align = ALIGN_LEFT});
    Phrase file = phrase("%s", level_list_ref(&world->library->list, index).file);
    text_mend(file.text);
    draw_text(canvas, summary->broken ? summary->problem.text : file.text, inside,
              (TextStyle){TEXT_CAPTION, summary->broken ? INK_REJECT : INK_SOFT_TEXT,
                          .align = ALIGN_LEFT});
}

static void draw_number(const World *world, int32_t index, Canvas canvas, Rect room, TextRole role)
{
    if (level_list_summary(&world->library->list, index)->broken) {
        draw_tinted(canvas, &SPRITE_ICON_WARNING, 0, rect_centre(room), INK_REJECT);
    } else if (library_is_unlocked(world->library, index, &world->player->profile)) {
        draw_centred(canvas, phrase("%d", index + 1).text, room, role, INK_TEXT);
    } else {
        draw_tinted(canvas, &SPRITE_ICON_LOCK, 0, rect_centre(room), INK_LINE);
    }
}

static void draw_stop(const World *world, int32_t index, Canvas canvas, Rect area, float ticks)
{
    const Library *library = world->library;
    const Ink accent = mode_view(library->mode)->accent;
    const bool unlocked = library_is_unlocked(library, index, &world->player->profile);
    const int32_t stars = library_stars(library, index, &world->player->profile);
    if (unlocked && stars == 0 && canvas_liveliness(canvas) > 0) {
        draw_tinted(canvas, &SPRITE_RIPPLE,
                    sprite_frame_at(&SPRITE_RIPPLE, ease_progress(fmodf(ticks, 80), 0, 44)),
                    rect_centre(area), accent);
    }
    BoxStyle style = index == library->selected ? style_lit_panel(canvas, accent)
                                                : style_panel(canvas, unlocked ? accent : INK_NONE);
    style.radius = MAP_STOP_RADIUS;
    style.edge_width = index == library->selected ? 6 : 2;
    draw_box(canvas, area, style);
    draw_number(world, index, canvas, rect_inset(area, 8, 12), TEXT_HEADING);
    if (stars > 0) {
        stars_draw(canvas_zoomed(canvas, 0.62F), stars,
                   vec_moved(rect_centre(area), 0, MAP_STOP_RADIUS + 4));
    }
}

static void draw_tile(const World *world, int32_t index, Canvas canvas, Rect area)
{
    Rect inside = rect_inset(area, 4, 10);
    stars_draw(canvas_zoomed(canvas, 0.75F),
               library_stars(world->library, index, &world->player->profile),
               rect_centre(rect_cut_bottom(&inside, 32)));
    /* With larger text there is room for the name only in the side panel. */
    if (text_height(canvas, TEXT_CAPTION) <= NAME_HEIGHT) {
        const char *title = library_title(world->library, index);
        const float height = text_wrapped_height(canvas, title, TEXT_CAPTION, inside.width);
        draw_centred(canvas, title,
                     rect_cut_bottom(&inside, float_clamp(height, NAME_HEIGHT, LONG_NAME_HEIGHT)),
                     TEXT_CAPTION, INK_SOFT_TEXT);
    }
    draw_number(world, index, canvas, inside, TEXT_HEADING);
}

static int32_t unlocked_count(const World *world)
{
    int32_t count = 0;
    while (count < world->library->list.official_count &&
           library_is_unlocked(world->library, count, &world->player->profile)) {
        count++;
    }
    return count;
}

void level_tiles_draw(const World *world, const Menu *menu, const Shelf *shelf, Canvas canvas,
                      float ticks)
{
    const Library *library = world->library;
    const bool on_map = is_map(library, shelf);
    const Ink accent = mode_view(library->mode)->accent;
    if (on_map) {
        view_of(library)->draw_map(canvas, SHELF_AREA, unlocked_count(world), ticks);
    }
    for (int32_t slot = 0; slot < list_end(&menu->list) - list_first(&menu->list); slot++) {
        const int32_t index = menu->widgets[slot].argument;
        const Rect area = menu->widgets[slot].area;
        const Canvas raised = menu_widget_canvas(menu, slot, canvas);
        if (on_map) {
            draw_stop(world, index, raised, area, ticks);
            continue;
        }
        draw_box(raised, area,
                 index == library->selected ? style_lit_panel(canvas, accent)
                                            : style_panel(canvas, INK_NONE));
        if (shelf->own) {
            draw_row(world, index, raised, area);
        } else {
            draw_tile(world, index, raised, area);
        }
    }
}
