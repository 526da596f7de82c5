/* Proofreads every screen, at both text sizes, for a new player and for one who has everything.
 * It is run once for each language: see support/tongue.h. */
#include "base/file_name.h"
#include "games/sorting/rules/state.h"
#include "games/sorting/view/facts.h"
#include "support/check.h"
#include "support/frames.h"
#include "support/proofread.h"
#include "support/pupil.h"
#include "support/seat.h"
#include "support/tongue.h"

#include <string.h>

enum {
    TICKS_BETWEEN_LOOKS = 23,
    LONGEST_ROUND_TICKS = 15 * 60 * TICKS_PER_SECOND
};

typedef struct Findings {
    int32_t faults;
    bool seen[SCREEN_COUNT];
} Findings;

static Findings *findings(void)
{
    static Findings so_far;
    return &so_far;
}

static void look_at_both_sizes(Stage *stage)
{
    for (int32_t large = 0; large <= 1; large++) {
        stage->player.settings.value[SETTING_LARGE_TEXT] = large;
        stage_set_ruler(stage, stage->ruler); /* which lays the screen out anew */
        frames_draw(stage, 0);
        const char *mode =
            stage->play.mode.game != NULL ? mode_rules(stage->play.mode)->name : "no round";
        findings()->faults += proofread_faults(phrase("%s, %s, %s text", stage_screen_name(stage),
                                                      mode, large != 0 ? "large" : "usual")
                                                   .text);
    }
}

static void look(Seat *seat)
{
    Stage *stage = &seat->stage;
    const Screen *screen = stage_screen(stage);
    findings()->seen[screen->id] = true;
    look_at_both_sizes(stage);
    /* These have other words for a finger. */
    if (screen->id == SCREEN_HELP || screen->id == SCREEN_SHOP ||
        (screen->id == SCREEN_PLAY && screen->age_ticks % 3 == 0)) {
        const Device device = stage->hands.device;
        stage->hands.device = DEVICE_TOUCH;
        look_at_both_sizes(stage);
        stage->hands.device = device;
        stage_set_ruler(stage, stage->ruler);
    }
}

static void look_for_a_while(Seat *seat, int32_t looks)
{
    for (int32_t i = 0; i < looks; i++) {
        seat_wait(seat, TICKS_BETWEEN_LOOKS);
        look(seat);
    }
}

static void look_now_and_then(Seat *seat)
{
    const int32_t age = stage_screen(&seat->stage)->age_ticks;
    if (age % (age < 900 ? TICKS_BETWEEN_LOOKS : 7 * TICKS_BETWEEN_LOOKS) == 0) {
        look(seat);
    }
}

/* Every widget whose id starts so is clicked, or only pointed at, and the result looked at. */
static void look_at_each(Seat *seat, const char *prefix, bool clicks)
{
    const Menu *menu = &stage_screen(&seat->stage)->menu;
    for (int32_t i = 0; i < menu->count; i++) {
        const Widget widget = menu->widgets[i];
        if (strncmp(widget.id.text, prefix, strlen(prefix)) == 0) {
            seat_move(seat, rect_centre(widget.area));
            if (clicks) {
                seat_click(seat, widget.id.text);
            }
            look_for_a_while(seat, clicks ? 12 : 1);
        }
    }
}

static void give_everything(Seat *seat)
{
    Profile *profile = &seat->stage.player.profile;
    profile->money = 9999999;
    profile->stock = (Stock){{99, 99, 99, 99}};
    for (int32_t number = 0; mode_at(number) != NULL; number++) {
        const ModeRules *mode = mode_at(number);
        LevelList list = {0};
        if (mode->campaign != NULL) {
            level_list_refresh(&list, mode, &seat->fake.host);
        } else {
            tally_raise(&profile->best, mode->name, 8888888);
        }
        for (int32_t i = 0; i < list.count; i++) {
            const LevelRef ref = level_list_ref(&list, i);
            tally_raise(&profile->stars, level_name(mode, &ref).text, MOST_STARS);
        }
        level_list_free(&list);
    }
}

static void look_at_settings(Seat *seat)
{
    look_at_each(seat, "display", true);
    look_at_each(seat, "assists", true);
    seat_click(seat, "keys");
    look_at_each(seat, "page-", true);
    seat_click(seat, "page-1");
    seat_click(seat, "key-wall");
    look(seat);
    seat_key(seat, KEY_SPACE);
    seat_key(seat, KEY_PAD_X);
    look(seat);
    seat_click(seat, "back");
}

