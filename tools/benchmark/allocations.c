#include "allocations.h"

#include <SDL_image.h>

static _Thread_local int32_t count;

int32_t allocations_count(void)
{
    return count;
}

/* NOLINTBEGIN: the linker's --wrap dictates these names. */
#define COUNTED(type, name, parameters, arguments)                                                 \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        count++;                                                                                   \
        return __real_##name arguments;                                                            \
    }

COUNTED(void *, malloc, (size_t size), (size))
COUNTED(void *, calloc, (size_t number, size_t size), (number, size))
COUNTED(void *, realloc, (void *memory, size_t size), (memory, size))
COUNTED(SDL_Surface *, IMG_Load, (const char *path), (path))
/* NOLINTEND */
