/* Reading a text file of the data folder, in whatever encoding an editor or a sync has left it. */
#ifndef PLAYER_TEXT_FILE_H
#define PLAYER_TEXT_FILE_H

#include "base/host.h"

/* As UTF-8, which the caller frees. */
bool text_file_read(const Host *host, const char *name, Bytes *text, Error *error);

#endif
