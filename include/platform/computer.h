/* The real Host: the data folder, chance and the keyboard's layout. */
#ifndef PLATFORM_COMPUTER_H
#define PLATFORM_COMPUTER_H

#include "base/host.h"
#include "platform/assets.h"

typedef enum Storage {
    STORAGE_NONE,  /* nothing is read or saved */
    STORAGE_USUAL, /* the user's data folder */
    STORAGE_CHOSEN
} Storage;

/* Its host points into it, so it must stay where it is. */
typedef struct Computer {
    Host host;
    Storage storage;
    bool unattended; /* run by a script, so it opens no other program */
    Path folder;     /* empty if the usual folder could not be made */
    Error problem;   /* why not */
} Computer;

/* Fails only if a chosen folder cannot be made. Without the usual one the game goes on, and each
 * attempt to read or save says why it cannot. */
bool computer_open(Computer *computer, Storage storage, const char *chosen_folder, Error *error);

/* Fails if another copy has the data folder, since each would save over the other's progress. */
bool computer_claim_folder(const Computer *computer, Error *error);

/* A key's position by SDL's name for it, or "Pad A", "Stick Left" and so on, in any letter case.
 * 0 if there is none. */
int32_t computer_key_named(const char *name);

#endif
