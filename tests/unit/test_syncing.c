/* What a sync or a restore puts in the data folder is taken up or kept aside, and never lost. */
#include "support/check.h"
#include "support/seat.h"
#include "support/stored.h"

#include <string.h>

#define MAIN "profile.json"
#define BACKUP "profile.json.backup"

static Phrase profile_with(int32_t money, int32_t rounds)
{
    return phrase("\"version\":3,\"money\":%d,\"played\":{\"timed\":%d}", money, rounds);
}

static void put_both(Seat *seat, int32_t money, int32_t rounds)
{
    stored_put(&seat->fake, MAIN, profile_with(money, rounds).text);
    stored_put(&seat->fake, BACKUP, profile_with(money, rounds).text);
}

/* The game is open, on a profile of 500 coins and 5 rounds. */
static Seat *open_game(void)
{
    Seat *seat = seat_take(QUICK);
    seat_leave();
    put_both(seat, 500, 5);
    seat_restart(seat);
    return seat;
}

static int32_t money(const Seat *seat)
{
    return seat->stage.player.profile.money;
}

/* It pays 2 coins. */
static void play_two_seconds(Seat *seat)
{
    seat_start(seat, "endless", 1);
    seat_wait(seat, 120);
    seat_key(seat, KEY_ESCAPE);
    seat_click(seat, "menu");
}

static void assert_told(const Seat *seat, const char *words)
{
    if (strstr(seat->stage.notice.words.message, words) == NULL) {
        fail_msg("\"%s\" does not say \"%s\".", seat->stage.notice.words.message, words);
    }
}

/* NULL if no file's name holds that. */
static FakeFile *file_like(Seat *seat, const char *part)
{
    for (int32_t i = 0; i < seat->fake.file_count; i++) {
        if (strstr(seat->fake.files[i].name.text, part) != NULL) {
            return &seat->fake.files[i];
        }
    }
    return NULL;
}

static void assert_kept(Seat *seat, int32_t coins)
{
    const FakeFile *kept = file_like(seat, MAIN ".kept-");
    if (kept == NULL) {
        fail_msg("No copy of %s was kept.", MAIN);
        return;
    }
    assert_told(seat, kept->name.text);
    cJSON *document = cJSON_ParseWithLength(kept->data, kept->size);
    int32_t found = 0;
    assert_true(json_get_count(document, "money", &found));
    cJSON_Delete(document);
    assert_int_equal(found, coins);
}

static void assert_restarts_quietly(Seat *seat, int32_t coins)
{
    seat_restart(seat);
    assert_null(notice_text(&seat->stage.notice));
    assert_int_equal(money(seat), coins);
    seat_leave();
}

static void put_back(Seat *seat, const FakeFile *file, const char *name)
{
    fake_host_put(&seat->fake, name, file->data, file->size);
}

TEST(of_a_file_and_a_backup_that_differ_the_later_is_loaded_and_the_other_is_kept)
{
    for (int32_t backup_is_later = 0; backup_is_later <= 1; backup_is_later++) {
        Seat *seat = open_game();
        seat_leave();
        stored_put(&seat->fake, backup_is_later != 0 ? BACKUP : MAIN, profile_with(70, 9).text);
        seat_restart(seat);
        assert_int_equal(money(seat), 70);
        assert_kept(seat, 500);
        assert_restarts_quietly(seat, 70);
    }
}

TEST(a_backup_that_is_later_by_a_purchase_is_loaded)
{
    Seat *seat = open_game();
    const FakeFile before = *fake_host_file(&seat->fake, MAIN);
    seat_click(seat, "shop");
    seat_click(seat, "buy-wall");
    seat_leave();
    put_back(seat, &before, MAIN);
    seat_restart(seat);
    assert_told(seat, "The backup was later");
    assert_int_equal(seat->stage.player.profile.stock.count[POWER_WALL], 2);
    seat_leave();
}

TEST(later_progress_that_comes_while_the_game_is_open_gets_the_next_change)
{
    static const char *const ARRIVALS[][2] = {{MAIN, BACKUP}, {MAIN, MAIN}, {BACKUP, BACKUP}};
    for (int32_t i = 0; i < COUNT_OF(ARRIVALS); i++) {
        Seat *seat = open_game();
        seat_start(seat, "endless", 1);
        seat_wait(seat, 120);
        stored_put(&seat->fake, ARRIVALS[i][0], profile_with(900, 9).text);
        stored_put(&seat->fake, ARRIVALS[i][1], profile_with(900, 9).text);
        seat_key(seat, KEY_ESCAPE);
        seat_click(seat, "menu");
        assert_told(seat, "profile.json changed outside the game, and was loaded.");
        assert_kept(seat, 500);
        assert_restarts_quietly(seat, 902);
    }
}

