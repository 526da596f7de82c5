/* With SYNC_DELAY_MS in the environment, each of the game's syncs takes that much longer. */
#include <SDL.h>

/* NOLINTBEGIN: the linker's --wrap dictates these names. */
int __real_fsync(int descriptor);
int __wrap_fsync(int descriptor);

int __wrap_fsync(int descriptor)
{
    const char *delay = SDL_getenv("SYNC_DELAY_MS");
    if (delay != NULL) {
        SDL_Delay((Uint32)SDL_atoi(delay));
    }
    return __real_fsync(descriptor);
}
/* NOLINTEND */
