/* A player's seat at the whole game, without SDL: input goes through the screens, and the files are
 * a fake host's. */
#ifndef TESTS_SUPPORT_SEAT_H
#define TESTS_SUPPORT_SEAT_H

#include "app/games.h"
#include "screens/stage.h"
#include "sim/bot.h"
#include "support/fake_host.h"

enum {
    HEARD_CAPACITY = 128
};

typedef struct Seat {
    FakeHost fake;
    Stage stage;
    const Sound *heard[HEARD_CAPACITY]; /* every sound that has been cued, once each */
    int32_t heard_count;
} Seat;

/* The modes of all the games, in order. NULL after the last. */
const ModeRules *mode_at(int32_t number);

/* Seed 1, and no countdowns. */
extern const PlayOptions QUICK;

/* On the title screen, with an empty data folder. There is one seat: taking it again closes the
 * game that was open, and so does seat_leave. */
Seat *seat_take(PlayOptions options);
void seat_leave(void);

/* The same, with QUICK, and then a click on the mode and on its first level. */
Seat *seat_in_round(const char *mode);

/* The same, with one setting changed before the round starts. */
Seat *seat_with(Setting setting, int32_t value, const char *mode);

/* Quits and starts again, on the same data folder. */
void seat_restart(Seat *seat);

void seat_input(Seat *seat, Input input);
void seat_move(Seat *seat, Vec at);
void seat_button(Seat *seat, bool down);
void seat_key(Seat *seat, Key key);
void seat_type(Seat *seat, const char *text);
void seat_wait(Seat *seat, int32_t ticks);

/* NULL if the screen has no such widget. */
const Widget *seat_widget(const Seat *seat, const char *id);

/* Fails the test if the screen has no such widget. */
void seat_click(Seat *seat, const char *id);

/* Fingers count from 1. */
void seat_touch(Seat *seat, InputKind change, Vec at, int64_t finger);
void seat_tap_at(Seat *seat, Vec at, int64_t finger);
/* With the first finger. Fails the test if the screen has no such widget. */
void seat_tap(Seat *seat, const char *id);

/* From the title to the round. The level counts from 1, and is ignored outside a campaign. */
void seat_start(Seat *seat, const char *mode, int32_t level);

/* Lets a bot play until the play screen is left, or that many ticks have passed. `watch` is called
 * after each tick, unless it is NULL. */
void seat_let_bot_play(Seat *seat, BotPlan plan, int32_t most_ticks, void (*watch)(Seat *seat));

/* From the title to the results of the Clinic's last shift, which is opened and won. */
void seat_win_last_shift(Seat *seat);

/* One random thing that a person could do, often aimed at a widget. Never a request to quit. */
void seat_fidget(Seat *seat, Random *random);

/* Whether a line on the screen contains the text. */
bool seat_shows(const Seat *seat, const char *text);

bool seat_heard(const Seat *seat, const Sound *sound);

#define ASSERT_SCREEN(seat, name) assert_string_equal(stage_screen_name(&(seat)->stage), name)

#endif
