/* The parts of a file's name, and names that are made from what players have typed. */
#ifndef BASE_FILE_NAME_H
#define BASE_FILE_NAME_H

#include "base/text.h"

/* Without its folders. It points into the path. */
const char *file_name_of(const char *path);
/* Without its ending too. */
Phrase file_name_stem(const char *path);
/* The folders alone, with no last slash. */
Phrase file_name_folder(const char *path);

/* As much of any text as is harmless at the start of a file's name, which may be nothing. */
Phrase file_name_from(const char *text);
/* On Windows such a stem is a device, whatever ending it is given. */
bool file_name_is_device(const char *stem);

#endif
