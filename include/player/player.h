/* One player: their profile, settings and records, and the files that keep them. It knows no
 * screen. Whatever changes it saves it, and what goes wrong becomes a notice. */
#ifndef PLAYER_PLAYER_H
#define PLAYER_PLAYER_H

#include "base/notice.h"
#include "player/own_stars.h"
#include "player/profile.h"
#include "player/records.h"
#include "player/roster.h"
#include "player/settings.h"
#include "sim/game_table.h"

/* It points into itself, so it must stay where it is. */
typedef struct Player {
    const Host *host;   /* their own folder */
    const Host *shared; /* the whole data folder, which has the levels */
    Member member;      /* a copy of the roster's */
    PlayerFolder folder;
    GameTable games;
    Notice *notice; /* its owner's */

    Profile profile;
    Store profile_store;
    Settings settings;
    Store settings_store;
    Records records;
    Store records_store;
    OwnStars own_stars;
    Store own_stars_store;
    uint64_t strays_at_start; /* stands for the replays that the records did not name */
    Bytes last_run;           /* the run that was saved last, for a host that keeps no files */
} Player;

/* Loads the files, or starts afresh where there are none. The host is the whole data folder's. */
void player_open(Player *player, const Host *host, const Member *member, GameTable games,
                 Notice *notice);
/* Takes up what a sync or a restore has put in the folder since. Call it before any change, so that
 * the change is made to the latest progress. */
void player_refresh(Player *player);
/* One more try for what could not be saved: the disk may have room again. Waits for the profile,
 * and fails if it is still not safe. */
bool player_close(Player *player, Error *error);

/* The sound and the window belong to the computer, so they stay as the player before had them. A
 * new player also keeps what they needed to read the screen on which they were made. */
void player_take_over(Player *player, const Settings *before, bool is_new);

/* The date, as near as the calendar has it. */
int32_t player_today(const Player *player);

/* The store is one of the player's own. */
bool player_save(Player *player, Store *store);

/* An unfinished change, such as a slider's in the middle of a drag, is saved later. */
void player_change_setting(Player *player, Setting setting, int32_t value, bool unfinished);

#endif
