/* The state of the editor's screen, which its panels share. Each panel is a file that lists its
 * widgets, answers them and draws itself; editor_screen.c joins them. */
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "play/preview.h"
#include "player/workbench.h"
#include "screens/screen.h"
#include "sim/verdict.h"
#include "view/editor_view.h"

/* In groups, by the panel that answers them. Each comment says what the widget's argument is. */
typedef enum EditorAction {
    ACTION_UNDO = ACTION_OWN,
    ACTION_REDO,
    ACTION_SAVE,
    ACTION_TRY,
    ACTION_LEAVE,
    ACTION_SAVE_AND_LEAVE,
    ACTION_DISCARD,
    ACTION_CLOSE_OVERLAY,

    ACTION_MEND,
    ACTION_WATCH_WIN, /* a Skill */

    ACTION_TURN_TO,    /* a section */
    ACTION_GO_TO_ITEM, /* an item */
    ACTION_ADD_ITEM,
    ACTION_REMOVE_ITEM,
    ACTION_LESS, /* a key of the open section, as in the next two */
    ACTION_MORE,
    ACTION_OPEN_VALUE,

    ACTION_MOVE_MARKER,
    ACTION_GRAB_BAR, /* an item */

    ACTION_MIX,         /* a part of the colour, from 0 for red */
    ACTION_TAKE_SWATCH, /* a colour */

    ACTION_ENTER_TYPED
} EditorAction;

/* What lies over the form, if anything. */
typedef enum Overlay {
    OVERLAY_NONE,
    OVERLAY_MIXER,
    OVERLAY_TYPING,
    OVERLAY_LEAVING
} Overlay;

typedef struct Drag {
    bool is_on;
    bool stretches; /* the bar was taken by its end */
    float from_x;
    int32_t first_value;
} Drag;

/* It points into itself, so it must stay where it is. */
typedef struct Editor {
    Mode mode;
    Workbench bench;
    int32_t version_followed; /* of the workbench, by the next two */
    Verdict verdict;
    Preview preview;
    Bytes win; /* the replay that was last asked for */

    LevelSpot spot; /* the open section and item, and an overlay's key */
    Overlay overlay;
    Phrase id_under_overlay; /* of the widget that had the focus */
    TextField field;
    int32_t held_ticks; /* of a press on a button that repeats */

    int32_t marker_seconds; /* where a trial starts */
    int32_t length_seconds; /* of the timeline */
    List lanes;
    int32_t lane; /* the item that was open last */
    Drag drag;
    int32_t first_lane_touched; /* the first on show when a finger last landed */

    Error news;
    bool news_is_bad;
    int32_t news_ticks_left;
    int32_t ticks_since_change;
} Editor;

/* The editor must be all zero. */
bool editor_open(Editor *editor, Mode mode, const Host *host, const LevelRef *file, Error *error);
void editor_close(Editor *editor);

const EditorView *editor_view(const Editor *editor);
/* That key of the item that was open last. The editor must have a timeline. */
LevelSpot editor_bar_spot(const Editor *editor, const char *key);

/* Shows `news`, which has just been filled in. */
void editor_announce(Editor *editor, bool is_bad);

/* After any change to the workbench, which was given `news` for its error. An unfinished one, such
 * as a drag, goes on into the same step. */
void editor_follow(Editor *editor, bool changed, bool unfinished);
void editor_set(Editor *editor, LevelSpot spot, int32_t value, bool unfinished);

/* Opens its section and item. */
void editor_turn_to(Editor *editor, LevelSpot spot);
void editor_preview_from(Editor *editor, int32_t milliseconds);

#endif
