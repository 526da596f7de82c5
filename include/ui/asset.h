/* Names for the files under assets/. The scripts that make the files also write the constants
 * (sprites.h and sounds.h, here and in each game), so a name always has a file behind it.
 * Everything is constant data; platform/ owns what is loaded from it. */
#ifndef UI_ASSET_H
#define UI_ASSET_H

#include "base/text.h"

enum {
    /* Field units between frames, so that scaled frames never touch. */
    SHEET_GAP = 4
};

typedef struct Sprite Sprite;

/* One picture, stored at each whole scale from 1 to largest_scale as "<path>@<scale>x.png", or as
 * ".jpg" if it is opaque. Sizes are in field units. */
typedef struct Sheet {
    const char *path;
    int16_t width;
    int16_t height;
    uint8_t largest_scale;
    bool opaque;
    bool on_demand;               /* few rounds show it, so a round does not wait for it */
    const Sprite *const *sprites; /* ends with NULL */
} Sheet;

static inline Phrase sheet_file(const Sheet *sheet, int32_t scale)
{
    return phrase("%s@%dx.%s", sheet->path, scale, sheet->opaque ? "jpg" : "png");
}

/* Frames of one size, in rows of `columns`, starting at (x, y). A frame is drawn by its centre. */
struct Sprite {
    const Sheet *sheet;
    int16_t x;
    int16_t y;
    int16_t width;
    int16_t height;
    int16_t frames;
    int16_t columns;
};

/* "<path>.ogg", or "<path>-0.ogg" and so on if there are several takes. */
typedef struct Sound {
    const char *path;
    uint8_t takes;
} Sound;

/* "<path>.ogg", streamed and looped. */
typedef struct Music {
    const char *path;
} Music;

/* All that the menus, or one game, can show and play. Each list ends with NULL. */
typedef struct AssetGroup {
    const Sheet *const *sheets;
    const Sound *const *sounds;
    const Music *const *music;
} AssetGroup;

#endif
