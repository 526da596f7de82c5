#include "app/app.h"

#include "app/games.h"
#include "platform/system.h"
#include "ui/sprites.h"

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

void app_update_devices(App *app)
{
    Stage *stage = &app->stage;
    const Settings *settings = &stage->settings;
    audio_keep_device(app->audio);
    const float master = volume(settings, SETTING_MASTER_VOLUME);
    audio_set_volumes(app->audio, master * volume(settings, SETTING_MUSIC_VOLUME),
                      master * volume(settings, SETTING_EFFECTS_VOLUME));
    display_set_full_screen(app->display, settings_is_on(settings, SETTING_FULL_SCREEN));

    const Game *game = stage->play.mode.game;
    bool working = !app->failed &&
                   (game == NULL || audio_prepare(app->audio, &game->view->assets, &app->error));
    for (int32_t i = 0; working && i < stage->cues.count; i++) {
        working = audio_play(app->audio, stage->cues.items[i], &app->error);
    }
    stage->cues.count = 0;
    const Music *music = display_is_hidden(app->display) ? NULL : stage_music(stage);
    app->failed = !(working && audio_keep_music(app->audio, music, &app->error));

    if (!app->quiet && app->notices_printed != stage->notice.times_posted) {
        app->notices_printed = stage->notice.times_posted;
        app_print_error(&stage->notice.words);
    }
}

void app_take(App *app, Input input)
{
    stage_take(&app->stage, input);
    app_update_devices(app);
}

void app_tick(App *app)
{
    stage_tick(&app->stage);
    app_update_devices(app);
}

bool app_paint(App *app, float blend)
{
    const Game *game = app->stage.play.mode.game;
    stage_draw(&app->stage, &app->frame, blend);
    app->failed =
        app->failed ||
        (game != NULL && !display_prepare(app->display, &game->view->assets, &app->error)) ||
        !display_paint(app->display, &app->frame, &app->error);
    return !app->failed;
}

static bool check_assets(Error *error)
{
    const GameTable table = games_table();
    bool found = assets_check(&COMMON_ASSETS, error);
    for (int32_t i = 0; found && i < table.count; i++) {
        found = assets_check(&table.games[i].view->assets, error);
    }
    return found;
}

static bool open_devices(App *app)
{
    if (app->options.headless) {
        const bool sized = app->options.width > 0;
        app->display =
            display_open_offscreen(sized ? app->options.width : FIELD_WIDTH,
                                   sized ? app->options.height : FIELD_HEIGHT, &app->error);
    } else {
        const DisplaySetup setup = {
            .title = "Cancelling Cancer",
            .width = app->options.width,
            .height = app->options.height,
            .full_screen = settings_is_on(&app->stage.settings, SETTING_FULL_SCREEN),
            .icon = &SPRITE_APP_ICON,
            .pointers = &SPRITE_POINTER,
        };
        app->display = display_open_window(&setup, &app->error);
    }
    if (app->display == NULL) {
        return false;
    }
    app->frame.ruler = display_ruler(app->display);
    if (!app->options.headless) {
        /* The first picture does not wait for the sound device or for gamepads. */
        if (app_paint(app, 0)) {
            display_present(app->display);
        }
        app->audio = audio_open();
        display_start_gamepads();
    }
    app_update_devices(app);
    return !app->failed;
}

static bool start_round(App *app)
{
    const Options *options = &app->options;
    if (options->replay != NULL) {
        return stage_watch_file(&app->stage, PLACE_GIVEN, options->replay, &app->error);
    }
    const LevelRef given = level_given(options->level != NULL ? options->level : "");
    return options->mode.game == NULL ||
           stage_start_round(&app->stage, options->mode, options->level != NULL ? &given : NULL,
                             &app->error);
}

bool app_play(App *app)
{
    const Options *options = &app->options;
    Storage storage = options->control ? STORAGE_NONE : STORAGE_USUAL;
    storage = options->data_folder != NULL ? STORAGE_CHOSEN : storage;
    if (!system_start(&app->error) || !check_assets(&app->error) ||
        !computer_open(&app->computer, storage, options->data_folder, &app->error) ||
        !computer_claim_folder(&app->computer, &app->error)) {
        return false;
    }
    app->computer.unattended = options->control;
    const StageOptions stage_options = {
        .seed_is_fixed = options->has_seed,
        .seed = options->seed,
        .skips_introductions = options->control && !options->first_run,
    };
    stage_open(&app->stage, &app->computer.host, games_table(), stage_options);
    app->failed = !start_round(app) || !open_devices(app);
    app_run(app);

    Error unsaved;
    if (!stage_close(&app->stage, &unsaved) && !app->failed) {
        app->failed = true;
        app->error = unsaved;
    }
    audio_close(app->audio);
    display_close(app->display);
    return !app->failed;
}
