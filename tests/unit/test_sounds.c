/* Every sound is cued by something that happens in the game, and every cue reaches the output. */
#include "platform/audio.h"
#include "support/check.h"
#include "support/seat.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_ROUND_TICKS = 15 * 60 * TICKS_PER_SECOND,
    AUDIBLE = 100 /* of 32767 */
};

static const AssetGroup *group_at(int32_t index)
{
    return index == 0 ? &COMMON_ASSETS : &games_table().games[index - 1].view->assets;
}

/* One run meets few of its game's tools and enemies, so that game tests its own cues. */
static bool is_played_in_runs(int32_t group)
{
    return group > 0 && games_table().games[group - 1].rules->modes[0].run.kits > 0;
}

static void finish_round(Seat *seat, BotPlan plan)
{
    seat_let_bot_play(seat, plan, LONGEST_ROUND_TICKS, NULL);
    seat_wait(seat, 200);
    if (play_is_resting(&seat->stage.play)) {
        seat_key(seat, KEY_ESCAPE); /* an idle bot rests for ever */
    }
    seat_click(seat, "menu");
}

/* Does badly at everything: stray presses, drags to nowhere, and every power-up. */
static void fumble(Seat *seat)
{
    Random random = {1};
    for (int32_t turn = 0; turn < 1200 && stage_screen(&seat->stage)->id <= SCREEN_PAUSE; turn++) {
        if (stage_screen(&seat->stage)->id == SCREEN_PAUSE) {
            seat_click(seat, "resume");
        }
        seat_fidget(seat, &random);
    }
    if (stage_screen(&seat->stage)->id == SCREEN_PAUSE) {
        seat_click(seat, "resume");
    }
}

/* Presses each of the game's own keys in turn, over and over, until something runs out. */
static void squander(Seat *seat)
{
    const GameView *view = seat->stage.play.mode.game->view;
    for (int32_t turn = 0;
         view->binding_count > 0 && turn < 6000 && play_is_running(&seat->stage.play); turn++) {
        seat_key(seat, view->bindings[turn % view->binding_count].key);
        seat_wait(seat, 1);
    }
}

TEST(playing_every_mode_well_and_badly_cues_every_sound)
{
    Seat *seat = seat_take((PlayOptions){.seed_is_fixed = true, .seed = 2});
    seat->stage.player.profile.stock = (Stock){{90, 90, 90, 90}};
    for (int32_t number = 0; mode_at(number) != NULL; number++) {
        const ModeRules *mode = mode_at(number);
        int32_t level = 1;
        do {
            seat_start(seat, mode->name, level);
            finish_round(seat, (BotPlan){SKILL_EXPERT, .uses_powers = true});
        } while (mode->campaign != NULL && level < seat->stage.library.list.official_count &&
                 library_is_unlocked(&seat->stage.library, level++, &seat->stage.player.profile));
        if (!mode->is_lesson) {
            seat_start(seat, mode->name, 1);
            fumble(seat);
            finish_round(seat, (BotPlan){.skill = SKILL_IDLE});

            seat_start(seat, mode->name, level);
            finish_round(seat, (BotPlan){.skill = SKILL_IDLE});
            seat_start(seat, mode->name, level);
            finish_round(seat, (BotPlan){SKILL_NOVICE, .blind = true});
        }
    }
    const char *scarce =
        "[level]\nname = Scarce\n[cell]\nhit_points = 1\n[vitamins]\nred = 1\ngreen = 1\nblue = "
        "9999\n[wave]\nkind = terminator\ncount = 1\ncolour = blue\nstart = 99\n";
    fake_host_put(&seat->fake, "levels/scarce.txt", scarce, strlen(scarce));
    seat_click(seat, "overdose");
    seat_click(seat, "own-levels");
    seat_click(seat, "own-1");
    seat_wait(seat, 120);
    squander(seat);
    finish_round(seat, (BotPlan){.skill = SKILL_IDLE});
    seat_win_last_shift(seat);
    seat_click(seat, "bell");
    seat_click(seat, "ring");
    seat_click(seat, "back");
    seat_click(seat, "shop");
    seat_click(seat, "buy-wall");

    int32_t unheard = 0;
    for (int32_t group = 0; group <= games_table().count; group++) {
        for (const Sound *const *sound = group_at(group)->sounds; *sound != NULL; sound++) {
            if (!seat_heard(seat, *sound) && !is_played_in_runs(group)) {
                print_error("%s was never cued\n", (*sound)->path);
                unheard++;
            }
        }
    }
    seat_leave();
    assert_int_equal(unheard, 0);
}

