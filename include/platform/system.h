/* Starting and stopping SDL, the clock, and the last word to the player. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include "base/error.h"

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)

/* Call it before anything else in platform/. */
bool system_start(Error *error);
void system_stop(void);

/* A signal or the window's close button waits to be taken as input. Long work asks now and then. */
bool system_is_quitting(void);

/* In nanoseconds, from some moment in the past. It goes on while the computer is asleep. */
int64_t system_now(void);

/* Whether any event waits to be taken as input. */
bool system_has_events(void);

void system_sleep_until(int64_t moment);

/* The same, but any event ends it early. */
void system_rest_until(int64_t moment);

/* The languages that the user prefers, best first, as in "pt_BR.UTF-8:es". No locale need be
 * installed. */
Phrase system_languages(void);

/* For someone who started the game with a double click, and sees no standard error. */
void system_show_error(const Error *error);

#endif
