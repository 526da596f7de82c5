/* A Host whose data folder is in memory, and whose writes can be made to fail. Its assets are the
 * real ones. */
#ifndef TESTS_SUPPORT_FAKE_HOST_H
#define TESTS_SUPPORT_FAKE_HOST_H

#include "base/host.h"

#define FAKE_PAGE_ADDRESS "https://school.example/game/"

enum {
    FAKE_FILE_CAPACITY = 320,
    FAKE_FILE_SIZE = 384 * 1024
};

typedef struct FakeFile {
    Phrase name;
    char data[FAKE_FILE_SIZE];
    size_t size;
} FakeFile;

typedef struct FakeHost {
    Host host;
    FakeFile *files;
    int32_t file_count;
    int32_t reads;       /* of files that are there, outside the assets */
    int32_t writes;      /* how many have succeeded */
    int32_t write_limit; /* once this many have, the disk is full */
    bool unreadable;
    uint64_t seeds_given;
    Phrase folder_shown;
    Phrase handed_over; /* the latest names, with a space between two */
    int32_t pickers_opened;
    struct {
        char text[4096];
    } clipboard;
    int32_t today;
} FakeHost;

/* The host points into the FakeHost, which must therefore stay where it is. All fake hosts share
 * one store of files, so use one at a time. */
void fake_host_start(FakeHost *fake);

/* Makes a started host a web page's, at FAKE_PAGE_ADDRESS. Call it before anything uses the host.
 */
void fake_host_enter_browser(FakeHost *fake);

/* The real one, with no data folder: for the assets, the decoding of text and the names of keys. */
const Host *fake_host_real(void);

/* NULL if there is no such file. */
FakeFile *fake_host_file(FakeHost *fake, const char *name);

void fake_host_put(FakeHost *fake, const char *name, const char *data, size_t size);

#endif
