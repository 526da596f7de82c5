#include "player/transfer.h"

#include "luggage.h"

#include "base/calendar.h"
#include "base/file_name.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "player/replay.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FILES_A_DAY = 999
};

/* Under the first name that is free, or that these very bytes have already. */
static bool save_file(const Player *player, Bytes file, const char *mark, Phrase *path,
                      Error *error)
{
    const Host *host = player->host;
    const Phrase who = file_name_from(player->member.name);
    const Phrase stem =
        phrase(PROGRESS_FOLDER "/%s-%s%s", who.text[0] != '\0' ? who.text : "player",
               calendar_date(player_today(player)).text, mark);
    for (int32_t number = 1; number <= MOST_FILES_A_DAY; number++) {
        *path =
            phrase("%s%s" PROGRESS_ENDING, stem.text, number > 1 ? phrase("-%d", number).text : "");
        Bytes there = {0};
        const ReadOutcome read = host->read(host->self, PLACE_DATA, path->text, &there, error);
        const bool is_same = read == READ_OK && there.size == file.size &&
                             memcmp(there.data, file.data, file.size) == 0;
        free(there.data);
        if (is_same || read == READ_MISSING) {
            return is_same || host->replace(host->self, path->text, file.data, file.size, error);
        }
    }
    return FAIL(error, "Not saved: %s.", path->text);
}

static bool save_progress(const Player *player, const Progress *progress, const char *mark,
                          Phrase *path, Error *error)
{
    Bytes file = {0};
    const bool saved =
        progress_write(progress, &file, error) && save_file(player, file, mark, path, error);
    free(file.data);
    return saved;
}

bool transfer_export(Player *player, Phrase *path, Error *error)
{
    player_refresh(player);
    Progress *progress = progress_of(player, error);
    Bytes bare = {0};
    bool saved = progress != NULL && progress_write(progress, &bare, error);
    if (saved) {
        const size_t room = bare.size < PROGRESS_ROOM_BYTES ? PROGRESS_ROOM_BYTES - bare.size : 0;
        const bool all_fits = luggage_pack(progress, player->host, room);
        saved = save_progress(player, progress, "", path, error);
        if (saved && !all_fits) {
            notice_say(player->notice, "Some replays or old rounds did not fit in the file. All "
                                       "coins, stars and scores are in it.");
        }
    }
    free(bare.data);
    progress_free(progress);
    return saved;
}

/* The game clears no replay that a copy of the records names. */
static bool keep_replays(const Player *player, Error *error)
{
    const Host *host = player->host;
    Bytes file = {0};
    const ReadOutcome read = host->read(host->self, PLACE_DATA, RECORDS_FORMAT.file, &file, error);
    const Phrase aside = phrase("%s" STORE_KEPT_MARK "%08" PRIx32, RECORDS_FORMAT.file,
                                (uint32_t)hash_bytes(HASH_START, file.data, file.size));
    const bool kept =
        read == READ_MISSING ||
        (read == READ_OK && host->replace(host->self, aside.text, file.data, file.size, error));
    free(file.data);
    return kept;
}

/* A newer file lacks only those replays that later rounds have pushed out of the records. */
static bool keep_aside(const Player *player, const Progress *incoming, Error *error)
{
    Progress *own = progress_of(player, error);
    if (own == NULL) {
        return false;
    }
    const Kinship kinship = transfer_compare(incoming, own, player);
    Phrase path;
    const bool kept =
        kinship == KINSHIP_FIRST ||
        (save_progress(player, own, "-kept", &path, error) &&
         (kinship == KINSHIP_SAME || kinship == KINSHIP_NEWER || keep_replays(player, error)));
    progress_free(own);
    return kept;
}

/* The sound and the window belong to the computer. */
static void take_settings(Player *player, const Settings *incoming)
{
    Settings *settings = &player->settings;
    for (Setting setting = SETTING_FULL_SCREEN + 1; setting < SETTING_COUNT; setting++) {
        settings->value[setting] = incoming->value[setting];
    }
    settings->keys = incoming->keys;
    if (incoming->language.text[0] != '\0') {
        settings->language = incoming->language;
    }
}

static void remove_runs(Player *player)
{
    for (int32_t number = 0; number < games_mode_count(player->games); number++) {
        const ModeRules *mode = mode_rules(games_mode(player->games, number));
        if (mode_is_run(mode)) {
            player->host->remove(player->host->self, replay_run_path(mode).text);
        }
    }
    free(player->last_run.data);
    player->last_run = (Bytes){0};
}

static bool put_run(Player *player, const Progress *progress, const char *mode, Error *error)
{
    const Host *host = player->host;
    const Phrase path = replay_run_path(mode_rules(games_mode_named(player->games, mode)));
    free(player->last_run.data);
    player->last_run = progress_file_in(progress->runs, mode);
    const Bytes file = player->last_run;
    return file.data != NULL ? host->replace(host->self, path.text, file.data, file.size, error)
                             : FAIL(error, "There is not enough memory.");
}

/* A run must never meet another's profile, which could pay it twice. So the old one goes as soon as
 * the new profile is to be saved, and the new one comes only once that is safe. */
static bool take_all(Player *player, const Progress *progress, Error *error)
{
    player->profile = progress->profile;
    player->records = progress->records;
    player->own_stars = progress->own_stars;
    take_settings(player, &progress->settings);
    remove_runs(player);
    Store *const stores[] = {&player->profile_store, &player->records_store,
                             &player->own_stars_store, &player->settings_store};
    bool saved = true;
    for (int32_t i = 0; i < COUNT_OF(stores); i++) {
        stores[i]->unsaved = true;
        saved = saved && (store_save(stores[i], error) || !stores[i]->unsaved) &&
                store_make_sure(stores[i], error);
    }
    for (const cJSON *run = progress->runs->child; saved && run != NULL; run = run->next) {
        saved = put_run(player, progress, run->string, error);
    }
    return saved;
}

bool transfer_import(Player *player, const Progress *progress, Error *error)
{
    player_refresh(player);
    if (!keep_aside(player, progress, error) || !luggage_unpack(progress, player->host, error)) {
        error_add(error, "The progress was not imported.");
        return false;
    }
    if (!take_all(player, progress, error)) {
        error_add(error, "Not all of the progress was saved. Keep the file, and import it again.");
        return false;
    }
    return true;
}
