/* Which of a game's styles the player owns and wears. */
#ifndef SCREENS_WARDROBE_H
#define SCREENS_WARDROBE_H

#include "player/profile.h"
#include "view/game_table.h"
#include "view/style.h"

/* The racks of all the games, in order. NULL after the last. */
const StyleRack *wardrobe_rack(GameTable games, int32_t number);

bool wardrobe_owns(const Profile *profile, const Style *style);

/* The rack's first style, unless another has been put on. */
int32_t wardrobe_worn(const Profile *profile, const StyleRack *rack);

/* Fills in the styles of a round of that game. */
void wardrobe_dress(const Profile *profile, const GameView *view, RoundSetup *setup);

/* The style must be owned. */
void wardrobe_wear(Profile *profile, const StyleRack *rack, int32_t index);

#endif
