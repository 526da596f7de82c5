/* Where each input goes: to the whole game, to the top screen's menu, or to the screen itself. */
#include "stack.h"

#include "generated/common/sounds.h"
#include "screens/actions/actions.h"
#include "screens/actions/reports.h"
#include "screens/settings/mute.h"

#include <stdlib.h>

/* In menus a gamepad is a keyboard with fewer keys. */
static Key menu_key_for(Key key)
{
    static const Key KEYS[][2] = {
        {KEY_PAD_A, KEY_RETURN},
        {KEY_PAD_B, KEY_ESCAPE},
        {KEY_PAD_START, KEY_ESCAPE},
        {KEY_PAD_UP, KEY_UP},
        {KEY_PAD_DOWN, KEY_DOWN},
        {KEY_PAD_LEFT, KEY_LEFT},
        {KEY_PAD_RIGHT, KEY_RIGHT},
        {KEY_STICK_UP, KEY_UP},
        {KEY_STICK_DOWN, KEY_DOWN},
        {KEY_STICK_LEFT, KEY_LEFT},
        {KEY_STICK_RIGHT, KEY_RIGHT},
        {KEY_PAD_LEFT_SHOULDER, KEY_PAGE_UP},
        {KEY_PAD_RIGHT_SHOULDER, KEY_PAGE_DOWN},
    };
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i][0] == key) {
            return KEYS[i][1];
        }
    }
    return key;
}

static void switch_over(Stage *stage, Setting setting)
{
    const bool on = settings_is_on(&stage->player.settings, setting);
    player_change_setting(&stage->player, setting, on ? 0 : 1, false);
}

static void take_drop(Stage *stage, Input input)
{
    Error error;
    if (reports_want_drop(stage, input) ? !reports_receive(stage, input.text, &error)
                                        : !stage_open_file(stage, input.text, &error)) {
        notice_post(&stage->notice, &error);
    }
}

/* Input that means the same on every screen. Returns true if it is used up. */
static bool take_anywhere(Stage *stage, Input input)
{
    if (input.kind == INPUT_FOCUS_LOST || input.key == KEY_LEFT_ALT || input.key == KEY_RIGHT_ALT) {
        stage->alt_held = input.kind == INPUT_KEY_DOWN;
    } else if (input.kind == INPUT_FILE_DROPPED) {
        take_drop(stage, input);
        return true;
    } else if (input.kind == INPUT_QUIT) {
        stage->wants_to_quit = true;
        return true;
    } else if (input_is_key(input, KEY_F3)) {
        stage->shows_debug = !stage->shows_debug;
        return true;
    } else if (input_is_key(input, KEY_F11) || (stage->alt_held && input_is_enter(input))) {
        switch_over(stage, SETTING_FULL_SCREEN);
        return true;
    } else if (input_is_key(input, KEY_M) && !stage_is_typing(stage) &&
               mute_key(&stage->player) == KEY_M) {
        switch_over(stage, SETTING_MUTE);
        stage->mute_sign_ticks_left = MUTE_SIGN_TICKS;
        return true;
    }
    return false;
}

static MenuOutcome take_in_menu(Stage *stage, KeyRoute route, Input *input)
{
    Menu *menu = &stack_top(stage)->menu;
    if (input->by_finger) {
        const MenuOutcome touched = menu_take_finger(menu, *input, &stage->cues);
        if (touched.chosen != NULL && !widget_is_for_haste(touched.chosen)) {
            fingers_forbid_taps(&stage->hands.fingers);
        }
        return touched;
    }
    MenuOutcome outcome = menu_take_pointer(menu, *input, &stage->cues);
    if (!outcome.used && route == KEYS_TO_MENU) {
        input->key = menu_key_for(input->key);
        outcome = menu_take_key(menu, *input, &stage->cues);
        if (outcome.used && !input->replaces && device_points(stage->hands.device)) {
            stage->hands.device = DEVICE_KEYBOARD;
        }
    }
    return outcome;
}

static Action answer(Stage *stage, const World *world, const MenuOutcome *outcome, Input input)
{
    const ScreenKind *kind = stack_top_kind(stage);
    const Widget *chosen = outcome->chosen;
    if (chosen != NULL) {
        return chosen->action < ACTION_OWN
                   ? (Action){(ActionKind)chosen->action, .number = chosen->argument}
                   : kind->act(world, stack_top(stage), outcome);
    }
    if (outcome->used) {
        return NO_ACTION;
    }
    if (kind->take != NULL) {
        return kind->take(world, stack_top(stage), input);
    }
    if (input_is_key(input, KEY_ESCAPE) && stage->depth > 1) {
        cues_play(&stage->cues, &SOUND_BACK);
        return (Action){.kind = ACTION_BACK};
    }
    return NO_ACTION;
}

/* Empty if none is lit. */
static Phrase lit_id(const Menu *menu)
{
    const Widget *lit = menu_lit_widget(menu);
    return lit != NULL ? lit->id : (Phrase){""};
}

