/* Loading and playing sound effects, on the worker. */
#include "state.h"

#include "base/require.h"
#include "platform/assets.h"
#include "ui/geometry.h"

static const Clip *find(const Mixing *mixing, const Sound *sound, int32_t take)
{
    for (int32_t i = 0; i < mixing->clip_count; i++) {
        if (mixing->clips[i].sound == sound && mixing->clips[i].take == take) {
            return &mixing->clips[i];
        }
    }
    return NULL;
}

/* NULL if its file has not come, or is bad. */
static const Clip *load(Mixing *mixing, const Sound *sound, int32_t take)
{
    const Path path = assets_sound_path(sound, take);
    if (!assets_has_come(&path)) {
        return NULL;
    }
    Mix_Chunk *chunk = Mix_LoadWAV(path.text);
    const size_t count = chunk != NULL ? chunk->alen / (2 * sizeof(int16_t)) : 0;
    int16_t *samples = chunk != NULL ? SDL_malloc(count * sizeof *samples) : NULL;
    if (samples == NULL) {
        mixing_note_failure(mixing, &path);
        Mix_FreeChunk(chunk);
        return NULL;
    }
    const int16_t *stereo = (const void *)chunk->abuf;
    for (size_t i = 0; i < count; i++) {
        samples[i] = stereo[2 * i];
    }
    Mix_FreeChunk(chunk);
    REQUIRE(mixing->clip_count < CLIP_CAPACITY);
    mixing->clips[mixing->clip_count] = (Clip){sound, take, samples, count};
    return &mixing->clips[mixing->clip_count++];
}

static void unload(Mixing *mixing, const Sound *sound)
{
    for (int32_t i = mixing->clip_count - 1; i >= 0; i--) {
        if (mixing->clips[i].sound == sound) {
            SDL_free(mixing->clips[i].samples);
            mixing->clips[i] = mixing->clips[--mixing->clip_count];
        }
    }
}

/* One at a time, since the mixer stands still while it decodes. Returns whether all are there. */
static bool prepare(Mixing *mixing, const AssetGroup *group)
{
    const AssetGroup *last = mixing->prepared;
    for (int32_t i = 0; last != NULL && last != group && last->sounds[i] != NULL; i++) {
        unload(mixing, last->sounds[i]);
    }
    mixing->prepared = group;
    for (const Sound *const *sound = group->sounds; *sound != NULL; sound++) {
        for (int32_t take = 0; take < (*sound)->takes; take++) {
            if (find(mixing, *sound, take) == NULL) {
                load(mixing, *sound, take);
                return false;
            }
        }
    }
    return true;
}

/* NULL if memory runs out. */
static Mix_Chunk *new_voice(const Clip *clip)
{
    const size_t size = 2 * clip->count * sizeof(int16_t);
    int16_t *stereo = SDL_malloc(size);
    Mix_Chunk *voice = stereo != NULL ? Mix_QuickLoad_RAW((Uint8 *)stereo, (Uint32)size) : NULL;
    if (voice == NULL) {
        SDL_free(stereo);
        return NULL;
    }
    for (size_t i = 0; i < clip->count; i++) {
        stereo[2 * i] = clip->samples[i];
        stereo[2 * i + 1] = clip->samples[i];
    }
    voice->abuf = (Uint8 *)stereo;
    voice->allocated = 1; /* so that the samples are freed with it */
    return voice;
}

static void end_voice(Mixing *mixing, int channel)
{
    Mix_FreeChunk(mixing->voices[channel]); /* which also halts it */
    mixing->voices[channel] = NULL;
}

static void play(Mixing *mixing, Cue cue)
{
    const Clip *clip = find(mixing, cue.sound, cue.take);
    clip = clip != NULL ? clip : load(mixing, cue.sound, cue.take);
    if (clip == NULL) {
        return;
    }
    /* When all channels are busy, the newest sound matters more than the tail of the oldest. */
    int channel = Mix_GroupAvailable(0);
    if (channel < 0) {
        channel = int_max(Mix_GroupOldest(0), 0);
        Mix_HaltChannel(channel);
    }
    end_voice(mixing, channel);
    mixing->voices[channel] = new_voice(clip);
    Mix_Volume(channel, mixing->effects_volume);
    Mix_SetPanning(channel, (Uint8)(255 * fminf(1 - cue.pan, 1)),
                   (Uint8)(255 * fminf(1 + cue.pan, 1)));
    Mix_PlayChannel(channel, mixing->voices[channel], 0);
}

bool mixing_keep_effects(Mixing *mixing)
{
    for (int channel = 0; channel < CHANNELS; channel++) {
        if (mixing->voices[channel] != NULL && Mix_Playing(channel) == 0) {
            end_voice(mixing, channel);
        }
    }
    for (int32_t i = 0; i < mixing->cues.count; i++) {
        play(mixing, mixing->cues.items[i]);
    }
    return mixing->wanted.group == NULL || prepare(mixing, mixing->wanted.group);
}

void mixing_free_effects(Mixing *mixing)
{
    for (int channel = 0; channel < CHANNELS; channel++) {
        end_voice(mixing, channel);
    }
    while (mixing->clip_count > 0) {
        SDL_free(mixing->clips[--mixing->clip_count].samples);
    }
}
