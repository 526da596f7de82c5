#include "app/app.h"

#include "app/drafts.h"

void app_print_error(const Error *error)
{
    (void)fprintf(stderr, "cancelling-cancer: %s\n", error->message);
}

bool app_is_running(const App *app)
{
    return !app->failed && !app->stage.wants_to_quit;
}

static float volume(const Settings *settings, Setting setting)
{
    return (float)settings->value[setting] / (float)SETTINGS[setting].most;
}

static bool is_heard(const App *app)
{
    const Settings *settings = &app->stage.player.settings;
    const bool in_front = !display_is_hidden(app->display) && !display_is_behind(app->display);
    return !settings_is_on(settings, SETTING_MUTE) &&
           (in_front || settings_is_on(settings, SETTING_SOUND_BEHIND));
}

static Soundscape soundscape(const App *app)
{
    const Settings *settings = &app->stage.player.settings;
    const Game *game = stage_play(&app->stage)->mode.game;
    const bool heard = is_heard(app);
    const float master = heard ? volume(settings, SETTING_MASTER_VOLUME) : 0;
    return (Soundscape){
        .music = heard ? stage_music(&app->stage) : NULL,
        .group = game != NULL ? &game->view->assets : NULL,
        .music_volume = master * volume(settings, SETTING_MUSIC_VOLUME),
        .effects_volume = master * volume(settings, SETTING_EFFECTS_VOLUME),
    };
}

/* The setting places the window, and the window manager's changes come back to the settings. They
 * count as unfinished, to be saved on quitting: nobody asked for them to be saved. */
static void keep_placement(App *app)
{
    Player *player = &app->stage.player;
    display_set_full_screen(app->display, settings_is_on(&player->settings, SETTING_FULL_SCREEN));
    Placement placed;
    if (display_was_placed(app->display, &placed)) {
        player->settings.window = (LastWindow){placed.width, placed.height, placed.maximised};
        player_change_setting(player, SETTING_FULL_SCREEN, placed.full_screen, true);
    }
}

/* Only as each player comes, so that a hundred of them do not slow the start. */
static void tidy_players_folder(App *app)
{
    const Player *player = &app->stage.player;
    if (player->member.number != app->player_tidied && player->member.number != FIRST_PLAYER) {
        drafts_clear(player->host);
    }
    app->player_tidied = player->member.number;
}

void app_keep_folder(App *app)
{
    Error news;
    if (!computer_keep_folder(&app->computer, &news)) {
        notice_post(&app->stage.notice, &news);
        if (app->stage.depth > 0) {
            player_refresh(&app->stage.player); /* the news may be of a sync */
        }
    }
}

static void follow_stage(App *app)
{
    Stage *stage = &app->stage;
    keep_placement(app);
    app_keep_folder(app);
    tidy_players_folder(app);

    display_set_typing(app->display, stage_is_typing(stage));
    for (int32_t i = 0; i < stage->cues.count && is_heard(app); i++) {
        audio_play(app->audio, stage->cues.items[i]);
    }
    stage->cues.count = 0;
    app_print_notice(app);
}

void app_update_devices(App *app)
{
    follow_stage(app);
    app->failed = app->failed || !audio_keep(app->audio, soundscape(app), &app->error);
}

void app_print_notice(App *app)
{
    const Notice *notice = &app->stage.notice;
    if (!app->quiet && app->notices_printed != notice->times_posted) {
        app->notices_printed = notice->times_posted;
        app_print_error(&notice->words);
    }
}

void app_take(App *app, Input input)
{
    display_await(app->display); /* input between frames may measure text too */
    stage_take(&app->stage, input);
    follow_stage(app);
}

void app_tick(App *app)
{
    stage_tick(&app->stage);
    follow_stage(app);
}

bool app_paint(App *app, float blend)
{
    stage_draw(&app->stage, &app->frame, blend);
    app->failed = app->failed || !display_paint(app->display, &app->frame, &app->error);
    return !app->failed;
}
