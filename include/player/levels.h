/* Finding and loading a campaign's levels: those that come with the game, and the player's own. */
#ifndef PLAYER_LEVELS_H
#define PLAYER_LEVELS_H

#include "base/host.h"
#include "player/tally.h"
#include "sim/rules.h"

#define LEVEL_FOLDER "levels"
#define LEVEL_TEMPLATE "template.txt"

typedef enum LevelSource {
    LEVEL_FROM_TABLE,
    LEVEL_SHIPPED,
    LEVEL_OWN,  /* in the data folder */
    LEVEL_GIVEN /* on the command line */
} LevelSource;

/* Enough to load a level, and to load it again. */
typedef struct LevelRef {
    LevelSource source;
    int32_t index;   /* among the official levels, or among the player's own */
    char file[1024]; /* a name in its folder, or the given path */
} LevelRef;

/* All zero is no level. */
typedef struct Level {
    LevelRef ref;
    Phrase name; /* what its stars are stored under */
    const void *data;
    void *owned; /* the data, if it was read from a file */
} Level;

typedef struct LevelEntry {
    LevelRef ref;
    bool broken;
    Phrase title;   /* the file's name, if it is broken */
    char note[400]; /* the hint, or the line and the cause */
} LevelEntry;

/* The official levels in their order, and then the player's own. All zero is an empty list. */
typedef struct LevelList {
    LevelEntry *entries;
    int32_t count;
    int32_t official_count;
    uint64_t stamp;
} LevelList;

LevelRef level_given(const char *path);
bool level_is_official(const LevelRef *ref);
Phrase level_name(const ModeRules *mode, const LevelRef *ref);

/* From 1, for an official level; 0 for any other, and for no level. */
int32_t level_number(const Level *level);

/* The level must be free. On failure it stays so, and the fault's line is 0 if there is no file. */
bool level_load(Level *level, const ModeRules *mode, const Host *host, const LevelRef *ref,
                LevelFault *fault);
void level_free(Level *level);

/* "FILE:LINE: cause" */
void level_explain(const LevelRef *ref, const LevelFault *fault, Error *error);

/* Reads the levels again only if a file has come, gone or changed, and returns true if so. */
bool level_list_refresh(LevelList *list, const ModeRules *mode, const Host *host);
void level_list_free(LevelList *list);

/* Copies the template into the player's folder, under a name that no file there has. */
bool level_make_own(const Host *host, Phrase *file, Error *error);

#endif