static void take_on_screen(Stage *stage, KeyRoute route, Input input)
{
    const ScreenKind *kind = stack_top_kind(stage);
    const Menu *menu = &stack_top(stage)->menu;
    const Phrase lit_before = lit_id(menu);
    const MenuOutcome outcome = take_in_menu(stage, route, &input);
    const World world = stack_world(stage);
    const Action action = answer(stage, &world, &outcome, input);
    actions_carry_out(stage, &action);
    if (stack_top_kind(stage) != kind || kind->preview == NULL) {
        return;
    }
    stack_refresh(stage); /* a list may have scrolled under the focus */
    /* Until a finger lifts, it may only be scrolling. */
    const bool has_come = input.by_finger ? input.kind == INPUT_BUTTON_UP
                                          : !text_equal(lit_id(menu).text, lit_before.text);
    if (menu_lit(menu) != NO_WIDGET && has_come) {
        const Action preview = kind->preview(menu_lit_widget(menu));
        actions_carry_out(stage, &preview);
    }
}

/* Into the text field if there is one, and otherwise as a level, where that interrupts nothing. */
static void paste(Stage *stage)
{
    const ScreenId screen = stack_top(stage)->id;
    Bytes text = {0};
    Error ignored;
    if (stage_is_typing(stage) && stage->host->paste_text(stage->host->self, &text, &ignored)) {
        take_on_screen(stage, KEYS_TO_MENU, (Input){.kind = INPUT_TEXT, .text = text.data});
        free(text.data);
    } else if (screen == SCREEN_TITLE || screen == SCREEN_LEVELS) {
        actions_carry_out(stage, &(Action){.kind = ACTION_PASTE_LEVEL});
    }
}

static bool is_paste(Input input)
{
    return input.kind == INPUT_PASTE || (input_is_key(input, KEY_V) && input.controlled);
}

static bool is_control(Key key)
{
    return key == KEY_LEFT_CONTROL || key == KEY_RIGHT_CONTROL || key == KEY_LEFT_COMMAND ||
           key == KEY_RIGHT_COMMAND;
}

static void take(Stage *stage, Input input)
{
    if (input.key == KEY_LEFT_SHIFT || input.key == KEY_RIGHT_SHIFT ||
        input.kind == INPUT_FOCUS_LOST) {
        stage->shift_held = input.kind == INPUT_KEY_DOWN;
    }
    if (is_control(input.key) || input.kind == INPUT_FOCUS_LOST) {
        stage->control_held = input.kind == INPUT_KEY_DOWN;
    }
    input.shifted = input.shifted || stage->shift_held; /* a script holds Shift as a key */
    /* On Windows, AltGr comes as Ctrl and Alt. */
    input.controlled = stage->control_held && !stage->alt_held;
    const bool was_touching = stage->hands.device == DEVICE_TOUCH;
    if (!hands_note(&stage->hands, input)) {
        return;
    }
    if (was_touching && stage->hands.device == DEVICE_MOUSE) {
        stack_refresh(stage); /* the menu has not heard where the mouse is */
    }
    const ScreenKind *kind = stack_top_kind(stage);
    const World world = stack_world(stage);
    const KeyRoute route =
        kind->key_route != NULL ? kind->key_route(&world, stack_top(stage)) : KEYS_TO_MENU;
    const bool claimed = route == ALL_KEYS_TO_SCREEN && input.kind == INPUT_KEY_DOWN;
    if (route == KEYS_TO_MENU && is_paste(input)) {
        paste(stage);
    } else if (claimed || !take_anywhere(stage, input)) {
        take_on_screen(stage, route, input);
    }
    stack_refresh(stage);
}

static void take_touch(Stage *stage, Input touch)
{
    Grasp grasp =
        stack_top(stage)->id == SCREEN_PLAY ? hands_grasp(&stage->play, touch.at) : (Grasp){0};
    grasp.is_busy = grasp.is_busy || menu_is_dragged(&stack_top(stage)->menu);
    const Gesture gesture = fingers_take(&stage->hands.fingers, touch, grasp);
    for (int32_t i = 0; i < gesture.count; i++) {
        take(stage, gesture.inputs[i]);
    }
}

static void cancel_touches(Stage *stage)
{
    for (int32_t i = 0; i < FINGER_CAPACITY; i++) {
        take_touch(stage,
                   (Input){INPUT_TOUCH_CANCELLED, .finger = stage->hands.fingers.items[i].id});
    }
}

void stage_take(Stage *stage, Input input)
{
    stage->quiet_ticks = 0;
    /* The system may never say what became of them, and a click takes the pointer from them. */
    if (input.kind == INPUT_FOCUS_LOST || input.kind == INPUT_BUTTON_DOWN) {
        cancel_touches(stage);
    }
    if (input_is_touch(input)) {
        take_touch(stage, input);
    } else {
        take(stage, input);
    }
}
