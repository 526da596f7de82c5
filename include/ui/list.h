/* Which items of a long list are on show, and where. It scrolls by whole rows, so nothing is ever
 * half hidden and a still list costs no painting. All zero is no list. */
#ifndef UI_LIST_H
#define UI_LIST_H

#include "ui/geometry.h"

typedef struct List {
    Rect area;
    int32_t count; /* of items, which fill one row after another */
    int32_t columns;
    int32_t rows; /* on show at once */
    float gap;
    int32_t first_row;
} List;

/* The items on show are from the first up to the end, which is not one of them. */
int32_t list_first(const List *list);
int32_t list_end(const List *list);
Rect list_item_area(const List *list, int32_t item);

/* The most that first_row can be: 0 if all the items fit. */
int32_t list_last_first_row(const List *list);
/* Stops at either end. Returns whether it moved. */
bool list_scroll(List *list, int32_t rows);
/* Scrolls as little as brings the item on show. */
void list_reveal(List *list, int32_t item);

/* The scroll bar, at the right of the area, and the thumb on it. */
Rect list_bar(const List *list);
Rect list_thumb(const List *list);
/* Puts the thumb's middle as near to that height as it goes. */
void list_drag_thumb(List *list, float y);
/* Follows a finger that has gone this far down since that row was the first. */
void list_pull(List *list, int32_t first_row, float distance);

#endif
