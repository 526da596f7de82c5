#include "monkey.h"

#include "base/hash.h"
#include "platform/system.h"
#include "sim/bot.h"

enum {
    TICKS_A_LAYOUT = 10,
    TICKS_A_FRAME = 300,
    TICKS_FOR_RESULTS = 4 * TICKS_PER_SECOND,
    LONGEST_ROUND_TICKS = 15 * 60 * TICKS_PER_SECOND,
    MOST_TRIES_TO_LEAVE = 1000
};

/* An act is chosen by a roll of 0 to 999, and is the first that the roll is below. One that does
 * not suit the screen leaves its share to the next, and what is left over is waiting. */
enum {
    ROLL_MOUSE = 220,
    ROLL_FINGERS = ROLL_MOUSE + 80,
    ROLL_KEY = ROLL_FINGERS + 160,
    ROLL_LOSE_FOCUS = ROLL_KEY + 3,
    ROLL_DROP = ROLL_LOSE_FOCUS + 4,
    ROLL_GO_TO_TITLE = ROLL_DROP + 8,
    ROLL_PLAY_WELL = ROLL_GO_TO_TITLE + 3,
    ROLL_TYPE = ROLL_PLAY_WELL + 40,
    ROLL_CHOOSE = ROLL_TYPE + 120
};

static const Screen *screen_of(const Monkey *monkey)
{
    return stage_screen(&monkey->gestures.app->stage);
}

/* The clock moves only while pictures are awaited, when no ticks are due, so that the workers' pace
 * cannot change what a seed does. Some frames are given up, and the screen changes under them. */
static void show_frame(Monkey *monkey)
{
    App *app = monkey->gestures.app;
    const bool is_patient = !gestures_one_in(&monkey->gestures, 3);
    app->pacer.owed = gestures_pick(&monkey->gestures, NANOSECONDS_PER_SECOND);
    do {
        app_frame(app, app->frame_began + (app->waiting ? NANOSECONDS_PER_SECOND / 100 : 0));
        display_await(app->display);
        if (app->waiting) {
            system_sleep_until(system_now() + NANOSECONDS_PER_SECOND / 1000);
        }
    } while (is_patient && app->waiting && !app->failed);
    monkey->frames++;
}

static void tick(Monkey *monkey)
{
    App *app = monkey->gestures.app;
    app_tick(app);
    monkey->ticks++;
    /* However seldom the monkey comes to a screen, it is shown. */
    const bool is_new = monkey->ticks_on[screen_of(monkey)->id]++ == 0;
    if (gestures_one_in(&monkey->gestures, TICKS_A_FRAME) || is_new) {
        show_frame(monkey);
    } else if (gestures_one_in(&monkey->gestures, TICKS_A_LAYOUT)) {
        stage_draw(&app->stage, &app->frame, 0.5F);
    }
}

static void wait_for(Monkey *monkey, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++) {
        tick(monkey);
    }
}

static void use_fingers(Monkey *monkey)
{
    for (int32_t left = 1 + gestures_pick(&monkey->gestures, 8); left > 0; left--) {
        gestures_use_finger(&monkey->gestures);
        wait_for(monkey, gestures_pick(&monkey->gestures, 2));
    }
}

static int32_t *times_chosen(Monkey *monkey, const Widget *widget)
{
    const uint64_t hash = hash_text(hash_number(0, screen_of(monkey)->id), widget->id.text);
    return &monkey->times_chosen[hash % MONKEY_MEMORY];
}

/* It leans to what it has tried least, which leads it into the far corners. */
static void choose_widget(Monkey *monkey)
{
    Gestures *gestures = &monkey->gestures;
    const Menu *menu = &screen_of(monkey)->menu;
    const Widget *chosen = &menu->widgets[gestures_pick(gestures, menu->count)];
    for (int32_t left = gestures_pick(gestures, 4); left > 0; left--) {
        const Widget *other = &menu->widgets[gestures_pick(gestures, menu->count)];
        chosen = *times_chosen(monkey, other) < *times_chosen(monkey, chosen) ? other : chosen;
    }
    ++*times_chosen(monkey, chosen);
    if (gestures_one_in(gestures, 4)) {
        gestures_tap(gestures, rect_centre(chosen->area));
    } else {
        gestures_click(gestures, rect_centre(chosen->area));
    }
}

/* Returns false if the screen has no such button. */
static bool click_button(Monkey *monkey, const char *id)
{
    const Menu *menu = &screen_of(monkey)->menu;
    for (int32_t i = 0; i < menu->count; i++) {
        if (text_equal(menu->widgets[i].id.text, id)) {
            gestures_click(&monkey->gestures, rect_centre(menu->widgets[i].area));
            return true;
        }
    }
    return false;
}

