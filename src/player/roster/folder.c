#include "player/folder.h"

#include "base/require.h"

enum {
    HANDED_AT_ONCE = 4
};

/* The game's own names are far shorter than a Phrase. Any other is cut, and so is not found. */
static Phrase inside(const PlayerFolder *folder, const char *name)
{
    return phrase(PLAYERS_FOLDER "/%d%s%s", folder->number, name[0] != '\0' ? "/" : "", name);
}

static ReadOutcome read_file(void *self, Place place, const char *name, Bytes *contents,
                             Error *error)
{
    const PlayerFolder *folder = self;
    const Phrase own = inside(folder, name);
    return folder->shared->read(folder->shared->self, place, place == PLACE_DATA ? own.text : name,
                                contents, error);
}

static void list_files(void *self, Place place, const char *name, FileVisitor *visit, void *visitor)
{
    const PlayerFolder *folder = self;
    const Phrase own = inside(folder, name);
    folder->shared->list(folder->shared->self, place, place == PLACE_DATA ? own.text : name, visit,
                         visitor);
}

static bool replace_file(void *self, const char *name, const char *data, size_t size, Error *error)
{
    const PlayerFolder *folder = self;
    return folder->shared->replace(folder->shared->self, inside(folder, name).text, data, size,
                                   error);
}

static bool save_file(void *self, const Save *save, Error *error)
{
    const PlayerFolder *folder = self;
    const Phrase name = inside(folder, save->name);
    const Phrase after = inside(folder, save->after != NULL ? save->after : "");
    const Phrase aside = inside(folder, save->aside != NULL ? save->aside : "");
    const Save own = {name.text, save->data, save->size, save->after != NULL ? after.text : NULL,
                      save->aside != NULL ? aside.text : NULL};
    return folder->shared->save(folder->shared->self, &own, error);
}

static void remove_file(void *self, const char *name)
{
    const PlayerFolder *folder = self;
    folder->shared->remove(folder->shared->self, inside(folder, name).text);
}

static bool take_back(void *self, const char *name)
{
    const PlayerFolder *folder = self;
    return folder->shared->take_back(folder->shared->self, inside(folder, name).text);
}

static bool make_sure(void *self, const char *name, Error *error)
{
    const PlayerFolder *folder = self;
    return folder->shared->make_sure(folder->shared->self, inside(folder, name).text, error);
}

static bool show_folder(void *self, const char *name, Error *error)
{
    const PlayerFolder *folder = self;
    return folder->shared->show_folder(folder->shared->self, inside(folder, name).text, error);
}

static bool hand_over(void *self, const char *const *names, Error *error)
{
    const PlayerFolder *folder = self;
    Phrase own[HANDED_AT_ONCE];
    const char *own_names[HANDED_AT_ONCE + 1] = {NULL};
    for (int32_t i = 0; names[i] != NULL; i++) {
        REQUIRE(i < HANDED_AT_ONCE);
        own[i] = inside(folder, names[i]);
        own_names[i] = own[i].text;
    }
    return folder->shared->hand_over(folder->shared->self, own_names, error);
}

/* The rest are the same for every player. */

static const Host *shared_of(const void *self)
{
    const PlayerFolder *folder = self;
    return folder->shared;
}

static void ask_for_files(void *self)
{
    shared_of(self)->ask_for_files(shared_of(self)->self);
}

static bool decode(void *self, const char *bytes, size_t size, Bytes *text, Error *error)
{
    return shared_of(self)->decode(shared_of(self)->self, bytes, size, text, error);
}

static bool copy_text(void *self, const char *text, Error *error)
{
    return shared_of(self)->copy_text(shared_of(self)->self, text, error);
}

static bool can_draw(void *self, const char *text)
{
    return shared_of(self)->can_draw(shared_of(self)->self, text);
}

static bool paste_text(void *self, Bytes *text, Error *error)
{
    return shared_of(self)->paste_text(shared_of(self)->self, text, error);
}

static uint64_t fresh_seed(void *self)
{
    return shared_of(self)->fresh_seed(shared_of(self)->self);
}

static int32_t today(void *self)
{
    return shared_of(self)->today(shared_of(self)->self);
}

static Phrase key_label(void *self, int32_t key)
{
    return shared_of(self)->key_label(shared_of(self)->self, key);
}

void player_folder_open(PlayerFolder *folder, const Host *shared, int32_t number)
{
    /* Without the fields' names, so that the compiler asks for any that a Host gains. */
    const Host own = {folder,
                      read_file,
                      decode,
                      list_files,
                      replace_file,
                      save_file,
                      remove_file,
                      take_back,
                      make_sure,
                      show_folder,
                      hand_over,
                      shared->ask_for_files != NULL ? ask_for_files : NULL,
                      copy_text,
                      paste_text,
                      fresh_seed,
                      today,
                      key_label,
                      can_draw,
                      shared->in_browser,
                      shared->page_address};
    *folder = (PlayerFolder){number == FIRST_PLAYER ? *shared : own, shared, number};
}
