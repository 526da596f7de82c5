#include "play/hands.h"

#include "ui/menu.h"

enum {
    /* A desk that is bumped moves the mouse less than this. */
    NUDGE_UNITS = 12,
    /* In a second. One finger cannot do more, nor can a mouse. */
    MOST_BLIND_TAPS = 10
};

static const Vec WAYS[WAY_COUNT] = {
    [WAY_UP] = {0, -1}, [WAY_DOWN] = {0, 1}, [WAY_LEFT] = {-1, 0}, [WAY_RIGHT] = {1, 0}};

static const GameView *view_of(const Play *play)
{
    return play->mode.game->view;
}

static bool is_nudge(const Hands *hands, Vec to)
{
    /* Some systems move the mouse's pointer along with a finger. */
    const bool follows_finger =
        hands->device == DEVICE_TOUCH && (fingers_are_pointing(&hands->fingers) ||
                                          vec_distance(to, hands->touched_at) < NUDGE_UNITS);
    return follows_finger || (hands->device != DEVICE_MOUSE && hands->pointer_known &&
                              vec_distance(to, hands->mouse_left_at) < NUDGE_UNITS);
}

/* A key alone does not mean that the mouse is put away: the other hand may be on it. */
bool hands_note(Hands *hands, Input input)
{
    if (input.by_finger) {
        hands->device = DEVICE_TOUCH;
        hands->touched_at = input.kind == INPUT_TAP ? hands->touched_at : input.at;
        return true;
    }
    if (input.kind == INPUT_POINTER_MOVED) {
        hands->pointer = input.at;
        if (is_nudge(hands, input.at)) {
            return false;
        }
        hands->pointer_known = true;
    }
    if (input.kind == INPUT_POINTER_MOVED || input.kind == INPUT_BUTTON_DOWN ||
        input.kind == INPUT_WHEEL) {
        hands->device = DEVICE_MOUSE;
        hands->mouse_left_at = hands->pointer;
    } else if (input.kind == INPUT_KEY_DOWN && input.key >= KEY_LIMIT) {
        hands->device = DEVICE_GAMEPAD;
    } else if (input.kind == INPUT_KEY_DOWN && hands->device == DEVICE_GAMEPAD) {
        hands->device = DEVICE_KEYBOARD;
    }
    return true;
}

bool hands_ask_for_pause(const Play *play, const Settings *settings, Input input)
{
    if (!input_is_press(input)) {
        return false;
    }
    const Controls controls = controls_of(settings, play->mode.game);
    const Control *control = controls_for(&controls, input);
    return control != NULL ? control->kind == CONTROL_PAUSE : input.key == KEY_ESCAPE;
}

static Vec place_of(const Hands *hands, const Play *play)
{
    return hands->device == DEVICE_TOUCH ? play->touched_at : hands->pointer;
}

Vec hands_hover(const Hands *hands)
{
    if (hands->device != DEVICE_TOUCH) {
        return hands->pointer;
    }
    return fingers_are_pointing(&hands->fingers) ? hands->touched_at : OFF_FIELD;
}

Vec hands_pointer(const Hands *hands, const Play *play, float blend)
{
    const Steering *steering = &play->steering;
    return vec_within_field(steering->active ? vec_mix(steering->was, steering->at, blend)
                                             : place_of(hands, play));
}

static bool drags(const Play *play)
{
    return view_of(play)->pointing != NULL && view_of(play)->pointing->drags;
}

/* What has lain still on a cell may be a palm, and gives way to a finger on another. */
Grasp hands_grasp(const Play *play, Vec at)
{
    Grasp grasp = {.sweep_area = view_of(play)->touch.sweep_area};
    if (drags(play) && play->holding) {
        const Pointing *pointing = view_of(play)->pointing;
        const int32_t target = steering_target_at(pointing, &play->round, at);
        grasp.is_busy = play->pick.phase == PICK_PRESSED
                            ? target == 0 || target == play->pick.target.id
                            : pointing->holds_any(&play->round) || play->pick.phase == PICK_DRAGGED;
    }
    return grasp;
}

/* One that lies unused beside a gamepad must not pull the aim back to itself. */
static bool mouse_is_in_use(const Hands *hands)
{
    return hands->pointer_known && hands->device == DEVICE_MOUSE;
}

static void send_pointer(const Hands *hands, Play *play)
{
    if (mouse_is_in_use(hands) && !play->steering.active && !play->pointer_sent &&
        play_is_running(play)) {
        round_send_mouse_move(&play->round, steering_move_to(hands->pointer));
        play->pointer_sent = true;
    }
}

