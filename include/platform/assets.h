/* Where the asset files are: in assets/ beside the program, or else where `cmake --install` puts
 * them. */
#ifndef PLATFORM_ASSETS_H
#define PLATFORM_ASSETS_H

#include "base/error.h"
#include "platform/path.h"
#include "ui/asset.h"

typedef enum Typeface {
    TYPEFACE_BOLD,
    TYPEFACE_BLACK,
    TYPEFACE_FALLBACK, /* Greek, Chinese, Japanese and a few signs */
    TYPEFACE_COUNT
} Typeface;

Path assets_path(const char *name);
Path assets_sheet_path(const Sheet *sheet, int32_t scale);
Path assets_sound_path(const Sound *sound, int32_t take);
Path assets_music_path(const Music *music);
Path assets_font_path(Typeface typeface);

/* A desktop has every file from the start. In a browser, pictures and sounds come one by one after
 * the title, and asking for one that has not come moves it to the front of the queue. */
bool assets_has_come(const Path *path);

/* Fails with the name of the first file of the group, or font, that cannot be opened. Files are
 * loaded only when needed, so this is what keeps a missing one from ending a round. */
bool assets_check(const AssetGroup *group, Error *error);

#endif
