#include "autoplay.h"

#include "player/replay.h"

#include <stdlib.h>

static bool play(Round *round, Autoplay autoplay, BotLog *log, Error *error)
{
    Bot bot;
    if (!bot_open(&bot, round, autoplay.plan, error)) {
        return false;
    }
    while (round->status == ROUND_PLAYING && round->tick < autoplay.last_tick) {
        bot_play(&bot);
        round->events.count = 0;
        round_tick(round);
    }
    *log = bot.log;
    bot_close(&bot);
    return true;
}

bool autoplay_run(Autoplay autoplay, Played *played, Error *error)
{
    Round round;
    if (!round_open(&round, autoplay.rules, autoplay.setup, error)) {
        return false;
    }
    const bool done = play(&round, autoplay, &played->log, error);
    played->status = round.status;
    played->ticks = round.tick;
    played->result = round_result(&round);
    round_close(&round);
    return done;
}

static bool print_file(Bytes file, Error *error)
{
    const bool printed = fwrite(file.data, 1, file.size, stdout) == file.size;
    return (printed && fflush(stdout) == 0) || FAIL(error, "Cannot write the replay.");
}

bool autoplay_record(Autoplay autoplay, const Level *level, Bytes *file, Error *error)
{
    Round round;
    if (!round_open(&round, autoplay.rules, autoplay.setup, error)) {
        return false;
    }
    Recording recording = {0};
    round.recording = &recording;
    BotLog log;
    const bool done =
        play(&round, autoplay, &log, error) && replay_write(&round, level, file, error);
    round_close(&round);
    recording_free(&recording);
    return done;
}

bool autoplay_print_replay(Autoplay autoplay, const Level *level, Error *error)
{
    Bytes file = {0};
    const bool done = autoplay_record(autoplay, level, &file, error) && print_file(file, error);
    free(file.data);
    return done;
}
