/* A whole round played by a bot, with no screens. */
#ifndef TOOLS_AUTOPLAY_H
#define TOOLS_AUTOPLAY_H

#include "base/numbers.h"
#include "player/levels.h"
#include "sim/bot.h"

enum {
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND
};

typedef struct Autoplay {
    const GameRules *rules;
    RoundSetup setup;
    BotPlan plan;
    int32_t last_tick; /* the round is left here, if it is not over */
} Autoplay;

typedef struct Played {
    RoundStatus status;
    int32_t ticks;
    Result result;
    BotLog log;
} Played;

bool autoplay_run(Autoplay autoplay, Played *played, Error *error);

/* The level is the setup's, or all zero. The caller frees the file. */
bool autoplay_record(Autoplay autoplay, const Level *level, Bytes *file, Error *error);
/* The same, to standard output. */
bool autoplay_print_replay(Autoplay autoplay, const Level *level, Error *error);

#endif
