#include "platform/system.h"

#include "desktop.h"
#include "os.h"

#include "base/numbers.h"

#include <SDL.h>

enum {
    GAMEPAD_NAP_MS = 16
};

static void ask_to_quit(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

bool system_start(Error *error)
{
    os_return_large_blocks();
    /* Without these, Windows stretches the window and blurs it. The second is for sdl2-compat. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    /* Otherwise sdl2-compat labels a Russian keyboard's keys with Latin letters. */
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "none");
    if (SDL_Init(SDL_INIT_EVENTS) != 0) {
        return FAIL(error, "Cannot start SDL: %s", SDL_GetError());
    }
    desktop_quit_on_hangup(ask_to_quit);
    return true;
}

bool system_is_quitting(void)
{
    return SDL_QuitRequested();
}

void system_stop(void)
{
    SDL_Quit();
}

int64_t system_now(void)
{
    return desktop_now();
}

static int32_t milliseconds_until(int64_t moment)
{
    const int64_t millisecond = NANOSECONDS_PER_SECOND / 1000;
    return int_clamp((moment - system_now() + millisecond / 2) / millisecond, 0, INT32_MAX);
}

bool system_has_events(void)
{
    return SDL_PollEvent(NULL) != 0;
}

void system_sleep_until(int64_t moment)
{
    const int32_t wait = milliseconds_until(moment);
    if (wait > 0) {
        SDL_Delay((Uint32)wait);
    }
}

void system_rest_until(int64_t moment)
{
    /* With a gamepad plugged in, SDL's own wait wakes a thousand times a second to read it. */
    if (SDL_WasInit(SDL_INIT_JOYSTICK) != 0 && SDL_NumJoysticks() > 0) {
        while (milliseconds_until(moment) > 0 && !system_has_events()) {
            SDL_Delay((Uint32)int_clamp(milliseconds_until(moment), 0, GAMEPAD_NAP_MS));
        }
    } else if (milliseconds_until(moment) > 0) {
        SDL_WaitEventTimeout(NULL, milliseconds_until(moment));
    }
}

static const char *variable(const char *name)
{
    const char *value = SDL_getenv(name);
    return value != NULL ? value : "";
}

/* SDL asks Windows and macOS, but it reads the environment in another order than gettext does. */
Phrase system_languages(void)
{
    const char *const names[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    Phrase wishes = phrase("%s", variable("LANGUAGE"));
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        if (variable(names[i])[0] != '\0') {
            return phrase("%s:%s", wishes.text, variable(names[i]));
        }
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale != NULL && locale->language != NULL; locale++) {
        wishes = phrase("%s:%s_%s", wishes.text, locale->language,
                        locale->country != NULL ? locale->country : "");
    }
    SDL_free(locales);
    return wishes;
}

void system_show_error(const Error *error)
{
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Cancelling Cancer", error->shown, NULL);
}
