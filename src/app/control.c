#include "app/control.h"

#include "app/state_report.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r"

enum {
    FARTHEST_COORDINATE = 1000000,
    MOST_NOTCHES = 10000,
    MOST_TICKS_A_STEP = 100000000,
    TICKS_BETWEEN_SIGNALS = 256
};

typedef struct Request {
    App *app;
    const char *argument; /* the rest of the line, trimmed */
    cJSON *answer;        /* NULL for a plain "ok" */
    Error error;
} Request;

/* Returns what follows the two numbers, or NULL if the text does not start with a place. */
static const char *read_place(const char *text, Vec *at)
{
    char *middle = NULL;
    char *end = NULL;
    const double x = strtod(text, &middle);
    const double y = strtod(middle, &end);
    const bool two_numbers =
        strspn(middle, BLANKS) > 0 && end != middle && (*end == '\0' || strspn(end, BLANKS) > 0);
    if (!two_numbers || !(fabs(x) <= FARTHEST_COORDINATE && fabs(y) <= FARTHEST_COORDINATE)) {
        return NULL;
    }
    *at = (Vec){(float)x, (float)y};
    return end + strspn(end, BLANKS);
}

static bool move(Request *request)
{
    Input input = {.kind = INPUT_POINTER_MOVED};
    const char *rest = read_place(request->argument, &input.at);
    if (rest == NULL || *rest != '\0') {
        return FAIL(&request->error, "move needs two numbers in field units: move X Y");
    }
    app_take(request->app, input);
    return true;
}

static bool touch(Request *request)
{
    static const struct {
        const char *name;
        InputKind kind;
    } CHANGES[] = {{"down", INPUT_TOUCH_DOWN},
                   {"move", INPUT_TOUCH_MOVED},
                   {"up", INPUT_TOUCH_UP},
                   {"cancel", INPUT_TOUCH_CANCELLED}};
    const size_t length = strcspn(request->argument, BLANKS);
    Vec at = {0};
    const char *rest = read_place(&request->argument[length], &at);
    uint64_t finger = 1;
    const bool is_whole =
        rest != NULL && (*rest == '\0' || text_to_whole(rest, FINGER_CAPACITY, &finger));
    for (int32_t i = 0; is_whole && finger > 0 && i < COUNT_OF(CHANGES); i++) {
        if (strlen(CHANGES[i].name) == length &&
            strncmp(CHANGES[i].name, request->argument, length) == 0) {
            app_take(request->app, (Input){CHANGES[i].kind, at, .finger = (int64_t)finger});
            return true;
        }
    }
    return FAIL(&request->error,
                "touch needs down, move, up or cancel, a place, and perhaps a finger from 1 to %d: "
                "touch down X Y",
                FINGER_CAPACITY);
}

static bool button(Request *request, InputKind kind)
{
    const bool right = text_equal(request->argument, "right");
    if (!right && request->argument[0] != '\0' && !text_equal(request->argument, "left")) {
        return FAIL(&request->error, "there is no button \"%s\": give \"right\" or nothing",
                    request->argument);
    }
    app_take(request->app, (Input){.kind = kind, .secondary = right});
    return true;
}

static bool down(Request *request)
{
    return button(request, INPUT_BUTTON_DOWN);
}

static bool up(Request *request)
{
    return button(request, INPUT_BUTTON_UP);
}

static bool read_key(Request *request, Key *key)
{
    *key = (Key)computer_key_named(request->argument);
    return *key != KEY_NONE ||
           FAIL(&request->error,
                "there is no key \"%s\": give an SDL scancode name, such as Z or Space, or a "
                "gamepad's, such as Pad A",
                request->argument);
}

static bool key_change(Request *request, InputKind kind)
{
    Key key = KEY_NONE;
    if (!read_key(request, &key)) {
        return false;
    }
    app_take(request->app, (Input){.kind = kind, .key = key});
    return true;
}

static bool label(Request *request)
{
    const Host *host = &request->app->computer.host;
    Key key = KEY_NONE;
    if (!read_key(request, &key)) {
        return false;
    }
    request->answer = cJSON_CreateObject();
    cJSON_AddStringToObject(request->answer, "label",
                            host->key_label(host->self, (int32_t)key).text);
    return true;
}

static bool key_down(Request *request)
{
    return key_change(request, INPUT_KEY_DOWN);
}

static bool key_up(Request *request)
{
    return key_change(request, INPUT_KEY_UP);
}

static bool key_tap(Request *request)
{
    return key_down(request) && key_up(request);
}

