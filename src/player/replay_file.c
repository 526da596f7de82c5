#include "player/replay.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "levels/file.h"
#include "player/name.h"
#include "player/profile.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SIGNATURE "Cancelling Cancer replay "

enum {
    FORMAT_VERSION = 1,
    /* The signature, the checksum of all that follows this line, and the line's end. */
    HEAD_SIZE = sizeof SIGNATURE - 1 + 16 + 1,
    LARGEST_LEVEL_TEXT = 2 * 1024 * 1024 - 4096
};

static const char *const STATUS_NAMES[] = {
    [ROUND_PLAYING] = "left", [ROUND_WON] = "won", [ROUND_LOST] = "lost"};

Phrase replay_path(const char *name)
{
    return phrase(REPLAY_FOLDER "/%s", name);
}

Phrase replay_run_path(const ModeRules *mode)
{
    return phrase("%s.run", mode->name);
}

Phrase replay_name_ending(uint64_t hash)
{
    return phrase("-%08" PRIx32 REPLAY_ENDING, (uint32_t)hash);
}

const char *replay_status_name(RoundStatus status)
{
    return STATUS_NAMES[status];
}

Outcome replay_outcome(const Round *round)
{
    const Result result = round_result(round);
    return (Outcome){round->status, round->tick, result.score, result.stars, result_coins(&result)};
}

/* What the file's first line should be. */
static Phrase head_for(Bytes file)
{
    const uint64_t checksum = hash_bytes(HASH_START, &file.data[HEAD_SIZE], file.size - HEAD_SIZE);
    return phrase(SIGNATURE "%016" PRIx64 "\n", checksum);
}

static void append(Bytes *file, const void *bytes, size_t size)
{
    if (size > 0) {
        memcpy(&file->data[file->size], bytes, size);
        file->size += size;
    }
}

static bool write_level(const Round *round, const Level *level, Bytes *text, Error *error)
{
    const ModeRules *mode = round_mode(round);
    return mode->campaign == NULL || level_goes_by_number(mode, &level->ref) ||
           level_write(mode->campaign->format, round->setup.level, text, error);
}

static bool put_if_any(cJSON *object, const char *name, const char *text)
{
    return text[0] == '\0' || json_put_text(object, name, text);
}

bool replay_describe(const Replay *replay, cJSON *object)
{
    const Outcome *outcome = &replay->outcome;
    /* The seed is text, because JSON's numbers cannot hold 64 bits. */
    return json_put_text(object, "mode", replay->mode_name.text) &&
           json_put_text(object, "seed", phrase("%" PRIu64, replay->setup.seed).text) &&
           json_put_text(object, "status", STATUS_NAMES[outcome->status]) &&
           json_put_whole(object, "tick", outcome->ticks) &&
           json_put_whole(object, "score", outcome->score) &&
           json_put_whole(object, "stars", outcome->stars) &&
           json_put_whole(object, "earned", outcome->coins) &&
           json_put_flag(object, "assisted", replay->setup.assisted) &&
           json_put_flag(object, "practice", replay->setup.practice) &&
           put_if_any(object, "code", replay->setup.code) &&
           put_if_any(object, "player", replay->setup.player);
}

/* Only what differs from the usual is written, so that other modes' headers stay as they were. The
 * tools are text, like the seed. */
static bool put_run(cJSON *header, RunSetup run)
{
    return (run.kit == 0 || json_put_whole(header, "kit", run.kit)) &&
           (run.tier == 0 || json_put_whole(header, "tier", run.tier)) &&
           (run.unlocked == 0 ||
            json_put_text(header, "unlocked", phrase("%" PRIu64, run.unlocked).text)) &&
           (!run.teaches || json_put_flag(header, "teaches", true));
}

/* What a run needs in order to go on, and to be settled, after a restart. */
static bool put_standing(cJSON *header, const Round *round)
{
    const RoundSetup *setup = &round->setup;
    return !mode_is_run(round_mode(round)) ||
           (json_put_whole(header, "runs_before", setup->rounds_before) &&
            json_put_flag(header, "daily", setup->daily) &&
            json_put_whole(header, "day", setup->day));
}

static bool put_date(cJSON *header, const RoundSetup *setup)
{
    return !setup_is_for_class(setup) || json_put_whole(header, "played", setup->played_day);
}

