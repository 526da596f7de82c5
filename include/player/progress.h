/* All of one player's progress as one value and one file, to be carried to another computer.
 * docs/files.md gives the format. */
#ifndef PLAYER_PROGRESS_H
#define PLAYER_PROGRESS_H

#include "player/player.h"

enum {
    /* Saved again as UTF-16, a file of this size can still be read. */
    PROGRESS_ROOM_BYTES = 1900 * 1024,
    MOST_LOGGED_ROUNDS = 500
};

/* It is too large for the stack. Whatever gives one allocates it, and progress_free frees it. */
typedef struct Progress {
    char name[PLAYER_NAME_SIZE]; /* empty if the player has none */
    int32_t picture;
    Profile profile;
    Records records;
    Settings settings;
    OwnStars own_stars;

    cJSON *runs;    /* the files of those that were left, in base64, by the mode's name */
    cJSON *replays; /* likewise, by the names that the records give them */
    cJSON *log;     /* the entries of the log of rounds, by their files' names without the ending */
} Progress;

/* With no replays and no log. NULL if any of the player's files could not be loaded. */
Progress *progress_of(const Player *player, Error *error);
/* It may be NULL. */
void progress_free(Progress *progress);

/* The caller frees the file. */
bool progress_write(const Progress *progress, Bytes *file, Error *error);

/* Whether it starts like one, whatever follows. The host is asked only to decode, here and next. */
bool progress_is_one(const Host *host, Bytes file);
/* NULL unless all of it is sound. */
Progress *progress_read(GameTable games, const Host *host, Bytes file, Error *error);

/* The file of a run or a replay, which the caller frees. Its data is NULL if there is none. */
Bytes progress_file_in(const cJSON *files, const char *name);
/* Returns false if memory runs out. */
bool progress_put_file(cJSON *files, const char *name, Bytes file);

#endif
