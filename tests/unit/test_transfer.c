/* A pupil carries their progress between two computers. */
#include "base/hash.h"
#include "player/round_log.h"
#include "player/transfer.h"
#include "player/transfer/luggage.h"
#include "support/check.h"
#include "support/pupil.h"
#include "support/stored.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define STICK "stick/x (1).txt"

static Bytes copy_of(const FakeFile *file)
{
    assert_non_null(file);
    const Bytes copy = {calloc(file->size + 1, 1), file->size};
    assert_non_null(copy.data);
    memcpy(copy.data, file->data, file->size);
    return copy;
}

/* A computer that is switched off, since there is only one Seat. */
typedef struct Disk {
    Phrase names[64];
    Bytes files[64];
    int32_t count;
} Disk;

static Disk switch_off(const Seat *seat)
{
    seat_leave();
    Disk disk = {.count = seat->fake.file_count};
    assert_true(disk.count <= COUNT_OF(disk.files));
    for (int32_t i = 0; i < disk.count; i++) {
        disk.names[i] = seat->fake.files[i].name;
        disk.files[i] = copy_of(&seat->fake.files[i]);
    }
    return disk;
}

static Seat *switch_on(const Disk *disk)
{
    Seat *seat = seat_take(QUICK);
    for (int32_t i = 0; i < disk->count; i++) {
        fake_host_put(&seat->fake, disk->names[i].text, disk->files[i].data, disk->files[i].size);
        free(disk->files[i].data);
    }
    seat_restart(seat);
    return seat;
}

static int32_t files_with(const Seat *seat, const char *part)
{
    int32_t count = 0;
    for (int32_t i = 0; i < seat->fake.file_count; i++) {
        count += strstr(seat->fake.files[i].name.text, part) != NULL;
    }
    return count;
}

/* Rounds of different lengths have different replays. */
static void play(Seat *seat, const char *mode, int32_t ticks)
{
    seat_start(seat, mode, 1);
    seat_wait(seat, ticks);
    pupil_go_to_title(seat);
}

static void earn(Seat *seat, int32_t coins, int32_t ticks)
{
    play(seat, "endless", ticks);
    seat->stage.player.profile.money = coins;
    player_save(&seat->stage.player, &seat->stage.player.profile_store);
}

static Seat *seat_of(const char *name)
{
    Seat *seat = seat_take(QUICK);
    Error error;
    assert_true(stage_choose_player(&seat->stage, name, &error));
    return seat;
}

static Bytes export(Seat *seat)
{
    seat_click(seat, "players");
    seat_click(seat, "transfer");
    seat_click(seat, "export");
    pupil_go_to_title(seat);
    return copy_of(fake_host_file(&seat->fake, seat->fake.handed_over.text));
}

static void bring(Seat *seat, Bytes file)
{
    fake_host_put(&seat->fake, STICK, file.data, file.size);
    pupil_drop(seat, STICK, false);
}

static void assert_kinship(const Seat *seat, Kinship kinship)
{
    ASSERT_SCREEN(seat, "import");
    assert_int_equal(((const Import *)stage_screen(&seat->stage)->state)->kinship, kinship);
}

static void import(Seat *seat, Bytes file, Kinship kinship)
{
    bring(seat, file);
    assert_kinship(seat, kinship);
    seat_click(seat, "import");
    ASSERT_SCREEN(seat, "title");
    assert_null(notice_text(&seat->stage.notice));
}

static void assert_player(const Seat *seat, const char *name, int32_t coins)
{
    assert_string_equal(seat->stage.player.member.name, name);
    assert_int_equal(seat->stage.player.profile.money, coins);
}

static void assert_told(Seat *seat, const char *words)
{
    if (strstr(seat->stage.notice.words.message, words) == NULL) {
        fail_msg("\"%s\" lacks \"%s\".", seat->stage.notice.words.message, words);
    }
    seat->stage.notice = (Notice){0};
}

