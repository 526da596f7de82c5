/* The changes to the data folder that have been asked for and are not yet on the disk. A worker
 * carries them out in order, so a kill leaves the folder as it would have been a moment earlier.
 *
 * A change that fails stays here, and so do those that depend on it. The game therefore goes on
 * reading what it wrote, and has nothing to undo. From then on each new write tries them again and
 * is waited for, so that whoever asks for it hears of a failure at once and they cannot pile up. */
#ifndef PLATFORM_OS_BACKLOG_H
#define PLATFORM_OS_BACKLOG_H

#include "change.h"

/* NULL if memory runs out. The folder must stay where it is. */
Backlog *backlog_open(DataFolder *folder);
/* Forgets whatever has failed. Nothing else may be left. */
void backlog_close(Backlog *backlog);

/* Takes the change over. Returns false only if it was waited for, and then it is forgotten. */
bool backlog_add(Backlog *backlog, Change *change, bool wait, Error *error);

/* As Host.take_back. */
bool backlog_take_back(Backlog *backlog, const char *name);

/* The last change that is to be made to this file, or NULL. It lasts until the next call. */
const Change *backlog_find(const Backlog *backlog, const char *name);

/* Lists a folder as it will be. `path` is where it is on the disk. */
void backlog_list(Backlog *backlog, const char *folder, const char *path, FileVisitor *visit,
                  void *visitor);

/* Takes note of what the worker has done, and gives it what has gathered since. It never waits. */
void backlog_advance(Backlog *backlog);

/* Whether any change has yet to be tried. Until then the folder's claim is the worker's. */
bool backlog_is_busy(const Backlog *backlog);

/* Waits until each has been tried, and tries once more those that fail. */
void backlog_finish(Backlog *backlog);

/* Whether there is news for the player that nobody waited for. It is given once. */
bool backlog_take_news(Backlog *backlog, Error *news);

#endif
