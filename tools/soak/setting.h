/* The computer that the soak runs on: a desktop or a browser, whose chance and date come from the
 * seed. It is linked in place of platform/os/surroundings.c, as a web page's is. */
#ifndef TOOLS_SOAK_SETTING_H
#define TOOLS_SOAK_SETTING_H

#include "platform/path.h"

#include <stdbool.h>
#include <stdint.h>

/* In the data folder: what the browser has handed over. */
#define DOWNLOADS_FOLDER "downloads"

/* Each of the two has its own, inside the soak's folder. */
Path setting_data_folder(const char *folder, bool in_browser);

/* Before each app_open. */
void setting_begin(bool in_browser, uint64_t seed);

/* The date moves on, and a browser has to fetch every picture and sound again. */
void setting_pass_night(void);

#endif
