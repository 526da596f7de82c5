/* A replay file: a round's setup, its level, its recording and its result. docs/replays.md gives
 * the format. */
#ifndef PLAYER_REPLAY_H
#define PLAYER_REPLAY_H

#include "player/levels.h"
#include "sim/game_table.h"
#include "sim/playback.h"
#include "sim/recording.h"

#define REPLAY_FOLDER "replays"
#define REPLAY_ENDING ".replay"

enum {
    WOUND_CAPACITY = 64
};

typedef struct Outcome {
    RoundStatus status; /* still playing, if the round was left */
    int32_t ticks;
    int32_t score;
    int32_t stars;
    int32_t coins;
} Outcome;

/* It owns its file's bytes and its level. All zero is no replay. */
typedef struct Replay {
    Bytes file;
    Phrase mode_name;
    RoundSetup setup;
    Outcome outcome;
    Level level;
    Bytes level_text; /* these two point into the file */
    Bytes recording;

    bool is_newer; /* why it could not be read */
    int32_t wound_ticks[WOUND_CAPACITY];
    int32_t wound_count;
    int32_t wounds_seen; /* by the round that is verifying it */
    Marking marking;
} Replay;

/* Where the replay of that name is kept, within the data folder. */
Phrase replay_path(const char *name);

/* Where a run of that mode is kept while it is left: as its replay so far. */
Phrase replay_run_path(const ModeRules *mode);

/* How the game ends the name of a replay whose bytes have this hash. */
Phrase replay_name_ending(uint64_t hash);

/* A status and a class code, as files have them. The code may be empty. */
const char *replay_status_name(RoundStatus status);
bool replay_read_status(const char *name, RoundStatus *status);
bool replay_read_code(const char *text, char code[CLASS_CODE_SIZE]);

Outcome replay_outcome(const Round *round);

/* The round must have been recorded, and may go on afterwards. The caller frees the file. */
bool replay_write(Round *round, const Level *level, Bytes *file, Error *error);

/* The caller frees the copy, or hands it on. */
bool replay_copy_file(Bytes file, Bytes *copy, Error *error);

/* Whether it starts like one, whatever follows. */
bool replay_is_one(Bytes file);

/* Takes over the file, even if it fails, and checks all that needs no rules. */
bool replay_read(Replay *replay, Bytes file, Error *error);

/* Reads it, runs all of it under its revision of its mode's rules, and fails unless it comes out as
 * it says. It takes over the file, and frees it on failure. Afterwards `setup` is complete, and the
 * wounds and the marking are filled in. The host is asked only for a shipped level that the replay
 * names by number. */
bool replay_open(Replay *replay, GameTable games, const Host *host, Bytes file, Error *error);

/* The same in three parts, for a caller that runs the round itself. The first does all that comes
 * before the running. The second follows each step of playback, before its events are emptied, and
 * the third follows the step that did not tick. */
bool replay_prepare(Replay *replay, GameTable games, const Host *host, Bytes file, Error *error);
void replay_note_wounds(Replay *replay, const Round *round);
bool replay_conclude(Replay *replay, const Round *round, PlaybackStep last, Error *error);

/* From the first tick. */
Playback replay_playback(const Replay *replay);

/* Adds the mode, the seed and the outcome, and the class code and the player if it has them. */
bool replay_describe(const Replay *replay, cJSON *object);

void replay_free(Replay *replay);

#endif
