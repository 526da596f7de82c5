#include "luggage.h"

#include "base/buffer.h"
#include "base/calendar.h"
#include "base/file_name.h"
#include "player/round_log.h"
#include "player/text_file.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_REPLAYS = BOARD_CAPACITY * 2 * RANKS + LATEST_CAPACITY,
    /* What a name and the indenting add to an item's own bytes, at most. */
    WRAPPING_BYTES = 256
};

typedef struct Packing {
    Progress *progress;
    const Host *host;
    size_t room_bytes;
    bool all_fits;
} Packing;

/* A date, and then nothing that any file system gives a meaning to. */
static bool is_plain_stem(const char *stem)
{
    int32_t day = 0;
    return strlen(stem) < TALLY_NAME_SIZE && calendar_read_date(stem, &day) &&
           stem[strspn(stem, "abcdefghijklmnopqrstuvwxyz0123456789-")] == '\0';
}

static bool is_plain_name(const char *name, const char *ending)
{
    const Phrase stem = file_name_stem(name);
    return is_plain_stem(stem.text) && text_equal(phrase("%s%s", stem.text, ending).text, name);
}

static Phrase entry_path(const char *stem)
{
    return phrase(ROUND_LOG_FOLDER "/%s" ENTRY_ENDING, stem);
}

static bool take_room(Packing *packing, size_t bytes)
{
    const bool fits = bytes + WRAPPING_BYTES <= packing->room_bytes;
    packing->room_bytes -= fits ? bytes + WRAPPING_BYTES : 0;
    packing->all_fits = packing->all_fits && fits;
    return fits;
}

/* The visitor is a Buffer of stems, each TALLY_NAME_SIZE long. */
static void note_entry(void *visitor, const char *name, uint64_t stamp)
{
    (void)stamp;
    if (is_plain_name(name, ENTRY_ENDING)) {
        char stem[TALLY_NAME_SIZE] = "";
        text_copy(stem, sizeof stem, file_name_stem(name).text);
        buffer_add(visitor, stem, sizeof stem);
    }
}

static int latest_first(const void *a, const void *b)
{
    return strcmp(b, a);
}

static void pack_entry(Packing *packing, const char *stem)
{
    Bytes text = {0};
    Error ignored;
    const bool read = text_file_read(packing->host, entry_path(stem).text, &text, &ignored);
    cJSON *entry = read ? cJSON_ParseWithLength(text.data, text.size) : NULL;
    /* Indenting makes it up to twice as long. */
    if (!cJSON_IsObject(entry) || !take_room(packing, 2 * text.size) ||
        !cJSON_AddItemToObject(packing->progress->log, stem, entry)) {
        cJSON_Delete(entry);
    }
    free(text.data);
}

static void pack_log(Packing *packing)
{
    Buffer stems = {0};
    packing->host->list(packing->host->self, PLACE_DATA, ROUND_LOG_FOLDER, note_entry, &stems);
    const size_t count = stems.size / TALLY_NAME_SIZE;
    if (count > 0) {
        qsort(stems.data, count, TALLY_NAME_SIZE, latest_first);
    }
    for (size_t i = 0; i < count && i < MOST_LOGGED_ROUNDS; i++) {
        pack_entry(packing, &stems.data[i * TALLY_NAME_SIZE]);
    }
    packing->all_fits = packing->all_fits && count <= MOST_LOGGED_ROUNDS && !stems.failed;
    buffer_free(&stems);
}

/* A replay is named after its contents, so one that arrives can take no other's place. */
static bool is_named_after(const char *name, Bytes file)
{
    return file.data != NULL && is_plain_name(name, REPLAY_ENDING) &&
           text_ends_with(name, replay_name_ending(entry_id(file)).text);
}

static void pack_replay(Packing *packing, const char *name)
{
    const Host *host = packing->host;
    cJSON *replays = packing->progress->replays;
    Bytes file = {0};
    Error ignored;
    if (name[0] != '\0' && json_member(replays, name) == NULL &&
        host->read(host->self, PLACE_DATA, replay_path(name).text, &file, &ignored) == READ_OK &&
        is_named_after(name, file) && take_room(packing, file.size / 3 * 4)) {
        packing->all_fits = progress_put_file(replays, name, file) && packing->all_fits;
    }
    free(file.data);
}

/* Each turn takes one more from every board, and one more of the latest. */
static void pack_replays(Packing *packing)
{
    const Records *records = &packing->progress->records;
    for (int32_t rank = 0; rank < 2 * RANKS || rank < records->latest_count; rank++) {
        for (int32_t i = 0; i < records->board_count; i++) {
            if (rank < records->boards[i].ranked_count) {
                pack_replay(packing, records->boards[i].ranked[rank].replay);
            }
        }
        if (rank < records->latest_count) {
            pack_replay(packing, records->latest[rank].replay);
        }
    }
}

bool luggage_pack(Progress *progress, const Host *host, size_t room_bytes)
{
    Packing packing = {progress, host, room_bytes, .all_fits = true};
    pack_log(&packing);
    pack_replays(&packing);
    return packing.all_fits;
}

bool luggage_is_sound(const Progress *progress)
{
    bool sound = cJSON_GetArraySize(progress->log) <= MOST_LOGGED_ROUNDS &&
                 cJSON_GetArraySize(progress->replays) <= MOST_REPLAYS;
    for (const cJSON *item = progress->log->child; sound && item != NULL; item = item->next) {
        sound = is_plain_stem(item->string) && cJSON_IsObject(item);
    }
    for (const cJSON *item = progress->replays->child; sound && item != NULL; item = item->next) {
        const Bytes file = progress_file_in(progress->replays, item->string);
        sound = json_member(progress->replays, item->string) == item &&
                is_named_after(item->string, file);
        free(file.data);
    }
    return sound;
}

/* It takes over the file, whose data is NULL if memory has run out. */
static bool add_if_missing(const Host *host, const char *path, Bytes file, Error *error)
{
    Bytes there = {0};
    const bool added =
        file.data != NULL
            ? host->read(host->self, PLACE_DATA, path, &there, error) != READ_MISSING ||
                  host->replace(host->self, path, file.data, file.size, error)
            : FAIL(error, "There is not enough memory.");
    free(there.data);
    free(file.data);
    return added;
}

/* The log comes first, or the report would run each new replay to enter it a second time. */
bool luggage_unpack(const Progress *progress, const Host *host, Error *error)
{
    bool added = true;
    for (const cJSON *item = progress->log->child; added && item != NULL; item = item->next) {
        char *text = cJSON_PrintUnformatted(item);
        added = add_if_missing(host, entry_path(item->string).text,
                               (Bytes){text, text != NULL ? strlen(text) : 0}, error);
    }
    for (const cJSON *item = progress->replays->child; added && item != NULL; item = item->next) {
        added = add_if_missing(host, replay_path(item->string).text,
                               progress_file_in(progress->replays, item->string), error);
    }
    return added;
}
