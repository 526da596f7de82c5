/* Preloaded into the game on Linux, to bring about what a test cannot wait for.
 *
 *     FAULT_STEP=N     the Nth step of saving goes wrong: a write, sync, close or rename
 *     FAULT=kill       the game is killed there, with any write half done
 *     FAULT=once       that step fails as on a full disk
 *     FAULT=full       it fails, and so does every later one
 *     FAULT_SLOW=N     each sync lasts until the game has looked for input N more times
 *     FAULT_CLOCK=FILE once that file exists, the computer has slept for five hours
 *     FAULT_SPEAKERS=N the sound device has that many, and offers the mixer a channel for each
 *
 * The step that goes wrong is named on standard error, and so are the channels that the mixer
 * takes. */
#define _GNU_SOURCE /* NOLINT: the C library's own switch for RTLD_NEXT */

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define REAL(function) (__extension__(__typeof__(&(function))) dlsym(RTLD_NEXT, #function))

static _Thread_local FILE *draft;
static long steps;
static atomic_long looks_for_input;

static bool goes_wrong(const char *step)
{
    const char *fault = getenv("FAULT");
    const char *number = getenv("FAULT_STEP");
    if (fault == NULL || number == NULL) {
        return false;
    }
    const long past = ++steps - strtol(number, NULL, 10);
    if (past == 0) {
        dprintf(STDERR_FILENO, "fault in %s\n", step);
        if (strcmp(fault, "kill") == 0) {
            (void)raise(SIGKILL);
        }
    }
    errno = ENOSPC;
    return past == 0 || (past > 0 && strcmp(fault, "full") == 0);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved. */

FILE *fopen(const char *path, const char *mode)
{
    if (mode[0] != 'w') {
        return REAL(fopen)(path, mode);
    }
    draft = goes_wrong("open") ? NULL : REAL(fopen)(path, mode);
    return draft;
}

size_t fwrite(const void *data, size_t size, size_t count, FILE *file)
{
    if (file != draft) {
        return REAL(fwrite)(data, size, count, file);
    }
    const size_t half = REAL(fwrite)(data, size, count / 2, file);
    REAL(fflush)(file);
    return goes_wrong("write")
               ? half
               : half + REAL(fwrite)((const char *)data + half * size, size, count - half, file);
}

int fflush(FILE *file)
{
    return file != NULL && file == draft && goes_wrong("flush") ? EOF : REAL(fflush)(file);
}

int fsync(int descriptor)
{
    const char *slowness = getenv("FAULT_SLOW");
    const long until = slowness != NULL ? looks_for_input + strtol(slowness, NULL, 10) : 0;
    while (looks_for_input < until) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return goes_wrong(draft != NULL ? "sync" : "folder sync") ? -1 : REAL(fsync)(descriptor);
}

int fclose(FILE *file)
{
    if (file != draft) {
        return REAL(fclose)(file);
    }
    draft = NULL;
    const int status = REAL(fclose)(file);
    return goes_wrong("close") ? EOF : status;
}

int rename(const char *path, const char *new_path)
{
    return goes_wrong("rename") ? -1 : REAL(rename)(path, new_path);
}

int clock_gettime(clockid_t clock, struct timespec *time)
{
    const int status = REAL(clock_gettime)(clock, time);
    const char *signal_file = getenv("FAULT_CLOCK");
    if (clock == CLOCK_BOOTTIME && signal_file != NULL && access(signal_file, F_OK) == 0) {
        time->tv_sec += 5L * 60 * 60;
    }
    return status;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* NOLINTNEXTLINE: the name and the prototype are SDL's. */
int SDL_PollEvent(void *event)
{
    looks_for_input++;
    return REAL(SDL_PollEvent)(event);
}

/* The start of SDL_AudioSpec, so that this file needs no library's headers. */
typedef struct AudioSpec {
    int frequency;
    uint16_t format;
    uint8_t channels;
} AudioSpec;

enum {
    ALLOW_CHANNELS_CHANGE = 4
};

/* NOLINTNEXTLINE: the name and the prototype are SDL's. */
uint32_t SDL_OpenAudioDevice(const char *name, int capture, AudioSpec *wanted, AudioSpec *given,
                             unsigned int allowed)
{
    const char *speakers = getenv("FAULT_SPEAKERS");
    if (speakers != NULL) {
        if ((allowed & ALLOW_CHANNELS_CHANGE) != 0) {
            wanted->channels = (uint8_t)strtol(speakers, NULL, 10);
        }
        dprintf(STDERR_FILENO, "mixing %d channels\n", wanted->channels);
    }
    return REAL(SDL_OpenAudioDevice)(name, capture, wanted, given, allowed);
}
