/* Counts the allocations that the game's own code makes, and the pictures that it loads. */
#ifndef TOOLS_BENCHMARK_ALLOCATIONS_H
#define TOOLS_BENCHMARK_ALLOCATIONS_H

#include <stdint.h>

int32_t allocations_count(void);

#endif
