/* Text that grows as it is written, for files whose length is not known beforehand. It starts as
 * {0}, and its owner frees it. A writer need not check each step: once memory has run out, nothing
 * more is added and `failed` stays set. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Buffer {
    char *data; /* followed by a zero byte; NULL until something is added */
    size_t size;
    size_t room;
    bool failed;
} Buffer;

void buffer_add(Buffer *buffer, const char *bytes, size_t count);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_add_base64(Buffer *buffer, const char *bytes, size_t count);
/* The other way. Returns false if the text is not base64, and may have added some of it then. */
bool buffer_add_from_base64(Buffer *buffer, const char *text);

/* Leaves it empty, and fit for use again. */
void buffer_free(Buffer *buffer);

#endif