/* She has 100 coins, one round, a run that waits, and settings of both kinds. */
static Bytes file_of_chloe(void)
{
    Seat *seat = seat_of("Chloé");
    Player *player = &seat->stage.player;
    earn(seat, 100, 40);
    play(seat, "patrol", 70);
    own_stars_raise(&player->own_stars, 77, 2);
    player->settings.window = (LastWindow){3000, 2000, 1};
    player_change_setting(player, SETTING_FULL_SCREEN, 1, false);
    player_change_setting(player, SETTING_MASTER_VOLUME, 5, false);
    player_change_setting(player, SETTING_BLUE_AND_ORANGE, 1, false);
    return export(seat);
}

static void assert_is_chloe(Seat *seat)
{
    const Player *player = &seat->stage.player;
    assert_player(seat, "Chloé", 100);
    assert_int_equal(player->records.latest_count, 1);
    assert_true(round_log_has(player->host, player->games, player->records.latest[0].replay));
    assert_true(settings_is_on(&player->settings, SETTING_BLUE_AND_ORANGE));
    assert_false(settings_is_on(&player->settings, SETTING_FULL_SCREEN));
    assert_int_equal(player->settings.value[SETTING_MASTER_VOLUME], 80);
    assert_int_equal(player->settings.window.width, 0);
    seat_click(seat, "records");
    seat_click(seat, "latest");
    seat_click(seat, "watch-1");
    ASSERT_SCREEN(seat, "replay");
    pupil_go_to_title(seat);
    seat_click(seat, "patrol");
    assert_true(seat->stage.lobby.left.round.tick >= 70);
    pupil_go_to_title(seat);
}

TEST(everything_arrives_but_the_computers_own_settings_and_an_untouched_player_becomes_her)
{
    const Bytes file = file_of_chloe();
    Seat *seat = seat_take(QUICK);
    import(seat, file, KINSHIP_FIRST);
    seat_restart(seat);
    assert_is_chloe(seat);
    assert_int_equal(own_stars_get(&seat->stage.player.own_stars, 77), 2);
    assert_int_equal(seat->stage.player.member.picture, 1);
    assert_int_equal(roster_count(&seat->stage.roster, false), 1);
    assert_int_equal(files_with(seat, "kept"), 0);
    import(seat, file, KINSHIP_SAME);
    assert_int_equal(files_with(seat, "rounds/"), 1);
    free(file.data);
}

TEST(the_sample_of_the_first_version_opens_whole)
{
    Seat *seat = seat_take(QUICK);
    Bytes file = {0};
    Error error;
    const Host *real = fake_host_real();
    assert_int_equal(real->read(real->self, PLACE_GIVEN,
                                PROJECT_FOLDER "/tests/samples/progress-v1.progress", &file,
                                &error),
                     READ_OK);
    import(seat, file, KINSHIP_FIRST);
    assert_is_chloe(seat);
    assert_int_equal(own_stars_get(&seat->stage.player.own_stars, 77), 2);
    free(file.data);
}

TEST(someone_elses_progress_is_left_alone_and_she_becomes_a_new_player)
{
    const Bytes file = file_of_chloe();
    Seat *seat = seat_take(QUICK);
    earn(seat, 7, 30);
    bring(seat, file);
    const int32_t writes = seat->fake.writes;
    seat_key(seat, KEY_ESCAPE);
    assert_int_equal(seat->fake.writes, writes);
    import(seat, file, KINSHIP_FIRST);
    assert_is_chloe(seat);
    seat_click(seat, "players");
    seat_click(seat, "player-1");
    assert_player(seat, "", 7);
    import(seat, file, KINSHIP_SAME); /* which finds her although another is playing */
    assert_player(seat, "Chloé", 100);
    free(file.data);
}

