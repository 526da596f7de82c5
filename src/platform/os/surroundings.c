#include "surroundings.h"

bool surroundings_have_asset(const char *path)
{
    (void)path;
    return true;
}

void surroundings_adapt_host(Host *host)
{
    (void)host;
}

int32_t surroundings_sound_frames(void)
{
    return 512; /* 12 ms: a sound comes with the frame that shows its cause */
}
