#include "player/store.h"

#include "store_copy.h"

#include "base/numbers.h"

#include <inttypes.h>

#define BACKUP_ENDING ".backup"

/* The three copies that can differ, and what has come of comparing them. */
typedef struct Review {
    Store *store;
    StoreCopy file;
    StoreCopy backup;
    StoreCopy ours;       /* missing until something has been loaded or changed */
    uint64_t held_before; /* the checksum of what the value came from */
    bool needs_mending;   /* the next start would find the same, and tell it again */
    bool has_kept_aside;
    Error *notice;
} Review;

static void lock(Review *review, const Error *cause)
{
    if (!review->store->locked) {
        review->store->locked = true;
        error_join(review->notice, " ", cause);
        error_add(review->notice, "It is left as it is, and changes will not be saved.");
    }
}

/* It comes from the contents, so that it never replaces another copy. */
static Phrase name_aside(const Store *store, const StoreCopy *copy)
{
    return phrase("%s%s%08" PRIx32, store->format->file,
                  copy->condition == CONDITION_DAMAGED ? STORE_DAMAGED_MARK : STORE_KEPT_MARK,
                  (uint32_t)copy->lineage.checksum);
}

static bool keep_aside(Review *review, const StoreCopy *copy)
{
    const Host *host = review->store->host;
    const char *file = review->store->format->file;
    const bool damaged = copy->condition == CONDITION_DAMAGED;
    const Phrase aside = name_aside(review->store, copy);
    Error failure;
    if (!host->replace(host->self, aside.text, copy->bytes.data, copy->bytes.size, &failure)) {
        lock(review, &failure);
        return false;
    }
    review->has_kept_aside = true;
    if (!damaged) {
        error_add(review->notice, "Two copies of %s differed. The one not in use is kept as %s.",
                  file, aside.text);
    } else if (copy == &review->file || review->file.condition != CONDITION_DAMAGED) {
        /* If both are damaged, the advice that follows says so in fewer words. */
        error_add(review->notice, "%s was damaged or edited, and is kept as %s.", copy->name.text,
                  aside.text);
    }
    return true;
}

static bool follows(const StoreCopy *later, const StoreCopy *earlier)
{
    return later->lineage.follows == earlier->lineage.checksum;
}

/* Clocks and files' dates cannot be trusted across computers, so only the contents decide. */
static bool is_later(const StoreFormat *format, const StoreCopy *copy, const StoreCopy *other)
{
    if (follows(copy, other) || follows(other, copy)) {
        return follows(copy, other);
    }
    return format->rounds != NULL &&
           format->rounds(copy->document) > format->rounds(other->document);
}

/* NULL if none is sound. Of equals, a change that is not saved yet comes first, and then what has
 * come from outside. */
static StoreCopy *latest_copy(Review *review)
{
    const Store *store = review->store;
    StoreCopy *const incoming[] = {&review->file, &review->backup};
    StoreCopy *latest = NULL;
    for (int32_t i = 0; i < COUNT_OF(incoming); i++) {
        StoreCopy *copy = incoming[i];
        if (copy->condition == CONDITION_SOUND &&
            copy->lineage.checksum != store->seen.held.checksum &&
            (latest == NULL || is_later(store->format, copy, latest))) {
            latest = copy;
        }
    }
    StoreCopy *ours = &review->ours;
    if (latest == NULL || ours->condition != CONDITION_SOUND) {
        return ours->condition == CONDITION_SOUND ? ours : latest;
    }
    const bool stays = store->unsaved ? !is_later(store->format, latest, ours)
                                      : is_later(store->format, ours, latest);
    return stays ? ours : latest;
}

/* Returns the copy that the value has afterwards, or NULL. */
static const StoreCopy *take_up_latest(Review *review)
{
    Store *store = review->store;
    const StoreCopy *ours = &review->ours;
    StoreCopy *latest = latest_copy(review);
    for (; latest != NULL && latest != ours; latest = latest_copy(review)) {
        if (ours->condition == CONDITION_SOUND && !follows(latest, ours) &&
            !keep_aside(review, ours)) {
            return ours;
        }
        if (store->format->read(latest->document, store->value)) {
            store->seen.held = latest->lineage;
            store->unsaved = false;
            break;
        }
        latest->condition = CONDITION_DAMAGED;
    }
    return latest;
}

static void respect_unusable(Review *review, const StoreCopy *copy, const StoreCopy *chosen)
{
    if (copy->condition == CONDITION_UNREADABLE && copy == &review->backup && chosen != NULL) {
        review->store->skips_backup = true;
        error_join(review->notice, " ", &copy->problem);
    } else if (copy->condition == CONDITION_UNREADABLE || copy->condition == CONDITION_NEWER) {
        lock(review, &copy->problem);
    }
}

/* Whether the value holds all that the copy does, or the copy has been kept aside already. */
static bool is_spare(const Review *review, const StoreCopy *copy)
{
    const Lineage held = review->store->seen.held;
    const uint64_t checksum = copy->lineage.checksum;
    /* A crash between the two writes leaves the backup one save behind. */
    const bool is_spare_backup =
        copy == &review->backup &&
        (checksum == held.follows || checksum == review->file.lineage.checksum);
    return checksum == held.checksum || checksum == review->held_before || is_spare_backup;
}

static void make_way(Review *review, const StoreCopy *copy)
{
    const bool is_there =
        copy->condition == CONDITION_SOUND || copy->condition == CONDITION_DAMAGED;
    if (is_there && !review->store->locked && !is_spare(review, copy) && keep_aside(review, copy)) {
        review->needs_mending = true;
    }
}

