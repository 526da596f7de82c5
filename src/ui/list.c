#include "ui/list.h"

enum {
    BAR_WIDTH = 24,
    SHORTEST_THUMB = 48,
    /* A finger that pulls taller rows than this need not go all the way. */
    LONGEST_PULL = 120
};

int32_t list_first(const List *list)
{
    return list->first_row * list->columns;
}

int32_t list_end(const List *list)
{
    return int_min((list->first_row + list->rows) * list->columns, list->count);
}

int32_t list_last_first_row(const List *list)
{
    return list->count > 0 ? int_max((list->count - 1) / list->columns + 1 - list->rows, 0) : 0;
}

static float row_pitch(const List *list)
{
    return floorf((list->area.height + list->gap) / (float)list->rows);
}

Rect list_item_area(const List *list, int32_t item)
{
    const int32_t row = item / list->columns - list->first_row;
    const float pitch = row_pitch(list);
    const float width = list->area.width - (list_last_first_row(list) > 0 ? BAR_WIDTH + 4.0F : 0);
    const Rect line = {list->area.x, list->area.y + pitch * (float)row, width, pitch - list->gap};
    return rect_column(line, item % list->columns, list->columns, list->gap, width);
}

bool list_scroll(List *list, int32_t rows)
{
    const int32_t before = list->first_row;
    list->first_row = int_clamp((int64_t)before + rows, 0, list_last_first_row(list));
    return list->first_row != before;
}

void list_reveal(List *list, int32_t item)
{
    const int32_t row = item / list->columns;
    list_scroll(list, int_clamp(list->first_row, row - list->rows + 1, row) - list->first_row);
}

Rect list_bar(const List *list)
{
    Rect area = list->area;
    return rect_cut_right(&area, BAR_WIDTH);
}

Rect list_thumb(const List *list)
{
    const int32_t last = int_max(list_last_first_row(list), 1);
    const Rect bar = list_bar(list);
    const float height =
        fmaxf(floorf(bar.height * (float)list->rows / (float)(list->rows + last)), SHORTEST_THUMB);
    const float down = (bar.height - height) * (float)list->first_row / (float)last;
    return (Rect){bar.x, bar.y + floorf(down), bar.width, height};
}

void list_drag_thumb(List *list, float y)
{
    const Rect travel = rect_inset(list_bar(list), 0, list_thumb(list).height / 2);
    const float along = float_clamp((y - travel.y) / travel.height, 0, 1);
    list->first_row = (int32_t)lroundf(along * (float)list_last_first_row(list));
}

void list_pull(List *list, int32_t first_row, float distance)
{
    if (list->count > 0) {
        const int32_t rows = (int32_t)lroundf(distance / fminf(row_pitch(list), LONGEST_PULL));
        list_scroll(list, first_row - rows - list->first_row);
    }
}
