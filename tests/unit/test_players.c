/* Several players in one data folder: what each has, and that nothing loses anyone's progress. */
#include "generated/common/sprites.h"
#include "support/check.h"
#include "support/frames.h"
#include "support/seat.h"
#include "support/stored.h"

#include <string.h>

static void try_name(Seat *seat, const char *name)
{
    seat_key(seat, KEY_END);
    for (int32_t i = 0; i < PLAYER_NAME_CHARACTERS; i++) {
        seat_key(seat, KEY_BACKSPACE);
    }
    seat_type(seat, name);
    seat_key(seat, KEY_RETURN);
}

/* These three start on the title, and only clicks and keys are used. */
static void add_cleo(Seat *seat)
{
    seat_click(seat, "players");
    seat_click(seat, "new-player");
    try_name(seat, "Cleo");
}

static void rename_ben(Seat *seat)
{
    seat_click(seat, "players");
    seat_click(seat, "edit-players");
    seat_click(seat, "player-3");
    try_name(seat, "Benedict");
}

static void delete_ben(Seat *seat)
{
    seat_click(seat, "players");
    seat_click(seat, "edit-players");
    seat_click(seat, "player-3");
    seat_click(seat, "delete");
}

static void become(Seat *seat, const char *name)
{
    Error error;
    assert_true(stage_choose_player(&seat->stage, name, &error));
}

/* Each has a hundred coins for each step of their number. Ben is playing. */
static Seat *seat_three(PlayOptions options)
{
    const char *const names[] = {"Player 1", "Ana", "Ben"};
    Seat *seat = seat_take(options);
    Player *player = &seat->stage.player;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        become(seat, names[i]);
        player->profile.money = 100 * player->member.number;
        assert_true(player_save(player, &player->profile_store));
    }
    return seat;
}

static void assert_three_are_whole(Seat *seat)
{
    Roster *roster = &seat->stage.roster;
    for (int32_t number = 1; number <= 3; number++) {
        Error error;
        assert_non_null(roster_find(roster, number));
        assert_true(roster_bring_back(roster, number, &error));
        become(seat, member_label(roster_find(roster, number)).text);
        assert_int_equal(seat->stage.player.profile.money, 100 * number);
    }
    assert_string_equal(roster_find(roster, 2)->name, "Ana");
    assert_memory_equal(roster_find(roster, 3)->name, "Ben", 3);
}

static void assert_refused(const Seat *seat, const char *cause)
{
    assert_non_null(notice_text(&seat->stage.notice));
    assert_non_null(strstr(notice_text(&seat->stage.notice), cause));
}

static bool draws_a_face(const Seat *seat)
{
    const DrawList *list = frames_draw(&seat->stage, 0);
    for (int32_t i = 0; i < list->count; i++) {
        if (list->items[i].kind == DRAW_SPRITE && list->items[i].picture.sprite == &SPRITE_FACE) {
            return true;
        }
    }
    return false;
}

TEST(a_lone_player_is_asked_nothing_and_gets_no_new_file)
{
    Seat *seat = seat_take((PlayOptions){0});
    stage_ask_who_plays(&seat->stage);
    ASSERT_SCREEN(seat, "title");
    assert_false(draws_a_face(seat));
    seat_click(seat, "players");
    assert_true(draws_a_face(seat));
    seat_click(seat, "player-1");
    seat_leave();
    assert_int_equal(seat->fake.file_count, 0);
}

TEST(several_are_asked_who_is_playing_unless_a_script_is)
{
    Seat *seat = seat_three(QUICK);
    seat_restart(seat);
    stage_ask_who_plays(&seat->stage);
    ASSERT_SCREEN(seat, "title");
    assert_string_equal(seat->stage.player.member.name, "Ben");

    seat->stage.options.skips_introductions = false;
    stage_ask_who_plays(&seat->stage);
    seat_click(seat, "player-2");
    ASSERT_SCREEN(seat, "title");
    assert_true(seat_shows(seat, "Ana") && seat_shows(seat, "200"));
    seat_leave();
}

