/* Keeps one JSON document in the data folder, with a version, a checksum and a backup, so that no
 * crash, damaged disk or older release loses what it holds. docs/files.md gives the format. */
#ifndef PLAYER_STORE_H
#define PLAYER_STORE_H

#include "base/host.h"
#include "player/json.h"

typedef struct StoreFormat {
    const char *file;
    int32_t version; /* the one that is written; `read` also takes every earlier one */

    /* Changes the value only if the whole document is valid. */
    bool (*read)(const cJSON *document, void *value);

    /* Returns false if memory runs out. */
    bool (*write)(cJSON *document, const void *value);
} StoreFormat;

typedef struct Store {
    const Host *host;
    const StoreFormat *format;
    void *value;  /* its owner's */
    bool locked;  /* the file holds something that saving would destroy */
    bool unsaved; /* the value is newer than the file */
} Store;

/* Leaves the value as it is if there is nothing to load. Returns false if the player must be told
 * something, such as that the backup was used; the game can go on either way. */
bool store_load(Store *store, Error *notice);

bool store_save(Store *store, Error *error);

#endif
