#include "data_folder.h"

#include "backlog.h"
#include "desktop.h"
#include "os.h"

#include "base/file_name.h"
#include "platform/system.h"

#include <stdlib.h>

#define CLAIM_INTERVAL (NANOSECONDS_PER_SECOND / 4)

static bool path_of(const Computer *computer, Place place, const char *name, Path *path,
                    Error *error)
{
    if (place == PLACE_ASSETS) {
        *path = assets_path(name);
        return true;
    }
    if (place == PLACE_DATA && computer->folder.path.text[0] == '\0') {
        *error = computer->problem;
        return false;
    }
    return text_format(path->text, sizeof path->text, "%s%s",
                       place == PLACE_DATA ? computer->folder.path.text : "", name) ||
           FAIL(error, "The path of %s is too long.", name);
}

static const Change *change_to_come(const Computer *computer, const char *name)
{
    return computer->backlog != NULL ? backlog_find(computer->backlog, name) : NULL;
}

static ReadOutcome read_file(void *self, Place place, const char *name, Bytes *contents,
                             Error *error)
{
    const Computer *computer = self;
    Path path;
    if (!path_of(computer, place, name, &path, error)) {
        return computer->storage == STORAGE_NONE ? READ_MISSING : READ_FAILED;
    }
    const Change *change = place == PLACE_DATA ? change_to_come(computer, name) : NULL;
    return change != NULL ? change_read(change, contents, error)
                          : disk_read(path.text, place == PLACE_GIVEN, contents, error);
}

static void list_files(void *self, Place place, const char *folder, FileVisitor *visit,
                       void *visitor)
{
    const Computer *computer = self;
    Path path;
    Error ignored;
    if (!path_of(computer, place, folder, &path, &ignored)) {
        return;
    }
    if (place == PLACE_DATA && computer->backlog != NULL) {
        backlog_list(computer->backlog, folder, path.text, visit, visitor);
    } else {
        os_list(path.text, visit, visitor);
    }
}

static bool change_file(Computer *computer, const Save *save, bool wait, Error *error)
{
    if (computer->storage == STORAGE_NONE || computer->storage == STORAGE_READ_ONLY) {
        return true;
    }
    Path path;
    if (!path_of(computer, PLACE_DATA, save->name, &path, error)) {
        return false;
    }
    Change *change = change_new(save);
    if (change == NULL) {
        return FAIL(error, "There is not enough memory to save %s.", save->name);
    }
    Error ignored;
    change->found = read_file(computer, PLACE_DATA, save->name, &change->before, &ignored);
    if (save->data == NULL && change->found == READ_MISSING) {
        change_free(change);
        return true;
    }
    if (computer->backlog == NULL) {
        return change_make_now(change, &computer->folder, error);
    }
    /* What cannot be read can seldom be replaced, and that is best known at once. */
    return backlog_add(computer->backlog, change, wait || change->found == READ_FAILED, error);
}

static bool replace_file(void *self, const char *name, const char *data, size_t size, Error *error)
{
    return change_file(self, &(Save){name, data != NULL ? data : "", .size = size}, true, error);
}

static bool save_file(void *self, const Save *save, Error *error)
{
    return change_file(self, save, false, error);
}

static void remove_file(void *self, const char *name)
{
    Error ignored;
    change_file(self, &(Save){.name = name}, false, &ignored);
}

static bool take_back(void *self, const char *name)
{
    const Computer *computer = self;
    return computer->backlog != NULL && backlog_take_back(computer->backlog, name);
}

static bool make_sure(void *self, const char *name, Error *error)
{
    if (change_to_come(self, name) != NULL) {
        computer_finish_saving(self);
    }
    const Change *failed = change_to_come(self, name);
    return failed == NULL || change_report(failed, error);
}

static bool show_folder(void *self, const char *folder, Error *error)
{
    const Computer *computer = self;
    Path path;
    DiskFault fault;
    if (!path_of(computer, PLACE_DATA, folder, &path, error)) {
        return false;
    }
    if (!disk_make_folder(path.text, &fault)) {
        return disk_explain(&fault, error);
    }
    char *full_path = os_full_path(path.text);
    const bool shown =
        computer->unattended || (full_path != NULL && desktop_show_folder(full_path));
    free(full_path);
    return shown || FAIL(error, "No file manager would open. The folder is %s", path.text);
}

static bool hand_over(void *self, const char *const *names, Error *error)
{
    return show_folder(self, file_name_folder(names[0]).text, error);
}

void data_folder_serve(Host *host)
{
    host->read = read_file;
    host->list = list_files;
    host->replace = replace_file;
    host->save = save_file;
    host->remove = remove_file;
    host->take_back = take_back;
    host->make_sure = make_sure;
    host->show_folder = show_folder;
    host->hand_over = hand_over;
}

bool computer_claim_folder(Computer *computer, Error *error)
{
    DataFolder *folder = &computer->folder;
    DiskFault fault;
    return folder->path.text[0] == '\0' ||
           disk_claim_folder(folder->path.text, &folder->claim, &fault) ||
           disk_explain(&fault, error);
}

void computer_save_in_background(Computer *computer)
{
    computer->backlog = backlog_open(&computer->folder);
}

bool computer_keep_folder(Computer *computer, Error *news)
{
    Backlog *backlog = computer->backlog;
    if (backlog != NULL) {
        backlog_advance(backlog);
    }
    const int64_t now = system_now();
    if (!computer_is_saving(computer) && now - computer->claimed_at >= CLAIM_INTERVAL) {
        computer->claimed_at = now;
        Error ignored; /* the next save will say it */
        computer_claim_folder(computer, &ignored);
    }
    return backlog == NULL || !backlog_take_news(backlog, news);
}

bool computer_is_saving(const Computer *computer)
{
    return computer->backlog != NULL && backlog_is_busy(computer->backlog);
}

void computer_finish_saving(Computer *computer)
{
    if (computer->backlog != NULL) {
        backlog_finish(computer->backlog);
    }
}

void computer_close(Computer *computer)
{
    if (computer->backlog != NULL) {
        backlog_close(computer->backlog);
        computer->backlog = NULL;
    }
}
