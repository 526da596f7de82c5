/* A shift's file: its keys, the plan that they make, and the cards that could not be decided.
 * docs/levels.md describes the file for those who write one. */
#include "shift.h"

#define IN_SHIFT(field) offsetof(Shift, field)

enum {
    /* Damage is either slight or heavy, with nothing in between. */
    DAMAGE_STEP = 20,
    /* A narrower band would hide under its dot. */
    NARROWEST_BAND = 10
};

static const LevelWord SIGN_WORDS[SIGN_COUNT + 1] = {
    [SIGN_SIZE] = {"size", NULL, MSG("Size")},
    [SIGN_DAMAGE] = {"damage", NULL, MSG("Damage")},
    [SIGN_GROWTH] = {"growth", "growth_rate", MSG("Growth rate")},
    [SIGN_NUCLEUS] = {"nucleus", NULL, MSG("Nucleus")},
    [SIGN_STOP] = {"stop", "stop_signal", MSG("Stop signal")},
    [SIGN_SELF_DESTRUCT] = {"switch", "off_switch", MSG("Off switch")},
    [SIGN_HEALING] = {"healing", "bandage plaster", MSG("Healing")},
    [NO_SIGN] = {"none", NULL, MSG("None")}};

static const LevelWord NO_OR_YES[] = {{"no", "off false 0", MSG("Off")},
                                      {"yes", "on true 1", MSG("On")}};

static const LevelKey SHIFT_KEYS[] = {
    {"name", "title", VALUE_TEXT, IN_SHIFT(name), .required = true, .label = MSG("Name"),
     .explanation = MSG("What it is called in the list.")},
    {"hint", NULL, VALUE_TEXT, IN_SHIFT(hint), .label = MSG("Hint"),
     .explanation = MSG("A line of advice for the player.")},
    {"author", "by", VALUE_TEXT, IN_SHIFT(author), .is_left_bare = true, .label = MSG("Author"),
     .explanation = MSG("Who made it.")},
    {"briefing", NULL, VALUE_TEXT, IN_SHIFT(briefing), .label = MSG("Briefing"),
     .explanation = MSG("What the player reads before the shift.")},
};

static const LevelKey PATIENT_KEYS[] = {
    {"name", NULL, VALUE_TEXT, IN_SHIFT(patient), .required = true, .label = MSG("Name"),
     .explanation = MSG("Make the patient up.")},
    {"face", NULL, VALUE_WHOLE, IN_SHIFT(keys.face), .low = 1, .high = FACE_COUNT, .first = 1,
     .label = MSG("Face"), .explanation = MSG("Make the patient up.")},
    {"story", NULL, VALUE_TEXT, IN_SHIFT(story), .label = MSG("Story"),
     .explanation = MSG("What the player reads before the shift.")},
    {"thanks", NULL, VALUE_TEXT, IN_SHIFT(thanks), .label = MSG("Thanks"),
     .explanation = MSG("What the patient says after a win.")},
};

#define LINE_KEY(name, line, its_label)                                                            \
    {                                                                                              \
        name, NULL, VALUE_WORD, IN_SHIFT(keys.lines[line]),                                        \
            .words = SIGN_WORDS, .word_count = COUNT_OF(SIGN_WORDS),                               \
            .first = (line) == 0 ? SIGN_SIZE : NO_SIGN, .required = (line) == 0,                   \
            .label = (its_label),                                                                  \
            .explanation = MSG("A cell is cancer if any line of its card is odd.")                 \
    }

static const LevelKey CARD_KEYS[] = {
    LINE_KEY("line_1", 0, MSG("Line 1")),
    LINE_KEY("line_2", 1, MSG("Line 2")),
    LINE_KEY("line_3", 2, MSG("Line 3")),
    {"focus", NULL, VALUE_WORD, IN_SHIFT(keys.focus), .words = SIGN_WORDS,
     .word_count = COUNT_OF(SIGN_WORDS), .first = NO_SIGN, .label = MSG("Focus"),
     .explanation = MSG("The line that gives the most cancer cells away.")},
    {"verdict", NULL, VALUE_WORD, IN_SHIFT(keys.shows_verdict), .words = NO_OR_YES,
     .word_count = COUNT_OF(NO_OR_YES), .label = MSG("Verdict"),
     .explanation = MSG("The card says whether the cell is cancer.")},
    {"margin", NULL, VALUE_WHOLE, IN_SHIFT(keys.margin), .low = 3, .high = 30, .first = 7,
     .label = MSG("Margin"), .explanation = MSG("How far a dot keeps from the end of its band.")},
};

#define RANGE_KEY(name, field, its_first, its_label)                                               \
    {                                                                                              \
        name, NULL, VALUE_WHOLE, IN_SHIFT(field),                                                  \
            .high = SCALE_LIMIT, .first = (its_first), .label = (its_label),                       \
            .explanation = MSG("An end of the healthy band, from 0 to 100.")                       \
    }

