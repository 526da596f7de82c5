#include "disk.h"

#include "os.h"

#include <stdlib.h>
#include <string.h>

/* No file of the game's comes near this, so one that does is not the game's. */
enum {
    LARGEST_FILE_BYTES = 4 * 1024 * 1024
};

/* The system's own words are in English, so the usual ones are translated here. Returns false. */
static bool add_cause(Error *error, int cause)
{
    switch (cause) {
    case OS_NOT_A_FILE:
        error_add(error, "Not an ordinary file.");
        break;
    case ENOENT:
        error_add(error, "No such file or directory.");
        break;
    case EACCES:
        error_add(error, "Permission denied.");
        break;
    case ENOSPC:
        error_add(error, "No space left on device.");
        break;
    case EROFS:
        error_add(error, "Read-only file system.");
        break;
    case EFBIG:
        error_add(error, "File too large.");
        break;
    default:
        error_add(error, "%s", phrase("%s.", strerror(cause)).text);
    }
    return false;
}

bool disk_fail(DiskFault *fault, Attempt attempt, const char *path)
{
    fault->cause = errno;
    fault->attempt = attempt;
    text_copy(fault->path.text, sizeof fault->path.text, path);
    return false;
}

bool disk_explain(const DiskFault *fault, Error *error)
{
    const char *path = fault->path.text;
    switch (fault->attempt) {
    case ATTEMPT_OPEN:
        /* TRANSLATORS: The cause follows these, as in “Permission denied.” */
        error_set(error, "Cannot open %s:", path);
        break;
    case ATTEMPT_READ:
        error_set(error, "Cannot read %s:", path);
        break;
    case ATTEMPT_SAVE:
        if (fault->cause == ENAMETOOLONG) {
            return FAIL(error, "Cannot save, because the path is too long: %s", path);
        }
        error_set(error, "Cannot save %s:", path);
        break;
    case ATTEMPT_MAKE_FOLDER:
        if (fault->cause == ENAMETOOLONG) {
            return FAIL(error, "The path of the data folder is too long.");
        }
        error_set(error, "Cannot make the folder %s:", path);
        break;
    default:
        return FAIL(error,
                    "The game is already running with the data folder %s. Close that copy first.",
                    path);
    }
    return add_cause(error, fault->cause);
}

bool disk_can_read(const char *path, Error *error)
{
    FILE *file = os_open(path, OPEN_FILE);
    if (file == NULL) {
        DiskFault fault;
        disk_fail(&fault, ATTEMPT_OPEN, path);
        return disk_explain(&fault, error);
    }
    (void)fclose(file);
    return true;
}

static bool read_all(FILE *file, Bytes *contents)
{
    Bytes read = {0};
    for (size_t room = 4096; room <= LARGEST_FILE_BYTES; room *= 2) {
        char *grown = realloc(read.data, room + 1);
        if (grown == NULL) {
            break;
        }
        read.data = grown;
        read.size += fread(read.data + read.size, 1, room - read.size, file);
        if (ferror(file) != 0) {
            break;
        }
        if (read.size < room) {
            read.data[read.size] = '\0';
            *contents = read;
            return true;
        }
        errno = EFBIG;
    }
    const int cause = errno;
    free(read.data);
    errno = cause;
    return false;
}

ReadOutcome disk_fetch(const char *path, bool may_be_pipe, Bytes *contents, DiskFault *fault)
{
    FILE *file = os_open(path, may_be_pipe ? OPEN_FILE_OR_PIPE : OPEN_FILE);
    if (file == NULL) {
        disk_fail(fault, ATTEMPT_READ, path);
        return fault->cause == ENOENT ? READ_MISSING : READ_FAILED;
    }
    const bool whole = read_all(file, contents) || disk_fail(fault, ATTEMPT_READ, path);
    (void)fclose(file);
    return whole ? READ_OK : READ_FAILED;
}

ReadOutcome disk_read(const char *path, bool may_be_pipe, Bytes *contents, Error *error)
{
    DiskFault fault;
    const ReadOutcome outcome = disk_fetch(path, may_be_pipe, contents, &fault);
    if (outcome != READ_OK) {
        disk_explain(&fault, error);
    }
    return outcome;
}

/* On failure, errno is the first cause. */
static bool write_and_close(FILE *file, const char *data, size_t size)
{
    if (fwrite(data, 1, size, file) == size && fflush(file) == 0 && os_sync(file)) {
        return fclose(file) == 0;
    }
    const int cause = errno;
    (void)fclose(file);
    errno = cause;
    return false;
}

bool disk_write_draft(Draft *draft, const char *path, Bytes contents, DiskFault *fault)
{
    draft->file = path;
    text_copy(draft->target.text, sizeof draft->target.text, path);
    if (!os_follow_links(&draft->target)) {
        return disk_fail(fault, ATTEMPT_SAVE, path);
    }
    if (!text_format(draft->path.text, sizeof draft->path.text, "%s" DRAFT_ENDING,
                     draft->target.text)) {
        errno = ENAMETOOLONG;
        return disk_fail(fault, ATTEMPT_SAVE, path);
    }
    /* Whatever has the draft's name might be a pipe, or a link to another file. */
    disk_discard_draft(draft);
    FILE *file = os_open(draft->path.text, OPEN_NEW_FILE);
    if (file != NULL && write_and_close(file, contents.data, contents.size)) {
        return true;
    }
    disk_fail(fault, ATTEMPT_SAVE, path);
    disk_discard_draft(draft);
    return false;
}

bool disk_adopt_draft(const Draft *draft, DiskFault *fault)
{
    if (os_rename(draft->path.text, draft->target.text)) {
        return true;
    }
    disk_fail(fault, ATTEMPT_SAVE, draft->file);
    disk_discard_draft(draft);
    return false;
}

void disk_discard_draft(const Draft *draft)
{
    os_remove(draft->path.text);
}

bool disk_find_folder(const char *path, DiskFault *fault)
{
    return os_is_folder(path) || disk_fail(fault, ATTEMPT_OPEN, path);
}

bool disk_claim_folder(const char *path, intptr_t *claim, DiskFault *fault)
{
    return os_claim_folder(path, claim) || disk_fail(fault, ATTEMPT_CLAIM, path);
}

bool disk_make_folder(const char *path, DiskFault *fault)
{
    Path part;
    if (!text_copy(part.text, sizeof part.text, path)) {
        errno = ENAMETOOLONG;
        return disk_fail(fault, ATTEMPT_MAKE_FOLDER, path);
    }
    /* Those above may exist, or be drives; only the last one's outcome counts. */
    for (char *end = part.text; *end != '\0'; end++) {
        if (end != part.text && (*end == '/' || *end == '\\')) {
            const char separator = *end;
            *end = '\0';
            os_make_folder(part.text);
            *end = separator;
        }
    }
    return os_make_folder(path) || disk_fail(fault, ATTEMPT_MAKE_FOLDER, path);
}
