#include "actions.h"

#include "campaigns.h"
#include "editing.h"
#include "languages.h"
#include "lobbies.h"
#include "players.h"
#include "reports.h"
#include "rounds.h"
#include "sharing.h"
#include "teaching.h"
#include "transfers.h"

#include "play/shop_styles.h"
#include "player/achievements.h"
#include "player/daily.h"
#include "player/replay.h"
#include "screens/stack.h"

/* Each of these takes one group of ActionKind. One that fails with nothing to explain, such as
 * a purchase that is too dear, leaves the error empty. */

static void change_screen(Stage *stage, const Action *action)
{
    switch (action->kind) {
    case ACTION_OPEN:
        if (action->number == SCREEN_PLAYERS || action->number == SCREEN_CLASSROOM) {
            players_refresh(stage);
        }
        stack_push(stage, (ScreenId)action->number);
        break;
    case ACTION_SWITCH:
        stack_replace(stage, (ScreenId)action->number);
        break;
    case ACTION_BACK:
        stack_pop(stage);
        break;
    case ACTION_MAIN_MENU:
        session_leave(&stage->play, &stage->player);
        stack_restart(stage, SCREEN_TITLE);
        break;
    default:
        stage->wants_to_quit = true;
    }
}

static bool act_on_round(Stage *stage, const Action *action, Error *error)
{
    switch (action->kind) {
    case ACTION_PLAY:
        return campaigns_choose_mode(stage, games_mode(stage->games, action->number), error);
    case ACTION_PLAY_DAILY:
        return rounds_start(stage, (Start){daily_mode(stage->games), .daily = true}, error);
    case ACTION_RETRY:
        return lobbies_ask_before_retry(stage) || rounds_retry(stage, error);
    case ACTION_PAUSE:
        rounds_pause(stage);
        return true;
    case ACTION_RUN_TICK:
        rounds_tick(stage);
        return true;
    case ACTION_STEER:
        hands_take(&stage->hands, &stage->play, &stage->player.settings, action->input);
        return true;
    case ACTION_USE_POWER:
        hands_send(&stage->hands, &stage->play,
                   (Command){COMMAND_POWER, .index = (uint8_t)action->number});
        return true;
    case ACTION_CHOOSE:
        rounds_choose(stage, action->number);
        return true;
    case ACTION_VERIFY_WATCHED:
        return rounds_verify_watched(stage, error);
    case ACTION_WATCH_ROUND:
        return rounds_watch_copy(stage, stage->play.replay_file, error);
    default:
        return rounds_watch_file(stage, PLACE_DATA, replay_path(action->text.text).text, error);
    }
}

static bool act_on_levels(Stage *stage, const Action *action, Error *error)
{
    switch (action->kind) {
    case ACTION_LEVELS:
        campaigns_show_levels(stage);
        return true;
    case ACTION_SELECT_LEVEL:
        library_select(&stage->library, action->number);
        return true;
    case ACTION_CHOOSE_LEVEL:
        return campaigns_choose_level(stage, action->number, error);
    case ACTION_START_LEVEL:
        return campaigns_start_selected(stage, error);
    case ACTION_REFRESH_LEVELS:
        library_refresh(&stage->library);
        if (action->number != NO_LEVEL) {
            library_select(&stage->library, action->number);
        }
        return true;
    case ACTION_PROJECT:
        return teaching_project(stage, action, error);
    case ACTION_PRINT_WORKSHEET:
    case ACTION_PRINT_NOTEBOOK:
        return teaching_print(stage, action, error);
    case ACTION_NEW_LEVEL:
        return campaigns_make_level(stage, error);
    case ACTION_COPY_LEVEL:
        return sharing_copy_selected(stage, error);
    case ACTION_PASTE_LEVEL:
        return sharing_paste(stage, error);
    case ACTION_PLAY_WATCHED_LEVEL:
        return sharing_play_watched(stage, error);
    default:
        return campaigns_show_folder(stage, error);
    }
}

static bool save_if(bool changed, Player *player, Store *store)
{
    if (changed) {
        player_save(player, store);
    }
    return changed;
}

static bool act_on_player(Player *player, const Action *action, Error *error)
{
    Profile *profile = &player->profile;
    switch (action->kind) {
    case ACTION_BUY_POWER:
        return save_if(profile_buy(profile, (PowerKind)action->number), player,
                       &player->profile_store);
    case ACTION_TAKE_STYLE:
        return save_if(shop_styles_take(profile, shop_styles_rack(player->games, action->number),
                                        action->value),
                       player, &player->profile_store);
    case ACTION_COLLECT:
        return achievements_collect(player, achievements_at(player->games, action->number));
    case ACTION_CHANGE_SETTING:
        player_change_setting(player, (Setting)action->number, action->value, action->unfinished);
        return true;
    case ACTION_BIND_KEY:
        return save_if(tally_set(&player->settings.keys, action->text.text, action->number) ||
                           FAIL(error, "Too many keys have been changed."),
                       player, &player->settings_store);
    case ACTION_RESET_KEYS:
        player->settings.keys = (Tally){0};
        return player_save(player, &player->settings_store);
    default:
        return player->host->copy_text(player->host->self, action->text.text, error);
    }
}

static bool grant(Stage *stage, const Action *action, Error *error)
{
    if (action->kind >= ACTION_CHOOSE_PLAYER) {
        return players_act(stage, action, error);
    }
    if (action->kind >= ACTION_ASK_FOR_FILES) {
        return transfers_act(stage, action, error);
    }
    if (action->kind >= ACTION_OPEN_REPORT) {
        return reports_act(stage, action, error);
    }
    if (action->kind == ACTION_OPEN ||
        (action->kind >= ACTION_TAKE_RUN_ITEM && !action->unfinished)) {
        player_refresh(&stage->player);
    }
    if (action->kind == ACTION_CHOOSE_LANGUAGE) {
        languages_choose(stage, action->text.text);
        return true;
    }
    if (action->kind >= ACTION_BUY_POWER) {
        return act_on_player(&stage->player, action, error);
    }
    if (action->kind >= ACTION_START_RUN) {
        return lobbies_act(stage, action, error);
    }
    if (action->kind >= ACTION_EDIT_LEVEL) {
        return editing_act(stage, action, error);
    }
    if (action->kind >= ACTION_LEVELS) {
        return act_on_levels(stage, action, error);
    }
    if (action->kind >= ACTION_PLAY) {
        return act_on_round(stage, action, error);
    }
    change_screen(stage, action);
    return true;
}

void actions_carry_out(Stage *stage, const Action *action)
{
    if (action->kind == ACTION_NONE) {
        return;
    }
    const ScreenKind *asker = stack_top_kind(stage);
    Error error;
    error_clear(&error);
    const bool granted = grant(stage, action, &error);
    if (!granted && error.message[0] != '\0') {
        notice_post(&stage->notice, &error);
    }
    if (stack_top_kind(stage) == asker && asker->hear != NULL) {
        const World world = stack_world(stage);
        asker->hear(&world, stack_top(stage), action, granted);
    }
}