static const LevelKey RANGE_KEYS[] = {
    RANGE_KEY("min_size", keys.least_size, 26, MSG("Least size")),
    RANGE_KEY("max_size", keys.most_healthy[SIGN_SIZE], 69, MSG("Most size")),
    RANGE_KEY("max_damage", keys.most_healthy[SIGN_DAMAGE], 20, MSG("Most damage")),
    RANGE_KEY("max_growth", keys.most_healthy[SIGN_GROWTH], 69, MSG("Most growth")),
};

#define GAP_KEY(name, field, its_first, its_label)                                                 \
    {                                                                                              \
        name, NULL, VALUE_SECONDS, IN_SHIFT(field),                                                \
            .low = MILLI / 4, .high = 20 * MILLI, .step = MILLI / 4, .first = (its_first),         \
            .label = (its_label), .explanation = MSG("The seconds between one and the next.")      \
    }

static const LevelKey PACE_KEYS[] = {
    {"cells", "count", VALUE_WHOLE, IN_SHIFT(keys.cells), .low = 1, .high = 500, .first = 30,
     .label = MSG("Cells"), .explanation = MSG("How many come in all.")},
    {"cancer", NULL, VALUE_WHOLE, IN_SHIFT(keys.cancer_cells), .low = 1, .high = 19, .first = 8,
     .label = MSG("Cancer"), .explanation = MSG("How many of every 20 cells are cancer.")},
    GAP_KEY("first_gap", keys.first_gap_milliseconds, 2750, MSG("First gap")),
    GAP_KEY("last_gap", keys.last_gap_milliseconds, 2000, MSG("Last gap")),
    {"crossing", NULL, VALUE_SECONDS, IN_SHIFT(keys.crossing_milliseconds), .low = 3 * MILLI,
     .high = 60 * MILLI, .step = MILLI, .first = 16 * MILLI, .label = MSG("Crossing"),
     .explanation = MSG("The seconds that a cell takes to drift through.")},
    {"spare", NULL, VALUE_WHOLE, IN_SHIFT(keys.spare_cells), .low = 1, .high = 500, .first = 4,
     .label = MSG("Spare cells"), .explanation = MSG("How many may be missed for two stars.")},
};

static const LevelKey TWIST_KEYS[] = {
    {"divide", NULL, VALUE_WORD, IN_SHIFT(keys.cells_divide), .words = NO_OR_YES,
     .word_count = COUNT_OF(NO_OR_YES), .label = MSG("Dividing"),
     .explanation = MSG("Cells that are left alone divide.")},
    {"fork", NULL, VALUE_SECONDS, IN_SHIFT(keys.fork_milliseconds), .low = 3 * MILLI,
     .high = 60 * MILLI, .step = MILLI, .can_be_off = true, .label = MSG("Fork"),
     .explanation = MSG("Splits the vessel. The seconds that the left branch takes.")},
    {"heartbeat", NULL, VALUE_SECONDS, IN_SHIFT(keys.heartbeat_milliseconds), .low = 3 * MILLI,
     .high = 60 * MILLI, .step = MILLI, .can_be_off = true, .label = MSG("Heartbeat"),
     .explanation = MSG("The seconds between one and the next.")},
    {"surge", NULL, VALUE_WHOLE, IN_SHIFT(keys.surge_cells), .high = 8, .label = MSG("Surge"),
     .explanation = MSG("How many more cells each heartbeat brings.")},
};

static const LevelSection SECTIONS[] = {
    {"shift", NULL, MSG("Shift"), SHIFT_KEYS, .key_count = COUNT_OF(SHIFT_KEYS)},
    {"patient", NULL, MSG("Patient"), PATIENT_KEYS, .key_count = COUNT_OF(PATIENT_KEYS)},
    {"card", "signs", MSG("Card"), CARD_KEYS, .key_count = COUNT_OF(CARD_KEYS)},
    {"ranges", NULL, MSG("Ranges"), RANGE_KEYS, COUNT_OF(RANGE_KEYS), .optional = true},
    {"pace", NULL, MSG("Pace"), PACE_KEYS, COUNT_OF(PACE_KEYS), .optional = true},
    {"twists", NULL, MSG("Twists"), TWIST_KEYS, COUNT_OF(TWIST_KEYS), .optional = true},
};

static LevelSpot spot_of(const char *section, const LevelKey *key)
{
    return level_spot_named(CLINIC_CAMPAIGN.format, section, key->name);
}

static void move_band(SignInfo *info, Sign sign, const ShiftKeys *keys)
{
    const int32_t most = keys->most_healthy[sign];
    info->healthy.high = most;
    if (sign == SIGN_SIZE) {
        info->healthy.low = keys->least_size;
        info->odd[0].high = keys->least_size - 1;
        info->odd[1].low = most + 1;
    } else {
        info->odd[0].low = most + (sign == SIGN_DAMAGE ? DAMAGE_STEP : 1);
    }
}

/* A scale that is not on the card keeps its usual band, since its keys have not been checked. */
static Rulebook rulebook_of(const ShiftKeys *keys)
{
    Rulebook book = rulebook_plain();
    book.shows_verdict = keys->shows_verdict != 0;
    book.focus = (Sign)keys->focus;
    book.margin = keys->margin;
    book.line_count = 0;
    for (int32_t line = 0; line < LINE_CAPACITY; line++) {
        const Sign sign = (Sign)keys->lines[line];
        if (keys->lines[line] != NO_SIGN) {
            book.lines[book.line_count++] = sign;
        }
        if (sign_is_scale(sign)) {
            move_band(&book.signs[sign], sign, keys);
        }
    }
    return book;
}

