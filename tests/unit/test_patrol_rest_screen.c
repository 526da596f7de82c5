/* A patrol's rest as the player meets it: by any device, never by accident, and with words that
 * fit.
 */
#include "games/patrol/rules/belt.h"
#include "games/patrol/view/rest/pairing.h"
#include "games/patrol/view/runs/story.h"
#include "support/check.h"
#include "support/frames.h"
#include "support/patroller.h"
#include "support/proofread.h"
#include "support/tongue.h"

static Seat *at_first_rest(void)
{
    Seat *seat = seat_in_round("patrol");
    patroller_clear_stretch(seat);
    return seat;
}

/* Rich, with a full belt, a choice of route, and three tools on offer that are not carried. */
static Seat *at_crowded_rest(void)
{
    Seat *seat = at_first_rest();
    Patrol *game = patroller_game(seat);
    for (int32_t i = 0; i < PATROL_SLOT_COUNT; i++) {
        belt_take(game, (Tool)(TOOL_LONG_THREAD + i), i);
    }
    game->points = 888888;
    game->rest = (Rest){{TOOL_SCANNER, TOOL_T_CELL, TOOL_FEVER},
                        NO_OFFER,
                        .routes = {{ORGAN_HEART, TUMOUR_SHELL}, {ORGAN_BRAIN, TUMOUR_HOPPER}},
                        .route_count = PATROL_ROUTE_COUNT};
    seat_wait(seat, TICKS_PER_SECOND);
    return seat;
}

/* By the mouse if there are no keys; otherwise they are four ways and then the one that chooses. */
static void choose(Seat *seat, const Key *keys, const char *id)
{
    const Menu *menu = &stage_screen(&seat->stage)->menu;
    if (keys == NULL) {
        seat_click(seat, id);
        return;
    }
    Random random = {1};
    for (int32_t presses = 0; !text_equal(menu->widgets[menu->focused].id.text, id); presses++) {
        assert_true(presses < 5000);
        seat_key(seat, keys[random_between(&random, 0, 3)]);
    }
    seat_key(seat, keys[4]);
}

TEST(a_finger_reads_a_tool_before_it_gives_it_up)
{
    Seat *seat = at_crowded_rest();
    const Patrol *game = patroller_game(seat);
    const Tool carried = game->slots[5].tool;
    seat_tap(seat, "tool-6");
    seat_wait(seat, 60);
    assert_true(seat_shows(seat, tr("It has not helped yet.")));
    seat_tap(seat, "offer-2");
    assert_false(seat_shows(seat, tr("It has not helped yet.")));
    seat_tap(seat, "slot-6");
    assert_true(seat_shows(seat, tr("It has not helped yet.")) &&
                seat_shows(seat, tr("Tap again")));
    assert_int_equal(game->slots[5].tool, carried);
    seat_tap(seat, "slot-6");
    assert_int_equal(game->slots[5].tool, TOOL_T_CELL);
    assert_int_equal(menu_lit(&stage_screen(&seat->stage)->menu), NO_WIDGET);
    seat_tap(seat, "route-2");
    seat_tap(seat, "continue");
    assert_int_equal(game->phase, PATROL_PLAYING);
    seat_leave();
}

TEST(mouse_keys_and_pad_each_swap_a_tool_buy_things_choose_a_route_and_go_on)
{
    static const Key KEYS[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_RETURN};
    static const Key PAD[] = {KEY_PAD_UP, KEY_PAD_DOWN, KEY_STICK_LEFT, KEY_STICK_RIGHT, KEY_PAD_A};
    const Key *const devices[] = {NULL, KEYS, PAD};
    const char *const ids[] = {"offer-2", "slot-6", "life", "refresh", "route-2", "continue"};
    for (int32_t device = 0; device < COUNT_OF(devices); device++) {
        Seat *seat = at_crowded_rest();
        const Patrol *game = patroller_game(seat);
        assert_null(seat_widget(seat, "slot-1"));
        assert_null(seat_widget(seat, "use-wall"));
        for (int32_t i = 0; i < COUNT_OF(ids) - 1; i++) {
            choose(seat, devices[device], ids[i]);
        }
        assert_int_equal(game->slots[5].tool, TOOL_T_CELL);
        assert_true(game->rest.lives_bought == 1 && game->rest.refreshes == 1);
        assert_int_equal(game->rest.route, 1);
        choose(seat, devices[device], ids[COUNT_OF(ids) - 1]);
        seat_wait(seat, 1);
        assert_int_equal(game->phase, PATROL_PLAYING);
        assert_int_equal(round_kinds_of_power_used(&seat->stage.play.round), 0);
        assert_non_null(seat_widget(seat, "use-wall"));
    }
    seat_leave();
}

