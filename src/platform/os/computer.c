#include "platform/computer.h"

#include "data_folder.h"
#include "decode.h"
#include "disk.h"
#include "platform/input/keys.h"
#include "platform/video/paint/fonts.h"
#include "surroundings.h"

#include "base/random.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static bool decode(void *self, const char *bytes, size_t size, Bytes *text, Error *error)
{
    (void)self;
    return decode_text(bytes, size, text, error);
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
        .decode = decode,
        .copy_text = copy_text,
        .paste_text = paste_text,
        .can_draw = can_draw,
        .fresh_seed = fresh_seed,
        .today = today,
        .key_label = key_label,
        .page_address = "",
    };
    data_folder_serve(&computer->host);
    surroundings_adapt_host(&computer->host);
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
