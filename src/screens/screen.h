/* What a screen must provide. */
#ifndef SCREENS_SCREEN_H
#define SCREENS_SCREEN_H

#include "screens/stage.h"

/* What widgets do. The stage carries these out; a screen numbers its own from ACTION_OWN. */
typedef enum Action {
    ACTION_OPEN,   /* the argument is a ScreenId */
    ACTION_SWITCH, /* likewise, in place of the present screen */
    ACTION_BACK,
    ACTION_PLAY, /* the argument is a mode's number in the table of games */
    ACTION_RETRY,
    ACTION_LEVELS,
    ACTION_CHOOSE_LEVEL, /* the argument is an index into the library's list */
    ACTION_MAIN_MENU,
    ACTION_QUIT,
    ACTION_OWN
} Action;

/* Who sees a key first. */
typedef enum KeyRoute {
    KEYS_TO_MENU,
    KEYS_TO_SCREEN,    /* all but those that work everywhere, such as F11 */
    ALL_KEYS_TO_SCREEN /* even those */
} KeyRoute;

typedef struct ScreenKind {
    const char *name;
    bool shows_field; /* instead of the menus' backdrop */
    bool has_round;
    bool runs_round; /* so the field is not dimmed, and nothing slides in over it */
    Motion motion;   /* once it has been left alone for a while */

    void (*list_widgets)(const Stage *stage, Screen *screen);

    /* The canvas slides and fades as the screen comes in; what lies behind is already drawn. */
    void (*draw)(const Stage *stage, const Screen *screen, Canvas canvas, float blend);

    /* The rest may be NULL. */
    KeyRoute (*key_route)(const Screen *screen);

    /* The input that no widget used. Without this, Escape goes back. */
    void (*take)(Stage *stage, Screen *screen, Input input);

    /* A widget with one of the screen's own actions was chosen. */
    void (*act)(Stage *stage, Screen *screen, const MenuOutcome *outcome);

    /* The pointer or the focus has come to the widget. */
    void (*preview)(Stage *stage, const Widget *widget);
    void (*tick)(Stage *stage, Screen *screen);
} ScreenKind;

extern const ScreenKind TITLE_SCREEN;
extern const ScreenKind PLAY_SCREEN;
extern const ScreenKind PAUSE_SCREEN;
extern const ScreenKind RESULTS_SCREEN;
extern const ScreenKind LESSON_DONE_SCREEN;
extern const ScreenKind LEVELS_SCREEN;
extern const ScreenKind BRIEFING_SCREEN;
extern const ScreenKind NOTEBOOK_SCREEN;
extern const ScreenKind SHOP_SCREEN;
extern const ScreenKind STYLES_SCREEN;
extern const ScreenKind DAILY_SCREEN;
extern const ScreenKind RECORDS_SCREEN;
extern const ScreenKind ACHIEVEMENTS_SCREEN;
extern const ScreenKind REPLAY_SCREEN;
extern const ScreenKind HELP_SCREEN;
extern const ScreenKind SETTINGS_SCREEN;
extern const ScreenKind KEYS_SCREEN;
extern const ScreenKind CREDITS_SCREEN;

enum {
    NO_CHOICE = -1
};

const ScreenKind *screen_kind(ScreenId id);

void screen_choose(Screen *screen, int32_t choice);

/* The same, for a choice that could not be granted. */
void screen_refuse(Screen *screen, int32_t choice);

#endif