void hands_send(const Hands *hands, Play *play, Command command)
{
    send_pointer(hands, play);
    if (play_is_running(play)) {
        round_send(&play->round, command);
    }
}

/* What was held is put back. */
static void stop_steering(Play *play)
{
    round_send(&play->round, (Command){.kind = COMMAND_CANCEL});
    play->pick = (Pick){0};
    play->steering.active = false;
    play->pointer_sent = false;
    play->holding = false;
}

/* 0 unless the mouse is the pointer in use, and is on a target. */
static int32_t target_under_mouse(const Hands *hands, const Play *play)
{
    return mouse_is_in_use(hands)
               ? steering_target_at(view_of(play)->pointing, &play->round, hands->pointer)
               : 0;
}

/* Starts or stops the steering when the player has changed hands. */
static void change_hands(const Hands *hands, Play *play)
{
    Steering *steering = &play->steering;
    const bool steers = view_of(play)->pointing != NULL && !device_points(hands->device);
    if (steers && steering->active) {
        steering->on_errand = false;
    } else if (steers) {
        stop_steering(play);
        steering_start(steering, (Vec){FIELD_WIDTH / 2.0F, FIELD_HEIGHT / 2.0F}, 0);
    } else if (steering->active && !steering->on_errand) {
        stop_steering(play);
    }
}

static bool holds_chain(const Play *play)
{
    const Pointing *pointing = view_of(play)->pointing;
    return pointing->gathers && pointing->holds_any(&play->round);
}

/* With the mouse on a target, a key acts on that one, and the mouse stays in charge. */
static void act_at_mouse(const Hands *hands, Play *play, Order order)
{
    const Pointing *pointing = view_of(play)->pointing;
    if (!pointing->drags) {
        hands_send(hands, play, (Command){.kind = COMMAND_PRESS});
        hands_send(hands, play, (Command){.kind = COMMAND_RELEASE});
        return;
    }
    const int32_t target = target_under_mouse(hands, play);
    const bool has_chain = holds_chain(play);
    if (!play->steering.active && !has_chain) {
        stop_steering(play); /* a click may have left another cell in the hand */
    }
    steering_run_errand(&play->steering, hands->pointer, target, order);
    if (has_chain && order != ORDER_GATHER) {
        steering_order(&play->steering, pointing, &play->round, order);
    }
}

static bool acts_at_mouse(const Hands *hands, const Play *play)
{
    return target_under_mouse(hands, play) != 0 ||
           (holds_chain(play) && hands->device == DEVICE_MOUSE);
}

/* The keys go on from the target that the mouse was on. */
static void put_mouse_aside(Hands *hands, Play *play)
{
    const int32_t target = target_under_mouse(hands, play);
    hands->device = DEVICE_KEYBOARD;
    if (target != 0 && !play->steering.active) {
        stop_steering(play);
        steering_start(&play->steering, hands->pointer, target);
    }
}

static void steer(Hands *hands, Play *play, const Control *control, Input input)
{
    const bool is_down = input.kind == INPUT_KEY_DOWN;
    const bool is_send = control->kind == CONTROL_SEND;
    if (play->holding && device_points(hands->device)) {
        return; /* a finger that strays from the power-up keys must not end a drag */
    }
    if (is_down && is_send && (input.repeated || acts_at_mouse(hands, play))) {
        if (!input.repeated && play_is_running(play)) {
            act_at_mouse(hands, play, (Order)control->index);
        }
        return;
    }
    if (is_down && device_points(hands->device)) {
        put_mouse_aside(hands, play);
    }
    change_hands(hands, play);
    if (is_send && !device_points(hands->device)) {
        play->holding = is_down;
    }
    if (!is_down || !play_is_running(play)) {
        return;
    }
    if (is_send) {
        steering_order(&play->steering, view_of(play)->pointing, &play->round,
                       (Order)control->index);
    } else {
        steering_step(&play->steering, view_of(play)->pointing, &play->round, WAYS[control->index]);
    }
}

static void take_key(Hands *hands, Play *play, const Settings *settings, Input input)
{
    const Controls controls = controls_of(settings, play->mode.game);
    const Control *control = controls_for(&controls, input);
    if (control == NULL) {
        return;
    }
    if (control->kind == CONTROL_STEP || control->kind == CONTROL_SEND) {
        steer(hands, play, control, input);
    } else if (control->kind == CONTROL_POWER && input_is_press(input)) {
        hands_send(hands, play, (Command){COMMAND_POWER, .index = (uint8_t)control->index});
    } else if (control->kind == CONTROL_ACTION && !input.repeated) {
        const CommandKind kind =
            input.kind == INPUT_KEY_DOWN ? COMMAND_ACTION_BEGIN : COMMAND_ACTION_END;
        hands_send(hands, play,
                   (Command){kind, .index = view_of(play)->bindings[control->index].action});
    }
}