static bool step(Request *request)
{
    uint64_t ticks = 0;
    if (!text_to_whole(request->argument, MOST_TICKS_A_STEP, &ticks)) {
        return FAIL(&request->error, "step needs a whole number of ticks, up to %d",
                    MOST_TICKS_A_STEP);
    }
    for (; ticks > 0 && app_is_running(request->app); ticks--) {
        if (ticks % TICKS_BETWEEN_SIGNALS == 0 && system_is_quitting()) {
            app_take(request->app, (Input){.kind = INPUT_QUIT});
            return FAIL(&request->error, "step was cut short: the game was told to quit");
        }
        app_tick(request->app);
    }
    return true;
}

static bool state(Request *request)
{
    request->answer = state_report(&request->app->stage);
    return request->answer != NULL || FAIL(&request->error, "out of memory");
}

static bool shot(Request *request)
{
    if (request->argument[0] == '\0') {
        return FAIL(&request->error, "shot needs the name of a file");
    }
    /* A whole blend shows everything just where `state` says that it is. */
    return app_paint(request->app, 1) &&
           display_save_png(request->app->display, request->argument, &request->error);
}

static bool texts(Request *request)
{
    stage_draw(&request->app->stage, &request->app->frame, 1);
    request->answer = state_report_texts(&request->app->frame);
    return request->answer != NULL || FAIL(&request->error, "out of memory");
}

static bool type(Request *request)
{
    if (!stage_is_typing(&request->app->stage)) {
        return FAIL(&request->error, "there is no field to type into");
    }
    app_take(request->app, (Input){.kind = INPUT_TEXT, .text = request->argument});
    return true;
}

static bool wheel(Request *request)
{
    const bool upward = request->argument[0] == '-';
    const bool has_sign = upward || request->argument[0] == '+';
    uint64_t notches = 0;
    if (!text_to_whole(&request->argument[has_sign ? 1 : 0], MOST_NOTCHES, &notches)) {
        return FAIL(&request->error, "wheel needs a whole number of notches, from -%d to %d",
                    MOST_NOTCHES, MOST_NOTCHES);
    }
    for (; notches > 0; notches--) {
        app_take(request->app, (Input){.kind = INPUT_WHEEL, .notches = upward ? -1 : 1});
    }
    return true;
}

static bool drop(Request *request)
{
    if (request->argument[0] == '\0') {
        return FAIL(&request->error, "drop needs the name of a file");
    }
    app_take(request->app, (Input){.kind = INPUT_FILE_DROPPED, .text = request->argument});
    return true;
}

static bool quit(Request *request)
{
    app_take(request->app, (Input){.kind = INPUT_QUIT});
    return true;
}

static bool carry_out(Request *request, char *line)
{
    static const struct {
        const char *name;
        bool (*run)(Request *request);
        bool takes_argument;
    } COMMANDS[] = {
        {"move", move, true},   {"down", down, true},        {"up", up, true},
        {"key", key_tap, true}, {"keydown", key_down, true}, {"keyup", key_up, true},
        {"step", step, true},   {"state", state, false},     {"shot", shot, true},
        {"quit", quit, false},  {"label", label, true},      {"texts", texts, false},
        {"type", type, true},   {"wheel", wheel, true},      {"drop", drop, true},
        {"touch", touch, true},
    };
    for (size_t length = strlen(line); length > 0 && strchr(BLANKS, line[length - 1]) != NULL;
         length--) {
        line[length - 1] = '\0';
    }
    char *name = line + strspn(line, BLANKS);
    char *name_end = name + strcspn(name, BLANKS);
    request->argument = name_end + strspn(name_end, BLANKS);
    *name_end = '\0';

    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (text_equal(COMMANDS[i].name, name)) {
            if (!COMMANDS[i].takes_argument && request->argument[0] != '\0') {
                return FAIL(&request->error, "%s takes no argument", name);
            }
            return COMMANDS[i].run(request);
        }
    }
    return FAIL(&request->error, "there is no command \"%s\"", name);
}

cJSON *control_obey(App *app, Line *line)
{
    Request request = {.app = app};
    display_await(app->display);
    if (line->kind == LINE_END_OF_INPUT) {
        quit(&request);
        return NULL;
    }
    const bool done = line->kind == LINE_TEXT
                          ? carry_out(&request, line->text)
                          : FAIL(&request.error, "the line is too long, or is not text");
    cJSON *answer = request.answer != NULL ? request.answer : cJSON_CreateObject();
    if (app->failed || !done) {
        cJSON_AddStringToObject(answer, "error",
                                app->failed ? app->error.message : request.error.message);
    } else if (request.answer == NULL) {
        cJSON_AddTrueToObject(answer, "ok");
    }
    return answer;
}

void control_answer(App *app, cJSON *answer)
{
    char *text = cJSON_PrintUnformatted(answer);
    if (puts(text != NULL ? text : "{\"error\":\"out of memory\"}") < 0 || fflush(stdout) != 0) {
        app_take(app, (Input){.kind = INPUT_QUIT}); /* the script has gone */
    }
    cJSON_free(text);
    cJSON_Delete(answer);
}
