/* What is shown over the field as a round begins and ends: the countdown, and the headline. */
#ifndef SCREENS_ROUND_BANNERS_H
#define SCREENS_ROUND_BANNERS_H

#include "play/play.h"

void banners_draw(const Play *play, Canvas canvas, float blend);

/* While a round is run ahead to a moment that the player has asked for. */
void banners_draw_wait(Canvas canvas, int32_t tick, int32_t awaited_tick);

#endif
