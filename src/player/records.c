#include "player/records.h"

#include "base/numbers.h"

#include <string.h>

/* The count, if there is no such board. */
static int32_t place_of(const Records *records, const char *name)
{
    int32_t place = 0;
    while (place < records->board_count && !text_equal(records->boards[place].name, name)) {
        place++;
    }
    return place;
}

const Board *records_board(const Records *records, const char *name)
{
    const int32_t place = place_of(records, name);
    return place < records->board_count ? &records->boards[place] : NULL;
}

Record records_add_latest(Records *records, const Record *record)
{
    const Record oldest = records->latest_count == LATEST_CAPACITY
                              ? records->latest[LATEST_CAPACITY - 1]
                              : (Record){0};
    memmove(&records->latest[1], &records->latest[0], (LATEST_CAPACITY - 1) * sizeof(Record));
    records->latest[0] = *record;
    records->latest_count = int_min(records->latest_count + 1, LATEST_CAPACITY);
    return oldest;
}

/* Of equal scores, the earlier stays ahead. */
static int32_t insert(Board *board, const Record *record)
{
    int32_t place = board->ranked_count++;
    for (; place > 0 && board->ranked[place - 1].score < record->score; place--) {
        board->ranked[place] = board->ranked[place - 1];
    }
    board->ranked[place] = *record;
    return place;
}

static int32_t prune(Board *board, Record *dropped)
{
    int32_t kept = 0;
    int32_t dropped_count = 0;
    int32_t without_powers = 0;
    for (int32_t i = 0; i < board->ranked_count; i++) {
        const Record record = board->ranked[i];
        without_powers += record.used_powers ? 0 : 1;
        if (i < RANKS || (!record.used_powers && without_powers <= RANKS)) {
            board->ranked[kept++] = record;
        } else if (dropped_count < MOST_DROPPED) {
            dropped[dropped_count++] = record;
        }
    }
    board->ranked_count = kept;
    return dropped_count;
}

int32_t records_rank(Records *records, const Record *record, const Pace *pace, int32_t coins,
                     Record *dropped)
{
    const int32_t place = place_of(records, record->board);
    if (place == BOARD_CAPACITY) {
        return 0;
    }
    Board *board = &records->boards[place];
    if (place == records->board_count) {
        text_copy(board->name, sizeof board->name, record->board);
        records->board_count++;
    }
    board->rounds = int_add(board->rounds, 1);
    board->seconds = int_add(board->seconds, pace->count);
    board->points = int_add(board->points, record->score);
    board->coins = int_add(board->coins, coins);
    if (board->recent_count == RECENT_SCORE_CAPACITY) {
        memmove(&board->recent_scores[0], &board->recent_scores[1],
                (size_t)--board->recent_count * sizeof(int32_t));
    }
    board->recent_scores[board->recent_count++] = record->score;

    if (record->score > 0 && insert(board, record) == 0) {
        board->best_pace = *pace;
        board->best_pace.count = int_min(pace->count, PACE_SECONDS);
    }
    return prune(board, dropped);
}

int32_t records_top(const Board *board, bool without_powers, const Record **top)
{
    int32_t count = 0;
    for (int32_t i = 0; board != NULL && i < board->ranked_count && count < RANKS; i++) {
        if (!without_powers || !board->ranked[i].used_powers) {
            top[count++] = &board->ranked[i];
        }
    }
    return count;
}

int32_t records_best_at(const Board *board, int32_t seconds)
{
    if (seconds > board->best_pace.count) {
        return board->ranked[0].score;
    }
    return seconds > 0 ? board->best_pace.scores[seconds - 1] : 0;
}

static bool any_mentions(const Record *list, int32_t count, const char *replay)
{
    for (int32_t i = 0; i < count; i++) {
        if (text_equal(list[i].replay, replay)) {
            return true;
        }
    }
    return false;
}

bool records_mention_replay(const Records *records, const char *replay)
{
    bool mentioned = any_mentions(records->latest, records->latest_count, replay);
    for (int32_t i = 0; i < records->board_count; i++) {
        mentioned = mentioned || any_mentions(records->boards[i].ranked,
                                              records->boards[i].ranked_count, replay);
    }
    return mentioned;
}

Daily records_daily_on(const Records *records, int32_t day)
{
    const Daily *last = &records->daily;
    return (Daily){day, last->day == day ? last->best : 0,
                   day == last->day || day - 1 == last->day ? last->run : 0};
}

void records_add_daily(Records *records, int32_t day, int32_t score)
{
    /* A clock that is a day slow undoes no run; one that was far ahead must not block the next. */
    if (day != records->daily.day - 1) {
        const Daily before = records_daily_on(records, day);
        const bool first_today = records->daily.day != day || before.run == 0;
        records->daily =
            (Daily){day, int_max(before.best, score), int_add(before.run, first_today ? 1 : 0)};
    }
}
