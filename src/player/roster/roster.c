#include "player/roster.h"

#include "name_tag.h"

#include "base/require.h"

Phrase member_label(const Member *member)
{
    return member->name[0] != '\0' ? phrase("%s", member->name) : say("Player %d", member->number);
}

int32_t roster_count(const Roster *roster, bool deleted)
{
    int32_t count = 0;
    for (int32_t i = 0; i < roster->roll.count; i++) {
        count += roster->roll.members[i].deleted == deleted;
    }
    return count;
}

const Member *roster_at(const Roster *roster, bool deleted, int32_t index)
{
    for (int32_t i = 0; i < roster->roll.count; i++) {
        if (roster->roll.members[i].deleted == deleted && index-- == 0) {
            return &roster->roll.members[i];
        }
    }
    return NULL;
}

/* The count if there is none. */
static int32_t index_of(const Roll *roll, int32_t number)
{
    int32_t index = 0;
    while (index < roll->count && roll->members[index].number != number) {
        index++;
    }
    return index;
}

const Member *roster_find(const Roster *roster, int32_t number)
{
    const int32_t index = index_of(&roster->roll, number);
    return index < roster->roll.count ? &roster->roll.members[index] : NULL;
}

/* One who has no name answers to what they are shown as, and to the English for it. */
static bool answers_to(const Member *member, const char *name)
{
    return name_is_same(member_label(member).text, name) ||
           (member->name[0] == '\0' &&
            name_is_same(phrase("Player %d", member->number).text, name));
}

const Member *roster_find_named(const Roster *roster, const char *name)
{
    char tidy[PLAYER_NAME_SIZE];
    Error ignored;
    const int32_t count = name_tidy(tidy, name, &ignored) ? roster->roll.count : 0;
    for (int32_t i = 0; i < count; i++) {
        const Member *member = &roster->roll.members[i];
        if (!member->deleted && answers_to(member, tidy)) {
            return member;
        }
    }
    return NULL;
}

const Member *roster_last(const Roster *roster)
{
    const Member *last = roster_find(roster, roster->roll.last);
    return last != NULL && !last->deleted ? last : roster_at(roster, false, 0);
}

int32_t roster_rarest_picture(const Roster *roster)
{
    int32_t uses[PICTURE_COUNT] = {0};
    for (int32_t i = 0; i < roster->roll.count; i++) {
        uses[roster->roll.members[i].picture % PICTURE_COUNT] += !roster->roll.members[i].deleted;
    }
    int32_t rarest = 0;
    for (int32_t picture = 1; picture < PICTURE_COUNT; picture++) {
        rarest = uses[picture] < uses[rarest] ? picture : rarest;
    }
    return rarest;
}

/* One for whom there is no room, or whose name another has, waits among the deleted. */
static void take_in(Roster *roster, int32_t number)
{
    Member member = {number, .picture = roster_rarest_picture(roster)};
    name_tag_read(roster->store.host, &member);
    member.deleted = roster_count(roster, false) >= MOST_PLAYERS ||
                     roster_find_named(roster, member.name) != NULL;
    roster->roll.members[roster->roll.count++] = member;
}

void roster_refresh(Roster *roster)
{
    Error problem;
    if (!store_load(&roster->store, &problem)) {
        notice_post(roster->notice, &problem);
    }
    for (int32_t number = FIRST_PLAYER; number <= ROSTER_CAPACITY; number++) {
        if (roster_find(roster, number) == NULL &&
            (number == FIRST_PLAYER || name_tag_folder_is_used(roster->store.host, number))) {
            take_in(roster, number);
        }
    }
    if (roster_count(roster, false) == 0) {
        roster->roll.members[0].deleted = false;
    }
}

void roster_open(Roster *roster, const Host *host, Notice *notice)
{
    *roster = (Roster){.store = {host, &ROLL_FORMAT, .value = &roster->roll}, .notice = notice};
    roster_refresh(roster);
}