TEST(a_file_that_goes_to_and_fro_is_newer_each_time_and_yesterdays_is_older)
{
    Seat *seat = seat_of("Ana");
    earn(seat, 10, 30);
    const Bytes monday = export(seat);
    const Disk school = switch_off(seat);

    seat = seat_take(QUICK);
    import(seat, monday, KINSHIP_FIRST);
    for (int32_t round = 1; round <= LATEST_CAPACITY + 1; round++) {
        play(seat, "timed", round); /* until Monday's round is only in the log */
    }
    const Bytes tuesday = export(seat);
    bring(seat, monday);
    assert_kinship(seat, KINSHIP_OLDER);
    seat_key(seat, KEY_RETURN);
    ASSERT_SCREEN(seat, "title");
    assert_int_equal(seat->stage.player.records.latest_count, LATEST_CAPACITY);

    seat = switch_on(&school);
    import(seat, tuesday, KINSHIP_NEWER);
    assert_int_equal(seat->stage.player.records.latest_count, LATEST_CAPACITY);
    assert_int_equal(files_with(seat, "rounds/"), LATEST_CAPACITY + 2);
    assert_int_equal(files_with(seat, "kept"), 1);
    seat_restart(seat);
    assert_null(notice_text(&seat->stage.notice));
    free(monday.data);
    free(tuesday.data);
}

/* Returns the file from home, with 20 coins. The seat is at school, where she has 30. */
static Bytes play_in_both_places(Seat **seat, const char *name)
{
    *seat = seat_of(name);
    earn(*seat, 10, 30);
    const Bytes monday = export(*seat);
    earn(*seat, 30, 31);
    const Disk school = switch_off(*seat);
    *seat = seat_take(QUICK);
    import(*seat, monday, KINSHIP_FIRST);
    earn(*seat, 20, 32);
    earn(*seat, 20, 33);
    const Bytes home = export(*seat);
    *seat = switch_on(&school);
    free(monday.data);
    return home;
}

TEST(what_is_replaced_comes_back_from_the_list_with_its_replays_and_its_run)
{
    Seat *seat = NULL;
    const Bytes home = play_in_both_places(&seat, "Ana");
    play(seat, "patrol", 70);
    const Phrase replay = phrase("%s", seat->stage.player.records.latest[0].replay);
    import(seat, home, KINSHIP_DIFFERENT);
    assert_player(seat, "Ana", 20);
    seat_click(seat, "patrol");
    assert_null(seat_widget(seat, "continue"));
    seat_restart(seat);
    seat_restart(seat); /* which would clear a replay that nothing names */

    seat_click(seat, "players");
    seat_click(seat, "transfer");
    seat_click(seat, "file-1");
    seat_click(seat, "import");
    assert_player(seat, "Ana", 30);
    assert_int_equal(files_with(seat, replay.text), 1);
    seat_click(seat, "patrol");
    assert_non_null(seat_widget(seat, "continue"));
    free(home.data);
}

TEST(both_can_be_kept_even_if_the_name_has_no_room_for_a_number)
{
    Seat *seat = NULL;
    const Bytes home = play_in_both_places(&seat, "Maria Fernanda Gutiérréé");
    const char *const names[] = {"Maria Fernanda Gutiérr 2", "Maria Fernanda Gutiérr 3"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        bring(seat, home);
        seat_click(seat, "keep-both");
        assert_player(seat, names[i], 20);
    }
    seat_click(seat, "players");
    seat_click(seat, "player-2");
    assert_player(seat, "Maria Fernanda Gutiérréé", 30);
    free(home.data);
}

TEST(a_file_with_no_name_is_for_whoever_is_playing)
{
    Seat *seat = seat_take(QUICK);
    earn(seat, 10, 30);
    const Bytes file = export(seat);
    seat = seat_of("Ana");
    import(seat, file, KINSHIP_FIRST);
    assert_player(seat, "Ana", 10);
    free(file.data);
}

