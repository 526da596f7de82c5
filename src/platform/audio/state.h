/* What the audio's source files share: the device, the effects and the music. */
#ifndef PLATFORM_AUDIO_STATE_H
#define PLATFORM_AUDIO_STATE_H

#include "platform/audio.h"
#include "platform/os/worker.h"
#include "platform/path.h"

#include <SDL_mixer.h>

enum {
    CLIP_CAPACITY = 256,
    CHANNELS = 24
};

/* Effects are mono, so they are kept in half the memory that the mixer's stereo would take. */
typedef struct Clip {
    const Sound *sound;
    int32_t take;
    int16_t *samples;
    size_t count;
} Clip;

/* All of it is the worker's while its job is out. */
typedef struct Mixing {
    Job job;
    Soundscape wanted;
    Cues cues;
    bool settled;  /* there is nothing to do until something else is wanted */
    Path bad_file; /* empty unless one could not be read */
    Phrase reason;

    Clip clips[CLIP_CAPACITY];
    int32_t clip_count;
    Mix_Chunk *voices[CHANNELS]; /* a clip in stereo, for as long as it plays */
    const AssetGroup *prepared;
    int32_t effects_volume;

    const Music *music;
    Mix_Music *stream;
    double position_seconds; /* where the piece that is fading out will end */
    int32_t music_volume;
} Mixing;

struct Audio {
    bool has_device;
    SDL_atomic_t device_lost; /* these three are set from SDL's threads */
    SDL_atomic_t other_lost;  /* one that the game had not opened */
    SDL_atomic_t device_added;
    int64_t tried_at;
    int64_t patience; /* until the next try */

    Cues cues; /* for the next job */
    Worker worker;
    Mixing mixing;
};

/* Each takes a step toward what is wanted, and returns whether it is there. */
bool mixing_keep_effects(Mixing *mixing);
bool mixing_keep_music(Mixing *mixing);

void mixing_free_effects(Mixing *mixing);

/* Only the main thread may put it into words. */
static inline void mixing_note_failure(Mixing *mixing, const Path *path)
{
    mixing->bad_file = *path;
    mixing->reason = phrase("%s", Mix_GetError());
}

#endif
