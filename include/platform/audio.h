/* Sound effects and music. A worker decodes them and instructs the mixer, so no frame waits for
 * either. With no audio device, everything here quietly does nothing. */
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include "base/error.h"
#include "ui/cues.h"

typedef struct Audio Audio;

/* What is to be heard from now on. */
typedef struct Soundscape {
    const Music *music;      /* one piece fades out, and then the next starts; NULL pauses it */
    const AssetGroup *group; /* its effects are loaded ahead, in place of the last's; or NULL */
    float music_volume;      /* these two from 0 to 1, as the ear judges it */
    float effects_volume;
} Soundscape;

/* NULL if memory runs out; every function here accepts that. */
Audio *audio_open(void);
void audio_close(Audio *audio);

/* It is heard after the next audio_keep, unless its file has yet to come to a browser. */
void audio_play(Audio *audio, Cue cue);

/* Call it once a frame. It also opens the device again after a loss, or once there is one. */
bool audio_keep(Audio *audio, Soundscape wanted, Error *error);

/* Waits until the mixer has been told what audio_keep was. Both fail only on a bad file. */
bool audio_await(Audio *audio, Error *error);

#endif
