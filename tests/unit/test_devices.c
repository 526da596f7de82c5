/* Every menu and mode by keyboard, gamepad or finger alone, and keys that can be changed. */
#include "games/sorting/rules/cells.h"
#include "support/check.h"
#include "support/frames.h"
#include "support/pupil.h"
#include "support/seat.h"

#include <ctype.h>

typedef struct Grip {
    Key ways[4]; /* up, down, left, right */
    Key choose;
    Key back;
    Key send[2];
    Key hit;
    Key freeze;
    Key pause;
} Grip;

static const Grip HANDS[] = {
    {.ways = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT},
     .choose = KEY_RETURN,
     .back = KEY_ESCAPE,
     .send = {KEY_A, KEY_D},
     .hit = KEY_A,
     .freeze = KEY_X,
     .pause = KEY_ESCAPE},
    {.ways = {KEY_STICK_UP, KEY_STICK_DOWN, KEY_STICK_LEFT, KEY_STICK_RIGHT},
     .choose = KEY_PAD_A,
     .back = KEY_PAD_B,
     .send = {KEY_PAD_LEFT_SHOULDER, KEY_PAD_RIGHT_SHOULDER},
     .hit = KEY_PAD_A,
     .freeze = KEY_PAD_UP,
     .pause = KEY_PAD_START},
};

static const Menu *menu_of(const Seat *seat)
{
    return &stage_screen(&seat->stage)->menu;
}

/* To its row first, and then along that. */
static int32_t way_toward(const Menu *menu, const Widget *goal)
{
    const Vec from = rect_centre(menu->widgets[menu->focused].area);
    const Vec to = rect_centre(goal->area);
    return fabsf(to.y - from.y) > goal->area.height / 2 ? to.y > from.y : 2 + (to.x > from.x);
}

/* Heads for the widget with the four directions, and wanders if that does not get there. */
static void focus_on(Seat *seat, const Grip *hands, const char *id)
{
    Random random = {1};
    for (int32_t presses = 0; presses < 20000; presses++) {
        const Menu *menu = menu_of(seat);
        if (menu->lead == LEAD_KEYS && text_equal(menu->widgets[menu->focused].id.text, id)) {
            return;
        }
        const Widget *goal = presses < 30 ? seat_widget(seat, id) : NULL;
        seat_key(
            seat,
            hands->ways[goal != NULL ? way_toward(menu, goal) : random_between(&random, 0, 3)]);
    }
    fail_msg("\"%s\" cannot be reached on the %s screen.", id, stage_screen_name(&seat->stage));
}

static void choose(Seat *seat, const Grip *hands, const char *id)
{
    focus_on(seat, hands, id);
    seat_key(seat, hands->choose);
}

static void reach_every_widget(Seat *seat, const Grip *hands)
{
    for (int32_t i = 0; i < menu_of(seat)->count; i++) {
        const Phrase id = menu_of(seat)->widgets[i].id;
        focus_on(seat, hands, id.text);
    }
}

static void start(Seat *seat, const Grip *hands, const char *mode)
{
    choose(seat, hands, mode);
    while (stage_screen(&seat->stage)->id != SCREEN_PLAY) {
        reach_every_widget(seat, hands);
        choose(seat, hands, stage_screen(&seat->stage)->id == SCREEN_LEVELS ? "level-1" : "start");
    }
}

static const char *const ROUTES[][4] = {{"shop"},
                                        {"shop", "shelf-styles"},
                                        {"help"},
                                        {"credits"},
                                        {"daily"},
                                        {"records"},
                                        {"achievements"},
                                        {"players", "new-player"},
                                        {"players", "edit-players", "player-1"},
                                        {"classroom", "enter-code"},
                                        {"classroom", "report"},
                                        {"classroom", "teaching"},
                                        {"classroom", "make-code"},
                                        {"classroom", "make-code", "overdose"},
                                        {"settings"},
                                        {"settings", "display"},
                                        {"settings", "assists"},
                                        {"settings", "keys", "page-2"},
                                        {"settings", "keys", "page-4"},
                                        {"clinic", "notebook"},
                                        {"patrol"},
                                        {"overdose", "new-level"}};

