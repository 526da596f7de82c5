/* A pupil at a Seat who exports and imports progress. */
#ifndef TESTS_SUPPORT_COURIER_H
#define TESTS_SUPPORT_COURIER_H

#include "player/transfer.h"
#include "support/seat.h"

/* The caller frees this, and every other file that is returned here. */
Bytes courier_copy(const FakeFile *file);

/* From the title and back. Rounds of different lengths have different replays. */
void courier_play(Seat *seat, const char *mode, int32_t ticks);

/* One round of Endless, after which the wallet holds that much. */
void courier_earn(Seat *seat, int32_t coins, int32_t ticks);

/* A new computer, with a second player of that name at it. */
Seat *courier_seat(const char *name);
Bytes courier_export(Seat *seat);

/* Drops it on the window, under a name that says nothing. */
void courier_bring(Seat *seat, Bytes file);
void courier_assert_kinship(const Seat *seat, Kinship kinship);

/* Brings it and agrees, which must go without complaint. */
void courier_import(Seat *seat, Bytes file, Kinship kinship);
void courier_assert_player(const Seat *seat, const char *name, int32_t coins);

/* The notice has these words, and is then taken away. */
void courier_assert_told(Seat *seat, const char *words);

/* She has 100 coins, one round, a run that waits, and settings of both kinds. */
Bytes courier_file_of_chloe(void);
void courier_assert_is_chloe(Seat *seat);

#endif
