/* The screens on a web page, which has no folders and no quitting. They are proofread as they are
 * visited, once for each language: see support/tongue.h. */
#include "support/check.h"
#include "support/frames.h"
#include "support/proofread.h"
#include "support/pupil.h"

#include <string.h>

static Seat *seat_in_browser(void)
{
    Seat *seat = seat_take(QUICK);
    fake_host_enter_browser(&seat->fake);
    seat_restart(seat);
    return seat;
}

static void look(Seat *seat)
{
    Stage *stage = &seat->stage;
    seat_wait(seat, 20);
    for (int32_t large = 1; large >= 0; large--) {
        stage->player.settings.value[SETTING_LARGE_TEXT] = large;
        stage_set_ruler(stage, stage->ruler);
        frames_draw(stage, 0);
        assert_int_equal(proofread_faults(stage_screen_name(stage)), 0);
    }
    assert_false(seat_shows(seat, "folder"));
    assert_false(seat_shows(seat, "window"));
    assert_null(seat_widget(seat, "open-folder"));
    assert_null(seat_widget(seat, "quit"));
}

static void click_and_look(Seat *seat, const char *id)
{
    seat_click(seat, id);
    look(seat);
}

static void assert_picks_files(Seat *seat)
{
    const int32_t before = seat->fake.pickers_opened;
    seat_click(seat, "open-file");
    assert_int_equal(seat->fake.pickers_opened, before + 1);
}

static void assert_downloads(Seat *seat, const char *id, const char *ending)
{
    seat->fake.handed_over = (Phrase){""};
    seat_click(seat, id);
    assert_true(text_ends_with(seat->fake.handed_over.text, ending));
}

TEST(the_title_opens_files_and_nothing_on_it_quits)
{
    Seat *seat = seat_in_browser();
    look(seat);
    assert_picks_files(seat);
    seat_key(seat, KEY_ESCAPE);
    seat_key(seat, KEY_PAD_B);
    seat_key(seat, KEY_PAD_START);
    assert_false(seat->stage.wants_to_quit);

    fake_host_put(&seat->fake, "/picked/essay.txt", "Essay", 5);
    pupil_drop(seat, "/picked/essay.txt", false);
    assert_int_equal(strncmp(seat->stage.notice.words.message, "essay.txt: ", 11), 0);
}

TEST(own_levels_are_opened_and_downloaded)
{
    for (int32_t number = 0; mode_at(number) != NULL; number++) {
        if (mode_at(number)->campaign != NULL) {
            Seat *seat = seat_in_browser();
            proofread_allow_template(&seat->fake.host, mode_at(number)->campaign);
            seat_click(seat, mode_at(number)->name);
            click_and_look(seat, "own-levels");
            assert_picks_files(seat);
            click_and_look(seat, "new-level");
            assert_downloads(seat, "download-level", ".txt");
            assert_non_null(fake_host_file(&seat->fake, seat->fake.handed_over.text));
        }
    }
}

/* What was handed over is a list of names, with spaces between them. */
static void assert_downloads_and_drops(Seat *seat, const char *id, const char *ending)
{
    assert_downloads(seat, id, ending);
    for (const char *rest = seat->fake.handed_over.text; *rest != '\0'; rest += strspn(rest, " ")) {
        const size_t length = strcspn(rest, " ");
        assert_null(fake_host_file(&seat->fake, phrase("%.*s", (int)length, rest).text));
        rest += length;
    }
}

TEST(hand_ins_replays_and_the_report_are_downloaded)
{
    Seat *seat = seat_in_browser();
    proofread_allow_name("Ana");
    proofread_allow_name(class_code_spaced(SHIFT_7_CODE).text);
    pupil_play(seat, "Ana", SHIFT_7_CODE, (Sign)NO_SIGN);
    assert_downloads_and_drops(seat, "hand-in", ".replay");
    look(seat);
    const Phrase handed_in = seat->fake.handed_over;
    click_and_look(seat, "watch");
    assert_downloads_and_drops(seat, "download", handed_in.text);
    pupil_open_report(seat);
    assert_picks_files(seat);
    assert_downloads_and_drops(seat, "save", ".html pages/report-2026-12-25-all.csv");
    look(seat);
    seat_click(seat, "back");
    seat_click(seat, "teaching");
    assert_downloads_and_drops(seat, "print-notebook", "pages/notebook.html");
    look(seat);
}

TEST(a_class_code_has_a_link_only_on_a_page)
{
    Seat *seat = seat_in_browser();
    seat_click(seat, "classroom");
    seat_click(seat, "make-code");
    const char *code = stage_code(&seat->stage);
    proofread_allow_name(class_code_spaced(code).text);
    look(seat);
    click_and_look(seat, "copy-link");
    assert_string_equal(seat->fake.clipboard.text, phrase(FAKE_PAGE_ADDRESS "?code=%s", code).text);

    seat = seat_take(QUICK);
    seat_click(seat, "classroom");
    seat_click(seat, "make-code");
    assert_null(seat_widget(seat, "copy-link"));
}

TEST(exported_progress_is_downloaded_and_takes_no_room_afterwards)
{
    Seat *seat = seat_in_browser();
    seat_click(seat, "players");
    click_and_look(seat, "transfer");
    assert_picks_files(seat);
    assert_downloads_and_drops(seat, "export", "player-2026-12-25.progress");
    look(seat);
}

TEST(advice_about_damage_names_no_folder)
{
    Seat *seat = seat_in_browser();
    seat_leave();
    fake_host_put(&seat->fake, "profile.json", "{", 1);
    seat_restart(seat);
    assert_non_null(strstr(seat->stage.notice.words.message, "import it"));
    seat_leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_opens_files_and_nothing_on_it_quits),
        cmocka_unit_test(own_levels_are_opened_and_downloaded),
        cmocka_unit_test(hand_ins_replays_and_the_report_are_downloaded),
        cmocka_unit_test(a_class_code_has_a_link_only_on_a_page),
        cmocka_unit_test(exported_progress_is_downloaded_and_takes_no_room_afterwards),
        cmocka_unit_test(advice_about_damage_names_no_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
