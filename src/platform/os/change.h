/* One file of the data folder to write or remove, with all that another thread needs to do it. */
#ifndef PLATFORM_OS_CHANGE_H
#define PLATFORM_OS_CHANGE_H

#include "disk.h"

#include "platform/computer.h"

typedef enum Fate {
    FATE_UNTRIED,
    FATE_DONE,
    FATE_FAILED,
    FATE_OVERTAKEN /* another program changed the file first, so it was left alone */
} Fate;

/* It owns its bytes. Carrying it out alters only `fate` and `fault`. */
typedef struct Change {
    Phrase name;
    Phrase after; /* this and the next are a Save's, or empty */
    Phrase aside;
    Bytes bytes;       /* with no data, for a removal */
    ReadOutcome found; /* how the file stood when the change was asked for */
    Bytes before;

    Fate fate;
    DiskFault fault;
} Change;

/* The caller says how the file stands. NULL if memory runs out. */
Change *change_new(const Save *save);
void change_free(Change *change);

/* On any thread, which has the folder's claim to itself meanwhile. */
void change_carry_out(Change *change, DataFolder *folder);

/* The file as it will be afterwards. */
ReadOutcome change_read(const Change *change, Bytes *contents, Error *error);

/* Carries it out here, unless it has a fate already, reports it and frees it. */
bool change_make_now(Change *change, DataFolder *folder, Error *error);

/* Whether it has been done. The words of one that has not are for the main thread to make. */
bool change_report(const Change *change, Error *error);

#endif
