#include "screens/stage.h"

#include "stack.h"

#include "generated/common/sounds.h"
#include "screens/actions/actions.h"
#include "screens/actions/campaigns.h"
#include "screens/actions/languages.h"
#include "screens/actions/players.h"
#include "screens/actions/rounds.h"
#include "screens/actions/sharing.h"
#include "screens/settings/mute.h"
#include "ui/ease.h"

#include <string.h>

/* Whatever a menu starts moving has come to rest within this time. */
enum {
    SETTLING_TICKS = 5 * TICKS_PER_SECOND
};

const Screen *stage_screen(const Stage *stage)
{
    return &stage->stack[stage->depth - 1];
}

const char *stage_screen_name(const Stage *stage)
{
    const char *name = stack_top_kind(stage)->name;
    return name != NULL ? name : mode_rules(stage->lobby.mode)->name;
}

const Play *stage_play(const Stage *stage)
{
    const ScreenKind *kind = stack_top_kind(stage);
    return kind->own_play != NULL ? kind->own_play(stage_screen(stage)) : &stage->play;
}

const Round *stage_round(const Stage *stage)
{
    return stack_top_kind(stage)->has_round ? &stage_play(stage)->round : NULL;
}

const char *stage_code(const Stage *stage)
{
    const Screen *screen = stage_screen(stage);
    const ScreenKind *kind = stack_top_kind(stage);
    const Round *round = stage_round(stage);
    if (round != NULL && setup_has_code(&round->setup)) {
        return round->setup.code;
    }
    return kind->shown_code != NULL ? kind->shown_code(screen) : NULL;
}

bool stage_is_typing(const Stage *stage)
{
    return stage_screen(stage)->menu.field != NULL;
}

const Music *stage_music(const Stage *stage)
{
    const Play *play = stage_play(stage);
    const bool in_round = play->mode.game != NULL && play->round.status == ROUND_PLAYING;
    return in_round ? play->mode.game->view->music(&play->round) : &MUSIC_MENU;
}

Motion stage_motion(const Stage *stage)
{
    const Motion own = stack_top_kind(stage)->motion;
    /* A screen that moves all the time needs only long enough to answer the last input. */
    const int32_t lively_ticks = own == MOTION_NONE ? SETTLING_TICKS : TICKS_PER_SECOND;
    if (stage->quiet_ticks < lively_ticks) {
        return MOTION_FULL;
    }
    const bool fading = notice_text(&stage->notice) != NULL || stage->mute_sign_ticks_left > 0;
    return own < MOTION_AMBIENT && fading ? MOTION_AMBIENT : own;
}

int32_t stage_speed_percent(const Stage *stage)
{
    const bool in_round = stage_screen(stage)->id == SCREEN_PLAY && play_is_running(&stage->play);
    return in_round ? stage->play.assists.speed_percent : 100;
}

void stage_open(Stage *stage, const Host *host, GameTable games, PlayOptions options)
{
    /* The stack is most of the stage. A place in it takes no memory until a screen is put there. */
    memset(stage, 0, offsetof(Stage, stack));
    stage->host = host;
    stage->games = games;
    stage->options = options;
    stage->hands.pointer = OFF_FIELD;
    languages_follow(stage); /* for whatever the files give cause to say */
    roster_open(&stage->roster, host, &stage->notice);
    player_open(&stage->player, host, roster_last(&stage->roster), games, &stage->notice);
    stage->library.opens_all = stage->roster.roll.opens_all;
    if (settings_is_on(&stage->player.settings, SETTING_MUTE)) {
        stage->mute_sign_ticks_left = MUTE_SIGN_TICKS; /* or the silence would be a mystery */
    }
    stack_push(stage, SCREEN_TITLE);
    stage->entrance_ticks_left = 0;
}

void stage_set_ruler(Stage *stage, Ruler ruler)
{
    stage->ruler = ruler;
    stack_refresh(stage);
}

bool stage_close(Stage *stage, Error *error)
{
    stack_clear(stage);
    session_leave(&stage->play, &stage->player);
    library_close(&stage->library);
    summary_free(&stage->summary);
    report_free(&stage->report);
    play_close(&stage->lobby.left);
    const bool saved = player_close(&stage->player, error);
    roster_close(&stage->roster);
    language_close(&stage->language);
    return saved;
}

bool stage_choose_player(Stage *stage, const char *name, Error *error)
{
    const bool chosen = players_choose_named(stage, name, error);
    stack_restart(stage, SCREEN_TITLE); /* which shows their wallet and their waiting run */
    stage->entrance_ticks_left = 0;
    return chosen;
}

void stage_ask_who_plays(Stage *stage)
{
    if (roster_count(&stage->roster, false) > 1 && !stage->options.skips_introductions) {
        stack_push(stage, SCREEN_PLAYERS);
        stage->entrance_ticks_left = 0;
    }
}

bool stage_start_code(Stage *stage, const char *typed, Error *error)
{
    const bool begun = campaigns_start_code(stage, typed, error);
    stage->entrance_ticks_left = 0;
    return begun;
}

bool stage_start_round(Stage *stage, Mode mode, const LevelRef *level, Error *error)
{
    LevelRef first;
    if (mode_rules(mode)->campaign != NULL) {
        library_open(&stage->library, mode, stage->host, &stage->player.profile);
        if (level == NULL && !level_find_shipped(mode_rules(mode), stage->host, 1, &first, error)) {
            return false;
        }
        level = level != NULL ? level : &first;
    }
    const bool begun = rounds_start(stage, (Start){mode, level, .like = &(RunSetup){0}}, error);
    stage->entrance_ticks_left = 0;
    return begun;
}

bool stage_watch_file(Stage *stage, const char *path, Error *error)
{
    return rounds_watch_file(stage, PLACE_GIVEN, path, error);
}

bool stage_open_file(Stage *stage, const char *path, Error *error)
{
    return sharing_open_file(stage, path, error);
}

void stage_tick(Stage *stage)
{
    Screen *screen = stack_top(stage);
    const ScreenKind *kind = stack_top_kind(stage);
    screen->age_ticks = int_add(screen->age_ticks, 1);
    stage->quiet_ticks = int_add(stage->quiet_ticks, 1);
    timer_run_down(&stage->entrance_ticks_left);
    notice_advance(&stage->notice);
    timer_run_down(&stage->mute_sign_ticks_left);

    /* On a screen that will come to rest, the scenery coasts to a stop first. */
    const float resting =
        ease_progress((float)stage->quiet_ticks, SETTLING_TICKS / 2.0F, SETTLING_TICKS / 2.0F);
    stage->scenery_flow += (double)(kind->motion == MOTION_NONE ? 1 - resting : 1);

    const int32_t gap = stage->player.profile.money - screen->wallet_shown;
    screen->wallet_shown += gap / 6 + (gap > 0) - (gap < 0);

    fingers_tick(&stage->hands.fingers);
    menu_advance(&screen->menu);
    effects_advance(&stage->effects);
    if (kind->tick != NULL) {
        const World world = stack_world(stage);
        const Action action = kind->tick(&world, screen);
        actions_carry_out(stage, &action);
    }
    stack_refresh(stage);
}
