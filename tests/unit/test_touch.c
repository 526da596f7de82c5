/* What fingers do that a mouse does not: wobble, come several at once, hide things and vanish. */
#include "games/outbreak/rules/state.h"
#include "games/overdose/rules/mixer.h"
#include "games/sorting/rules/cells.h"
#include "games/sorting/view/card.h"
#include "games/sorting/view/placement.h"
#include "support/check.h"
#include "support/patroller.h"
#include "support/pupil.h"

enum {
    FINGER = 1,
    THUMB,
    PALM
};

static const Vec REJECT = {106, 360};
static const Vec ACCEPT = {1174, 360};
static const Vec CORNER = {1000, 700};

static Vec middle_of(const Seat *seat, const char *id)
{
    assert_non_null(seat_widget(seat, id));
    return rect_centre(seat_widget(seat, id)->area);
}

static const Menu *menu_of(const Seat *seat)
{
    return &stage_screen(&seat->stage)->menu;
}

static void drag(Seat *seat, Vec from, Vec to)
{
    seat_touch(seat, INPUT_TOUCH_DOWN, from, FINGER);
    seat_touch(seat, INPUT_TOUCH_MOVED, to, FINGER);
    seat_touch(seat, INPUT_TOUCH_UP, to, FINGER);
}

typedef struct Sortie {
    Seat *seat;
    const Sorting *game;
    Vec cell;
    Vec zone; /* the right one */
} Sortie;

static Sortie at_first_cell(void)
{
    Seat *seat = seat_in_round("timed");
    const Sorting *game = seat->stage.play.round.state;
    seat_wait(seat, 120);
    const Cell *cell = &game->cells[0];
    return (Sortie){seat, game, vec_from_point(cell->at), cell->nature.cancer ? REJECT : ACCEPT};
}

TEST(a_zone_takes_the_cell_after_a_press_of_any_length_with_any_wobble)
{
    for (int32_t way = 0; way < 16; way++) {
        const Sortie it = at_first_cell();
        const int32_t ticks = way % 2 == 0 ? 0 : 90;
        const Vec rolled = vec_moved(it.cell, way / 2 % 2 == 0 ? 0 : 20, 0);
        const int32_t gap_ticks = way / 4 % 2 == 0 ? 0 : 30;
        if (way < 8) {
            seat_touch(it.seat, INPUT_TOUCH_DOWN, it.cell, FINGER);
            seat_wait(it.seat, ticks);
            seat_touch(it.seat, INPUT_TOUCH_UP, rolled, FINGER);
            seat_wait(it.seat, gap_ticks);
            seat_tap_at(it.seat, it.zone, FINGER);
        } else {
            seat_move(it.seat, it.cell);
            seat_button(it.seat, true);
            seat_wait(it.seat, ticks);
            seat_move(it.seat, rolled);
            seat_button(it.seat, false);
            seat_wait(it.seat, gap_ticks);
            seat_move(it.seat, it.zone);
            seat_button(it.seat, true);
            seat_button(it.seat, false);
        }
        seat_wait(it.seat, 1);
        assert_true(it.game->score == 1 && it.game->held == 0 && it.game->hovered == 0);
    }
    seat_leave();
}

TEST(a_tapped_cell_makes_way_for_another_and_is_put_back_by_a_tap_on_nothing)
{
    const Sortie it = at_first_cell();
    const int32_t other = it.game->cells[1].id;
    seat_tap_at(it.seat, it.cell, FINGER);
    seat_wait(it.seat, 5);
    seat_tap_at(it.seat, vec_from_point(it.game->cells[1].at), FINGER);
    seat_wait(it.seat, 5);
    assert_int_equal(it.game->held, other);
    seat_tap_at(it.seat, CORNER, FINGER);
    seat_tap_at(it.seat, it.zone, FINGER);
    seat_wait(it.seat, 1);
    assert_true(it.game->held == 0 && it.game->score == 0 && sorting_lives(it.game) == 5);
    seat_leave();
}

