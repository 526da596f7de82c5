/* All that the game asks of the computer, apart from showing frames and playing sounds. platform/
 * implements it and the tests fake it. */
#ifndef BASE_HOST_H
#define BASE_HOST_H

#include "base/error.h"

/* What a file's name is relative to. */
typedef enum Place {
    PLACE_DATA, /* the player's data folder; the only place that is written */
    PLACE_ASSETS,
    PLACE_GIVEN /* the name is a path from the command line */
} Place;

/* A file is written under its name with this added, and then renamed. A kill can leave one. */
#define DRAFT_ENDING ".new"

/* `stamp` changes when the file does. */
typedef void FileVisitor(void *visitor, const char *name, uint64_t stamp);

typedef enum ReadOutcome {
    READ_OK,
    READ_MISSING,
    READ_FAILED
} ReadOutcome;

/* A file's contents, followed by a zero byte. The receiver frees `data`. */
typedef struct Bytes {
    char *data;
    size_t size;
} Bytes;

/* A change to the data folder that no frame need wait for. */
typedef struct Save {
    const char *name;
    const char *data; /* NULL removes the file */
    size_t size;

    /* A file that this one must never be ahead of, or NULL. While that cannot be written, this is
     * not either. */
    const char *after;

    /* Where the data goes if another program changes the file first, or NULL for nowhere. */
    const char *aside;
} Save;

typedef struct Host {
    void *self;

    ReadOutcome (*read)(void *self, Place place, const char *name, Bytes *contents, Error *error);

    /* A text file's bytes as UTF-8, with no byte order mark. They may be UTF-16; otherwise each
     * line is UTF-8 if it can be, and Windows-1252 if not. What is no character becomes U+FFFD. */
    bool (*decode)(void *self, const char *bytes, size_t size, Bytes *text, Error *error);

    /* Visits each file of the folder, in any order. A missing folder has none. */
    void (*list)(void *self, Place place, const char *folder, FileVisitor *visit, void *visitor);

    /* Waits for the disk, so it is for a file that the player has asked for or that is set aside.
     * Makes its folder if need be. Afterwards the file is whole, old or new, even if the power
     * fails halfway. */
    bool (*replace)(void *self, const char *name, const char *data, size_t size, Error *error);

    /* The same, but it may be done later. All changes reach the disk in the order given, and `read`
     * and `list` see them at once. If it fails later, the Host tells the player and tries again. */
    bool (*save)(void *self, const Save *save, Error *error);

    /* It may be done later too. It is no error if the file is not there. */
    void (*remove)(void *self, const char *name);

    /* Forgets the very last save, if it wrote this file and has not begun, so that a newer one can
     * take its place. Returns whether it did. */
    bool (*take_back)(void *self, const char *name);

    /* Waits until what was saved under this name is on the disk, or fails. */
    bool (*make_sure)(void *self, const char *name, Error *error);

    /* Opens a folder of the data folder in the desktop's file manager. Not for a browser. */
    bool (*show_folder)(void *self, const char *folder, Error *error);

    /* Puts files into the player's hands: a desktop shows their folder, and a browser downloads
     * them. They are in one folder of the data folder, and the list ends with NULL. Once
     * it returns, a browser has no more need of them. */
    bool (*hand_over)(void *self, const char *const *names, Error *error);

    /* Opens a browser's file picker. What is picked comes later, as drops. NULL on a desktop. */
    void (*ask_for_files)(void *self);

    bool (*copy_text)(void *self, const char *text, Error *error);

    /* The clipboard's text, which is empty if it holds none. */
    bool (*paste_text)(void *self, Bytes *text, Error *error);

    uint64_t (*fresh_seed)(void *self);

    /* The date where the player is, as days since 1 January 1970. */
    int32_t (*today)(void *self);

    /* What is printed on the key at this position (see ui/input.h) in the player's layout. */
    Phrase (*key_label)(void *self, int32_t key);

    /* Whether the fonts have all its letters. It may take a millisecond: a frame asks its Ruler. */
    bool (*can_draw)(void *self, const char *text);

    /* The game is on a web page, which has no folder that the player can open, and no quitting. */
    bool in_browser;

    /* That page's address, with no query. It is empty on a desktop, and outlives the Host. */
    const char *page_address;
} Host;

#endif
