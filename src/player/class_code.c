/* A code is eight digits in base 23. Six hold the round, and two make both the sum of the digits
 * and their sum weighted by place multiples of 23. Since 23 is prime, any two codes then differ in
 * three places or more: no one or two wrong characters, and so no swap, can make another. */
#include "player/class_code.h"

#include "base/random.h"
#include "base/require.h"

#include <string.h>

/* It has no vowels, and no two characters that look alike. */
static const char ALPHABET[] = "123456789CDFHJKMNPRTVWX";

enum {
    BASE = sizeof ALPHABET - 1,
    LENGTH = CLASS_CODE_SIZE - 1,
    ROUND_DIGITS = LENGTH - 2,
    ROUND_VALUES = BASE * BASE * BASE * BASE * BASE * BASE,
    DEALS = 4096,

    /* Multiplying by one stirs the fields into every digit, and by the other undoes that. */
    STIR = 91491221,
    UNSTIR = 42934888
};

_Static_assert((int64_t)STIR *UNSTIR % ROUND_VALUES == 1, "each undoes the other");

static int32_t sum_of(const int32_t *digits, int32_t count, bool weighted)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += digits[i] * (weighted ? i + 1 : 1);
    }
    return sum % BASE;
}

static void spell(ClassCode *code, int32_t deal)
{
    int64_t value = mode_rules(code->mode)->code_number;
    value = value * CODE_MOST_REVISION + code->revision - 1;
    value = value * (CODE_MOST_LEVEL + 1) + code->level;
    value = value * DEALS + deal;
    code->seed = (uint64_t)value;

    int32_t digits[LENGTH];
    value = value * STIR % ROUND_VALUES;
    for (int32_t i = 0; i < ROUND_DIGITS; i++, value /= BASE) {
        digits[i] = (int32_t)(value % BASE);
    }
    const int32_t plain = sum_of(digits, ROUND_DIGITS, false);
    const int32_t weighted = sum_of(digits, ROUND_DIGITS, true);
    digits[LENGTH - 1] = ((LENGTH - 1) * plain + BASE - weighted) % BASE;
    digits[LENGTH - 2] = (2 * BASE - plain - digits[LENGTH - 1]) % BASE;
    for (int32_t i = 0; i < LENGTH; i++) {
        code->text[i] = ALPHABET[digits[i]];
    }
}

/* Three letters in a row could be a word in some language, and 1, 3, 4 and 5 pass for letters. */
static bool could_raise_a_laugh(const char *text)
{
    for (int32_t i = 0; i < LENGTH; i++) {
        if (strcspn(&text[i], "26789") >= 3) {
            return true;
        }
    }
    return strstr(text, "69") != NULL || strstr(text, "88") != NULL || strstr(text, "666") != NULL;
}

ClassCode class_code_make(Mode mode, int32_t level, uint64_t chance)
{
    const ModeRules *rules = mode_rules(mode);
    ClassCode code = {.mode = mode, .revision = mode_newest_revision(rules), .level = level};
    REQUIRE(rules->code_number > 0 && rules->code_number <= CODE_MOST_MODE);
    REQUIRE(code.revision <= CODE_MOST_REVISION && level >= 0 && level <= CODE_MOST_LEVEL);
    const int32_t first = (int32_t)(random_next(&(Random){chance}) % DEALS);
    for (int32_t i = 0; i == 0 || (i < DEALS && could_raise_a_laugh(code.text)); i++) {
        spell(&code, (first + i) % DEALS);
    }
    return code;
}

/* In capitals. A Chinese keyboard may give the wide form of any character. */
static uint32_t plain_form(const char *character)
{
    const uint32_t point = text_code_point(character);
    const bool wide = point >= 0xFF01 && point <= 0xFF5E;
    return text_capital(wide ? point - 0xFF01 + '!' : point);
}

static bool is_among(uint32_t point, const char *characters)
{
    while (*characters != '\0' && text_code_point(characters) != point) {
        characters += text_character_size(characters);
    }
    return *characters != '\0';
}

/* BASE if it is none. */
static int32_t digit_of(uint32_t point)
{
    /* What could be read or typed in place of each, on a Russian keyboard too. */
    static const char *const LOOK_ALIKES[BASE] = {"IL|", "Z", "З",    "",  "S", "GБ", "",  "BВ",
                                                  "",    "С", "O0QО", "",  "Н", "",   "К", "М",
                                                  "",    "Р", "",     "Т", "U", "",   "Х"};
    int32_t digit = 0;
    while (digit < BASE && point != (uint32_t)ALPHABET[digit] &&
           !is_among(point, LOOK_ALIKES[digit])) {
        digit++;
    }
    return digit;
}

static bool read_digits(int32_t digits[LENGTH], const char *typed, Error *error)
{
    int32_t count = 0;
    bool known = true;
    for (; text_character_size(typed) > 0 && count <= LENGTH; typed += text_character_size(typed)) {
        const uint32_t point = plain_form(typed);
        if (!is_among(point, " \t-\u00A0\u3000") && count++ < LENGTH) {
            digits[count - 1] = digit_of(point);
            known = known && digits[count - 1] < BASE;
        }
    }
    if (count != LENGTH || *typed != '\0') {
        return FAIL(error, "A class code has eight letters and digits.");
    }
    return (known && sum_of(digits, LENGTH, false) == 0 && sum_of(digits, LENGTH, true) == 0) ||
           FAIL(error, "That code is not right. Check each letter and digit.");
}

static Mode mode_numbered(GameTable games, int64_t code_number)
{
    for (int32_t i = 0; code_number > 0 && i < games_mode_count(games); i++) {
        if (mode_rules(games_mode(games, i))->code_number == code_number) {
            return games_mode(games, i);
        }
    }
    return (Mode){0};
}

bool class_code_read(ClassCode *code, GameTable games, const char *typed, Error *error)
{
    int32_t digits[LENGTH] = {0};
    if (!read_digits(digits, typed, error)) {
        return false;
    }
    int64_t value = 0;
    for (int32_t i = ROUND_DIGITS - 1; i >= 0; i--) {
        value = value * BASE + digits[i];
    }
    value = value * UNSTIR % ROUND_VALUES;
    const int32_t deal = (int32_t)(value % DEALS);
    value /= DEALS;
    ClassCode read = {.level = (int32_t)(value % (CODE_MOST_LEVEL + 1))};
    value /= CODE_MOST_LEVEL + 1;
    read.revision = (int32_t)(value % CODE_MOST_REVISION) + 1;
    read.mode = mode_numbered(games, value / CODE_MOST_REVISION);

    if (read.mode.game == NULL || read.revision > mode_newest_revision(mode_rules(read.mode)) ||
        (read.level > 0) != (mode_rules(read.mode)->campaign != NULL)) {
        return class_code_refuse_as_newer(error);
    }
    spell(&read, deal);
    *code = read;
    return true;
}

bool class_code_refuse_as_newer(Error *error)
{
    return FAIL(error, "That code is not right, or it needs a newer version of the game.");
}

Phrase class_code_spaced(const char *text)
{
    const int half = (int)strlen(text) / 2;
    return phrase("%.*s %s", half, text, &text[half]);
}

void class_code_set_up(RoundSetup *setup, const ClassCode *code)
{
    text_copy(setup->code, sizeof setup->code, code->text);
    setup->revision = code->revision;
    setup->seed = random_stream(code->seed, 0, 0).state;
    setup->stock = stock_of_each(1);
    setup->run = (RunSetup){0};
    setup->stars_before = 0;
    setup->unpaid = true;
}
