#include "support/stored.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "platform/computer.h"
#include "support/check.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void stored_put(FakeHost *fake, const char *name, const char *members)
{
    const uint64_t sum = hash_bytes(hash_bytes(HASH_START, members, strlen(members)), "}", 1);
    char text[FAKE_FILE_SIZE];
    assert_true(
        text_format(text, sizeof text, "{\"checksum\": \"%016" PRIx64 "\",%s}", sum, members));
    fake_host_put(fake, name, text, strlen(text));
}

static bool load(const FakeHost *fake, const StoreFormat *format, void *value)
{
    Store store = {.host = &fake->host, .format = format, .value = value};
    Error notice;
    return store_load(&store, &notice);
}

void stored_load_sample(const StoreFormat *format, const char *sample, void *value)
{
    char path[4096];
    assert_true(text_format(path, sizeof path, "%s/tests/samples/%s", PROJECT_FOLDER, sample));
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        fail_msg("Cannot open %s.", path);
        return;
    }
    char data[FAKE_FILE_SIZE];
    const size_t size = fread(data, 1, sizeof data, file);
    assert_int_equal(fclose(file), 0);

    FakeHost fake;
    fake_host_start(&fake);
    fake_host_put(&fake, format->file, data, size);
    assert_true(load(&fake, format, value));
}

typedef struct Copying {
    const Host *from;
    FakeHost *to;
    const char *prefix;
} Copying;

/* What cannot be read is a folder. */
static void copy_file(void *visitor, const char *name, uint64_t stamp)
{
    (void)stamp;
    const Copying *copying = visitor;
    const Phrase path = phrase("%s%s", copying->prefix, name);
    Bytes file = {0};
    Error error;
    if (copying->from->read(copying->from->self, PLACE_DATA, path.text, &file, &error) == READ_OK) {
        fake_host_put(copying->to, path.text, file.data, file.size);
        free(file.data);
    }
}

void stored_copy_folder(FakeHost *fake, const char *path)
{
    static const char *const FOLDERS[] = {"", "levels/", "replays/"};
    Computer computer;
    Error error;
    assert_true(computer_open(&computer, STORAGE_CHOSEN, path, &error));
    for (int32_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        computer.host.list(&computer, PLACE_DATA, FOLDERS[i], copy_file,
                           &(Copying){&computer.host, fake, FOLDERS[i]});
    }
}

void stored_put_folder(FakeHost *fake, const char *sample)
{
    char path[4096];
    assert_true(text_format(path, sizeof path, "%s/tests/samples/%s", PROJECT_FOLDER, sample));
    stored_copy_folder(fake, path);
}

bool stored_load_members(const StoreFormat *format, const char *members, void *value)
{
    FakeHost fake;
    fake_host_start(&fake);
    stored_put(&fake, format->file, members);
    return load(&fake, format, value);
}

void stored_round_trip(const StoreFormat *format, void *saved, void *loaded)
{
    FakeHost fake;
    fake_host_start(&fake);
    Error error;
    assert_true(store_save(&(Store){.host = &fake.host, .format = format, .value = saved}, &error));
    assert_true(load(&fake, format, loaded));
}