static void save(Roster *roster)
{
    Error problem;
    if (!store_save(&roster->store, &problem)) {
        notice_post(roster->notice, &problem);
    }
}

void roster_close(Roster *roster)
{
    if (roster->store.unsaved) {
        save(roster);
    }
}

static Member *member_to_change(Roster *roster, int32_t number)
{
    const int32_t index = index_of(&roster->roll, number);
    REQUIRE(index < roster->roll.count);
    return &roster->roll.members[index];
}

static bool is_name_free(const Roster *roster, const Member *member, Error *error)
{
    const Member *other = roster_find_named(roster, member->name);
    return other == NULL || other->number == member->number ||
           FAIL(error, "There is already a player called %s. Each player needs their own name.",
                member->name);
}

bool roster_has_room(const Roster *roster, Error *error)
{
    return roster_count(roster, false) < MOST_PLAYERS ||
           FAIL(error, "This computer has room for %d players. Delete one to make room.",
                MOST_PLAYERS);
}

/* A deleted player's number is given out again only when there is no other, and only if someone has
 * emptied their folder. */
static int32_t free_number(const Roster *roster)
{
    for (int32_t number = FIRST_PLAYER; number <= ROSTER_CAPACITY; number++) {
        if (roster_find(roster, number) == NULL) {
            return number;
        }
    }
    for (int32_t number = FIRST_PLAYER + 1; number <= ROSTER_CAPACITY; number++) {
        if (roster_find(roster, number)->deleted &&
            !name_tag_folder_is_used(roster->store.host, number)) {
            return number;
        }
    }
    return NO_PLAYER;
}

/* The tag comes first. If the list is then not saved, the next start finds the folder. */
bool roster_add(Roster *roster, const char *name, int32_t picture, int32_t *number, Error *error)
{
    Member member = {free_number(roster), .picture = picture};
    if (!name_tidy(member.name, name, error) || !is_name_free(roster, &member, error) ||
        !roster_has_room(roster, error)) {
        return false;
    }
    if (member.number == NO_PLAYER && roster->store.host->in_browser) {
        return FAIL(error, "Deleted players take up all the room. Bring one back instead.");
    }
    if (member.number == NO_PLAYER) {
        return FAIL(error, "Deleted players take up all the room. Remove some of their folders "
                           "from the data folder.");
    }
    if (!name_tag_write(roster->store.host, &member, error)) {
        return false;
    }
    Roll *roll = &roster->roll;
    const int32_t index = index_of(roll, member.number);
    roll->count += index == roll->count;
    roll->members[index] = member;
    save(roster);
    *number = member.number;
    return true;
}

bool roster_change(Roster *roster, int32_t number, const char *name, int32_t picture, Error *error)
{
    Member *member = member_to_change(roster, number);
    Member changed = *member;
    changed.picture = picture;
    const bool renamed = !text_equal(member->name, name);
    if (renamed &&
        !(name_tidy(changed.name, name, error) && is_name_free(roster, &changed, error) &&
          name_tag_write(roster->store.host, &changed, error))) {
        return false;
    }
    *member = changed;
    save(roster);
    return true;
}

bool roster_delete(Roster *roster, int32_t number, Error *error)
{
    Member *member = member_to_change(roster, number);
    if (!member->deleted && roster_count(roster, false) == 1) {
        return FAIL(error, "The only player cannot be deleted.");
    }
    member->deleted = true;
    save(roster);
    return true;
}

bool roster_bring_back(Roster *roster, int32_t number, Error *error)
{
    Member *member = member_to_change(roster, number);
    if (!roster_has_room(roster, error) || !is_name_free(roster, member, error)) {
        return false;
    }
    member->deleted = false;
    save(roster);
    return true;
}

void roster_set_last(Roster *roster, int32_t number)
{
    if (roster_last(roster)->number != number) {
        roster->roll.last = number;
        save(roster);
    }
}

void roster_set_opens_all(Roster *roster, bool opens_all)
{
    roster->roll.opens_all = opens_all;
    save(roster);
}
