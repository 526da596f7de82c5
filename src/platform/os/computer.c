#include "platform/computer.h"

#include "backlog.h"
#include "decode.h"
#include "desktop.h"
#include "disk.h"
#include "os.h"
#include "platform/input/keys.h"
#include "platform/video/paint/fonts.h"

#include "base/file_name.h"
#include "base/random.h"
#include "platform/system.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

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

static bool decode(void *self, const char *bytes, size_t size, Bytes *text, Error *error)
{
    (void)self;
    return decode_text(bytes, size, text, error);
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

static uint64_t fresh_seed(void *self)
{
    (void)self;
    Random mixer = random_stream(SDL_GetPerformanceCounter(), 0, (uint32_t)time(NULL));
    return random_next(&mixer);
}

static Phrase key_label(void *self, int32_t key)
{
    (void)self;
    return keys_label((Key)key);
}

static int32_t leap_years_before(int32_t year)
{
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

static int32_t today(void *self)
{
    (void)self;
    const time_t now = time(NULL);
    /* cppcheck-suppress localtimeCalled ; only the main thread asks for the date */
    const struct tm *date = localtime(&now);
    if (date == NULL) {
        return 0;
    }
    const int32_t year = 1900 + date->tm_year;
    return 365 * (year - 1970) + leap_years_before(year) - leap_years_before(1970) + date->tm_yday;
}

static bool copy_text(void *self, const char *text, Error *error)
{
    (void)self;
    if (SDL_WasInit(SDL_INIT_VIDEO) == 0) {
        return FAIL(error, "There is no clipboard without a window.");
    }
    return SDL_SetClipboardText(text) == 0 || FAIL(error, "Cannot copy: %s", SDL_GetError());
}

static bool can_draw(void *self, const char *text)
{
    (void)self;
    return fonts_could_draw(text);
}

static bool paste_text(void *self, Bytes *text, Error *error)
{
    (void)self;
    if (SDL_WasInit(SDL_INIT_VIDEO) == 0) {
        return FAIL(error, "There is no clipboard without a window.");
    }
    char *pasted = SDL_GetClipboardText();
    const size_t size = pasted != NULL ? strlen(pasted) : 0;
    char *data = calloc(size + 1, 1);
    if (data != NULL && pasted != NULL) {
        memcpy(data, pasted, size + 1);
    }
    SDL_free(pasted);
    text->data = data;
    text->size = size;
    return data != NULL || FAIL(error, "There is not enough memory.");
}

int32_t computer_key_named(const char *name)
{
    return (int32_t)keys_named(name);
}

/* SDL would take an empty variable for the root of the file system. Removing it is not enough:
 * sdl2-compat has its own copy of the environment, which only SDL_setenv changes. */
static bool mend_data_home(void)
{
    const char *data_home = SDL_getenv("XDG_DATA_HOME");
    const char *home = SDL_getenv("HOME");
    if (data_home == NULL) {
        return home == NULL || home[0] != '\0'; /* SDL deals with one that is not set */
    }
    if (data_home[0] != '\0') {
        return true;
    }
    Path usual;
    return home != NULL && home[0] != '\0' &&
           text_format(usual.text, sizeof usual.text, "%s/.local/share", home) &&
           SDL_setenv("XDG_DATA_HOME", usual.text, 1) == 0;
}

static void find_usual_folder(Computer *computer)
{
    if (!mend_data_home()) {
        error_set(&computer->problem, "There is no data folder: HOME is not set.");
        return;
    }
    char *folder = SDL_GetPrefPath("", "cancelling-cancer");
    if (folder == NULL) {
        error_set(&computer->problem, "There is no data folder: %s.", SDL_GetError());
        return;
    }
    text_copy(computer->folder.path.text, sizeof computer->folder.path.text, folder);
    SDL_free(folder);
}

bool computer_open(Computer *computer, Storage storage, const char *chosen_folder, Error *error)
{
    *computer = (Computer){.storage = storage};
    computer->host = (Host){
        .self = computer,
        .read = read_file,
        .decode = decode,
        .list = list_files,
        .replace = replace_file,
        .save = save_file,
        .remove = remove_file,
        .take_back = take_back,
        .make_sure = make_sure,
        .show_folder = show_folder,
        .hand_over = hand_over,
        .copy_text = copy_text,
        .paste_text = paste_text,
        .can_draw = can_draw,
        .fresh_seed = fresh_seed,
        .today = today,
        .key_label = key_label,
        .page_address = "",
    };
    if (storage == STORAGE_USUAL) {
        find_usual_folder(computer);
    } else if (storage != STORAGE_NONE) {
        text_format(computer->folder.path.text, sizeof computer->folder.path.text, "%s/",
                    chosen_folder);
        DiskFault fault;
        return (storage == STORAGE_CHOSEN ? disk_make_folder(chosen_folder, &fault)
                                          : disk_find_folder(chosen_folder, &fault)) ||
               disk_explain(&fault, error);
    } else {
        error_set(&computer->problem, "There is no data folder: start the game with --data-dir.");
    }
    return true;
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
