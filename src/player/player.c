#include "player/player.h"

#include "shelf.h"

#include "base/calendar.h"

#include <stdlib.h>
#include <string.h>

static void load(Player *player, Store *store)
{
    Error problem;
    if (!store_load(store, &problem)) {
        notice_post(player->notice, &problem);
    }
}

void player_open(Player *player, const Host *host, const Member *member, GameTable games,
                 Notice *notice)
{
    *player = (Player){.host = &player->folder.host,
                       .shared = host,
                       .member = *member,
                       .games = games,
                       .notice = notice,
                       .profile = profile_new(),
                       .settings = settings_new()};
    player_folder_open(&player->folder, host, member->number);
    player->settings_store = (Store){player->host, &SETTINGS_FORMAT, .value = &player->settings};
    player->records_store = (Store){player->host, &RECORDS_FORMAT, .value = &player->records};
    player->profile_store = (Store){player->host, &PROFILE_FORMAT, .value = &player->profile};
    player->own_stars_store = (Store){player->host, &OWN_STARS_FORMAT, .value = &player->own_stars};
    player_refresh(player);
    player->strays_at_start = shelf_strays(player);
}

void player_refresh(Player *player)
{
    load(player, &player->settings_store);
    load(player, &player->records_store);
    load(player, &player->own_stars_store);
    load(player, &player->profile_store);
}

void player_take_over(Player *player, const Settings *before, bool is_new)
{
    const Settings own = player->settings;
    const Setting last = is_new ? SETTING_REDUCED_MOTION : SETTING_FULL_SCREEN;
    for (Setting setting = SETTING_MASTER_VOLUME; setting <= last; setting++) {
        player->settings.value[setting] = before->value[setting];
    }
    player->settings.window = before->window;
    player->settings.language = is_new ? before->language : own.language;
    if (!text_equal(own.language.text, player->settings.language.text) ||
        memcmp(own.value, player->settings.value, sizeof own.value) != 0 ||
        memcmp(&own.window, &before->window, sizeof own.window) != 0) {
        player_save(player, &player->settings_store);
    }
}

int32_t player_today(const Player *player)
{
    return calendar_nearest_day(player->host->today(player->host->self));
}

bool player_save(Player *player, Store *store)
{
    Error problem;
    if (!store_save(store, &problem)) {
        notice_post(player->notice, &problem);
    }
    if (store == &player->profile_store && profile_is_full(&player->profile)) {
        notice_say(player->notice,
                   "The profile is full, so a new score, star or prize was not kept.");
    }
    return !store->unsaved;
}

/* A sync may bring a replay before the records that name it, so strays are cleared only if the same
 * ones have been there from the start to the end. */
static void clear_strays(const Player *player)
{
    if (player->strays_at_start != 0 && shelf_strays(player) == player->strays_at_start) {
        shelf_clear_strays(player);
    }
}

bool player_close(Player *player, Error *error)
{
    /* Progress that has been written over since the last save is now nowhere but here. */
    player_refresh(player);
    if (player->records_store.unsaved) {
        player_save(player, &player->records_store);
    }
    if (player->own_stars_store.unsaved) {
        player_save(player, &player->own_stars_store);
    }
    if (player->settings_store.unsaved) {
        player_save(player, &player->settings_store);
    }
    clear_strays(player);
    free(player->last_run.data);
    player->last_run = (Bytes){0};
    Store *store = &player->profile_store;
    return (!store->unsaved || store_save(store, error) || !store->unsaved) &&
           store_make_sure(store, error);
}

void player_change_setting(Player *player, Setting setting, int32_t value, bool unfinished)
{
    if (!player->settings_store.unsaved) {
        load(player, &player->settings_store);
    }
    player->settings.value[setting] = value;
    player->settings_store.unsaved = true;
    if (!unfinished) {
        player_save(player, &player->settings_store);
    }
}
