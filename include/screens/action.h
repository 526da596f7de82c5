/* All that a screen can ask for. A screen changes nothing but its own state: it answers with one of
 * these, and the stage carries it out. */
#ifndef SCREENS_ACTION_H
#define SCREENS_ACTION_H

#include "base/host.h"
#include "ui/input.h"

typedef enum ScreenId {
    SCREEN_TITLE,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_RESULTS,
    SCREEN_LESSON_DONE,
    SCREEN_LEVELS,
    SCREEN_BRIEFING,
    SCREEN_NOTEBOOK,
    SCREEN_EDITOR,
    SCREEN_LOBBY,
    SCREEN_COLLECTION,
    SCREEN_NEW_RUN,
    SCREEN_DAILY_RUN,
    SCREEN_SHOP,
    SCREEN_STYLES,
    SCREEN_DAILY,
    SCREEN_RECORDS,
    SCREEN_ACHIEVEMENTS,
    SCREEN_REPLAY,
    SCREEN_HELP,
    SCREEN_SETTINGS,
    SCREEN_KEYS,
    SCREEN_LANGUAGE,
    SCREEN_CREDITS,
    SCREEN_PLAYERS,
    SCREEN_PLAYER,
    SCREEN_TRANSFER,
    SCREEN_IMPORT,
    SCREEN_CLASSROOM,
    SCREEN_MAKE_CODE,
    SCREEN_ENTER_CODE,
    SCREEN_REPORT,
    SCREEN_TEACHING,
    SCREEN_PROJECTOR,
    SCREEN_FINALE,
    SCREEN_COUNT
} ScreenId;

/* In groups: screens, rounds, levels, editing, runs, the player, the report, files and the class.
 * Each comment says what the action's `number` is, and which other fields it uses. */
typedef enum ActionKind {
    ACTION_NONE,

    ACTION_OPEN,   /* a ScreenId */
    ACTION_SWITCH, /* likewise, in place of the present screen */
    ACTION_BACK,
    ACTION_MAIN_MENU,
    ACTION_QUIT,

    ACTION_PLAY, /* a mode's number in the table of games; it may open a picker first */
    ACTION_PLAY_DAILY,
    ACTION_RETRY,
    ACTION_PAUSE,
    ACTION_RUN_TICK,
    ACTION_STEER,     /* `input` is for the round */
    ACTION_USE_POWER, /* a PowerKind */
    ACTION_CHOOSE,    /* the action of one of the game's own buttons */
    ACTION_WATCH_ROUND,
    ACTION_VERIFY_WATCHED, /* a little more of it; the screen closes if it does not verify */
    ACTION_WATCH_KEPT,     /* `text` is the replay's name in the records */

    ACTION_LEVELS,
    ACTION_SELECT_LEVEL, /* an index into the library's list */
    ACTION_CHOOSE_LEVEL, /* likewise; it starts, or its briefing opens */
    ACTION_START_LEVEL,
    ACTION_REFRESH_LEVELS, /* an index to select afterwards, or NO_LEVEL */
    ACTION_PROJECT, /* a mode's number; `value` is an index into its list, as for the next two */
    ACTION_PRINT_WORKSHEET,
    ACTION_PRINT_NOTEBOOK,
    ACTION_NEW_LEVEL,
    ACTION_COPY_LEVEL, /* the selected one */
    ACTION_PASTE_LEVEL,
    ACTION_PLAY_WATCHED_LEVEL,
    ACTION_SHOW_LEVELS_FOLDER,

    ACTION_EDIT_LEVEL, /* an index into the library's list; a shipped level is copied first */
    ACTION_TRY_LEVEL,  /* the tick to start from; `bytes` is the level's text */
    ACTION_END_TRIAL,
    ACTION_WATCH_BYTES,  /* `bytes` is a replay */
    ACTION_LEAVE_EDITOR, /* `text` is the own level to select */

    ACTION_START_RUN, /* 1 for the daily one */
    ACTION_CONTINUE_RUN,
    ACTION_TAKE_RUN_ITEM, /* a shelf; `value` is an index on it */

    ACTION_BUY_POWER,      /* a PowerKind */
    ACTION_TAKE_STYLE,     /* a rack's number; `value` is an index in it */
    ACTION_COLLECT,        /* an achievement's number */
    ACTION_CHANGE_SETTING, /* a Setting; `value` and `unfinished` */
    ACTION_BIND_KEY,       /* a Key; `text` is the control's name */
    ACTION_RESET_KEYS,
    ACTION_CHOOSE_LANGUAGE, /* `text` is its code */
    ACTION_COPY,            /* `text` goes to the clipboard */

    ACTION_OPEN_REPORT,
    ACTION_NARROW_REPORT, /* 1 for today alone; `text` is a class code, or empty */
    ACTION_SAVE_REPORT,
    ACTION_HAND_IN,

    ACTION_ASK_FOR_FILES,   /* only in a browser, as are the next two */
    ACTION_DOWNLOAD_LEVEL,  /* the selected one */
    ACTION_DOWNLOAD_REPLAY, /* `bytes` is the one that is being watched */
    ACTION_EXPORT,
    ACTION_SHOW_PROGRESS_FOLDER,
    ACTION_OFFER_IMPORT, /* `text` is a file's name in that folder */
    ACTION_IMPORT,       /* what is on offer; 1 to make a new player of it */

    ACTION_CHOOSE_PLAYER, /* a Member's number, as for the next four */
    ACTION_EDIT_PLAYER,   /* or NO_PLAYER for a new one */
    ACTION_NAME_PLAYER,   /* likewise; `text`, and `value` is the picture */
    ACTION_DELETE_PLAYER,
    ACTION_BRING_BACK_PLAYER,
    ACTION_OPEN_ALL,   /* 1 or 0 */
    ACTION_START_CODE, /* `text` is as it was typed */

    /* A screen numbers the actions of widgets that it handles itself from here. */
    ACTION_OWN
} ActionKind;

typedef struct Action {
    ActionKind kind;
    int32_t number;
    int32_t value;
    bool unfinished;
    Input input;
    Phrase text;
    Bytes bytes; /* the screen's own, and only lent */
} Action;

#define NO_ACTION ((Action){.kind = ACTION_NONE})

#endif
