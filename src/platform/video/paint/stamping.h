/* Makes the stamps that draw lists show. A few at a time are made as they are painted, but a new
 * screen's are made by a worker. It has the painter and the list to itself until it is done. */
#ifndef PLATFORM_VIDEO_PAINT_STAMPING_H
#define PLATFORM_VIDEO_PAINT_STAMPING_H

#include "painter.h"

/* For anything but a sprite. It is made if need be, and NULL if it is empty or has no room. */
const Stamp *stamping_get(Painter *painter, const DrawItem *item);

/* Returns whether the list lacks so much that the worker has been given it. */
bool stamping_hand_over(Painter *painter, const DrawList *list);

bool stamping_is_busy(Painter *painter);
void stamping_await(Painter *painter);

#endif
