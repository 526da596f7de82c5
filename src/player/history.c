#include "history.h"

#include "shelf.h"

#include "base/numbers.h"
#include "player/round_log.h"

static void save_replay(Player *player, Played played, Bytes *file, Record *record)
{
    const Host *host = player->host;
    Error error;
    if (!replay_write(played.round, played.level, file, &error)) {
        notice_post(player->notice, &error);
        return;
    }
    const Phrase name = shelf_name(record, *file);
    const Phrase path = replay_path(name.text);
    if (host->save(host->self, &(Save){path.text, file->data, .size = file->size}, &error)) {
        text_copy(record->replay, sizeof record->replay, name.text);
    } else if (!player->profile_store.unsaved) {
        /* A disk that has just refused the profile has been reported already. */
        notice_post(player->notice, &error);
    }
}

static void log_round(Player *player, Played played, Bytes file, const Record *record)
{
    const Entry entry =
        entry_of_round(player->games, played.round, played.level, file, player_today(player));
    Error error;
    if (!round_log_add(player->host, shelf_name(record, file).text, &entry, &error) &&
        !player->profile_store.unsaved && !player->records_store.unsaved) {
        notice_post(player->notice, &error);
    }
}

void history_add(Player *player, Played played, int32_t coins, Bytes *replay_file)
{
    const Round *round = played.round;
    if (round_mode(round)->is_lesson || round->tick == 0) {
        return;
    }
    Record record = {
        .score = round_result(round).score,
        .day = round->setup.daily ? round->setup.day : player_today(player),
        .level =
            mode_is_run(round_mode(round)) ? round->setup.run.tier + 1 : level_number(played.level),
        .unranked = !profile_round_counts(round),
        .used_powers = round_kinds_of_power_used(round) > 0,
    };
    text_copy(record.board, sizeof record.board, profile_record_name(round).text);
    save_replay(player, played, replay_file, &record);

    Records *records = &player->records;
    Record dropped[1 + MOST_DROPPED] = {records_add_latest(records, &record)};
    if (!record.unranked) {
        records_rank(records, &record, played.pace, coins, &dropped[1]);
        if (records_board(records, record.board) == NULL) {
            notice_say(player->notice, "The records have no room for this mode’s scores.");
        }
    }
    /* Until the records are safe on the disk, the old ones may still name these files. */
    if (player_save(player, &player->records_store)) {
        for (int32_t i = 0; i < COUNT_OF(dropped); i++) {
            shelf_remove_if_unlisted(player, dropped[i].replay);
        }
    }
    log_round(player, played, *replay_file, &record);
}