TEST(every_widget_of_every_menu_can_be_reached_and_left)
{
    for (int32_t device = 0; device < COUNT_OF(HANDS); device++) {
        const Grip *hands = &HANDS[device];
        Seat *seat = seat_take(QUICK);
        reach_every_widget(seat, hands);
        for (int32_t route = 0; route < COUNT_OF(ROUTES); route++) {
            for (const char *const *id = ROUTES[route]; *id != NULL; id++) {
                choose(seat, hands, *id);
            }
            reach_every_widget(seat, hands);
            seat_key(seat, hands->back);
            seat_key(seat, hands->back);
            ASSERT_SCREEN(seat, "title");
        }
    }
    seat_leave();
}

/* Each takes a finger that lands on its middle, and none acts if that finger is taken away. */
static void touch_every_widget(Seat *seat)
{
    const Menu *menu = menu_of(seat);
    const int32_t money = seat->stage.player.profile.money;
    for (int32_t i = 0; i < menu->count; i++) {
        const Widget widget = menu->widgets[i];
        seat_touch(seat, INPUT_TOUCH_DOWN, rect_centre(widget.area), 1);
        assert_int_not_equal(menu->pressed, NO_WIDGET);
        assert_string_equal(menu->widgets[menu->pressed].id.text, widget.id.text);
        seat_touch(seat, INPUT_TOUCH_CANCELLED, rect_centre(widget.area), 1);
        assert_true(menu == menu_of(seat) && menu_lit(menu) == NO_WIDGET &&
                    menu->hovered == NO_WIDGET);
    }
    assert_int_equal(seat->stage.player.profile.money, money);
}

static void tap_along(Seat *seat, const char *const *ids)
{
    for (; *ids != NULL; ids++) {
        seat_tap(seat, *ids);
        touch_every_widget(seat);
    }
}

#define TAP_ALONG(seat, ...) tap_along(seat, (const char *const[]){__VA_ARGS__, NULL})

static void tap_back_to_title(Seat *seat)
{
    for (int32_t taps = 0; taps < 4 && seat->stage.depth > 1; taps++) {
        seat_tap(seat, seat_widget(seat, "back") != NULL ? "back" : "menu");
    }
    ASSERT_SCREEN(seat, "title");
}

TEST(every_menu_can_be_touched_all_over_and_left_by_finger)
{
    Seat *seat = seat_take(QUICK);
    seat->stage.player.profile.money = MONEY_LIMIT;
    touch_every_widget(seat);
    for (int32_t route = 0; route < COUNT_OF(ROUTES); route++) {
        tap_along(seat, ROUTES[route]);
        tap_back_to_title(seat);
    }
    TAP_ALONG(seat, "language", "back", "settings", "keys", "key-wall");
    tap_back_to_title(seat);
    TAP_ALONG(seat, "classroom", "teaching", "level-7", "projector", "answer", "next");
    assert_true(seat_shows(seat, "Card 2"));
    tap_back_to_title(seat);
    TAP_ALONG(seat, "players", "new-player", "type-a", "type-l", "save", "player-2");
    assert_string_equal(seat->stage.player.member.name, "AL");
    TAP_ALONG(seat, "overdose", "new-level", "edit", "value-colour", "done", "value-count",
              "type-9", "cancel", "more-count", "try", "pause", "editor", "back", "save");
    tap_back_to_title(seat);
    seat_win_last_shift(seat);
    TAP_ALONG(seat, "watch", "pause", "timeline", "back", "bell", "bell");
    assert_true(seat_shows(seat, "Thank you"));
    tap_back_to_title(seat);
    seat_leave();
}

TEST(every_mode_can_be_started_given_a_power_up_paused_and_left_by_finger)
{
    for (int32_t number = 0; mode_at(number) != NULL; number++) {
        Seat *seat = seat_take(QUICK);
        TAP_ALONG(seat, mode_at(number)->name);
        while (stage_screen(&seat->stage)->id != SCREEN_PLAY) {
            TAP_ALONG(seat, stage_screen(&seat->stage)->id == SCREEN_LEVELS ? "level-1" : "start");
        }
        seat_wait(seat, 1);
        assert_int_equal(seat->stage.play.round.powers.active, POWER_NONE);
        seat_tap(seat, "use-freeze");
        seat_wait(seat, 1);
        assert_int_equal(seat->stage.play.round.powers.active, POWER_FREEZE);
        TAP_ALONG(seat, "pause", "menu");
        ASSERT_SCREEN(seat, "title");
        if (mode_is_run(mode_at(number))) {
            seat->stage.player.profile.money = MONEY_LIMIT;
            TAP_ALONG(seat, "patrol", "kit-scout", "buy", "collection", "tool-drip", "buy", "back",
                      "today", "keep", "continue");
            assert_true(seat->stage.player.profile.money < MONEY_LIMIT);
        }
    }
    seat_leave();
}

