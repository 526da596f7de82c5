#include "player/language.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

#define ENDING ".mo"
#define CODE_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-@"

/* TRANSLATORS: Not the word for English, but your language's own name for itself, as it should
 * stand in the list of languages: "Bahasa Indonesia", "Español". */
static const char *const OWN_NAME = MSG_IN("name of this language", "English");

static void add_code(void *visitor, const char *name, uint64_t stamp)
{
    (void)stamp;
    LanguageList *list = visitor;
    const size_t length = strspn(name, CODE_CHARACTERS);
    LanguageCode code = {""};
    if (length == 0 || !text_equal(&name[length], ENDING) ||
        !text_append(code.text, sizeof code.text, name, length)) {
        return;
    }
    bool is_new = list->count < LANGUAGE_CAPACITY;
    for (int32_t i = 0; i < list->count; i++) {
        is_new = is_new && !text_equal(list->codes[i].text, code.text);
    }
    if (is_new) {
        list->codes[list->count++] = code;
    }
}

static int compare_codes(const void *a, const void *b)
{
    return strcmp(((const LanguageCode *)a)->text, ((const LanguageCode *)b)->text);
}

LanguageList language_list(const Host *host)
{
    LanguageList list = {{{ENGLISH_CODE}}, 1};
    host->list(host->self, PLACE_ASSETS, LANGUAGE_FOLDER, add_code, &list);
    host->list(host->self, PLACE_DATA, LANGUAGE_FOLDER, add_code, &list);
    qsort(&list.codes[1], (size_t)list.count - 1, sizeof(LanguageCode), compare_codes);
    return list;
}

/* The part of a code or a wish before any of these signs. */
static Phrase head_of(const char *text, const char *signs)
{
    return phrase("%.*s", (int)strcspn(text, signs), text);
}

static LanguageCode match_one(const LanguageList *list, const char *wish)
{
    const Phrase exact = head_of(wish, ":.");
    const Phrase tongue = head_of(exact.text, "_-@");
    if (text_equal(tongue.text, "C") || text_equal(tongue.text, "POSIX")) {
        return list->codes[0];
    }
    LanguageCode near = {""};
    for (int32_t i = 0; i < list->count; i++) {
        const LanguageCode code = list->codes[i];
        if (text_equal(code.text, exact.text)) {
            return code;
        }
        if (near.text[0] == '\0' && text_equal(head_of(code.text, "_-@").text, tongue.text)) {
            near = code;
        }
    }
    return near;
}

LanguageCode language_match(const LanguageList *list, const char *wishes)
{
    LanguageCode code = {""};
    while (code.text[0] == '\0' && *wishes != '\0') {
        code = match_one(list, wishes);
        wishes += strcspn(wishes, ":");
        wishes += strspn(wishes, ":");
    }
    return code;
}

static Phrase file_name(LanguageCode code)
{
    return phrase(LANGUAGE_FOLDER "/%s" ENDING, code.text);
}

static void load(LanguageFile *file, const Host *host, Place place, LanguageCode code,
                 Error *problem)
{
    const Phrase name = file_name(code);
    const ReadOutcome outcome = host->read(host->self, place, name.text, &file->bytes, problem);
    if (outcome == READ_FAILED) {
        return;
    }
    error_clear(problem);
    if (outcome == READ_MISSING) {
        return;
    }
    if (file->bytes.size > (size_t)CATALOGUE_MOST_KILOBYTES * 1024) {
        error_set(problem, "The translation %s is not used, because it is larger than %d kB.",
                  name.text, CATALOGUE_MOST_KILOBYTES);
    } else if (!catalogue_read(&file->catalogue, file->bytes.data, file->bytes.size)) {
        error_set(problem, "The translation %s is damaged, and is not used.", name.text);
    }
}

static void unload(LanguageFile *file)
{
    catalogue_free(&file->catalogue);
    free(file->bytes.data);
    file->bytes = (Bytes){0};
}

static void use_file(LanguageFile *file, const Host *host, Place place, LanguageCode code,
                     const Catalogue *beneath, Notice *notice)
{
    Error problem;
    load(file, host, place, code, &problem);
    Catalogue *catalogue = &file->catalogue;
    catalogue->beneath = beneath;
    words_use(catalogue);
    if (problem.message[0] != '\0') {
        notice_post(notice, &problem);
    } else if (catalogue->dropped_count > 0) {
        const char *context_end = strchr(catalogue->first_dropped, CONTEXT_END[0]);
        const char *english = context_end != NULL ? context_end + 1 : catalogue->first_dropped;
        /* TRANSLATORS: For someone who is trying out a translation. Its doubled percent signs stay
         * doubled.
         */
        notice_say(notice,
                   "Some texts in %s are not used (%d in all). They are too long, or their %%s and "
                   "%%d do not match the English. The first is “%s”.",
                   file_name(code).text, catalogue->dropped_count, phrase("%.120s", english).text);
    }
}

void language_use(Language *language, const Host *host, LanguageCode code, Notice *notice)
{
    language_close(language);
    language->code = code;
    use_file(&language->shipped, host, PLACE_ASSETS, code, NULL, notice);
    /* Only a file that is listed is read, so a data folder's own troubles are not told twice. */
    LanguageList own = {0};
    host->list(host->self, PLACE_DATA, LANGUAGE_FOLDER, add_code, &own);
    if (own.count > 0) {
        use_file(&language->own, host, PLACE_DATA, code, &language->shipped.catalogue, notice);
    }
}

void language_close(Language *language)
{
    words_use(NULL);
    unload(&language->shipped);
    unload(&language->own);
}

Phrase language_name(const Host *host, LanguageCode code)
{
    Phrase name = phrase("%s", text_equal(code.text, ENGLISH_CODE) ? "English" : code.text);
    const Place places[] = {PLACE_ASSETS, PLACE_DATA};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        LanguageFile file = {0};
        Error ignored; /* it is told if the language is chosen */
        load(&file, host, places[i], code, &ignored);
        const char *own_name = catalogue_find(&file.catalogue, OWN_NAME, 1);
        name = own_name != NULL ? phrase("%s", own_name) : name;
        unload(&file);
    }
    return name;
}
