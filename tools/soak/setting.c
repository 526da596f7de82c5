#include "setting.h"

#include "base/file_name.h"
#include "base/hash.h"
#include "base/random.h"
#include "platform/os/surroundings.h"

#include <stdlib.h>

enum {
    FIRST_DAY = 20000,
    MOST_ASKS_FOR_A_FILE = 2000
};

/* The functions that this file stands in for have no argument to carry it. */
static struct {
    bool in_browser;
    Random random;
    int32_t nights;
    uint64_t asks;
} setting;

Path setting_data_folder(const char *folder, bool in_browser)
{
    Path path = {""};
    text_format(path.text, sizeof path.text, "%s/%s", folder, in_browser ? "browser" : "desktop");
    return path;
}

void setting_begin(bool in_browser, uint64_t seed)
{
    setting.in_browser = in_browser;
    setting.random = random_stream(seed, in_browser, 0);
}

void setting_pass_night(void)
{
    setting.nights++;
    setting.asks = 0;
}

static uint64_t fresh_seed(void *self)
{
    (void)self;
    return random_next(&setting.random);
}

static int32_t today(void *self)
{
    (void)self;
    return FIRST_DAY + setting.nights;
}

static bool download(void *self, const char *const *names, Error *error)
{
    const Host *host = &((const Computer *)self)->host;
    bool kept = true;
    for (const char *const *name = names; kept && *name != NULL; name++) {
        const Phrase copy = phrase(DOWNLOADS_FOLDER "/%s", file_name_of(*name));
        Bytes file = {0};
        kept = host->read(self, PLACE_DATA, *name, &file, error) == READ_OK &&
               host->replace(self, copy.text, file.data, file.size, error);
        free(file.data);
    }
    return kept;
}

/* The monkey drops files whether it is asked for them or not. */
static void ask_for_files(void *self)
{
    (void)self;
}

void surroundings_adapt_host(Host *host)
{
    host->fresh_seed = fresh_seed;
    host->today = today;
    if (setting.in_browser) {
        host->in_browser = true;
        host->page_address = "https://example.org/cancelling-cancer/";
        host->hand_over = download;
        host->ask_for_files = ask_for_files;
    }
}

/* In a browser the files come one by one, in no order, as the game goes on asking. */
bool surroundings_have_asset(const char *path)
{
    return !setting.in_browser || setting.asks++ > hash_text(0, path) % MOST_ASKS_FOR_A_FILE;
}

int32_t surroundings_sound_frames(void)
{
    return 2048;
}
