#include "shelf.h"

#include "text_file.h"

#include "base/calendar.h"
#include "base/hash.h"
#include "player/round_log.h"

#include <stdlib.h>
#include <string.h>

/* Sync programs name a conflicting copy by adding to this. */
#define RECORDS_STEM "records"

enum {
    STRAYS_AT_ONCE = 32
};

typedef struct Search {
    const Host *host;
    const char *replay;
    bool found;
} Search;

typedef struct Strays {
    const Player *player;
    uint64_t stamp;
    char names[STRAYS_AT_ONCE][TALLY_NAME_SIZE];
    int32_t count;
} Strays;

static Phrase ending_for(Bytes file)
{
    return replay_name_ending(entry_id(file));
}

Phrase shelf_name(const Record *record, Bytes file)
{
    return phrase("%s-%s%s", calendar_date(record->day).text, record->board, ending_for(file).text);
}

static bool is_a_copy_of_the_records(const char *name)
{
    return strncmp(name, RECORDS_STEM, strlen(RECORDS_STEM)) == 0;
}

/* As text, since it may be damaged or newer. One that cannot be read may name anything. */
static void search_copy(void *visitor, const char *name, uint64_t stamp)
{
    (void)stamp;
    Search *search = visitor;
    if (search->found || !is_a_copy_of_the_records(name)) {
        return;
    }
    Bytes text = {0};
    Error ignored;
    search->found = !text_file_read(search->host, name, &text, &ignored) ||
                    strstr(text.data, search->replay) != NULL;
    free(text.data);
}

static bool is_listed(const Player *player, const char *replay)
{
    Search search = {player->host, replay, records_mention_replay(&player->records, replay)};
    if (!search.found) {
        player->host->list(player->host->self, PLACE_DATA, "", search_copy, &search);
    }
    return search.found;
}

/* A round from before there was a log would otherwise leave the report with its replay. */
static void discard(const Player *player, const char *replay)
{
    Entry entry;
    Error ignored;
    if (!round_log_has(player->host, player->games, replay)) {
        round_log_adopt(player->host, player->games, replay, &entry, &ignored);
    }
    const Phrase path = replay_path(replay);
    player->host->save(player->host->self, &(Save){path.text, .after = RECORDS_FORMAT.file},
                       &ignored);
}

void shelf_remove_if_unlisted(const Player *player, const char *replay)
{
    if (replay[0] != '\0' && !is_listed(player, replay)) {
        discard(player, replay);
    }
}

static void look_for_damage(void *visitor, const char *name, uint64_t stamp)
{
    (void)stamp;
    bool *found = visitor;
    *found = *found || (is_a_copy_of_the_records(name) && strstr(name, STORE_DAMAGED_MARK) != NULL);
}

/* What a damaged copy used to name cannot be known, for as long as the player keeps it. */
static bool are_records_whole(const Player *player)
{
    const Store *store = &player->records_store;
    bool damaged = false;
    player->host->list(player->host->self, PLACE_DATA, "", look_for_damage, &damaged);
    return store->seen.held.checksum != 0 && !store->locked && !store->unsaved && !damaged;
}

static void stamp_stray(void *visitor, const char *name, uint64_t stamp)
{
    (void)stamp;
    Strays *strays = visitor;
    if (!records_mention_replay(&strays->player->records, name)) {
        strays->stamp += hash_text(HASH_START, name);
    }
}

uint64_t shelf_strays(const Player *player)
{
    Strays strays = {.player = player};
    if (are_records_whole(player)) {
        player->host->list(player->host->self, PLACE_DATA, REPLAY_FOLDER, stamp_stray, &strays);
    }
    return strays.stamp;
}

/* A date, the board of the round that it holds, and the hash of its bytes. */
static bool is_named_by_the_game(const Host *host, const char *name)
{
    const size_t date_size = strlen(calendar_date(0).text);
    Bytes file = {0};
    Error ignored;
    if (strspn(name, "0123456789-") != date_size + 1 ||
        host->read(host->self, PLACE_DATA, replay_path(name).text, &file, &ignored) != READ_OK) {
        return false;
    }
    const Phrase ending = ending_for(file);
    Replay replay;
    const bool is_replay = replay_read(&replay, file, &ignored);
    const char *assisted = replay.setup.assisted ? ASSISTED_ENDING : "";
    /* Only a run's header says whether it was the day's. */
    const Phrase usual = phrase("-%s%s%s%s", replay.mode_name.text,
                                replay.setup.daily ? "-" DAILY_NAME : "", assisted, ending.text);
    const Phrase daily = phrase("-" DAILY_NAME "%s%s", assisted, ending.text);
    replay_free(&replay);
    return is_replay &&
           (text_equal(&name[date_size], usual.text) || text_equal(&name[date_size], daily.text));
}

static void note_stray(void *visitor, const char *name, uint64_t stamp)
{
    (void)stamp;
    Strays *strays = visitor;
    if (strays->count < STRAYS_AT_ONCE && !is_listed(strays->player, name) &&
        is_named_by_the_game(strays->player->host, name) &&
        text_copy(strays->names[strays->count], TALLY_NAME_SIZE, name)) {
        strays->count++;
    }
}

void shelf_clear_strays(const Player *player)
{
    const Host *host = player->host;
    Strays strays = {.player = player};
    host->list(host->self, PLACE_DATA, REPLAY_FOLDER, note_stray, &strays);
    for (int32_t i = 0; i < strays.count; i++) {
        discard(player, strays.names[i]);
    }
}