TEST(a_round_can_be_handed_in_and_a_long_report_read)
{
    for (int32_t device = 0; device < COUNT_OF(HANDS); device++) {
        const Grip *hands = &HANDS[device];
        Seat *seat = seat_take(QUICK);
        for (int32_t i = 1; i <= 8; i++) {
            pupil_play(seat, phrase("Pupil %d", i).text, SHIFT_7_CODE, SIGN_STOP);
        }
        choose(seat, hands, "hand-in");
        assert_true(seat_shows(seat, "Saved"));
        pupil_open_report(seat);
        pupil_drop(seat, "missing.replay", false);
        choose(seat, hands, "pupil-8");
        reach_every_widget(seat, hands);
        seat_key(seat, hands->back);
        assert_string_equal(menu_of(seat)->focused_id.text, "pupil-8");
        choose(seat, hands, "next-scope");
        choose(seat, hands, "save");
        choose(seat, hands, "left-out");
        reach_every_widget(seat, hands);
        seat_key(seat, hands->back);
        seat_key(seat, hands->back);
        ASSERT_SCREEN(seat, "classroom");
    }
    seat_leave();
}

TEST(a_left_run_and_all_that_is_between_runs_can_be_reached)
{
    const char *const route[] = {"patrol", "kit-scout", "buy",   "collection", "tool-drip",
                                 "buy",    "back",      "today", "keep"};
    for (int32_t device = 0; device < COUNT_OF(HANDS); device++) {
        const Grip *hands = &HANDS[device];
        Seat *seat = seat_in_round("patrol");
        seat_key(seat, hands->pause);
        choose(seat, hands, "menu");
        seat->stage.player.profile.money = MONEY_LIMIT;
        for (int32_t i = 0; i < COUNT_OF(route); i++) {
            choose(seat, hands, route[i]);
        }
        assert_true(seat->stage.player.profile.money < MONEY_LIMIT);
        reach_every_widget(seat, hands);
        choose(seat, hands, "continue");
        ASSERT_SCREEN(seat, "play");
    }
    seat_leave();
}

static void spell(Seat *seat, const Grip *hands, const char *text)
{
    for (; *text != '\0'; text++) {
        choose(seat, hands, phrase("type-%c", tolower((uint8_t)*text)).text);
    }
}

TEST(a_player_can_be_made_and_a_code_entered_with_no_letter_keys)
{
    for (int32_t device = 0; device < COUNT_OF(HANDS); device++) {
        const Grip *hands = &HANDS[device];
        Seat *seat = seat_take(QUICK);
        choose(seat, hands, "players");
        choose(seat, hands, "new-player");
        spell(seat, hands, "ANA");
        choose(seat, hands, "picture-9");
        choose(seat, hands, "save");
        choose(seat, hands, "player-2");
        assert_int_equal(seat->stage.player.member.picture, 8);

        choose(seat, hands, "classroom");
        choose(seat, hands, "make-code");
        choose(seat, hands, "level-7");
        const Phrase code = phrase("%s", stage_code(&seat->stage));
        seat_key(seat, hands->back);
        choose(seat, hands, "enter-code");
        spell(seat, hands, code.text);
        choose(seat, hands, "start");
        assert_string_equal(seat->stage.play.round.setup.code, code.text);
        assert_string_equal(seat->stage.play.round.setup.player, "ANA");
    }
    seat_leave();
}

