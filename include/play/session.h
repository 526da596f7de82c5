/* Joins a round to its player: it is set up from their profile and settings, and is settled with
 * them exactly once. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/play.h"
#include "player/class_code.h"
#include "player/player.h"

typedef struct PlayOptions {
    bool seed_is_fixed;
    uint64_t seed;
    bool skips_introductions; /* countdowns, hints and the offer of the tutorial */
    bool works_at_once;   /* on a long replay or run-up, which is otherwise spread over frames */
    const char *language; /* a code that overrides the player's choice, or NULL */
    const char *system_languages; /* for a player who has not chosen; NULL means English */
} PlayOptions;

typedef struct Start {
    Mode mode;
    const LevelRef *level; /* NULL outside a campaign */
    bool daily;
    bool is_retry;
    ClassCode code;       /* all zero, or one for this mode and level */
    const RunSetup *like; /* a run takes this one's kit and tier; NULL for the player's choice */
} Start;

/* Leaves the round before it, if there is one. A new run first settles the one that was left. A
 * level is read anew each time; if that fails, the play is as it was. */
bool session_start(Play *play, Player *player, Start start, PlayOptions options, Error *error);
/* Goes on with the run that was left. Returns false if there is none that can go on. */
bool session_continue(Play *play, Player *player, Mode mode, PlayOptions options);
/* Every round ends through here. Calling it again, or with no round, does nothing. */
void session_settle(Play *play, Player *player);
/* Frees the round, if there is one. An unfinished run is saved; anything else is settled. */
void session_leave(Play *play, Player *player);

#endif
