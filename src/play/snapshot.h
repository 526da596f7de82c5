/* A copy of a flat struct that changes little at a time. It keeps only the blocks that differ from
 * the snapshot before it, and points to the rest, so restoring any one costs the same. */
#ifndef PLAY_SNAPSHOT_H
#define PLAY_SNAPSHOT_H

#include <stddef.h>

typedef struct Snapshot Snapshot;

/* `before` is of the same struct and must outlive this one, or is NULL. The caller frees the
 * result, which is NULL if there is no memory. What it takes is added to `bytes_used`. */
Snapshot *snapshot_take(const void *state, size_t size, const Snapshot *before, size_t *bytes_used);

void snapshot_restore(const Snapshot *snapshot, void *state);

#endif