TEST(a_swap_can_be_cancelled_and_the_way_on_names_the_route)
{
    Seat *seat = at_crowded_rest();
    const Patrol *game = patroller_game(seat);
    assert_true(seat_shows(seat, "Stretch 1 cleared!"));
    seat_click(seat, "offer-2");
    seat_click(seat, "keep");
    assert_true(game->rest.waiting_offer == NO_OFFER && game->rest.tools_taken == 0);
    seat_click(seat, "offer-2");
    seat_click(seat, "slot-1");
    assert_string_equal(seat_widget(seat, "continue")->label.text, "Next stop: Heart");
    seat_leave();
}

TEST(the_title_shows_a_waiting_run_and_the_results_what_lost_it)
{
    Seat *seat = at_first_rest();
    patroller_leave(seat);
    seat_wait(seat, TICKS_PER_SECOND);
    assert_true(seat_shows(seat, "Continue"));
    seat_click(seat, "patrol");
    seat_click(seat, "continue");
    patroller_finish(seat, false);
    seat_wait(seat, 5 * TICKS_PER_SECOND);
    const PatrolStory *story = &patroller_game(seat)->story;
    assert_true(story->wounds > 0 && story->wounds_at_exit == story->wounds);
    assert_true(seat_shows(seat, "Cancer got past"));
    assert_true(seat_shows(seat, phrase("−%d", story->wounds).text));
    seat_click(seat, "menu");
    seat_wait(seat, TICKS_PER_SECOND);
    assert_false(seat_shows(seat, "Continue"));
    seat_leave();
}

static void press_and_let_go(Seat *seat, bool by_pad)
{
    if (by_pad) {
        seat_key(seat, KEY_PAD_A);
    }
    seat_button(seat, !by_pad);
    seat_wait(seat, 4);
    seat_button(seat, false);
    seat_wait(seat, 8);
}

TEST(a_hand_that_is_still_mashing_picks_nothing_until_it_has_stopped)
{
    for (int32_t by_pad = 0; by_pad <= 1; by_pad++) {
        Seat *seat = at_first_rest();
        seat->stage.options.skips_introductions = false;
        seat_move(seat, rect_centre(seat_widget(seat, "offer-1")->area));
        seat_wait(seat, 1);
        for (int32_t press = 0; press < 12; press++) {
            press_and_let_go(seat, by_pad != 0);
        }
        assert_int_equal(patroller_game(seat)->slot_count, 0);
        seat_wait(seat, TICKS_PER_SECOND / 2);
        press_and_let_go(seat, by_pad != 0);
        assert_int_equal(patroller_game(seat)->slot_count, 1);
    }
    seat_leave();
}

TEST(a_script_can_click_at_once_even_on_a_first_run)
{
    Seat *seat = at_first_rest();
    seat->stage.options.skips_introductions = false;
    seat_click(seat, "offer-1");
    seat_click(seat, "continue");
    assert_int_equal(patroller_game(seat)->slot_count, 1);
    assert_int_equal(patroller_game(seat)->phase, PATROL_PLAYING);
    seat_leave();
}