static void tell_what_was_loaded(Review *review, const StoreCopy *loaded)
{
    const char *file = review->store->format->file;
    if (review->ours.condition == CONDITION_SOUND) {
        error_add(review->notice, "%s changed outside the game, and was loaded.", file);
    } else if (loaded == &review->backup) {
        if (review->file.condition == CONDITION_MISSING) {
            error_add(review->notice, "%s was missing.", file);
        }
        if (review->file.condition == CONDITION_SOUND) {
            error_add(review->notice, "The backup was later, so it was loaded.");
        } else {
            error_add(review->notice, "The backup was loaded.");
        }
        review->needs_mending = true;
    }
}

static void compare_copies(Review *review)
{
    Store *store = review->store;
    store_copy_examine(&review->file, store);
    store_copy_examine(&review->backup, store);
    store->seen.file = review->file.mark;
    store->seen.backup = review->backup.mark;
    store->locked = false;
    store->skips_backup = false;
    if (store->unsaved || store->seen.held.checksum != 0) {
        review->ours = store_copy_of_value(store);
        review->ours.lineage = store->unsaved ? review->ours.lineage : store->seen.held;
    }
    const StoreCopy *chosen = take_up_latest(review);
    respect_unusable(review, &review->file, chosen);
    respect_unusable(review, &review->backup, chosen);
    make_way(review, &review->file);
    make_way(review, &review->backup);
    if (chosen != NULL && chosen != &review->ours) {
        tell_what_was_loaded(review, chosen);
    } else if (chosen == NULL && review->needs_mending && store->host->in_browser) {
        error_add(review->notice,
                  "There was no usable backup. If you have exported your progress, import it.");
    } else if (chosen == NULL && review->needs_mending) {
        error_add(review->notice,
                  "There was no usable backup. To recover, close the game and "
                  "put a good copy of %s in its data folder.",
                  store->format->file);
    }
}

/* Returns true if the files should be written now. Keeping a copy aside waits for the disk, and a
 * sync may bring more meanwhile, so it then looks again. */
static bool review_folder(Store *store, bool even_if_unchanged, Error *notice)
{
    error_clear(notice);
    bool needs_mending = false;
    for (bool again = true; again; even_if_unchanged = false) {
        Review review = {store, store_copy_read(store, ""), store_copy_read(store, BACKUP_ENDING),
                         .held_before = store->seen.held.checksum, .notice = notice};
        if (even_if_unchanged || review.file.mark != store->seen.file ||
            review.backup.mark != store->seen.backup) {
            compare_copies(&review);
        }
        store_copy_free(&review.file);
        store_copy_free(&review.backup);
        store_copy_free(&review.ours);
        needs_mending = needs_mending || review.needs_mending;
        again = review.has_kept_aside;
    }
    return needs_mending && !store->locked;
}

static Phrase backup_name(const Store *store)
{
    return phrase("%s" BACKUP_ENDING, store->format->file);
}

static bool write_copies(Store *store, const StoreCopy *copy, Error *error)
{
    const Host *host = store->host;
    const char *file = store->format->file;
    if (copy->condition != CONDITION_SOUND) {
        return FAIL(error, "There is not enough memory to save %s.", file);
    }
    const Bytes bytes = copy->bytes;
    const Phrase aside = name_aside(store, copy);
    if (!host->save(host->self, &(Save){file, bytes.data, bytes.size, .aside = aside.text},
                    error)) {
        return false;
    }
    store->has_saved = true;
    store->seen_before_saving = store->seen;
    store->seen.held = copy->lineage;
    store->seen.file = copy->mark;
    if (store->skips_backup) {
        return true;
    }
    const Phrase backup = backup_name(store);
    const bool backed_up =
        host->save(host->self, &(Save){backup.text, bytes.data, bytes.size, .after = file}, error);
    store->seen.backup = backed_up ? copy->mark : store->seen.backup;
    return backed_up;
}

/* Quick changes then cost one write, and it follows the save that really is before it. */
static void take_back_last_save(Store *store)
{
    const Host *host = store->host;
    if (store->has_saved && host->take_back(host->self, backup_name(store).text) &&
        host->take_back(host->self, store->format->file)) {
        store->seen = store->seen_before_saving;
    }
}

static void write_value(Store *store, Error *notice)
{
    StoreCopy copy = store_copy_of_value(store);
    Error failure;
    store->unsaved = !write_copies(store, &copy, &failure);
    if (store->unsaved) {
        error_join(notice, " ", &failure);
    }
    store_copy_free(&copy);
}

bool store_load(Store *store, Error *notice)
{
    if (review_folder(store, false, notice)) {
        write_value(store, notice);
    }
    return notice->message[0] == '\0';
}

bool store_save(Store *store, Error *notice)
{
    store->unsaved = true;
    take_back_last_save(store);
    /* Whatever locked it may have passed. */
    const bool needs_mending = review_folder(store, store->locked, notice);
    if (store->locked && store->unsaved) {
        const Error cause = *notice;
        error_set(notice, "Not saved: %s.", store->format->file);
        error_join(notice, " ", &cause);
        return false;
    }
    if (store->unsaved || needs_mending) {
        write_value(store, notice);
    }
    return notice->message[0] == '\0';
}

bool store_make_sure(const Store *store, Error *error)
{
    return store->host->make_sure(store->host->self, store->format->file, error);
}
