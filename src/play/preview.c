#include "play/preview.h"

#include "base/numbers.h"

enum {
    REST_TICKS = TICKS_PER_SECOND,
    /* At the moment, the bot holds back for about this long, so that what comes can be seen. */
    LOOKING_TICKS = 7 * TICKS_PER_SECOND
};

/* A better one would leave too little alive to look at. */
static const BotPlan PLAYER = {.skill = SKILL_NOVICE};

void preview_start(Preview *preview, Mode mode, const void *level, int32_t from_tick)
{
    preview_close(preview);
    const RoundSetup setup = {
        .mode = mode.index, .seed = 1, .level = level, .unpaid = true, .practice = true};
    Error ignored;
    if (!round_open(&preview->round, mode.game->rules, setup, &ignored) ||
        !bot_open(&preview->bot, &preview->round, PLAYER, &ignored)) {
        preview_close(preview);
    }
    preview->from_tick = from_tick;
}

void preview_close(Preview *preview)
{
    bot_close(&preview->bot);
    round_close(&preview->round);
    preview->ticks_since_end = 0;
}

void preview_tick(Preview *preview)
{
    Round *round = &preview->round;
    if (round->state == NULL) {
        return;
    }
    if (round->status != ROUND_PLAYING && ++preview->ticks_since_end > REST_TICKS) {
        preview->ticks_since_end = 0;
        round_rewind(round);
        bot_restart(&preview->bot, PLAYER);
    }
    if (round->tick == preview->from_tick && round->status == ROUND_PLAYING) {
        bot_wait(&preview->bot, LOOKING_TICKS);
    }
    bot_play_on(&preview->bot, int_max(round->tick + 1, preview->from_tick), FRAME_WORK);
}
