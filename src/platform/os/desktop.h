/* What differs between operating systems in the world around the game: its clock, its file manager
 * and the ways in which it ends a program. */
#ifndef PLATFORM_OS_DESKTOP_H
#define PLATFORM_OS_DESKTOP_H

#include <stdbool.h>
#include <stdint.h>

/* In nanoseconds. Unlike SDL's counter on Linux, it goes on while the computer is asleep. */
int64_t desktop_now(void);

/* Takes what os_full_path gives. SDL_OpenURL would not do: on Linux it succeeds without a file
 * manager, and Windows does not decode an accented name in a URL. */
bool desktop_show_folder(const char *full_path);

/* Makes a closed terminal and logging off end the game as closing its window does. `ask_to_quit`
 * may be called from another thread. Call it once SDL has started. */
void desktop_quit_on_hangup(void (*ask_to_quit)(void));

#endif
