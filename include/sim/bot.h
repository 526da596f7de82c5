/* A program that plays a round as a person would: through commands, seeing only what the screen
 * shows, and with a hand that takes time. The body here is shared; each game supplies a mind. */
#ifndef SIM_BOT_H
#define SIM_BOT_H

#include "base/random.h"
#include "sim/round.h"

typedef enum Skill {
    SKILL_IDLE, /* sends nothing; its mind is never asked */
    SKILL_NOVICE,
    SKILL_REGULAR,
    SKILL_EXPERT,
    SKILL_COUNT
} Skill;

typedef struct BotPlan {
    Skill skill;
    bool uses_powers; /* when they help, and only those in stock */
    bool blind;       /* guesses or spams instead of looking */
    int32_t trick;    /* one of its game's lazy ways to play, from 1; 0 for none */
} BotPlan;

/* What a player of each skill can do, in any game. A mind adds the time that its own game takes
 * to think about. */
typedef struct Limits {
    const char *name;
    int32_t reaction_ticks; /* to something new */
    int32_t choice_ticks;   /* to choose among things already in view */
    int32_t key_ticks;      /* from one key to the next */
    int32_t reach_base_ms;  /* Fitts's law: base + per_bit * log2(1 + distance / width) */
    int32_t reach_ms_per_bit;
    int32_t miss_percent;   /* of hurried reaches, which end beside the target */
    int32_t slips_per_1000; /* of decisions, which come out wrong */
    int32_t memory_items;
} Limits;

extern const Limits BOT_LIMITS[SKILL_COUNT];

/* A bot's pace is its working ticks divided by its deeds. */
typedef struct BotLog {
    int32_t deeds;
    int32_t misses;
    int32_t working_ticks;
} BotLog;

typedef struct Reach {
    Point from;
    Point target;
    Point error; /* from the target to where the pointer will land */
    int32_t ticks;
    int32_t ticks_done;
} Reach;

typedef struct Bot {
    BotPlan plan;
    const Limits *limits;
    Round *round;
    void *mind;
    Random random; /* the mind's too */
    Point pointer;
    Reach reach;
    int32_t wait_ticks;
    BotLog log;
} Bot;

struct BotRules {
    size_t mind_size; /* a mind is one flat struct, and starts as all zero */
    const char *deed; /* what the pace counts: "click" */

    /* Once a tick, after the hand has moved, busy or not. `state` is the game's. Returns false if
     * there was nothing to do, which keeps the tick out of the pace. */
    bool (*think)(void *mind, Bot *bot, const void *state);

    /* For BotPlan.trick, if the game has any. */
    int32_t trick_count;
    const char *(*trick_name)(int32_t trick);
};

/* The round's game must have a bot, and the round must outlive this one. The bot's chance comes
 * from the round's seed. */
bool bot_open(Bot *bot, Round *round, BotPlan plan, Error *error);

/* Safe on a bot that is all zero or already closed. */
void bot_close(Bot *bot);

/* For a round that has been rewound: the bot is as if it had just been opened. */
void bot_restart(Bot *bot, BotPlan plan);

/* Sends the commands for the round's next tick, which the caller then runs. */
void bot_play(Bot *bot);

/* Plays and ticks the round, dropping its events, until it ends, comes to that tick or has had that
 * much work (see round_work). Returns the work done. */
int32_t bot_play_on(Bot *bot, int32_t until_tick, int32_t most_work);

/* The rest is for minds. */

/* Waiting or reaching. */
bool bot_busy(const Bot *bot);

/* Adds about that long, give or take a quarter. A reach goes on only when the wait is over. */
void bot_wait(Bot *bot, int32_t ticks);

/* Sets off for a target `width` units across. A careful reach lands in its middle half. A hurried
 * one does too, but for miss_percent of them, which land up to half a width outside it. */
void bot_reach(Bot *bot, Point target, int32_t width);
void bot_reach_hurriedly(Bot *bot, Point target, int32_t width);

/* The eye keeps up with a target that moves during a reach. */
void bot_follow(Bot *bot, Point target);

int32_t bot_reach_ticks(const Limits *limits, Fixed distance, int32_t width);

/* Whether this decision comes out wrong. */
bool bot_slips(Bot *bot);

void bot_send(Bot *bot, CommandKind kind);
void bot_click(Bot *bot);

/* Uses it if the plan says so and the round would allow it, which takes a key's time. */
bool bot_try_power(Bot *bot, PowerKind kind);

void bot_log_deed(Bot *bot, bool missed);

/* Takes ticks that led to no deed back out of the pace. */
void bot_log_detour(Bot *bot, int32_t ticks);

#endif
