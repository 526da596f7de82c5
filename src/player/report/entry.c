/* One round's entry: what it is made from, and its file. */
#include "player/round_log.h"

#include "base/calendar.h"
#include "base/hash.h"
#include "player/name.h"
#include "player/text_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    FORMAT_VERSION = 1
};

uint64_t entry_id(Bytes replay_file)
{
    return hash_bytes(HASH_START, replay_file.data, replay_file.size);
}

static Entry entry_for(Mode mode, const RoundSetup *setup, const Level *level, Bytes replay_file)
{
    Entry entry = {.id = entry_id(replay_file),
                   .mode = mode,
                   .level = level_number(level),
                   .assisted = setup->assisted,
                   .practice = setup->practice};
    text_copy(entry.code, sizeof entry.code, setup->code);
    if (level->data != NULL && entry.level == 0) {
        text_copy(entry.title, sizeof entry.title,
                  mode_rules(mode)->campaign->card(level->data).name);
    }
    return entry;
}

Entry entry_of_round(GameTable games, const Round *round, const Level *level, Bytes replay_file,
                     int32_t day)
{
    Entry entry = entry_for(games_mode_named(games, round_mode(round)->name), &round->setup, level,
                            replay_file);
    entry.day = day;
    entry.outcome = replay_outcome(round);
    entry.marking = round_marking(round);
    return entry;
}

Entry entry_of_replay(GameTable games, const Replay *replay, const char *name, int32_t today)
{
    Entry entry = entry_for(games_mode_named(games, replay->mode_name.text), &replay->setup,
                            &replay->level, replay->file);
    entry.day = replay->setup.played_day;
    if (entry.day == 0 && !calendar_read_date(name, &entry.day)) {
        entry.day = calendar_nearest_day(today);
    }
    entry.outcome = replay->outcome;
    entry.marking = replay->marking;
    return entry;
}

static bool put_ideas(cJSON *ideas, const Entry *entry)
{
    const GameRules *rules = entry->mode.game->rules;
    bool built = ideas != NULL;
    for (int32_t i = 0; built && i < rules->idea_count; i++) {
        const IdeaCount count = entry->marking.ideas[i];
        if (count.met > 0 || count.late > 0) {
            cJSON *idea = cJSON_AddObjectToObject(ideas, rules->ideas[i].name);
            built = json_put_whole(idea, "met", count.met) &&
                    json_put_whole(idea, "missed", count.missed) &&
                    json_put_whole(idea, "late", count.late);
        }
    }
    return built;
}

bool entry_save(const Entry *entry, const Host *host, const char *path, Error *error)
{
    cJSON *document = cJSON_CreateObject();
    const bool built =
        json_put_whole(document, "version", FORMAT_VERSION) &&
        json_put_text(document, "id", phrase("%" PRIu64, entry->id).text) &&
        json_put_text(document, "player", entry->player) &&
        json_put_whole(document, "day", entry->day) &&
        json_put_text(document, "mode", mode_rules(entry->mode)->name) &&
        json_put_whole(document, "level", entry->level) &&
        json_put_text(document, "title", entry->title) &&
        json_put_text(document, "code", entry->code) &&
        json_put_flag(document, "assisted", entry->assisted) &&
        json_put_flag(document, "practice", entry->practice) &&
        json_put_text(document, "status", replay_status_name(entry->outcome.status)) &&
        json_put_whole(document, "tick", entry->outcome.ticks) &&
        json_put_whole(document, "score", entry->outcome.score) &&
        json_put_whole(document, "stars", entry->outcome.stars) &&
        json_put_whole(document, "mistakes", entry->marking.mistakes) &&
        put_ideas(cJSON_AddObjectToObject(document, "ideas"), entry);
    char *text = built ? cJSON_PrintUnformatted(document) : NULL;
    const bool saved =
        text != NULL ? host->save(host->self, &(Save){path, text, .size = strlen(text)}, error)
                     : FAIL(error, "There is not enough memory to save %s.", path);
    cJSON_free(text);
    cJSON_Delete(document);
    return saved;
}

static bool read_ideas(const cJSON *ideas, Entry *entry)
{
    const GameRules *rules = entry->mode.game->rules;
    bool valid = true;
    for (int32_t i = 0; valid && i < rules->idea_count; i++) {
        const cJSON *idea = json_member(ideas, rules->ideas[i].name);
        IdeaCount *count = &entry->marking.ideas[i];
        valid = json_get_count(idea, "met", &count->met) &&
                json_get_optional(idea, "missed", 0, count->met, &count->missed) &&
                json_get_count(idea, "late", &count->late);
    }
    return valid;
}

static bool read_texts(const cJSON *document, Entry *entry)
{
    const char *player = json_text(document, "player");
    Error ignored;
    text_copy(entry->title, sizeof entry->title, json_text(document, "title"));
    text_mend(entry->title);
    return text_to_whole(json_text(document, "id"), UINT64_MAX, &entry->id) &&
           (player[0] == '\0' || name_tidy(entry->player, player, &ignored)) &&
           replay_read_code(json_text(document, "code"), entry->code) &&
           replay_read_status(json_text(document, "status"), &entry->outcome.status);
}

static bool read_document(const cJSON *document, GameTable games, Entry *entry)
{
    *entry = (Entry){.mode = games_mode_named(games, json_text(document, "mode")),
                     .assisted = json_flag(document, "assisted"),
                     .practice = json_flag(document, "practice")};
    int32_t version = 0;
    return json_get_whole(document, "version", 1, FORMAT_VERSION, &version) &&
           entry->mode.game != NULL && read_texts(document, entry) &&
           json_get_whole(document, "day", 0, LAST_DAY, &entry->day) &&
           json_get_count(document, "level", &entry->level) &&
           json_get_count(document, "tick", &entry->outcome.ticks) &&
           json_get_count(document, "score", &entry->outcome.score) &&
           json_get_optional(document, "stars", 0, MOST_STARS, &entry->outcome.stars) &&
           json_get_count(document, "mistakes", &entry->marking.mistakes) &&
           read_ideas(json_member(document, "ideas"), entry);
}

bool entry_load(Entry *entry, GameTable games, const Host *host, const char *path, Error *error)
{
    Bytes text = {0};
    const bool read = text_file_read(host, path, &text, error);
    cJSON *document = read ? cJSON_ParseWithLength(text.data, text.size) : NULL;
    const bool valid = read_document(document, games, entry);
    cJSON_Delete(document);
    free(text.data);
    return read &&
           (valid || FAIL(error, "The file is damaged, or from a newer version of the game."));
}
