/* The field of the games in which cells drift down a vessel, between a zone on either side. */
#ifndef SIM_VESSEL_H
#define SIM_VESSEL_H

#include "base/numbers.h"
#include "sim/describe.h"

/* In field units. */
enum {
    VESSEL_LEFT = 250,
    VESSEL_RIGHT = 1030,
    ENTRY_Y = 112,
    WALL_Y = 592,
    EXIT_Y = 612,
    ZONE_MARGIN = 16,
    ZONE_WIDTH = 180,
    ZONE_TOP = 104,
    ZONE_BOTTOM = 616,
    ZONE_CENTRE_INSET = ZONE_MARGIN + ZONE_WIDTH / 2, /* from the field's side */
    ZONE_CENTRE_Y = (ZONE_TOP + ZONE_BOTTOM) / 2,
    DIVIDING_Y = 340,
    ISLAND_HALF_WIDTH = 44 /* in the middle of a split vessel */
};

typedef enum Zone {
    ZONE_REJECT,
    ZONE_ACCEPT,
    ZONE_COUNT,
    ZONE_NONE = ZONE_COUNT
} Zone;

static inline Point vessel_zone_centre(Zone zone)
{
    const int32_t x = zone == ZONE_REJECT ? ZONE_CENTRE_INSET : FIELD_WIDTH - ZONE_CENTRE_INSET;
    return point_from_ints(x, ZONE_CENTRE_Y);
}

static inline bool vessel_is_on_left(Point place)
{
    return place.x < fixed_from_int(FIELD_WIDTH / 2);
}

/* One tick's jostling of two cells that are no farther apart than `spacing`. Of two in the very
 * same place, the older goes ahead. */
void vessel_push_apart(Point *older, Point *newer, Fixed spacing);

void vessel_describe_zones(const Listener *to);

#endif