/* The caller frees it with cJSON_free. NULL if memory runs out. */
static char *print_header(const Round *round, const Level *level, size_t level_size)
{
    const RoundSetup *setup = &round->setup;
    const Replay replay = {.mode_name = phrase("%s", round_mode(round)->name),
                           .setup = *setup,
                           .outcome = replay_outcome(round)};
    cJSON *header = cJSON_CreateObject();
    bool built = json_put_whole(header, "version", FORMAT_VERSION) &&
                 json_put_whole(header, "rules", setup->revision) &&
                 replay_describe(&replay, header) && put_run(header, setup->run) &&
                 put_standing(header, round) && put_date(header, setup) &&
                 json_put_flag(header, "unpaid", setup->unpaid) &&
                 json_put_whole(header, "stars_before", setup->stars_before) &&
                 json_put_whole(header, "paid_before", setup->coins_paid_before) &&
                 json_put_whole(header, "level", level_number(level)) &&
                 json_put_whole(header, "level_bytes", (int32_t)level_size) &&
                 json_put_whole(header, "recording_bytes", (int32_t)round->recording->size);
    for (int32_t kind = 0; built && kind < POWER_COUNT; kind++) {
        built = json_put_whole(header, POWERS[kind].name, setup->stock.count[kind]);
    }
    char *text = built ? cJSON_PrintUnformatted(header) : NULL;
    cJSON_Delete(header);
    return text;
}

/* `file` has room for all of it, and for a zero byte. */
static void assemble(Bytes *file, const char *header, Bytes level_text, const Round *round)
{
    file->size = HEAD_SIZE;
    append(file, header, strlen(header));
    append(file, "\n", 1);
    append(file, level_text.data, level_text.size);
    append(file, round->recording->bytes, round->recording->size);
    file->data[file->size] = '\0';
    memcpy(file->data, head_for(*file).text, HEAD_SIZE);
}

bool replay_write(Round *round, const Level *level, Bytes *file, Error *error)
{
    recording_add_check(round->recording, round_hash(round), round->tick);
    Bytes level_file = {0};
    if (!write_level(round, level, &level_file, error)) {
        return false;
    }
    if (round->recording->lost || level_file.size > LARGEST_LEVEL_TEXT) {
        free(level_file.data);
        return FAIL(error, "This round was too long to keep as a replay.");
    }
    char *header = print_header(round, level, level_file.size);
    const size_t body_size = level_file.size + round->recording->size;
    char *data = header != NULL ? malloc(HEAD_SIZE + strlen(header) + 1 + body_size + 1) : NULL;
    if (data != NULL) {
        file->data = data;
        assemble(file, header, level_file, round);
    }
    free(level_file.data);
    cJSON_free(header);
    return data != NULL || FAIL(error, "There is not enough memory to keep the replay.");
}

bool replay_copy_file(Bytes file, Bytes *copy, Error *error)
{
    *copy = (Bytes){calloc(file.size + 1, 1), file.size};
    if (copy->data == NULL) {
        return FAIL(error, "There is not enough memory to show the replay.");
    }
    memcpy(copy->data, file.data, file.size);
    return true;
}

bool replay_read_status(const char *name, RoundStatus *status)
{
    for (int32_t i = 0; i < COUNT_OF(STATUS_NAMES); i++) {
        if (text_equal(STATUS_NAMES[i], name)) {
            *status = (RoundStatus)i;
            return true;
        }
    }
    return false;
}

/* Whether the mode has such a run is for replay_verify to say. */
static bool read_run(const cJSON *header, RunSetup *run)
{
    const char *unlocked = json_text(header, "unlocked");
    run->teaches = json_flag(header, "teaches");
    return json_get_optional(header, "kit", 0, INT32_MAX, &run->kit) &&
           json_get_optional(header, "tier", 0, INT32_MAX, &run->tier) &&
           (unlocked[0] == '\0' || text_to_whole(unlocked, UINT64_MAX, &run->unlocked));
}

