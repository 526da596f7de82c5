#include "ideas.h"

static Phrase accepted(int32_t missed, int32_t met)
{
    /* TRANSLATORS: In a teacher's report, after a sign of cancer: a pupil let such cells in. */
    return say("accepted %d of %d", missed, met);
}

static Phrase rejected(int32_t missed, int32_t met)
{
    /* TRANSLATORS: Likewise, after a kind of healthy cell. */
    return say("rejected %d of %d", missed, met);
}

static Phrase mixed_up(int32_t missed, int32_t met)
{
    /* TRANSLATORS: Likewise: cells that a pupil sent to the wrong side. */
    return say("mixed up %d of %d", missed, met);
}

const Idea SORTING_IDEAS[SORTING_IDEA_COUNT] = {
    [SIGN_SIZE] = {"size", MSG("Odd size"), accepted},
    [SIGN_DAMAGE] = {"damage", MSG("High damage"), accepted},
    [SIGN_GROWTH] = {"growth", MSG("Fast growth"), accepted},
    [SIGN_NUCLEUS] = {"ragged_nucleus", MSG("Ragged nucleus"), accepted},
    [SIGN_STOP] = {"ignores_stop", MSG("Ignoring “stop”"), accepted},
    [SIGN_SELF_DESTRUCT] = {"switch_locked", MSG("Locked off switch"), accepted},
    [SIGN_HEALING] = {"healing", MSG("Healing cells"), rejected},
    [IDEA_HEALTHY] = {"healthy", MSG("Healthy cells"), rejected},
    [IDEA_VERDICT] = {"verdict", MSG("Check mark or cross"), mixed_up},
};

int32_t ideas_deciding(const Rulebook *book, const Nature *nature)
{
    if (book->shows_verdict) {
        return IDEA_VERDICT;
    }
    const int32_t line = rulebook_deciding_line(book, nature);
    return line == NO_LINE ? IDEA_HEALTHY : (int32_t)book->lines[line];
}
