/* Whose progress a file is, and how it stands to what they have here. */
#include "player/transfer.h"

#include "base/file_name.h"
#include "base/numbers.h"
#include "player/library.h"
#include "player/round_log.h"

#include <stdlib.h>
#include <string.h>

typedef struct WaitingRun {
    bool is_there;
    uint64_t seed;
    int32_t ticks;
} WaitingRun;

/* A file may be left of a run that has been paid. */
static WaitingRun waiting_run(const Progress *progress, const ModeRules *mode)
{
    const Bytes file = progress_file_in(progress->runs, mode->name);
    Replay replay = {0};
    Error ignored;
    const bool waits = file.data != NULL && replay_read(&replay, file, &ignored) &&
                       !profile_has_paid_run(&progress->profile, mode, &replay.setup);
    const WaitingRun run = {waits, replay.setup.seed, waits ? replay.outcome.ticks : 0};
    replay_free(&replay);
    return run;
}

Glance transfer_glance(const Progress *progress, GameTable games)
{
    const Profile *profile = &progress->profile;
    const Records *records = &progress->records;
    Glance glance = {profile->money, .rounds = tally_total(&profile->played, ""),
                     .last_day = records->latest_count > 0 ? records->latest[0].day : 0};
    for (int32_t number = 0; number < games_mode_count(games); number++) {
        const Mode mode = games_mode(games, number);
        glance.stars = int_add(glance.stars, library_total_stars(mode, profile));
        const WaitingRun run = waiting_run(progress, mode_rules(mode));
        glance.has_run = glance.has_run || run.is_there;
        glance.run_ticks = int_max(glance.run_ticks, run.ticks);
    }
    return glance;
}

static bool prints_alike(const StoreFormat *format, const void *one, const void *other)
{
    cJSON *documents[] = {cJSON_CreateObject(), cJSON_CreateObject()};
    const bool alike = format->write(documents[0], one) && format->write(documents[1], other) &&
                       cJSON_Compare(documents[0], documents[1], true);
    cJSON_Delete(documents[0]);
    cJSON_Delete(documents[1]);
    return alike;
}

static bool is_same(const Progress *one, const Progress *other)
{
    return prints_alike(&PROFILE_FORMAT, &one->profile, &other->profile) &&
           prints_alike(&RECORDS_FORMAT, &one->records, &other->records) &&
           prints_alike(&OWN_STARS_FORMAT, &one->own_stars, &other->own_stars) &&
           cJSON_Compare(one->runs, other->runs, true);
}

static bool is_untouched(const Progress *progress)
{
    const Profile first = profile_new();
    return prints_alike(&PROFILE_FORMAT, &progress->profile, &first) &&
           progress->records.latest_count == 0 && progress->records.board_count == 0 &&
           progress->own_stars.count == 0 && cJSON_GetArraySize(progress->runs) == 0;
}

/* A round is known by its replay's name, which holds a hash of all that happened in it. NULL if
 * there has been none. */
static const char *latest_round(const Progress *progress)
{
    return progress->records.latest_count > 0 ? progress->records.latest[0].replay : NULL;
}

static bool remembers(const Progress *progress, const char *round)
{
    return round == NULL ||
           (round[0] != '\0' && (records_mention_replay(&progress->records, round) ||
                                 json_member(progress->log, file_name_stem(round).text) != NULL));
}

/* A log also has the rounds that an import has set aside, so the profiles' counts must agree with
 * it. A run that waits in the other must have been finished in the one, or be no further behind. */
static bool has_come_as_far(const Progress *one, const Progress *other, GameTable games)
{
    bool has = true;
    for (int32_t number = 0; has && number < games_mode_count(games); number++) {
        const ModeRules *mode = mode_rules(games_mode(games, number));
        const int32_t lead = tally_get(&one->profile.played, mode->name) -
                             tally_get(&other->profile.played, mode->name);
        const WaitingRun ours = waiting_run(one, mode);
        const WaitingRun theirs = waiting_run(other, mode);
        const bool has_run = !theirs.is_there || (ours.is_there && ours.seed == theirs.seed &&
                                                  ours.ticks >= theirs.ticks);
        has = lead > 0 || (lead == 0 && has_run);
    }
    return has;
}

