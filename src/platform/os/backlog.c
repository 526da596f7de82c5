#include "backlog.h"

#include "os.h"
#include "worker.h"

#include "base/hash.h"
#include "base/require.h"

#include <stdlib.h>
#include <string.h>

/* A round's end makes fewer than ten changes. One that finds no room is waited for. */
enum {
    CAPACITY = 64
};

/* The worker has the first `handed` changes, and sets their fates; the main thread adds after them.
 * Both read the rest of each change, so there is nothing to lock. */
struct Backlog {
    Job job;
    Worker worker;
    DataFolder *folder;
    Change *changes[CAPACITY];
    int32_t count;
    int32_t handed;
    int32_t failed; /* how many, at the front, had failed when the worker last came back */
    Error news;
};

static bool depends_on(const Change *change, const Change *earlier)
{
    return text_equal(change->after.text, earlier->name.text) ||
           text_equal(change->name.text, earlier->name.text);
}

/* What another program has put in a file's place may still need what was to be removed. */
static void heed(Change *change, const Change *earlier)
{
    if (change->fate != FATE_UNTRIED || !depends_on(change, earlier)) {
        return;
    }
    if (earlier->fate == FATE_FAILED) {
        change->fate = FATE_FAILED;
        change->fault = earlier->fault;
    } else if (earlier->fate == FATE_OVERTAKEN && change->bytes.data == NULL) {
        change->fate = FATE_OVERTAKEN;
    }
}

static void carry_out(Job *job)
{
    const Backlog *backlog = (const Backlog *)job;
    for (int32_t i = 0; i < backlog->handed; i++) {
        Change *change = backlog->changes[i];
        for (int32_t earlier = 0; earlier < i; earlier++) {
            heed(change, backlog->changes[earlier]);
        }
        if (change->fate == FATE_UNTRIED) {
            change_carry_out(change, backlog->folder);
        }
    }
}

static void dispatch(Backlog *backlog)
{
    for (int32_t i = 0; i < backlog->count; i++) {
        Change *change = backlog->changes[i];
        change->fate = change->fate == FATE_FAILED ? FATE_UNTRIED : change->fate;
    }
    backlog->handed = backlog->count;
    worker_add(&backlog->worker, &backlog->job);
}

static void add_news(Backlog *backlog, const Change *change)
{
    Error words;
    change_report(change, &words);
    error_join(&backlog->news, " ", &words);
}

/* Only the first failure is news: a full disk refuses every file, and again at each try. */
static void take_stock(Backlog *backlog)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < backlog->handed; i++) {
        Change *change = backlog->changes[i];
        for (int32_t later = backlog->handed; later < backlog->count; later++) {
            heed(backlog->changes[later], change);
        }
        const bool failed = change->fate == FATE_FAILED;
        if ((failed && kept == 0 && i >= backlog->failed) ||
            (change->fate == FATE_OVERTAKEN && change->aside.text[0] != '\0')) {
            add_news(backlog, change);
        }
        if (failed) {
            backlog->changes[kept++] = change;
        } else {
            backlog->folder->changes += change->fate == FATE_DONE ? 1 : 0;
            change_free(change);
        }
    }
    backlog->failed = kept;
    for (int32_t i = backlog->handed; i < backlog->count; i++) {
        backlog->changes[kept++] = backlog->changes[i];
    }
    backlog->count = kept;
    backlog->handed = 0;
}

static void await_worker(Backlog *backlog)
{
    if (worker_await(&backlog->worker) != NULL) {
        take_stock(backlog);
    }
}

static void try_all(Backlog *backlog)
{
    await_worker(backlog);
    if (backlog->count > 0) {
        dispatch(backlog);
        await_worker(backlog);
    }
}

Backlog *backlog_open(DataFolder *folder)
{
    Backlog *backlog = calloc(1, sizeof *backlog);
    if (backlog != NULL) {
        backlog->job.run = carry_out;
        backlog->folder = folder;
    }
    return backlog;
}

void backlog_close(Backlog *backlog)
{
    REQUIRE(!backlog_is_busy(backlog));
    worker_close(&backlog->worker);
    for (int32_t i = 0; i < backlog->count; i++) {
        change_free(backlog->changes[i]);
    }
    free(backlog);
}

