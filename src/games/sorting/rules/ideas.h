/* Which idea each cell tests, for the class report. */
#ifndef GAMES_SORTING_RULES_IDEAS_H
#define GAMES_SORTING_RULES_IDEAS_H

#include "rulebook.h"

#include "sim/idea.h"

/* Each Sign is an idea, and these follow them. */
enum {
    IDEA_HEALTHY = SIGN_COUNT, /* no line is odd, so none can be blamed */
    IDEA_VERDICT,              /* the card gives the answer, so no line had to be read */
    SORTING_IDEA_COUNT
};

extern const Idea SORTING_IDEAS[SORTING_IDEA_COUNT];

int32_t ideas_deciding(const Rulebook *book, const Nature *nature);

#endif
