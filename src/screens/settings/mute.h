/* The key that turns the sound off and on from any screen, and the sign that says so. */
#ifndef SCREENS_SETTINGS_MUTE_H
#define SCREENS_SETTINGS_MUTE_H

#include "player/player.h"
#include "ui/input.h"

enum {
    MUTE_SIGN_TICKS = 3 * TICKS_PER_SECOND
};

/* KEY_NONE if the player has given the key another use. */
Key mute_key(const Player *player);

Phrase mute_sign_words(const Player *player, bool by_touch);

#endif
