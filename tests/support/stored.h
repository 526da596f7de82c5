/* Stored files to test with: the committed samples, and documents with a valid checksum. */
#ifndef TESTS_SUPPORT_STORED_H
#define TESTS_SUPPORT_STORED_H

#include "player/store.h"
#include "support/fake_host.h"

/* `members` is what stands between the checksum and the closing brace. */
void stored_put(FakeHost *fake, const char *name, const char *members);

/* Loads a file of tests/samples/, and fails the test if there is any complaint. */
void stored_load_sample(const StoreFormat *format, const char *sample, void *value);

/* Copies a real folder, with its levels and replays, into the data folder. */
void stored_copy_folder(FakeHost *fake, const char *path);
/* The same for one of tests/samples/. */
void stored_put_folder(FakeHost *fake, const char *sample);

/* Whether a file of these members loads with no complaint. */
bool stored_load_members(const StoreFormat *format, const char *members, void *value);

/* Saves one value in an empty data folder and loads it into the other. */
void stored_round_trip(const StoreFormat *format, void *saved, void *loaded);

#endif
