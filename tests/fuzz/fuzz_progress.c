/* libFuzzer's entry to the reader of progress files and, through it, to each stored format's. */
#include "app/games.h"
#include "base/hash.h"
#include "platform/computer.h"
#include "player/transfer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A file starts with the checksum of all that follows its first comma. */
enum {
    CHECKSUM_START = sizeof "{\"checksum\": \"" - 1,
    CHECKSUM_DIGITS = 16,
    HEAD_SIZE = CHECKSUM_START + CHECKSUM_DIGITS + sizeof "\"," - 1
};

/* What has been read must be written so that it reads again. */
static void read_again(const Progress *progress, const Host *host)
{
    Bytes file = {0};
    Error error;
    Progress *again = progress_write(progress, &file, &error)
                          ? progress_read(games_table(), host, file, &error)
                          : NULL;
    if (again == NULL || transfer_glance(again, games_table()).rounds !=
                             transfer_glance(progress, games_table()).rounds) {
        abort();
    }
    progress_free(again);
    free(file.data);
}

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Computer computer;
    Error error = {0};
    const Bytes file = {calloc(size + 1, 1), size};
    if (file.data == NULL || !computer_open(&computer, STORAGE_NONE, NULL, &error)) {
        abort();
    }
    memcpy(file.data, data, size);
    /* No mutation would get past the checksum by luck. */
    if (size > HEAD_SIZE) {
        const Phrase sum =
            phrase("%016" PRIx64, hash_bytes(HASH_START, file.data + HEAD_SIZE, size - HEAD_SIZE));
        memcpy(file.data + CHECKSUM_START, sum.text, CHECKSUM_DIGITS);
    }
    progress_is_one(&computer.host, file);
    Progress *progress = progress_read(games_table(), &computer.host, file, &error);
    if (progress != NULL) {
        read_again(progress, &computer.host);
    } else if (error.message[0] == '\0') {
        abort(); /* a refusal must give its cause */
    }
    progress_free(progress);
    free(file.data);
    return 0;
}