TEST(of_two_moments_of_one_run_the_later_is_newer)
{
    const Bytes file = file_of_chloe();
    Seat *seat = seat_take(QUICK);
    import(seat, file, KINSHIP_FIRST);
    seat_click(seat, "patrol");
    seat_click(seat, "continue");
    seat_wait(seat, 30);
    bring(seat, file);
    assert_kinship(seat, KINSHIP_OLDER);
    free(file.data);
}

TEST(a_run_that_was_begun_here_since_keeps_a_file_with_more_rounds_from_being_newer)
{
    Seat *seat = seat_of("Ana");
    earn(seat, 10, 30);
    const Bytes monday = export(seat);
    earn(seat, 20, 31);
    const Bytes tuesday = export(seat);
    import(seat, monday, KINSHIP_OLDER);
    play(seat, "patrol", 70);
    bring(seat, tuesday);
    assert_kinship(seat, KINSHIP_DIFFERENT);
    free(monday.data);
    free(tuesday.data);
}

TEST(a_round_under_way_is_paused_by_the_question_and_settled_by_the_import)
{
    const Bytes file = file_of_chloe();
    Seat *seat = seat_in_round("endless");
    seat_wait(seat, 30);
    for (int32_t i = 0; i < STACK_CAPACITY; i++) {
        bring(seat, file);
    }
    assert_true(seat_shows(seat, "stops the round"));
    seat_click(seat, "cancel");
    ASSERT_SCREEN(seat, "pause");
    import(seat, file, KINSHIP_FIRST);
    assert_is_chloe(seat);
    assert_int_equal(files_with(seat, "kept."), 1);
    free(file.data);
}

TEST(the_classroom_does_not_take_progress_for_a_hand_in)
{
    const Bytes file = file_of_chloe();
    Seat *seat = seat_take(QUICK);
    pupil_open_report(seat);
    import(seat, file, KINSHIP_FIRST);
    free(file.data);
}

TEST(a_full_roster_refuses_a_stranger_but_not_one_of_its_own)
{
    const Bytes stranger = file_of_chloe();
    Seat *seat = seat_of("Ana");
    earn(seat, 10, 30);
    const Bytes own = export(seat);
    earn(seat, 20, 31);
    int32_t number = 0;
    Error error;
    while (roster_add(&seat->stage.roster, phrase("P%d", number).text, 0, &number, &error)) {
    }
    bring(seat, stranger);
    assert_told(seat, "has room for 100 players");
    bring(seat, own);
    assert_kinship(seat, KINSHIP_OLDER);
    assert_null(seat_widget(seat, "keep-both"));
    free(stranger.data);
    free(own.data);
}

TEST(whichever_write_fails_nothing_is_lost_and_another_try_finishes)
{
    const Bytes file = file_of_chloe();
    bool failed = true;
    for (int32_t writes = 0; failed; writes++) {
        Seat *seat = seat_of("Chloé");
        earn(seat, 30, 31);
        bring(seat, file);
        seat->fake.write_limit = seat->fake.writes + writes;
        seat_click(seat, "import");
        failed = notice_text(&seat->stage.notice) != NULL;
        assert_true(failed || writes > 10);
        seat_restart(seat);
        assert_true(seat->stage.player.profile.money == 30 || files_with(seat, "kept.") == 1);
        seat->fake.write_limit = INT32_MAX;
        bring(seat, file);
        seat_click(seat, "import");
        seat_restart(seat);
        assert_is_chloe(seat);
    }
    free(file.data);
}

TEST(progress_that_a_newer_release_saved_here_is_neither_replaced_nor_exported_empty)
{
    const Bytes file = file_of_chloe();
    Seat *seat = seat_of("Chloé");
    stored_put(&seat->fake, "players/2/profile.json", "\"version\": 99");
    bring(seat, file);
    ASSERT_SCREEN(seat, "title");
    assert_told(seat, "profile.json did not load");
    seat_click(seat, "players");
    seat_click(seat, "transfer");
    seat_click(seat, "export");
    assert_told(seat, "profile.json did not load");
    assert_int_equal(files_with(seat, PROGRESS_ENDING), 0);
    free(file.data);
}

