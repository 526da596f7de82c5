#include "player/records.h"

#include <stdlib.h>
#include <string.h>

/* These names become parts of paths, so nothing in them may lead out of a folder. */
static bool read_name(const cJSON *object, const char *name, char *buffer)
{
    const char *text = cJSON_GetStringValue(json_member(object, name));
    return text != NULL && text[0] != '.' &&
           text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-.")] == '\0' &&
           text_copy(buffer, TALLY_NAME_SIZE, text);
}

static bool is_list_of_at_most(const cJSON *list, int32_t most)
{
    return cJSON_IsArray(list) && cJSON_GetArraySize(list) <= most;
}

static bool read_numbers(const cJSON *list, int32_t *numbers, int32_t most, int32_t *count)
{
    if (!is_list_of_at_most(list, most)) {
        return false;
    }
    bool valid = true;
    for (const cJSON *item = list->child; valid && item != NULL; item = item->next) {
        valid = json_to_whole(item, 0, INT32_MAX, &numbers[(*count)++]);
    }
    return valid;
}

static bool read_record(const cJSON *item, Record *record)
{
    record->used_powers = json_flag(item, "used_powers");
    record->unranked = json_flag(item, "unranked");
    return json_get_count(item, "score", &record->score) &&
           json_get_count(item, "day", &record->day) &&
           json_get_count(item, "level", &record->level) &&
           read_name(item, "board", record->board) && read_name(item, "replay", record->replay);
}

static bool read_list(const cJSON *list, Record *records, int32_t most, int32_t *count)
{
    if (!is_list_of_at_most(list, most)) {
        return false;
    }
    bool valid = true;
    for (const cJSON *item = list->child; valid && item != NULL; item = item->next) {
        valid = read_record(item, &records[(*count)++]);
    }
    return valid;
}

static bool read_board(const cJSON *item, Board *board)
{
    return read_name(item, "name", board->name) &&
           read_list(json_member(item, "ranked"), board->ranked, 2 * RANKS, &board->ranked_count) &&
           read_numbers(json_member(item, "recent"), board->recent_scores, RECENT_SCORE_CAPACITY,
                        &board->recent_count) &&
           read_numbers(json_member(item, "best_pace"), board->best_pace.scores, PACE_SECONDS,
                        &board->best_pace.count) &&
           json_get_count(item, "rounds", &board->rounds) &&
           json_get_count(item, "seconds", &board->seconds) &&
           json_get_count(item, "points", &board->points) &&
           json_get_count(item, "coins", &board->coins);
}

static bool read_boards(const cJSON *list, Records *records)
{
    if (!is_list_of_at_most(list, BOARD_CAPACITY)) {
        return false;
    }
    bool valid = true;
    for (const cJSON *item = list->child; valid && item != NULL; item = item->next) {
        valid = read_board(item, &records->boards[records->board_count++]);
    }
    return valid;
}

static bool read_daily(const cJSON *object, Daily *daily)
{
    return json_get_count(object, "day", &daily->day) &&
           json_get_count(object, "best", &daily->best) &&
           json_get_count(object, "run", &daily->run);
}

static bool read_records(const cJSON *document, void *value)
{
    Records *records = calloc(1, sizeof *records);
    const bool valid = records != NULL &&
                       read_list(json_member(document, "latest"), records->latest, LATEST_CAPACITY,
                                 &records->latest_count) &&
                       read_daily(json_member(document, "daily"), &records->daily) &&
                       read_boards(json_member(document, "boards"), records);
    if (valid) {
        *(Records *)value = *records;
    }
    free(records);
    return valid;
}

/* NULL if memory runs out. */
static cJSON *add_object(cJSON *list)
{
    cJSON *item = list != NULL ? cJSON_CreateObject() : NULL;
    cJSON_AddItemToArray(list, item);
    return item;
}

static bool write_numbers(cJSON *object, const char *name, const int32_t *numbers, int32_t count)
{
    cJSON *list = cJSON_AddArrayToObject(object, name);
    bool written = list != NULL;
    for (int32_t i = 0; written && i < count; i++) {
        written = cJSON_AddItemToArray(list, cJSON_CreateNumber(numbers[i])) != 0;
    }
    return written;
}

static bool write_list(cJSON *object, const char *name, const Record *records, int32_t count)
{
    cJSON *list = cJSON_AddArrayToObject(object, name);
    bool written = list != NULL;
    for (int32_t i = 0; written && i < count; i++) {
        const Record *record = &records[i];
        cJSON *item = add_object(list);
        written = json_put_whole(item, "score", record->score) &&
                  json_put_whole(item, "day", record->day) &&
                  json_put_whole(item, "level", record->level) &&
                  json_put_flag(item, "used_powers", record->used_powers) &&
                  json_put_flag(item, "unranked", record->unranked) &&
                  json_put_text(item, "board", record->board) &&
                  json_put_text(item, "replay", record->replay);
    }
    return written;
}

static bool write_board(cJSON *item, const Board *board)
{
    return json_put_text(item, "name", board->name) &&
           write_list(item, "ranked", board->ranked, board->ranked_count) &&
           write_numbers(item, "recent", board->recent_scores, board->recent_count) &&
           write_numbers(item, "best_pace", board->best_pace.scores, board->best_pace.count) &&
           json_put_whole(item, "rounds", board->rounds) &&
           json_put_whole(item, "seconds", board->seconds) &&
           json_put_whole(item, "points", board->points) &&
           json_put_whole(item, "coins", board->coins);
}

static bool write_records(cJSON *document, const void *value)
{
    const Records *records = value;
    cJSON *daily = cJSON_AddObjectToObject(document, "daily");
    cJSON *boards = cJSON_AddArrayToObject(document, "boards");
    bool written = boards != NULL && json_put_whole(daily, "day", records->daily.day) &&
                   json_put_whole(daily, "best", records->daily.best) &&
                   json_put_whole(daily, "run", records->daily.run) &&
                   write_list(document, "latest", records->latest, records->latest_count);
    for (int32_t i = 0; written && i < records->board_count; i++) {
        written = write_board(add_object(boards), &records->boards[i]);
    }
    return written;
}

const StoreFormat RECORDS_FORMAT = {"records.json", .version = 1, read_records, write_records};
