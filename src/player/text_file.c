#include "text_file.h"

#include <stdlib.h>

bool text_file_read(const Host *host, const char *name, Bytes *text, Error *error)
{
    Bytes file = {0};
    const bool read = host->read(host->self, PLACE_DATA, name, &file, error) == READ_OK &&
                      host->decode(host->self, file.data, file.size, text, error);
    free(file.data);
    return read;
}