/* Drumming with many fingers outscores aiming: see docs/balance.md. */
static void count_blind_tap(Play *play)
{
    const Pointing *pointing = view_of(play)->pointing;
    if (pointing != NULL && !pointing->drags &&
        steering_target_at(pointing, &play->round, play->touched_at) == 0) {
        play->round.setup.assisted |= ++play->blind_taps > MOST_BLIND_TAPS;
    }
}

static void press(const Hands *hands, Play *play, Input input)
{
    play->holding = true;
    if (!play_is_running(play)) {
        return;
    }
    if (drags(play)) {
        pick_press(&play->pick, view_of(play)->pointing, &play->round,
                   vec_within_field(place_of(hands, play)));
    }
    if (input.by_finger) {
        count_blind_tap(play);
        hands_send(hands, play, steering_move_to(play->touched_at));
    }
    hands_send(hands, play, (Command){.kind = COMMAND_PRESS});
}

/* A finger that has lifted points at nothing. But to cancel is also to let go of the keys, so a
 * game that has keys of its own hears only of a release. */
static void lift_finger(const Hands *hands, Play *play, bool deliberate)
{
    const bool cancels = view_of(play)->binding_count == 0;
    play->holding = false;
    if (deliberate && !pick_release(&play->pick, true)) {
        return;
    }
    play->pick = (Pick){0};
    if (deliberate || !cancels) {
        hands_send(hands, play, (Command){.kind = COMMAND_RELEASE});
    }
    if (cancels) {
        hands_send(hands, play, (Command){.kind = COMMAND_CANCEL});
    }
}

/* One that landed on a button is nothing to the round. */
static void take_finger(const Hands *hands, Play *play, Input input)
{
    if (input.kind == INPUT_BUTTON_DOWN || play->holding) {
        const TouchAids *aids = &view_of(play)->touch;
        play->touched_at = aids->meant != NULL ? aids->meant(input.at) : input.at;
    }
    if (input.kind == INPUT_BUTTON_DOWN) {
        press(hands, play, input);
    } else if (play->holding && input.kind != INPUT_POINTER_MOVED) {
        lift_finger(hands, play, input.kind == INPUT_BUTTON_UP);
    } else if (play->holding && play_is_running(play)) {
        pick_move(&play->pick, input.at);
        round_send_mouse_move(&play->round, steering_move_to(play->touched_at));
    }
}

void hands_take(Hands *hands, Play *play, const Settings *settings, Input input)
{
    play->steering.on_errand = play->steering.on_errand && input.kind != INPUT_BUTTON_DOWN;
    change_hands(hands, play);
    if (input.by_finger) {
        play->pointer_sent = false;
        take_finger(hands, play, input);
    } else if (input.kind == INPUT_POINTER_MOVED) {
        pick_move(&play->pick, input.at);
        play->pointer_sent = false;
        send_pointer(hands, play);
    } else if (input.kind == INPUT_BUTTON_DOWN && input.secondary) {
        hands_send(hands, play, (Command){.kind = COMMAND_SECONDARY});
    } else if (input.kind == INPUT_BUTTON_DOWN) {
        press(hands, play, input);
    } else if (input.kind == INPUT_BUTTON_UP && !input.secondary && !play->steering.active) {
        play->holding = false;
        pick_release(&play->pick, false);
        hands_send(hands, play, (Command){.kind = COMMAND_RELEASE});
    } else {
        take_key(hands, play, settings, input);
    }
}

void hands_tick(const Hands *hands, Play *play)
{
    const Pointing *pointing = view_of(play)->pointing;
    change_hands(hands, play);
    send_pointer(hands, play);
    if (!play_is_running(play)) {
        return;
    }
    play->blind_taps = play->round.tick % TICKS_PER_SECOND == 0 ? 0 : play->blind_taps;
    pick_tick(&play->pick, pointing, &play->round);
    const bool sweeping = play->assists.sweeps && play->holding;
    if (play->steering.active) {
        if (sweeping && steering_has_arrived(&play->steering)) {
            steering_order(&play->steering, pointing, &play->round, ORDER_SEND_LEFT);
        }
        /* Steering aims and carries for the player, which outscores a mouse: see docs/balance.md.
         */
        play->round.setup.assisted |= steering_is_busy(&play->steering);
        play->pointer_sent = false;
        steering_tick(&play->steering, pointing, &play->round);
    } else if (sweeping && play->round.queued <= 1) {
        /* More than a move in the queue may be the player's own click, which is enough. */
        steering_sweep(pointing, &play->round, place_of(hands, play));
    }
}
