/* Times the busiest scene of each mode and level against a bare background, in a window. */
#ifndef TOOLS_BENCHMARK_FRAMES_H
#define TOOLS_BENCHMARK_FRAMES_H

#include "take.h"

/* These print a table. `only` is NULL for all modes. */
bool frames_report(Take *take, int32_t height, const Mode *only, Error *error);

/* For a level file of a campaign, played by nobody. */
bool frames_report_level(Take *take, Mode mode, const char *path, Error *error);

#endif
