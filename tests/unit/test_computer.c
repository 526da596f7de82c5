/* The real Host's date and file manager. The tests change the environment, and need POSIX. */
#include "support/check.h"

#include "platform/computer.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

static int32_t today_in(const char *zone)
{
    Computer computer;
    Error error;
    assert_true(computer_open(&computer, STORAGE_NONE, NULL, &error));
    setenv("TZ", zone, 1);
    tzset();
    return computer.host.today(&computer);
}

TEST(the_date_is_the_players_own)
{
    const time_t hour = 3600;
    time_t before = 0;
    int32_t west = 0;
    int32_t east = 0;
    /* Again, should the hour turn meanwhile. */
    while (before / hour != time(NULL) / hour) {
        before = time(NULL);
        west = today_in("WEST+11");
        east = today_in("EAST-13");
    }
    assert_int_equal(west, (before - 11 * hour) / (24 * hour));
    assert_int_equal(east, west + 1);
}

static bool shows_with(Computer *computer, const char *script, Error *error)
{
    const Host *host = &computer->host;
    assert_true(host->replace(computer, OPENER, script, strlen(script), error));
    chmod(phrase("%s" OPENER, computer->folder.path.text).text, S_IRWXU);
    return host->show_folder(computer, "José's 100%", error);
}

TEST(a_folder_goes_to_the_file_manager_as_it_is_named_and_a_missing_one_is_reported)
{
    char folder[] = "/tmp/cancelling-cancer-XXXXXX";
    Computer computer;
    Error error;
    assert_non_null(mkdtemp(folder));
    assert_true(computer_open(&computer, STORAGE_CHOSEN, folder, &error));
    setenv("PATH", folder, 1);

    assert_false(computer.host.show_folder(&computer, "José's 100%", &error));
    assert_non_null(strstr(error.message, "No file manager"));
    assert_non_null(strstr(error.message, folder));
    assert_false(shows_with(&computer, "#!/bin/sh\nexit 3\n", &error));
    assert_true(shows_with(&computer, "#!/bin/sh\ntest -d \"$1\"\n", &error));

    computer.host.remove(&computer, OPENER);
    rmdir(phrase("%s/José's 100%%", folder).text);
    assert_int_equal(rmdir(folder), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_date_is_the_players_own),
        cmocka_unit_test(
            a_folder_goes_to_the_file_manager_as_it_is_named_and_a_missing_one_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
