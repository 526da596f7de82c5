/* The file that keeps a run while it is left: its replay so far. The profile alone says whether it
 * has been paid, by counting the mode's rounds, so no kill between two writes can pay it twice.
 * docs/files.md has the details. */
#ifndef PLAY_SAVED_RUN_H
#define PLAY_SAVED_RUN_H

#include "play/play.h"
#include "player/player.h"

typedef enum SavedRun {
    SAVED_RUN_NONE,
    SAVED_RUN_OPENED,
    SAVED_RUN_UNUSABLE /* it cannot be read, or is from a newer release; it is still in its place */
} SavedRun;

/* Its name in the data folder. */
Phrase saved_run_file(Mode mode);

/* A bit for each mode that has one, by its number. It does not check that the run can go on. */
uint32_t saved_run_list_waiting(const Player *player, GameTable games);

/* Opens the play, which must be closed, at the moment when the run was last saved. A damaged file
 * is set aside. Whatever is wrong becomes a notice. */
SavedRun saved_run_open(Play *play, Player *player, Mode mode);

/* Moves the file out of a new run's way. Returns false if it is still there. */
bool saved_run_set_aside(const Player *player, Mode mode);

/* Saves the profile too, and first, if the run has spent anything. */
void saved_run_keep(Play *play, Player *player);
/* The same, if a life has been lost, a power-up used or a rest begun since the last time. */
void saved_run_keep_up(Play *play, Player *player);

/* Takes from a run that goes on any power-up that another round has used meanwhile. */
void saved_run_forfeit_powers(Play *play, Player *player);

/* Once the run is settled. The file stays until the profile is safe. */
void saved_run_remove(const Play *play, const Player *player);

#endif
