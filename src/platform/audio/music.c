/* Streaming the music, and changing from one piece to the next, on the worker. */
#include "state.h"

#include "platform/assets.h"

#include <math.h>

enum {
    FADE_OUT_MS = 350,
    FADE_IN_MS = 150
};

/* Where the piece will be when a fade that starts now is over. 0 if the mixer cannot tell. */
static double position_after_fade(Mix_Music *stream)
{
#if SDL_MIXER_VERSION_ATLEAST(2, 6, 0)
    const double length = Mix_MusicDuration(stream);
    return length > 0 ? fmod(fmax(Mix_GetMusicPosition(stream), 0) + FADE_OUT_MS / 1000.0, length)
                      : 0;
#else
    (void)stream;
    return 0;
#endif
}

static bool is_prepared(const Mixing *mixing, const Music *music)
{
    for (int32_t i = 0; mixing->prepared != NULL && mixing->prepared->music[i] != NULL; i++) {
        if (mixing->prepared->music[i] == music) {
            return true;
        }
    }
    return false;
}

/* Returns false if its file has yet to come. */
static bool start(Mixing *mixing, const Music *music)
{
    const Path path = assets_music_path(music);
    if (!assets_has_come(&path)) {
        return false;
    }
    /* One game's pieces are arrangements of one tune, so each takes up where the last ended. */
    const bool continues = is_prepared(mixing, music) && is_prepared(mixing, mixing->music);
    const double position = continues ? mixing->position_seconds : 0;
    Mix_FreeMusic(mixing->stream);
    mixing->music = music;
    mixing->stream = Mix_LoadMUS(path.text);
    if (mixing->stream == NULL ||
        Mix_FadeInMusicPos(mixing->stream, -1, FADE_IN_MS, position) != 0) {
        mixing_note_failure(mixing, &path);
    }
    return true;
}

bool mixing_keep_music(Mixing *mixing)
{
    const Music *music = mixing->wanted.music;
    if (music == NULL) {
        Mix_PauseMusic();
        return true;
    }
    if (Mix_PausedMusic() != 0) {
        Mix_ResumeMusic();
    }
    /* Starting a piece during a fade would block until the fade is over. */
    if (Mix_FadingMusic() == MIX_FADING_OUT) {
        return false;
    }
    if (Mix_PlayingMusic() == 0) {
        return start(mixing, music);
    }
    if (music != mixing->music) {
        mixing->position_seconds = position_after_fade(mixing->stream);
        Mix_FadeOutMusic(FADE_OUT_MS);
    }
    return music == mixing->music;
}