/* Now and then, in the editor: chance seldom puts these two steps together. */
static void try_from_marker(Monkey *monkey)
{
    if (gestures_one_in(&monkey->gestures, 20) && click_button(monkey, "marker")) {
        click_button(monkey, "try");
    }
}

static void play_well(Monkey *monkey, Skill skill, int32_t most_ticks)
{
    App *app = monkey->gestures.app;
    Bot bot = {0};
    app->failed = app->failed || !bot_open(&bot, &app->stage.play.round,
                                           (BotPlan){skill, .uses_powers = true}, &app->error);
    for (int32_t i = 0; i < most_ticks && !app->failed && screen_of(monkey)->id == SCREEN_PLAY;
         i++) {
        if (play_is_running(&app->stage.play)) {
            bot_play(&bot);
        }
        tick(monkey);
    }
    bot_close(&bot);
}

static bool is_in_a_menu(const Stage *stage)
{
    const Screen *screen = stage_screen(stage);
    return screen->menu.count > 0 && (screen->id != SCREEN_PLAY || play_is_resting(&stage->play));
}

void monkey_act(Monkey *monkey)
{
    Gestures *gestures = &monkey->gestures;
    const Stage *stage = &gestures->app->stage;
    const int32_t roll = gestures_pick(gestures, 1000);
    if (roll < ROLL_MOUSE) {
        gestures_use_mouse(gestures);
    } else if (roll < ROLL_FINGERS) {
        use_fingers(monkey);
    } else if (roll < ROLL_KEY) {
        gestures_use_key(gestures);
    } else if (roll < ROLL_LOSE_FOCUS) {
        gestures_give(gestures, (Input){.kind = INPUT_FOCUS_LOST});
    } else if (roll < ROLL_DROP) {
        gestures_drop(gestures);
    } else if (roll < ROLL_GO_TO_TITLE) {
        monkey_go_to_title(monkey);
    } else if (roll < ROLL_PLAY_WELL && screen_of(monkey)->id == SCREEN_PLAY) {
        const Skill skill = (Skill)gestures_pick(gestures, SKILL_COUNT);
        play_well(monkey, skill, gestures_pick(gestures, 75 * TICKS_PER_SECOND));
    } else if (roll < ROLL_TYPE && (stage_is_typing(stage) || gestures_one_in(gestures, 10))) {
        gestures_type(gestures);
    } else if (roll < ROLL_CHOOSE && is_in_a_menu(stage)) {
        choose_widget(monkey);
        try_from_marker(monkey);
    } else {
        wait_for(monkey, 1 + gestures_pick(gestures, 8));
    }
}

/* A campaign's last level, or a whole run. */
static bool start_last_round(App *app, Mode mode)
{
    if (mode_is_run(mode_rules(mode))) {
        return stage_start_round(&app->stage, mode, NULL, &app->error);
    }
    LevelList list = {0};
    level_list_refresh(&list, mode_rules(mode), app->stage.host);
    const LevelRef last = level_list_ref(&list, list.official_count - 1);
    const bool started = stage_start_round(&app->stage, mode, &last, &app->error);
    level_list_free(&list);
    return started;
}

static void see_ending(Monkey *monkey, Mode mode)
{
    App *app = monkey->gestures.app;
    app->failed = !start_last_round(app, mode);
    play_well(monkey, SKILL_EXPERT, LONGEST_ROUND_TICKS);
    wait_for(monkey, TICKS_FOR_RESULTS);
    click_button(monkey, "bell");
    const ScreenId reached = screen_of(monkey)->id;
    while (!app->failed && screen_of(monkey)->id == reached) {
        monkey_act(monkey);
    }
    monkey_go_to_title(monkey);
}

void monkey_see_endings(Monkey *monkey)
{
    const App *app = monkey->gestures.app;
    for (int32_t i = 0; i < games_mode_count(app->stage.games) && !app->failed; i++) {
        const Mode mode = games_mode(app->stage.games, i);
        if (mode_rules(mode)->campaign != NULL ||
            (mode_is_run(mode_rules(mode)) && gestures_one_in(&monkey->gestures, 2))) {
            see_ending(monkey, mode);
        }
    }
}

void monkey_go_to_title(Monkey *monkey)
{
    App *app = monkey->gestures.app;
    for (int32_t tries = 0; screen_of(monkey)->id != SCREEN_TITLE && !app->failed; tries++) {
        if (tries == MOST_TRIES_TO_LEAVE) {
            app->failed = true;
            error_set(&app->error, "There is no way out of %s.", stage_screen_name(&app->stage));
        } else if (!click_button(monkey, "menu") && !click_button(monkey, "editor") &&
                   !click_button(monkey, "discard")) {
            gestures_give(&monkey->gestures, (Input){INPUT_KEY_DOWN, .key = KEY_ESCAPE});
        }
        tick(monkey);
    }
}
