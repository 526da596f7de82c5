/* The level's file, and the one that holds unsaved work. That one's first line is a comment with
 * the hash of the text that the work set out from, so it is a sound level file too. */
#include "steps.h"

#include "base/hash.h"
#include "player/level_import.h"
#include "player/text_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define MARK "# Unsaved work on "

enum {
    HEAD_SIZE = sizeof MARK - 1 + 16 + 1
};

/* A file is the same one after a sync has given it other line ends. */
static uint64_t hash_of(Bytes text)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < text.size; i++) {
        hash = text.data[i] == '\r' ? hash : hash_bytes(hash, &text.data[i], 1);
    }
    return hash;
}

static Phrase unsaved_path(const Workbench *bench)
{
    return phrase(UNSAVED_FOLDER "/%s-%s", bench->mode->campaign->folder, bench->file.file);
}

static ReadOutcome fetch(const Workbench *bench, Bytes *text, Error *error)
{
    LevelFaults faults = {0};
    ReadOutcome outcome = READ_OK;
    if (!level_fetch(bench->mode, bench->host, &bench->file, text, &faults)) {
        const LevelFault *fault = level_faults_worst(&faults);
        outcome = fault != NULL && fault->line == 0 ? READ_MISSING : READ_FAILED;
        level_explain(&bench->file, fault, error);
    }
    level_faults_free(&faults);
    return outcome;
}

static bool take_text(Workbench *bench, Bytes text, Error *error)
{
    LevelDocument document;
    if (!level_document_open(&document, workbench_format(bench), text.data, text.size, error)) {
        return false;
    }
    steps_take(bench, document);
    bench->step_is_open = false;
    return true;
}

/* As a step after the file's own text, so that one undo is rid of it. */
static void take_up_unsaved(Workbench *bench)
{
    Bytes text = {0};
    Error ignored;
    if (text_file_read(bench->host, unsaved_path(bench).text, &text, &ignored) &&
        strncmp(text.data, MARK, strlen(MARK)) == 0) {
        const size_t head_size = strcspn(text.data, "\n") + 1;
        if (head_size <= text.size &&
            take_text(bench, (Bytes){&text.data[head_size], text.size - head_size}, &ignored) &&
            bench->step > 0) {
            bench->file_hash = strtoull(&text.data[strlen(MARK)], NULL, 16);
        }
    }
    free(text.data);
}

bool workbench_open(Workbench *bench, const ModeRules *mode, const Host *host, const LevelRef *file,
                    Error *error)
{
    *bench = (Workbench){mode, host, *file, .level = malloc(mode->campaign->format->level_size)};
    Bytes text = {0};
    const bool opened = (bench->level != NULL || FAIL(error, "There is not enough memory.")) &&
                        fetch(bench, &text, error) == READ_OK && take_text(bench, text, error);
    if (opened) {
        bench->file_hash = hash_of(text);
        take_up_unsaved(bench);
    } else {
        workbench_close(bench);
    }
    free(text.data);
    return opened;
}

void workbench_close(Workbench *bench)
{
    while (bench->step_count > 0) {
        level_document_close(&bench->steps[--bench->step_count]);
    }
    level_faults_free(&bench->faults);
    free(bench->level);
    bench->level = NULL;
}

bool workbench_is_saved(const Workbench *bench)
{
    return hash_of(workbench_text(bench)) == bench->file_hash;
}

void workbench_discard(const Workbench *bench)
{
    bench->host->remove(bench->host->self, unsaved_path(bench).text);
}

bool workbench_end_step(Workbench *bench, Error *error)
{
    bench->step_is_open = false;
    if (workbench_is_saved(bench)) {
        workbench_discard(bench);
        return true;
    }
    const Bytes text = workbench_text(bench);
    char *data = malloc(HEAD_SIZE + text.size);
    if (data == NULL) {
        return FAIL(error, "There is not enough memory.");
    }
    memcpy(data, phrase(MARK "%016" PRIx64 "\n", bench->file_hash).text, HEAD_SIZE);
    memcpy(&data[HEAD_SIZE], text.data, text.size);
    const Host *host = bench->host;
    const Phrase path = unsaved_path(bench);
    host->take_back(host->self, path.text);
    const bool kept =
        host->save(host->self, &(Save){path.text, data, .size = HEAD_SIZE + text.size}, error);
    free(data);
    return kept;
}

/* A file that cannot be read may hold anything, so it is not written over either. */
static bool may_be_replaced(const Workbench *bench)
{
    Bytes there = {0};
    Error ignored;
    const ReadOutcome outcome = fetch(bench, &there, &ignored);
    const uint64_t hash = hash_of(there);
    free(there.data);
    const bool is_known = hash == bench->file_hash || hash == hash_of(workbench_text(bench));
    return outcome == READ_MISSING || (outcome == READ_OK && is_known);
}

static Phrase stem_of(const LevelRef *file)
{
    return phrase("%.*s", (int)(strlen(file->file) - strlen(".txt")), file->file);
}

bool workbench_save(Workbench *bench, Error *error)
{
    const Host *host = bench->host;
    const Bytes text = workbench_text(bench);
    LevelRef file = bench->file;
    const bool saved = may_be_replaced(bench)
                           ? host->replace(host->self, level_path(bench->mode, &file).text,
                                           text.data, text.size, error)
                           : level_keep(bench->mode, host, stem_of(&bench->file).text, text.data,
                                        text.size, &file, error);
    if (saved) {
        workbench_discard(bench);
        bench->file = file;
        bench->file_hash = hash_of(text);
        bench->step_is_open = false;
    }
    return saved;
}

void workbench_refresh(Workbench *bench)
{
    Bytes text = {0};
    Error ignored;
    if (workbench_is_saved(bench) && fetch(bench, &text, &ignored) == READ_OK &&
        hash_of(text) != bench->file_hash && take_text(bench, text, &ignored)) {
        bench->file_hash = hash_of(text);
    }
    free(text.data);
}