TEST(a_purchase_is_made_from_the_wallet_that_has_just_come)
{
    Seat *seat = open_game();
    seat_click(seat, "shop");
    put_both(seat, 900, 5);
    seat_click(seat, "buy-wall");
    assert_restarts_quietly(seat, 900 - POWERS[POWER_WALL].price_coins);
}

TEST(an_older_folder_that_is_restored_while_the_game_is_open_is_kept_aside)
{
    Seat *seat = open_game();
    play_two_seconds(seat);
    put_both(seat, 40, 1);
    seat_leave();
    assert_kept(seat, 40);
    assert_restarts_quietly(seat, 502);
}

TEST(a_change_that_could_not_be_saved_is_kept_aside_when_later_progress_comes)
{
    Seat *seat = open_game();
    seat->fake.write_limit = 0;
    play_two_seconds(seat);
    put_both(seat, 900, 9);
    play_two_seconds(seat);
    assert_int_equal(money(seat), 504);
    seat->fake.write_limit = INT32_MAX;
    seat_leave();
    assert_restarts_quietly(seat, 900);
    assert_non_null(file_like(seat, MAIN ".kept-"));
}

TEST(a_newer_version_that_comes_while_the_game_is_open_is_left_alone)
{
    Seat *seat = open_game();
    stored_put(&seat->fake, MAIN, "\"version\":1000");
    const FakeFile newer = *fake_host_file(&seat->fake, MAIN);
    play_two_seconds(seat);
    assert_told(seat, "newer version");
    seat_leave();
    assert_memory_equal(fake_host_file(&seat->fake, MAIN)->data, newer.data, newer.size);
}

TEST(a_half_written_or_vanished_file_costs_nothing)
{
    Seat *seat = open_game();
    fake_host_file(&seat->fake, MAIN)->size = 40;
    play_two_seconds(seat);
    assert_told(seat, "profile.json was damaged");
    seat->fake.file_count = 0;
    play_two_seconds(seat);
    assert_restarts_quietly(seat, 504);
}

TEST(a_good_copy_that_is_put_back_as_advised_is_loaded)
{
    Seat *seat = open_game();
    const FakeFile good = *fake_host_file(&seat->fake, MAIN);
    seat_leave();
    fake_host_file(&seat->fake, MAIN)->size = 40;
    fake_host_file(&seat->fake, BACKUP)->size = 40;
    seat_restart(seat);
    play_two_seconds(seat);
    seat_leave();
    put_back(seat, &good, MAIN);
    seat_restart(seat);
    assert_kept(seat, 2);
    assert_restarts_quietly(seat, 500);
}

TEST(a_setting_is_changed_on_top_of_those_that_have_come)
{
    Seat *seat = open_game();
    Player *player = &seat->stage.player;
    stored_put(&seat->fake, "settings.json", "\"version\":2,\"music-volume\":30");
    player_change_setting(player, SETTING_PRACTICE, 1, false);
    seat_restart(seat);
    assert_int_equal(player->settings.value[SETTING_MUSIC_VOLUME], 30);
    assert_int_equal(player->settings.value[SETTING_PRACTICE], 1);
    seat_leave();
}

/* The game is closed, and its records lack a replay that it wrote, as after a kill. */
static Seat *with_a_stray(Phrase *stray, FakeFile *records_that_name_it)
{
    Seat *seat = open_game();
    play_two_seconds(seat);
    const FakeFile earlier = *fake_host_file(&seat->fake, "records.json");
    seat->fake.today++;
    play_two_seconds(seat);
    *stray = phrase("replays/%s", seat->stage.player.records.latest[0].replay);
    seat_leave();
    *records_that_name_it = *fake_host_file(&seat->fake, "records.json");
    put_back(seat, &earlier, "records.json");
    put_back(seat, &earlier, "records.json.backup");
    return seat;
}

static bool outlasts_a_visit(Seat *seat, const char *name)
{
    seat_restart(seat);
    seat_leave();
    return fake_host_file(&seat->fake, name) != NULL;
}

TEST(a_replay_that_a_kill_left_is_cleared_and_nothing_that_the_player_named)
{
    static FakeFile records;
    Phrase stray;
    Seat *seat = with_a_stray(&stray, &records);
    const FakeFile *replay = fake_host_file(&seat->fake, stray.text);
    put_back(seat, replay, "replays/my best.replay");
    put_back(seat, replay, "replays/2026-12-26-endless-00000000.replay");
    put_back(seat, replay, phrase("replays/2026-12-26-my-%s", strstr(stray.text, "endless")).text);
    const int32_t files = seat->fake.file_count;
    assert_false(outlasts_a_visit(seat, stray.text));
    assert_int_equal(seat->fake.file_count, files - 1);
}

