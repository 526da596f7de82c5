#include "rules.h"

#include "chain.h"
#include "coach.h"
#include "current.h"
#include "hooks.h"
#include "inflow.h"
#include "journey.h"
#include "marks.h"
#include "rest.h"
#include "tally.h"
#include "tumour.h"

#include "games/patrol/rules/bot/bot.h"
#include "games/patrol/rules/outcome/achievements.h"
#include "games/patrol/rules/outcome/report.h"

static const ModeRules MODES[] = {{.name = "patrol",
                                   .code_number = 6,
                                   .pays_if_left = true,
                                   .run = {KIT_COUNT, TIER_COUNT, TOOL_COUNT},
                                   .stock_limit = 1}};

static void start(void *state, const RoundSetup *setup)
{
    journey_start(state, setup);
}

static void act(Patrol *game, uint8_t index, const Moment *moment)
{
    if (index == PATROL_GATHER) {
        chain_steer(game, moment->events);
    } else if (game->phase == PATROL_RESTING && index < PATROL_ACTION_COUNT &&
               rest_act(game, (PatrolAction)index, moment->events)) {
        journey_leave_rest(game, moment);
    }
}

static bool command(void *state, Command order, const Moment *moment)
{
    Patrol *game = state;
    switch (order.kind) {
    case COMMAND_MOVE:
        chain_move(game, command_point(order), moment->events);
        break;
    case COMMAND_PRESS:
        chain_press(game, moment);
        break;
    case COMMAND_RELEASE:
        chain_release(game, moment);
        break;
    case COMMAND_ACTION_BEGIN:
        act(game, order.index, moment);
        break;
    case COMMAND_POWER:
        hooks_use_power(game, (PowerKind)order.index, moment);
        break;
    case COMMAND_CANCEL:
        chain_return(game, moment->events);
        game->pointer_present = false;
        game->hovered = 0;
        break;
    default:
        break;
    }
    return game->lives > 0;
}

static void play(Patrol *game, const Moment *moment)
{
    if (game->stretch_ticks == 0) {
        journey_open_stretch(game, moment);
    }
    game->stretch_ticks = int_add(game->stretch_ticks, 1);
    timer_run_down(&game->grace_ticks_left);

    coach_tick(game, moment->events);
    current_tick(game, moment);
    inflow_tick(game, moment->events);
    marks_tick(game, moment->events);
    chain_tick(game, moment->events);
    if (game->coach == COACH_DONE) {
        hooks_tick(game, moment);
    }
    tumour_tick(game, moment);
    tally_exits(game, moment->events);
    if (game->lives > 0) {
        journey_check(game, moment);
    }
}

static RoundStatus tick(void *state, const Moment *moment)
{
    Patrol *game = state;
    if (game->phase == PATROL_RESTING) {
        journey_hold_powers(moment);
    } else if (game->lives > 0) {
        play(game, moment);
    }
    if (game->lives == 0) {
        return ROUND_LOST;
    }
    return game->phase == PATROL_FINISHED ? ROUND_WON : ROUND_PLAYING;
}

const GameRules PATROL_RULES = {
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .state_size = sizeof(Patrol),
    .start = start,
    .command = command,
    .tick = tick,
    .result = patrol_result,
    .describe = patrol_describe,
    .bot = &PATROL_BOT,
    .achievements = PATROL_ACHIEVEMENTS,
    .achievement_count = PATROL_ACHIEVEMENT_COUNT,
};
