#include "play/saved_run.h"

#include "base/hash.h"
#include "play/runs.h"
#include "play/shop_styles.h"
#include "player/replay.h"

#include <inttypes.h>
#include <stdlib.h>

Phrase saved_run_file(Mode mode)
{
    return replay_run_path(mode_rules(mode));
}

/* The file's header, with no complaint and without playing it. The caller frees the replay. */
static ReadOutcome peek(const Player *player, Mode mode, Replay *saved)
{
    const Host *host = player->host;
    Bytes file = {0};
    Error ignored;
    *saved = (Replay){0};
    const ReadOutcome read =
        host->read(host->self, PLACE_DATA, saved_run_file(mode).text, &file, &ignored);
    return read == READ_OK && !replay_read(saved, file, &ignored) ? READ_FAILED : read;
}

/* A kill or a sync can leave the file of a run that has been paid. */
static bool is_waiting(const Player *player, Mode mode)
{
    Replay saved;
    const bool waits = peek(player, mode, &saved) == READ_OK &&
                       !profile_has_paid_run(&player->profile, mode_rules(mode), &saved.setup);
    replay_free(&saved);
    return waits;
}

uint32_t saved_run_list_waiting(const Player *player, GameTable games)
{
    uint32_t waiting = 0;
    for (int32_t number = 0; number < games_mode_count(games); number++) {
        const Mode mode = games_mode(games, number);
        if (mode_view(mode)->runs != NULL && is_waiting(player, mode)) {
            waiting |= 1U << (uint32_t)number;
        }
    }
    return waiting;
}

/* It comes from the contents, so that it can replace no other. */
static Phrase name_aside(Mode mode, Bytes file)
{
    return phrase("%s.aside-%08" PRIx32, saved_run_file(mode).text,
                  (uint32_t)hash_bytes(HASH_START, file.data, file.size));
}

/* The copy waits for the disk, and a sync may bring another run meanwhile, so the file goes only
 * once it is found to be what was last copied. */
static bool move_aside(const Player *player, Mode mode, Phrase *aside, Error *error)
{
    const Host *host = player->host;
    const Phrase name = saved_run_file(mode);
    *aside = (Phrase){""};
    for (bool is_kept = false; !is_kept;) {
        Bytes file = {0};
        if (host->read(host->self, PLACE_DATA, name.text, &file, error) != READ_OK) {
            return false;
        }
        const Phrase before = *aside;
        *aside = name_aside(mode, file);
        is_kept = text_equal(aside->text, before.text);
        const bool fine =
            is_kept || host->replace(host->self, aside->text, file.data, file.size, error);
        free(file.data);
        if (!fine) {
            return false;
        }
    }
    host->remove(host->self, name.text);
    return true;
}

bool saved_run_set_aside(const Player *player, Mode mode)
{
    Phrase aside;
    Error ignored;
    return move_aside(player, mode, &aside, &ignored);
}

/* A run before this one, which has been paid, or this one no further on. */
static bool is_behind(const Replay *saved, const Round *round)
{
    const RoundSetup *setup = &round->setup;
    return saved->setup.rounds_before < setup->rounds_before ||
           (saved->setup.rounds_before == setup->rounds_before &&
            saved->setup.seed == setup->seed && saved->outcome.ticks <= round->tick);
}

/* A sync may have put another computer's run in this one's place. Returns false if it is still
 * there. */
static bool spare_other_run(const Play *play, const Player *player, Error *error)
{
    Replay saved;
    const ReadOutcome read = peek(player, play->mode, &saved);
    const bool is_other = read == READ_OK ? !is_behind(&saved, &play->round) : saved.is_newer;
    replay_free(&saved);
    Phrase aside;
    if (is_other && !move_aside(player, play->mode, &aside, error)) {
        return false;
    }
    if (is_other) {
        notice_say(player->notice, "Two copies of %s differed. The one not in use is kept as %s.",
                   saved_run_file(play->mode).text, aside.text);
    }
    return true;
}

static SavedRun give_up_on(const Player *player, Mode mode, bool is_newer)
{
    if (is_newer) {
        notice_say(player->notice,
                   "Your saved run is from a newer version of the game. It is left as it is.");
        return SAVED_RUN_UNUSABLE;
    }
    if (!saved_run_set_aside(player, mode)) {
        notice_say(player->notice, "Your saved run is damaged. Your coins and records are safe.");
        return SAVED_RUN_UNUSABLE;
    }
    notice_say(player->notice,
               "Your saved run was damaged, so it has been set aside. Your coins and records are "
               "safe.");
    return SAVED_RUN_NONE;
}

static Milestone milestone_of(const Play *play)
{
    Milestone milestone = {round_result(&play->round).wounds, .resting = play_is_resting(play)};
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        milestone.powers_used += round_powers_used(&play->round, kind);
    }
    return milestone;
}

