#include "base/file_name.h"

#include "base/numbers.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_STEM_BYTES = 60
};

const char *file_name_of(const char *path)
{
    const char *name = path;
    for (const char *at = path; *at != '\0'; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return name;
}

Phrase file_name_stem(const char *path)
{
    const char *name = file_name_of(path);
    const char *ending = strrchr(name, '.');
    return phrase("%.*s", (int)(ending != NULL ? (size_t)(ending - name) : strlen(name)), name);
}

/* Leaves out all that a file system gives a meaning to, and the marks that turn text around. */
static bool suits_a_file_name(const char *character)
{
    const uint8_t lead = (uint8_t)character[0];
    if (lead < 0x80U) {
        return isalnum(lead) || strchr(" _-", lead) != NULL;
    }
    const bool is_control = lead == 0xC2U && (uint8_t)character[1] <= 0xA0U;
    const bool is_punctuation = lead == 0xE2U && (uint8_t)character[1] <= 0x81U;
    return !is_control && !is_punctuation;
}

bool file_name_is_device(const char *stem)
{
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "com", "lpt"};
    char start[4] = "";
    for (size_t i = 0; i < 3 && stem[i] != '\0'; i++) {
        start[i] = (char)tolower((uint8_t)stem[i]);
    }
    for (int32_t i = 0; i < COUNT_OF(DEVICES); i++) {
        if (text_equal(start, DEVICES[i])) {
            return !isalpha((uint8_t)stem[3]) && strlen(stem) <= strlen("com¹");
        }
    }
    return false;
}

Phrase file_name_from(const char *text)
{
    Phrase mended = phrase("%s", text);
    text_mend(mended.text);
    Phrase stem = {""};
    for (const char *at = mended.text; *at != '\0'; at += text_character_size(at)) {
        if (suits_a_file_name(at) && (stem.text[0] != '\0' || strchr(" -", *at) == NULL)) {
            text_append(stem.text, LONGEST_STEM_BYTES, at, text_character_size(at));
        }
    }
    for (size_t end = strlen(stem.text); end > 0 && stem.text[end - 1] == ' '; end--) {
        stem.text[end - 1] = '\0';
    }
    return stem;
}

Phrase file_name_folder(const char *path)
{
    const char *name = file_name_of(path);
    return phrase("%.*s", name > path ? (int)(name - path) - 1 : 0, path);
}