TEST(the_projector_can_be_run_and_the_bell_rung)
{
    for (int32_t device = 0; device < COUNT_OF(HANDS); device++) {
        const Grip *hands = &HANDS[device];
        Seat *seat = seat_take(QUICK);
        seat_win_last_shift(seat);
        choose(seat, hands, "bell");
        seat_key(seat, hands->choose);
        assert_true(seat_shows(seat, "Thank you"));
        reach_every_widget(seat, hands);
        seat_key(seat, hands->back);
        choose(seat, hands, "menu");

        const char *const route[] = {"classroom", "teaching", "level-7", "projector"};
        for (int32_t i = 0; i < COUNT_OF(route); i++) {
            choose(seat, hands, route[i]);
        }
        for (int32_t press = 0; press < 4; press++) {
            seat_key(seat, hands->choose);
        }
        assert_true(seat_shows(seat, "Card 3"));
        reach_every_widget(seat, hands);
        seat_key(seat, hands->back);
        ASSERT_SCREEN(seat, "teaching");
    }
    seat_leave();
}

TEST(every_mode_can_be_started_given_a_power_up_paused_and_left)
{
    for (int32_t device = 0; device < COUNT_OF(HANDS); device++) {
        const Grip *hands = &HANDS[device];
        for (int32_t number = 0; mode_at(number) != NULL; number++) {
            Seat *seat = seat_take(QUICK);
            start(seat, hands, mode_at(number)->name);
            seat_key(seat, hands->freeze);
            seat_wait(seat, 1);
            assert_int_equal(seat->stage.play.round.powers.active, POWER_FREEZE);
            seat_key(seat, hands->pause);
            reach_every_widget(seat, hands);
            choose(seat, hands, "menu");
            ASSERT_SCREEN(seat, "title");
        }
    }
    seat_leave();
}

TEST(timed_can_be_won_by_sending_cells_and_a_send_takes_about_as_long_as_a_drag)
{
    for (int32_t device = 0; device < COUNT_OF(HANDS); device++) {
        const Grip *hands = &HANDS[device];
        Seat *seat = seat_take(QUICK);
        start(seat, hands, "timed");
        const Play *play = &seat->stage.play;
        const Sorting *game = play->round.state;
        while (play->round.status == ROUND_PLAYING) {
            seat_wait(seat, 1);
            if (game->hovered != 0 && game->hovered == play->steering.target && game->held == 0) {
                seat_key(seat, hands->send[cells_find(game, game->hovered)->nature.cancer ? 0 : 1]);
            }
        }
        assert_int_equal(sorting_lives(game), 5);
        /* With no time to read at all, only just all 45: the expert bot takes 0.8 s a cell. */
        assert_in_range(game->score, 40, 45);
        seat_wait(seat, 200);
        reach_every_widget(seat, hands);
    }
    seat_leave();
}

TEST(the_directions_step_to_the_neighbouring_cell_and_the_mouse_takes_over_again)
{
    Seat *seat = seat_in_round("timed");
    const Sorting *game = seat->stage.play.round.state;
    seat_wait(seat, 1);
    Fixed x = FIELD_WIDTH * FIXED_ONE;
    for (int32_t presses = 0; presses < 3; presses++) {
        seat_key(seat, KEY_LEFT);
        seat_wait(seat, 18);
        assert_true(cells_find(game, game->hovered)->at.x <= x + FIXED_ONE * 5);
        x = cells_find(game, game->hovered)->at.x;
    }

    seat_key(seat, KEY_RIGHT);
    seat_wait(seat, 18);
    assert_true(cells_find(game, game->hovered)->at.x > x + 50 * FIXED_ONE);

    seat_key(seat, KEY_D);
    seat_wait(seat, 5);
    assert_int_not_equal(game->held, 0);
    seat_move(seat, (Vec){1174, 360});
    seat_wait(seat, 30);
    assert_true(game->held == 0 && game->score == 0 && sorting_lives(game) == 5);
    seat_leave();
}

static int32_t score_by_hitting(const Grip *hands, bool waits_for_the_ring)
{
    Seat *seat = seat_take(QUICK);
    start(seat, hands, "outbreak");
    const Play *play = &seat->stage.play;
    while (play->round.status == ROUND_PLAYING) {
        assert_true(play->round.tick < 15 * 60 * 60);
        if (waits_for_the_ring ? steering_has_arrived(&play->steering)
                               : play->round.tick % 10 == 0) {
            seat_key(seat, hands->hit);
        }
        seat_wait(seat, 1);
    }
    assert_int_equal(tally_get(&seat->stage.player.profile.best, "outbreak"), 0);
    return tally_get(&seat->stage.player.profile.best, "outbreak-assisted");
}