TEST(a_replay_shows_the_rest)
{
    Seat *seat = at_first_rest();
    const int32_t rest_tick = seat->stage.play.round.tick;
    const Tool offer = patroller_game(seat)->rest.offers[0];
    seat_wait(seat, 100);
    patroller_finish(seat, false);
    seat_click(seat, "watch");
    seat_wait(seat, rest_tick + 90);
    assert_true(seat_shows(seat, TOOLS[offer].title));
    seat_leave();
}

static int32_t proofread_rest(Seat *seat, const char *what)
{
    int32_t faults = 0;
    for (int32_t large = 0; large <= 1; large++) {
        seat->stage.player.settings.value[SETTING_LARGE_TEXT] = large;
        seat_wait(seat, 1);
        frames_draw(&seat->stage, 0);
        faults += proofread_faults(what);
        const Round *round = &seat->stage.play.round;
        story_draw_review(round, proofread_begin(large != 0), (Rect){24, 352, 1232, 268}, 999);
        faults += proofread_faults(what);
    }
    return faults;
}

TEST(every_tool_fits_its_card_its_tip_and_the_results_at_every_level)
{
    Seat *seat = at_crowded_rest();
    Patrol *game = patroller_game(seat);
    int32_t faults = 0;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        game->rest.offers[0] = tool;
        game->story.deeds[tool] = 888;
        seat_move(seat, (Vec){0, 0});
        for (int32_t level = 0; level < TOOL_LEVELS; level++) {
            game->slots[0] = level > 0 ? (Slot){tool, .level = level} : game->slots[1];
            faults += proofread_rest(seat, TOOLS[tool].name);
        }
        seat_move(seat, rect_centre(seat_widget(seat, "tool-1")->area));
        faults += proofread_rest(seat, TOOLS[tool].name);
    }
    assert_int_equal(faults, 0);
    seat_leave();
}

TEST(every_organ_tumour_and_outlook_fits)
{
    Seat *seat = at_crowded_rest();
    Patrol *game = patroller_game(seat);
    int32_t faults = 0;
    for (int32_t stretch = 0; stretch < PATROL_STRETCH_COUNT - 1; stretch++) {
        game->stretch = stretch;
        game->rest.routes[0] =
            (Leg){(Organ)(stretch % ORGAN_COUNT), (TumourKind)(stretch % TUMOUR_COUNT)};
        for (int32_t forks = 0; forks <= 1; forks++) {
            game->rest.route_count = forks * PATROL_ROUTE_COUNT;
            game->lives = forks;
            faults += proofread_rest(seat, phrase("stretch %d", stretch).text);
        }
    }
    assert_int_equal(faults, 0);
    seat_leave();
}

TEST(tools_go_well_together_when_one_gives_what_the_other_feeds_on)
{
    assert_true(pairing_is_good(TOOL_SCANNER, TOOL_T_CELL));
    assert_true(pairing_is_good(TOOL_T_CELL, TOOL_HELPER_CELL));
    assert_true(pairing_is_good(TOOL_BOOSTER, TOOL_DRIP));
    assert_false(pairing_is_good(TOOL_SCANNER, TOOL_STAIN));
    assert_false(pairing_is_good(TOOL_COMPLEMENT, TOOL_COMPLEMENT));
}

int main(void)
{
    tongue_choose_tests("*_fit*");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_reads_a_tool_before_it_gives_it_up),
        cmocka_unit_test(mouse_keys_and_pad_each_swap_a_tool_buy_things_choose_a_route_and_go_on),
        cmocka_unit_test(a_swap_can_be_cancelled_and_the_way_on_names_the_route),
        cmocka_unit_test(the_title_shows_a_waiting_run_and_the_results_what_lost_it),
        cmocka_unit_test(a_hand_that_is_still_mashing_picks_nothing_until_it_has_stopped),
        cmocka_unit_test(a_script_can_click_at_once_even_on_a_first_run),
        cmocka_unit_test(a_replay_shows_the_rest),
        cmocka_unit_test(every_tool_fits_its_card_its_tip_and_the_results_at_every_level),
        cmocka_unit_test(every_organ_tumour_and_outlook_fits),
        cmocka_unit_test(tools_go_well_together_when_one_gives_what_the_other_feeds_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
