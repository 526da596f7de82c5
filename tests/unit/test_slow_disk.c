/* The real saving thread, on a real folder whose disk stands still until the test lets it go on. */
#include "base/hash.h"
#include "platform/computer.h"
#include "play/saved_run.h"
#include "support/check.h"
#include "support/patroller.h"
#include "support/proofread.h"
#include "support/stored.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PROFILE "profile.json"
#define RUN "patrol.run"

enum {
    PATIENCE_MS = 30000
};

/* The flags change only while the saving thread is idle or held. */
static struct {
    Computer computer;
    Seat *seat;
    SDL_sem *arrived;
    SDL_sem *may_go;
    bool is_slow;
    bool is_held;
    const char *refused; /* a file for which there is no room */
    const char *brought; /* one that another program replaces during the next sync */
} disk;

static Phrase path_of(const char *name)
{
    return phrase("%s%s", disk.computer.folder.path.text, name);
}

static bool is_on_disk(const char *name)
{
    return access(path_of(name).text, F_OK) == 0;
}

/* As another program would. */
static void put_on_disk(const char *name, const char *data, size_t size)
{
    FILE *file = fopen(path_of(name).text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

/* It takes the place of the C library's. A frame that waited for it would wait for ever.
 * NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's are reserved. */
int fsync(int descriptor)
{
    (void)descriptor;
    if (disk.is_slow) {
        SDL_SemPost(disk.arrived);
        if (SDL_SemWaitTimeout(disk.may_go, PATIENCE_MS) != 0) {
            (void)fputs("The game waited for the disk.\n", stderr);
            abort();
        }
    }
    if (disk.brought != NULL) {
        put_on_disk(disk.brought, "second", strlen("second"));
        disk.brought = NULL;
    }
    const bool refuses =
        disk.refused != NULL && is_on_disk(phrase("%s" DRAFT_ENDING, disk.refused).text);
    errno = ENOSPC;
    return refuses ? -1 : 0;
}

/* Lets the saving thread go as far as its next sync. Returns false once there is none. */
static bool run_to_next_sync(void)
{
    if (disk.is_held) {
        SDL_SemPost(disk.may_go);
    }
    do {
        Error news;
        if (!computer_keep_folder(&disk.computer, &news)) {
            notice_post(&disk.seat->stage.notice, &news);
        }
        disk.is_held = SDL_SemWaitTimeout(disk.arrived, 1) == 0;
    } while (!disk.is_held && computer_is_saving(&disk.computer));
    return disk.is_held;
}

/* From then on the disk is quick. */
static void let_all_through(void)
{
    while (run_to_next_sync()) {
    }
    disk.is_slow = false;
}

static int open_game(__attribute__((unused)) void **cmocka_state)
{
    char folder[] = "/tmp/cancelling-cancer-XXXXXX";
    static Seat seat;
    Error error;
    assert_non_null(mkdtemp(folder));
    assert_true(computer_open(&disk.computer, STORAGE_CHOSEN, folder, &error));
    computer_save_in_background(&disk.computer);
    disk.seat = &seat;
    disk.arrived = SDL_CreateSemaphore(0);
    disk.may_go = SDL_CreateSemaphore(0);
    disk.refused = NULL;
    stage_open(&seat.stage, &disk.computer.host, games_table(), QUICK);
    stage_set_ruler(&seat.stage, proofread_begin(false).list->ruler);
    seat.stage.player.profile.money = 500;
    seat.stage.player.profile.stock = (Stock){{2, 2, 2, 2}};
    player_save(&seat.stage.player, &seat.stage.player.profile_store);
    computer_finish_saving(&disk.computer);
    disk.is_slow = true;
    return 0;
}

/* Returns whether the profile is safe. */
static bool quit(Error *error)
{
    const bool safe = stage_close(&disk.seat->stage, error);
    computer_finish_saving(&disk.computer);
    return safe;
}

static void remove_file(void *folder, const char *name, uint64_t stamp)
{
    (void)stamp;
    unlink(path_of(phrase("%s%s", ((Phrase *)folder)->text, name).text).text);
}

static int close_game(__attribute__((unused)) void **cmocka_state)
{
    Error error;
    let_all_through();
    if (disk.seat->stage.depth > 0) {
        quit(&error);
    }
    computer_close(&disk.computer);
    SDL_DestroySemaphore(disk.arrived);
    SDL_DestroySemaphore(disk.may_go);
    Phrase folders[] = {{"replays/"}, {"rounds/"}, {"players/2/"}, {"players/"}, {""}};
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        disk.computer.host.list(&disk.computer, PLACE_DATA, folders[i].text, remove_file,
                                &folders[i]);
        rmdir(path_of(folders[i].text).text);
    }
    return 0;
}

/* What a start after a kill would find now. It must have nothing to complain of. */
typedef struct Remains {
    Profile profile;
    int32_t rounds_recorded;
    bool has_run;
    int32_t freezes_used; /* by that run */
} Remains;

static Remains remains(void)
{
    static FakeHost fake;
    static Player player;
    static Play play;
    Notice notice = {0};
    fake_host_start(&fake);
    stored_copy_folder(&fake, disk.computer.folder.path.text);
    player_open(&player, &fake.host, &(Member){.number = FIRST_PLAYER}, games_table(), &notice);
    Remains found = {player.profile, .rounds_recorded = player.records.latest_count};
    for (int32_t i = 0; i < found.rounds_recorded; i++) {
        assert_true(is_on_disk(replay_path(player.records.latest[i].replay).text));
    }
    const Mode patrol = games_mode_named(games_table(), "patrol");
    found.has_run = saved_run_open(&play, &player, patrol) == SAVED_RUN_OPENED;
    found.freezes_used = found.has_run ? round_powers_used(&play.round, POWER_FREEZE) : 0;
    play_close(&play);
    assert_string_equal(notice.words.message, "");
    return found;
}

static int32_t money(void)
{
    return disk.seat->stage.player.profile.money;
}

static const char *told(void)
{
    return disk.seat->stage.notice.words.message;
}

/* It pays 2 coins. */
static void play_two_seconds(void)
{
    seat_start(disk.seat, "endless", 1);
    seat_wait(disk.seat, 120);
    patroller_leave(disk.seat);
}

static void start_run_and_freeze(void)
{
    seat_start(disk.seat, "patrol", 1);
    seat_wait(disk.seat, 120);
    seat_key(disk.seat, KEY_X);
    seat_wait(disk.seat, 1);
}

/* Fails the test unless the disk has a file whose name starts so. */
static const FakeFile *find_on_disk(const char *start)
{
    static FakeHost fake;
    fake_host_start(&fake);
    stored_copy_folder(&fake, disk.computer.folder.path.text);
    for (int32_t i = 0; i < fake.file_count; i++) {
        if (strncmp(fake.files[i].name.text, start, strlen(start)) == 0) {
            return &fake.files[i];
        }
    }
    fail_msg("There is no %s*.", start);
    return fake.files;
}

TEST(the_game_goes_on_while_the_disk_stands_still_and_a_kill_at_any_sync_keeps_the_promises)
{
    Seat *seat = disk.seat;
    play_two_seconds();
    assert_true(run_to_next_sync());
    start_run_and_freeze();
    patroller_leave(seat);
    seat_click(seat, "patrol");
    seat_click(seat, "continue");
    patroller_finish(seat, false);
    const int32_t paid = money();
    seat_click(seat, "watch");
    ASSERT_SCREEN(seat, "replay");
    seat_key(seat, KEY_ESCAPE);
    seat_click(seat, "shop");
    seat_click(seat, "buy-wall");
    seat_click(seat, "buy-wall");
    assert_true(money() < paid && remains().profile.money == 500);

    bool run_was_saved = false;
    while (run_to_next_sync()) {
        const Remains found = remains();
        const int32_t runs_paid = tally_get(&found.profile.played, "patrol");
        assert_true(found.rounds_recorded <=
                    runs_paid + tally_get(&found.profile.played, "endless"));
        assert_true(found.profile.stock.count[POWER_FREEZE] + found.freezes_used <= 2);
        run_was_saved = run_was_saved || found.freezes_used == 1;
        assert_true(!run_was_saved || found.has_run || runs_paid == 1);
    }
    assert_true(run_was_saved && !is_on_disk(RUN) && remains().rounds_recorded == 2);
    assert_int_equal(remains().profile.money, money());
    assert_string_equal(told(), "");
}

TEST(quick_changes_become_one_write)
{
    const int32_t changes = disk.computer.folder.changes;
    Player *player = &disk.seat->stage.player;
    for (int32_t i = 0; i < 200; i++) {
        player->profile.money++;
        player_save(player, &player->profile_store);
        assert_true(i > 0 || run_to_next_sync());
    }
    while (run_to_next_sync()) {
        const int32_t found = remains().profile.money;
        assert_true(found == 501 || found == 700);
    }
    assert_int_equal(remains().profile.money, 700);
    assert_int_equal(disk.computer.folder.changes - changes, 4);
}

static void join_name(void *names, const char *name, uint64_t stamp)
{
    (void)stamp;
    *(Phrase *)names = phrase("%s[%s]", ((Phrase *)names)->text, name);
}

static Phrase listed(const Host *host, const char *folder)
{
    Phrase names = {""};
    host->list(host->self, PLACE_DATA, folder, join_name, &names);
    return names;
}

TEST(a_players_listings_show_their_folder_as_it_will_be)
{
    PlayerFolder own;
    Error error;
    player_folder_open(&own, &disk.computer.host, 2);
    assert_true(own.host.save(&own, &(Save){"old", "1", .size = 1}, &error));
    assert_true(run_to_next_sync() && is_on_disk("players/2/old" DRAFT_ENDING));
    assert_string_equal(listed(&own.host, "").text, "[old]");
    assert_true(run_to_next_sync() && is_on_disk("players/2/old"));
    assert_true(own.host.save(&own, &(Save){"next", "2", .size = 1}, &error));
    own.host.remove(&own, "old");
    assert_string_equal(listed(&own.host, "").text, "[next]");
    assert_string_equal(listed(&disk.computer.host, "players").text, "");
    assert_int_equal(own.host.read(&own, PLACE_DATA, "old", &(Bytes){0}, &error), READ_MISSING);
    let_all_through();
    assert_true(is_on_disk("players/2/next") && !is_on_disk("players/2/old"));
}

TEST(a_late_failure_is_shown_holds_up_only_what_depends_on_it_and_is_made_up_for_on_quitting)
{
    disk.refused = PROFILE;
    play_two_seconds();
    start_run_and_freeze();
    let_all_through();
    assert_non_null(strstr(told(), PROFILE ": No space left"));
    const Remains found = remains();
    assert_true(found.profile.money == 500 && !found.has_run && found.rounds_recorded == 1);

    patroller_leave(disk.seat);
    seat_click(disk.seat, "shop");
    assert_int_equal(money(), 502);
    assert_null(strstr(told(), "differed"));
    disk.refused = NULL;
    Error error;
    assert_true(quit(&error));
    assert_true(remains().profile.money == 502 && remains().freezes_used == 1);
}

TEST(a_run_stays_until_the_profile_is_safe_and_quitting_fails_if_it_never_is)
{
    start_run_and_freeze();
    let_all_through();
    disk.refused = PROFILE;
    patroller_finish(disk.seat, false);
    Error error;
    assert_false(quit(&error));
    assert_non_null(strstr(error.message, PROFILE ": No space left"));
    assert_true(remains().has_run);
}

TEST(a_profile_that_a_sync_brings_during_a_save_is_taken_up_and_ours_is_kept)
{
    static FakeHost other;
    start_run_and_freeze();
    let_all_through();
    disk.is_slow = true;
    Player *player = &disk.seat->stage.player;
    session_settle(&disk.seat->stage.play, player);
    const Phrase ours = phrase("\"money\":\t%d", money());
    assert_true(run_to_next_sync() && is_on_disk(PROFILE DRAFT_ENDING));

    fake_host_start(&other);
    stored_put(&other, PROFILE, "\"version\":3,\"money\":9000,\"played\":{\"timed\":50}");
    put_on_disk(PROFILE, other.files[0].data, other.files[0].size);
    let_all_through();
    assert_non_null(strstr(told(), "Two copies of " PROFILE " differed"));
    assert_non_null(strstr(find_on_disk(PROFILE ".kept-")->data, ours.text));
    assert_true(is_on_disk(RUN));
    player_refresh(player);
    assert_int_equal(money(), 9000);
}

TEST(a_run_that_a_sync_brings_during_a_save_is_left_and_ours_is_kept)
{
    seat_start(disk.seat, "patrol", 1);
    while (!is_on_disk(RUN DRAFT_ENDING)) {
        assert_true(run_to_next_sync());
    }
    put_on_disk(RUN, "theirs", strlen("theirs"));
    let_all_through();
    Bytes file = {0};
    Error error;
    disk.computer.host.read(&disk.computer, PLACE_DATA, RUN, &file, &error);
    assert_string_equal(file.data, "theirs");
    free(file.data);
    assert_non_null(strstr(told(), find_on_disk(RUN ".aside-")->name.text));
}

TEST(what_a_sync_brings_while_a_copy_is_being_set_aside_is_set_aside_too)
{
    Player *player = &disk.seat->stage.player;
    disk.is_slow = false;
    const uint32_t second = (uint32_t)hash_bytes(HASH_START, "second", strlen("second"));
    put_on_disk(PROFILE, "first", strlen("first"));
    disk.brought = PROFILE;
    player_save(player, &player->profile_store);
    computer_finish_saving(&disk.computer);
    assert_true(is_on_disk(phrase(PROFILE ".damaged-%08x", second).text));
    put_on_disk(RUN, "first", strlen("first"));
    disk.brought = RUN;
    seat_click(disk.seat, "patrol");
    assert_true(is_on_disk(phrase(RUN ".aside-%08x", second).text));
}

TEST(more_rounds_than_the_backlog_holds_are_all_saved_by_quitting)
{
    disk.is_slow = false;
    for (int32_t i = 0; i < 20; i++) {
        play_two_seconds();
    }
    assert_true(computer_is_saving(&disk.computer) && is_on_disk("records.json"));
    Error error;
    assert_true(quit(&error));
    assert_int_equal(remains().profile.money, 540);
    assert_string_equal(told(), "");
}

#define ON_DISK(test) cmocka_unit_test_setup_teardown(test, open_game, close_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_DISK(
            the_game_goes_on_while_the_disk_stands_still_and_a_kill_at_any_sync_keeps_the_promises),
        ON_DISK(quick_changes_become_one_write),
        ON_DISK(a_players_listings_show_their_folder_as_it_will_be),
        ON_DISK(
            a_late_failure_is_shown_holds_up_only_what_depends_on_it_and_is_made_up_for_on_quitting),
        ON_DISK(a_run_stays_until_the_profile_is_safe_and_quitting_fails_if_it_never_is),
        ON_DISK(a_profile_that_a_sync_brings_during_a_save_is_taken_up_and_ours_is_kept),
        ON_DISK(a_run_that_a_sync_brings_during_a_save_is_left_and_ours_is_kept),
        ON_DISK(what_a_sync_brings_while_a_copy_is_being_set_aside_is_set_aside_too),
        ON_DISK(more_rounds_than_the_backlog_holds_are_all_saved_by_quitting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
