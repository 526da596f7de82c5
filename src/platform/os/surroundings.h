/* Where a web page differs from any desktop, apart from its window. surroundings.c here is the
 * desktop's, and platform/web/ has the page's. */
#ifndef PLATFORM_OS_SURROUNDINGS_H
#define PLATFORM_OS_SURROUNDINGS_H

#include "platform/computer.h"

/* See assets_has_come. */
bool surroundings_have_asset(const char *path);

/* Changes those members of a desktop's Host that must differ. */
void surroundings_adapt_host(Host *host);

/* How much sound is mixed at a time. */
int32_t surroundings_sound_frames(void);

#endif
