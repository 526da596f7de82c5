/* The widgets of one screen, and which of them has the focus. There is one focus, which the pointer
 * and the keys both move. The screen lists its widgets again whenever anything may have changed;
 * the menu keeps the rest. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/cues.h"
#include "ui/layout.h"
#include "ui/list.h"
#include "ui/text_field.h"

typedef enum WidgetLook {
    WIDGET_BUTTON,
    WIDGET_MAIN_BUTTON,  /* the likely choice */
    WIDGET_QUIET_BUTTON, /* few need it */
    WIDGET_DIM_BUTTON,   /* pressing it only tells why it cannot be used */
    WIDGET_SLIDER,
    WIDGET_SWITCH,
    WIDGET_FIELD,      /* Return chooses it */
    WIDGET_SCROLL_BAR, /* the menu adds this itself */
    WIDGET_CUSTOM      /* the screen draws it */
} WidgetLook;

/* What a key of the keyboard on the screen does. The screen never hears of these. */
typedef enum Typing {
    TYPING_NONE,
    TYPING_CHARACTER, /* the argument */
    TYPING_ERASE,
    TYPING_CASE
} Typing;

typedef struct Widget {
    Phrase id; /* scripts find it by this, and the focus follows it */
    Rect area;
    WidgetLook look;
    Phrase label;
    const Sprite *icon;
    bool icon_has_colour;
    bool takes_first_focus; /* instead of the first widget */
    bool acts_on_press;     /* for use in a hurry; others wait for the release */
    bool is_handle;         /* the screen drags it, so a finger chooses it as it sets off */
    bool is_read_first;     /* lit, it explains itself; so a first tap only lights it */
    bool stays_lit;         /* the same, for one that it does no harm to choose with that tap */
    bool repeats;           /* it is meant to be clicked fast, so a double click counts twice */
    int32_t turn; /* 1 if Page Down chooses it and -1 for Page Up; the wheel too, if it repeats */
    const Sound *sound; /* NULL for the screen to choose */
    int32_t action;     /* these two mean something only to the screen */
    int32_t argument;
    int32_t value; /* a slider's or a switch's, from 0 to `most` */
    int32_t most;
    bool is_fine; /* a slider that a drag moves by ones and a key by twentieths, not both by tens */
    TextField *field;
    Typing typing;
    int32_t group; /* buttons that were laid out together have one size of label */
} Widget;

/* Whether two presses of it in a moment are both meant. */
static inline bool widget_is_for_haste(const Widget *widget)
{
    return widget->repeats || widget->acts_on_press;
}

enum {
    MENU_CAPACITY = 96,
    NO_WIDGET = -1
};

/* For a pointer that is on nothing. */
#define OFF_FIELD ((Vec){-1, -1})

/* What moved the focus last. Until something has, it is not shown. */
typedef enum Lead {
    LEAD_NONE,
    LEAD_POINTER,
    LEAD_KEYS,
    LEAD_FINGER
} Lead;

/* What the finger that is down has turned out to be doing. */
typedef enum StrokeKind {
    STROKE_NONE,
    STROKE_TAP,
    STROKE_DRAG,
    STROKE_SCROLL
} StrokeKind;

typedef struct Stroke {
    StrokeKind kind;
    int32_t first_row; /* the list's, when it landed */
    bool was_lit;      /* the widget that it landed on */
    bool only_lit;     /* it has lifted, and that widget waits for a second tap */
} Stroke;

typedef struct Menu {
    Sizer sizer;
    int32_t count;
    int32_t hovered;
    int32_t pressed;
    bool holds_bar; /* whose index changes as a drag makes other widgets come and go */
    int32_t focused;
    Lead lead;
    Vec pointer;
    Vec last_press; /* outside the field, until this screen has had one */
    Stroke stroke;

    List list;
    TextField *field;   /* where typing goes: the one that had the focus last, or NULL */
    bool small_letters; /* on the keyboard on the screen */

    /* From one listing to the next. */
    Phrase focused_id;
    Vec focused_place;

    float glow[MENU_CAPACITY]; /* eases to 1 under the focus */
    Widget widgets[MENU_CAPACITY];
} Menu;

typedef struct MenuOutcome {
    bool used;            /* nothing else should act on the input */
    const Widget *chosen; /* NULL if none was */
    int32_t value;        /* the chosen slider's or switch's new value */
    bool unfinished;      /* the slider is still being dragged */
} MenuOutcome;

/* The menu must be all zero. */
void menu_start(Menu *menu, Vec pointer);
/* Each time its screen comes to the top. */
void menu_enter(Menu *menu, bool by_keys);

/* List the widgets between these two. */
void menu_begin(Menu *menu, Sizer sizer);
void menu_end(Menu *menu);

void menu_add(Menu *menu, Widget widget);
/* What a button needs to show its icon and its label at full size. */
float menu_button_width(const Menu *menu, const Widget *button);
/* Gives the buttons their areas, side by side, and adds them. */
void menu_add_row(Menu *menu, RowShape row, const Widget *buttons, int32_t count);
/* A screen has one list at most, which stays scrolled as it was. The screen then adds widgets for
 * the items that are on show. */
List *menu_add_list(Menu *menu, List shape);
/* Letters, digits and a few signs to click or choose, for the screen's field. */
void menu_add_keyboard(Menu *menu, Rect area);

/* Moves, clicks and the wheel. */
MenuOutcome menu_take_pointer(Menu *menu, Input input, Cues *cues);
/* For any input that is `by_finger`: taps, drags and the scrolling of a list. */
MenuOutcome menu_take_finger(Menu *menu, Input input, Cues *cues);
/* Whether a finger is moving a slider, a handle or the list. */
bool menu_is_dragged(const Menu *menu);
/* The arrows and Tab move the focus, Return chooses, the Page keys scroll or turn, and text is
 * typed. */
MenuOutcome menu_take_key(Menu *menu, Input input, Cues *cues);

/* The widget with the focus, or NO_WIDGET while that is not shown. */
int32_t menu_lit(const Menu *menu);

/* NULL for NO_WIDGET. */
static inline const Widget *menu_widget(const Menu *menu, int32_t index)
{
    return index != NO_WIDGET ? &menu->widgets[index] : NULL;
}

static inline const Widget *menu_lit_widget(const Menu *menu)
{
    return menu_widget(menu, menu_lit(menu));
}

void menu_advance(Menu *menu);

/* Where a slider's knob travels. */
Rect menu_slider_track(const Widget *slider);

void menu_draw(const Menu *menu, Canvas canvas);

/* For a custom widget: the canvas raised under the pointer and sunk under a press, and a panel. */
Canvas menu_widget_canvas(const Menu *menu, int32_t index, Canvas canvas);
void menu_draw_panel(const Menu *menu, int32_t index, Canvas canvas, Ink accent);
/* Both: it draws the panel raised, and returns the canvas for what stands on it. */
Canvas menu_draw_card(const Menu *menu, int32_t index, Canvas canvas, Ink accent);

#endif
