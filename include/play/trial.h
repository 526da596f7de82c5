/* A round in which an author tries a level. It counts as settled from the start, so it pays, spends
 * and records nothing. */
#ifndef PLAY_TRIAL_H
#define PLAY_TRIAL_H

#include "play/session.h"

/* As session_start, and then a bot plays up to that tick. If the bot cannot get so far, the round
 * becomes practice; if it wins sooner, the player takes over a little before the end. */
bool trial_start(Play *play, Player *player, Start start, PlayOptions options, int32_t from_tick,
                 Error *error);

/* Goes on with that, while play_is_running_up, for about that much work (see round_work). */
void trial_run_up(Play *play, int64_t work);

#endif
