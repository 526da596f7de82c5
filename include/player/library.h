/* The levels of the campaign that is being looked at, and the one that is selected. It owns both.
 * All zero is a library with no campaign. */
#ifndef PLAYER_LIBRARY_H
#define PLAYER_LIBRARY_H

#include "player/class_code.h"
#include "player/level_list.h"
#include "player/player.h"
#include "sim/game_table.h"

enum {
    NO_LEVEL = -1
};

typedef struct Library {
    Mode mode;
    LevelList list;
    int32_t selected;   /* an index into the list */
    Level preview;      /* the selected level, unless it is broken */
    LevelFaults faults; /* all of the selected level's */
    ClassCode code;     /* the one that selected it, if any */
    bool opens_all;     /* no level or page has to be earned */
} Library;

/* Selects the first level that has no star yet. */
void library_open(Library *library, Mode mode, const Host *host, const Profile *profile);
void library_close(Library *library);

/* Takes in new and changed files. The same file stays selected. */
void library_refresh(Library *library);

void library_select(Library *library, int32_t index);

/* Refreshes the list, and selects that level if it is there. */
bool library_show(Library *library, const LevelRef *ref);

/* As it is shown. It lasts until the list is refreshed. */
const char *library_title(const Library *library, int32_t index);

/* Of an official level; 0 for any other. */
int32_t library_stars(const Library *library, int32_t index, const Profile *profile);
/* Of any level. */
int32_t library_stars_shown(const Library *library, int32_t index, const Player *player);
bool library_is_unlocked(const Library *library, int32_t index, const Profile *profile);

/* The stars of all of a mode's levels. */
int32_t library_total_stars(Mode mode, const Profile *profile);

#endif
