/* Changing who plays, and who there is. */
#ifndef SCREENS_ACTIONS_PLAYERS_H
#define SCREENS_ACTIONS_PLAYERS_H

#include "screens/stage.h"

/* The number must be a member's. It leaves the screens as they are. */
bool players_switch_to(Stage *stage, int32_t number, bool is_new, Error *error);

/* Makes them if there is nobody of that name. It leaves the screens as they are. */
bool players_choose_named(Stage *stage, const char *name, Error *error);

/* One of ActionKind's last group. It may change the stack of screens. */
bool players_act(Stage *stage, const Action *action, Error *error);

/* Takes up what a sync has done to the list of players. */
void players_refresh(Stage *stage);

#endif
