#include "player/library.h"

#include "base/numbers.h"

void library_open(Library *library, Mode mode, const Host *host, const Profile *profile)
{
    library_close(library);
    library->mode = mode;
    level_list_refresh(&library->list, mode_rules(mode), host);
    int32_t first = 0;
    while (first + 1 < library->list.official_count && library_stars(library, first, profile) > 0) {
        first++;
    }
    library_select(library, first);
}

void library_close(Library *library)
{
    level_free(&library->preview);
    level_faults_free(&library->faults);
    level_list_free(&library->list);
}

void library_refresh(Library *library)
{
    LevelList *list = &library->list;
    const LevelRef before =
        list->count > 0 ? level_list_ref(list, library->selected) : (LevelRef){0};
    const uint64_t stamp = list->count > 0 ? level_list_stamp(list, library->selected) : 0;
    if (!level_list_refresh(list, mode_rules(library->mode), list->host)) {
        return;
    }
    const int32_t index = level_list_find(list, &before);
    if (index < list->count && level_list_stamp(list, index) == stamp) {
        library->selected = index;
    } else {
        library_select(library, index < list->count ? index : library->selected);
    }
}

void library_select(Library *library, int32_t index)
{
    level_free(&library->preview);
    level_faults_free(&library->faults);
    library->code = (ClassCode){0};
    library->selected = int_clamp(index, 0, int_max(library->list.count - 1, 0));
    if (library->list.count > 0) {
        level_list_examine(&library->list, library->selected, &library->preview, &library->faults);
    }
}

bool library_show(Library *library, const LevelRef *ref)
{
    library_refresh(library);
    const int32_t index = level_list_find(&library->list, ref);
    if (index < library->list.count) {
        library_select(library, index);
    }
    return index < library->list.count;
}

const char *library_title(const Library *library, int32_t index)
{
    const LevelRef ref = level_list_ref(&library->list, index);
    return level_words(&ref, level_list_summary(&library->list, index)->title.text);
}

int32_t library_stars(const Library *library, int32_t index, const Profile *profile)
{
    const LevelRef ref = level_list_ref(&library->list, index);
    return level_is_official(&ref)
               ? tally_get(&profile->stars, level_name(mode_rules(library->mode), &ref).text)
               : 0;
}

int32_t library_stars_shown(const Library *library, int32_t index, const Player *player)
{
    return index < library->list.official_count
               ? library_stars(library, index, &player->profile)
               : own_stars_get(&player->own_stars,
                               level_list_summary(&library->list, index)->fingerprint);
}

bool library_is_unlocked(const Library *library, int32_t index, const Profile *profile)
{
    return library->opens_all || !mode_rules(library->mode)->campaign->opens_in_order ||
           index == 0 || index >= library->list.official_count ||
           library_stars(library, index - 1, profile) > 0;
}

int32_t library_total_stars(Mode mode, const Profile *profile)
{
    return tally_total(&profile->stars, phrase("%s/", mode_rules(mode)->name).text);
}
