#include "change.h"

#include "os.h"

#include "base/file_name.h"

#include <stdlib.h>
#include <string.h>

static bool copy_bytes(Bytes *copy, const char *data, size_t size)
{
    *copy = (Bytes){calloc(size + 1, 1), size};
    if (copy->data != NULL) {
        memcpy(copy->data, data, size);
    }
    return copy->data != NULL;
}

Change *change_new(const Save *save)
{
    Change *change = calloc(1, sizeof *change);
    if (change == NULL) {
        return NULL;
    }
    change->name = phrase("%s", save->name);
    change->after = phrase("%s", save->after != NULL ? save->after : "");
    change->aside = phrase("%s", save->aside != NULL ? save->aside : "");
    if (save->data != NULL && !copy_bytes(&change->bytes, save->data, save->size)) {
        free(change);
        return NULL;
    }
    return change;
}

void change_free(Change *change)
{
    free(change->bytes.data);
    free(change->before.data);
    free(change);
}

ReadOutcome change_read(const Change *change, Bytes *contents, Error *error)
{
    const bool is_removed = change->bytes.data == NULL;
    if (!is_removed && copy_bytes(contents, change->bytes.data, change->bytes.size)) {
        return READ_OK;
    }
    DiskFault fault;
    errno = is_removed ? ENOENT : ENOMEM;
    disk_fail(&fault, ATTEMPT_READ, change->name.text);
    disk_explain(&fault, error);
    return is_removed ? READ_MISSING : READ_FAILED;
}

static bool are_same(Bytes a, Bytes b)
{
    return a.data != NULL && b.data != NULL && a.size == b.size &&
           memcmp(a.data, b.data, a.size) == 0;
}

/* FATE_UNTRIED if the change would destroy nothing that the game has not seen. */
static Fate look_at_file(Change *change, const char *path)
{
    if (change->found == READ_FAILED) {
        return FATE_UNTRIED; /* whoever asked could not read it either, and chose to go on */
    }
    Bytes now = {0};
    const ReadOutcome read = disk_fetch(path, false, &now, &change->fault);
    const bool is_known =
        read == READ_MISSING || are_same(now, change->before) || are_same(now, change->bytes);
    free(now.data);
    if (read == READ_FAILED) {
        return FATE_FAILED;
    }
    return is_known ? FATE_UNTRIED : FATE_OVERTAKEN;
}

static bool find_path(const DataFolder *folder, const char *name, Path *path, DiskFault *fault)
{
    errno = ENAMETOOLONG;
    return text_format(path->text, sizeof path->text, "%s%s", folder->path.text, name) ||
           disk_fail(fault, ATTEMPT_SAVE, name);
}

static bool claim(DataFolder *folder, DiskFault *fault)
{
    return disk_claim_folder(folder->path.text, &folder->claim, fault);
}

static bool prepare_folder(DataFolder *folder, const char *name, DiskFault *fault)
{
    Path inner;
    return disk_make_folder(folder->path.text, fault) && claim(folder, fault) &&
           find_path(folder, file_name_folder(name).text, &inner, fault) &&
           disk_make_folder(inner.text, fault);
}

static bool write_aside(Change *change, const DataFolder *folder)
{
    Path path;
    Draft draft;
    return change->aside.text[0] == '\0' ||
           (find_path(folder, change->aside.text, &path, &change->fault) &&
            disk_write_draft(&draft, path.text, change->bytes, &change->fault) &&
            disk_adopt_draft(&draft, &change->fault));
}

/* The file is looked at after the slow part, just before it is replaced. */
static Fate write_file(Change *change, DataFolder *folder, const char *path)
{
    Draft draft;
    if (!prepare_folder(folder, change->name.text, &change->fault) ||
        !disk_write_draft(&draft, path, change->bytes, &change->fault)) {
        return FATE_FAILED;
    }
    const Fate hindrance = look_at_file(change, path);
    if (hindrance == FATE_UNTRIED) {
        return disk_adopt_draft(&draft, &change->fault) ? FATE_DONE : FATE_FAILED;
    }
    disk_discard_draft(&draft);
    return hindrance == FATE_OVERTAKEN && write_aside(change, folder) ? hindrance : FATE_FAILED;
}

/* A file that is left over does no harm, so a removal is never tried again. */
static Fate remove_file(Change *change, DataFolder *folder, const char *path)
{
    if (!claim(folder, &change->fault) || look_at_file(change, path) != FATE_UNTRIED) {
        return FATE_OVERTAKEN;
    }
    os_remove(path);
    return FATE_DONE;
}

void change_carry_out(Change *change, DataFolder *folder)
{
    Path path;
    if (!find_path(folder, change->name.text, &path, &change->fault)) {
        change->fate = FATE_FAILED;
    } else if (change->bytes.data == NULL) {
        change->fate = remove_file(change, folder, path.text);
    } else {
        change->fate = write_file(change, folder, path.text);
    }
}

bool change_report(const Change *change, Error *error)
{
    if (change->fate != FATE_OVERTAKEN) {
        return change->fate == FATE_DONE || disk_explain(&change->fault, error);
    }
    return change->aside.text[0] == '\0'
               ? FAIL(error, "Not saved: %s.", change->name.text)
               : FAIL(error, "Two copies of %s differed. The one not in use is kept as %s.",
                      change->name.text, change->aside.text);
}

bool change_make_now(Change *change, DataFolder *folder, Error *error)
{
    if (change->fate == FATE_UNTRIED) {
        change_carry_out(change, folder);
    }
    const bool done = change_report(change, error);
    folder->changes += done ? 1 : 0;
    change_free(change);
    return done;
}