TEST(the_replay_of_a_daily_run_that_a_kill_left_is_cleared_too)
{
    Seat *seat = open_game();
    Stage *stage = &seat->stage;
    play_two_seconds(seat);
    const FakeFile earlier = *fake_host_file(&seat->fake, "records.json");
    const Start start = {games_mode_named(stage->games, "patrol"), .daily = true};
    Error error;
    assert_true(session_start(&stage->play, &stage->player, start, QUICK, &error));
    play_tick(&stage->play, &stage->cues);
    session_settle(&stage->play, &stage->player);
    const Phrase stray = phrase("replays/%s", stage->player.records.latest[0].replay);
    seat_leave();
    assert_non_null(strstr(stray.text, "-patrol-daily-"));
    assert_true(outlasts_a_visit(seat, stray.text));
    put_back(seat, &earlier, "records.json");
    put_back(seat, &earlier, "records.json.backup");
    assert_false(outlasts_a_visit(seat, stray.text));
}

TEST(a_replay_stays_if_any_records_may_name_it)
{
    static FakeFile records;
    Phrase stray;
    Seat *seat = with_a_stray(&stray, &records);
    put_back(seat, &records, "records (conflicted copy).json");
    assert_true(outlasts_a_visit(seat, stray.text));

    seat = with_a_stray(&stray, &records);
    seat_restart(seat);
    put_back(seat, &records, "records.json");
    assert_true(outlasts_a_visit(seat, stray.text));

    seat = with_a_stray(&stray, &records);
    fake_host_file(&seat->fake, "records.json")->size = 40;
    assert_true(outlasts_a_visit(seat, stray.text));
    assert_true(outlasts_a_visit(seat, stray.text));

    seat = with_a_stray(&stray, &records);
    seat->fake.host.remove(&seat->fake, "records.json");
    seat->fake.host.remove(&seat->fake, "records.json.backup");
    assert_true(outlasts_a_visit(seat, stray.text));
}

TEST(a_replay_that_comes_ahead_of_its_records_stays)
{
    static FakeFile records;
    Phrase stray;
    Seat *seat = with_a_stray(&stray, &records);
    const FakeFile replay = *fake_host_file(&seat->fake, stray.text);
    seat->fake.host.remove(&seat->fake, stray.text);
    seat_restart(seat);
    put_back(seat, &replay, stray.text);
    seat_leave();
    assert_non_null(fake_host_file(&seat->fake, stray.text));
}

TEST(a_replay_that_drops_out_of_our_records_stays_while_others_name_it)
{
    Seat *seat = open_game();
    play_two_seconds(seat);
    const Phrase first = phrase("replays/%s", seat->stage.player.records.latest[0].replay);
    put_back(seat, fake_host_file(&seat->fake, "records.json"), "records.sync-conflict-1.json");
    for (int32_t i = 0; i < LATEST_CAPACITY; i++) {
        seat->fake.today++;
        play_two_seconds(seat);
    }
    assert_true(outlasts_a_visit(seat, first.text));
    seat->fake.host.remove(&seat->fake, "records.sync-conflict-1.json");
    assert_false(outlasts_a_visit(seat, first.text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            of_a_file_and_a_backup_that_differ_the_later_is_loaded_and_the_other_is_kept),
        cmocka_unit_test(a_backup_that_is_later_by_a_purchase_is_loaded),
        cmocka_unit_test(later_progress_that_comes_while_the_game_is_open_gets_the_next_change),
        cmocka_unit_test(a_purchase_is_made_from_the_wallet_that_has_just_come),
        cmocka_unit_test(an_older_folder_that_is_restored_while_the_game_is_open_is_kept_aside),
        cmocka_unit_test(a_change_that_could_not_be_saved_is_kept_aside_when_later_progress_comes),
        cmocka_unit_test(a_newer_version_that_comes_while_the_game_is_open_is_left_alone),
        cmocka_unit_test(a_half_written_or_vanished_file_costs_nothing),
        cmocka_unit_test(a_good_copy_that_is_put_back_as_advised_is_loaded),
        cmocka_unit_test(a_setting_is_changed_on_top_of_those_that_have_come),
        cmocka_unit_test(a_replay_that_a_kill_left_is_cleared_and_nothing_that_the_player_named),
        cmocka_unit_test(the_replay_of_a_daily_run_that_a_kill_left_is_cleared_too),
        cmocka_unit_test(a_replay_stays_if_any_records_may_name_it),
        cmocka_unit_test(a_replay_that_comes_ahead_of_its_records_stays),
        cmocka_unit_test(a_replay_that_drops_out_of_our_records_stays_while_others_name_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
