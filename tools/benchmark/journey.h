/* Times the real program's frames from the title, through a round, to its results and the shop. */
#ifndef TOOLS_BENCHMARK_JOURNEY_H
#define TOOLS_BENCHMARK_JOURNEY_H

#include "sim/game_table.h"

/* Prints a line for each tick, for scripts/control/journey.py: where it was, the milliseconds of
 * its longest frame, of any wait for pictures and of a steady frame painted whole (or 0), and 1 if
 * the player was in the middle of play. The game is saved in the folder, which should be empty. */
bool journey_report(Mode mode, int32_t height, const char *folder, Error *error);

#endif
