#include "support/courier.h"

#include "player/round_log.h"
#include "support/check.h"
#include "support/pupil.h"

#include <stdlib.h>
#include <string.h>

#define STICK "stick/x (1).txt"

Bytes courier_copy(const FakeFile *file)
{
    assert_non_null(file);
    const Bytes copy = {calloc(file->size + 1, 1), file->size};
    assert_non_null(copy.data);
    memcpy(copy.data, file->data, file->size);
    return copy;
}

void courier_play(Seat *seat, const char *mode, int32_t ticks)
{
    seat_start(seat, mode, 1);
    seat_wait(seat, ticks);
    pupil_go_to_title(seat);
}

void courier_earn(Seat *seat, int32_t coins, int32_t ticks)
{
    courier_play(seat, "endless", ticks);
    seat->stage.player.profile.money = coins;
    player_save(&seat->stage.player, &seat->stage.player.profile_store);
}

Seat *courier_seat(const char *name)
{
    Seat *seat = seat_take(QUICK);
    Error error;
    assert_true(stage_choose_player(&seat->stage, name, &error));
    return seat;
}

Bytes courier_export(Seat *seat)
{
    seat_click(seat, "players");
    seat_click(seat, "transfer");
    seat_click(seat, "export");
    pupil_go_to_title(seat);
    return courier_copy(fake_host_file(&seat->fake, seat->fake.handed_over.text));
}

void courier_bring(Seat *seat, Bytes file)
{
    fake_host_put(&seat->fake, STICK, file.data, file.size);
    pupil_drop(seat, STICK, false);
}

void courier_assert_kinship(const Seat *seat, Kinship kinship)
{
    ASSERT_SCREEN(seat, "import");
    assert_int_equal(((const Import *)stage_screen(&seat->stage)->state)->kinship, kinship);
}

void courier_import(Seat *seat, Bytes file, Kinship kinship)
{
    courier_bring(seat, file);
    courier_assert_kinship(seat, kinship);
    seat_click(seat, "import");
    ASSERT_SCREEN(seat, "title");
    assert_null(notice_text(&seat->stage.notice));
}

void courier_assert_player(const Seat *seat, const char *name, int32_t coins)
{
    assert_string_equal(seat->stage.player.member.name, name);
    assert_int_equal(seat->stage.player.profile.money, coins);
}

void courier_assert_told(Seat *seat, const char *words)
{
    if (strstr(seat->stage.notice.words.message, words) == NULL) {
        fail_msg("\"%s\" lacks \"%s\".", seat->stage.notice.words.message, words);
    }
    seat->stage.notice = (Notice){0};
}

Bytes courier_file_of_chloe(void)
{
    Seat *seat = courier_seat("Chloé");
    Player *player = &seat->stage.player;
    courier_earn(seat, 100, 40);
    courier_play(seat, "patrol", 70);
    own_stars_raise(&player->own_stars, 77, 2);
    player->settings.window = (LastWindow){3000, 2000, 1};
    player_change_setting(player, SETTING_FULL_SCREEN, 1, false);
    player_change_setting(player, SETTING_MASTER_VOLUME, 5, false);
    player_change_setting(player, SETTING_BLUE_AND_ORANGE, 1, false);
    return courier_export(seat);
}

void courier_assert_is_chloe(Seat *seat)
{
    const Player *player = &seat->stage.player;
    courier_assert_player(seat, "Chloé", 100);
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
