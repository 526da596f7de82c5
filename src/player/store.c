#include "player/store.h"

#include "base/hash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The first line holds the checksum of every byte after it, the version included, so that damage
 * is never taken for a newer format. */
#define HEAD_PATTERN "{\"checksum\": \"%016" PRIx64 "\","
enum {
    HEAD_SIZE = sizeof "{\"checksum\": \"0123456789abcdef\"," - 1
};

typedef enum Condition {
    CONDITION_LOADED,
    CONDITION_MISSING,
    CONDITION_DAMAGED,
    CONDITION_NEWER,
    CONDITION_UNTOUCHABLE /* it could not be read, or not be kept aside */
} Condition;

static Phrase head_for(const char *body, size_t size)
{
    return phrase(HEAD_PATTERN, hash_bytes(HASH_START, body, size));
}

static Phrase backup_name(const Store *store)
{
    return phrase("%s.backup", store->format->file);
}

static bool matches_its_checksum(Bytes file)
{
    if (file.size < HEAD_SIZE) {
        return false;
    }
    const Phrase head = head_for(file.data + HEAD_SIZE, file.size - HEAD_SIZE);
    return memcmp(file.data, head.text, HEAD_SIZE) == 0;
}

static Condition decode(const StoreFormat *format, Bytes file, void *value)
{
    if (!matches_its_checksum(file)) {
        return CONDITION_DAMAGED;
    }
    cJSON *document = cJSON_ParseWithLength(file.data, file.size);
    Condition condition = CONDITION_DAMAGED;
    int32_t version = 0;
    if (json_get_whole(document, "version", 1, INT32_MAX, &version)) {
        if (version > format->version) {
            condition = CONDITION_NEWER;
        } else if (format->read(document, value)) {
            condition = CONDITION_LOADED;
        }
    }
    cJSON_Delete(document);
    return condition;
}

/* Says in `notice` what is wrong, unless the file is loaded. */
static Condition load_file(const Store *store, const char *name, Error *notice)
{
    const Host *host = store->host;
    Bytes file = {0};
    const ReadOutcome outcome = host->read(host->self, PLACE_DATA, name, &file, notice);
    if (outcome == READ_MISSING) {
        error_set(notice, "%s was missing.", name);
        return CONDITION_MISSING;
    }
    if (outcome == READ_FAILED) {
        return CONDITION_UNTOUCHABLE;
    }
    Condition condition = decode(store->format, file, store->value);
    if (condition == CONDITION_NEWER) {
        error_set(notice, "%s is from a newer version of the game.", name);
    } else if (condition == CONDITION_DAMAGED) {
        /* Named after its contents, so that it never replaces another damaged file. */
        const Phrase aside = phrase("%s.damaged-%08" PRIx32, name,
                                    (uint32_t)hash_bytes(HASH_START, file.data, file.size));
        Error failure;
        if (host->replace(host->self, aside.text, file.data, file.size, &failure)) {
            error_set(notice, "%s was damaged, and is kept as %s.", name, aside.text);
        } else {
            error_set(notice, "%s %s is damaged.", failure.message, name);
            condition = CONDITION_UNTOUCHABLE;
        }
    }
    free(file.data);
    return condition;
}

/* The caller frees the text. NULL if memory runs out. */
static char *encode(const StoreFormat *format, const void *value)
{
    cJSON *document = cJSON_CreateObject();
    const bool built =
        json_put_whole(document, "version", format->version) && format->write(document, value);
    char *json = built ? cJSON_Print(document) : NULL;
    cJSON_Delete(document);
    if (json == NULL) {
        return NULL;
    }
    const char *body = json + 1; /* the head brings the opening brace */
    const size_t size = HEAD_SIZE + strlen(body) + 1;
    char *text = malloc(size);
    if (text != NULL) {
        text_format(text, size, "%s%s", head_for(body, strlen(body)).text, body);
    }
    cJSON_free(json);
    return text;
}

static bool write_both_copies(const Store *store, Error *error)
{
    const char *name = store->format->file;
    if (store->locked) {
        return FAIL(error, "Not saved: %s could not be loaded, and is left as it is.", name);
    }
    char *text = encode(store->format, store->value);
    if (text == NULL) {
        return FAIL(error, "There is not enough memory to save %s.", name);
    }
    const Host *host = store->host;
    const bool saved =
        host->replace(host->self, name, text, strlen(text), error) &&
        host->replace(host->self, backup_name(store).text, text, strlen(text), error);
    free(text);
    return saved;
}

bool store_save(Store *store, Error *error)
{
    store->unsaved = !write_both_copies(store, error);
    return !store->unsaved;
}

static bool forbids_saving(Condition condition)
{
    return condition == CONDITION_NEWER || condition == CONDITION_UNTOUCHABLE;
}

bool store_load(Store *store, Error *notice)
{
    Error cause;
    const Condition first = load_file(store, store->format->file, &cause);
    if (first == CONDITION_LOADED) {
        return true;
    }
    Condition backup = CONDITION_MISSING;
    /* Even if nothing can be saved, the player should find their progress. */
    if (first != CONDITION_NEWER) {
        Error backup_cause;
        backup = load_file(store, backup_name(store).text, &backup_cause);
        cause = forbids_saving(backup) && !forbids_saving(first) ? backup_cause : cause;
    }
    if (first == CONDITION_MISSING && backup == CONDITION_MISSING) {
        return true;
    }
    store->locked = forbids_saving(first) || forbids_saving(backup);
    if (store->locked) {
        return FAIL(notice, "%s It is left as it is, and changes will not be saved.",
                    cause.message);
    }
    /* Mend the file now, so that the player is told only once. */
    if (!write_both_copies(store, notice)) {
        return false;
    }
    return FAIL(notice, "%s %s", cause.message,
                backup == CONDITION_LOADED ? "The backup was loaded."
                                           : "There was no usable backup.");
}
