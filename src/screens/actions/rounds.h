/* Starting, running, pausing and watching rounds. Each may change the stack of screens. */
#ifndef SCREENS_ACTIONS_ROUNDS_H
#define SCREENS_ACTIONS_ROUNDS_H

#include "screens/stage.h"

bool rounds_start(Stage *stage, Start start, Error *error);
/* A trial lies over the editor, and goes back to it when it ends. */
bool rounds_try(Stage *stage, const LevelRef *level, int32_t from_tick, Error *error);
void rounds_end_trial(Stage *stage);
bool rounds_retry(Stage *stage, Error *error);
/* One tick of play. A round that it ends is settled. */
void rounds_tick(Stage *stage);
void rounds_pause(Stage *stage);
/* Makes way for the screen of a file that has been opened, which takes any other file's place. */
void rounds_interrupt(Stage *stage);
/* One of the game's own buttons. It acts at once, and cannot be undone by quitting. */
void rounds_choose(Stage *stage, int32_t action);

bool rounds_watch_file(Stage *stage, Place place, const char *name, Error *error);
/* Takes over the file, and opens the replay screen unless a fault shows at once. */
bool rounds_watch_bytes(Stage *stage, Bytes file, Error *error);
/* The same, for a file that is only lent. */
bool rounds_watch_copy(Stage *stage, Bytes file, Error *error);
/* For the replay screen, which it closes if a fault shows. */
bool rounds_verify_watched(Stage *stage, Error *error);

#endif
