/* One copy of a stored document: its bytes, whether they are sound, and which save it comes after.
 * docs/files.md gives the format. */
#ifndef PLAYER_STORE_COPY_H
#define PLAYER_STORE_COPY_H

#include "player/store.h"

typedef enum Condition {
    CONDITION_MISSING,
    CONDITION_UNEXAMINED,
    CONDITION_SOUND,
    CONDITION_DAMAGED,
    CONDITION_NEWER,
    CONDITION_UNREADABLE
} Condition;

/* It owns its bytes and its document. All zero is a missing one. */
typedef struct StoreCopy {
    Phrase name;
    Condition condition;
    Bytes bytes;
    uint64_t mark; /* changes when the bytes do, and costs less than to examine them */
    cJSON *document;
    Lineage lineage; /* a damaged one's checksum is the hash of its bytes */
    Error problem;   /* why a newer or an unreadable one cannot be used */
} StoreCopy;

/* The store's file, with this added to its name. */
StoreCopy store_copy_read(const Store *store, const char *ending);

/* Finds the condition, the document and the lineage of one that has been read. */
void store_copy_examine(StoreCopy *copy, const Store *store);

/* The store's value, as it would be saved now. It is missing if memory runs out. */
StoreCopy store_copy_of_value(const Store *store);

/* Any value of that format, as the save after the one with that checksum, which may be zero. */
StoreCopy store_copy_make(const StoreFormat *format, const void *value, uint64_t follows);

void store_copy_free(StoreCopy *copy);

#endif