static void keep_within(LevelFaults *faults, const LevelKey *key, int32_t value, Range range)
{
    if (value < range.low || value > range.high) {
        level_refuse(
            faults, spot_of("ranges", key),
            "%s must be from %d to %d, or a dot could not be told to be on or off its band.",
            key->name, range.low, range.high);
    }
}

/* A scale needs room for a healthy dot on its band, and for an odd one well off it. */
static void check_scale(const ShiftKeys *keys, Sign sign, LevelFaults *faults)
{
    const int32_t step = sign == SIGN_DAMAGE ? int_max(keys->margin, DAMAGE_STEP) : keys->margin;
    Range most = {NARROWEST_BAND, SCALE_LIMIT - END_CLEARANCE - step};
    if (sign == SIGN_SIZE) {
        const Range least = {END_CLEARANCE + step, most.high - NARROWEST_BAND};
        keep_within(faults, &RANGE_KEYS[0], keys->least_size, least);
        most.low += int_min(keys->least_size, least.high);
    }
    keep_within(faults, &RANGE_KEYS[1 + sign], keys->most_healthy[sign], most);
}

static void check_card(const ShiftKeys *keys, LevelFaults *faults)
{
    bool is_on_card[SIGN_COUNT] = {false};
    int32_t above = NO_SIGN;
    for (int32_t line = 0; line < LINE_CAPACITY; line++) {
        const int32_t sign = keys->lines[line];
        const LevelSpot spot = spot_of("card", &CARD_KEYS[line]);
        if (sign == NO_SIGN) {
            continue;
        }
        if (is_on_card[sign]) {
            level_refuse(faults, spot, "%s is on the card twice.", SIGN_WORDS[sign].name);
        } else if (SIGNS[sign].excuses && above != SIGN_GROWTH) {
            level_refuse(faults, spot, "%s only excuses %s, so it must be on the line below that.",
                         SIGN_WORDS[sign].name, SIGN_WORDS[SIGN_GROWTH].name);
        } else if (sign_is_scale((Sign)sign)) {
            check_scale(keys, (Sign)sign, faults);
        } else if (keys->shows_verdict != 0) {
            level_refuse(faults, spot, "A card with a verdict cannot show %s.",
                         SIGN_WORDS[sign].name);
        }
        is_on_card[sign] = true;
        above = sign;
    }
    if (above == NO_SIGN) {
        level_refuse(faults, spot_of("card", &CARD_KEYS[0]),
                     "The card needs a line that can give a cancer cell away.");
    }
}

static int32_t ticks_of(int32_t milliseconds)
{
    return (milliseconds * TICKS_PER_SECOND + MILLI / 2) / MILLI;
}

static void finish(void *level, LevelFaults *faults)
{
    Shift *shift = level;
    const ShiftKeys *keys = &shift->keys;
    const int32_t errors_before = faults->error_count;
    check_card(keys, faults);
    /* An editor still draws a shift that is refused, so its card must be a sound one. */
    const bool is_sound = faults->error_count == errors_before;
    shift->plan = (ShiftPlan){.face = keys->face - 1,
                              .book = is_sound ? rulebook_of(keys) : rulebook_plain(),
                              .cells = keys->cells,
                              .deck_cancer_cells = keys->cancer_cells,
                              .first_gap_ticks = ticks_of(keys->first_gap_milliseconds),
                              .last_gap_ticks = ticks_of(keys->last_gap_milliseconds),
                              .crossing_ticks = ticks_of(keys->crossing_milliseconds),
                              .spare_cells = keys->spare_cells,
                              .cells_divide = keys->cells_divide != 0,
                              .rapid_crossing_ticks = ticks_of(keys->fork_milliseconds),
                              .pulse_ticks = ticks_of(keys->heartbeat_milliseconds),
                              .surge_cells = keys->surge_cells};
}

static void set_number(void *level, int32_t number)
{
    Shift *shift = level;
    shift->plan.number = number;
}

static LevelCard card(const void *level)
{
    const Shift *shift = level;
    return (LevelCard){shift->name, shift->hint, shift->author};
}

static const LevelFormat FORMAT = {sizeof(Shift), SECTIONS, COUNT_OF(SECTIONS), finish};

const Campaign CLINIC_CAMPAIGN = {.format = &FORMAT,
                                  .folder = "shifts",
                                  .new_name = "my-shift",
                                  .numbered_count = SHIFT_COUNT,
                                  .set_number = set_number,
                                  .opens_in_order = true,
                                  .card = card};

ShiftPlan shift_plain_plan(const SortingTuning *tuning)
{
    return (ShiftPlan){.book = rulebook_plain(),
                       .deck_cancer_cells = tuning->deck_cancer_cells,
                       .crossing_ticks = tuning->crossing_ticks};
}
