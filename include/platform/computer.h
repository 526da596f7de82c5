/* The real Host: the data folder, chance and the keyboard's layout. */
#ifndef PLATFORM_COMPUTER_H
#define PLATFORM_COMPUTER_H

#include "base/host.h"
#include "platform/assets.h"

typedef enum Storage {
    STORAGE_NONE,  /* nothing is read or saved */
    STORAGE_USUAL, /* the user's data folder */
    STORAGE_CHOSEN,
    STORAGE_READ_ONLY /* a chosen folder that is there already; nothing is saved or locked */
} Storage;

typedef struct DataFolder {
    Path path;       /* empty if the usual folder could not be made */
    intptr_t claim;  /* the system's lock on it */
    int32_t changes; /* how many times a file has been written or removed, once that is done */
} DataFolder;

typedef struct Backlog Backlog;

/* Its host points into it, so it must stay where it is. */
typedef struct Computer {
    Host host;
    Storage storage;
    bool unattended; /* run by a script, so it opens no other program */
    DataFolder folder;
    Error problem; /* why there is none */
    int64_t claimed_at;
    Backlog *backlog; /* NULL while every save is done at once */
} Computer;

/* Fails only if a chosen folder cannot be made or found. Without the usual one the game goes on,
 * and each attempt to read or save says why it cannot. */
bool computer_open(Computer *computer, Storage storage, const char *chosen_folder, Error *error);

/* Fails if another copy has the data folder, since each would save over the other's progress. So
 * does every save, which first makes the folder again if it has gone. */
bool computer_claim_folder(Computer *computer, Error *error);

/* From now on saves are left to another thread, and the computer must be closed. */
void computer_save_in_background(Computer *computer);

/* Call it every frame. It keeps the saves going, and claims a folder that is put in the data
 * folder's place. Returns false if the player must be told what has become of a save. */
bool computer_keep_folder(Computer *computer, Error *news);

/* Whether any save has yet to be tried. */
bool computer_is_saving(const Computer *computer);

/* Waits for the disk, and tries again whatever fails. The next computer_keep_folder has the news.
 */
void computer_finish_saving(Computer *computer);

/* Once the saves are finished. */
void computer_close(Computer *computer);

/* A key's position by SDL's name for it, or "Pad A", "Stick Left" and so on, in any letter case.
 * 0 if there is none. */
int32_t computer_key_named(const char *name);

#endif
