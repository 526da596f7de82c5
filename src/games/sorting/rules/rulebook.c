#include "rulebook.h"

#include <string.h>

enum {
    /* Of cells with an excuse line. A plaster on a cell that does not need it keeps a player from
     * reading the plaster alone. */
    EXCUSED_PERCENT = 45,
    IDLE_EXCUSE_PERCENT = 15,
    FOCUS_PERCENT = 35
};

Rulebook rulebook_plain(void)
{
    Rulebook book = {
        .lines = {SIGN_SIZE, SIGN_DAMAGE, SIGN_GROWTH}, .line_count = 3, .shows_verdict = true};
    memcpy(book.signs, SIGNS, sizeof book.signs);
    return book;
}

bool sign_is_scale(Sign sign)
{
    return sign < SCALE_COUNT;
}

bool sign_is_odd(const SignInfo *info, int32_t reading)
{
    return reading < info->healthy.low || reading > info->healthy.high;
}

static bool is_excuse(const Rulebook *book, int32_t line)
{
    return line < book->line_count && book->signs[book->lines[line]].excuses;
}

int32_t rulebook_list_suspects(const Rulebook *book, int32_t lines[LINE_CAPACITY])
{
    int32_t count = 0;
    for (int32_t line = 0; line < book->line_count; line++) {
        if (!is_excuse(book, line)) {
            lines[count++] = line;
        }
    }
    return count;
}

bool rulebook_has_excuse(const Rulebook *book, int32_t line)
{
    return is_excuse(book, line + 1);
}

static bool is_odd(const Rulebook *book, const uint8_t readings[SIGN_COUNT], int32_t line)
{
    return sign_is_odd(&book->signs[book->lines[line]], readings[book->lines[line]]);
}

static bool is_excused(const Rulebook *book, const uint8_t readings[SIGN_COUNT], int32_t line)
{
    return rulebook_has_excuse(book, line) && is_odd(book, readings, line) &&
           is_odd(book, readings, line + 1);
}

static bool shows_cancer(const Rulebook *book, const uint8_t readings[SIGN_COUNT], int32_t line)
{
    return !is_excuse(book, line) && is_odd(book, readings, line) &&
           !is_excused(book, readings, line);
}

bool rulebook_finds_cancer(const Rulebook *book, const uint8_t readings[SIGN_COUNT])
{
    for (int32_t line = 0; line < book->line_count; line++) {
        if (shows_cancer(book, readings, line)) {
            return true;
        }
    }
    return false;
}

bool rulebook_line_tells(const Rulebook *book, const uint8_t readings[SIGN_COUNT], int32_t line)
{
    if (rulebook_finds_cancer(book, readings)) {
        return shows_cancer(book, readings, line);
    }
    for (int32_t other = 0; other < book->line_count; other++) {
        if (is_excused(book, readings, other)) {
            return line == other + 1;
        }
    }
    return !is_excuse(book, line);
}

int32_t rulebook_deciding_line(const Rulebook *book, const Nature *nature)
{
    for (int32_t line = 0; line < book->line_count; line++) {
        if ((nature->cancer || is_excuse(book, line)) &&
            rulebook_line_tells(book, nature->readings, line)) {
            return line;
        }
    }
    return NO_LINE;
}

static int32_t last_odd_range(const SignInfo *info)
{
    return info->odd[1].high > 0 ? 1 : 0;
}

static Range any_odd_range(Random *random, const SignInfo *info)
{
    return info->odd[random_between(random, 0, last_odd_range(info))];
}

static Nature plain_nature(const Rulebook *book, Random *random, bool cancer)
{
    Nature nature = {.cancer = cancer};
    for (Sign sign = 0; sign < SCALE_COUNT; sign++) {
        const SignInfo *info = &book->signs[sign];
        const Range range = cancer ? any_odd_range(random, info) : info->healthy;
        nature.readings[sign] = (uint8_t)random_between(random, range.low, range.high);
    }
    return nature;
}

/* Readings that keep the book's margin from the ends of the healthy range. */
static Range clear_range(const Rulebook *book, Random *random, const SignInfo *info, bool odd)
{
    const Range healthy = info->healthy;
    if (!odd) {
        const int32_t margin = int_min(book->margin, (healthy.high - healthy.low) / 3);
        return (Range){healthy.low + margin, healthy.high - margin};
    }
    const Range range = any_odd_range(random, info);
    if (range.low > healthy.high) {
        return (Range){int_max(range.low, healthy.high + book->margin),
                       SCALE_LIMIT - END_CLEARANCE};
    }
    return (Range){END_CLEARANCE, healthy.low - book->margin};
}

static uint8_t roll_reading(const Rulebook *book, Random *random, Sign sign, bool odd)
{
    if (!sign_is_scale(sign)) {
        return odd ? 1 : 0;
    }
    const Range range = clear_range(book, random, &book->signs[sign], odd);
    return (uint8_t)random_between(random, range.low, range.high);
}

static int32_t pick_telling_line(const Rulebook *book, Random *random)
{
    const bool focused = random_between(random, 1, 100) <= FOCUS_PERCENT;
    int32_t lines[LINE_CAPACITY] = {0};
    const int32_t count = rulebook_list_suspects(book, lines);
    for (int32_t i = 0; focused && i < count; i++) {
        if (book->lines[lines[i]] == book->focus) {
            return lines[i];
        }
    }
    return lines[random_between(random, 0, count - 1)];
}

Nature rulebook_deal(const Rulebook *book, Random *random, bool cancer)
{
    if (book->shows_verdict) {
        return plain_nature(book, random, cancer);
    }
    const int32_t telling = cancer ? pick_telling_line(book, random) : NO_LINE;
    const int32_t excuse_roll = random_between(random, 1, 100);
    Nature nature = {.cancer = cancer};
    for (int32_t line = 0; line < book->line_count; line++) {
        bool odd = line == telling;
        if (is_excuse(book, line)) {
            odd = line - 1 != telling && excuse_roll <= EXCUSED_PERCENT + IDLE_EXCUSE_PERCENT;
        } else if (rulebook_has_excuse(book, line)) {
            odd = odd || excuse_roll <= EXCUSED_PERCENT;
        }
        nature.readings[book->lines[line]] = roll_reading(book, random, book->lines[line], odd);
    }
    return nature;
}

static uint8_t middle_of(Range range)
{
    return (uint8_t)((range.low + range.high) / 2);
}

Nature rulebook_example(const Rulebook *book, int32_t odd_line)
{
    Nature nature = {0};
    for (int32_t line = 0; line < book->line_count; line++) {
        const SignInfo *info = &book->signs[book->lines[line]];
        const bool agrees_with_verdict = book->shows_verdict && odd_line != NO_LINE;
        const bool needs_the_excuse = line + 1 == odd_line && rulebook_has_excuse(book, line);
        const bool odd = line == odd_line || agrees_with_verdict || needs_the_excuse;
        nature.readings[book->lines[line]] =
            middle_of(odd ? info->odd[last_odd_range(info)] : info->healthy);
    }
    nature.cancer = rulebook_finds_cancer(book, nature.readings);
    return nature;
}
