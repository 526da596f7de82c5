/* The line of JSON in a replay's file: the round's setup and outcome, and the sizes of what
 * follows. docs/replays.md gives the format. */
#ifndef PLAYER_REPLAY_HEADER_H
#define PLAYER_REPLAY_HEADER_H

#include "player/replay.h"

enum {
    REPLAY_VERSION = 1,
    LARGEST_LEVEL_TEXT = 2 * 1024 * 1024 - 4096
};

/* The caller frees it with cJSON_free. NULL if memory runs out. */
char *replay_header_print(const Round *round, const Level *level, size_t level_size);

/* For one of this version. Of the level's text and the recording, it gives only the sizes. */
bool replay_header_read(Replay *replay, const cJSON *header);

#endif
