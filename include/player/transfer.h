/* Exporting and importing a player's Progress. Neither destroys anything: an export takes a name
 * that is free, and an import first keeps what it replaces as one more file that can be imported.
 */
#ifndef PLAYER_TRANSFER_H
#define PLAYER_TRANSFER_H

#include "player/progress.h"

/* In each player's own folder. */
#define PROGRESS_FOLDER "progress"
#define PROGRESS_ENDING ".progress"

/* How a file stands to the progress that it would replace. */
typedef enum Kinship {
    KINSHIP_FIRST, /* there is none yet */
    KINSHIP_SAME,
    KINSHIP_NEWER,
    KINSHIP_OLDER,
    KINSHIP_DIFFERENT
} Kinship;

/* What a player can tell two copies apart by. */
typedef struct Glance {
    int32_t coins;
    int32_t stars;
    int32_t rounds;
    int32_t last_day; /* of the latest round, or 0 */
    bool has_run;     /* that is waiting */
    int32_t run_ticks;
} Glance;

/* A file that has been read, and what importing it would do. It owns the progress. */
typedef struct Import {
    Progress *progress;
    Glance offered;
    int32_t target; /* the number of the player whose progress it replaces, or NO_PLAYER */
    Glance replaced;
    Kinship kinship;
    char new_name[PLAYER_NAME_SIZE]; /* if it is added as a new player; empty if there is no room */
} Import;

Glance transfer_glance(const Progress *progress, GameTable games);
/* `own` is the player's. Only the contents decide, since two computers' clocks may differ. */
Kinship transfer_compare(const Progress *file, const Progress *own, const Player *player);

/* Gives the file's path in the player's folder. What did not fit becomes a notice. */
bool transfer_export(Player *player, Phrase *path, Error *error);

/* Finds whom the file is for, and changes no progress. On failure there is nothing to free. */
bool transfer_consider(Import *import, Bytes file, const Roster *roster, const Player *present,
                       Error *error);

/* The player must have no round open. If it fails before their progress has been kept aside, that
 * is unchanged. If it fails later, they have the new progress, though not all of it is saved. */
bool transfer_import(Player *player, const Progress *progress, Error *error);

#endif
