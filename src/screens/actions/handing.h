/* Handing over files that were written only for the player to take away. */
#ifndef SCREENS_ACTIONS_HANDING_H
#define SCREENS_ACTIONS_HANDING_H

#include "play/play.h"

/* As Host.hand_over. A browser then removes them: nobody could reach them in its storage, where
 * they would only take up room. */
bool handing_give(const Host *host, const char *const *names, Error *error);

/* Saves a round's replay under a hand-in's name, and gives that. */
bool handing_give_replay(const Host *host, const Play *play, Bytes file, int32_t day, Error *error);

#endif
