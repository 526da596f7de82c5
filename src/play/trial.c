#include "play/trial.h"

enum {
    LAST_MOMENTS_TICKS = 5 * TICKS_PER_SECOND
};

static void try_again(Play *play)
{
    RunUp *run_up = &play->run_up;
    Round *round = &play->round;
    BotPlan plan = run_up->bot.plan;
    if (!run_up->made_practice && round->status == ROUND_WON && plan.skill > SKILL_NOVICE) {
        plan.skill--; /* a level may go faster for a better player, and be over too soon */
    } else if (!run_up->made_practice && round->status == ROUND_LOST) {
        run_up->made_practice = true;
        round->setup.practice = true;
    } else {
        run_up->until_tick = round->tick - LAST_MOMENTS_TICKS;
    }
    play_rewind(play);
    bot_restart(&run_up->bot, plan);
}

void trial_run_up(Play *play, int64_t work)
{
    RunUp *run_up = &play->run_up;
    Round *round = &play->round;
    Cues unheard = {0};
    for (int32_t tick_work = 0; work > 0 && round->tick < run_up->until_tick; work -= tick_work) {
        tick_work = round_work(round, tick_work);
        bot_play(&run_up->bot);
        round_tick(round);
        play_show_tick(play, run_up->until_tick - round->tick <= ANIMATED_TICKS, &unheard);
        if (round->status != ROUND_PLAYING) {
            try_again(play);
        }
    }
    if (round->tick >= run_up->until_tick) {
        /* The bot lets go, and the player gets the short count that follows a pause. */
        bot_close(&run_up->bot);
        play_pause(play, &unheard);
    }
}

bool trial_start(Play *play, Player *player, Start start, PlayOptions options, int32_t from_tick,
                 Error *error)
{
    start.is_retry = true; /* for its quick countdown */
    if (!session_start(play, player, start, options, error)) {
        return false;
    }
    play->settled = true;
    play->is_trial = true;
    play->trial_from_tick = from_tick;
    play->round.recording = NULL;
    if (from_tick <= 0) {
        return true;
    }
    if (!bot_open(&play->run_up.bot, &play->round, (BotPlan){.skill = SKILL_EXPERT}, error)) {
        play_close(play);
        return false;
    }
    play->run_up.until_tick = from_tick;
    play->countdown_ticks_left = 0;
    trial_run_up(play, options.works_at_once ? INT64_MAX : FRAME_WORK);
    return true;
}
