/* The sorting game's help pages. Every figure in them comes from the tuning table. */
#include "state.h"

#include "card.h"
#include "generated/sorting/sprites.h"
#include "symbols.h"

#include "generated/common/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"
#include "view/help.h"
#include "view/vessel.h"

enum {
    BUDDING_CELLS = 7
};

static void draw_cell(Canvas canvas, const HelpScene *help, Vec at)
{
    draw_sprite(canvas, &SPRITE_CELL, (int32_t)(help->ticks / 4), at);
}

static void picture_card(Canvas canvas, const HelpScene *help, Rect area)
{
    static const Nature EXAMPLES[] = {{false, {48, 9, 35}}, {true, {88, 64, 93}}};
    const Vec cell = {area.x + 58, rect_centre(area).y};
    draw_cell(canvas, help, cell);
    draw_sprite(canvas, &SPRITE_HOVER_RING, (int32_t)(help->ticks / 3), cell);
    const Rulebook book = rulebook_plain();
    const Card card = {.book = &book, .nature = EXAMPLES[(int32_t)(help->ticks / 150) % 2]};
    card_draw(canvas, card, vec_moved(cell, 174, 0));
}

static void picture_drag(Canvas canvas, const HelpScene *help, Rect area)
{
    const Vec centre = vec_moved(rect_centre(area), 0, -34);
    const float time = fmodf(help->ticks, 120);
    const float side = (int32_t)(help->ticks / 120) % 2 == 0 ? 1 : -1;
    const bool pressing = time > 20 && time < 86;
    symbols_draw_emblem(canvas_zoomed(canvas, 0.8F), ZONE_REJECT, vec_moved(centre, -116, 0));
    symbols_draw_emblem(canvas_zoomed(canvas, 0.8F), ZONE_ACCEPT, vec_moved(centre, 116, 0));

    const Vec at = vec_moved(centre, side * 116 * ease_in_out(ease_progress(time, 30, 46)), 0);
    const float size = fminf(ease_out(ease_progress(time, 0, 10)), 1 - ease_progress(time, 88, 12));
    draw_cell(canvas_zoomed(canvas, size), help, at);
    hud_hand_draw(canvas, at, pressing);
    if (!keys_are_touch(help->keys)) {
        draw_sprite(canvas, &SPRITE_MOUSE, pressing ? 1 : 0, vec_moved(centre, 0, 104));
    }
}

static void picture_exit(Canvas canvas, const HelpScene *help, Rect area)
{
    const Vec centre = rect_centre(area);
    const float time = fmodf(help->ticks, 220);
    const float visible = fminf(ease_progress(time, 0, 14), 1 - ease_progress(time, 150, 30));
    for (int32_t life = 0; life < SORTING_LIVES; life++) {
        const bool lost = life == SORTING_LIVES - 1 && time > 150;
        draw_sprite(canvas, lost ? &SPRITE_HEART_EMPTY : &SPRITE_HEART, 0,
                    vec_moved(centre, 44 * ((float)life - 2), -88));
    }
    vessel_draw_dashes(canvas, area.x + 20, area.x + area.width - 20, centre.y + 66, INK_GOLD);
    draw_cell(canvas_faded(canvas, visible), help, vec_moved(centre, 0, -20 + time * 86 / 150));
}

static Phrase how_to_read(Canvas canvas, bool by_touch)
{
    if (by_touch) {
        return say("Touch a cell to see its card. A check mark is healthy. A cross is cancer.");
    }
    return canvas.list->theme.blue_and_orange
               ? say("Point at a cell to see its card. A blue check mark is healthy. "
                     "An orange cross is cancer.")
               : say("Point at a cell to see its card. A green check mark is "
                     "healthy. A red cross is cancer.");
}

static void draw_rules(Canvas canvas, const HelpScene *help)
{
    const bool by_touch = keys_are_touch(help->keys);
    const char *look =
        by_touch ? tr(MSG_IN("with a finger", "Touch")) : tr(MSG_IN("with the pointer", "Point"));
    const char *drag =
        by_touch
            ? tr("Drag healthy cells to Accept and cancer to Reject, or tap and tap again. "
                 "The wrong side costs a life.")
            : tr("Drag healthy cells to Accept and cancer to Reject, or click and click again. "
                 "The wrong side costs a life.");
    const Phrase line = say("A cancer cell that crosses the line costs one of your %d lives. A "
                            "healthy one may pass.",
                            SORTING_LIVES);
    picture_card(canvas, help,
                 help_topic(canvas, help, 0, look, how_to_read(canvas, by_touch).text));
    picture_drag(canvas, help, help_topic(canvas, help, 1, tr("Drag"), drag));
    picture_exit(canvas, help, help_topic(canvas, help, 2, tr("Watch the line"), line.text));
}

/* More cells bud from the middle one as the value rises, to the right and left by turns. */
static void picture_growth(Canvas canvas, const HelpScene *help, float value, Vec at)
{
    for (int32_t i = BUDDING_CELLS - 1; i >= 0; i--) {
        const int32_t side = i % 2 == 0 ? -1 : 1;
        const int32_t rank = (i + 1) / 2;
        const float grown = ease_out(ease_progress(value, 14 * (float)i - 12, 12));
        symbols_draw_young_cell(
            canvas_zoomed(canvas, 0.72F * grown), (int32_t)(help->ticks / 4),
            vec_moved(at, 42 * (float)(side * rank) * grown, rank % 2 == 0 ? 14 : -16));
    }
}

