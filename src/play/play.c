#include "play/play.h"

#include "generated/common/sounds.h"
#include "view/campaign_view.h"
#include "view/interlude.h"
#include "view/sound_cues.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUICK_PAUSE_TICKS = 4 * TICKS_PER_SECOND,
    QUICK_PAUSES_ALLOWED = 3
};

bool play_open(Play *play, Mode mode, const Level *level, RoundSetup setup, int32_t beat_ticks,
               Error *error)
{
    *play = (Play){
        .mode = mode,
        .level = *level,
        .view = calloc(1, mode.game->view->state_size),
        .assists.speed_percent = 100,
        .beat_ticks = beat_ticks,
        .countdown_ticks_left = COUNTDOWN_BEATS * beat_ticks,
    };
    setup.level = level->data;
    setup.level_name = level->data != NULL ? play->level.name.text : NULL;
    const bool opened =
        (play->view != NULL || FAIL(error, "There is not enough memory to show a round.")) &&
        round_open(&play->round, mode.game->rules, setup, error);
    play->round.recording = &play->recording;
    if (!opened) {
        play_close(play);
    }
    return opened;
}

void play_close(Play *play)
{
    bot_close(&play->run_up.bot);
    round_close(&play->round);
    level_free(&play->level);
    recording_free(&play->recording);
    free(play->replay_file.data);
    play->replay_file = (Bytes){0};
    free(play->view);
    play->view = NULL;
    play->mode = (Mode){0};
}

void play_rewind(Play *play)
{
    round_rewind(&play->round);
    memset(play->view, 0, play->mode.game->view->state_size);
    play->power_bar = (PowerBar){0};
}

bool play_is_running(const Play *play)
{
    return play->countdown_ticks_left == 0 && play->resume_ticks_left == 0 &&
           play->round.status == ROUND_PLAYING && !play_is_running_up(play);
}

bool play_is_running_up(const Play *play)
{
    return play->run_up.bot.mind != NULL;
}

bool play_is_resting(const Play *play)
{
    const Interlude *interlude = play->mode.game->view->interlude;
    return interlude != NULL && play->round.status == ROUND_PLAYING &&
           interlude->is_on(&play->round);
}

Phrase play_level_title(Mode mode, const Level *level)
{
    const char *name = level_title(mode_rules(mode), level);
    return level_is_official(&level->ref)
               ? say(MSG_IN("Level 3, and its name", "%s: %s"),
                     say_counted(mode_view(mode)->campaign->numbered, level->ref.index + 1).text,
                     name)
               : phrase("%s", name);
}

static void show_events(Play *play, Cues *cues)
{
    const GameView *view = play->mode.game->view;
    EventList *events = &play->round.events;
    for (int32_t i = 0; i < events->count; i++) {
        view->take(play->view, &play->round, events->items[i]);
        power_bar_take(&play->power_bar, events->items[i]);
        sound_cues_take(view, &play->round, events->items[i], cues);
    }
    events->count = 0;
}

static void count_down(int32_t *ticks_left, int32_t beat_ticks, Cues *cues)
{
    if (*ticks_left % beat_ticks == 0) {
        cues_play(cues, &SOUND_COUNT);
    }
    if (--*ticks_left == 0) {
        cues_play(cues, &SOUND_GO);
    }
}

static void note_pace(Pace *pace, const Round *round)
{
    if (round->tick % TICKS_PER_SECOND == 0 && pace->count++ < PACE_SECONDS) {
        pace->scores[pace->count - 1] = round_result(round).score;
    }
}

void play_show_tick(Play *play, bool animates, Cues *cues)
{
    if (animates) {
        play->mode.game->view->advance(play->view, &play->round);
        power_bar_advance(&play->power_bar);
    }
    show_events(play, cues);
}

void play_tick(Play *play, Cues *cues)
{
    if (play->countdown_ticks_left > 0) {
        count_down(&play->countdown_ticks_left, play->beat_ticks, cues);
    } else if (play->resume_ticks_left > 0) {
        count_down(&play->resume_ticks_left, RESUME_BEAT_TICKS, cues);
        return;
    } else if (play->round.status == ROUND_PLAYING) {
        round_tick(&play->round);
        note_pace(&play->pace, &play->round);
    } else {
        play->ticks_since_end++;
    }
    play_show_tick(play, true, cues);
}

bool play_catch_up(Play *play, Playback playback, int32_t ticks)
{
    Cues unheard = {0};
    PlaybackStep step = playback_step(&playback, &play->round);
    for (; step == PLAYBACK_TICKED; step = playback_step(&playback, &play->round)) {
        note_pace(&play->pace, &play->round);
        play_show_tick(play, ticks - play->round.tick <= ANIMATED_TICKS, &unheard);
    }
    play_interrupt(play, &unheard);
    return step == PLAYBACK_FINISHED;
}

void play_interrupt(Play *play, Cues *cues)
{
    round_interrupt(&play->round);
    play->pointer_sent = false;
    play->holding = false;
    play->pick = (Pick){0};
    play->steering = (Steering){0};
    show_events(play, cues);
}

static void count_pause(Play *play)
{
    const int32_t played = play->round.tick - play->paused_at_tick;
    play->quick_pauses += play->paused_at_tick > 0 && played > 0 && played < QUICK_PAUSE_TICKS;
    play->paused_at_tick = play->round.tick;
    play->round.setup.assisted |= play->quick_pauses > QUICK_PAUSES_ALLOWED;
}

void play_pause(Play *play, Cues *cues)
{
    if (play_is_running_up(play)) {
        return;
    }
    play_interrupt(play, cues);
    if (play->countdown_ticks_left == 0 && play->round.status == ROUND_PLAYING &&
        !play->round.decided && !play_is_resting(play)) {
        count_pause(play);
        play->resume_ticks_left = play->beat_ticks > 0 ? COUNTDOWN_BEATS * RESUME_BEAT_TICKS : 0;
    }
}

bool play_is_veiled(const Play *play)
{
    return play->resume_ticks_left > RESUME_BEAT_TICKS || play_is_running_up(play);
}
