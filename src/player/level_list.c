#include "player/level_list.h"

#include "base/hash.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* In the order in which they are listed. */
typedef enum Rank {
    RANK_SHIPPED,
    RANK_OWN,
    RANK_UNFIT /* listed only so that the player learns why it cannot be played */
} Rank;

struct LevelEntry {
    char *file;
    Rank rank;
    uint64_t stamp;
    LevelSummary *summary; /* NULL until the file has been read */
};

typedef struct Search {
    LevelList *list;
    Rank rank;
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

/* What editors, file managers and a save that was cut short leave beside the real files. */
static bool is_litter(const char *name)
{
    static const char *const ENDINGS[] = {"~",          ".bak",      ".tmp",
                                          DRAFT_ENDING, "Thumbs.db", "desktop.ini"};
    bool found = name[0] == '.' || strncmp(name, "~$", 2) == 0;
    for (int32_t i = 0; !found && i < COUNT_OF(ENDINGS); i++) {
        found = text_ends_with(name, ENDINGS[i]);
    }
    return found;
}

static void visit_file(void *self, const char *name, uint64_t stamp)
{
    const Search *search = self;
    Error ignored;
    const bool is_fit = level_has_fit_name(name, &ignored);
    if (is_litter(name) ||
        (search->rank == RANK_SHIPPED && (!is_fit || text_equal(name, LEVEL_TEMPLATE)))) {
        return;
    }
    char *file = malloc(strlen(name) + 1);
    LevelEntry *entry = file != NULL ? append(search->list) : NULL;
    if (entry == NULL) {
        free(file);
        return;
    }
    memcpy(file, name, strlen(name) + 1);
    entry->file = file;
    entry->rank = is_fit ? search->rank : RANK_UNFIT;
    entry->stamp = stamp;
    /* A sum, because the files come in any order. */
    search->list->stamp += hash_text(stamp + search->rank, name);
}

static int compare_entries(const void *first, const void *second)
{
    const LevelEntry *a = first;
    const LevelEntry *b = second;
    return a->rank != b->rank ? (int)a->rank - (int)b->rank : text_order(a->file, b->file);
}

static void sort(LevelList *list)
{
    if (list->count > 1) {
        qsort(list->entries, (size_t)list->count, sizeof *list->entries, compare_entries);
    }
}

static LevelList list_shipped(const ModeRules *mode, const Host *host)
{
    const Campaign *campaign = mode->campaign;
    LevelList list = {mode, host, .stamp = hash_text(HASH_START, mode->name)};
    host->list(host->self, PLACE_ASSETS, campaign->folder, visit_file,
               &(Search){&list, RANK_SHIPPED});
    sort(&list);
    while (campaign->numbered_count > 0 && list.count > campaign->numbered_count) {
        free(list.entries[--list.count].file);
    }
    list.official_count = list.count;
    return list;
}

static LevelEntry *find(const LevelList *list, const LevelEntry *like)
{
    return list->count == 0 ? NULL
                            : bsearch(like, list->entries, (size_t)list->count,
                                      sizeof *list->entries, compare_entries);
}

static void hand_on_summaries(const LevelList *old, const LevelList *fresh)
{
    for (int32_t i = 0; i < old->count; i++) {
        LevelEntry *entry = &old->entries[i];
        LevelEntry *heir = entry->summary != NULL ? find(fresh, entry) : NULL;
        if (heir != NULL && heir->stamp == entry->stamp) {
            heir->summary = entry->summary;
            entry->summary = NULL;
        }
    }
}

bool level_list_refresh(LevelList *list, const ModeRules *mode, const Host *host)
{
    LevelList fresh = list_shipped(mode, host);
    host->list(host->self, PLACE_DATA, mode->campaign->folder, visit_file,
               &(Search){&fresh, RANK_OWN});
    if (fresh.stamp == list->stamp) {
        level_list_free(&fresh);
        return false;
    }
    sort(&fresh);
    if (list->mode == mode) {
        hand_on_summaries(list, &fresh);
    }
    level_list_free(list);
    *list = fresh;
    return true;
}

void level_list_free(LevelList *list)
{
    for (int32_t i = 0; i < list->count; i++) {
        free(list->entries[i].file);
        free(list->entries[i].summary);
    }
    free(list->entries);
    *list = (LevelList){0};
}

LevelRef level_list_ref(const LevelList *list, int32_t index)
{
    const bool is_own = index >= list->official_count;
    LevelRef ref = {is_own ? LEVEL_OWN : LEVEL_SHIPPED,
                    .index = is_own ? index - list->official_count : index};
    text_copy(ref.file, sizeof ref.file, list->entries[index].file);
    return ref;
}

uint64_t level_list_stamp(const LevelList *list, int32_t index)
{
    return hash_text(list->entries[index].stamp, list->entries[index].file);
}

int32_t level_list_find(const LevelList *list, const LevelRef *ref)
{
    int32_t index = level_is_official(ref) ? 0 : list->official_count;
    while (index < list->count && !text_equal(list->entries[index].file, ref->file)) {
        index++;
    }
    return index;
}

Phrase level_fault_words(const LevelFault *fault)
{
    static const LevelRef NAMELESS = {.source = LEVEL_HELD};
    Error words;
    level_explain(&NAMELESS, fault, &words);
    return phrase("%s", words.shown);
}

bool level_list_examine(const LevelList *list, int32_t index, Level *level, LevelFaults *faults)
{
    const Campaign *campaign = list->mode->campaign;
    const LevelRef ref = level_list_ref(list, index);
    const bool valid = level_examine(level, list->mode, list->host, &ref, faults);
    LevelSummary **summary = &list->entries[index].summary;
    *summary = *summary != NULL ? *summary : malloc(sizeof **summary);
    if (*summary != NULL) {
        const LevelFault *worst = level_faults_worst(faults);
        **summary = (LevelSummary){
            .broken = !valid,
            .fingerprint = valid ? level_fingerprint(campaign->format, level->data) : 0,
            .title =
                phrase("%s", valid && !level->shows_file_name ? campaign->card(level->data).name
                                                              : ref.file),
            .problem = worst != NULL ? level_fault_words(worst) : (Phrase){""}};
        text_mend((*summary)->title.text);
    }
    return valid;
}

const LevelSummary *level_list_summary(const LevelList *list, int32_t index)
{
    static const LevelSummary UNREAD = {.broken = true};
    if (list->entries[index].summary == NULL) {
        Level level = {0};
        LevelFaults faults = {0};
        level_list_examine(list, index, &level, &faults);
        level_faults_free(&faults);
        level_free(&level);
    }
    return list->entries[index].summary != NULL ? list->entries[index].summary : &UNREAD;
}

bool level_find_shipped(const ModeRules *mode, const Host *host, int32_t number, LevelRef *ref,
                        Error *error)
{
    LevelList list = list_shipped(mode, host);
    const bool exists = number >= 1 && number <= list.count;
    if (exists) {
        *ref = level_list_ref(&list, number - 1);
    } else {
        error_set(error, "There is no level %d: assets/%s has %d.", number, mode->campaign->folder,
                  list.count);
    }
    level_list_free(&list);
    return exists;
}
