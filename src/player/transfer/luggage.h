/* What travels with a player's progress as far as there is room: their log of rounds, and their
 * replays. Both are only ever added to on arrival. */
#ifndef PLAYER_TRANSFER_LUGGAGE_H
#define PLAYER_TRANSFER_LUGGAGE_H

#include "player/progress.h"

/* Adds up to that many bytes from the player's own host: the latest rounds first, and then the best
 * replays first. Returns false if something was left behind for want of room. */
bool luggage_pack(Progress *progress, const Host *host, size_t room_bytes);

/* Whether there is no more than the game packs, under names that it could have given. */
bool luggage_is_sound(const Progress *progress);

/* Writes each file that the player does not have yet. */
bool luggage_unpack(const Progress *progress, const Host *host, Error *error);

#endif
