#include "store_copy.h"

#include "base/hash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The first line holds the checksum of all that follows it, the version included, so that damage
 * is never taken for a newer format. */
#define HEAD_PATTERN "{\"checksum\": \"%s\","
enum {
    HEAD_SIZE = sizeof "{\"checksum\": \"0123456789abcdef\"," - 1
};

static Phrase in_hex(uint64_t checksum)
{
    return phrase("%016" PRIx64, checksum);
}

/* Of what follows the first comma, up to the last brace, as if every line ended in a line feed. */
static uint64_t checksum_as_written(const char *text)
{
    const char *comma = strchr(text, ',');
    const char *brace = strrchr(text, '}');
    uint64_t checksum = HASH_START;
    for (const char *byte = comma; comma != NULL && brace != NULL && byte < brace; byte++) {
        checksum = byte[1] == '\r' ? checksum : hash_bytes(checksum, &byte[1], 1);
    }
    return checksum;
}

/* Every release lays its files out as cJSON prints them, so printing a document again undoes
 * whatever an editor has done to its layout. */
static Condition check(const cJSON *document, const char *text, uint64_t *checksum)
{
    const char *claimed = json_text(document, "checksum");
    *checksum = checksum_as_written(text);
    if (document != NULL && !text_equal(in_hex(*checksum).text, claimed)) {
        char *printed = cJSON_Print(document);
        if (printed == NULL) {
            return CONDITION_UNREADABLE;
        }
        *checksum = checksum_as_written(printed);
        cJSON_free(printed);
    }
    return text_equal(in_hex(*checksum).text, claimed) ? CONDITION_SOUND : CONDITION_DAMAGED;
}

static void examine(StoreCopy *copy, const char *text, const StoreFormat *format)
{
    copy->document = cJSON_ParseWithOpts(text, NULL, 1);
    copy->condition = check(copy->document, text, &copy->lineage.checksum);
    copy->lineage.follows = strtoull(json_text(copy->document, "follows"), NULL, 16);
    int32_t version = 0;
    if (copy->condition == CONDITION_UNREADABLE) {
        error_set(&copy->problem, "There is not enough memory to read %s.", copy->name.text);
    } else if (copy->condition == CONDITION_DAMAGED ||
               !json_get_whole(copy->document, "version", 1, INT32_MAX, &version)) {
        copy->condition = CONDITION_DAMAGED;
        copy->lineage = (Lineage){.checksum = copy->mark};
    } else if (version > format->version) {
        copy->condition = CONDITION_NEWER;
        error_set(&copy->problem, "%s is from a newer version of the game.", copy->name.text);
    }
}

static uint64_t mark_of(Bytes bytes)
{
    return hash_bytes(HASH_START, bytes.data, bytes.size);
}

StoreCopy store_copy_read(const Store *store, const char *ending)
{
    const Host *host = store->host;
    StoreCopy copy = {.name = phrase("%s%s", store->format->file, ending)};
    const ReadOutcome outcome =
        host->read(host->self, PLACE_DATA, copy.name.text, &copy.bytes, &copy.problem);
    if (outcome == READ_OK) {
        copy.condition = CONDITION_UNEXAMINED;
        copy.mark = mark_of(copy.bytes);
    } else if (outcome == READ_FAILED) {
        copy.condition = CONDITION_UNREADABLE;
        copy.mark = UINT64_MAX;
    }
    return copy;
}

void store_copy_examine(StoreCopy *copy, const Store *store)
{
    const Host *host = store->host;
    if (copy->condition != CONDITION_UNEXAMINED) {
        return;
    }
    Bytes text = {0};
    if (host->decode(host->self, copy->bytes.data, copy->bytes.size, &text, &copy->problem)) {
        examine(copy, text.data, store->format);
        free(text.data);
    } else {
        copy->condition = CONDITION_UNREADABLE;
    }
}

StoreCopy store_copy_make(const StoreFormat *format, const void *value, uint64_t follows)
{
    StoreCopy copy = {.name = phrase("%s", format->file), .document = cJSON_CreateObject()};
    const bool built =
        json_put_whole(copy.document, "version", format->version) &&
        (follows == 0 || json_put_text(copy.document, "follows", in_hex(follows).text)) &&
        format->write(copy.document, value);
    char *json = built ? cJSON_Print(copy.document) : NULL;
    if (json == NULL) {
        return copy;
    }
    const char *body = json + 1; /* the head brings the opening brace */
    const size_t size = HEAD_SIZE + strlen(body);
    copy.bytes = (Bytes){malloc(size + 1), size};
    if (copy.bytes.data != NULL) {
        copy.condition = CONDITION_SOUND;
        copy.lineage = (Lineage){hash_bytes(HASH_START, body, strlen(body)), follows};
        text_format(copy.bytes.data, size + 1, HEAD_PATTERN "%s",
                    in_hex(copy.lineage.checksum).text, body);
        copy.mark = mark_of(copy.bytes);
    }
    cJSON_free(json);
    return copy;
}

StoreCopy store_copy_of_value(const Store *store)
{
    return store_copy_make(store->format, store->value, store->seen.held.checksum);
}

void store_copy_free(StoreCopy *copy)
{
    free(copy->bytes.data);
    cJSON_Delete(copy->document);
    *copy = (StoreCopy){0};
}
