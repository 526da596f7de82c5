/* The round in progress with all that is shown of it. It owns the round, its level and the view's
 * state, and lasts from the countdown until the results are left. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "play/pick.h"
#include "play/steering.h"
#include "player/levels.h"
#include "player/profile.h"
#include "player/records.h"
#include "sim/bot.h"
#include "sim/playback.h"
#include "sim/recording.h"
#include "ui/cues.h"
#include "view/game.h"
#include "view/power_bar.h"

/* Those that the rules need not know of. They hold for the whole round. */
typedef struct Assists {
    int32_t speed_percent;
    bool sweeps;
} Assists;

/* What must not be undone by starting the game again. */
typedef struct Milestone {
    int32_t wounds;
    int32_t powers_used;
    bool resting;
} Milestone;

/* How a run stands with its file. */
typedef struct Keeping {
    Milestone milestone; /* at the last try to save it */
    bool has_file;
    bool failed; /* that try did, and the player has been told */
    bool barred; /* another file is in its place, which must not be lost */
} Keeping;

/* A bot's play up to where a trial starts. It may take several tries. */
typedef struct RunUp {
    Bot bot; /* closed when it is over */
    int32_t until_tick;
    bool made_practice;
} RunUp;

typedef struct Play {
    Mode mode;   /* no mode while there is no round */
    Level level; /* none outside a campaign */
    Round round;
    void *view;
    PowerBar power_bar;

    Assists assists;
    int32_t beat_ticks; /* the countdown's pace; 0 if there is none */
    int32_t countdown_ticks_left;
    int32_t resume_ticks_left; /* the short count after a pause */
    int32_t paused_at_tick;
    int32_t quick_pauses; /* those that came within moments of the one before */
    int32_t ticks_since_end;
    bool pointer_sent; /* the rules know where the pointer is */

    bool holding;       /* the button, a finger, or the key that hits */
    Vec touched_at;     /* last, and not counting buttons */
    int32_t blind_taps; /* on no target, in this second of the round */
    Pick pick;
    Steering steering;

    bool is_trial; /* see play/trial.h */
    int32_t trial_from_tick;
    RunUp run_up;

    bool settled;
    Settlement settlement;

    Recording recording;
    Bytes replay_file; /* once it is settled */
    Pace pace;
    Keeping keeping;
} Play;

enum {
    COUNTDOWN_BEATS = 3,
    RESUME_BEAT_TICKS = 18,
    /* Effects live no longer than this, so what came earlier need not be animated. */
    ANIMATED_TICKS = 5 * TICKS_PER_SECOND
};

/* The play must be closed, or all zero. It takes over the level, even if it fails. */
bool play_open(Play *play, Mode mode, const Level *level, RoundSetup setup, int32_t beat_ticks,
               Error *error);
void play_close(Play *play);
/* Back to the first tick, for a round that is being watched. */
void play_rewind(Play *play);

/* Past any count, and not yet over. */
bool play_is_running(const Play *play);

/* A bot has the round, and nothing that the player does reaches it. */
bool play_is_running_up(const Play *play);

/* The game is showing its own buttons. */
bool play_is_resting(const Play *play);

/* "Level 3: Two Tone" */
Phrase play_level_title(Mode mode, const Level *level);

void play_tick(Play *play, Cues *cues);

/* For a round that something else has just ticked. Events that are not animated still count. */
void play_show_tick(Play *play, bool animates, Cues *cues);

/* Runs and records a whole recording of that many ticks, in silence, so that the round can go on
 * from its end. Returns false if it does not play out as it was recorded. */
bool play_catch_up(Play *play, Playback playback, int32_t ticks);

/* Lets go of whatever is held, at once. */
void play_interrupt(Play *play, Cues *cues);

/* Does that, and sets the count for resuming. A round that is paused again
 * and again, as if to aim, becomes an assisted one. */
void play_pause(Play *play, Cues *cues);
/* While the count for resuming has more than a beat to go, there is nothing to aim at. */
bool play_is_veiled(const Play *play);

#endif
