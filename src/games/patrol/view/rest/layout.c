#include "layout.h"

#include "games/patrol/rules/rest.h"

static const Rect OFFER_ROW = {24, 88, 748, 420};

enum {
    MAP_WIDTH = 238,
    ROAD_HEADING_HEIGHT = 40,
    ROUTE_GAP = 10
};

Rect rest_offer_area(int32_t offer)
{
    return rect_column(OFFER_ROW, offer, PATROL_OFFER_COUNT, 14, OFFER_ROW.width);
}

Rect rest_slot_area(int32_t slot)
{
    return rect_column(rect_inset(REST_BELT_PANEL, 10, 8), slot, PATROL_SLOT_COUNT, 10,
                       REST_BELT_PANEL.width);
}

bool rest_text_is_large(const Theme *theme)
{
    return theme->fonts[TEXT_CAPTION].size > theme_make(false).fonts[TEXT_CAPTION].size;
}

bool rest_has_map(const Patrol *game, Sizer sizer)
{
    const Rect room =
        rect_inset(rest_route_area(true, 0), REST_ENTRY_MARGIN, REST_ENTRY_MARGIN / 2.0F);
    const float most = room.height / 2 - REST_NAME_HEIGHT;
    bool fits = !rest_text_is_large(&sizer.theme);
    for (int32_t route = 0; fits && route < int_max(game->rest.route_count, 1); route++) {
        const Leg leg = rest_leg_ahead(game, route);
        fits = sizer_height(sizer, tr(ORGANS[leg.organ].line), TEXT_CAPTION, room.width) <= most &&
               sizer_height(sizer, tr(TUMOURS[leg.tumour].line), TEXT_CAPTION, room.width) <= most;
    }
    return fits;
}

Rect rest_route_area(bool has_map, int32_t route)
{
    Rect area = rect_inset(REST_ROAD_PANEL, 10, 10);
    rect_cut_top(&area, ROAD_HEADING_HEIGHT);
    rect_cut_left(&area, has_map ? MAP_WIDTH : 0);
    area.height = (area.height - ROUTE_GAP) / PATROL_ROUTE_COUNT;
    area.y += (float)route * (area.height + ROUTE_GAP);
    return area;
}

int32_t rest_widget(const Menu *menu, int32_t action)
{
    const bool is_offer = action >= PATROL_OFFER_FIRST && action < PATROL_SLOT_FIRST;
    int32_t index = menu->count - 1;
    while (index >= 0 && (menu->widgets[index].argument != action ||
                          (is_offer && menu->widgets[index].look != WIDGET_CUSTOM))) {
        index--;
    }
    return index;
}

int32_t rest_lit(const Menu *menu, PatrolAction first, int32_t count)
{
    const int32_t lit = menu_lit(menu);
    const int32_t index = lit != NO_WIDGET ? menu->widgets[lit].argument - (int32_t)first : -1;
    return index >= 0 && index < count ? index : -1;
}
