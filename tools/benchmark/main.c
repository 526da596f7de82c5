/* The measurements that are made from inside the game. scripts/benchmark runs it, and
 * docs/performance.md gives the method. */
#include "frames.h"
#include "journey.h"
#include "levels.h"
#include "rules.h"
#include "seeking.h"

#include "app/games.h"
#include "platform/display.h"
#include "platform/system.h"

#include <stdlib.h>

enum {
    TALLEST_HEIGHT = 2160
};

static bool find_mode(const char *name, Mode *mode, Error *error)
{
    *mode = games_mode_named(games_table(), name);
    return mode->game != NULL || FAIL(error, "There is no mode %s.", name);
}

static bool read_height(const char *text, int32_t *height, Error *error)
{
    uint64_t whole = 0;
    if (!text_to_whole(text, TALLEST_HEIGHT, &whole) || whole < SMALLEST_HEIGHT) {
        return FAIL(error, "Give a height from %d to %d.", SMALLEST_HEIGHT, TALLEST_HEIGHT);
    }
    *height = (int32_t)whole;
    return true;
}

static bool report_frames(Take *take, const char *height_text, const Mode *only, Error *error)
{
    int32_t height = 0;
    return read_height(height_text, &height, error) && frames_report(take, height, only, error);
}

static bool report_journey(char **words, Error *error)
{
    int32_t height = 0;
    Mode mode;
    return read_height(words[0], &height, error) && find_mode(words[1], &mode, error) &&
           journey_report(mode, height, words[2], error);
}

static bool is_command(int count, char *const *words, const char *name, int arguments)
{
    return count == 1 + arguments && text_equal(words[0], name);
}

static bool run(Take *take, int count, char **words, Error *error)
{
    Mode mode;
    if (is_command(count, words, "rules", 0)) {
        return rules_report(take, error);
    }
    if (is_command(count, words, "replay", 1)) {
        return find_mode(words[1], &mode, error) && rules_print_replay(mode, error);
    }
    if (is_command(count, words, "seeking", 1)) {
        return find_mode(words[1], &mode, error) && seeking_report(take, mode, error);
    }
    if (is_command(count, words, "frames", 1)) {
        return report_frames(take, words[1], NULL, error);
    }
    if (is_command(count, words, "frames", 2)) {
        return find_mode(words[2], &mode, error) && report_frames(take, words[1], &mode, error);
    }
    if (is_command(count, words, "journey", 3)) {
        return report_journey(&words[1], error);
    }
    if (is_command(count, words, "level-list", 2)) {
        return find_mode(words[2], &mode, error) && levels_report(mode, words[1], error);
    }
    if (is_command(count, words, "level-rules", 2)) {
        return find_mode(words[2], &mode, error) && rules_report_level(take, mode, words[1], error);
    }
    if (is_command(count, words, "level-frames", 2)) {
        return find_mode(words[2], &mode, error) &&
               frames_report_level(take, mode, words[1], error);
    }
    return FAIL(error, "Give frames HEIGHT [MODE], journey HEIGHT MODE FOLDER, rules, replay MODE, "
                       "seeking MODE, level-frames FILE MODE, "
                       "level-rules FILE MODE or level-list FOLDER MODE.");
}

int main(int count, char **arguments)
{
    static Take take;
    Error error = {0};
    const bool fine = system_start(&error) &&
                      computer_open(&take.computer, STORAGE_NONE, NULL, &error) &&
                      run(&take, count - 1, arguments + 1, &error);
    if (!fine) {
        (void)fprintf(stderr, "benchmark: %s\n", error.message);
    }
    system_stop();
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
