#include "sim/vessel.h"

enum {
    /* A cell gives way by this fraction of an overlap in a tick. More would shake a crowd. */
    GIVE_DIVISOR = 4
};

void vessel_push_apart(Point *older, Point *newer, Fixed spacing)
{
    if (older->x == newer->x && older->y == newer->y) {
        older->y += FIXED_ONE;
    }
    const Fixed distance = point_distance(*older, *newer);
    const Fixed give = (spacing - distance) / GIVE_DIVISOR;
    const Point push = {fixed_scale(older->x - newer->x, give, distance),
                        fixed_scale(older->y - newer->y, give, distance)};
    *older = (Point){older->x + push.x, older->y + push.y};
    *newer = (Point){newer->x - push.x, newer->y - push.y};
}

void vessel_describe_zones(const Listener *to)
{
    if (describe_object(to, FOR_SCRIPTS, "zones")) {
        describe_point(to, FOR_SCRIPTS, "accept", vessel_zone_centre(ZONE_ACCEPT));
        describe_point(to, FOR_SCRIPTS, "reject", vessel_zone_centre(ZONE_REJECT));
        describe_end(to);
    }
}
