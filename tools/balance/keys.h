/* Sorting by keys beside sorting by mouse, with the same limits of reading and deciding. */
#ifndef TOOLS_BALANCE_KEYS_H
#define TOOLS_BALANCE_KEYS_H

#include "view/game.h"

/* Prints nothing for a mode whose cards give no verdict, or that is not of the sorting game. */
bool keys_report(Mode mode, int32_t seeds, Error *error);

#endif
