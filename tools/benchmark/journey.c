#include "journey.h"

#include "app/app.h"
#include "platform/system.h"
#include "platform/video/state.h"
#include "sim/bot.h"

#include <stdlib.h>

/* Every tick is timed, but a patrol is too long to paint them all. Those just after a change are
 * painted, and then ever fewer, which makes them dearer: more has changed in between. */
enum {
    ALL_PAINTED_TICKS = 8,
    OFTEN_PAINTED_TICKS = 3 * TICKS_PER_SECOND,
    OFTEN = 15,
    SELDOM = 150,
    SCREEN_TICKS = 2 * TICKS_PER_SECOND,
    IDLE_TICKS = 6 * TICKS_PER_SECOND, /* or the bot would win a first level in moments */
    BOT_TICKS = 40 * TICKS_PER_SECOND, /* and then it lets a round without an end be lost */
    POWER_GAP_TICKS = 8 * TICKS_PER_SECOND,
    FRAME_MS = 16
};

typedef struct Journey {
    App app;
    Bot bot;
    Phrase moment;
    int32_t moment_ticks;
    int32_t ticks_since_change;
    int64_t began; /* the present frame */
} Journey;

static double lap_ms(Journey *journey)
{
    const int64_t began = journey->began;
    journey->began = system_now();
    return (double)(journey->began - began) / 1e6;
}

static bool is_in_play(const Stage *stage)
{
    return stage_screen(stage)->id == SCREEN_PLAY && play_is_running(&stage->play) &&
           !play_is_resting(&stage->play);
}

/* In a round, the music tells one organ from another, and from a tumour. */
static Phrase moment_of(const Stage *stage)
{
    const Play *play = &stage->play;
    if (stage_screen(stage)->id != SCREEN_PLAY) {
        return phrase("%s", stage_screen_name(stage));
    }
    if (play->countdown_ticks_left > 0 || play->round.status != ROUND_PLAYING) {
        return phrase("%s", play->countdown_ticks_left > 0 ? "countdown" : "ending");
    }
    return phrase("%s", SDL_strrchr(stage_music(stage)->path, '/') + 1);
}

static bool is_painted(const Journey *journey)
{
    const int32_t ticks = journey->ticks_since_change;
    return ticks < ALL_PAINTED_TICKS || ticks % (ticks < OFTEN_PAINTED_TICKS ? OFTEN : SELDOM) == 0;
}

/* The clock stands still for the program, so that every run has the same ticks and frames. */
static void show(App *app)
{
    app_frame(app, app->frame_began);
}

/* The frame after one of the seldom ones, so that things have moved as they do in play. */
static bool is_steady(const Journey *journey)
{
    const int32_t ticks = journey->ticks_since_change;
    return is_in_play(&journey->app.stage) && ticks > SELDOM && ticks % SELDOM == 1;
}

/* A tick, with whatever was done since the last, and then its frame. */
static void step(Journey *journey)
{
    App *app = &journey->app;
    app_tick(app);
    const Phrase moment = moment_of(&app->stage);
    if (!text_equal(moment.text, journey->moment.text)) {
        journey->moment = moment;
        journey->moment_ticks = 0;
        journey->ticks_since_change = 0;
    }
    const bool steady = is_steady(journey);
    const bool painted = steady || is_painted(journey);
    app->display->stale |= steady;
    if (painted) {
        show(app);
    }
    double longest = lap_ms(journey);
    double waited = 0;
    while (app->waiting && app_is_running(app)) {
        SDL_Delay(FRAME_MS);
        waited += lap_ms(journey);
        show(app);
        longest = fmax(lap_ms(journey), longest);
    }
    const bool in_play = is_in_play(&app->stage) && journey->moment_ticks > 0;
    printf("%s, tick %d\t%.3f\t%.0f\t%.3f\t%d\n", moment.text, journey->moment_ticks, longest,
           waited, steady ? longest : 0, in_play);
    /* The worker gets the time that it would have had between frames. */
    if (painted && worker_is_busy(&app->display->painter.sheets.worker)) {
        SDL_Delay(FRAME_MS);
    }
    journey->moment_ticks++;
    journey->ticks_since_change++;
    lap_ms(journey);
}

