/* Files by their UTF-8 paths, on every operating system. Errors name the file and the cause. */
#ifndef PLATFORM_OS_DISK_H
#define PLATFORM_OS_DISK_H

#include "base/host.h"
#include "platform/path.h"

typedef enum Attempt {
    ATTEMPT_OPEN,
    ATTEMPT_READ,
    ATTEMPT_SAVE,
    ATTEMPT_MAKE_FOLDER,
    ATTEMPT_CLAIM
} Attempt;

/* A failure that has not been put into words. Only the main thread may do that, since it alone has
 * the player's language; what takes one of these in place of an Error can run on any thread. */
typedef struct DiskFault {
    Attempt attempt;
    int cause; /* as errno */
    Path path;
} DiskFault;

/* Notes errno as the cause. Both return false. */
bool disk_fail(DiskFault *fault, Attempt attempt, const char *path);
bool disk_explain(const DiskFault *fault, Error *error);

bool disk_can_read(const char *path, Error *error);

/* A pipe is welcome only where a command line names it. */
ReadOutcome disk_fetch(const char *path, bool may_be_pipe, Bytes *contents, DiskFault *fault);
ReadOutcome disk_read(const char *path, bool may_be_pipe, Bytes *contents, Error *error);

/* A file's next contents, whole and synced beside it. It is adopted by renaming it, so the file is
 * always whole too. A link stays a link. */
typedef struct Draft {
    const char *file; /* its owner's */
    Path target;      /* what that leads to */
    Path path;
} Draft;

/* If either fails, no draft is left. */
bool disk_write_draft(Draft *draft, const char *path, Bytes contents, DiskFault *fault);
bool disk_adopt_draft(const Draft *draft, DiskFault *fault);
void disk_discard_draft(const Draft *draft);

/* With the folders above it. It is no error if it exists. */
bool disk_make_folder(const char *path, DiskFault *fault);

/* Fails unless it is there. */
bool disk_find_folder(const char *path, DiskFault *fault);

/* As os_claim_folder. */
bool disk_claim_folder(const char *path, intptr_t *claim, DiskFault *fault);

#endif
