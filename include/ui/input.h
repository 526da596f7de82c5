/* What a device did, in field units and key positions. Real devices and the control protocol both
 * produce these. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "ui/geometry.h"

/* A key's position, as its USB usage id (which is also its SDL scancode). It is named after what
 * a US keyboard has there. Keys with no name here still arrive, with their number. */
typedef enum Key {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_C = 6,
    KEY_D = 7,
    KEY_M = 16,
    KEY_P = 19,
    KEY_S = 22,
    KEY_V = 25,
    KEY_W = 26,
    KEY_X = 27,
    KEY_Y = 28,
    KEY_Z = 29,
    KEY_1 = 30,
    KEY_2 = 31,
    KEY_3 = 32,
    KEY_RETURN = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_F3 = 60,
    KEY_F11 = 68,
    KEY_HOME = 74,
    KEY_PAGE_UP = 75,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_NUMPAD_ENTER = 88,
    KEY_LEFT_CONTROL = 224,
    KEY_LEFT_SHIFT = 225,
    KEY_LEFT_ALT = 226,
    KEY_LEFT_COMMAND = 227,
    KEY_RIGHT_CONTROL = 228,
    KEY_RIGHT_SHIFT = 229,
    KEY_RIGHT_ALT = 230,
    KEY_RIGHT_COMMAND = 231,
    KEY_LIMIT = 512,

    /* A gamepad's buttons, where an Xbox pad has them. The left stick counts as four more. */
    KEY_PAD_A = KEY_LIMIT,
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_START,
    KEY_PAD_LEFT_SHOULDER, /* or trigger */
    KEY_PAD_RIGHT_SHOULDER,
    KEY_PAD_UP,
    KEY_PAD_DOWN,
    KEY_PAD_LEFT,
    KEY_PAD_RIGHT,
    KEY_STICK_UP,
    KEY_STICK_DOWN,
    KEY_STICK_LEFT,
    KEY_STICK_RIGHT,
    KEY_PAD_LIMIT
} Key;

typedef enum InputKind {
    INPUT_POINTER_MOVED,
    INPUT_BUTTON_DOWN, /* a mouse's is at the place of the last move */
    INPUT_BUTTON_UP,
    INPUT_POINTER_LOST, /* its finger is gone, and meant nothing */
    INPUT_TAP,          /* by a finger that is not the pointer */
    INPUT_TOUCH_DOWN,   /* screens never see these four: ui/fingers.h turns them into those above */
    INPUT_TOUCH_MOVED,
    INPUT_TOUCH_UP,
    INPUT_TOUCH_CANCELLED,
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_TEXT,  /* only while a text field has the focus */
    INPUT_PASTE, /* a browser's; on a desktop it is Ctrl+V */
    INPUT_WHEEL,
    INPUT_FOCUS_LOST, /* also when a gamepad that was in use is unplugged */
    INPUT_FILE_DROPPED,
    INPUT_QUIT
} InputKind;

typedef struct Input {
    InputKind kind;
    Vec at;          /* for a move, and all that a finger does; it can be outside the field */
    int64_t finger;  /* tells a touch from the others that are down */
    bool by_finger;  /* it was made from a touch */
    bool secondary;  /* the right button */
    int32_t clicks;  /* of a real press: 2 for the second of a double click or tap */
    int32_t notches; /* of the wheel; positive is down */
    Key key;
    Key position;     /* of a real key, if the layout or Num Lock makes it another */
    bool shifted;     /* Shift is held */
    bool controlled;  /* Ctrl or Command is held, and it is not AltGr */
    bool repeated;    /* the key is being held */
    bool more_follow; /* other files were dropped with this one */
    bool replaces;    /* the text is all that the field should now hold */
    const char *text; /* what was typed, or a dropped file's path; good until the next input */
} Input;

static inline bool input_is_touch(Input input)
{
    return input.kind >= INPUT_TOUCH_DOWN && input.kind <= INPUT_TOUCH_CANCELLED;
}

/* Of any key, and not the repeat of one that is held. */
static inline bool input_is_press(Input input)
{
    return input.kind == INPUT_KEY_DOWN && !input.repeated;
}

static inline bool input_is_key(Input input, Key key)
{
    return input_is_press(input) && input.key == key;
}

static inline bool input_is_enter(Input input)
{
    return input_is_key(input, KEY_RETURN) || input_is_key(input, KEY_NUMPAD_ENTER);
}

#endif
