#include "play/controls.h"

#include "view/power_bar.h"

static const Control STEPS[WAY_COUNT] = {
    /* TRANSLATORS: What a key does: it moves the choice to the cell above. */
    {CONTROL_STEP, WAY_UP, MSG("Choose up"), KEY_UP, KEY_STICK_UP, .name = "up"},
    {CONTROL_STEP, WAY_DOWN, MSG("Choose down"), KEY_DOWN, KEY_STICK_DOWN, .name = "down"},
    {CONTROL_STEP, WAY_LEFT, MSG("Choose left"), KEY_LEFT, KEY_STICK_LEFT, .name = "left"},
    {CONTROL_STEP, WAY_RIGHT, MSG("Choose right"), KEY_RIGHT, KEY_STICK_RIGHT, .name = "right"},
};
static const Control SEND_LEFT = {CONTROL_SEND, ORDER_SEND_LEFT,       MSG("Send left"),
                                  KEY_A,        KEY_PAD_LEFT_SHOULDER, .name = "send-left"};
static const Control SEND_RIGHT = {CONTROL_SEND, ORDER_SEND_RIGHT,       MSG("Send right"),
                                   KEY_D,        KEY_PAD_RIGHT_SHOULDER, .name = "send-right"};
static const Control GATHER = {CONTROL_SEND, ORDER_GATHER, MSG("Add to chain"),
                               KEY_S,        KEY_PAD_A,    .name = "gather"};
/* TRANSLATORS: What a key does: it pops the chosen zombie cell. */
static const Control HIT = {CONTROL_SEND, ORDER_SEND_LEFT, MSG("Hit"),
                            KEY_A,        KEY_PAD_A,       .name = "hit"};

static void add(Controls *controls, const Settings *settings, Control control, const char *name)
{
    text_copy(control.name, sizeof control.name, name);
    const int32_t chosen = tally_get(&settings->keys, name);
    control.key = chosen > 0 && chosen < KEY_LIMIT ? (Key)chosen : control.first_key;
    controls->items[controls->count++] = control;
}

/* A game's own controls are stored under the name of its first mode. */
static void add_for_game(Controls *controls, const Settings *settings, const Game *game,
                         Control control)
{
    add(controls, settings, control,
        phrase("%s/%s", game->rules->modes[0].name, control.name).text);
}

Controls controls_of(const Settings *settings, const Game *game)
{
    Controls controls = {0};
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        const PowerLook *look = &POWER_LOOKS[kind];
        add(&controls, settings,
            (Control){CONTROL_POWER, (int32_t)kind, POWERS[kind].title, look->key,
                      .pad = look->pad},
            POWERS[kind].name);
    }
    if (game == NULL) {
        return controls;
    }
    const GameView *view = game->view;
    for (int32_t way = 0; view->pointing != NULL && way < WAY_COUNT; way++) {
        add_for_game(&controls, settings, game, STEPS[way]);
    }
    if (view->pointing != NULL) {
        add_for_game(&controls, settings, game, view->pointing->drags ? SEND_LEFT : HIT);
    }
    if (view->pointing != NULL && view->pointing->drags) {
        add_for_game(&controls, settings, game, SEND_RIGHT);
    }
    if (view->pointing != NULL && view->pointing->gathers) {
        add_for_game(&controls, settings, game, GATHER);
    }
    for (int32_t row = 0; row < view->binding_count; row++) {
        const KeyBinding *binding = &view->bindings[row];
        add(&controls, settings,
            (Control){CONTROL_ACTION, row, binding->label, binding->key, .pad = binding->pad},
            binding->name);
    }
    add_for_game(
        &controls, settings, game,
        (Control){CONTROL_PAUSE, 0, MSG("Pause"), view->pause_key, KEY_PAD_START, .name = "pause"});
    return controls;
}

const Control *controls_find(const Controls *controls, Key key)
{
    for (int32_t i = 0; key != KEY_NONE && i < controls->count; i++) {
        if (controls->items[i].key == key || controls->items[i].pad == key) {
            return &controls->items[i];
        }
    }
    return NULL;
}

const Control *controls_for(const Controls *controls, Input input)
{
    const Control *there = controls_find(controls, input.position);
    return there != NULL && there->key != there->first_key ? there
                                                           : controls_find(controls, input.key);
}