Kinship transfer_compare(const Progress *file, const Progress *own, const Player *player)
{
    if (is_untouched(own)) {
        return KINSHIP_FIRST;
    }
    if (is_same(file, own)) {
        return KINSHIP_SAME;
    }
    const GameTable games = player->games;
    const char *theirs = latest_round(file);
    const bool file_has_all =
        remembers(file, latest_round(own)) && has_come_as_far(file, own, games);
    const bool own_has_all =
        (remembers(own, theirs) || round_log_has(player->host, games, theirs)) &&
        has_come_as_far(own, file, games);
    if (file_has_all == own_has_all) {
        return KINSHIP_DIFFERENT;
    }
    return file_has_all ? KINSHIP_NEWER : KINSHIP_OLDER;
}

static bool hold_against(Import *import, const Player *player, Error *error)
{
    Progress *own = progress_of(player, error);
    if (own == NULL) {
        return false;
    }
    import->target = player->member.number;
    import->replaced = transfer_glance(own, player->games);
    import->kinship = transfer_compare(import->progress, own, player);
    progress_free(own);
    return true;
}

static bool hold_against_member(Import *import, const Member *member, const Player *present,
                                Error *error)
{
    if (member->number == present->member.number) {
        return hold_against(import, present, error);
    }
    Player *other = malloc(sizeof *other);
    if (other == NULL) {
        return FAIL(error, "There is not enough memory.");
    }
    player_open(other, present->shared, member, present->games, present->notice);
    const bool held = hold_against(import, other, error);
    free(other); /* they have changed nothing, so there is nothing to close */
    return held;
}

/* A file with a name is for the player of that name, and one with none for whoever is playing. A
 * lone player who has neither a name nor any progress is only waiting to be someone. */
static bool find_target(Import *import, const Roster *roster, const Player *present, Error *error)
{
    const char *name = import->progress->name;
    const Member *member = name[0] != '\0' ? roster_find_named(roster, name) : &present->member;
    if (member != NULL) {
        return hold_against_member(import, member, present, error);
    }
    Import first = *import;
    if (roster_count(roster, false) == 1 && present->member.name[0] == '\0' &&
        hold_against(&first, present, error) && first.kinship == KINSHIP_FIRST) {
        *import = first;
        return true;
    }
    return roster_has_room(roster, error);
}

/* The file's name, or "Ana 2" if that is taken. Letters make way for the number if they must. */
static void find_new_name(Import *import, const Roster *roster)
{
    const char *name = import->progress->name;
    size_t kept = strlen(name);
    Error ignored;
    for (int32_t number = 1; roster_has_room(roster, &ignored);) {
        Phrase wish =
            name[0] != '\0' ? phrase("%.*s %d", (int)kept, name, number) : say("Player %d", number);
        if (!name_tidy(import->new_name, number == 1 && kept > 0 ? name : wish.text, &ignored)) {
            if (kept == 0) {
                break;
            }
            kept--;
        } else if (roster_find_named(roster, import->new_name) != NULL) {
            number++;
        } else {
            return;
        }
    }
    import->new_name[0] = '\0';
}

bool transfer_consider(Import *import, Bytes file, const Roster *roster, const Player *present,
                       Error *error)
{
    *import = (Import){.progress = progress_read(present->games, present->shared, file, error)};
    if (import->progress == NULL || !find_target(import, roster, present, error)) {
        progress_free(import->progress);
        import->progress = NULL;
        return false;
    }
    import->offered = transfer_glance(import->progress, present->games);
    find_new_name(import, roster);
    return true;
}
