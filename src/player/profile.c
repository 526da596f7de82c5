#include "player/profile.h"

#include "base/calendar.h"
#include "base/numbers.h"

Profile profile_new(void)
{
    return (Profile){.stock = stock_of_each(1)};
}

Sale profile_can_buy(const Profile *profile, PowerKind kind)
{
    if (profile->stock.count[kind] >= STOCK_LIMIT) {
        return SALE_STOCK_FULL;
    }
    return profile->money < POWERS[kind].price_coins ? SALE_TOO_DEAR : SALE_POSSIBLE;
}

bool profile_buy(Profile *profile, PowerKind kind)
{
    if (profile_can_buy(profile, kind) != SALE_POSSIBLE) {
        return false;
    }
    profile->money -= POWERS[kind].price_coins;
    profile->stock.count[kind]++;
    return true;
}

bool profile_buy_style(Profile *profile, const char *name, int32_t price_coins)
{
    const bool bought =
        profile->money >= price_coins && tally_raise(&profile->styles, name, STYLE_OWNED);
    profile->money -= bought ? price_coins : 0;
    return bought;
}

Stock profile_stock_for(const Profile *profile, const ModeRules *mode)
{
    return mode->is_lesson ? stock_of_each(LENT_STOCK) : profile->stock;
}

Phrase profile_daily_name(const ModeRules *mode)
{
    return mode_is_run(mode) ? phrase("%s-" DAILY_NAME, mode->name) : phrase(DAILY_NAME);
}

bool profile_round_is_lent(const Round *round)
{
    return round_mode(round)->is_lesson || round->setup.unpaid || round->setup.daily ||
           setup_has_code(&round->setup);
}

Phrase profile_record_name(const Round *round)
{
    const ModeRules *mode = round_mode(round);
    return phrase("%s%s", round->setup.daily ? profile_daily_name(mode).text : mode->name,
                  round->setup.assisted ? ASSISTED_ENDING : "");
}

bool profile_round_is_official(const Round *round)
{
    return !round_mode(round)->is_lesson && !round->setup.unpaid;
}

bool profile_round_counts(const Round *round)
{
    return profile_round_is_official(round) &&
           (round->status != ROUND_PLAYING || round_mode(round)->pays_if_left);
}

bool profile_has_paid_run(const Profile *profile, const ModeRules *mode, const RoundSetup *setup)
{
    return tally_get(&profile->played, mode->name) > setup->rounds_before;
}

bool profile_is_full(const Profile *profile)
{
    return profile->best.refusals > 0 || profile->played.refusals > 0 ||
           profile->stars.refusals > 0 || profile->styles.refusals > 0 ||
           profile->progress.refusals > 0 || profile->collected.refusals > 0 ||
           profile->runs.refusals > 0;
}

/* Returns as much as there was room for. */
static int32_t pay(Profile *profile, int32_t coins)
{
    const int32_t paid = int_min(coins, MONEY_LIMIT - profile->money);
    profile->money += paid;
    return paid;
}

bool profile_collect(Profile *profile, const char *name, int32_t coins)
{
    const bool first_time =
        tally_get(&profile->collected, name) == 0 && tally_raise(&profile->collected, name, coins);
    pay(profile, first_time ? coins : 0);
    return first_time;
}

/* A round can use more than it took, if it earns some on the way. The profile can have less than
 * the round took, if a sync has replaced it since. */
static void spend_used_powers(Profile *profile, const Round *round)
{
    const RoundSetup *setup = &round->setup;
    const bool owes = !profile_round_is_lent(round) && !mode_is_run(round_mode(round));
    for (PowerKind kind = 0; owes && kind < POWER_COUNT; kind++) {
        const int32_t used = int_min(round_powers_used(round, kind), setup->stock.count[kind]);
        profile->stock.count[kind] = int_max(profile->stock.count[kind] - used, 0);
    }
}

/* Returns what the day has paid in all. */
static int32_t note_daily_pay(Tally *paid, int32_t day, int32_t coins)
{
    const Phrase date = calendar_date(day);
    const int32_t before = tally_get(paid, date.text);
    if (coins > 0 && before == 0 && paid->count == TALLY_CAPACITY) {
        tally_remove(paid, tally_first_name(paid));
    }
    tally_raise(paid, date.text, int_add(before, coins));
    return int_add(before, coins);
}

static Settlement reward(Profile *profile, const Round *round)
{
    const RoundSetup *setup = &round->setup;
    const Result result = round_result(round);
    const Phrase record = profile_record_name(round);
    Settlement settlement = {.coins = pay(profile, result_coins(&result))};
    if (setup->daily && mode_is_run(round_mode(round))) {
        note_daily_pay(&profile->daily_runs_paid, setup->day, settlement.coins);
    } else if (setup->daily) {
        profile->daily_day = setup->day;
        profile->daily_coins = note_daily_pay(&profile->daily_paid, setup->day, settlement.coins);
    }
    const char *stars_name = setup->level_name != NULL ? setup->level_name : record.text;
    settlement.new_stars = tally_raise(&profile->stars, stars_name, result.stars);
    settlement.new_best = round_mode(round)->campaign == NULL &&
                          tally_raise(&profile->best, record.text, result.score);
    return settlement;
}

Settlement profile_settle(Profile *profile, const Round *round)
{
    if (setup_has_code(&round->setup)) {
        return (Settlement){0};
    }
    const char *mode = round_mode(round)->name;
    /* A saved run is known to be paid by this count, so it must pass the run's own. */
    const int32_t before = int_max(tally_get(&profile->played, mode), round->setup.rounds_before);
    tally_raise(&profile->played, mode, int_add(before, 1));
    spend_used_powers(profile, round);
    return profile_round_counts(round) ? reward(profile, round) : (Settlement){0};
}
