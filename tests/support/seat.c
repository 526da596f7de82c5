#include "support/seat.h"

#include "support/check.h"
#include "support/frames.h"
#include "support/proofread.h"

const PlayOptions QUICK = {
    .seed_is_fixed = true, .seed = 1, .skips_introductions = true, .works_at_once = true};

const ModeRules *mode_at(int32_t number)
{
    const Mode mode = games_mode(games_table(), number);
    return mode.game != NULL ? mode_rules(mode) : NULL;
}

static Seat *only_seat(void)
{
    static Seat seat;
    return &seat;
}

void seat_leave(void)
{
    Stage *stage = &only_seat()->stage;
    Error unsaved;
    if (stage->host != NULL) {
        stage_close(stage, &unsaved);
        stage->host = NULL;
    }
}

Seat *seat_take(PlayOptions options)
{
    seat_leave();
    Seat *seat = only_seat();
    seat->heard_count = 0;
    fake_host_start(&seat->fake);
    stage_open(&seat->stage, &seat->fake.host, games_table(), options);
    stage_set_ruler(&seat->stage, proofread_begin(false).list->ruler);
    return seat;
}

Seat *seat_in_round(const char *mode)
{
    Seat *seat = seat_take(QUICK);
    seat_start(seat, mode, 1);
    return seat;
}

Seat *seat_with(Setting setting, int32_t value, const char *mode)
{
    Seat *seat = seat_take(QUICK);
    seat->stage.player.settings.value[setting] = value;
    seat_start(seat, mode, 1);
    return seat;
}

void seat_restart(Seat *seat)
{
    const PlayOptions options = seat->stage.options;
    seat_leave();
    stage_open(&seat->stage, &seat->fake.host, games_table(), options);
    stage_set_ruler(&seat->stage, proofread_begin(false).list->ruler);
}

bool seat_shows(const Seat *seat, const char *text)
{
    return frames_find_text(frames_draw(&seat->stage, 0), text) != NULL;
}

bool seat_heard(const Seat *seat, const Sound *sound)
{
    for (int32_t i = 0; i < seat->heard_count; i++) {
        if (seat->heard[i] == sound) {
            return true;
        }
    }
    return false;
}

static void listen(Seat *seat)
{
    Cues *cues = &seat->stage.cues;
    for (int32_t i = 0; i < cues->count; i++) {
        if (!seat_heard(seat, cues->items[i].sound)) {
            assert_true(seat->heard_count < HEARD_CAPACITY);
            seat->heard[seat->heard_count++] = cues->items[i].sound;
        }
    }
    cues->count = 0;
}

void seat_input(Seat *seat, Input input)
{
    stage_take(&seat->stage, input);
    listen(seat);
}

void seat_move(Seat *seat, Vec at)
{
    seat_input(seat, (Input){.kind = INPUT_POINTER_MOVED, .at = at});
}

void seat_button(Seat *seat, bool down)
{
    seat_input(seat, (Input){.kind = down ? INPUT_BUTTON_DOWN : INPUT_BUTTON_UP});
}

void seat_key(Seat *seat, Key key)
{
    seat_input(seat, (Input){.kind = INPUT_KEY_DOWN, .key = key});
    seat_input(seat, (Input){.kind = INPUT_KEY_UP, .key = key});
}

void seat_type(Seat *seat, const char *text)
{
    seat_input(seat, (Input){.kind = INPUT_TEXT, .text = text});
}

void seat_wait(Seat *seat, int32_t ticks)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        stage_tick(&seat->stage);
        listen(seat);
    }
}

const Widget *seat_widget(const Seat *seat, const char *id)
{
    const Menu *menu = &stage_screen(&seat->stage)->menu;
    for (int32_t i = 0; i < menu->count; i++) {
        if (text_equal(menu->widgets[i].id.text, id)) {
            return &menu->widgets[i];
        }
    }
    return NULL;
}

static Vec place_of(const Seat *seat, const char *id)
{
    const Widget *widget = seat_widget(seat, id);
    if (widget == NULL) {
        fail_msg("The %s screen has no \"%s\".", stage_screen_name(&seat->stage), id);
        return (Vec){0};
    }
    return rect_centre(widget->area);
}

void seat_click(Seat *seat, const char *id)
{
    seat_move(seat, place_of(seat, id));
    seat_button(seat, true);
    seat_button(seat, false);
}

void seat_touch(Seat *seat, InputKind change, Vec at, int64_t finger)
{
    seat_input(seat, (Input){change, at, .finger = finger});
}

void seat_tap_at(Seat *seat, Vec at, int64_t finger)
{
    seat_touch(seat, INPUT_TOUCH_DOWN, at, finger);
    seat_touch(seat, INPUT_TOUCH_UP, at, finger);
}

