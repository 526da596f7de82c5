/* The parts of a replay's file, and the checksum over them. */
#include "player/replay.h"

#include "replay_header.h"

#include "base/hash.h"
#include "levels/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SIGNATURE "Cancelling Cancer replay "

enum {

    /* The signature, the checksum of all that follows this line, and the line's end. */
    HEAD_SIZE = sizeof SIGNATURE - 1 + 16 + 1
};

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
    char *header = replay_header_print(round, level, level_file.size);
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
                            version == REPLAY_VERSION && replay_header_read(replay, header);
    cJSON_Delete(header);

    const size_t expected_size = replay->level_text.size + replay->recording.size;
    const bool intact = is_intact(file);
    replay->is_newer = intact && version > REPLAY_VERSION;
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
