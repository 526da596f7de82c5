/* What is shown over the field as a round begins and ends: the countdown, and the headline. */
#ifndef SCREENS_PLAY_BANNERS_H
#define SCREENS_PLAY_BANNERS_H

#include "screens/play.h"

void play_banners_draw(const Play *play, Canvas canvas, float blend);

#endif
