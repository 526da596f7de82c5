#include "question.h"

#include "base/numbers.h"
#include "base/words.h"

#include <stdlib.h>

enum {
    /* A dot this far from its band's end can be judged from the back of a room. */
    CLEAR_MARGIN = 5,
    /* A player's own shift may have ranges that allow no clear card. */
    MOST_DEALS = 200
};

static bool is_clear(const Rulebook *book, const Nature *card)
{
    for (int32_t line = 0; line < book->line_count; line++) {
        const Sign sign = book->lines[line];
        const Range band = book->signs[sign].healthy;
        const int32_t reading = card->readings[sign];
        if (sign_is_scale(sign) &&
            int_min(abs(reading - band.low), abs(reading - band.high)) < CLEAR_MARGIN) {
            return false;
        }
    }
    return true;
}

static uint64_t seed_of(const Rulebook *book)
{
    uint64_t seed = book->shows_verdict ? 1 : 2;
    for (int32_t line = 0; line < book->line_count; line++) {
        seed = seed * SIGN_COUNT + book->lines[line];
    }
    return seed;
}

Nature question_card(const Rulebook *book, int32_t number)
{
    const Random order = random_stream(seed_of(book), 0, (uint32_t)(number / QUESTION_SET));
    const int32_t place = random_shuffled(order, QUESTION_SET, number % QUESTION_SET);
    const bool cancer = place % 2 == 0;
    int32_t lines[LINE_CAPACITY] = {0};
    const int32_t line = lines[place / 2 % rulebook_list_suspects(book, lines)];
    /* A healthy card that has a turn at a line with an excuse is a false alarm. */
    const int32_t telling = !cancer && rulebook_has_excuse(book, line) ? line + 1 : line;

    Random random = random_stream(seed_of(book), 1, (uint32_t)number);
    Nature card = {0};
    for (int32_t deal = 0; deal < MOST_DEALS; deal++) {
        card = rulebook_deal(book, &random, cancer);
        if (is_clear(book, &card) && rulebook_line_tells(book, card.readings, telling)) {
            break;
        }
    }
    return card;
}

const char *question_verdict(const Nature *card)
{
    return card->cancer ? tr("CANCER") : tr("HEALTHY");
}

static const char *line_reason(const Rulebook *book, const Nature *card, int32_t line)
{
    static const char *const REASONS[SIGN_COUNT] = {
        /* TRANSLATORS: These say why a cell is cancer, or why it is healthy. "It" is the cell. */
        [SIGN_SIZE] = MSG("It is too big."),
        [SIGN_DAMAGE] = MSG("It is badly damaged."),
        [SIGN_GROWTH] = MSG("It grows too fast."),
        [SIGN_NUCLEUS] = MSG("Its nucleus is ragged."),
        [SIGN_STOP] = MSG("It ignores the signal to stop."),
        [SIGN_SELF_DESTRUCT] = MSG("Its off switch is locked."),
        [SIGN_HEALING] = MSG("It grows fast because it is healing."),
    };
    const Sign sign = book->lines[line];
    if (sign == SIGN_SIZE && card->readings[sign] < book->signs[sign].healthy.low) {
        return tr("It is too small.");
    }
    return rulebook_has_excuse(book, line) ? tr("It grows fast, and is not healing.")
                                           : tr(REASONS[sign]);
}

const char *question_reason(const Rulebook *book, const Nature *card)
{
    if (card->cancer && book->shows_verdict) {
        return tr("Every line looks wrong.");
    }
    const int32_t line = rulebook_deciding_line(book, card);
    return line == NO_LINE ? tr("Every line looks healthy.") : line_reason(book, card, line);
}
