/* The control protocol: one command a line, each answered by one line of JSON. docs/automation.md
 * is its manual, and what it says there is a promise to scripts. */
#ifndef APP_CONTROL_H
#define APP_CONTROL_H

#include "app/app.h"
#include "platform/lines.h"

/* Carries out the line, which it may alter, and returns the answer. The end of input quits. */
cJSON *control_obey(App *app, Line *line);

/* Prints the answer, and frees it. */
void control_answer(App *app, cJSON *answer);

#endif
