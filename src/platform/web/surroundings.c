#include "platform/os/surroundings.h"

#include "platform/page.h"

#include <stdlib.h>
#include <string.h>

bool surroundings_have_asset(const char *path)
{
    return page_has_asset(path);
}

static bool download(void *self, const char *const *names, Error *error)
{
    const Host *host = &((const Computer *)self)->host;
    for (const char *const *name = names; *name != NULL; name++) {
        Bytes file = {0};
        if (host->read(self, PLACE_DATA, *name, &file, error) != READ_OK) {
            return false;
        }
        const char *slash = strrchr(*name, '/');
        page_download(slash != NULL ? slash + 1 : *name, file.data, file.size);
        free(file.data);
    }
    return true;
}

static void ask_for_files(void *self)
{
    (void)self;
    page_ask_for_files();
}

static bool copy_text(void *self, const char *text, Error *error)
{
    (void)self;
    return page_copy(text) || FAIL(error, "The browser would not let the game copy that.");
}

/* While the browser asks the player's leave there is no text, and nothing to say. */
static bool paste_text(void *self, Bytes *text, Error *error)
{
    (void)self;
    char *pasted = page_take_pasted();
    if (pasted != NULL) {
        *text = (Bytes){pasted, strlen(pasted)};
        return true;
    }
    page_ask_to_paste();
    error_clear(error);
    return false;
}

void surroundings_adapt_host(Host *host)
{
    host->in_browser = true;
    host->page_address = page_address();
    host->hand_over = download;
    host->ask_for_files = ask_for_files;
    host->copy_text = copy_text;
    host->paste_text = paste_text;
}

/* A page mixes between its frames, so this must outlast a slow one. */
int32_t surroundings_sound_frames(void)
{
    return 2048;
}
