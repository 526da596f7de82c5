/* The audio device, which can come and go, and the job that keeps the mixer as it is wanted. */
#include "state.h"

#include "platform/os/surroundings.h"
#include "platform/system.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

/* Not every system says when a device is back, so the game also tries, less and less often. */
#define LEAST_PATIENCE (NANOSECONDS_PER_SECOND / 2)
#define MOST_PATIENCE (NANOSECONDS_PER_SECOND * 30)

enum {
    SAMPLE_RATE = 44100
};

static int SDLCALL watch_devices(void *self, SDL_Event *event)
{
    Audio *audio = self;
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0) {
        SDL_AtomicSet(event->adevice.which != 0 ? &audio->device_lost : &audio->other_lost, 1);
    } else if (event->type == SDL_AUDIODEVICEADDED && event->adevice.iscapture == 0) {
        SDL_AtomicSet(&audio->device_added, 1);
    }
    return 0;
}

/* In stereo whatever the device has, and SDL spreads that over its speakers. With more channels
 * the mixer takes panning for a direction, and silences the right. */
static bool open_mixer(void)
{
    return Mix_OpenAudioDevice(SAMPLE_RATE, MIX_DEFAULT_FORMAT, 2, surroundings_sound_frames(),
                               NULL, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0;
}

static void open_device(Audio *audio)
{
    /* A sound server that was restarted needs a new connection. Later tries first ask for a
     * list, because ALSA fills the terminal each time that it fails to open a device. */
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SDL_AtomicSet(&audio->device_lost, 0);
    audio->has_device = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                        (audio->tried_at == 0 || SDL_GetNumAudioDevices(0) != 0) && open_mixer();
    SDL_AtomicSet(&audio->device_added, 0);
    audio->tried_at = system_now();
    audio->patience = audio->has_device
                          ? LEAST_PATIENCE
                          : SDL_clamp(2 * audio->patience, LEAST_PATIENCE, MOST_PATIENCE);
    if (audio->has_device) {
        Mix_AllocateChannels(CHANNELS);
        Mix_GroupChannels(0, CHANNELS - 1, 0);
        Mix_VolumeMusic(audio->mixing.music_volume);
    }
}

/* The sounds go too: they were converted to this device's format. */
static void close_device(Audio *audio)
{
    if (!audio->has_device) {
        return;
    }
    Mixing *mixing = &audio->mixing;
    worker_await(&audio->worker);
    Mix_HaltMusic(); /* freeing music that is fading would wait for it */
    Mix_FreeMusic(mixing->stream);
    mixing_free_effects(mixing);
    Mix_CloseAudio();
    mixing->stream = NULL;
    mixing->music = NULL;
    mixing->settled = false;
    audio->has_device = false;
}

Audio *audio_open(void)
{
    Audio *audio = calloc(1, sizeof *audio);
    if (audio != NULL) {
        audio->mixing.effects_volume = MIX_MAX_VOLUME;
        audio->mixing.music_volume = MIX_MAX_VOLUME;
        SDL_AddEventWatch(watch_devices, audio);
        open_device(audio);
    }
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio != NULL) {
        close_device(audio);
        worker_close(&audio->worker);
        SDL_DelEventWatch(watch_devices, audio);
        Mix_Quit();
        free(audio);
    }
}

static void keep_device(Audio *audio)
{
    /* sdl2-compat calls every device another's, and itself moves the sound to any that is left. */
    if (SDL_AtomicGet(&audio->device_lost) != 0 ||
        (SDL_AtomicSet(&audio->other_lost, 0) != 0 && SDL_GetNumAudioDevices(0) == 0)) {
        close_device(audio);
    }
    const int64_t patience =
        SDL_AtomicGet(&audio->device_added) != 0 ? LEAST_PATIENCE : audio->patience;
    if (!audio->has_device && system_now() - audio->tried_at >= patience) {
        open_device(audio);
    }
}

/* The ear hears a curve as even steps. Only zero is silent. */
static int32_t mixer_volume(float loudness)
{
    return (int32_t)ceilf(MIX_MAX_VOLUME * powf(loudness, 1.5F));
}

static void keep_volumes(Mixing *mixing)
{
    if (mixer_volume(mixing->wanted.effects_volume) != mixing->effects_volume) {
        mixing->effects_volume = mixer_volume(mixing->wanted.effects_volume);
        Mix_Volume(-1, mixing->effects_volume);
    }
    /* Setting it again would disturb a fade. */
    if (mixer_volume(mixing->wanted.music_volume) != mixing->music_volume) {
        mixing->music_volume = mixer_volume(mixing->wanted.music_volume);
        Mix_VolumeMusic(mixing->music_volume);
    }
}

/* The mixer holds its lock while it decodes, so even its quick calls are kept off the main thread.
 */
static void mix(Job *job)
{
    Mixing *mixing = (Mixing *)job;
    keep_volumes(mixing);
    const bool has_effects = mixing_keep_effects(mixing);
    mixing->settled = mixing_keep_music(mixing) && has_effects;
}

static bool is_the_same(Soundscape a, Soundscape b)
{
    return a.music == b.music && a.group == b.group && a.music_volume == b.music_volume &&
           a.effects_volume == b.effects_volume;
}

static bool files_were_good(const Mixing *mixing, Error *error)
{
    return mixing->bad_file.text[0] == '\0' ||
           FAIL(error, "Cannot load %s: %s", mixing->bad_file.text, mixing->reason.text);
}

void audio_play(Audio *audio, Cue cue)
{
    if (audio != NULL && audio->has_device) {
        cues_add(&audio->cues, cue);
    }
}

bool audio_keep(Audio *audio, Soundscape wanted, Error *error)
{
    if (audio == NULL) {
        return true;
    }
    keep_device(audio);
    worker_collect(&audio->worker);
    if (!audio->has_device || worker_is_busy(&audio->worker)) {
        return true;
    }
    Mixing *mixing = &audio->mixing;
    if (!files_were_good(mixing, error)) {
        return false;
    }
    if (!mixing->settled || audio->cues.count > 0 || !is_the_same(wanted, mixing->wanted)) {
        mixing->job.run = mix;
        mixing->wanted = wanted;
        mixing->cues = audio->cues;
        audio->cues.count = 0;
        worker_add(&audio->worker, &mixing->job);
        worker_collect(&audio->worker); /* without a thread, this is what does it */
    }
    return true;
}

bool audio_await(Audio *audio, Error *error)
{
    if (audio == NULL) {
        return true;
    }
    worker_await(&audio->worker);
    return files_were_good(&audio->mixing, error);
}