static void look_at_menus(Seat *seat)
{
    const char *const screens[] = {"settings", "credits", "help",         "shop",
                                   "daily",    "records", "achievements", "language"};
    look_for_a_while(seat, 2);
    for (int32_t i = 0; i < COUNT_OF(screens); i++) {
        seat_click(seat, screens[i]);
        look_for_a_while(seat, 2);
        look_at_each(seat, "page-", true);
        look_at_each(seat, "buy-", true);
        look_at_each(seat, "board-", true);
        look_at_each(seat, "latest", true);
        look_at_each(seat, "next", true);
        if (seat_widget(seat, "keys") != NULL) {
            look_at_settings(seat);
        }
        if (seat_widget(seat, "shelf-styles") != NULL) {
            seat_click(seat, "shelf-styles");
            look_at_each(seat, "style-", true);
            look_at_each(seat, "take-style", true);
        }
        seat_click(seat, "back");
    }
}

static void look_at_players(Seat *seat)
{
    const char *const names[] = {"Ana", "Maria Fernanda Gutiérrez"};
    proofread_allow_name("abc"); /* the key for small letters, which are Latin in any language */
    seat_click(seat, "players");
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        seat_click(seat, "new-player");
        look(seat);
        proofread_allow_name(names[i]);
        seat_type(seat, names[i]);
        look_at_each(seat, "save", true);
    }
    seat_click(seat, "back");
    seat_click(seat, "classroom");
    look_at_each(seat, "enter-code", true);
    seat_click(seat, "back");
    seat_click(seat, "back");
    seat_click(seat, "players");
    look_at_each(seat, "edit-players", true);
    look_at_each(seat, "player-3", true);
    seat_click(seat, "delete");
    look_at_each(seat, "deleted-players", true);
    seat_click(seat, "done");
    look_at_each(seat, "player-1", true);
}

/* The player's own file, as the same, as older, and as what that import has kept. */
static void look_at_transfer(Seat *seat)
{
    seat_click(seat, "players");
    look_at_each(seat, "transfer", true);
    seat_click(seat, "export");
    const Phrase exported = seat->fake.handed_over;
    proofread_allow_name(file_name_stem(exported.text).text);
    proofread_allow_name(phrase("%s-kept", file_name_stem(exported.text).text).text);
    look(seat);
    look_at_each(seat, "file-1", true);
    for (int32_t round = 0; round < 2; round++) {
        pupil_go_to_title(seat);
        seat_start(seat, "endless", 1);
        seat_wait(seat, 5 * TICKS_PER_SECOND);
    }
    pupil_drop(seat, exported.text, false);
    look(seat);
    seat_click(seat, "import");
    seat_click(seat, "players");
    seat_click(seat, "transfer");
    look_at_each(seat, "file-1", true);
    seat_click(seat, "import");
}

static void look_at_teaching(Seat *seat)
{
    seat_click(seat, "teaching");
    for (int32_t level = 1; seat_widget(seat, phrase("level-%d", level).text) != NULL; level++) {
        seat_click(seat, phrase("level-%d", level).text);
        look(seat);
        seat_click(seat, "projector");
        for (int32_t turn = 0; turn < 16; turn++) {
            look(seat);
            seat_key(seat, KEY_RETURN);
        }
        seat_click(seat, "back");
    }
    seat_click(seat, "print-worksheet");
    look(seat);
    seat_click(seat, "back");
}

static void look_at_finale(Seat *seat)
{
    seat_win_last_shift(seat);
    look(seat);
    seat_click(seat, "bell");
    look(seat);
    look_at_each(seat, "ring", true);
    seat_click(seat, "back");
    seat_click(seat, "menu");
}

