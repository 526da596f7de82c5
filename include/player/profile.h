/* A player's progress, and the only ways in which money and stock change. */
#ifndef PLAYER_PROFILE_H
#define PLAYER_PROFILE_H

#include "player/store.h"
#include "player/tally.h"
#include "sim/round.h"

#define DAILY_NAME "daily"
#define ASSISTED_ENDING "-assisted"

enum {
    LENT_STOCK = 3, /* of each power-up, in a lesson or a level that is not the game's */
    MONEY_LIMIT = 9999999,
    STOCK_LIMIT = 99
};

typedef struct Profile {
    int32_t money;
    Stock stock;
    Tally best;        /* scores, by the mode's name */
    Tally played;      /* rounds, likewise */
    Tally stars;       /* by the level's name; a mode's medal by the mode's */
    Tally styles;      /* an Ownership, by the style's name */
    Tally progress;    /* toward each achievement, by its name */
    Tally collected;   /* the coins that each has paid */
    Tally daily_paid;  /* coins, by the date; the earliest makes way when it is full */
    int32_t daily_day; /* the one that was paid last, and how much in all */
    int32_t daily_coins;
    Tally runs;            /* play/runs.h gives them their meaning */
    Tally daily_runs_paid; /* like daily_paid */
} Profile;

typedef enum Ownership {
    STYLE_FOR_SALE,
    STYLE_OWNED,
    STYLE_WORN
} Ownership;

typedef enum Sale {
    SALE_POSSIBLE,
    SALE_STOCK_FULL,
    SALE_TOO_DEAR
} Sale;

typedef struct Settlement {
    int32_t coins; /* what went into the wallet */
    bool new_best;
    bool new_stars;
    const Achievement *earned; /* the last that the round earned, or NULL */
} Settlement;

extern const StoreFormat PROFILE_FORMAT;

Profile profile_new(void);

Sale profile_can_buy(const Profile *profile, PowerKind kind);
bool profile_buy(Profile *profile, PowerKind kind);

/* It is then owned, but not yet worn. */
bool profile_buy_style(Profile *profile, const char *name, int32_t price_coins);

/* The power-ups that a round of this mode starts with. */
Stock profile_stock_for(const Profile *profile, const ModeRules *mode);

/* What a round's best score and medal are kept under: its mode's name or its daily name, with
 * ASSISTED_ENDING if it is assisted. */
Phrase profile_record_name(const Round *round);

/* DAILY_NAME, or a name of its own for a mode that is played in runs. */
Phrase profile_daily_name(const ModeRules *mode);

/* Its power-ups are not the player's own. */
bool profile_round_is_lent(const Round *round);

/* Neither a lesson, practice nor a player's own level. */
bool profile_round_is_official(const Round *round);

/* Official, and either finished or of a mode that may be left: it can set a record. */
bool profile_round_counts(const Round *round);

/* Whether it has settled the run with this setup already. */
bool profile_has_paid_run(const Profile *profile, const ModeRules *mode, const RoundSetup *setup);

/* Whether something could not be noted for want of room. */
bool profile_is_full(const Profile *profile);

/* Pays an achievement's reward, once. */
bool profile_collect(Profile *profile, const char *name, int32_t coins);

/* Spends what the round used, unless it is a run, and pays what it earned. A round that is still
 * playing counts as left early, and a class round changes nothing. Call it once for each round. */
Settlement profile_settle(Profile *profile, const Round *round);

#endif