TEST(outbreak_can_be_played_by_hitting_in_time_but_not_by_mashing_and_counts_as_assisted)
{
    for (int32_t device = 0; device < COUNT_OF(HANDS); device++) {
        assert_true(score_by_hitting(&HANDS[device], true) > 200);
        assert_true(score_by_hitting(&HANDS[device], false) < 10);
    }
    seat_leave();
}

TEST(enter_alone_starts_a_round_with_the_keys_in_charge_and_a_stray_key_ends_no_drag)
{
    Seat *seat = seat_take(QUICK);
    seat_key(seat, KEY_RETURN);
    seat_wait(seat, 30);
    const Sorting *game = seat->stage.play.round.state;
    assert_int_equal(game->hovered, 1);

    seat_move(seat, vec_from_point(game->cells[0].at));
    seat_button(seat, true);
    seat_key(seat, KEY_A);
    seat_wait(seat, 60);
    assert_int_equal(game->held, 1);
    seat_leave();
}

TEST(a_cell_picked_up_by_a_click_makes_way_for_the_next_one_that_is_grabbed)
{
    Seat *seat = seat_in_round("timed");
    const Sorting *game = seat->stage.play.round.state;
    seat_wait(seat, 30);
    for (int32_t i = 0; i < 2; i++) {
        seat_move(seat, vec_from_point(game->cells[i].at));
        seat_button(seat, true);
        seat_button(seat, false);
        seat_wait(seat, 60);
        assert_int_equal(game->held, i + 1);
    }
    /* Away and back is a drag, however quick. */
    const Vec third = vec_from_point(game->cells[2].at);
    seat_move(seat, third);
    seat_button(seat, true);
    seat_move(seat, vec_moved(third, 0, 200));
    seat_move(seat, third);
    seat_button(seat, false);
    seat_wait(seat, 1);
    assert_int_equal(game->held, 0);
    seat_leave();
}

TEST(a_gamepad_reaches_each_of_a_games_own_actions)
{
    for (int32_t i = 0; i < games_table().count; i++) {
        const GameView *view = games_table().games[i].view;
        for (int32_t row = 0; row < view->binding_count; row++) {
            int32_t twin = 0;
            while (twin < view->binding_count &&
                   (view->bindings[twin].action != view->bindings[row].action ||
                    view->bindings[twin].pad == KEY_NONE)) {
                twin++;
            }
            assert_true(twin < view->binding_count);
            Seat *seat = seat_in_round(games_table().games[i].rules->modes[0].name);
            const Round *round = &seat->stage.play.round;
            seat_input(seat, (Input){.kind = INPUT_KEY_DOWN, .key = view->bindings[twin].pad});
            assert_int_equal(round->queue[round->queued - 1].kind, COMMAND_ACTION_BEGIN);
            assert_int_equal(round->queue[round->queued - 1].index, view->bindings[row].action);
        }
    }
    seat_leave();
}

static bool shows_exactly(const Seat *seat, const char *text)
{
    const DrawList *list = frames_draw(&seat->stage, 0);
    for (int32_t i = 0; i < list->count; i++) {
        if (list->items[i].kind == DRAW_TEXT && text_equal(list->items[i].line.text, text)) {
            return true;
        }
    }
    return false;
}

TEST(prompts_follow_the_device_in_use)
{
    Seat *seat = seat_in_round("endless");
    assert_true(shows_exactly(seat, "Z") && !shows_exactly(seat, "D"));
    seat_key(seat, KEY_LEFT);
    assert_true(shows_exactly(seat, "Z") && shows_exactly(seat, "D"));
    seat_key(seat, KEY_STICK_LEFT);
    assert_true(!shows_exactly(seat, "Z") && shows_exactly(seat, "RB"));
    seat_move(seat, (Vec){600, 300});
    assert_true(shows_exactly(seat, "Z") && !shows_exactly(seat, "RB"));
    seat_leave();
}

static void rebind(Seat *seat, const char *page, const char *id, Key key)
{
    seat_click(seat, page);
    seat_click(seat, id);
    seat_key(seat, key);
}

