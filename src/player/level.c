#include "player/levels.h"

#include "base/file_name.h"
#include "levels/file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static LevelRef ref_to(LevelSource source, const char *file)
{
    LevelRef ref = {.source = source};
    text_copy(ref.file, sizeof ref.file, file);
    return ref;
}

LevelRef level_given(const char *path)
{
    return ref_to(LEVEL_GIVEN, path);
}

LevelRef level_own(const char *file)
{
    return ref_to(LEVEL_OWN, file);
}

LevelRef level_held(const char *name, const char *bytes, size_t size)
{
    LevelRef ref = ref_to(LEVEL_HELD, name);
    ref.bytes = bytes;
    ref.size = size;
    return ref;
}

bool level_is_official(const LevelRef *ref)
{
    return ref->source == LEVEL_SHIPPED;
}

bool level_goes_by_number(const ModeRules *mode, const LevelRef *ref)
{
    return level_is_official(ref) && mode->campaign->numbered_count > 0;
}

Phrase level_name(const ModeRules *mode, const LevelRef *ref)
{
    if (level_goes_by_number(mode, ref)) {
        return phrase("%s/%d", mode->name, ref->index + 1);
    }
    Phrase name = {""};
    const char *ending = strrchr(ref->file, '.');
    const size_t length = ending != NULL ? (size_t)(ending - ref->file) : strlen(ref->file);
    text_format(name.text, TALLY_NAME_SIZE, "%s/%.*s", mode->name, (int)length, ref->file);
    text_mend(name.text);
    return name;
}

Phrase level_path(const ModeRules *mode, const LevelRef *ref)
{
    return phrase("%s/%s", mode->campaign->folder, ref->file);
}

int32_t level_number(const Level *level)
{
    return level->data != NULL && level_is_official(&level->ref) ? level->ref.index + 1 : 0;
}

const char *level_words(const LevelRef *ref, const char *text)
{
    return level_is_official(ref) && text[0] != '\0' ? tr(text) : text;
}

static bool refuse_kind_of_file(Error *error)
{
    return FAIL(error, "The game reads only plain text. Save this as a .txt file.");
}

bool level_has_fit_name(const char *file, Error *error)
{
    const char *ending = strrchr(file, '.');
    const bool is_text = ending != NULL && strlen(ending) == 4 &&
                         tolower((uint8_t)ending[1]) == 't' && tolower((uint8_t)ending[2]) == 'x' &&
                         tolower((uint8_t)ending[3]) == 't';
    return is_text || refuse_kind_of_file(error);
}

static bool read_file(const ModeRules *mode, const Host *host, const LevelRef *ref, Bytes *file,
                      LevelFault *fault)
{
    if (ref->source == LEVEL_OWN && !level_has_fit_name(ref->file, &fault->cause)) {
        fault->line = 0;
        return false;
    }
    const Place place = ref->source == LEVEL_OWN ? PLACE_DATA : PLACE_ASSETS;
    const ReadOutcome outcome =
        ref->source == LEVEL_GIVEN
            ? host->read(host->self, PLACE_GIVEN, ref->file, file, &fault->cause)
            : host->read(host->self, place, level_path(mode, ref).text, file, &fault->cause);
    fault->line = outcome == READ_MISSING ? 0 : 1;
    return outcome == READ_OK;
}

/* Host.decode takes such a line for Windows-1252. UTF-16 always has zero bytes. */
static void warn_of_guess(const char *bytes, size_t size, LevelFaults *faults)
{
    if (text_is_utf8(bytes, size) || memchr(bytes, 0, size) != NULL) {
        return;
    }
    LevelFault fault = {.line = 1, .spot = WHOLE_FILE, .is_warning = true};
    const char *end = memchr(bytes, '\n', size);
    for (size_t at = 0; end != NULL && text_is_utf8(&bytes[at], (size_t)(end - bytes) - at);) {
        fault.line++;
        at = (size_t)(end - bytes) + 1;
        end = memchr(&bytes[at], '\n', size - at);
    }
    error_set(&fault.cause, "The file is not Unicode, so it was read as Windows-1252. If letters "
                            "look wrong, choose Save As in your editor, and the encoding UTF-8.");
    level_faults_add(faults, &fault);
}

static bool is_rich_text(const char *bytes, size_t size)
{
    static const char MARK[] = "{\\rtf";
    return size >= strlen(MARK) && memcmp(bytes, MARK, strlen(MARK)) == 0;
}