static Phrase steps_label(const Controls *controls, const Host *host, Device device)
{
    if (device == DEVICE_GAMEPAD) {
        /* TRANSLATORS: Goes into sentences such as “Choose a cell with the stick”, as do “the arrow
         * keys” and the list of four keys. */
        return say("the stick");
    }
    Phrase labels[WAY_COUNT] = {0};
    bool changed = false;
    for (int32_t i = 0; i < controls->count; i++) {
        const Control *control = &controls->items[i];
        if (control->kind == CONTROL_STEP) {
            labels[control->index] = host->key_label(host->self, (int32_t)control->key);
            changed = changed || control->key != control->first_key;
        }
    }
    return changed ? say("%s, %s, %s and %s", labels[WAY_UP].text, labels[WAY_DOWN].text,
                         labels[WAY_LEFT].text, labels[WAY_RIGHT].text)
                   : say("the arrow keys");
}

KeyLabels controls_labels(const Controls *controls, const Host *host, Device device)
{
    KeyLabels labels = {.device = device, .steps = steps_label(controls, host, device)};
    Phrase *const places[] = {[CONTROL_POWER] = labels.powers,
                              [CONTROL_PAUSE] = &labels.pause,
                              [CONTROL_STEP] = NULL,
                              [CONTROL_SEND] = labels.send,
                              [CONTROL_ACTION] = labels.bindings};
    for (int32_t i = 0; i < controls->count; i++) {
        const Control *control = &controls->items[i];
        const Key key =
            device == DEVICE_GAMEPAD && control->pad != KEY_NONE ? control->pad : control->key;
        const bool is_hidden = device == DEVICE_TOUCH && control->kind == CONTROL_POWER;
        if (places[control->kind] != NULL && !is_hidden) {
            places[control->kind][control->index] = host->key_label(host->self, (int32_t)key);
        }
    }
    return labels;
}

static bool is_free(const Control *control, Key key, const char *label, Error *refusal)
{
    switch (key) {
    case KEY_RETURN:
    case KEY_NUMPAD_ENTER:
    case KEY_TAB:
    case KEY_UP:
    case KEY_DOWN:
    case KEY_LEFT:
    case KEY_RIGHT:
        return control->kind != CONTROL_PAUSE ||
               FAIL(refusal, "%s is kept for the pause screen’s menu.", label);
    case KEY_ESCAPE:
        return FAIL(refusal, "%s is kept for leaving.", label);
    case KEY_F3:
        return FAIL(refusal, "%s is kept for the debug view.", label);
    case KEY_F11:
    case KEY_LEFT_ALT:
    case KEY_RIGHT_ALT:
        return FAIL(refusal, "%s is kept for full screen.", label);
    default:
        return true;
    }
}

/* This refusal is only ever shown, so its arguments can be in the player's language. */
static bool refuse_for(const Control *rival, const Game *game, const char *label, Error *refusal)
{
    if (rival->kind == CONTROL_POWER) {
        return FAIL(refusal, "%s is already “%s” in every mode. Change that first.", label,
                    tr(rival->label));
    }
    /* TRANSLATORS: A key, what it does, and a mode. */
    return FAIL(refusal, "%s is already “%s” in %s. Change that first.", label, tr(rival->label),
                tr(game->view->title));
}

static bool includes(const Controls *controls, const Control *control)
{
    const Control *same = controls_find(controls, control->key);
    return same != NULL && text_equal(same->name, control->name);
}

bool controls_can_bind(const Settings *settings, GameTable games, const Control *control, Key key,
                       const Host *host, Error *refusal)
{
    if (key == KEY_NONE || key >= KEY_LIMIT) {
        return FAIL(refusal, "Only the keyboard’s keys can be changed.");
    }
    const Phrase label = host->key_label(host->self, (int32_t)key);
    if (!is_free(control, key, label.text, refusal)) {
        return false;
    }
    for (int32_t i = 0; i < games.count; i++) {
        const Controls together = controls_of(settings, &games.games[i]);
        const Control *rival = controls_find(&together, key);
        if (rival != NULL && key != control->key && includes(&together, control)) {
            return refuse_for(rival, &games.games[i], label.text, refusal);
        }
    }
    return true;
}