/* The file's only character beyond ASCII is in Latin-1. */
static Buffer saved_again(Bytes file, const char *mark, size_t unit_bytes, bool in_utf8)
{
    Buffer saved = {0};
    buffer_add_text(&saved, mark);
    for (const char *at = file.data; *at != '\0'; at += text_character_size(at)) {
        const uint8_t unit[] = {(uint8_t)text_code_point(at), 0};
        if (*at == '\n') {
            buffer_add(&saved, "\r", unit_bytes);
        }
        buffer_add(&saved, in_utf8 ? at : (const char *)unit,
                   in_utf8 ? text_character_size(at) : unit_bytes);
    }
    return saved;
}

TEST(it_opens_however_an_editor_has_saved_it)
{
    const Bytes file = file_of_chloe();
    Buffer copies[] = {saved_again(file, "\xEF\xBB\xBF", 1, true),
                       saved_again(file, "\xFF\xFE", 2, false),
                       saved_again(file, "", 1, false),
                       {0}};
    Buffer *minified = &copies[COUNT_OF(copies) - 1];
    cJSON_Minify(file.data);
    buffer_add_text(minified, file.data);
    buffer_add_text(minified, "\n");
    for (int32_t i = 0; i < COUNT_OF(copies); i++) {
        Seat *seat = seat_take(QUICK);
        import(seat, (Bytes){copies[i].data, copies[i].size}, KINSHIP_FIRST);
        assert_is_chloe(seat);
        buffer_free(&copies[i]);
    }
    free(file.data);
}

/* The first `from` after `place` becomes `to`, and the checksum is made to fit. */
static Buffer forged(Bytes file, const char *place, const char *from, const char *to)
{
    const char *at = strstr(strstr(file.data, place), from);
    assert_non_null(at);
    Buffer forgery = {0};
    buffer_add(&forgery, file.data, (size_t)(at - file.data));
    buffer_add_text(&forgery, to);
    buffer_add_text(&forgery, at + strlen(from));
    const char *body = strchr(forgery.data, ',') + 1;
    const Phrase sum = phrase("%016" PRIx64, hash_bytes(HASH_START, body, strlen(body)));
    memcpy(&forgery.data[strlen("{\"checksum\": \"")], sum.text, 16);
    return forgery;
}

TEST(a_file_that_is_newer_damaged_or_names_a_path_is_refused_before_anything_is_written)
{
    static const char *const CASES[][4] = {
        {"\"version\"", "1", "2", "newer version"},
        {"\"profile\"", "4", "5", "newer version"},
        {"\"own_stars\"", "\"patrol\"", "\"../patrol\"", "newer version"},
        {"\"log\"", "\"2026", "\"../2026", "damaged"},
        {"\"log\"", "-endless", "/../../profile", "damaged"},
        {"\"replays\"", "-endless", "/../../x", "damaged"},
        {"\"replays\"", "Q2Fu", "Q2Fv", "damaged"},
        {"\"replays\"", "Q2Fu", "Q2F!", "damaged"},
        {"\"latest\"", "\"2026", "\"../2026", "damaged"},
        {"\"name\"", "Chlo", "\\nChlo", "damaged"},
        {"\"money\"", "100", "-1", "damaged"},
    };
    const Bytes file = file_of_chloe();
    Seat *seat = seat_take(QUICK);
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer forgery = forged(file, CASES[i][0], CASES[i][1], CASES[i][2]);
        bring(seat, (Bytes){forgery.data, forgery.size});
        assert_told(seat, CASES[i][3]);
        buffer_free(&forgery);
    }
    bring(seat, (Bytes){file.data, file.size / 2});
    assert_told(seat, "damaged");
    assert_int_equal(seat->fake.writes, 0);

    Buffer sound = forged(file, "\"name\"", "Chloé", "../CON");
    import(seat, (Bytes){sound.data, sound.size}, KINSHIP_FIRST);
    free(export(seat).data);
    assert_string_equal(seat->fake.handed_over.text, "progress/CON-2026-12-25.progress");
    buffer_free(&sound);
    free(file.data);
}

