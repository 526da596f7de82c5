/* A pupil carries their progress between two computers. */
#include "support/check.h"
#include "support/courier.h"
#include "support/pupil.h"
#include "support/stored.h"

#include <stdlib.h>
#include <string.h>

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
        disk.files[i] = courier_copy(&seat->fake.files[i]);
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

TEST(everything_arrives_but_the_computers_own_settings_and_an_untouched_player_becomes_her)
{
    const Bytes file = courier_file_of_chloe();
    Seat *seat = seat_take(QUICK);
    courier_import(seat, file, KINSHIP_FIRST);
    seat_restart(seat);
    courier_assert_is_chloe(seat);
    assert_int_equal(own_stars_get(&seat->stage.player.own_stars, 77), 2);
    assert_int_equal(seat->stage.player.member.picture, 1);
    assert_int_equal(roster_count(&seat->stage.roster, false), 1);
    assert_int_equal(files_with(seat, "kept"), 0);
    courier_import(seat, file, KINSHIP_SAME);
    assert_int_equal(files_with(seat, "rounds/"), 1);
    free(file.data);
}

TEST(someone_elses_progress_is_left_alone_and_she_becomes_a_new_player)
{
    const Bytes file = courier_file_of_chloe();
    Seat *seat = seat_take(QUICK);
    courier_earn(seat, 7, 30);
    courier_bring(seat, file);
    const int32_t writes = seat->fake.writes;
    seat_key(seat, KEY_ESCAPE);
    assert_int_equal(seat->fake.writes, writes);
    courier_import(seat, file, KINSHIP_FIRST);
    courier_assert_is_chloe(seat);
    seat_click(seat, "players");
    seat_click(seat, "player-1");
    courier_assert_player(seat, "", 7);
    courier_import(seat, file, KINSHIP_SAME); /* which finds her although another is playing */
    courier_assert_player(seat, "Chloé", 100);
    free(file.data);
}

TEST(a_file_that_goes_to_and_fro_is_newer_each_time_and_yesterdays_is_older)
{
    Seat *seat = courier_seat("Ana");
    courier_earn(seat, 10, 30);
    const Bytes monday = courier_export(seat);
    const Disk school = switch_off(seat);

    seat = seat_take(QUICK);
    courier_import(seat, monday, KINSHIP_FIRST);
    for (int32_t round = 1; round <= LATEST_CAPACITY + 1; round++) {
        courier_play(seat, "timed", round); /* until Monday's round is only in the log */
    }
    const Bytes tuesday = courier_export(seat);
    courier_bring(seat, monday);
    courier_assert_kinship(seat, KINSHIP_OLDER);
    seat_key(seat, KEY_RETURN);
    ASSERT_SCREEN(seat, "title");
    assert_int_equal(seat->stage.player.records.latest_count, LATEST_CAPACITY);

    seat = switch_on(&school);
    courier_import(seat, tuesday, KINSHIP_NEWER);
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
    *seat = courier_seat(name);
    courier_earn(*seat, 10, 30);
    const Bytes monday = courier_export(*seat);
    courier_earn(*seat, 30, 31);
    const Disk school = switch_off(*seat);
    *seat = seat_take(QUICK);
    courier_import(*seat, monday, KINSHIP_FIRST);
    courier_earn(*seat, 20, 32);
    courier_earn(*seat, 20, 33);
    const Bytes home = courier_export(*seat);
    *seat = switch_on(&school);
    free(monday.data);
    return home;
}

TEST(what_is_replaced_comes_back_from_the_list_with_its_replays_and_its_run)
{
    Seat *seat = NULL;
    const Bytes home = play_in_both_places(&seat, "Ana");
    courier_play(seat, "patrol", 70);
    const Phrase replay = phrase("%s", seat->stage.player.records.latest[0].replay);
    courier_import(seat, home, KINSHIP_DIFFERENT);
    courier_assert_player(seat, "Ana", 20);
    seat_click(seat, "patrol");
    assert_null(seat_widget(seat, "continue"));
    seat_restart(seat);
    seat_restart(seat); /* which would clear a replay that nothing names */

    seat_click(seat, "players");
    seat_click(seat, "transfer");
    seat_click(seat, "file-1");
    seat_click(seat, "import");
    courier_assert_player(seat, "Ana", 30);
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
        courier_bring(seat, home);
        seat_click(seat, "keep-both");
        courier_assert_player(seat, names[i], 20);
    }
    seat_click(seat, "players");
    seat_click(seat, "player-2");
    courier_assert_player(seat, "Maria Fernanda Gutiérréé", 30);
    free(home.data);
}

TEST(a_file_with_no_name_is_for_whoever_is_playing)
{
    Seat *seat = seat_take(QUICK);
    courier_earn(seat, 10, 30);
    const Bytes file = courier_export(seat);
    seat = courier_seat("Ana");
    courier_import(seat, file, KINSHIP_FIRST);
    courier_assert_player(seat, "Ana", 10);
    free(file.data);
}

TEST(of_two_moments_of_one_run_the_later_is_newer)
{
    const Bytes file = courier_file_of_chloe();
    Seat *seat = seat_take(QUICK);
    courier_import(seat, file, KINSHIP_FIRST);
    seat_click(seat, "patrol");
    seat_click(seat, "continue");
    seat_wait(seat, 30);
    courier_bring(seat, file);
    courier_assert_kinship(seat, KINSHIP_OLDER);
    free(file.data);
}

