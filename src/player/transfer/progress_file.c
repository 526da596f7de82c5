/* The file is laid out as a store's is, and holds four stores' documents in their own formats. */
#include "player/progress.h"

#include "luggage.h"

#include "base/numbers.h"
#include "player/store_copy.h"

#include <stdlib.h>
#include <string.h>

#define KIND "Cancelling Cancer progress"

enum {
    /* The kind is named within this many, in any encoding and layout. */
    HEAD_BYTES = 1024
};

static const struct {
    const char *key;
    const StoreFormat *format;
    size_t offset;
} PARTS[] = {
    {"profile", &PROFILE_FORMAT, offsetof(Progress, profile)},
    {"records", &RECORDS_FORMAT, offsetof(Progress, records)},
    {"settings", &SETTINGS_FORMAT, offsetof(Progress, settings)},
    {"own_stars", &OWN_STARS_FORMAT, offsetof(Progress, own_stars)},
};

static bool write_progress(cJSON *document, const void *value)
{
    const Progress *progress = value;
    bool written = json_put_text(document, "kind", KIND) &&
                   json_put_text(document, "name", progress->name) &&
                   json_put_whole(document, "picture", progress->picture);
    for (int32_t i = 0; written && i < COUNT_OF(PARTS); i++) {
        cJSON *part = cJSON_AddObjectToObject(document, PARTS[i].key);
        written = json_put_whole(part, "version", PARTS[i].format->version) &&
                  PARTS[i].format->write(part, (const char *)progress + PARTS[i].offset);
    }
    return written && cJSON_AddItemReferenceToObject(document, "runs", progress->runs) &&
           cJSON_AddItemReferenceToObject(document, "log", progress->log) &&
           cJSON_AddItemReferenceToObject(document, "replays", progress->replays);
}

static const StoreFormat FORMAT = {"progress", .version = 1, .write = write_progress};

bool progress_write(const Progress *progress, Bytes *file, Error *error)
{
    StoreCopy copy = store_copy_make(&FORMAT, progress, 0);
    *file = copy.bytes;
    copy.bytes = (Bytes){0};
    store_copy_free(&copy);
    return file->data != NULL || FAIL(error, "There is not enough memory.");
}

bool progress_is_one(const Host *host, Bytes file)
{
    Bytes head = {0};
    Error ignored;
    const bool is_one =
        host->decode(host->self, file.data, file.size < HEAD_BYTES ? file.size : HEAD_BYTES, &head,
                     &ignored) &&
        head.data[strspn(head.data, " \t\r\n")] == '{' && strstr(head.data, "\"" KIND "\"") != NULL;
    free(head.data);
    return is_one;
}

static Condition read_parts(const cJSON *document, Progress *progress)
{
    for (int32_t i = 0; i < COUNT_OF(PARTS); i++) {
        const cJSON *part = json_member(document, PARTS[i].key);
        int32_t version = 0;
        if (json_get_count(part, "version", &version) && version > PARTS[i].format->version) {
            return CONDITION_NEWER;
        }
        if (version == 0 || !PARTS[i].format->read(part, (char *)progress + PARTS[i].offset)) {
            return CONDITION_DAMAGED;
        }
    }
    return CONDITION_SOUND;
}

static Condition check_runs(const cJSON *runs, GameTable games)
{
    for (const cJSON *item = runs->child; item != NULL; item = item->next) {
        const Mode mode = games_mode_named(games, item->string);
        if (mode.game == NULL || !mode_is_run(mode_rules(mode))) {
            return CONDITION_NEWER;
        }
        const Bytes file = progress_file_in(runs, item->string);
        const bool is_sound = file.data != NULL && json_member(runs, item->string) == item;
        free(file.data);
        if (!is_sound) {
            return CONDITION_DAMAGED;
        }
    }
    return CONDITION_SOUND;
}

static bool detach(cJSON *document, const char *key, cJSON **object)
{
    *object = cJSON_DetachItemFromObjectCaseSensitive(document, key);
    return *object != NULL && cJSON_IsObject(*object);
}

static Condition read_progress(cJSON *document, GameTable games, Progress *progress)
{
    const Condition parts = read_parts(document, progress);
    if (parts != CONDITION_SOUND) {
        return parts;
    }
    const char *name = json_text(document, "name");
    Error ignored;
    const bool valid =
        text_equal(json_text(document, "kind"), KIND) &&
        (name[0] == '\0' || name_tidy(progress->name, name, &ignored)) &&
        json_get_count(document, "picture", &progress->picture) &&
        detach(document, "runs", &progress->runs) && detach(document, "log", &progress->log) &&
        detach(document, "replays", &progress->replays) && luggage_is_sound(progress);
    progress->picture %= PICTURE_COUNT;
    return valid ? check_runs(progress->runs, games) : CONDITION_DAMAGED;
}

Progress *progress_read(GameTable games, const Host *host, Bytes file, Error *error)
{
    StoreCopy copy = {.condition = CONDITION_UNEXAMINED, .bytes = file};
    store_copy_examine(&copy, &(Store){.host = host, .format = &FORMAT});
    copy.bytes = (Bytes){0}; /* they are only lent */
    Progress *progress = calloc(1, sizeof *progress);
    Condition condition = progress != NULL ? copy.condition : CONDITION_UNREADABLE;
    if (condition == CONDITION_SOUND) {
        condition = read_progress(copy.document, games, progress);
    }
    store_copy_free(&copy);
    switch (condition) {
    case CONDITION_SOUND:
        return progress;
    case CONDITION_NEWER:
        error_set(error,
                  "This progress is from a newer version of the game. Update the game first.");
        break;
    case CONDITION_UNREADABLE:
        error_set(error, "There is not enough memory.");
        break;
    default:
        error_set(error, "This progress is damaged, or has been edited. Export it again.");
    }
    progress_free(progress);
    return NULL;
}