/* The loudest sample on each side of what the mixer hands to the device. */
typedef struct Meter {
    SDL_atomic_t peaks[2];
    SDL_atomic_t buffers;
} Meter;

/* NOLINTNEXTLINE(readability-non-const-parameter): the mixer sets the signature */
static void measure(void *self, Uint8 *stream, int size)
{
    Meter *meter = self;
    for (size_t i = 0; i < (size_t)size / sizeof(Sint16); i++) {
        Sint16 sample = 0;
        SDL_memcpy(&sample, &stream[i * sizeof sample], sizeof sample);
        SDL_atomic_t *peak = &meter->peaks[i % 2];
        SDL_AtomicSet(peak, int_max(SDL_AtomicGet(peak), abs(sample)));
    }
    SDL_AtomicAdd(&meter->buffers, 1);
}

/* The disk driver mixes as fast as it can, so waiting for buffers takes no real time. */
static Audio *open_audio(void)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
    Audio *audio = audio_open();
    assert_non_null(audio);
    return audio;
}

static void start_meter(Meter *meter)
{
    Mix_SetPostMix(NULL, NULL);
    *meter = (Meter){0};
    Mix_SetPostMix(measure, meter);
}

static void keep(Audio *audio, const Music *music, float volume)
{
    Error error;
    assert_true(audio_keep(audio, (Soundscape){music, NULL, volume, volume}, &error));
    assert_true(audio_await(audio, &error));
}

static int32_t peak_of(Audio *audio, Cue cue, float volume, int32_t side)
{
    static Meter meter;
    start_meter(&meter);
    audio_play(audio, cue);
    keep(audio, NULL, volume);
    while (Mix_Playing(-1) > 0) {
        SDL_Delay(1);
    }
    return SDL_AtomicGet(&meter.peaks[side]);
}

TEST(every_take_of_every_sound_reaches_the_mixers_output_unclipped)
{
    Audio *audio = open_audio();
    for (int32_t group = 0; group <= games_table().count; group++) {
        for (const Sound *const *sound = group_at(group)->sounds; *sound != NULL; sound++) {
            for (int32_t take = 0; take < (*sound)->takes; take++) {
                assert_in_range(peak_of(audio, (Cue){*sound, take, 0}, 1, 0), AUDIBLE, 32000);
            }
        }
    }
    audio_close(audio);
}

TEST(the_volume_and_the_side_reach_the_output_too)
{
    Audio *audio = open_audio();
    const Cue left = {POWER_LOOKS[POWER_WALL].sound, 0, -0.5F};
    const int32_t full = peak_of(audio, left, 1, 0);
    assert_in_range(peak_of(audio, left, 1, 1), full * 4 / 10, full * 6 / 10);
    assert_in_range(peak_of(audio, left, 0.5F, 0), full / 4, full / 2);
    assert_int_equal(peak_of(audio, left, 0, 0), 0);
    audio_close(audio);
}

TEST(every_piece_of_music_reaches_the_output)
{
    static Meter meter;
    Audio *audio = open_audio();
    for (int32_t group = 0; group <= games_table().count; group++) {
        for (const Music *const *music = group_at(group)->music; *music != NULL; music++) {
            Mix_HaltMusic();
            start_meter(&meter);
            keep(audio, *music, 1);
            SDL_AtomicSet(&meter.buffers, 0);
            while (SDL_AtomicGet(&meter.buffers) < 200) {
                SDL_Delay(1);
            }
            assert_in_range(SDL_AtomicGet(&meter.peaks[0]), AUDIBLE, 32000);
        }
    }
    audio_close(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playing_every_mode_well_and_badly_cues_every_sound),
        cmocka_unit_test(every_take_of_every_sound_reaches_the_mixers_output_unclipped),
        cmocka_unit_test(the_volume_and_the_side_reach_the_output_too),
        cmocka_unit_test(every_piece_of_music_reaches_the_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
