#include "player/progress.h"

#include "base/buffer.h"
#include "base/numbers.h"
#include "player/replay.h"

#include <stdlib.h>

Bytes progress_file_in(const cJSON *files, const char *name)
{
    Buffer file = {0};
    if (!buffer_add_from_base64(&file, json_text(files, name)) || file.failed) {
        buffer_free(&file);
    }
    return (Bytes){file.data, file.size};
}

bool progress_put_file(cJSON *files, const char *name, Bytes file)
{
    Buffer text = {0};
    buffer_add_base64(&text, file.data, file.size);
    const bool put = !text.failed && (text.data == NULL || json_put_text(files, name, text.data));
    buffer_free(&text);
    return put;
}

/* As it is, sound or not: the lobby judges a run, on whichever computer it is opened. */
static bool take_run(Progress *progress, const Player *player, const ModeRules *mode, Error *error)
{
    const Host *host = player->host;
    Bytes file = {0};
    const ReadOutcome read =
        host->read(host->self, PLACE_DATA, replay_run_path(mode).text, &file, error);
    const bool taken = read == READ_MISSING ||
                       (read == READ_OK && (progress_put_file(progress->runs, mode->name, file) ||
                                            FAIL(error, "There is not enough memory.")));
    free(file.data);
    return taken;
}

/* A locked store's files hold progress that its value lacks. */
static bool is_all_loaded(const Player *player, Error *error)
{
    const Store *const stores[] = {&player->profile_store, &player->records_store,
                                   &player->own_stars_store, &player->settings_store};
    for (int32_t i = 0; i < COUNT_OF(stores); i++) {
        if (stores[i]->locked) {
            /* TRANSLATORS: %s is the name of a file. */
            return FAIL(error, "This player’s progress cannot be moved, because %s did not load.",
                        stores[i]->format->file);
        }
    }
    return true;
}

Progress *progress_of(const Player *player, Error *error)
{
    Progress *progress = calloc(1, sizeof *progress);
    if (progress == NULL) {
        error_set(error, "There is not enough memory.");
        return NULL;
    }
    text_copy(progress->name, sizeof progress->name, player->member.name);
    progress->picture = player->member.picture % PICTURE_COUNT;
    progress->profile = player->profile;
    progress->records = player->records;
    progress->settings = player->settings;
    progress->settings.window = (LastWindow){0};
    progress->own_stars = player->own_stars;
    progress->runs = cJSON_CreateObject();
    progress->replays = cJSON_CreateObject();
    progress->log = cJSON_CreateObject();
    bool whole = is_all_loaded(player, error);
    for (int32_t number = 0; whole && number < games_mode_count(player->games); number++) {
        const ModeRules *mode = mode_rules(games_mode(player->games, number));
        whole = !mode_is_run(mode) || take_run(progress, player, mode, error);
    }
    if (!whole) {
        progress_free(progress);
        return NULL;
    }
    return progress;
}

void progress_free(Progress *progress)
{
    if (progress != NULL) {
        cJSON_Delete(progress->runs);
        cJSON_Delete(progress->replays);
        cJSON_Delete(progress->log);
        free(progress);
    }
}