TEST(progress_keys_and_assists_are_the_players_but_sound_and_levels_are_the_computers)
{
    Seat *seat = seat_three(QUICK);
    Player *player = &seat->stage.player;
    tally_set(&player->settings.keys, "wall", KEY_W);
    player_change_setting(player, SETTING_GAME_SPEED, 50, false);
    player_change_setting(player, SETTING_MASTER_VOLUME, 30, false);
    seat_click(seat, "overdose");
    seat_click(seat, "new-level");
    seat_click(seat, "back");
    const LevelRef own = level_list_ref(&seat->stage.library.list, seat->stage.library.selected);
    seat_start(seat, "timed", 1);
    seat_let_bot_play(seat, (BotPlan){.skill = SKILL_REGULAR}, 9999, NULL);
    seat_wait(seat, 200);
    seat_click(seat, "menu");
    const int32_t earned = player->profile.money;
    assert_true(earned > 300);

    become(seat, "Ana");
    assert_true(player->profile.money == 200 && player->records.latest_count == 0);
    assert_true(player->settings.keys.count == 0 && player->profile.best.count == 0);
    assert_int_equal(player->settings.value[SETTING_GAME_SPEED], 100);
    assert_int_equal(player->settings.value[SETTING_MASTER_VOLUME], 30);
    Error error;
    assert_true(stage_start_round(&seat->stage, seat->stage.library.mode, &own, &error));

    seat_restart(seat);
    become(seat, "ben");
    assert_true(player->profile.money == earned && player->settings.keys.count == 1);
    assert_int_equal(player->settings.value[SETTING_GAME_SPEED], 50);
    seat_click(seat, "records");
    seat_click(seat, "board-timed");
    seat_click(seat, "latest");
    seat_click(seat, "watch-1");
    assert_string_equal(stage_round(&seat->stage)->setup.player, "Ben");
    seat_leave();
}

TEST(a_new_player_keeps_language_and_larger_text_and_an_old_one_keeps_their_own)
{
    Seat *seat = seat_three(QUICK);
    const Settings *settings = &seat->stage.player.settings;
    seat->stage.player.settings.language = (LanguageCode){"fr"};
    player_change_setting(&seat->stage.player, SETTING_LARGE_TEXT, 1, false);
    player_change_setting(&seat->stage.player, SETTING_PRACTICE, 1, false);
    add_cleo(seat);
    seat_restart(seat);
    assert_true(settings_is_on(settings, SETTING_LARGE_TEXT));
    assert_false(settings_is_on(settings, SETTING_PRACTICE));
    assert_string_equal(settings->language.text, "fr");
    become(seat, "Ana");
    assert_false(settings_is_on(settings, SETTING_LARGE_TEXT));
    assert_string_equal(settings->language.text, "");
    seat_leave();
}

TEST(a_released_folder_is_the_first_player_and_others_leave_its_progress_alone)
{
    static FakeFile before;
    Seat *seat = seat_take(QUICK);
    stored_put_folder(&seat->fake, "folder-1.0.0");
    seat_restart(seat);
    const int32_t money = seat->stage.player.profile.money;
    const int32_t released_files = seat->fake.file_count;
    before = *fake_host_file(&seat->fake, "profile.json");

    add_cleo(seat);
    assert_true(money > 0 && seat->stage.player.profile.money == 0);
    seat_click(seat, "edit-players");
    seat_click(seat, "player-1");
    try_name(seat, "Mum");
    seat_click(seat, "player-1");
    seat_click(seat, "delete");
    seat_restart(seat);
    seat_click(seat, "players");
    seat_click(seat, "deleted-players");
    seat_click(seat, "deleted-1");
    seat_click(seat, "player-1");
    assert_string_equal(seat->stage.player.member.name, "Mum");
    assert_int_equal(seat->stage.player.profile.money, money);
    seat_leave();

    assert_memory_equal(fake_host_file(&seat->fake, "profile.json")->data, before.data,
                        before.size);
    for (int32_t i = 0; i < seat->fake.file_count; i++) {
        const bool is_new = strncmp(seat->fake.files[i].name.text, "players", 7) == 0;
        assert_int_equal(is_new, i >= released_files);
    }
}

TEST(a_name_is_only_ever_text)
{
    const char *const names[] = {"=1+1", "<b>",   "../x",  "CON",   "%s%n",
                                 "a\\b", "\"Q\"", "Chloé", "王小明"};
    Seat *seat = seat_take(QUICK);
    seat_click(seat, "players");
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        seat_click(seat, "new-player");
        try_name(seat, names[i]);
    }
    seat_restart(seat);
    seat_click(seat, "players");
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(roster_at(&seat->stage.roster, false, i + 1)->name, names[i]);
        assert_true(seat_shows(seat, names[i]));
        assert_non_null(fake_host_file(&seat->fake, phrase("players/%d/name.txt", i + 2).text));
    }
    assert_int_equal(seat->fake.file_count, COUNT_OF(names) + 2);
    seat_leave();
}

