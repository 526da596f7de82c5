/* The interface between a game's look and the screens. A view owns all cosmetic state. It reads the
 * round and never changes it. */
#ifndef VIEW_GAME_H
#define VIEW_GAME_H

#include "sim/game_table.h"
#include "sim/round.h"
#include "ui/canvas.h"
#include "ui/input.h"
#include "view/pointing.h"

/* A key for one of the game's own actions. An action may have several. */
typedef struct KeyBinding {
    Key key;
    uint8_t action;
    const char *name;  /* in the settings file, if the key is changed */
    const char *label; /* "Aim up" */
    Key pad;           /* on a gamepad; the direction pad is the power-ups' and Start pauses */
} KeyBinding;

enum {
    KEY_BINDING_CAPACITY = 16
};

typedef enum Device {
    DEVICE_MOUSE,
    DEVICE_KEYBOARD,
    DEVICE_GAMEPAD,
    DEVICE_TOUCH
} Device;

/* The others move a focus or steer. */
static inline bool device_points(Device device)
{
    return device == DEVICE_MOUSE || device == DEVICE_TOUCH;
}

/* What is printed on the keys that matter: the gamepad's, if that is in use, or else the
 * keyboard's. For a finger the power-ups have none. */
typedef struct KeyLabels {
    Device device; /* the one that was last used to play */
    Phrase pause;
    Phrase send[ORDER_COUNT]; /* for a game with a Pointing */
    Phrase steps; /* and all that choose a target: "the arrow keys", or "I, K, J and L" */
    Phrase powers[POWER_COUNT];
    Phrase bindings[KEY_BINDING_CAPACITY]; /* in the order of the game's bindings */
} KeyLabels;

static inline bool keys_are_touch(const KeyLabels *keys)
{
    return keys->device == DEVICE_TOUCH;
}

/* All that drawing needs besides the view's own state. */
typedef struct Scene {
    const Round *round;
    float blend; /* how far the clock is from the last tick to the next, 0 to 1 */
    Vec pointer; /* newer than the one that the rules have seen */
    bool paused; /* nothing may be shown that a player could study */
    const KeyLabels *keys;
} Scene;

typedef struct CampaignView CampaignView;
typedef struct Interlude Interlude;
typedef struct RunView RunView;
typedef struct StyleRack StyleRack;

/* A mode's card on the title screen. A lesson has only a title. */
typedef struct ModeView {
    const char *title;
    const char *blurb;
    const Sprite *picture;
    Ink accent;
    bool leads; /* it has one of the large cards, which come first */
    const char *won_headline;
    const char *lost_headline;
    const Sprite *medals;         /* bronze, silver and gold, at most 64 by 64; or NULL */
    const CampaignView *campaign; /* for a mode with levels */
    const RunView *runs;          /* for one that is played in runs */
} ModeView;

/* The take that keeps a cue silent this time. */
enum {
    TAKE_NONE = INT32_MIN
};

/* An event may have several, which sound together. */
typedef struct SoundCue {
    int32_t event;
    const Sound *sound;
    int32_t (*take)(const Round *round, Event event); /* NULL for the first */
} SoundCue;

typedef struct NamedPicture {
    const char *name;
    const Sprite *sprite;
} NamedPicture;

typedef struct HelpScene {
    Rect area;
    float ticks; /* since the page was opened */
    const KeyLabels *keys;
    int32_t page; /* its index in its own table */
} HelpScene;

typedef struct HelpPage {
    const char *title;
    void (*draw)(Canvas canvas, const HelpScene *help);
} HelpPage;

/* For a game that is played on a panel of its own. All of it may be left out. */
typedef struct TouchAids {
    Rect sweep_area;       /* where a finger may slide on, while another one presses elsewhere */
    Vec (*meant)(Vec at);  /* the place that a finger there is aiming at */
    const char *secondary; /* the label of a button that does what a right click does */
    Rect secondary_area;
} TouchAids;

struct GameView {
    const char *title; /* over its keys in the settings */
    AssetGroup assets;
    const ModeView *modes; /* in the order of the rules' modes */
    Key pause_key;         /* beside Escape */
    size_t state_size;     /* the state is flat, so that it can be copied, and starts as all zero */

    /* When a round changes from one piece to another, the new one goes on from the same moment. */
    const Music *(*music)(const Round *round);

    /* Once a tick, the countdown's and those after the end included, and before its events. */
    void (*advance)(void *view, const Round *round);
    void (*take)(void *view, const Round *round, Event event);

    /* The power-ups and the pause button are drawn between these two. */
    void (*draw_field)(const void *view, const Scene *scene, Canvas canvas);
    void (*draw_front)(const void *view, const Scene *scene, Canvas canvas);

    /* The game's own part of the results screen. */
    void (*draw_review)(const Round *round, Canvas canvas, Rect area, float ticks);

    /* One for each of the rules' achievements, by its name. The list ends with a row of zeros. */
    const NamedPicture *achievement_pictures;

    /* The rest may be left out. */
    const SoundCue *cues;
    int32_t cue_count;
    const HelpPage *help;
    int32_t help_count;
    const KeyBinding *bindings;
    int32_t binding_count;
    const Pointing *pointing;
    TouchAids touch;
    const Interlude *interlude;
    const StyleRack *racks;
    int32_t rack_count;
};

static inline const ModeView *mode_view(Mode mode)
{
    return &mode.game->view->modes[mode.index];
}

#endif
