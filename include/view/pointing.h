/* For a game that is played by pointing at things. With this, the play screen lets keys and
 * gamepads step from one to the next and click or drag it, and the rules see only a pointer. */
#ifndef VIEW_POINTING_H
#define VIEW_POINTING_H

#include "sim/round.h"
#include "ui/geometry.h"

typedef struct Target {
    int32_t id;
    Vec at;
    float leeway; /* in any measure: the less, the more urgent */
} Target;

enum {
    TARGET_CAPACITY = 96
};

/* What to do with a target once it is reached. */
typedef enum Order {
    ORDER_SEND_LEFT, /* or hit it, in a game without dragging */
    ORDER_SEND_RIGHT,
    ORDER_GATHER,
    ORDER_COUNT,
    ORDER_NONE = ORDER_COUNT
} Order;

typedef struct Pointing {
    /* Those that can be pointed at, the most urgent first. Returns how many. */
    int32_t (*list_targets)(const Round *round, Target *targets);

    float reach;                           /* how near to a target the pointer is on it */
    bool drags;                            /* otherwise a target is clicked */
    Vec drop_places[2];                    /* left and right */
    bool (*holds_any)(const Round *round); /* for a game with dragging */

    /* Several targets are gathered and then dropped together. The action then takes a target in
     * place of a press, and those taken are no longer listed. */
    bool gathers;
    uint8_t gather_action;
} Pointing;

/* Into a list of `count`, which the caller then counts as one longer. It goes by its urgency, and
 * after any that is just as urgent. */
void targets_insert(Target *targets, int32_t count, Target target);
/* NULL if none has that id. */
const Target *targets_find(const Target *targets, int32_t count, int32_t id);

#endif