TEST(names_are_tidied_and_those_that_could_not_be_told_apart_are_refused)
{
    const char *const refused[][2] = {{"", "Type a name"},
                                      {" \u00A0\u3000\u200B", "Type a name"},
                                      {"a\nb", "one line"},
                                      {"a\xFF", "one line"},
                                      {"abcdefghijklmnopqrstuvwxy", "too long"},
                                      {"  ÉMILE   ЁЖИК ", "already"},
                                      {"player 1", "already"}};
    Seat *seat = seat_take(QUICK);
    become(seat, " émile  ёжик ");
    assert_string_equal(seat->stage.player.member.name, "émile ёжик");
    for (int32_t i = 0; i < COUNT_OF(refused); i++) {
        Error error;
        int32_t number = 0;
        assert_false(roster_add(&seat->stage.roster, refused[i][0], 0, &number, &error));
        assert_non_null(strstr(error.message, refused[i][1]));
    }
    become(seat, "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀");
    assert_int_equal(strlen(seat->stage.player.member.name), PLAYER_NAME_SIZE - 1);
    assert_int_equal(seat->stage.roster.roll.count, 3);
    seat_leave();
}

TEST(a_refused_name_can_be_typed_again_and_a_name_in_use_is_not_brought_back)
{
    Seat *seat = seat_three(QUICK);
    delete_ben(seat);
    seat_click(seat, "new-player");
    try_name(seat, "ANA");
    ASSERT_SCREEN(seat, "player");
    assert_refused(seat, "already a player called ANA");
    try_name(seat, "Ben");
    assert_null(notice_text(&seat->stage.notice));
    assert_int_equal(seat->stage.player.profile.money, 0);
    seat_click(seat, "deleted-players");
    seat_click(seat, "deleted-1");
    assert_refused(seat, "already a player called Ben");
    assert_true(roster_find(&seat->stage.roster, 3)->deleted);
    seat_leave();
}

TEST(a_refusal_leaves_the_title_and_the_way_back_in_sight)
{
    for (int32_t large = 0; large <= 1; large++) {
        Seat *seat = seat_three(QUICK);
        player_change_setting(&seat->stage.player, SETTING_LARGE_TEXT, large, false);
        seat_click(seat, "players");
        seat_click(seat, "new-player");
        try_name(seat, "Ana");
        seat_wait(seat, TICKS_PER_SECOND);
        const DrawList *list = frames_draw(&seat->stage, 0);
        const DrawItem *words = frames_find_text(list, "already a player");
        const DrawItem *title = frames_find_text(list, "New player");
        const Rect bubble = words[-1].area;
        const Rect back = seat_widget(seat, "back")->area;
        assert_int_equal(words[-1].kind, DRAW_BOX);
        assert_true(bubble.y >= back.y + back.height);
        assert_true(words->area.y >= title->area.y + title->area.height);
    }
    seat_leave();
}

TEST(there_is_room_for_a_hundred_and_for_more_as_they_are_deleted)
{
    Seat *seat = seat_take(QUICK);
    Roster *roster = &seat->stage.roster;
    Error error;
    int32_t number = 0;
    assert_false(roster_delete(roster, FIRST_PLAYER, &error));
    for (int32_t i = 2; i <= ROSTER_CAPACITY; i++) {
        assert_true(i <= MOST_PLAYERS || roster_delete(roster, i - MOST_PLAYERS + 1, &error));
        assert_true(roster_add(roster, phrase("Pupil %d", i).text, 0, &number, &error));
    }
    seat_restart(seat);
    assert_int_equal(roster_count(roster, false), MOST_PLAYERS);
    assert_false(roster_bring_back(roster, 2, &error));
    seat_click(seat, "players");
    seat_click(seat, "new-player");
    assert_refused(seat, "room for 100 players");
    seat_input(seat, (Input){.kind = INPUT_WHEEL, .notches = 99});
    seat_click(seat, "player-100");
    assert_string_equal(seat->stage.player.member.name, "Pupil 250");

    assert_true(roster_delete(roster, 200, &error));
    assert_false(roster_add(roster, "Late", 0, &number, &error));
    seat->fake.host.remove(&seat->fake, "players/77/name.txt");
    assert_true(roster_add(roster, "Late", 0, &number, &error));
    assert_int_equal(number, 77);
    seat_leave();
}

