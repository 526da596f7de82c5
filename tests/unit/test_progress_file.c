/* The file of exported progress: what it has room for, and what may happen to it on the way. */
#include "base/hash.h"
#include "player/transfer/luggage.h"
#include "support/check.h"
#include "support/courier.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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
    courier_import(seat, file, KINSHIP_FIRST);
    courier_assert_is_chloe(seat);
    assert_int_equal(own_stars_get(&seat->stage.player.own_stars, 77), 2);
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
    const Bytes file = courier_file_of_chloe();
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
        courier_import(seat, (Bytes){copies[i].data, copies[i].size}, KINSHIP_FIRST);
        courier_assert_is_chloe(seat);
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
    const Bytes file = courier_file_of_chloe();
    Seat *seat = seat_take(QUICK);
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer forgery = forged(file, CASES[i][0], CASES[i][1], CASES[i][2]);
        courier_bring(seat, (Bytes){forgery.data, forgery.size});
        courier_assert_told(seat, CASES[i][3]);
        buffer_free(&forgery);
    }
    courier_bring(seat, (Bytes){file.data, file.size / 2});
    courier_assert_told(seat, "damaged");
    assert_int_equal(seat->fake.writes, 0);

    Buffer sound = forged(file, "\"name\"", "Chloé", "../CON");
    courier_import(seat, (Bytes){sound.data, sound.size}, KINSHIP_FIRST);
    free(courier_export(seat).data);
    assert_string_equal(seat->fake.handed_over.text, "progress/CON-2026-12-25.progress");
    buffer_free(&sound);
    free(file.data);
}

TEST(an_export_overwrites_no_other_file_and_the_same_one_is_not_saved_twice)
{
    Seat *seat = courier_seat("Ana");
    fake_host_put(&seat->fake, "players/2/progress/Ana-2026-12-25.progress", "From home", 9);
    for (int32_t i = 0; i < 2; i++) {
        free(courier_export(seat).data);
        assert_string_equal(seat->fake.handed_over.text,
                            "players/2/progress/Ana-2026-12-25-2.progress");
    }
    assert_string_equal(seat->fake.folder_shown.text, "players/2/progress");
}

TEST(the_luggage_keeps_to_its_room_and_a_replay_that_stayed_behind_says_so)
{
    Seat *seat = courier_seat("Ana");
    for (int32_t round = 1; round <= 4; round++) {
        courier_play(seat, "endless", 30 + round);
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
    courier_import(seat, file, KINSHIP_FIRST);
    seat_click(seat, "records");
    seat_click(seat, "latest");
    seat_click(seat, "watch-4");
    courier_assert_told(seat, "not on this computer");
    free(file.data);
    seat_leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_the_first_version_opens_whole),
        cmocka_unit_test(it_opens_however_an_editor_has_saved_it),
        cmocka_unit_test(
            a_file_that_is_newer_damaged_or_names_a_path_is_refused_before_anything_is_written),
        cmocka_unit_test(an_export_overwrites_no_other_file_and_the_same_one_is_not_saved_twice),
        cmocka_unit_test(the_luggage_keeps_to_its_room_and_a_replay_that_stayed_behind_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
