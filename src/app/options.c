#include "app/options.h"

#include "app/games.h"
#include "platform/display.h"

#include <inttypes.h>
#include <string.h>

enum {
    LARGEST_SIDE = 8192
};

typedef enum OptionId {
    OPTION_MODE,
    OPTION_START,
    OPTION_LEVEL,
    OPTION_CHECK_LEVEL,
    OPTION_ASSESS,
    OPTION_REPLAY,
    OPTION_VERIFY,
    OPTION_REPORT,
    OPTION_HTML,
    OPTION_CODE,
    OPTION_PLAYER,
    OPTION_SEED,
    OPTION_DATA_DIR,
    OPTION_LANGUAGE,
    OPTION_SIZE,
    OPTION_CONTROL,
    OPTION_FIRST_RUN,
    OPTION_LIVE,
    OPTION_HEADLESS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
    LONE_FILE = OPTION_COUNT /* its value is kept after the options' */
} OptionId;

typedef struct OptionInfo {
    const char *name;
    const char *value; /* NULL if it takes none */
    const char *meaning;
    bool needs_control;
} OptionInfo;

static const OptionInfo OPTIONS[OPTION_COUNT] = {
    [OPTION_MODE] = {"--mode", "MODE", .meaning = "start a round of this mode"},
    [OPTION_START] = {"--start", "N",
                      .meaning = "with --mode: its Nth level or shift, locked or not"},
    [OPTION_LEVEL] = {"--level", "FILE",
                      .meaning = "play this level or shift where it is; it pays nothing"},
    [OPTION_CHECK_LEVEL] = {"--check-level", "FILE",
                            .meaning = "print a level or shift in normal form, or all its faults"},
    [OPTION_ASSESS] = {"--assess", "FILE",
                       .meaning = "let bots play a level or shift, and print their wins as JSON"},
    [OPTION_REPLAY] = {"--replay", "FILE", .meaning = "watch a replay"},
    [OPTION_VERIFY] = {"--verify", "FILE",
                       .meaning = "run a replay with no display, and print its result as JSON"},
    [OPTION_REPORT] = {"--report", "FOLDER",
                       .meaning = "print the class report of a data folder or of hand-ins"},
    [OPTION_HTML] = {"--html", .meaning = "with --report: a page to print, and not CSV"},
    [OPTION_CODE] = {"--code", "CODE", .meaning = "start the round that a class code names"},
    [OPTION_PLAYER] = {"--player", "NAME",
                       .meaning = "play as this player, who is made if need be"},
    [OPTION_SEED] = {"--seed", "N", .meaning = "give every round this seed"},
    [OPTION_DATA_DIR] = {"--data-dir", "DIR",
                         .meaning = "keep progress and settings in this folder"},
    [OPTION_LANGUAGE] = {"--language", "CODE", .meaning = "use this language, for this start only"},
    [OPTION_SIZE] = {"--size", "WxH", .meaning = "the size of the window, or of headless pictures"},
    [OPTION_CONTROL] = {"--control", .meaning = "take commands on standard input"},
    [OPTION_FIRST_RUN] = {"--first-run", NULL, "show countdowns and first-time offers", true},
    [OPTION_LIVE] = {"--live", NULL, "run the clock, and take real input too", true},
    [OPTION_HEADLESS] = {"--headless", NULL, "no window and no sound", true},
    [OPTION_HELP] = {"--help", .meaning = "show this help"},
    [OPTION_VERSION] = {"--version", .meaning = "show the version"},
};

static Phrase mode_names(void)
{
    Phrase names = {""};
    for (int32_t number = 0; number < games_mode_count(games_table()); number++) {
        names = phrase("%s%s%s", names.text, number > 0 ? ", " : "",
                       mode_rules(games_mode(games_table(), number))->name);
    }
    return names;
}

void options_print_help(FILE *stream)
{
    (void)fputs(
        "Usage: cancelling-cancer [OPTION]... [FILE]\nSort healthy cells from cancer cells. With "
        "no option, it opens the title screen.\nFILE is a level, a shift, a replay or exported "
        "progress to open.\n\n",
        stream);
    for (int32_t i = 0; i < OPTION_COUNT; i++) {
        const OptionInfo *option = &OPTIONS[i];
        const Phrase usage =
            phrase("%s %s", option->name, option->value != NULL ? option->value : "");
        (void)fprintf(stream, "  %-20s%s%s\n", usage.text,
                      option->needs_control ? "with --control: " : "", option->meaning);
    }
    (void)fprintf(stream,
                  "\nModes: %s\nExit status: 0 for success, 1 for a bad file or a failure, 2 for "
                  "bad usage.\n",
                  mode_names().text);
}

/* OPTION_COUNT if there is none. */
static OptionId option_named(const char *name, size_t length)
{
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (strlen(OPTIONS[id].name) == length && strncmp(OPTIONS[id].name, name, length) == 0) {
            return id;
        }
    }
    return OPTION_COUNT;
}

