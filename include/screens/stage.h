/* The whole game as the player meets it: a stack of screens over the player and the round in
 * progress. Inputs and ticks go in; a draw list and sound cues come out. It knows nothing of SDL,
 * so tests can drive all of it. */
#ifndef SCREENS_STAGE_H
#define SCREENS_STAGE_H

#include "play/session.h"
#include "screens/screen.h"

enum {
    STACK_CAPACITY = 8
};

typedef struct Stage {
    const Host *host;
    GameTable games;
    PlayOptions options;
    Ruler ruler;

    Roster roster;
    Player player;
    Language language;
    Phrase language_wishes; /* what the language was chosen by */
    Library library;
    Lobby lobby;
    Play play;
    Hands hands;
    Report report;
    Summary summary;

    int32_t depth;
    int32_t edited_player;
    bool warned_of_loss; /* that switching players would lose what could not be saved */
    bool wants_to_quit;
    bool alt_held;
    bool shift_held;
    bool control_held; /* or Command */
    bool shows_debug;

    Cues cues;
    Effects effects; /* the menus' */
    Notice notice;
    int32_t mute_sign_ticks_left;
    int32_t entrance_ticks_left;
    bool entrance_from_dark;
    int32_t quiet_ticks; /* since the last input or change of screen */
    double scenery_flow;

    Screen stack[STACK_CAPACITY]; /* last, since stage_open clears all that comes before it */
} Stage;

/* Loads the last player's files and opens the title screen. The stage points into itself, so it
 * must stay where it is. */
void stage_open(Stage *stage, const Host *host, GameTable games, PlayOptions options);
/* Screens are laid out by the width of their words, so they have no widgets until this is called.
 */
void stage_set_ruler(Stage *stage, Ruler ruler);
/* Leaves a round in progress, and frees it. Returns false if that could not be saved. */
bool stage_close(Stage *stage, Error *error);

/* Makes them if there is nobody of that name. */
bool stage_choose_player(Stage *stage, const char *name, Error *error);
/* Does nothing if there is only one, or if introductions are skipped. */
void stage_ask_who_plays(Stage *stage);

/* Starts its round, or opens the briefing for that. */
bool stage_start_code(Stage *stage, const char *typed, Error *error);
/* For a campaign, no level means its first. */
bool stage_start_round(Stage *stage, Mode mode, const LevelRef *level, Error *error);
bool stage_watch_file(Stage *stage, const char *path, Error *error);
/* A level, a shift, a replay or progress, as if it had been dropped on the window. */
bool stage_open_file(Stage *stage, const char *path, Error *error);

void stage_take(Stage *stage, Input input);
void stage_tick(Stage *stage);
/* `blend` is how far the clock is from the last tick to the next. */
void stage_draw(const Stage *stage, DrawList *list, float blend);
/* In place of that, when its pictures have been long in coming. It needs none itself. */
void stage_draw_loading(const Stage *stage, DrawList *list, float seconds);

const Screen *stage_screen(const Stage *stage);
const char *stage_screen_name(const Stage *stage);
/* The replay that is being watched, or else the stage's own play. */
const Play *stage_play(const Stage *stage);
/* NULL on screens that are not about a round. */
const Round *stage_round(const Stage *stage);
/* The class code on show, or that of the round. NULL if there is none. */
const char *stage_code(const Stage *stage);
/* Whether the screen has a text field, which then takes the letter keys. */
bool stage_is_typing(const Stage *stage);
const Music *stage_music(const Stage *stage);
Motion stage_motion(const Stage *stage);
/* How fast the clock should run: below 100 only in a round, with that assist. */
int32_t stage_speed_percent(const Stage *stage);

#endif
