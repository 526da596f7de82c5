/* The bytes of a recording, which docs/replays.md describes. Numbers have their most significant
 * byte first. */
#ifndef SIM_CODING_H
#define SIM_CODING_H

#include "sim/command.h"

#include <stdbool.h>

/* The first byte of each item. */
enum {
    CODE_LONGEST_WAIT = 0x3F, /* up to here: that many ticks, plus one */
    CODE_COMMAND = 0x40,      /* plus its kind */
    CODE_CHECK = 0x7F,
    CODE_SHORT_MOVE = 0x80 /* and above */
};

/* A short move is 16 bits: a one, whether a tick follows, and the two distances. */
enum {
    THEN_A_TICK = 0x40,
    DISTANCE_BITS = 7,
    DISTANCE_BIAS = 64
};

static inline bool command_has_index(CommandKind kind)
{
    return kind == COMMAND_POWER || kind == COMMAND_ACTION_BEGIN || kind == COMMAND_ACTION_END;
}

#endif
