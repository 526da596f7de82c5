#include "sim/playback.h"

#include "coding.h"

#include "base/numbers.h"

static bool take(Playback *playback, size_t size, uint32_t *value)
{
    if (playback->size - playback->used < size) {
        return false;
    }
    *value = 0;
    for (size_t i = 0; i < size; i++) {
        *value = *value << 8U | playback->bytes[playback->used++];
    }
    return true;
}

static bool move_to(Playback *playback, Round *round, int32_t x, int32_t y)
{
    if (x < 0 || x >= FIELD_WIDTH || y < 0 || y >= FIELD_HEIGHT) {
        return false;
    }
    playback->x = (int16_t)x;
    playback->y = (int16_t)y;
    round_apply(round, (Command){COMMAND_MOVE, .x = playback->x, .y = playback->y});
    return true;
}

static bool play_short_move(Playback *playback, Round *round, uint32_t code)
{
    uint32_t second_byte = 0;
    if (!take(playback, 1, &second_byte)) {
        return false;
    }
    const uint32_t bits = code << 8U | second_byte;
    const uint32_t mask = (1U << DISTANCE_BITS) - 1;
    const int32_t across = (int32_t)(bits >> DISTANCE_BITS & mask) - DISTANCE_BIAS;
    const int32_t down = (int32_t)(bits & mask) - DISTANCE_BIAS;
    playback->ticks_to_run = (code & THEN_A_TICK) != 0 ? 1 : 0;
    return move_to(playback, round, playback->x + across, playback->y + down);
}

static bool play_command(Playback *playback, Round *round, CommandKind kind)
{
    uint32_t detail = 0;
    if (kind == COMMAND_MOVE) {
        return take(playback, 4, &detail) &&
               move_to(playback, round, (int32_t)(detail >> 16U), (int32_t)(detail & UINT16_MAX));
    }
    if (command_has_index(kind) && !take(playback, 1, &detail)) {
        return false;
    }
    round_apply(round, (Command){kind, .index = (uint8_t)detail});
    return true;
}

static bool play_item(Playback *playback, Round *round, uint32_t code)
{
    playback->checked_last = code == CODE_CHECK;
    if (code <= CODE_LONGEST_WAIT) {
        playback->ticks_to_run = (int32_t)code + 1;
        return true;
    }
    if (code == CODE_CHECK) {
        uint32_t hash = 0;
        playback->checked_tick = round->tick;
        return take(playback, 4, &hash) && hash == (uint32_t)round_hash(round);
    }
    if (code >= CODE_SHORT_MOVE) {
        return play_short_move(playback, round, code);
    }
    return code - CODE_COMMAND < COMMAND_KIND_COUNT &&
           play_command(playback, round, (CommandKind)(code - CODE_COMMAND));
}

PlaybackStep playback_step(Playback *playback, Round *round)
{
    uint32_t code = 0;
    while (playback->ticks_to_run == 0) {
        if (!take(playback, 1, &code)) {
            return playback->checked_last ? PLAYBACK_FINISHED : PLAYBACK_DIVERGED;
        }
        if (!play_item(playback, round, code)) {
            return PLAYBACK_DIVERGED;
        }
    }
    if (round->status != ROUND_PLAYING ||
        round->tick - playback->checked_tick >= TICKS_PER_SECOND) {
        return PLAYBACK_DIVERGED;
    }
    playback->ticks_to_run--;
    round_tick(round);
    return PLAYBACK_TICKED;
}
