/* Opening all that the options ask for, and closing it again. */
#include "app/app.h"

#include "app/drafts.h"
#include "app/games.h"
#include "generated/common/sprites.h"
#include "platform/system.h"
#include "player/level_import.h"

#include <stdlib.h>

static bool check_assets(Error *error)
{
    const GameTable table = games_table();
    bool found = assets_check(&COMMON_ASSETS, error);
    for (int32_t i = 0; found && i < table.count; i++) {
        found = assets_check(&table.games[i].view->assets, error);
    }
    return found;
}

static Placement last_placement(const Settings *settings)
{
    const LastWindow window = settings->window;
    return (Placement){window.width, window.height, window.maximised != 0,
                       settings_is_on(settings, SETTING_FULL_SCREEN)};
}

static void lay_out(App *app)
{
    app->frame.ruler = display_ruler(app->display);
    stage_set_ruler(&app->stage, app->frame.ruler);
}

static bool open_offscreen(App *app)
{
    const bool sized = app->options.width > 0;
    app->display = display_open_offscreen(sized ? app->options.width : FIELD_WIDTH,
                                          sized ? app->options.height : FIELD_HEIGHT, &app->error);
    if (app->display != NULL) {
        lay_out(app);
    }
    return app->display != NULL;
}

static bool show_first_picture(App *app)
{
    const DisplaySetup setup = {
        .title = "Cancelling Cancer",
        .width = app->options.width,
        .height = app->options.height,
        .last = last_placement(&app->stage.player.settings),
        .icon = &SPRITE_APP_ICON,
        .pointers = &SPRITE_POINTER,
    };
    app->display = display_begin(&setup, &app->error);
    if (app->display == NULL) {
        return false;
    }
    bool ready = false;
    lay_out(app);
    stage_draw(&app->stage, &app->frame, 0);
    if (!display_prepare(app->display, &app->frame, &ready, &app->error) ||
        !display_open_window(app->display, &setup, &app->error)) {
        return false;
    }
    lay_out(app); /* the window may be of another size than was likely */
    if (!app_paint(app, 0)) {
        return false;
    }
    display_present(app->display);
    return true;
}

/* The first picture does not wait for the check of the assets, the sound device or gamepads. */
static bool open_window(App *app)
{
    const bool shown = show_first_picture(app);
    /* In a browser most of them are yet to come, and the page answers for them. */
    if (!(app->computer.host.in_browser || check_assets(&app->error)) || !shown) {
        return false;
    }
    /* First, since it sets hints that SDL's sound thread would be reading. */
    display_start_gamepads();
    app->audio = audio_open();
    return true;
}

static bool open_devices(App *app)
{
    if (!(app->options.headless ? open_offscreen(app) : open_window(app))) {
        return false;
    }
    app_update_devices(app);
    return !app->failed;
}

static bool start_given_level(App *app)
{
    GivenLevel given;
    if (!given_level_read(&given, games_table(), &app->computer.host, app->options.level,
                          &app->error)) {
        return false;
    }
    const Mode mode = app->options.mode.game != NULL ? app->options.mode : given.mode;
    const bool started = stage_start_round(&app->stage, mode, &given.ref, &app->error);
    free(given.file.data);
    return started;
}

static bool start_round(App *app)
{
    const Options *options = &app->options;
    if (options->code != NULL) {
        return stage_start_code(&app->stage, options->code, &app->error);
    }
    if (options->replay != NULL) {
        return stage_watch_file(&app->stage, options->replay, &app->error);
    }
    if (options->file != NULL) {
        return stage_open_file(&app->stage, options->file, &app->error);
    }
    if (options->level != NULL) {
        return start_given_level(app);
    }
    if (options->start > 0) {
        LevelRef level;
        return level_find_shipped(mode_rules(options->mode), &app->computer.host, options->start,
                                  &level, &app->error) &&
               stage_start_round(&app->stage, options->mode, &level, &app->error);
    }
    return options->mode.game == NULL ||
           stage_start_round(&app->stage, options->mode, NULL, &app->error);
}

/* A mistyped code is refused before it can leave a new player behind. */
static bool begin(App *app)
{
    const Options *options = &app->options;
    Stage *stage = &app->stage;
    ClassCode code;
    if ((options->code != NULL &&
         !class_code_read(&code, stage->games, options->code, &app->error)) ||
        (options->player != NULL && !stage_choose_player(stage, options->player, &app->error)) ||
        !start_round(app)) {
        return false;
    }
    if (options->player == NULL && stage_screen(stage)->id == SCREEN_TITLE) {
        stage_ask_who_plays(stage);
    }
    return true;
}

/* A script never touches the player's own progress unless it names that folder. */
static Storage storage_for(const Options *options)
{
    if (options->data_folder != NULL) {
        return STORAGE_CHOSEN;
    }
    return options->control ? STORAGE_NONE : STORAGE_USUAL;
}

/* Which languages there are depends on the data folder, so the options could not check it. */
static bool check_language(App *app)
{
    const char *wish = app->options.language;
    const LanguageList list = language_list(&app->computer.host);
    app->misused = wish != NULL && language_match(&list, wish).text[0] == '\0';
    if (app->misused) {
        Phrase codes = {ENGLISH_CODE};
        for (int32_t i = 1; i < list.count; i++) {
            codes = phrase("%s, %s", codes.text, list.codes[i].text);
        }
        app->error = (Error){0};
        text_format(app->error.message, sizeof app->error.message,
                    "There is no language \"%s\". The languages are %s.", wish, codes.text);
    }
    return !app->misused;
}

bool app_open(App *app)
{
    const Options *options = &app->options;
    if (!system_start(&app->error) || (options->headless && !check_assets(&app->error)) ||
        !computer_open(&app->computer, storage_for(options), options->data_folder, &app->error) ||
        !check_language(app) || !computer_claim_folder(&app->computer, &app->error)) {
        app->failed = true;
        return false;
    }
    app->computer.unattended = options->control;
    drafts_clear(&app->computer.host);
    /* Where a script keeps the time there are no frames to drop, and a browser's files are in
     * memory. */
    if ((!options->control || options->live) && !app->computer.host.in_browser) {
        computer_save_in_background(&app->computer);
    }
    app->system_languages = system_languages();
    const PlayOptions stage_options = {
        .seed_is_fixed = options->has_seed,
        .seed = options->seed,
        .skips_introductions = options->control && !options->first_run,
        .works_at_once = true,
        .language = options->language,
        .system_languages = options->control ? NULL : app->system_languages.text,
    };
    stage_open(&app->stage, &app->computer.host, games_table(), stage_options);
    app->failed = !begin(app) || !open_devices(app);
    /* The command line's replay decides the exit status, and a script's answers must be final. */
    app->stage.options.works_at_once = options->control;
    app->frame_began = system_now();
    app->motion = MOTION_FULL;
    return !app->failed;
}

/* There will be no frame in which to show what has become of the saves. */
static void finish_saving(App *app)
{
    computer_finish_saving(&app->computer);
    app_keep_folder(app);
    app_print_notice(app);
}

bool app_close(App *app)
{
    display_await(app->display);
    /* A sync may have been at work at the last moment, and a save that is waiting would hide it. */
    if (app->stage.depth > 0) {
        finish_saving(app);
        player_refresh(&app->stage.player);
        app_print_notice(app);
    }
    Error unsaved;
    if (app->stage.depth > 0 && !stage_close(&app->stage, &unsaved) && !app->failed) {
        app->failed = true;
        app->error = unsaved;
    }
    finish_saving(app);
    computer_close(&app->computer);
    audio_close(app->audio);
    display_close(app->display);
    return !app->failed;
}
