/* What it costs to open a long replay and to seek in it, beside a short one. */
#ifndef TOOLS_BENCHMARK_SEEKING_H
#define TOOLS_BENCHMARK_SEEKING_H

#include "take.h"

/* For the expert's practice in a mode without levels, it prints the milliseconds of the slowest
 * frame that seeks in a minute of it, of that in an hour, and of the slowest share of verifying the
 * hour; and then the seconds that all those shares are spread over. */
bool seeking_report(Take *take, Mode mode, Error *error);

#endif
