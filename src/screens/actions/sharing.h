/* What comes from other players, and goes to them: files, and levels as text. A level that comes in
 * is kept among the player's own. */
#ifndef SCREENS_ACTIONS_SHARING_H
#define SCREENS_ACTIONS_SHARING_H

#include "screens/stage.h"

/* Plays a level, shows a replay or offers to import progress, whichever the file holds. */
bool sharing_open_file(Stage *stage, const char *path, Error *error);

/* Plays the level of the replay that is being watched. */
bool sharing_play_watched(Stage *stage, Error *error);

bool sharing_copy_selected(const Stage *stage, Error *error);

/* Shows the level on the clipboard in the picker. */
bool sharing_paste(Stage *stage, Error *error);

#endif
