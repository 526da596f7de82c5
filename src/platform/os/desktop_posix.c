#include "desktop.h"

#ifndef _WIN32

#include "base/text.h"
#include "platform/path.h"
#include "platform/system.h"

#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

/* Elsewhere, the monotonic clock counts sleep already. */
#ifdef __linux__
#define SLEEPLESS_CLOCK CLOCK_BOOTTIME
#else
#define SLEEPLESS_CLOCK CLOCK_MONOTONIC
#endif

#define OPENER_PATIENCE (NANOSECONDS_PER_SECOND / 2)

extern char **environ;

int64_t desktop_now(void)
{
    struct timespec now = {0};
    clock_gettime(SLEEPLESS_CLOCK, &now);
    return now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

/* An opener that finds no file manager says so at once. One that is still running has found one,
 * and may stay until that is closed. */
static bool fails_soon(pid_t opener)
{
    const int64_t deadline = desktop_now() + OPENER_PATIENCE;
    int status = 0;
    while (waitpid(opener, &status, WNOHANG) == 0 && desktop_now() < deadline) {
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_PER_SECOND / 100}, NULL);
    }
    return status != 0;
}

bool desktop_show_folder(const char *full_path)
{
    char program[] = OPENER;
    Path folder;
    text_copy(folder.text, sizeof folder.text, full_path);
    char *const arguments[] = {program, folder.text, NULL};
    pid_t opener = 0;
    return posix_spawnp(&opener, program, NULL, NULL, arguments, environ) == 0 &&
           !fails_soon(opener);
}

/* A handler may not touch SDL's queue, but SDL has one of its own for SIGTERM. */
static void terminate(int hangup)
{
    (void)hangup;
    (void)raise(SIGTERM);
}

void desktop_quit_on_hangup(void (*ask_to_quit)(void))
{
    (void)ask_to_quit;
    struct sigaction action;
    /* Under nohup it is ignored, and stays so. */
    if (sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
        action.sa_handler = terminate;
        sigaction(SIGHUP, &action, NULL);
    }
}

#endif