/* Every sign is met, so the chart is as full as it gets. */
static void look_at_report(Seat *seat)
{
    const char *const name = "Maria Fernanda Gutiérrez";
    proofread_allow_name("lost.replay");
    for (int32_t shift = 1; shift <= SHIFT_COUNT; shift++) {
        const ClassCode code = class_code_make(games_mode_named(games_table(), "clinic"), shift, 1);
        proofread_allow_name(class_code_spaced(code.text).text);
        pupil_play(seat, name, code.text, (Sign)(shift % SIGN_HEALING));
    }
    look_at_each(seat, "hand-in", true);
    const Phrase handed = pupil_hand_in(seat)->name;
    pupil_open_report(seat);
    look(seat);
    pupil_drop(seat, handed.text, false);
    fake_host_put(&seat->fake, "lost.replay", "Essay", 5);
    pupil_drop(seat, "lost.replay", false);
    look_at_each(seat, "save", true);
    const char *const pages[] = {"pupil-1", "pupil-2", "left-out"};
    for (int32_t i = 0; i < COUNT_OF(pages); i++) {
        seat_click(seat, pages[i]);
        look(seat);
        seat_click(seat, "back");
    }
    look_at_each(seat, "next-scope", true);
    look_at_each(seat, "next-scope", true);

    /* A named player's results have the most buttons after a first win. */
    pupil_go_to_title(seat);
    seat_start(seat, "clinic", 1);
    seat_let_bot_play(seat, (BotPlan){.skill = SKILL_EXPERT}, LONGEST_ROUND_TICKS, NULL);
    look_for_a_while(seat, 8);
    seat_click(seat, "menu");
}

static void look_at_classroom(Seat *seat)
{
    seat_click(seat, "classroom");
    look(seat);
    look_at_teaching(seat);
    seat_click(seat, "make-code");
    for (int32_t number = 0; mode_at(number) != NULL; number++) {
        look_at_each(seat, mode_at(number)->name, true);
    }
    look_at_each(seat, "level-2", true);
    seat_click(seat, "endless");
    seat_click(seat, "start");
    seat_let_bot_play(seat, (BotPlan){.skill = SKILL_IDLE}, LONGEST_ROUND_TICKS, look_now_and_then);
    look_for_a_while(seat, 8);
    seat_click(seat, "menu");
}

/* Returns how many levels it has; 1 for a mode without levels. */
static int32_t look_at_picker(Seat *seat, const ModeRules *mode)
{
    if (mode->campaign == NULL) {
        return 1;
    }
    seat_click(seat, mode->name);
    look_at_each(seat, "level-", false);
    if (seat_widget(seat, "notebook") != NULL) {
        seat_click(seat, "notebook");
        look_at_each(seat, "page-", true);
        seat_click(seat, "back");
    }
    look_at_each(seat, "own-levels", true);
    look_at_each(seat, "new-level", true);
    seat_click(seat, "edit");
    look_at_each(seat, "tab-pace", true); /* test_editor_screen.c has the other tabs */
    look_for_a_while(seat, 4);
    seat_click(seat, "back");
    seat_click(seat, "back");
    return seat->stage.library.list.official_count;
}

static void look_at_round(Seat *seat, const ModeRules *mode, int32_t level, BotPlan plan)
{
    seat_click(seat, mode->name);
    if (mode->campaign != NULL) {
        seat_click(seat, phrase("level-%d", level).text);
    }
    if (seat_widget(seat, "start") != NULL) {
        look_for_a_while(seat, 12);
        seat_click(seat, "start");
    }
    look_for_a_while(seat, 6);
    /* The debug view shows the protocol's names, which are English in every language. */
    if (!tongue_is_pseudo()) {
        seat_key(seat, KEY_F3);
        look(seat);
        seat_key(seat, KEY_F3);
    }
    seat_key(seat, KEY_ESCAPE);
    look_for_a_while(seat, 1);
    seat_key(seat, KEY_ESCAPE);
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        seat_key(seat, POWER_LOOKS[POWER_WALL].key);
        seat_key(seat, POWER_LOOKS[kind].key);
        look_for_a_while(seat, 1);
    }
    seat_let_bot_play(seat, plan, LONGEST_ROUND_TICKS, look_now_and_then);
    look_for_a_while(seat, 8);
    if (seat_widget(seat, "watch") != NULL && level == 1) {
        seat_click(seat, "watch");
        look_at_each(seat, "timeline", true);
        seat_click(seat, "back");
    }
    seat_click(seat, "menu");
}

/* With a run left, so that every screen has all that it can show. */
static void look_at_lobby(Seat *seat, const ModeRules *mode)
{
    seat_start(seat, mode->name, 1);
    seat_key(seat, KEY_ESCAPE);
    seat_click(seat, "menu");
    seat_click(seat, mode->name);
    look_at_each(seat, "tier-", false);
    look_at_each(seat, "kit-", true);
    look_at_each(seat, "buy", true);
    seat_click(seat, "collection");
    const char *const shelves[] = {"tool", "cell", "tumour"};
    for (int32_t i = 0; i < COUNT_OF(shelves); i++) {
        seat_click(seat, phrase("shelf-%s", shelves[i]).text);
        look_at_each(seat, shelves[i], false);
    }
    seat_click(seat, "back");
    const char *const questions[] = {"start", "today"};
    for (int32_t i = 0; i < COUNT_OF(questions); i++) {
        seat_click(seat, questions[i]);
        look_for_a_while(seat, 1);
        seat_click(seat, "keep");
    }
    seat_click(seat, "back");
}