TEST(a_changed_key_is_saved_shown_and_obeyed_until_the_keys_are_reset)
{
    const Key key_q = 20;
    Seat *seat = seat_take(QUICK);
    seat_click(seat, "settings");
    seat_click(seat, "keys");
    rebind(seat, "page-1", "key-wall", key_q);
    rebind(seat, "page-2", "key-endless/pause", KEY_Z);
    seat_restart(seat);

    seat_start(seat, "endless", 1);
    assert_true(shows_exactly(seat, "Q"));
    seat_key(seat, KEY_SPACE);
    seat_key(seat, key_q);
    seat_wait(seat, 1);
    assert_int_equal(seat->stage.play.round.powers.active, POWER_WALL);
    seat_key(seat, KEY_Z);
    seat_click(seat, "settings");
    seat_click(seat, "keys");
    seat_click(seat, "reset-keys");
    seat_restart(seat);
    assert_int_equal(seat->stage.player.settings.keys.count, 0);
    seat_leave();
}

TEST(a_conflict_is_explained_and_changes_nothing)
{
    const struct {
        const char *page;
        const char *id;
        Key key;
        const char *explanation;
    } conflicts[] = {
        {"page-1", "key-wall", KEY_X, "X is already “Freeze” in every mode"},
        {"page-1", "key-wall", KEY_W, "W is already “Aim up” in Overdose"},
        {"page-2", "key-endless/send-left", KEY_D, "“Send right”"},
        {"page-2", "key-endless/pause", KEY_TAB, "is kept for the pause screen’s menu"},
        {"page-2", "key-endless/up", KEY_F11, "is kept for full screen"},
        {"page-2", "key-endless/up", KEY_PAD_X, "Only the keyboard"},
        {"page-2", "key-endless/up", KEY_ESCAPE, "Choose a key"},
    };
    Seat *seat = seat_take(QUICK);
    seat_click(seat, "settings");
    seat_click(seat, "keys");
    for (int32_t i = 0; i < COUNT_OF(conflicts); i++) {
        rebind(seat, conflicts[i].page, conflicts[i].id, conflicts[i].key);
        assert_true(seat_shows(seat, conflicts[i].explanation));
    }
    assert_int_equal(seat->fake.writes, 0);
    /* A key that only another game uses is free. */
    rebind(seat, "page-2", "key-endless/up", KEY_W);
    assert_int_equal(seat->stage.player.settings.keys.count, 1);
    seat_leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_widget_of_every_menu_can_be_reached_and_left),
        cmocka_unit_test(every_menu_can_be_touched_all_over_and_left_by_finger),
        cmocka_unit_test(every_mode_can_be_started_given_a_power_up_paused_and_left_by_finger),
        cmocka_unit_test(a_round_can_be_handed_in_and_a_long_report_read),
        cmocka_unit_test(a_left_run_and_all_that_is_between_runs_can_be_reached),
        cmocka_unit_test(a_player_can_be_made_and_a_code_entered_with_no_letter_keys),
        cmocka_unit_test(the_projector_can_be_run_and_the_bell_rung),
        cmocka_unit_test(every_mode_can_be_started_given_a_power_up_paused_and_left),
        cmocka_unit_test(
            timed_can_be_won_by_sending_cells_and_a_send_takes_about_as_long_as_a_drag),
        cmocka_unit_test(
            the_directions_step_to_the_neighbouring_cell_and_the_mouse_takes_over_again),
        cmocka_unit_test(
            outbreak_can_be_played_by_hitting_in_time_but_not_by_mashing_and_counts_as_assisted),
        cmocka_unit_test(
            enter_alone_starts_a_round_with_the_keys_in_charge_and_a_stray_key_ends_no_drag),
        cmocka_unit_test(a_cell_picked_up_by_a_click_makes_way_for_the_next_one_that_is_grabbed),
        cmocka_unit_test(a_gamepad_reaches_each_of_a_games_own_actions),
        cmocka_unit_test(prompts_follow_the_device_in_use),
        cmocka_unit_test(a_changed_key_is_saved_shown_and_obeyed_until_the_keys_are_reset),
        cmocka_unit_test(a_conflict_is_explained_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
