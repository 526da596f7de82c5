/* The sound device, on SDL's dummy driver. */
#include "support/check.h"

#include "app/games.h"
#include "platform/audio.h"
#include "platform/system.h"

#include <SDL.h>
#include <SDL_mixer.h>

static void keep(Audio *audio, float volume)
{
    Error error;
    const Soundscape wanted = {COMMON_ASSETS.music[0], NULL, volume, volume};
    assert_true(audio_keep(audio, wanted, &error));
    assert_true(audio_await(audio, &error));
}

static int set_up(void **cmocka_state)
{
    Error error;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(system_start(&error));
    *cmocka_state = audio_open();
    keep(*cmocka_state, 1);
    return 0;
}

static int tear_down(void **cmocka_state)
{
    audio_close(*cmocka_state);
    system_stop();
    return 0;
}

TEST(the_music_plays_on_when_another_device_is_unplugged)
{
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 0}});
    keep(*cmocka_state, 1);
    assert_int_equal(Mix_PlayingMusic(), 1);
}

TEST(a_sound_that_has_begun_follows_the_volume)
{
    audio_play(*cmocka_state, (Cue){.sound = COMMON_ASSETS.sounds[0]});
    keep(*cmocka_state, 1);
    assert_int_equal(Mix_Volume(0, -1), MIX_MAX_VOLUME);
    keep(*cmocka_state, 0);
    assert_int_equal(Mix_Volume(0, -1), 0);
}

#define WITH_MUSIC(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_MUSIC(the_music_plays_on_when_another_device_is_unplugged),
        WITH_MUSIC(a_sound_that_has_begun_follows_the_volume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