TEST(a_finger_that_is_cancelled_or_lost_over_a_zone_sorts_nothing)
{
    const InputKind endings[] = {INPUT_TOUCH_CANCELLED, INPUT_FOCUS_LOST};
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        const Sortie it = at_first_cell();
        seat_touch(it.seat, INPUT_TOUCH_DOWN, it.cell, FINGER);
        seat_touch(it.seat, INPUT_TOUCH_MOVED, it.zone, FINGER);
        seat_touch(it.seat, INPUT_TOUCH_DOWN, middle_of(it.seat, "use-wall"), THUMB);
        seat_wait(it.seat, 1);
        seat_touch(it.seat, endings[i], it.zone, THUMB);
        seat_touch(it.seat, endings[i], it.zone, FINGER);
        seat_touch(it.seat, INPUT_TOUCH_UP, it.zone, FINGER);
        seat_wait(it.seat, 1);
        assert_true(it.game->held == 0 && it.game->score == 0 && sorting_lives(it.game) == 5);
        assert_int_equal(round_kinds_of_power_used(&it.seat->stage.play.round), 0);
    }
    seat_leave();
}

TEST(a_second_finger_uses_a_power_up_during_a_drag_and_a_palm_does_nothing)
{
    const Sortie it = at_first_cell();
    const Round *round = &it.seat->stage.play.round;
    const Vec dial = middle_of(it.seat, "use-destroy");
    const int32_t id = it.game->cells[0].id;
    seat_touch(it.seat, INPUT_TOUCH_DOWN, dial, PALM);
    seat_touch(it.seat, INPUT_TOUCH_DOWN, it.cell, FINGER);
    seat_touch(it.seat, INPUT_TOUCH_MOVED, it.zone, FINGER);
    seat_wait(it.seat, 60);
    seat_touch(it.seat, INPUT_TOUCH_UP, dial, PALM);
    seat_tap_at(it.seat, vec_from_point(it.game->cells[1].at), PALM);
    seat_tap_at(it.seat, it.zone.x < 640 ? ACCEPT : REJECT, PALM);
    seat_tap_at(it.seat, middle_of(it.seat, "use-freeze"), THUMB);
    seat_wait(it.seat, 1);
    assert_true(it.game->held == id && round->powers.active == POWER_FREEZE);
    seat_touch(it.seat, INPUT_TOUCH_UP, it.zone, FINGER);
    seat_wait(it.seat, 1);
    assert_true(it.game->score == 1 && round_kinds_of_power_used(round) == 1);
    seat_leave();
}

TEST(a_card_is_in_the_field_and_never_under_the_finger_or_below_it)
{
    const Sortie it = at_first_cell();
    const float height = card_usual_height(&it.game->plan.book);
    for (int32_t x = 0; x <= FIELD_WIDTH; x += 20) {
        for (int32_t y = ENTRY_Y; y <= EXIT_Y; y += 5) {
            const Vec finger = {(float)x, (float)y};
            const Rect card = placement_area_by_finger(it.game, &it.game->cells[0], finger, height);
            assert_true(card.x >= 0 && card.y >= 0 && card.x + card.width <= FIELD_WIDTH);
            assert_false(rect_contains(rect_inset(card, -50, -50), finger));
            assert_true(rect_centre(card).y <= finger.y);
        }
    }
    seat_leave();
}

TEST(timed_can_be_won_by_two_hands_and_ranks_as_it_does_by_mouse)
{
    const Sortie it = at_first_cell();
    while (it.seat->stage.play.round.status == ROUND_PLAYING) {
        if (it.game->cell_count > 0) {
            const Cell cell = it.game->cells[0];
            seat_tap_at(it.seat, vec_from_point(cell.at), FINGER);
            seat_tap_at(it.seat, cell.nature.cancer ? REJECT : ACCEPT, THUMB);
        }
        seat_wait(it.seat, 10);
    }
    seat_wait(it.seat, 200);
    assert_int_equal(tally_get(&it.seat->stage.player.profile.best, "timed"), 45);
    seat_leave();
}

/* Three still cells in a row on the way to Reject: cancer, cancer, and a healthy one. */
static Seat *at_marked_row(void)
{
    Seat *seat = seat_in_round("patrol");
    Patrol *game = patroller_game(seat);
    while (game->cell_count < 3) {
        seat_wait(seat, 1);
    }
    for (int32_t i = 0; i < 3; i++) {
        const Point at = point_from_ints(900 - 200 * i, 360);
        game->cells[i] =
            (PatrolCell){.id = game->cells[i].id, .at = at, .was = at, .cancer = i < 2};
        seat_tap_at(seat, vec_from_point(at), FINGER);
        seat_wait(seat, 20);
        assert_int_not_equal(game->cells[i].mark, MARK_NONE);
    }
    seat_tap_at(seat, CORNER, FINGER);
    seat_wait(seat, 1);
    return seat;
}