TEST(a_run_that_was_begun_here_since_keeps_a_file_with_more_rounds_from_being_newer)
{
    Seat *seat = courier_seat("Ana");
    courier_earn(seat, 10, 30);
    const Bytes monday = courier_export(seat);
    courier_earn(seat, 20, 31);
    const Bytes tuesday = courier_export(seat);
    courier_import(seat, monday, KINSHIP_OLDER);
    courier_play(seat, "patrol", 70);
    courier_bring(seat, tuesday);
    courier_assert_kinship(seat, KINSHIP_DIFFERENT);
    free(monday.data);
    free(tuesday.data);
}

TEST(a_round_under_way_is_paused_by_the_question_and_settled_by_the_import)
{
    const Bytes file = courier_file_of_chloe();
    Seat *seat = seat_in_round("endless");
    seat_wait(seat, 30);
    for (int32_t i = 0; i < STACK_CAPACITY; i++) {
        courier_bring(seat, file);
    }
    assert_true(seat_shows(seat, "stops the round"));
    seat_click(seat, "cancel");
    ASSERT_SCREEN(seat, "pause");
    courier_import(seat, file, KINSHIP_FIRST);
    courier_assert_is_chloe(seat);
    assert_int_equal(files_with(seat, "kept."), 1);
    free(file.data);
}

TEST(a_gamepad_alone_imports_a_file_from_the_folder)
{
    const Bytes file = courier_file_of_chloe();
    Seat *seat = seat_take(QUICK);
    fake_host_put(&seat->fake, PROGRESS_FOLDER "/from home.txt", file.data, file.size);
    seat_click(seat, "players");
    seat_click(seat, "transfer");
    const Key keys[] = {KEY_PAD_DOWN, KEY_PAD_RIGHT, KEY_PAD_UP, KEY_PAD_A, KEY_PAD_A};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        seat_key(seat, keys[i]);
    }
    courier_assert_is_chloe(seat);
    free(file.data);
}

TEST(the_classroom_does_not_take_progress_for_a_hand_in)
{
    const Bytes file = courier_file_of_chloe();
    Seat *seat = seat_take(QUICK);
    pupil_open_report(seat);
    courier_import(seat, file, KINSHIP_FIRST);
    free(file.data);
}

TEST(a_full_roster_refuses_a_stranger_but_not_one_of_its_own)
{
    const Bytes stranger = courier_file_of_chloe();
    Seat *seat = courier_seat("Ana");
    courier_earn(seat, 10, 30);
    const Bytes own = courier_export(seat);
    courier_earn(seat, 20, 31);
    int32_t number = 0;
    Error error;
    while (roster_add(&seat->stage.roster, phrase("P%d", number).text, 0, &number, &error)) {
    }
    courier_bring(seat, stranger);
    courier_assert_told(seat, "has room for 100 players");
    courier_bring(seat, own);
    courier_assert_kinship(seat, KINSHIP_OLDER);
    assert_null(seat_widget(seat, "keep-both"));
    free(stranger.data);
    free(own.data);
}

TEST(whichever_write_fails_nothing_is_lost_and_another_try_finishes)
{
    const Bytes file = courier_file_of_chloe();
    bool failed = true;
    for (int32_t writes = 0; failed; writes++) {
        Seat *seat = courier_seat("Chloé");
        courier_earn(seat, 30, 31);
        courier_bring(seat, file);
        seat->fake.write_limit = seat->fake.writes + writes;
        seat_click(seat, "import");
        failed = notice_text(&seat->stage.notice) != NULL;
        assert_true(failed || writes > 10);
        seat_restart(seat);
        assert_true(seat->stage.player.profile.money == 30 || files_with(seat, "kept.") == 1);
        seat->fake.write_limit = INT32_MAX;
        courier_bring(seat, file);
        seat_click(seat, "import");
        seat_restart(seat);
        courier_assert_is_chloe(seat);
    }
    free(file.data);
}

TEST(progress_that_a_newer_release_saved_here_is_neither_replaced_nor_exported_empty)
{
    const Bytes file = courier_file_of_chloe();
    Seat *seat = courier_seat("Chloé");
    stored_put(&seat->fake, "players/2/profile.json", "\"version\": 99");
    courier_bring(seat, file);
    ASSERT_SCREEN(seat, "title");
    courier_assert_told(seat, "profile.json did not load");
    seat_click(seat, "players");
    seat_click(seat, "transfer");
    seat_click(seat, "export");
    courier_assert_told(seat, "profile.json did not load");
    assert_int_equal(files_with(seat, PROGRESS_ENDING), 0);
    free(file.data);
    seat_leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            everything_arrives_but_the_computers_own_settings_and_an_untouched_player_becomes_her),
        cmocka_unit_test(someone_elses_progress_is_left_alone_and_she_becomes_a_new_player),
        cmocka_unit_test(a_file_that_goes_to_and_fro_is_newer_each_time_and_yesterdays_is_older),
        cmocka_unit_test(what_is_replaced_comes_back_from_the_list_with_its_replays_and_its_run),
        cmocka_unit_test(both_can_be_kept_even_if_the_name_has_no_room_for_a_number),
        cmocka_unit_test(a_file_with_no_name_is_for_whoever_is_playing),
        cmocka_unit_test(of_two_moments_of_one_run_the_later_is_newer),
        cmocka_unit_test(
            a_run_that_was_begun_here_since_keeps_a_file_with_more_rounds_from_being_newer),
        cmocka_unit_test(a_round_under_way_is_paused_by_the_question_and_settled_by_the_import),
        cmocka_unit_test(a_gamepad_alone_imports_a_file_from_the_folder),
        cmocka_unit_test(the_classroom_does_not_take_progress_for_a_hand_in),
        cmocka_unit_test(a_full_roster_refuses_a_stranger_but_not_one_of_its_own),
        cmocka_unit_test(whichever_write_fails_nothing_is_lost_and_another_try_finishes),
        cmocka_unit_test(
            progress_that_a_newer_release_saved_here_is_neither_replaced_nor_exported_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