static SavedRun play_back(Play *play, Player *player, Mode mode, Replay *replay)
{
    const ModeRules *rules = mode_rules(mode);
    RoundSetup *setup = &replay->setup;
    if (setup->revision > mode_newest_revision(rules)) {
        return give_up_on(player, mode, true);
    }
    if (!text_equal(replay->mode_name.text, rules->name) || !mode_allows_run(rules, setup->run)) {
        return give_up_on(player, mode, false);
    }
    if (profile_has_paid_run(&player->profile, rules, setup)) {
        return SAVED_RUN_NONE;
    }
    Error error;
    setup->mode = mode.index;
    shop_styles_dress(&player->profile, mode.game->view, setup);
    if (!play_open(play, mode, &(Level){0}, *setup, 0, &error)) {
        notice_post(player->notice, &error);
        return SAVED_RUN_UNUSABLE;
    }
    if (!play_catch_up(play, replay_playback(replay), replay->outcome.ticks)) {
        play_close(play);
        return give_up_on(player, mode, false);
    }
    play->keeping = (Keeping){milestone_of(play), .has_file = true};
    return SAVED_RUN_OPENED;
}

SavedRun saved_run_open(Play *play, Player *player, Mode mode)
{
    const Host *host = player->host;
    Bytes file = {0};
    Error error;
    const ReadOutcome read =
        host->read(host->self, PLACE_DATA, saved_run_file(mode).text, &file, &error);
    if (read == READ_MISSING && player->last_run.data == NULL) {
        return SAVED_RUN_NONE;
    }
    if (read == READ_FAILED ||
        (read == READ_MISSING && !replay_copy_file(player->last_run, &file, &error))) {
        notice_post(player->notice, &error);
        return SAVED_RUN_UNUSABLE;
    }
    Replay replay;
    const SavedRun outcome = replay_read(&replay, file, &error)
                                 ? play_back(play, player, mode, &replay)
                                 : give_up_on(player, mode, replay.is_newer);
    replay_free(&replay);
    return outcome;
}

static bool save_profile(Player *player, Error *error)
{
    Store *store = &player->profile_store;
    if (!store_save(store, error) && !store->unsaved) {
        notice_post(player->notice, error);
    }
    return !store->unsaved;
}

static bool write_run(const Play *play, const Player *player, Bytes file, Error *error)
{
    const Host *host = player->host;
    const Phrase name = saved_run_file(play->mode);
    const Phrase aside = name_aside(play->mode, file);
    host->take_back(host->self, name.text);
    return spare_other_run(play, player, error) &&
           host->save(host->self,
                      &(Save){name.text, file.data, file.size, PROFILE_FORMAT.file, aside.text},
                      error);
}

/* The file is never ahead of the profile: that would give back a power-up, or bury the pay of the
 * run before. */
static bool write_both(Play *play, Player *player, Error *error)
{
    Store *profile = &player->profile_store;
    profile->unsaved = runs_spend_powers(&player->profile, &play->round) || profile->unsaved;
    Bytes file = {0};
    const bool written = (!profile->unsaved || save_profile(player, error)) &&
                         replay_write(&play->round, &play->level, &file, error) &&
                         write_run(play, player, file, error);
    free(player->last_run.data);
    player->last_run = file;
    return written;
}

static bool needs_keeping(const Play *play)
{
    return play->mode.game != NULL && round_is_kept(&play->round) && !play->settled &&
           play->round.status == ROUND_PLAYING && !play->keeping.barred;
}

void saved_run_keep(Play *play, Player *player)
{
    if (!needs_keeping(play) ||
        profile_has_paid_run(&player->profile, mode_rules(play->mode), &play->round.setup)) {
        return;
    }
    Keeping *keeping = &play->keeping;
    Error error;
    const bool written = write_both(play, player, &error);
    if (!written && !keeping->failed) {
        notice_post(player->notice, &error);
    }
    *keeping =
        (Keeping){milestone_of(play), .has_file = keeping->has_file || written, .failed = !written};
}

void saved_run_keep_up(Play *play, Player *player)
{
    if (!needs_keeping(play)) {
        return;
    }
    const Milestone now = milestone_of(play);
    const Milestone then = play->keeping.milestone;
    if (now.wounds != then.wounds || now.powers_used != then.powers_used ||
        now.resting != then.resting) {
        saved_run_keep(play, player);
    }
}

/* The run is saved before the profile counts it as spent, or a kill between the two would leave it
 * in the run for nothing. */
void saved_run_forfeit_powers(Play *play, Player *player)
{
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        if (runs_power_is_gone(&player->profile, &play->round, kind)) {
            round_apply(&play->round,
                        (Command){COMMAND_POWER, .index = (uint8_t)(POWER_FORFEITED + kind)});
            saved_run_keep(play, player);
            runs_charge_power(&player->profile, &play->round, kind, 1);
            player_save(player, &player->profile_store);
        }
    }
}

void saved_run_remove(const Play *play, const Player *player)
{
    Error ignored;
    if (play->keeping.has_file && !player->profile_store.unsaved &&
        spare_other_run(play, player, &ignored)) {
        const Phrase name = saved_run_file(play->mode);
        player->host->save(player->host->self, &(Save){name.text, .after = PROFILE_FORMAT.file},
                           &ignored);
    }
}