static void stay(Journey *journey)
{
    for (int32_t i = 0; i < SCREEN_TICKS && stage_screen(&journey->app.stage)->id != SCREEN_PLAY;
         i++) {
        step(journey);
    }
}

/* Returns false if the screen has no such button. */
static bool click(Journey *journey, const char *id)
{
    App *app = &journey->app;
    const Menu *menu = &stage_screen(&app->stage)->menu;
    for (int32_t i = 0; i < menu->count; i++) {
        if (text_equal(menu->widgets[i].id.text, id)) {
            app_take(app, (Input){.kind = INPUT_POINTER_MOVED,
                                  .at = rect_centre(menu->widgets[i].area)});
            step(journey);
            app_take(app, (Input){.kind = INPUT_BUTTON_DOWN});
            app_take(app, (Input){.kind = INPUT_BUTTON_UP});
            stay(journey);
            return true;
        }
    }
    return false;
}

static void use_powers(Journey *journey)
{
    const int32_t tick = journey->app.stage.play.round.tick;
    const int32_t kind = tick / POWER_GAP_TICKS - 1;
    if (tick % POWER_GAP_TICKS == 0 && kind >= 0 && kind < POWER_COUNT) {
        app_take(&journey->app, (Input){.kind = INPUT_KEY_DOWN, .key = POWER_LOOKS[kind].key});
        app_take(&journey->app, (Input){.kind = INPUT_KEY_UP, .key = POWER_LOOKS[kind].key});
        journey->ticks_since_change = 0;
    }
}

static bool play_round(Journey *journey, Error *error)
{
    Stage *stage = &journey->app.stage;
    Round *round = &stage->play.round;
    if (stage_screen(stage)->id != SCREEN_PLAY) {
        return FAIL(error, "The journey ended on the %s screen.", stage_screen_name(stage));
    }
    if (!bot_open(&journey->bot, round, (BotPlan){.skill = SKILL_EXPERT}, error)) {
        return false;
    }
    const ModeRules *rules = round_mode(round);
    const bool has_an_end = rules->campaign != NULL || mode_is_run(rules);
    while (stage_screen(stage)->id == SCREEN_PLAY && app_is_running(&journey->app)) {
        if (play_is_running(&stage->play) && round->tick >= IDLE_TICKS &&
            (has_an_end || round->tick < BOT_TICKS)) {
            bot_play(&journey->bot);
            stage->hands.pointer = vec_from_point(journey->bot.pointer);
        }
        lap_ms(journey);
        use_powers(journey);
        step(journey);
    }
    bot_close(&journey->bot);
    return true;
}

/* So that a mode's card leads to the mode itself. */
static void skip_lessons(Stage *stage)
{
    for (int32_t i = 0; i < games_mode_count(stage->games); i++) {
        const ModeRules *rules = mode_rules(games_mode(stage->games, i));
        if (rules->is_lesson) {
            tally_set(&stage->player.profile.played, rules->name, 1);
        }
    }
}

static bool travel(Journey *journey, Mode mode, Error *error)
{
    skip_lessons(&journey->app.stage);
    lap_ms(journey);
    stay(journey);
    click(journey, mode_rules(mode)->name);
    click(journey, "level-1");
    click(journey, "start");
    if (!play_round(journey, error)) {
        return false;
    }
    stay(journey);
    click(journey, "menu");
    click(journey, "levels");
    click(journey, "back");
    return click(journey, "shop") || FAIL(error, "The journey ended on the %s screen.",
                                          stage_screen_name(&journey->app.stage));
}

bool journey_report(Mode mode, int32_t height, const char *folder, Error *error)
{
    static Journey journey;
    App *app = &journey.app;
    app->options = (Options){.has_seed = true,
                             .seed = 1,
                             .data_folder = folder,
                             .width = height * FIELD_WIDTH / FIELD_HEIGHT,
                             .height = height,
                             .control = true,
                             .live = true, /* or it would save as for a script, at once */
                             .first_run = true};
    const bool travelled = app_open(app) && travel(&journey, mode, error);
    return (app_close(app) || FAIL(error, "%s", app->error.message)) && travelled;
}