void seat_tap(Seat *seat, const char *id)
{
    seat_tap_at(seat, place_of(seat, id), 1);
}

void seat_start(Seat *seat, const char *mode, int32_t level)
{
    seat_click(seat, mode);
    if (stage_screen(&seat->stage)->id == SCREEN_LEVELS) {
        seat_click(seat, phrase("level-%d", level).text);
    }
    while (seat_widget(seat, "start") != NULL) {
        seat_click(seat, "start");
    }
    ASSERT_SCREEN(seat, "play");
}

void seat_let_bot_play(Seat *seat, BotPlan plan, int32_t most_ticks, void (*watch)(Seat *seat))
{
    Stage *stage = &seat->stage;
    Bot bot;
    Error error;
    assert_true(bot_open(&bot, &stage->play.round, plan, &error));
    for (int32_t tick = 0; tick < most_ticks && stage_screen(stage)->id == SCREEN_PLAY; tick++) {
        if (play_is_running(&stage->play)) {
            bot_play(&bot);
            /* The bot speaks to the round directly, so the screen must not speak over it. */
            stage->hands.pointer = vec_from_point(bot.pointer);
            stage->hands.device = DEVICE_MOUSE;
            stage->play.pointer_sent = true;
        }
        /* A lesson may wait for a power-up that a bot would see no need of. */
        if (mode_rules(stage->play.mode)->is_lesson && tick % 1200 == 1199) {
            seat_key(seat, KEY_X);
        }
        seat_wait(seat, 1);
        if (watch != NULL) {
            watch(seat);
        }
    }
    bot_close(&bot);
}

/* clang-format off */
static const Key KEYS[] = {
    KEY_Z, KEY_X, KEY_C, KEY_V, KEY_W, KEY_A, KEY_S, KEY_D, KEY_1, KEY_2, KEY_3, KEY_P, KEY_SPACE,
    KEY_ESCAPE, KEY_RETURN, KEY_TAB, KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_F3, KEY_F11,
    KEY_LEFT_ALT, KEY_PAD_A, KEY_PAD_B, KEY_PAD_START, KEY_PAD_LEFT_SHOULDER,
    KEY_PAD_RIGHT_SHOULDER, KEY_PAD_UP, KEY_STICK_LEFT, KEY_STICK_DOWN};
/* clang-format on */

void seat_win_last_shift(Seat *seat)
{
    seat->stage.library.opens_all = true;
    seat_start(seat, "clinic", 12);
    seat_let_bot_play(seat, (BotPlan){.skill = SKILL_EXPERT}, INT32_MAX, NULL);
    seat_wait(seat, TICKS_PER_SECOND);
    assert_int_equal(seat->stage.play.round.status, ROUND_WON);
}

static void fidget_with_finger(Seat *seat, Random *random)
{
    const Menu *menu = &stage_screen(&seat->stage)->menu;
    const int32_t index = random_between(random, 0, 2 * menu->count);
    const float x = random_float(random, -200, FIELD_WIDTH + 200);
    const Vec anywhere = {x, random_float(random, -200, FIELD_HEIGHT + 200)};
    const int32_t change = random_between(random, INPUT_TOUCH_DOWN, INPUT_TOUCH_CANCELLED);
    seat_touch(seat, (InputKind)change,
               index < menu->count ? rect_centre(menu->widgets[index].area) : anywhere,
               random_between(random, 1, 3));
}

void seat_fidget(Seat *seat, Random *random)
{
    const Menu *menu = &stage_screen(&seat->stage)->menu;
    const int32_t choice = random_between(random, 0, 99);
    const bool down = random_between(random, 0, 1) == 0;
    if (choice < 10) {
        fidget_with_finger(seat, random);
    } else if (choice < 30) {
        const float x = random_float(random, -200, FIELD_WIDTH + 200);
        seat_move(seat, (Vec){x, random_float(random, -200, FIELD_HEIGHT + 200)});
    } else if (choice < 60) {
        seat_input(seat, (Input){.kind = down ? INPUT_BUTTON_DOWN : INPUT_BUTTON_UP,
                                 .secondary = choice < 34});
    } else if (choice < 72) {
        const Key key = KEYS[random_between(random, 0, COUNT_OF(KEYS) - 1)];
        seat_input(seat, (Input){.kind = down ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                                 .key = key,
                                 .repeated = choice == 60});
    } else if (choice < 76 && menu->count > 0) {
        seat_click(
            seat,
            phrase("%s", menu->widgets[random_between(random, 0, menu->count - 1)].id.text).text);
    } else if (choice == 76 && down) {
        seat_input(seat, (Input){.kind = INPUT_FOCUS_LOST});
    } else {
        seat_wait(seat, random_between(random, 1, 40));
    }
}
