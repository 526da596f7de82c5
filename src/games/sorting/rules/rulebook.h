/* Which lines a cell's card has, and what they mean. One rulebook deals the cells, decides their
 * nature, and says which line told. */
#ifndef GAMES_SORTING_RULES_RULEBOOK_H
#define GAMES_SORTING_RULES_RULEBOOK_H

#include "tuning.h"

#include "base/random.h"

enum {
    LINE_CAPACITY = 3,
    NO_LINE = -1,
    /* Keeps a dot from hanging off the end of its scale. */
    END_CLEARANCE = 3
};

/* All that a cell's card can say. */
typedef struct Nature {
    bool cancer;
    uint8_t readings[SIGN_COUNT];
} Nature;

/* A cell is cancer if any line is odd, unless the next line excuses it. */
typedef struct Rulebook {
    SignInfo signs[SIGN_COUNT];
    Sign lines[LINE_CAPACITY];
    int32_t line_count;
    bool shows_verdict;
    Sign focus;     /* the line that gives away more than its share of the cancer cells, if any */
    int32_t margin; /* no reading on a scale is nearer than this to an end of the healthy range */
} Rulebook;

/* The card of Endless and Timed: a verdict, and three scales that all agree with it. */
Rulebook rulebook_plain(void);

bool sign_is_scale(Sign sign);
bool sign_is_odd(const SignInfo *info, int32_t reading);

/* The lines that can give a cell away, from the top: all but the excuses. Returns how many. */
int32_t rulebook_list_suspects(const Rulebook *book, int32_t lines[LINE_CAPACITY]);

/* Whether the next line can excuse this one. */
bool rulebook_has_excuse(const Rulebook *book, int32_t line);

bool rulebook_finds_cancer(const Rulebook *book, const uint8_t readings[SIGN_COUNT]);

/* Whether to point at this line to explain the cell: the odd line of a cancer cell, the excuse of
 * a healthy one that needs it, and otherwise every line that could have been odd. */
bool rulebook_line_tells(const Rulebook *book, const uint8_t readings[SIGN_COUNT], int32_t line);

/* The line that gives a cancer cell away, or the excuse without which a healthy one would be.
 * Otherwise NO_LINE. */
int32_t rulebook_deciding_line(const Rulebook *book, const Nature *nature);

/* Where the verdict is hidden, exactly one line gives a cancer cell away. */
Nature rulebook_deal(const Rulebook *book, Random *random, bool cancer);

/* A clear case for teaching: every line is as healthy as can be, but for the one that is named,
 * which is odd. It may be NO_LINE. An excuse comes with the odd line that needs it. */
Nature rulebook_example(const Rulebook *book, int32_t odd_line);

#endif