static void allow_names(const Seat *seat)
{
    for (int32_t number = 0; mode_at(number) != NULL; number++) {
        if (mode_at(number)->campaign != NULL) {
            proofread_allow_template(&seat->fake.host, mode_at(number)->campaign);
        }
    }
    for (int32_t page = 0; page < COUNT_OF(FACTS); page++) {
        proofread_allow_name(FACTS[page].source != NULL ? FACTS[page].source : "");
    }
    const char *const names[] = {"Cancelling Cancer", "RGB Overdose", "Point and Click Zombies",
                                 "Sebastian Mihai", "abc"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        proofread_allow_name(names[i]);
    }
    const LanguageList list = language_list(&seat->fake.host);
    for (int32_t i = 0; i < list.count; i++) {
        proofread_allow_name(language_name(&seat->fake.host, list.codes[i]).text);
    }
}

static void look_at_everything(bool has_everything)
{
    Seat *seat = seat_take((PlayOptions){.seed_is_fixed = true, .seed = 3});
    allow_names(seat);
    if (has_everything) {
        give_everything(seat);
    }
    look_at_menus(seat);
    for (int32_t number = 0; mode_at(number) != NULL; number++) {
        const ModeRules *mode = mode_at(number);
        const int32_t levels = look_at_picker(seat, mode);
        for (int32_t level = 1; level <= (has_everything ? levels : 1); level++) {
            const bool loses = has_everything && level % 2 == 1 && !mode->is_lesson;
            look_at_round(seat, mode, level,
                          (BotPlan){loses ? SKILL_IDLE : SKILL_REGULAR, .uses_powers = true});
        }
        if (mode_is_run(mode)) {
            look_at_lobby(seat, mode);
        }
    }
    seat_click(seat, "daily");
    seat_click(seat, "start");
    seat_let_bot_play(seat, (BotPlan){.skill = SKILL_NOVICE}, LONGEST_ROUND_TICKS,
                      look_now_and_then);
    look_for_a_while(seat, 8);
    seat_click(seat, "menu");
    look_at_menus(seat);
    look_at_classroom(seat);
    look_at_finale(seat);
    look_at_players(seat);
    look_at_report(seat);
    look_at_transfer(seat);
    seat_leave();
    assert_int_equal(findings()->faults, 0);
}

TEST(a_new_player_can_read_every_screen)
{
    *findings() = (Findings){0};
    look_at_everything(false);
    for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
        assert_true(findings()->seen[id]);
    }
}

TEST(so_can_one_with_a_full_wallet_and_stock_and_every_level_open)
{
    findings()->faults = 0;
    look_at_everything(true);
}

TEST(a_seven_digit_score_fits_in_play_in_the_pause_and_in_the_results)
{
    const char *const modes[] = {"endless", "timed"};
    findings()->faults = 0;
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        Seat *seat = seat_in_round(modes[i]);
        /* A first round, so that there is a best to be ahead of. */
        seat_let_bot_play(seat, (BotPlan){.skill = SKILL_REGULAR}, LONGEST_ROUND_TICKS, NULL);
        seat_wait(seat, 60);
        seat_click(seat, "retry");
        Sorting *game = seat->stage.play.round.state;
        game->score = 8888888;
        game->right_drops = 1111111;
        game->streak = 88888;
        game->longest_streak = 88888;
        look_for_a_while(seat, 2);
        assert_true(seat_shows(seat, phrase_number(8888888).text));
        seat_key(seat, KEY_ESCAPE);
        look_for_a_while(seat, 1);
        seat_key(seat, KEY_ESCAPE);
        seat_let_bot_play(seat, (BotPlan){.skill = SKILL_IDLE}, LONGEST_ROUND_TICKS,
                          look_now_and_then);
        look_for_a_while(seat, 8);
    }
    seat_leave();
    assert_int_equal(findings()->faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_player_can_read_every_screen),
        cmocka_unit_test(so_can_one_with_a_full_wallet_and_stock_and_every_level_open),
        cmocka_unit_test(a_seven_digit_score_fits_in_play_in_the_pause_and_in_the_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
