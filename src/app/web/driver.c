/* Drives the program on a web page, where nothing may wait: the page calls in. */
#include "app/web_driver.h"

#include "app/control.h"
#include "platform/page.h"
#include "platform/system.h"

void app_drive(App *app)
{
    page_take_over(app);
}

static void show_field(const Stage *stage)
{
    const Menu *menu = &stage_screen(stage)->menu;
    for (int32_t i = 0; stage_is_typing(stage) && i < menu->count; i++) {
        if (menu->widgets[i].field == menu->field) {
            const Rect area = menu->widgets[i].area;
            page_show_field(menu->field->content.text, area.x, area.y, area.width, area.height,
                            menu->sizer.theme.fonts[text_field_role(menu->field)].size,
                            menu->focused == i);
            return;
        }
    }
    page_hide_field();
}

static void store_changes(App *app)
{
    if (app->changes_stored != app->computer.folder.changes) {
        app->changes_stored = app->computer.folder.changes;
        page_keep_files();
    }
}

Sight driver_frame(App *app, double milliseconds)
{
    const int64_t now = (int64_t)(milliseconds * 1e6);
    /* A little early, since the next call comes a whole frame later. */
    const int64_t due = app->frame_began + app_resting_time(app) * 9 / 10;
    if (app->options.control && !app->options.live) {
        /* Unlike a desktop's script, a page's is there to try real input. */
        app->frame_began = now;
    }
    if (now >= due || system_has_events() || app->options.control) {
        app_frame(app, now);
    }
    show_field(&app->stage);
    store_changes(app);
    if (!app_is_running(app)) {
        return SIGHT_ENDED;
    }
    return app->waiting ? SIGHT_WAITING : SIGHT_SHOWN;
}

void driver_interrupt(App *app)
{
    app_take(app, (Input){.kind = INPUT_FOCUS_LOST});
    store_changes(app);
}

void driver_close(App *app)
{
    if (!app_close(app)) {
        app_print_error(&app->error);
    }
    page_keep_files();
}

bool driver_follow_link(App *app, const char *code)
{
    Stage *stage = &app->stage;
    if (stage_screen(stage)->id != SCREEN_TITLE) {
        return false;
    }
    display_await(app->display);
    Error error;
    if (!stage_start_code(stage, code, &error)) {
        notice_post(&stage->notice, &error);
    }
    return true;
}

void driver_drop(App *app, const char *path, bool more_follow)
{
    app_take(app, (Input){.kind = INPUT_FILE_DROPPED, .text = path, .more_follow = more_follow});
}

void driver_retype(App *app, const char *content)
{
    app_take(app, (Input){.kind = INPUT_TEXT, .text = content, .replaces = true});
}

void driver_paste(App *app)
{
    app_take(app, (Input){.kind = INPUT_PASTE});
}

void driver_report(App *app, Mishap mishap)
{
    display_await(app->display);
    Notice *notice = &app->stage.notice;
    if (mishap == MISHAP_STORAGE_REFUSED) {
        notice_say(notice, "This browser will not keep your progress. Before you leave, export it: "
                           "choose Players, then Move progress.");
    } else if (mishap == MISHAP_STORAGE_FULL) {
        notice_say(notice, "This browser has no room left for your progress. Before you leave, "
                           "export it: choose Players, then Move progress.");
    } else {
        notice_say(notice, "The browser would not let the game read what you copied. Try Ctrl+V, "
                           "or open it as a file.");
    }
}

void driver_obey(App *app, const char *command)
{
    Line line = {.kind = LINE_TEXT};
    if (!text_copy(line.text, sizeof line.text, command)) {
        line.kind = LINE_NOT_TEXT;
    }
    control_answer(app, control_obey(app, &line));
}