bool replay_read_code(const char *text, char code[CLASS_CODE_SIZE])
{
    return text[strspn(text, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")] == '\0' &&
           text_copy(code, CLASS_CODE_SIZE, text);
}

static bool read_class(const cJSON *header, RoundSetup *setup)
{
    const char *player = json_text(header, "player");
    Error ignored;
    return replay_read_code(json_text(header, "code"), setup->code) &&
           json_get_day(header, "played", &setup->played_day) &&
           (player[0] == '\0' || name_tidy(setup->player, player, &ignored));
}

static bool read_header(Replay *replay, const cJSON *header)
{
    RoundSetup *setup = &replay->setup;
    Outcome *outcome = &replay->outcome;
    int32_t level = 0;
    int32_t level_size = 0;
    int32_t recording_size = 0;
    setup->revision = 1;
    bool valid =
        json_get_optional(header, "rules", 1, INT32_MAX, &setup->revision) &&
        text_to_whole(json_text(header, "seed"), UINT64_MAX, &setup->seed) &&
        json_get_optional(header, "runs_before", 0, INT32_MAX - 1, &setup->rounds_before) &&
        json_get_day(header, "day", &setup->day) && read_run(header, &setup->run) &&
        read_class(header, setup) && json_get_count(header, "tick", &outcome->ticks) &&
        json_get_count(header, "score", &outcome->score) &&
        json_get_optional(header, "stars", 0, MOST_STARS, &outcome->stars) &&
        json_get_count(header, "earned", &outcome->coins) &&
        json_get_optional(header, "stars_before", 0, MOST_STARS, &setup->stars_before) &&
        json_get_count(header, "paid_before", &setup->coins_paid_before) &&
        json_get_optional(header, "level", 0, INT16_MAX, &level) &&
        json_get_optional(header, "level_bytes", 0, LARGEST_LEVEL_TEXT, &level_size) &&
        json_get_whole(header, "recording_bytes", 0, LARGEST_RECORDING_BYTES, &recording_size);
    for (int32_t kind = 0; valid && kind < POWER_COUNT; kind++) {
        valid =
            json_get_optional(header, POWERS[kind].name, 0, STOCK_LIMIT, &setup->stock.count[kind]);
    }
    replay->mode_name = phrase("%s", json_text(header, "mode"));
    replay->level.ref =
        (LevelRef){.source = level > 0 ? LEVEL_SHIPPED : LEVEL_OWN, .index = level - 1};
    replay->level_text.size = (size_t)level_size;
    replay->recording.size = (size_t)recording_size;
    setup->assisted = json_flag(header, "assisted");
    setup->daily = json_flag(header, "daily");
    setup->practice = json_flag(header, "practice");
    setup->unpaid = json_flag(header, "unpaid");
    return valid && replay_read_status(json_text(header, "status"), &outcome->status);
}

static bool starts_like_a_replay(Bytes file)
{
    const size_t size = file.size < strlen(SIGNATURE) ? file.size : strlen(SIGNATURE);
    return memcmp(file.data, SIGNATURE, size) == 0;
}

/* Of a byte order mark, if it starts with one. */
static size_t mark_size(Bytes file)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    const bool marked = file.size > strlen(MARK) && memcmp(file.data, MARK, strlen(MARK)) == 0;
    return marked ? strlen(MARK) : 0;
}

bool replay_is_one(Bytes file)
{
    return starts_like_a_replay((Bytes){&file.data[mark_size(file)], file.size - mark_size(file)});
}

static bool is_intact(Bytes file)
{
    return file.size > HEAD_SIZE && memcmp(file.data, head_for(file).text, HEAD_SIZE) == 0;
}

/* Takes out what a program that took it for text has put in: a byte order mark, a return before
 * each line feed, and a last line's end. The checksum then shows whether that was all. */
static void undo_text_conversion(Bytes *file)
{
    const size_t start = mark_size(*file);
    const bool has_returns =
        file->size > start + HEAD_SIZE && file->data[start + HEAD_SIZE - 1] == '\r';
    size_t size = 0;
    for (size_t i = start; i < file->size; i++) {
        const bool added =
            has_returns && file->data[i] == '\r' && i + 1 < file->size && file->data[i + 1] == '\n';
        if (!added) {
            file->data[size++] = file->data[i];
        }
    }
    file->size = size;
    if (size > 0 && file->data[size - 1] == '\n' && is_intact((Bytes){file->data, size - 1})) {
        file->size--;
    }
}

bool replay_read(Replay *replay, Bytes file, Error *error)
{
    undo_text_conversion(&file);
    *replay = (Replay){.file = file};
    if (file.size == 0) {
        return FAIL(error, "The file is empty.");
    }
    if (!starts_like_a_replay(file)) {
        return FAIL(error, "The file is not a replay of this game.");
    }
    char *header_end =
        file.size > HEAD_SIZE ? memchr(&file.data[HEAD_SIZE], '\n', file.size - HEAD_SIZE) : NULL;
    if (header_end == NULL) {
        return FAIL(error, "The replay is cut short.");
    }
    const size_t body_size = file.size - (size_t)(header_end + 1 - file.data);
    cJSON *header = cJSON_ParseWithLength(&file.data[HEAD_SIZE], file.size - HEAD_SIZE - body_size);
    int32_t version = 0;
    const bool has_header = json_get_count(header, "version", &version) &&
                            version == FORMAT_VERSION && read_header(replay, header);
    cJSON_Delete(header);

    const size_t expected_size = replay->level_text.size + replay->recording.size;
    const bool intact = is_intact(file);
    replay->is_newer = intact && version > FORMAT_VERSION;
    if (replay->is_newer) {
        return FAIL(error, "The replay is from a newer version of the game.");
    }
    if (has_header && body_size < expected_size) {
        return FAIL(error, "The replay is cut short.");
    }
    if (!intact || !has_header || body_size != expected_size) {
        return FAIL(error, "The replay has been altered or damaged.");
    }
    replay->level_text.data = header_end + 1;
    replay->recording.data = header_end + 1 + replay->level_text.size;
    return true;
}