/* Fills in the value of each option that is given, and "" for one that takes none. */
static bool collect(const char **values, int32_t count, const char *const *arguments, Error *error)
{
    for (int32_t i = 0; i < count; i++) {
        const char *argument = arguments[i];
        const size_t length = strcspn(argument, "=");
        const OptionId id = option_named(argument, length);
        if (argument[0] != '-' && argument[0] != '\0' && values[LONE_FILE] == NULL) {
            values[LONE_FILE] = argument;
            continue;
        }
        if (id == OPTION_COUNT) {
            return FAIL(error, "There is no option \"%s\".", argument);
        }
        const OptionInfo *option = &OPTIONS[id];
        values[id] = "";
        if (argument[length] == '=') {
            values[id] = &argument[length + 1];
        } else if (option->value != NULL && i + 1 < count &&
                   strncmp(arguments[i + 1], "--", 2) != 0) {
            values[id] = arguments[++i];
        }
        if (option->value == NULL && argument[length] == '=') {
            return FAIL(error, "%s takes no value.", option->name);
        }
        if (option->value != NULL && values[id][0] == '\0') {
            return FAIL(error, "%s needs a value: %s %s", option->name, option->name,
                        option->value);
        }
    }
    return true;
}

static bool go_together(const char *const *values, Error *error)
{
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        if (values[id] != NULL && OPTIONS[id].needs_control && values[OPTION_CONTROL] == NULL) {
            return FAIL(error, "%s works only with --control.", OPTIONS[id].name);
        }
    }
    if (values[OPTION_HTML] != NULL && values[OPTION_REPORT] == NULL) {
        return FAIL(error, "%s works only with --report.", OPTIONS[OPTION_HTML].name);
    }
    const int32_t purposes = (values[OPTION_REPORT] != NULL) +
                             (values[OPTION_MODE] != NULL || values[OPTION_LEVEL] != NULL) +
                             (values[OPTION_CHECK_LEVEL] != NULL) +
                             (values[OPTION_ASSESS] != NULL) + (values[OPTION_REPLAY] != NULL) +
                             (values[OPTION_VERIFY] != NULL) + (values[OPTION_CODE] != NULL) +
                             (values[LONE_FILE] != NULL);
    return purposes <= 1 ||
           FAIL(error, "Give only one of a file, --mode or --level, --code, "
                       "--check-level, --assess, --replay, --report and --verify.");
}

static bool parse_size(Options *options, const char *text, Error *error)
{
    const size_t length = strcspn(text, "x");
    uint64_t width = 0;
    uint64_t height = 0;
    if (text[length] != 'x' ||
        !text_to_whole(phrase("%.*s", (int)length, text).text, LARGEST_SIDE, &width) ||
        !text_to_whole(&text[length + 1], LARGEST_SIDE, &height) || width < SMALLEST_WIDTH ||
        height < SMALLEST_HEIGHT) {
        return FAIL(error, "The size must be from %dx%d to %dx%d, not \"%s\".", SMALLEST_WIDTH,
                    SMALLEST_HEIGHT, LARGEST_SIDE, LARGEST_SIDE, text);
    }
    options->width = (int32_t)width;
    options->height = (int32_t)height;
    return true;
}

static bool parse_level(Options *options, const char *const *values, Error *error)
{
    options->checks_level = values[OPTION_CHECK_LEVEL] != NULL;
    options->level = options->checks_level ? values[OPTION_CHECK_LEVEL] : values[OPTION_LEVEL];
    const bool has_levels =
        options->mode.game != NULL && mode_rules(options->mode)->campaign != NULL;
    if (options->level != NULL && options->mode.game != NULL && !has_levels) {
        return FAIL(error, "That mode has no level files.");
    }
    const char *start = values[OPTION_START];
    uint64_t number = 0;
    if (start != NULL && (!has_levels || options->level != NULL)) {
        return FAIL(error, "--start goes with a --mode that has levels, and without --level.");
    }
    if (start != NULL && (!text_to_whole(start, INT16_MAX, &number) || number == 0)) {
        return FAIL(error, "--start needs a level's number, from 1, not \"%s\".", start);
    }
    options->start = (int32_t)number;
    return true;
}

bool options_parse(Options *options, int32_t count, const char *const *arguments, Error *error)
{
    const char *values[LONE_FILE + 1] = {0};
    if (!collect(values, count, arguments, error) || !go_together(values, error)) {
        return false;
    }
    *options = (Options){
        .help = values[OPTION_HELP] != NULL,
        .version = values[OPTION_VERSION] != NULL,
        .has_seed = values[OPTION_SEED] != NULL,
        .file = values[LONE_FILE],
        .replay = values[OPTION_REPLAY],
        .assess = values[OPTION_ASSESS],
        .verify = values[OPTION_VERIFY],
        .report = values[OPTION_REPORT],
        .html = values[OPTION_HTML] != NULL,
        .code = values[OPTION_CODE],
        .player = values[OPTION_PLAYER],
        .data_folder = values[OPTION_DATA_DIR],
        .language = values[OPTION_LANGUAGE],
        .control = values[OPTION_CONTROL] != NULL,
        .first_run = values[OPTION_FIRST_RUN] != NULL,
        .live = values[OPTION_LIVE] != NULL,
        .headless = values[OPTION_HEADLESS] != NULL,
    };
    if (options->has_seed && !text_to_whole(values[OPTION_SEED], UINT64_MAX, &options->seed)) {
        return FAIL(error, "The seed must be a whole number from 0 to %" PRIu64 ", not \"%s\".",
                    UINT64_MAX, values[OPTION_SEED]);
    }
    if (values[OPTION_MODE] != NULL) {
        options->mode = games_mode_named(games_table(), values[OPTION_MODE]);
        if (options->mode.game == NULL) {
            return FAIL(error, "There is no mode \"%s\". The modes are %s.", values[OPTION_MODE],
                        mode_names().text);
        }
    }
    return parse_level(options, values, error) &&
           (values[OPTION_SIZE] == NULL || parse_size(options, values[OPTION_SIZE], error));
}