TEST(a_drag_chains_patrol_cells_but_the_jump_from_tap_to_tap_brushes_none)
{
    Seat *seat = at_marked_row();
    const Patrol *game = patroller_game(seat);
    seat_touch(seat, INPUT_TOUCH_DOWN, vec_from_point(game->cells[0].at), FINGER);
    seat_touch(seat, INPUT_TOUCH_MOVED, vec_from_point(game->cells[1].at), FINGER);
    seat_wait(seat, 1);
    assert_int_equal(game->chain.length, 2);

    seat = at_marked_row();
    game = patroller_game(seat);
    seat_tap_at(seat, vec_from_point(game->cells[0].at), FINGER);
    seat_wait(seat, 5);
    seat_tap_at(seat, REJECT, FINGER);
    seat_wait(seat, 1);
    assert_int_equal(round_result(&seat->stage.play.round).score, 1);
    seat_leave();
}

TEST(a_tap_pops_one_zombie_while_a_palm_rests)
{
    Seat *seat = seat_in_round("outbreak");
    const Outbreak *game = seat->stage.play.round.state;
    seat_touch(seat, INPUT_TOUCH_DOWN, CORNER, PALM);
    while (game->zombie_count == 0 ||
           vec_distance(vec_from_point(game->zombies[0].at), (Vec){640, 360}) > 200) {
        seat_wait(seat, 1);
    }
    const int32_t misses = game->misses;
    seat_tap_at(seat, vec_from_point(game->zombies[0].at), FINGER);
    seat_touch(seat, INPUT_TOUCH_UP, CORNER, PALM);
    seat_wait(seat, 1);
    assert_true(game->kills == 1 && game->misses == misses && !game->pointer_present);
    seat_leave();
}

TEST(drumming_blindly_on_outbreak_counts_as_assisted_and_quick_tapping_does_not)
{
    Seat *seat = seat_in_round("outbreak");
    for (int32_t gap_ticks = 7; gap_ticks > 0; gap_ticks -= 4) {
        for (int32_t taps = 0; taps < 40; taps++) {
            seat_tap_at(seat, CORNER, FINGER + taps % 3);
            seat_wait(seat, gap_ticks);
        }
        assert_int_equal(seat->stage.play.round.setup.assisted, gap_ticks == 3);
    }
    seat_leave();
}

TEST(one_finger_sweeps_the_mixer_while_another_fires_and_a_button_clears_it)
{
    Seat *seat = seat_in_round("overdose");
    const Overdose *game = seat->stage.play.round.state;
    const uint8_t *charge = game->mixer.charge.of;
    const Vec beside_red = {SELECTOR_FIRST_X - 35, SELECTOR_TOP - 35};
    seat_touch(seat, INPUT_TOUCH_DOWN, beside_red, THUMB);
    seat_tap_at(seat, (Vec){WOUND_X, 200}, FINGER);
    seat_touch(seat, INPUT_TOUCH_MOVED, vec_moved(beside_red, 150, 0), THUMB);
    seat_touch(seat, INPUT_TOUCH_UP, vec_moved(beside_red, 150, 0), THUMB);
    seat_wait(seat, 1);
    assert_int_equal(game->shots, 1);
    assert_true(charge[0] == DOSE_FULL && charge[1] == DOSE_FULL && charge[2] == DOSE_FULL);
    seat_tap(seat, "secondary");
    seat_wait(seat, 1);
    assert_true(charge[0] == 0 && charge[1] == 0 && charge[2] == 0);
    seat_leave();
}

TEST(a_list_follows_a_finger_and_no_row_is_chosen)
{
    Seat *seat = seat_take(QUICK);
    for (int32_t i = 1; i <= 8; i++) {
        pupil_play(seat, phrase("Pupil %d", i).text, SHIFT_7_CODE, SIGN_STOP);
    }
    pupil_open_report(seat);
    const List *list = &menu_of(seat)->list;
    const Vec row = middle_of(seat, "pupil-3");
    drag(seat, row, vec_moved(row, 0, -600));
    assert_true(list->first_row > 0 && list->first_row == list_last_first_row(list));
    assert_int_equal(menu_lit(menu_of(seat)), NO_WIDGET);
    drag(seat, row, vec_moved(row, 0, 600));
    assert_int_equal(list->first_row, 0);
    drag(seat, row, vec_moved(row, 0, 15));
    assert_null(seat_widget(seat, "pupil-3"));
    seat_leave();
}

