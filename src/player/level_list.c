#include "player/levels.h"

#include "base/hash.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct Search {
    LevelSource source;
    LevelList *list; /* NULL to take only the stamp */
    uint64_t stamp;
} Search;

/* The entry is all zero. NULL if memory runs out. */
static LevelEntry *append(LevelList *list)
{
    /* The room doubles whenever the count reaches a power of two. */
    const size_t count = (size_t)list->count;
    if ((count & (count - 1)) == 0) {
        LevelEntry *grown = realloc(list->entries, (count == 0 ? 1 : 2 * count) * sizeof *grown);
        if (grown == NULL) {
            return NULL;
        }
        list->entries = grown;
    }
    return memset(&list->entries[list->count++], 0, sizeof(LevelEntry));
}

static bool is_level_file(const char *name, LevelSource source)
{
    const char *ending = strrchr(name, '.');
    const bool is_text = ending != NULL && strlen(ending) == 4 &&
                         tolower((uint8_t)ending[1]) == 't' && tolower((uint8_t)ending[2]) == 'x' &&
                         tolower((uint8_t)ending[3]) == 't';
    /* Editors and macOS leave hidden files beside the real ones. */
    return is_text && name[0] != '.' &&
           !(source == LEVEL_SHIPPED && text_equal(name, LEVEL_TEMPLATE));
}

static void visit_file(void *self, const char *name, uint64_t stamp)
{
    Search *search = self;
    if (!is_level_file(name, search->source)) {
        return;
    }
    /* A sum, because the files come in any order. */
    search->stamp += hash_text(stamp + search->source, name);
    LevelEntry *entry = search->list != NULL ? append(search->list) : NULL;
    if (entry != NULL) {
        entry->ref.source = search->source;
        text_copy(entry->ref.file, sizeof entry->ref.file, name);
    }
}

static uint64_t find_files(const Host *host, LevelList *list)
{
    Search search = {LEVEL_SHIPPED, list, HASH_START};
    host->list(host->self, PLACE_ASSETS, LEVEL_FOLDER, visit_file, &search);
    search.source = LEVEL_OWN;
    host->list(host->self, PLACE_DATA, LEVEL_FOLDER, visit_file, &search);
    return search.stamp;
}

static int compare_entries(const void *first, const void *second)
{
    const LevelRef *a = &((const LevelEntry *)first)->ref;
    const LevelRef *b = &((const LevelEntry *)second)->ref;
    return a->source != b->source ? (int)a->source - (int)b->source : strcmp(a->file, b->file);
}

static void describe_entry(LevelEntry *entry, const ModeRules *mode, const Host *host)
{
    Level level = {0};
    LevelFault fault;
    entry->broken = !level_load(&level, mode, host, &entry->ref, &fault);
    if (entry->broken) {
        entry->title = phrase("%s", entry->ref.file);
        text_format(entry->note, sizeof entry->note, "Line %d: %s", fault.line,
                    fault.cause.message);
        return;
    }
    const LevelCard card = mode->campaign->card(level.data);
    entry->title = phrase("%s", card.name);
    text_copy(entry->note, sizeof entry->note, card.hint);
    level_free(&level);
}

bool level_list_refresh(LevelList *list, const ModeRules *mode, const Host *host)
{
    const Campaign *campaign = mode->campaign;
    const uint64_t stamp =
        hash_text(campaign->format != NULL ? find_files(host, NULL) : 0, mode->name);
    if (stamp == list->stamp) {
        return false;
    }
    level_list_free(list);
    list->stamp = stamp;
    for (int32_t i = 0; i < campaign->table_count; i++) {
        append(list); /* all zero is a level from the table */
    }
    if (campaign->format != NULL) {
        find_files(host, list);
    }
    if (list->count > 1) {
        qsort(list->entries, (size_t)list->count, sizeof *list->entries, compare_entries);
    }
    for (int32_t i = 0; i < list->count; i++) {
        LevelEntry *entry = &list->entries[i];
        entry->ref.index =
            level_is_official(&entry->ref) ? list->official_count++ : i - list->official_count;
        describe_entry(entry, mode, host);
    }
    return true;
}

void level_list_free(LevelList *list)
{
    free(list->entries);
    *list = (LevelList){0};
}