TEST(an_export_overwrites_no_other_file_and_the_same_one_is_not_saved_twice)
{
    Seat *seat = seat_of("Ana");
    fake_host_put(&seat->fake, "players/2/progress/Ana-2026-12-25.progress", "From home", 9);
    for (int32_t i = 0; i < 2; i++) {
        free(export(seat).data);
        assert_string_equal(seat->fake.handed_over.text,
                            "players/2/progress/Ana-2026-12-25-2.progress");
    }
    assert_string_equal(seat->fake.folder_shown.text, "players/2/progress");
}

TEST(the_luggage_keeps_to_its_room_and_a_replay_that_stayed_behind_says_so)
{
    Seat *seat = seat_of("Ana");
    for (int32_t round = 1; round <= 4; round++) {
        play(seat, "endless", 30 + round);
    }
    Bytes file = {0};
    Error error;
    for (size_t room = 20000; room >= 1000; room -= 1000) {
        Progress *progress = progress_of(&seat->stage.player, &error);
        free(file.data);
        assert_true(progress_write(progress, &file, &error));
        const size_t bare_size = file.size;
        const bool all_fits = luggage_pack(progress, seat->stage.player.host, room);
        assert_int_equal(all_fits, cJSON_GetArraySize(progress->replays) == 4);
        assert_true(all_fits || room < 20000);
        free(file.data);
        assert_true(progress_write(progress, &file, &error));
        assert_in_range(file.size, bare_size, bare_size + room);
        progress_free(progress);
    }
    seat = seat_take(QUICK);
    import(seat, file, KINSHIP_FIRST);
    seat_click(seat, "records");
    seat_click(seat, "latest");
    seat_click(seat, "watch-4");
    assert_told(seat, "not on this computer");
    free(file.data);
    seat_leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            everything_arrives_but_the_computers_own_settings_and_an_untouched_player_becomes_her),
        cmocka_unit_test(the_sample_of_the_first_version_opens_whole),
        cmocka_unit_test(someone_elses_progress_is_left_alone_and_she_becomes_a_new_player),
        cmocka_unit_test(a_file_that_goes_to_and_fro_is_newer_each_time_and_yesterdays_is_older),
        cmocka_unit_test(what_is_replaced_comes_back_from_the_list_with_its_replays_and_its_run),
        cmocka_unit_test(both_can_be_kept_even_if_the_name_has_no_room_for_a_number),
        cmocka_unit_test(a_file_with_no_name_is_for_whoever_is_playing),
        cmocka_unit_test(of_two_moments_of_one_run_the_later_is_newer),
        cmocka_unit_test(a_round_under_way_is_paused_by_the_question_and_settled_by_the_import),
        cmocka_unit_test(
            a_run_that_was_begun_here_since_keeps_a_file_with_more_rounds_from_being_newer),
        cmocka_unit_test(the_classroom_does_not_take_progress_for_a_hand_in),
        cmocka_unit_test(a_full_roster_refuses_a_stranger_but_not_one_of_its_own),
        cmocka_unit_test(whichever_write_fails_nothing_is_lost_and_another_try_finishes),
        cmocka_unit_test(
            progress_that_a_newer_release_saved_here_is_neither_replaced_nor_exported_empty),
        cmocka_unit_test(it_opens_however_an_editor_has_saved_it),
        cmocka_unit_test(
            a_file_that_is_newer_damaged_or_names_a_path_is_refused_before_anything_is_written),
        cmocka_unit_test(an_export_overwrites_no_other_file_and_the_same_one_is_not_saved_twice),
        cmocka_unit_test(the_luggage_keeps_to_its_room_and_a_replay_that_stayed_behind_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