bool level_fetch(const ModeRules *mode, const Host *host, const LevelRef *ref, Bytes *text,
                 LevelFaults *faults)
{
    LevelFault fault = {.line = 1, .spot = WHOLE_FILE};
    Bytes file = {0};
    bool fetched = ref->bytes != NULL || read_file(mode, host, ref, &file, &fault);
    const char *bytes = ref->bytes != NULL ? ref->bytes : file.data;
    const size_t size = ref->bytes != NULL ? ref->size : file.size;
    fetched = fetched && level_is_small_enough(size, &fault.cause) &&
              (!is_rich_text(bytes, size) || refuse_kind_of_file(&fault.cause)) &&
              host->decode(host->self, bytes, size, text, &fault.cause);
    if (fetched) {
        warn_of_guess(bytes, size, faults);
    } else {
        level_faults_add(faults, &fault);
    }
    free(file.data);
    return fetched;
}

static int32_t line_of(const char *text, const char *piece)
{
    const char *found = strstr(text, piece);
    int32_t line = 1;
    for (; found != NULL && text < found; text++) {
        line += *text == '\n';
    }
    return line;
}

static void warn_of_boxes(const LevelFormat *format, const void *level, const char *text,
                          const Host *host, LevelFaults *faults)
{
    for (LevelSpot spot = {0}; spot.section < format->section_count; spot.section++) {
        const LevelSection *section = &format->sections[spot.section];
        for (spot.key = 0; spot.key < section->key_count; spot.key++) {
            const LevelKey *key = &section->keys[spot.key];
            const char *value = key->kind == VALUE_TEXT ? level_text(format, level, spot) : "";
            if (!host->can_draw(host->self, value)) {
                LevelFault fault = {line_of(text, value), spot, .is_warning = true};
                /* TRANSLATORS: A key of the file, such as name or hint. */
                error_set(&fault.cause, "The game cannot draw some of the characters in %s.",
                          key->name);
                level_faults_add(faults, &fault);
            }
        }
    }
}

const char *level_title(const ModeRules *mode, const Level *level)
{
    if (level->shows_file_name) {
        return file_name_of(level->ref.file);
    }
    return level_words(&level->ref, mode->campaign->card(level->data).name);
}

bool level_examine(Level *level, const ModeRules *mode, const Host *host, const LevelRef *ref,
                   LevelFaults *faults)
{
    const LevelFormat *format = mode->campaign->format;
    Bytes text = {0};
    if (!level_fetch(mode, host, ref, &text, faults)) {
        return false;
    }
    /* A held level's bytes lie after its data, so that Retry can read them again. */
    const size_t kept = ref->source == LEVEL_HELD ? ref->size : 0;
    char *data = malloc(format->level_size + kept);
    const bool valid = data != NULL && level_read(format, text.data, text.size, data, faults);
    const bool is_foreign = valid && !level_is_official(ref);
    if (is_foreign) {
        warn_of_boxes(format, data, text.data, host, faults);
    }
    free(text.data);
    if (!valid) {
        free(data);
        return false;
    }
    *level = (Level){*ref, level_name(mode, ref), data, .owned = data};
    level->shows_file_name = is_foreign && ref->file[0] != '\0' &&
                             !host->can_draw(host->self, mode->campaign->card(data).name);
    level->ref.bytes = kept > 0 ? memcpy(&data[format->level_size], ref->bytes, kept) : NULL;
    if (level_goes_by_number(mode, ref)) {
        mode->campaign->set_number(data, ref->index + 1);
    }
    return true;
}

bool level_load(Level *level, const ModeRules *mode, const Host *host, const LevelRef *ref,
                Error *error)
{
    LevelFaults faults = {0};
    const bool loaded = level_examine(level, mode, host, ref, &faults);
    if (!loaded) {
        level_explain(ref, level_faults_worst(&faults), error);
    }
    level_faults_free(&faults);
    return loaded;
}

void level_free(Level *level)
{
    free(level->owned);
    level->owned = NULL;
    level->data = NULL;
    level->ref.bytes = NULL;
}

bool level_explain(const LevelRef *ref, const LevelFault *fault, Error *error)
{
    if (fault == NULL) {
        return FAIL(error, "There is not enough memory.");
    }
    *error = fault->cause;
    if (fault->line > 0 && ref->file[0] == '\0') {
        error_set(error, "Line %d", fault->line);
        error_join(error, ": ", &fault->cause);
    } else if (fault->line > 0) {
        char place[sizeof ref->file + sizeof ":2147483647"];
        text_format(place, sizeof place, "%s:%d", ref->file, fault->line);
        error_locate(error, place);
    }
    return false;
}
