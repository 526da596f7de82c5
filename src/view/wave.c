#include "view/wave.h"

#include "ui/sprites.h"

enum {
    CREST_RISE = 44, /* above the middle of the picture, as it was drawn */
    START_Y = FIELD_HEIGHT - 20,
    CLIMB_UNITS_PER_TICK = 23,
    DRIFT_UNITS_PER_TICK = 7,
    /* Until the last of its wake has left the field. */
    WAVE_TICKS = 35
};

void wave_start(Wave *wave)
{
    wave->ticks_left = WAVE_TICKS;
}

void wave_advance(Wave *wave)
{
    timer_run_down(&wave->ticks_left);
}

int32_t wave_ticks_to(Vec place)
{
    return int_max((int32_t)((START_Y - place.y) / CLIMB_UNITS_PER_TICK), 1);
}

void wave_draw(const Wave *wave, Canvas canvas, float blend)
{
    if (wave->ticks_left == 0) {
        return;
    }
    const float age = (float)(WAVE_TICKS - wave->ticks_left) + blend;
    const float y = START_Y + CREST_RISE - CLIMB_UNITS_PER_TICK * age;
    const int32_t width = SPRITE_WAVE.width;
    const int32_t drift = (int32_t)(canvas_liveliness(canvas) * DRIFT_UNITS_PER_TICK * age);
    for (int32_t left = -(drift % width); left < FIELD_WIDTH; left += width) {
        draw_sprite(canvas, &SPRITE_WAVE, 0, (Vec){(float)left + (float)width / 2, y});
    }
}
