/* The sprite sheets that are in memory. A worker decodes each and scales it once, to the output's
 * exact size, so that drawing is a plain copy: sharp, and cheap without a GPU. */
#ifndef PLATFORM_VIDEO_PAINT_SHEETS_H
#define PLATFORM_VIDEO_PAINT_SHEETS_H

#include "platform/os/worker.h"
#include "sheet_file.h"
#include "texture.h"

enum {
    SHEET_CAPACITY = 64
};

typedef enum SheetState {
    SHEET_ABSENT,
    SHEET_DECODING,
    SHEET_UPLOADING, /* to a GPU, a band a frame */
    SHEET_READY,
    SHEET_FREEING /* giving megabytes back takes time too */
} SheetState;

typedef struct LoadedSheet {
    Job job;
    SheetState state;
    const Sheet *sheet;
    float scale;         /* less than the output's, if that would be too large a texture */
    bool for_raster;     /* and not for a GPU */
    uint64_t last_frame; /* in which it was wanted */

    SDL_atomic_t outdated; /* the scale has changed, so the worker need not even begin it */

    SDL_Surface *pixels; /* these two are the worker's while it decodes or frees */
    Phrase failure;

    int32_t rows_uploaded;
    Picture picture;
} LoadedSheet;

/* It starts as all zero, and must stay where it is. */
typedef struct Sheets {
    SDL_Renderer *renderer;
    bool may_get_gpu; /* there is no window yet */
    float scale;      /* pixels a field unit */
    Worker worker;
    LoadedSheet loaded[SHEET_CAPACITY];
    uint64_t frame; /* counts the draw lists */
} Sheets;

/* Drops every picture, and says how they are to be made from now on. One that is being decoded
 * goes on if it will still do. */
void sheets_reset(Sheets *sheets, SDL_Renderer *renderer, float scale);
void sheets_close(Sheets *sheets);

/* Takes what the worker has finished, and gives it what the list shows, needs or expects, in that
 * order. It never waits. `ready` is whether the first two are all there. */
bool sheets_fetch(Sheets *sheets, const DrawList *list, bool *ready, Error *error);

/* Waits for those that the list shows. They are `ready` unless a file has yet to come. */
bool sheets_await(Sheets *sheets, const DrawList *list, bool *ready, Error *error);

/* NULL unless it is ready. Good until one of the above is called. */
const LoadedSheet *sheets_find(Sheets *sheets, const Sheet *sheet);

#endif
