/* Files that the player carries away or brings: their progress, and in a browser, whatever a
 * desktop keeps in a folder that can be opened. */
#ifndef SCREENS_ACTIONS_TRANSFERS_H
#define SCREENS_ACTIONS_TRANSFERS_H

#include "screens/stage.h"

/* One of ActionKind's group for files. */
bool transfers_act(Stage *stage, const Action *action, Error *error);

/* Asks the player whether to import the progress in the file, which is only lent. */
bool transfers_offer(Stage *stage, Bytes file, Error *error);

#endif