/* What a reading would look like, if cells showed it. */
static void picture_reading(Canvas canvas, const HelpScene *help, Sign sign, float value, Vec at)
{
    if (sign == SIGN_SIZE) {
        draw_arc(canvas, at, CELL_RADIUS + 2, 2, 1, INK_LINE);
        draw_cell(canvas_zoomed(canvas, 0.6F + value / 120), help, at);
    } else if (sign == SIGN_DAMAGE) {
        draw_sprite(canvas, &SPRITE_DNA, sign_is_odd(&SIGNS[sign], (int32_t)value) ? 1 : 0, at);
    } else {
        picture_growth(canvas, help, value, at);
    }
}

static void draw_stats(Canvas canvas, const HelpScene *help)
{
    static const char *const MEANINGS[SCALE_COUNT] = {
        [SIGN_SIZE] = MSG("Cancer cells are too big or too small."),
        [SIGN_DAMAGE] = MSG("Cancer cells are badly damaged inside."),
        [SIGN_GROWTH] = MSG("Cancer cells grow far too fast."),
    };
    for (Sign sign = 0; sign < SCALE_COUNT; sign++) {
        const SignInfo *info = &SIGNS[sign];
        /* TRANSLATORS: A range of numbers, and then a sentence such as “Cancer cells grow far too
         * fast.” */
        const Phrase text = say("Healthy is %d to %d, the wide part of the bar. %s",
                                info->healthy.low, info->healthy.high, tr(MEANINGS[sign]));
        const Vec centre =
            rect_centre(help_topic(canvas, help, (int32_t)sign, tr(info->label), text.text));

        /* It rests on a healthy value, then on one of cancer. */
        const float shift = ease_in_out(
            float_clamp(0.5F + 2 * ease_wave(help->ticks - 80 * (float)sign, 360), 0, 1));
        const float value =
            float_mix((float)(info->healthy.low + info->healthy.high) / 2, 88, shift);
        const bool healthy = value <= (float)info->healthy.high;
        const Ink ink = healthy ? INK_ACCEPT : INK_REJECT;
        draw_labelled(canvas, healthy ? &SPRITE_ICON_TICK : &SPRITE_ICON_CROSS, ink,
                      phrase("%ld", lroundf(value)).text,
                      rect_around(vec_moved(centre, 0, 32), 240, 50),
                      (TextStyle){.role = TEXT_HEADING, .ink = ink});
        const Rect track = rect_around(vec_moved(centre, 0, 80), 290, 16);
        symbols_draw_scale(canvas, info, track);
        symbols_draw_dot(canvas, value, track);
        picture_reading(canvas, help, sign, value, vec_moved(centre, 0, -52));
    }
}

static void picture_combo(Canvas canvas, const ComboStep *combo, Rect area)
{
    Rect rows = rect_around(rect_centre(area), 280, 66 * COMBO_STEP_COUNT);
    for (int32_t step = 0; step < COMBO_STEP_COUNT; step++) {
        Rect row = rect_cut_top(&rows, 66);
        draw_badge(canvas, phrase("×%d", combo[step].multiplier).text,
                   rect_centre(rect_cut_right(&row, 80)), TEXT_LABEL, INK_GOLD);
        draw_text(canvas, say("%d in a row", combo[step].streak).text, row,
                  (TextStyle){TEXT_LABEL, INK_TEXT, .align = ALIGN_LEFT});
    }
}

static void draw_scoring(Canvas canvas, const HelpScene *help)
{
    const SortingTuning endless = sorting_tuning(MODE_ENDLESS, SORTING_REVISION);
    const SortingTuning timed = sorting_tuning(MODE_TIMED, SORTING_REVISION);
    picture_combo(canvas, endless.combo,
                  help_topic(canvas, help, 0, tr("Combo"),
                             tr("Each correct cell is 1 point. In Endless a streak multiplies "
                                "it, until you get one wrong.")));
    Phrase text = say("More cells come every %d seconds. You earn %d coin for each point and %d "
                      "for each second you last.",
                      endless.mode.batch_growth_ticks / TICKS_PER_SECOND,
                      endless.mode.coins_per_point, endless.mode.coins_per_second);
    draw_sprite(canvas, &SPRITE_CARD_ENDLESS, 0,
                rect_centre(help_topic(canvas, help, 1, tr("Endless"), text.text)));
    text = say(
        "Sort all you can in %d seconds. You earn %d coins for each point, but none if you lose "
        "every life.",
        timed.mode.length_ticks / TICKS_PER_SECOND, timed.mode.coins_per_point);
    draw_sprite(canvas, &SPRITE_CARD_TIMED, 0,
                rect_centre(help_topic(canvas, help, 2, tr("Timed"), text.text)));
}

static void draw_biology(Canvas canvas, const HelpScene *help)
{
    static const struct {
        const Sprite *picture;
        const char *heading;
        const char *text;
    } TOPICS[HELP_COLUMNS] = {
        {&SPRITE_REAL_CELL, MSG("Red blood cells"),
         MSG("Real ones have no nucleus and cannot divide, so they do not become cancer.")},
        {&SPRITE_REAL_MARROW, MSG("Bone marrow"),
         MSG("Cancer can start in the young cells that make them. The Clinic shows those.")},
        {&SPRITE_REAL_MICROSCOPE, MSG("Only a game"),
         MSG("This game is pretend. Real doctors use tests and microscopes. One day you might "
             "too!")},
    };
    for (int32_t i = 0; i < HELP_COLUMNS; i++) {
        const Rect area = help_topic(canvas, help, i, tr(TOPICS[i].heading), tr(TOPICS[i].text));
        draw_sprite(canvas, TOPICS[i].picture, 0, rect_centre(area));
    }
}

const HelpPage SORTING_HELP[SORTING_HELP_COUNT] = {
    {MSG("Sorting cells"), draw_rules},
    {MSG("Reading a card"), draw_stats},
    {MSG("Points and coins"), draw_scoring},
    {MSG("In real life"), draw_biology},
};