/* Once a write fails so do all after it, which leaves the folder as a kill would. */
TEST(a_kill_at_any_write_loses_nobody)
{
    void (*const changes[])(Seat * seat) = {add_cleo, rename_ben, delete_ben};
    for (int32_t change = 0; change < COUNT_OF(changes); change++) {
        bool cut_short = true;
        int32_t allowed = 0;
        for (; cut_short; allowed++) {
            Seat *seat = seat_three(QUICK);
            player_change_setting(&seat->stage.player, SETTING_MUTE, 1, true);
            seat->fake.write_limit = seat->fake.writes + allowed;
            changes[change](seat);
            seat_leave();
            cut_short = seat->fake.writes == seat->fake.write_limit;
            seat->fake.write_limit = INT32_MAX;
            seat_restart(seat);
            assert_three_are_whole(seat);
            assert_int_equal(seat->stage.roster.roll.count,
                             changes[change] == add_cleo && allowed > 0 ? 4 : 3);
        }
        assert_true(allowed > 3);
    }
    seat_leave();
}

TEST(a_list_that_is_missing_damaged_old_or_newer_loses_nobody)
{
    const char *const lists[] = {
        NULL, "\"version\": 1, \"players\": [{\"folder\": 0}]",
        "\"version\": 1, \"players\": [{\"folder\": 1, \"deleted\": true}]", "\"version\": 99"};
    const char *const files[] = {"players.json", "players.json.backup"};
    for (int32_t i = 0; i < COUNT_OF(lists); i++) {
        Seat *seat = seat_three(QUICK);
        seat_leave();
        for (int32_t file = 0; file < COUNT_OF(files); file++) {
            seat->fake.host.remove(&seat->fake, files[file]);
            if (lists[i] != NULL) {
                stored_put(&seat->fake, files[file], lists[i]);
            }
        }
        seat_restart(seat);
        seat_restart(seat);
        assert_int_equal(notice_text(&seat->stage.notice) != NULL, i == COUNT_OF(lists) - 1);
        assert_three_are_whole(seat);
    }
    seat_leave();
}

TEST(a_folder_that_has_lost_its_name_is_still_found_and_never_given_to_another)
{
    Seat *seat = seat_take(QUICK);
    stored_put(&seat->fake, "players/2/profile.json", "\"version\": 3, \"money\": 55");
    add_cleo(seat);
    assert_int_equal(seat->stage.player.member.number, 3);
    become(seat, "Player 2");
    assert_int_equal(seat->stage.player.profile.money, 55);
    seat_leave();
}

TEST(progress_that_could_not_be_saved_stops_the_first_try_at_switching)
{
    Seat *seat = seat_three(QUICK);
    Player *player = &seat->stage.player;
    seat->fake.write_limit = seat->fake.writes;
    player->profile.money++;
    player_save(player, &player->profile_store);
    seat_click(seat, "players");
    seat_click(seat, "player-2");
    assert_refused(seat, "Choose again");
    assert_int_equal(player->profile.money, 301);
    seat_click(seat, "player-2");
    assert_string_equal(player->member.name, "Ana");
    seat_leave();
}

TEST(the_sample_of_version_1_opens_whole)
{
    static Roll roll;
    stored_load_sample(&ROLL_FORMAT, "players-v1.json", &roll);
    assert_true(roll.count == 4 && roll.last == 4 && roll.opens_all);
    assert_string_equal(roll.members[0].name, "");
    assert_true(roll.members[1].picture == 6 && !roll.members[1].deleted);
    assert_true(roll.members[2].number == 3 && roll.members[2].deleted);
    assert_string_equal(roll.members[3].name, "王小明");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_player_is_asked_nothing_and_gets_no_new_file),
        cmocka_unit_test(several_are_asked_who_is_playing_unless_a_script_is),
        cmocka_unit_test(
            progress_keys_and_assists_are_the_players_but_sound_and_levels_are_the_computers),
        cmocka_unit_test(
            a_new_player_keeps_language_and_larger_text_and_an_old_one_keeps_their_own),
        cmocka_unit_test(a_released_folder_is_the_first_player_and_others_leave_its_progress_alone),
        cmocka_unit_test(a_name_is_only_ever_text),
        cmocka_unit_test(names_are_tidied_and_those_that_could_not_be_told_apart_are_refused),
        cmocka_unit_test(a_refused_name_can_be_typed_again_and_a_name_in_use_is_not_brought_back),
        cmocka_unit_test(a_refusal_leaves_the_title_and_the_way_back_in_sight),
        cmocka_unit_test(there_is_room_for_a_hundred_and_for_more_as_they_are_deleted),
        cmocka_unit_test(a_kill_at_any_write_loses_nobody),
        cmocka_unit_test(a_list_that_is_missing_damaged_old_or_newer_loses_nobody),
        cmocka_unit_test(a_folder_that_has_lost_its_name_is_still_found_and_never_given_to_another),
        cmocka_unit_test(progress_that_could_not_be_saved_stops_the_first_try_at_switching),
        cmocka_unit_test(the_sample_of_version_1_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
