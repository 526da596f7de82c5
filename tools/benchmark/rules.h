/* Times the rules alone. */
#ifndef TOOLS_BENCHMARK_RULES_H
#define TOOLS_BENCHMARK_RULES_H

#include "take.h"

/* Prints a table, of a regular player's round in each mode. */
bool rules_report(Take *take, Error *error);

/* Prints the microseconds that a tick of a level file takes, played by nobody. */
bool rules_report_level(Take *take, Mode mode, const char *path, Error *error);

/* Prints a replay of up to ten minutes of practice by the expert, in a mode without levels. */
bool rules_print_replay(Mode mode, Error *error);

#endif