bool backlog_add(Backlog *backlog, Change *change, bool wait, Error *error)
{
    const bool is_removal = change->bytes.data == NULL; /* nobody asks how one went */
    if (backlog->count < CAPACITY && (is_removal || (!wait && backlog->failed == 0))) {
        backlog->changes[backlog->count++] = change;
        return true;
    }
    try_all(backlog);
    for (int32_t i = 0; i < backlog->count; i++) {
        heed(change, backlog->changes[i]);
    }
    return change_make_now(change, backlog->folder, error);
}

bool backlog_take_back(Backlog *backlog, const char *name)
{
    const bool has_fresh = backlog->count > backlog->handed && backlog->count > backlog->failed;
    Change *last = has_fresh ? backlog->changes[backlog->count - 1] : NULL;
    if (last == NULL || last->bytes.data == NULL || !text_equal(last->name.text, name)) {
        return false;
    }
    backlog->count--;
    change_free(last);
    return true;
}

const Change *backlog_find(const Backlog *backlog, const char *name)
{
    for (int32_t i = backlog->count - 1; i >= 0; i--) {
        if (text_equal(backlog->changes[i]->name.text, name)) {
            return backlog->changes[i];
        }
    }
    return NULL;
}

typedef struct Coming {
    Phrase name; /* within the folder */
    uint64_t stamp;
    bool is_removed;
} Coming;

/* The changes are noted first, since a visitor may add to them or wait for them. */
typedef struct Listing {
    Coming *coming;
    int32_t count;
    FileVisitor *visit;
    void *visitor;
} Listing;

static void note_coming(Listing *listing, const Backlog *backlog, const char *folder)
{
    const bool needs_slash = folder[0] != '\0' && !text_ends_with(folder, "/");
    const Phrase start = phrase("%s%s", folder, needs_slash ? "/" : "");
    const size_t length = strlen(start.text);
    for (int32_t i = 0; i < backlog->count; i++) {
        const Change *change = backlog->changes[i];
        const char *name = change->name.text;
        if (strncmp(name, start.text, length) == 0 && strchr(&name[length], '/') == NULL &&
            backlog_find(backlog, name) == change) {
            const Bytes bytes = change->bytes;
            listing->coming[listing->count++] =
                (Coming){phrase("%s", &name[length]),
                         hash_bytes(HASH_START, bytes.data, bytes.size), bytes.data == NULL};
        }
    }
}

static void visit_if_staying(void *self, const char *name, uint64_t stamp)
{
    const Listing *listing = self;
    for (int32_t i = 0; i < listing->count; i++) {
        const char *coming = listing->coming[i].name.text;
        if (text_equal(name, coming) || text_equal(name, phrase("%s" DRAFT_ENDING, coming).text)) {
            return;
        }
    }
    listing->visit(listing->visitor, name, stamp);
}

void backlog_list(Backlog *backlog, const char *folder, const char *path, FileVisitor *visit,
                  void *visitor)
{
    Listing listing = {calloc((size_t)backlog->count + 1, sizeof(Coming)), 0, visit, visitor};
    if (listing.coming != NULL) {
        note_coming(&listing, backlog, folder);
    } else {
        try_all(backlog);
    }
    os_list(path, visit_if_staying, &listing);
    for (int32_t i = 0; i < listing.count; i++) {
        if (!listing.coming[i].is_removed) {
            visit(visitor, listing.coming[i].name.text, listing.coming[i].stamp);
        }
    }
    free(listing.coming);
}

void backlog_advance(Backlog *backlog)
{
    if (worker_collect(&backlog->worker) != NULL) {
        take_stock(backlog);
    }
    if (backlog->handed == 0 && backlog->count > backlog->failed) {
        dispatch(backlog);
    }
}

bool backlog_is_busy(const Backlog *backlog)
{
    return backlog->handed > 0 || backlog->count > backlog->failed;
}

void backlog_finish(Backlog *backlog)
{
    try_all(backlog);
    try_all(backlog);
}

bool backlog_take_news(Backlog *backlog, Error *news)
{
    if (backlog->news.message[0] == '\0') {
        return false;
    }
    *news = backlog->news;
    error_clear(&backlog->news);
    return true;
}
