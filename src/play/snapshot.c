#include "snapshot.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_BYTES = 256
};

struct Snapshot {
    size_t size;
    const uint8_t *blocks[]; /* those that are its own come after these */
};

static size_t block_size(size_t size, size_t index)
{
    const size_t left = size - index * BLOCK_BYTES;
    return left < BLOCK_BYTES ? left : BLOCK_BYTES;
}

static bool is_unchanged(const uint8_t *state, const Snapshot *before, size_t index)
{
    return before != NULL && memcmp(&state[index * BLOCK_BYTES], before->blocks[index],
                                    block_size(before->size, index)) == 0;
}

Snapshot *snapshot_take(const void *state, size_t size, const Snapshot *before, size_t *bytes_used)
{
    const uint8_t *bytes = state;
    const size_t count = (size + BLOCK_BYTES - 1) / BLOCK_BYTES;
    size_t room = sizeof(Snapshot) + count * sizeof(uint8_t *);
    for (size_t i = 0; i < count; i++) {
        room += is_unchanged(bytes, before, i) ? 0 : BLOCK_BYTES;
    }
    Snapshot *snapshot = malloc(room);
    if (snapshot == NULL) {
        return NULL;
    }
    *bytes_used += room;
    snapshot->size = size;
    uint8_t *own = (uint8_t *)&snapshot->blocks[count];
    for (size_t i = 0; i < count; i++) {
        if (is_unchanged(bytes, before, i)) {
            snapshot->blocks[i] = before->blocks[i];
        } else {
            snapshot->blocks[i] = memcpy(own, &bytes[i * BLOCK_BYTES], block_size(size, i));
            own += BLOCK_BYTES;
        }
    }
    return snapshot;
}

void snapshot_restore(const Snapshot *snapshot, void *state)
{
    uint8_t *bytes = state;
    for (size_t i = 0; i * BLOCK_BYTES < snapshot->size; i++) {
        memcpy(&bytes[i * BLOCK_BYTES], snapshot->blocks[i], block_size(snapshot->size, i));
    }
}
