/* Keeps one JSON document in the data folder, with a version, a checksum and a backup, so that no
 * crash, damaged disk, sync or older release loses what it holds. It overwrites only what it has
 * loaded, written or kept aside. docs/files.md gives the format and the rules. */
#ifndef PLAYER_STORE_H
#define PLAYER_STORE_H

#include "base/host.h"
#include "player/json.h"

#define STORE_DAMAGED_MARK ".damaged-"
#define STORE_KEPT_MARK ".kept-"

typedef struct StoreFormat {
    const char *file;
    int32_t version; /* the one that is written; `read` also takes every earlier one */

    /* Changes the value only if the whole document is valid. A missing key has its first value. */
    bool (*read)(const cJSON *document, void *value);

    /* Returns false if memory runs out. */
    bool (*write)(cJSON *document, const void *value);

    /* How many rounds have gone into the document, which decides between two copies that differ.
     * It may be NULL. */
    int32_t (*rounds)(const cJSON *document);
} StoreFormat;

/* Which save a copy is, and which one it was made from. Zero is none. */
typedef struct Lineage {
    uint64_t checksum;
    uint64_t follows;
} Lineage;

/* What a store knows of its two files. */
typedef struct StoreSight {
    Lineage held;  /* of the copy that the value was last loaded from or saved as */
    uint64_t file; /* the marks that the two had when they were last read or written */
    uint64_t backup;
} StoreSight;

/* Set the first three, and leave the rest zero. */
typedef struct Store {
    const Host *host;
    const StoreFormat *format;
    void *value; /* its owner's */

    bool unsaved;      /* the value is newer than the file */
    bool locked;       /* the files hold something that saving would destroy */
    bool skips_backup; /* which cannot be read */
    StoreSight seen;
    bool has_saved;
    StoreSight seen_before_saving; /* for a save that is taken back */
} Store;

/* Call it at the start, and again before changing the value, to take up what another program has
 * put in the folder. Leaves the value as it is if there is nothing later to load. Returns false if
 * the player must be told something, such as that the backup was used; the game can go on. */
bool store_load(Store *store, Error *notice);

/* Looks at the folder first, as store_load does. Returns false if the player must be told
 * something; `unsaved` then says whether the save failed. */
bool store_save(Store *store, Error *notice);

/* A save may reach the disk some time after it returns. This waits until the last one has. */
bool store_make_sure(const Store *store, Error *error);

#endif
