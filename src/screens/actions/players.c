#include "players.h"

#include "campaigns.h"

#include "screens/stack.h"

/* Progress that is only in memory goes with its player, so the first try stops to say so. */
static bool put_away(Stage *stage, Error *error)
{
    session_leave(&stage->play, &stage->player);
    const bool safe = player_close(&stage->player, error);
    stage->warned_of_loss = !safe && !stage->warned_of_loss;
    if (stage->warned_of_loss) {
        error_add(error, "Choose again to switch players without saving.");
    }
    return !stage->warned_of_loss;
}

bool players_switch_to(Stage *stage, int32_t number, bool is_new, Error *error)
{
    Player *player = &stage->player;
    if (number != player->member.number) {
        if (!put_away(stage, error)) {
            return false;
        }
        const Settings before = player->settings;
        player_open(player, stage->host, roster_find(&stage->roster, number), stage->games,
                    &stage->notice);
        player_take_over(player, &before, is_new);
    }
    roster_set_last(&stage->roster, number);
    return true;
}

bool players_choose_named(Stage *stage, const char *name, Error *error)
{
    Roster *roster = &stage->roster;
    const Member *member = roster_find_named(roster, name);
    int32_t number = member != NULL ? member->number : NO_PLAYER;
    return (member != NULL ||
            roster_add(roster, name, roster_rarest_picture(roster), &number, error)) &&
           players_switch_to(stage, number, member == NULL, error);
}

static bool name_player(Stage *stage, const Action *action, Error *error)
{
    Roster *roster = &stage->roster;
    const bool is_new = action->number == NO_PLAYER;
    int32_t number = action->number;
    if (is_new ? !roster_add(roster, action->text.text, action->value, &number, error)
               : !roster_change(roster, number, action->text.text, action->value, error)) {
        return false;
    }
    const bool done = !is_new || players_switch_to(stage, number, true, error);
    stack_pop(stage);
    return done;
}

static bool delete_player(Stage *stage, int32_t number, Error *error)
{
    Roster *roster = &stage->roster;
    const Member *other = roster_at(roster, false, roster_at(roster, false, 0)->number == number);
    const bool is_present = number == stage->player.member.number;
    if ((is_present && other != NULL && !players_switch_to(stage, other->number, false, error)) ||
        !roster_delete(roster, number, error)) {
        return false;
    }
    stack_pop(stage);
    return true;
}

static bool act_on_member(Stage *stage, const Action *action, Error *error)
{
    switch (action->kind) {
    case ACTION_CHOOSE_PLAYER:
        if (!players_switch_to(stage, action->number, false, error)) {
            return false;
        }
        stack_restart(stage, SCREEN_TITLE);
        return true;
    case ACTION_EDIT_PLAYER:
        if (action->number == NO_PLAYER && !roster_has_room(&stage->roster, error)) {
            return false;
        }
        stage->edited_player = action->number;
        stack_push(stage, SCREEN_PLAYER);
        return true;
    case ACTION_NAME_PLAYER:
        return name_player(stage, action, error);
    case ACTION_DELETE_PLAYER:
        return delete_player(stage, action->number, error);
    default:
        return roster_bring_back(&stage->roster, action->number, error);
    }
}

static void follow_roster(Stage *stage)
{
    const Member *present = roster_find(&stage->roster, stage->player.member.number);
    stage->player.member = present != NULL ? *present : stage->player.member;
    stage->library.opens_all = stage->roster.roll.opens_all;
}

void players_refresh(Stage *stage)
{
    roster_refresh(&stage->roster);
    follow_roster(stage);
}

bool players_act(Stage *stage, const Action *action, Error *error)
{
    /* A refusal has had its time once the player has typed something else. */
    if (action->kind == ACTION_START_CODE || action->kind == ACTION_NAME_PLAYER) {
        stage->notice.ticks_left = 0;
    }
    if (action->kind == ACTION_START_CODE) {
        return campaigns_start_code(stage, action->text.text, error);
    }
    Roster *roster = &stage->roster;
    roster_refresh(roster);
    bool granted = true;
    if (action->kind == ACTION_OPEN_ALL) {
        roster_set_opens_all(roster, action->number != 0);
    } else {
        /* A sync may have taken them away since the screen was laid out. */
        granted = (action->number == NO_PLAYER || roster_find(roster, action->number) != NULL) &&
                  act_on_member(stage, action, error);
    }
    follow_roster(stage);
    return granted;
}
