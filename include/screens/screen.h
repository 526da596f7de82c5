/* What a screen is given, and what it must provide. It reads the World, owns its state and its
 * menu, and answers with an Action. */
#ifndef SCREENS_SCREEN_H
#define SCREENS_SCREEN_H

#include "play/hands.h"
#include "play/lobby.h"
#include "player/library.h"
#include "player/player.h"
#include "player/summary.h"
#include "screens/action.h"
#include "ui/effects.h"
#include "ui/menu.h"

typedef struct World {
    const Host *host;
    GameTable games;
    const Roster *roster;
    const Player *player;
    const Play *play; /* it has no mode while there is no round */
    const Library *library;
    const Lobby *lobby;
    const Hands *hands;
    const Report *report; /* these two are as they were when the report was last open */
    const Summary *summary;
    int32_t edited_player; /* a Member's number, or NO_PLAYER for a new one */
    const char *language;  /* the code of the one in use */
    bool skips_introductions;
    bool shows_debug;
} World;

/* The game may be NULL. */
static inline KeyLabels world_key_labels(const World *world, const Game *game)
{
    const Controls controls = controls_of(&world->player->settings, game);
    return controls_labels(&controls, world->host, world->hands->device);
}

typedef struct Screen {
    ScreenId id;
    void *state;
    Menu menu;
    int32_t age_ticks;    /* spent on top of the stack */
    int32_t wallet_shown; /* it runs after the player's money */
    Cues *cues;           /* these two are the stage's, for any screen to add to */
    Effects *effects;
} Screen;

/* How often the picture changes by itself, so that the main loop can rest. */
typedef enum Motion {
    MOTION_NONE,
    MOTION_DRIFT, /* nothing but the scenery, or by less than a pixel a tick */
    MOTION_AMBIENT,
    MOTION_FULL
} Motion;

/* Who sees a key first. */
typedef enum KeyRoute {
    KEYS_TO_MENU,
    KEYS_TO_SCREEN,    /* all but those that work everywhere, such as F11 */
    ALL_KEYS_TO_SCREEN /* even those */
} KeyRoute;

typedef struct ScreenKind {
    const char *name;  /* NULL to go by the name of the lobby's mode */
    size_t state_size; /* the state starts as all zero */
    bool has_round;
    bool runs_round; /* so the field is not dimmed, and nothing slides in over it */
    Motion motion;   /* once it has been left alone for a while */

    /* After every input and tick. */
    void (*list_widgets)(const World *world, Screen *screen);
    /* The canvas slides and fades as the screen comes in; what lies behind is already drawn. */
    void (*draw)(const World *world, const Screen *screen, Canvas canvas, float blend);

    /* The rest may be NULL. */
    void (*open)(const World *world, Screen *screen);
    void (*close)(Screen *screen);
    /* In place of the menus' backdrop. */
    void (*draw_field)(const World *world, const Screen *screen, Canvas canvas, float blend);
    /* For a screen that shows another round than the World's. */
    const Play *(*own_play)(const Screen *screen);
    /* For one that shows a class code and no round. */
    const char *(*shown_code)(const Screen *screen);

    KeyRoute (*key_route)(const World *world, const Screen *screen);
    /* The input that no widget used. Without this, Escape goes back. */
    Action (*take)(const World *world, Screen *screen, Input input);
    /* A widget with one of the screen's own actions was chosen. Any other widget's action is
     * carried out as it stands, with its argument as the number. */
    Action (*act)(const World *world, Screen *screen, const MenuOutcome *outcome);
    /* The pointer or the focus has come to the widget. */
    Action (*preview)(const Widget *widget);
    Action (*tick)(const World *world, Screen *screen);
    /* How an action went, if the screen is still on top afterwards. */
    void (*hear)(const World *world, Screen *screen, const Action *action, bool granted);
} ScreenKind;

#endif
