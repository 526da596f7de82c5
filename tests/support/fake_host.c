#include "support/fake_host.h"

#include "base/file_name.h"
#include "base/hash.h"
#include "base/require.h"
#include "platform/computer.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

FakeFile *fake_host_file(FakeHost *fake, const char *name)
{
    for (int32_t i = 0; i < fake->file_count; i++) {
        if (text_equal(fake->files[i].name.text, name)) {
            return &fake->files[i];
        }
    }
    return NULL;
}

void fake_host_put(FakeHost *fake, const char *name, const char *data, size_t size)
{
    REQUIRE(fake->files != NULL);
    FakeFile *file = fake_host_file(fake, name);
    if (file == NULL) {
        assert_true(fake->file_count < FAKE_FILE_CAPACITY);
        file = &fake->files[fake->file_count++];
    }
    assert_true(size <= FAKE_FILE_SIZE);
    file->name = phrase("%s", name);
    file->size = size;
    memmove(file->data, data, size);
}

const Host *fake_host_real(void)
{
    static Computer computer;
    Error error;
    assert_true(computer_open(&computer, STORAGE_NONE, NULL, &error));
    return &computer.host;
}

static ReadOutcome read_file(void *self, Place place, const char *name, Bytes *contents,
                             Error *error)
{
    if (place == PLACE_ASSETS) {
        return fake_host_real()->read(fake_host_real()->self, place, name, contents, error);
    }
    FakeHost *fake = self;
    const FakeFile *file = fake_host_file(fake, name);
    fake->reads += file != NULL ? 1 : 0;
    if (file == NULL) {
        error_set(error, "Cannot read %s:", name);
        error_add(error, "No such file or directory.");
        return READ_MISSING;
    }
    char *data = fake->unreadable ? NULL : calloc(file->size + 1, 1);
    if (data == NULL) {
        error_set(error, "Cannot read %s: Permission denied.", name);
        return READ_FAILED;
    }
    *contents = (Bytes){memcpy(data, file->data, file->size), file->size};
    return READ_OK;
}

static bool decode(void *self, const char *bytes, size_t size, Bytes *text, Error *error)
{
    (void)self;
    return fake_host_real()->decode(fake_host_real()->self, bytes, size, text, error);
}

static void list_files(void *self, Place place, const char *folder, FileVisitor *visit,
                       void *visitor)
{
    if (place == PLACE_ASSETS) {
        fake_host_real()->list(fake_host_real()->self, place, folder, visit, visitor);
        return;
    }
    const FakeHost *fake = self;
    const Phrase prefix = phrase("%s%s", folder, folder[0] != '\0' ? "/" : "");
    for (int32_t i = 0; i < fake->file_count; i++) {
        const FakeFile *file = &fake->files[i];
        if (strncmp(file->name.text, prefix.text, strlen(prefix.text)) == 0 &&
            strchr(file->name.text + strlen(prefix.text), '/') == NULL) {
            visit(visitor, file->name.text + strlen(prefix.text),
                  hash_bytes(HASH_START, file->data, file->size));
        }
    }
}

static bool show_folder(void *self, const char *folder, Error *error)
{
    (void)error;
    FakeHost *fake = self;
    assert_false(fake->host.in_browser);
    fake->folder_shown = phrase("%s", folder);
    return true;
}

static bool hand_over(void *self, const char *const *names, Error *error)
{
    FakeHost *fake = self;
    for (int32_t i = 0; names[i] != NULL; i++) {
        assert_non_null(fake_host_file(fake, names[i]));
        fake->handed_over =
            phrase("%s%s%s", i > 0 ? fake->handed_over.text : "", i > 0 ? " " : "", names[i]);
    }
    return fake->host.in_browser || show_folder(self, file_name_folder(names[0]).text, error);
}

static void ask_for_files(void *self)
{
    FakeHost *fake = self;
    fake->pickers_opened++;
}

static bool replace_file(void *self, const char *name, const char *data, size_t size, Error *error)
{
    FakeHost *fake = self;
    if (fake->writes >= fake->write_limit) {
        return FAIL(error, "Cannot save %s: No space left on device.", name);
    }
    fake->writes++;
    fake_host_put(fake, name, data, size);
    return true;
}

static uint64_t fresh_seed(void *self)
{
    FakeHost *fake = self;
    fake->seeds_given++;
    return fake->seeds_given;
}

/* With no window, these are a US keyboard's. */
static Phrase key_label(void *self, int32_t key)
{
    (void)self;
    return fake_host_real()->key_label(fake_host_real()->self, key);
}

static void remove_file(void *self, const char *name)
{
    FakeHost *fake = self;
    FakeFile *file = fake_host_file(fake, name);
    if (file != NULL) {
        const FakeFile *last = &fake->files[--fake->file_count];
        file->name = last->name;
        file->size = last->size;
        memmove(file->data, last->data, last->size);
    }
}

static bool save_file(void *self, const Save *save, Error *error)
{
    if (save->data == NULL) {
        remove_file(self, save->name);
        return true;
    }
    return replace_file(self, save->name, save->data, save->size, error);
}

/* Every save is done at once, so none is left to take back or to wait for. */
static bool take_back(void *self, const char *name)
{
    (void)self;
    (void)name;
    return false;
}

static bool make_sure(void *self, const char *name, Error *error)
{
    (void)self;
    (void)name;
    (void)error;
    return true;
}

static int32_t today(void *self)
{
    const FakeHost *fake = self;
    return fake->today;
}

static bool copy_text(void *self, const char *text, Error *error)
{
    (void)error;
    FakeHost *fake = self;
    assert_true(text_copy(fake->clipboard.text, sizeof fake->clipboard.text, text));
    return true;
}

static bool paste_text(void *self, Bytes *text, Error *error)
{
    (void)error;
    const FakeHost *fake = self;
    const size_t size = strlen(fake->clipboard.text);
    *text = (Bytes){malloc(size + 1), size};
    assert_non_null(text->data);
    memcpy(text->data, fake->clipboard.text, size + 1);
    return true;
}

enum {
    CHRISTMAS_2026 = 20812
};

void fake_host_start(FakeHost *fake)
{
    static FakeFile files[FAKE_FILE_CAPACITY];
    *fake = (FakeHost){.files = files, .write_limit = INT32_MAX, .today = CHRISTMAS_2026};
    fake->host = (Host){
        .self = fake,
        .read = read_file,
        .decode = decode,
        .list = list_files,
        .replace = replace_file,
        .save = save_file,
        .remove = remove_file,
        .take_back = take_back,
        .make_sure = make_sure,
        .show_folder = show_folder,
        .hand_over = hand_over,
        .copy_text = copy_text,
        .paste_text = paste_text,
        .can_draw = fake_host_real()->can_draw,
        .fresh_seed = fresh_seed,
        .today = today,
        .key_label = key_label,
        .page_address = "",
    };
}

void fake_host_enter_browser(FakeHost *fake)
{
    fake->host.in_browser = true;
    fake->host.ask_for_files = ask_for_files;
    fake->host.page_address = FAKE_PAGE_ADDRESS;
}
