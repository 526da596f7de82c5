#include "play/session.h"

#include "play/runs.h"
#include "play/saved_run.h"
#include "play/shop_styles.h"
#include "player/daily.h"
#include "player/settle.h"

enum {
    BEAT_TICKS = 36,
    RETRY_BEAT_TICKS = 16,
    MOST_TAUGHT_RUNS = 3
};

void session_settle(Play *play, Player *player)
{
    if (play->mode.game == NULL || play->settled) {
        return;
    }
    Round *round = &play->round;
    play->settled = true;
    if (round_is_kept(round)) {
        player_refresh(player);
        /* A sync may have brought the news that it was finished elsewhere. */
        if (profile_has_paid_run(&player->profile, round_mode(round), &round->setup)) {
            round->setup.unpaid = true;
            return;
        }
        runs_count_round(&player->profile, play->mode, round);
    }
    play->settlement =
        settle_round(player, (Played){round, &play->level, &play->pace}, &play->replay_file);
    saved_run_remove(play, player);
}

void session_leave(Play *play, Player *player)
{
    saved_run_keep(play, player);
    if (!play->keeping.has_file || play->round.status != ROUND_PLAYING) {
        session_settle(play, player);
    }
    play_close(play);
}

static Assists assists_for(const Settings *settings, Mode mode)
{
    const Pointing *pointing = mode.game->view->pointing;
    const bool clicks = pointing != NULL && !pointing->drags;
    return (Assists){.speed_percent = settings->value[SETTING_GAME_SPEED],
                     .sweeps = clicks && settings_is_on(settings, SETTING_HOLD_TO_SWEEP)};
}

static bool is_assisted(Assists assists)
{
    return assists.speed_percent < 100 || assists.sweeps;
}

static RoundSetup setup_for(const Player *player, Mode mode, const Level *level,
                            PlayOptions options)
{
    const ModeRules *rules = mode_rules(mode);
    const Profile *profile = &player->profile;
    const Assists assists = assists_for(&player->settings, mode);
    const bool practice = settings_is_on(&player->settings, SETTING_PRACTICE) && !rules->is_lesson;
    const bool is_own = level->data != NULL && !level_is_official(&level->ref);
    RoundSetup setup = {
        .mode = mode.index,
        .seed = options.seed_is_fixed ? options.seed : player->host->fresh_seed(player->host->self),
        .stock = is_own ? stock_of_each(LENT_STOCK) : profile_stock_for(profile, rules),
        .unpaid = practice || is_own,
        .practice = practice,
        .assisted = is_assisted(assists),
        .played_day = player_today(player),
        .shows_hints = !options.skips_introductions,
        .rounds_before = tally_get(&profile->played, rules->name),
    };
    const char *stars_name = level->data != NULL ? level->name.text : rules->name;
    setup.stars_before = setup.unpaid ? 0 : tally_get(&profile->stars, stars_name);
    text_copy(setup.player, sizeof setup.player, player->member.name);
    shop_styles_dress(profile, mode.game->view, &setup);
    return setup;
}

/* Returns false if the saved run's file is in the way, and must stay. */
static bool make_way_for_run(Play *play, Player *player, Mode mode)
{
    const SavedRun left = saved_run_open(play, player, mode);
    session_settle(play, player);
    play_close(play);
    player->profile_store.unsaved |= runs_forget_spending(&player->profile, mode_rules(mode));
    return !player->profile_store.locked &&
           (left != SAVED_RUN_UNUSABLE || saved_run_set_aside(player, mode));
}

/* Someone who leaves their first run before they have scored is taught again. */
static RunSetup run_for(const Profile *profile, Start start, const RoundSetup *setup)
{
    const Mode mode = start.mode;
    RunSetup run = runs_chosen(profile, mode);
    if (start.like != NULL) {
        run.kit = start.like->kit;
        run.tier = start.like->tier;
    }
    run.teaches = setup->shows_hints && setup->rounds_before < MOST_TAUGHT_RUNS &&
                  tally_get(&profile->best, mode_rules(mode)->name) == 0;
    return setup->daily ? runs_of_day(mode, setup->day) : run;
}

bool session_start(Play *play, Player *player, Start start, PlayOptions options, Error *error)
{
    const ModeRules *rules = mode_rules(start.mode);
    Level level = {0};
    if (start.level != NULL && !level_load(&level, rules, player->shared, start.level, error)) {
        return false;
    }
    if (start.is_retry) {
        session_settle(play, player);
    }
    session_leave(play, player);
    player_refresh(player);
    const bool is_kept = mode_is_run(rules) && start.code.mode.game == NULL;
    const bool barred = is_kept && !make_way_for_run(play, player, start.mode);
    RoundSetup setup = setup_for(player, start.mode, &level, options);
    if (start.daily) {
        daily_set_up(&setup, rules, &player->profile, player_today(player));
    } else if (start.code.mode.game != NULL) {
        class_code_set_up(&setup, &start.code);
    }
    if (is_kept) {
        setup.run = run_for(&player->profile, start, &setup);
    }
    const bool counts_down = !options.skips_introductions && !rules->is_lesson;
    const int32_t beat_ticks = start.is_retry ? RETRY_BEAT_TICKS : BEAT_TICKS;
    const bool opened =
        play_open(play, start.mode, &level, setup, counts_down ? beat_ticks : 0, error);
    play->assists = assists_for(&player->settings, start.mode);
    play->keeping.barred = barred;
    saved_run_keep(play, player);
    return opened;
}

bool session_continue(Play *play, Player *player, Mode mode, PlayOptions options)
{
    session_leave(play, player);
    player_refresh(player);
    if (saved_run_open(play, player, mode) != SAVED_RUN_OPENED) {
        return false;
    }
    Round *round = &play->round;
    play->assists = assists_for(&player->settings, mode);
    round->setup.assisted |= is_assisted(play->assists);
    round->setup.shows_hints = !options.skips_introductions;
    play->beat_ticks = options.skips_introductions ? 0 : BEAT_TICKS;
    play->countdown_ticks_left = play_is_resting(play) ? 0 : COUNTDOWN_BEATS * play->beat_ticks;
    saved_run_forfeit_powers(play, player);
    return true;
}