TEST(a_slider_is_dragged_a_near_miss_counts_and_two_fingers_on_a_button_buy_once)
{
    Seat *seat = seat_take(QUICK);
    Player *player = &seat->stage.player;
    seat_tap(seat, "settings");
    const Vec knob = middle_of(seat, SETTINGS[SETTING_MUSIC_VOLUME].name);
    drag(seat, knob, vec_moved(knob, -600, 40));
    assert_int_equal(player->settings.value[SETTING_MUSIC_VOLUME], 0);
    seat_tap_at(seat, vec_moved(middle_of(seat, "back"), 0, -38), FINGER);

    player->profile.money = 1000;
    seat_tap(seat, "shop");
    const Vec buy = middle_of(seat, "buy-wall");
    for (int32_t first = FINGER; first <= THUMB; first++) {
        const int32_t before = player->profile.stock.count[POWER_WALL];
        seat_touch(seat, INPUT_TOUCH_DOWN, buy, FINGER);
        seat_touch(seat, INPUT_TOUCH_DOWN, buy, THUMB);
        seat_touch(seat, INPUT_TOUCH_UP, buy, first);
        seat_touch(seat, INPUT_TOUCH_UP, buy, FINGER + THUMB - first);
        assert_int_equal(player->profile.stock.count[POWER_WALL], before + 1);
    }
    seat_leave();
}

TEST(a_level_is_shown_before_it_starts_and_the_editors_waves_scroll_and_move)
{
    Seat *seat = seat_take(QUICK);
    seat_tap(seat, "overdose");
    seat_tap(seat, "new-level");
    seat_tap(seat, "new-level");
    seat_tap(seat, "own-1");
    assert_true(seat_shows(seat, "Tap again"));
    seat_tap(seat, "edit");
    const Vec wave = middle_of(seat, "wave-1");
    drag(seat, wave, vec_moved(wave, 15, 0));
    assert_true(vec_distance(middle_of(seat, "wave-1"), wave) < 1);
    drag(seat, wave, vec_moved(wave, 60, 0));
    assert_true(middle_of(seat, "wave-1").x > wave.x + 20);
    for (int32_t i = 0; i < 6; i++) {
        seat_tap(seat, "add");
    }
    assert_null(seat_widget(seat, "wave-1"));
    drag(seat, (Vec){1225, 430}, (Vec){1225, 700});
    assert_non_null(seat_widget(seat, "wave-1"));
    seat_leave();
}

TEST(prompts_speak_of_touch_until_the_mouse_really_moves)
{
    Seat *seat = seat_take(QUICK);
    const Vec button = middle_of(seat, "tutorial");
    seat_tap(seat, "tutorial");
    seat_move(seat, button);
    seat_wait(seat, 1);
    assert_true(seat_shows(seat, "Touch one") && !seat_shows(seat, "Z"));
    seat_move(seat, CORNER);
    assert_true(seat_shows(seat, "Point at one") && seat_shows(seat, "Z"));
    seat_touch(seat, INPUT_TOUCH_DOWN, button, PALM);
    seat_click(seat, "pause");
    ASSERT_SCREEN(seat, "pause");
    seat_leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            drumming_blindly_on_outbreak_counts_as_assisted_and_quick_tapping_does_not),
        cmocka_unit_test(a_zone_takes_the_cell_after_a_press_of_any_length_with_any_wobble),
        cmocka_unit_test(a_tapped_cell_makes_way_for_another_and_is_put_back_by_a_tap_on_nothing),
        cmocka_unit_test(a_finger_that_is_cancelled_or_lost_over_a_zone_sorts_nothing),
        cmocka_unit_test(a_second_finger_uses_a_power_up_during_a_drag_and_a_palm_does_nothing),
        cmocka_unit_test(a_card_is_in_the_field_and_never_under_the_finger_or_below_it),
        cmocka_unit_test(timed_can_be_won_by_two_hands_and_ranks_as_it_does_by_mouse),
        cmocka_unit_test(a_drag_chains_patrol_cells_but_the_jump_from_tap_to_tap_brushes_none),
        cmocka_unit_test(a_tap_pops_one_zombie_while_a_palm_rests),
        cmocka_unit_test(one_finger_sweeps_the_mixer_while_another_fires_and_a_button_clears_it),
        cmocka_unit_test(a_list_follows_a_finger_and_no_row_is_chosen),
        cmocka_unit_test(
            a_slider_is_dragged_a_near_miss_counts_and_two_fingers_on_a_button_buy_once),
        cmocka_unit_test(a_level_is_shown_before_it_starts_and_the_editors_waves_scroll_and_move),
        cmocka_unit_test(prompts_speak_of_touch_until_the_mouse_really_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
