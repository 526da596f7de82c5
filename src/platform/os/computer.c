#include "platform/computer.h"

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
    if (place == PLACE_DATA && computer->folder.text[0] == '\0') {
        *error = computer->problem;
        return false;
    }
    return text_format(path->text, sizeof path->text, "%s%s",
                       place == PLACE_DATA ? computer->folder.text : "", name) ||
           FAIL(error, "The path of %s is too long.", name);
}

static ReadOutcome read_file(void *self, Place place, const char *name, Bytes *contents,
                             Error *error)
{
    const Computer *computer = self;
    Path path;
    if (!path_of(computer, place, name, &path, error)) {
        return computer->storage == STORAGE_NONE ? READ_MISSING : READ_FAILED;
    }
    return disk_read(path.text, place == PLACE_GIVEN, contents, error);
}

static bool decode(void *self, const char *bytes, size_t size, Bytes *text, Error *error)
{
    (void)self;
    return decode_text(bytes, size, text, error);
}

static void list_files(void *self, Place place, const char *folder, FileVisitor *visit,
                       void *visitor)
{
    Path path;
    Error ignored;
    if (path_of(self, place, folder, &path, &ignored)) {
        os_list(path.text, visit, visitor);
    }
}

static bool make_folder(const Computer *computer, const char *folder, Path *path, Error *error)
{
    return path_of(computer, PLACE_DATA, folder, path, error) &&
           disk_make_folder(path->text, error);
}

static bool replace_file(void *self, const char *name, const char *data, size_t size, Error *error)
{
    Computer *computer = self;
    if (computer->storage == STORAGE_NONE || computer->storage == STORAGE_READ_ONLY) {
        return true;
    }
    const char *slash = strrchr(name, '/');
    Path path;
    const Phrase folder = phrase("%.*s", slash != NULL ? (int)(slash - name) : 0, name);
    return make_folder(computer, "", &path, error) && computer_claim_folder(computer, error) &&
           make_folder(computer, folder.text, &path, error) &&
           path_of(computer, PLACE_DATA, name, &path, error) &&
           disk_replace(path.text, data, size, error);
}

static bool show_folder(void *self, const char *folder, Error *error)
{
    const Computer *computer = self;
    Path path;
    if (!make_folder(computer, folder, &path, error)) {
        return false;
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

static void remove_file(void *self, const char *name)
{
    const Computer *computer = self;
    Path path;
    Error ignored;
    if (computer->storage != STORAGE_READ_ONLY &&
        path_of(self, PLACE_DATA, name, &path, &ignored) && computer_claim_folder(self, &ignored)) {
        os_remove(path.text);
    }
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
    text_copy(computer->folder.text, sizeof computer->folder.text, folder);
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
        .remove = remove_file,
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
        text_format(computer->folder.text, sizeof computer->folder.text, "%s/", chosen_folder);
        return storage == STORAGE_CHOSEN ? disk_make_folder(chosen_folder, error)
                                         : disk_find_folder(chosen_folder, error);
    } else {
        error_set(&computer->problem, "There is no data folder: start the game with --data-dir.");
    }
    return true;
}

bool computer_claim_folder(Computer *computer, Error *error)
{
    return computer->folder.text[0] == '\0' ||
           os_claim_folder(computer->folder.text, &computer->claim) ||
           FAIL(error,
                "The game is already running with the data folder %s. Close that copy first.",
                computer->folder.text);
}

void computer_keep_folder(Computer *computer)
{
    const int64_t now = system_now();
    if (now - computer->claimed_at >= CLAIM_INTERVAL) {
        computer->claimed_at = now;
        Error ignored; /* the next save will say it */
        computer_claim_folder(computer, &ignored);
    }
}
