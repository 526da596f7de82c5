/* The page before a shift: the patient, what is new, and the rules by example. The examples, the
 * sentence under them and the goals all come from the shift's plan. */
#include "clinic.h"

#include "card.h"
#include "generated/sorting/sprites.h"
#include "state.h"
#include "symbols.h"

#include "generated/common/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"
#include "view/vessel.h"

enum {
    GAP = 14,
    PATIENT_WIDTH = 320,
    GOALS_HEIGHT = 60,
    LONGEST_BRIEFING_HEIGHT = 114, /* a player's own shift may have any amount to say */
    MOST_COLUMNS = 3,
    EXAMPLE_TICKS = 150,
    TWIST_TICKS = 170
};

void sorting_draw_patient(Canvas canvas, const Shift *shift, Vec centre, float ticks)
{
    const float bob = canvas_liveliness(canvas) * 3 * ease_wave(ticks, 140);
    draw_sprite(canvas, &SPRITE_PATIENT, shift->plan.face, vec_moved(centre, 0, bob));
}

static void draw_story(Canvas canvas, const Shift *shift, Rect panel, float ticks)
{
    draw_box(canvas, panel, style_panel(canvas, INK_FREEZE));
    Rect inside = rect_inset(panel, 20, 10);
    const float story =
        fminf(text_wrapped_height(canvas, tr(shift->story), TEXT_BODY, inside.width),
              inside.height - 224);
    inside = rect_around(rect_centre(inside), inside.width, 40 + 128 + 56 + story);
    draw_centred(canvas, tr("Today’s patient"), rect_cut_top(&inside, 40), TEXT_CAPTION,
                 INK_SOFT_TEXT);
    sorting_draw_patient(canvas, shift, rect_centre(rect_cut_top(&inside, 128)), ticks);
    draw_centred(canvas, tr(shift->patient), rect_cut_top(&inside, 56), TEXT_HEADING, INK_FREEZE);
    draw_centred(canvas, tr(shift->story), inside, TEXT_BODY, INK_TEXT);
}

static void draw_goals(Canvas canvas, const ShiftPlan *plan, Rect row)
{
    const Phrase goals[MOST_STARS] = {
        say("Finish the shift"),
        /* TRANSLATORS: Cells that may be sorted wrongly or not at all, for two stars. */
        say_count(plan->spare_cells, "Miss at most %d", "Miss at most %d", plan->spare_cells),
        say("Sort every cell")};
    for (int32_t goal = 0; goal < MOST_STARS; goal++) {
        const Rect panel = rect_column(row, goal, MOST_STARS, GAP, row.width);
        draw_box(canvas, panel, style_panel(canvas, INK_NONE));
        const float stars = 34 * (float)(goal + 1) + 12;
        const Rect room = {0, 0, panel.width - stars - 16, panel.height - 8};
        const float words = text_width_in(canvas, goals[goal].text, TEXT_LABEL, room);
        Rect inside = rect_around(rect_centre(panel), stars + words + 1, room.height);
        for (int32_t star = 0; star <= goal; star++) {
            draw_sprite(canvas, &SPRITE_STAR, 1, rect_centre(rect_cut_left(&inside, 34)));
        }
        rect_cut_left(&inside, 12);
        draw_text(canvas, goals[goal].text, inside,
                  (TextStyle){TEXT_LABEL, INK_TEXT, .align = ALIGN_RIGHT});
    }
}

/* The line in focus first, and then each other that can give a cell away. */
static int32_t odd_line_at(const Rulebook *book, int32_t turn)
{
    int32_t lines[LINE_CAPACITY] = {0};
    const int32_t count = rulebook_list_suspects(book, lines);
    int32_t first = 0;
    for (int32_t i = 0; i < count; i++) {
        if (book->lines[lines[i]] == book->focus) {
            first = i;
        }
    }
    return lines[(first + turn) % int_max(count, 1)];
}

static void draw_small_cell(Canvas canvas, Rect area, float x, float progress, float ticks)
{
    const float size =
        0.62F * fminf(ease_progress(progress, 0, 0.08F), 1 - ease_progress(progress, 0.92F, 0.08F));
    const Vec at = {rect_centre(area).x + x,
                    float_mix(area.y + 20, area.y + area.height - 20, progress)};
    symbols_draw_young_cell(canvas_zoomed(canvas, size), (int32_t)(ticks / 4 + x), at);
}

/* A little vessel that acts out the shift's twist. */
static void draw_twist(Canvas canvas, const ShiftPlan *plan, Rect area, float ticks)
{
    const Vec centre = rect_centre(area);
    const float time = fmodf(ticks, TWIST_TICKS) / TWIST_TICKS;
    draw_box(canvas, area, style_well(canvas));
    if (plan->cells_divide) {
        const float apart = 25 * ease_out(ease_progress(time, 0.5F, 0.15F));
        vessel_draw_dividing_line(canvas, area.x + 10, area.x + area.width - 10, centre.y);
        draw_small_cell(canvas, area, -apart, time, ticks);
        draw_small_cell(canvas, area, apart, time, ticks);
    } else if (shift_is_split(plan)) {
        draw_pill(canvas, rect_around(centre, 22, area.height - 24), INK_RAISED);
        draw_sprite(canvas, &SPRITE_RAPIDS, 0, vec_moved(centre, -62, -30));
        draw_sprite(canvas, &SPRITE_RAPIDS, 0, vec_moved(centre, -62, 30));
        draw_small_cell(canvas, area, -62, fmodf(2 * time, 1), ticks);
        draw_small_cell(canvas, area, 62, time, ticks);
    } else {
        const float beat = ease_progress(time, 0.6F, 0.15F);
        sorting_draw_pulse(canvas, vec_moved(centre, -66, 0), fminf(time / 0.6F, 1), beat);
        draw_small_cell(canvas, area, 12, 0.4F * time + 0.6F * ease_in_out(beat), ticks);
        draw_small_cell(canvas, area, 72, 0.5F * time + 0.5F * ease_in_out(beat), ticks);
    }
}

static int32_t excuse_line(const Rulebook *book)
{
    for (int32_t line = 0; line < book->line_count; line++) {
        if (rulebook_has_excuse(book, line)) {
            return line + 1;
        }
    }
    return NO_LINE;
}

const char *sorting_excuse_rule(const Rulebook *book)
{
    return excuse_line(book) != NO_LINE ? tr("A bandage excuses fast growth, and nothing else.")
                                        : NULL;
}

static const char *rule_sentence(const Rulebook *book)
{
    if (book->shows_verdict) {
        return tr("Reject any cell with a cross.");
    }
    const char *excuse = sorting_excuse_rule(book);
    return excuse != NULL ? excuse : tr("Reject a cell if any line looks wrong.");
}

static Card example(const Rulebook *book, int32_t odd_line)
{
    return (Card){book, rulebook_example(book, odd_line), .explains = true};
}

/* A healthy cell's card, or a false alarm's if there are any, and otherwise the twist too. The
 * columns that are left show a cancer cell for each line, in turns if there are more lines. */
static void draw_examples(Canvas canvas, const ShiftPlan *plan, Rect area, float ticks)
{
    const Rulebook *book = &plan->book;
    const int32_t excuse = excuse_line(book);
    const bool twisted = plan->cells_divide || shift_is_split(plan) || plan->pulse_ticks > 0;
    const int32_t others = twisted && excuse == NO_LINE ? 2 : 1;
    int32_t lines[LINE_CAPACITY] = {0};
    const int32_t suspects = book->shows_verdict ? 1 : rulebook_list_suspects(book, lines);
    const int32_t cancers = int_min(suspects, MOST_COLUMNS - others);
    Vec centres[MOST_COLUMNS] = {0};
    for (int32_t i = 0; i < cancers + others; i++) {
        centres[i] = rect_centre(rect_column(area, i, cancers + others, 34, CARD_WIDTH));
    }

    for (int32_t i = 0; i < cancers; i++) {
        /* Only the last of them takes turns, among the lines that the others leave. */
        const int32_t turns = i + 1 == cancers ? suspects - i : 1;
        const int32_t turn = i + (int32_t)(ticks / EXAMPLE_TICKS) % turns;
        card_draw(canvas, example(book, odd_line_at(book, turn)), centres[i]);
    }
    const Card healthy = example(book, excuse);
    card_draw(canvas, healthy, centres[cancers]);
    if (others > 1) {
        const float height = fmaxf(card_height(canvas, healthy), 190);
        draw_twist(canvas, plan, rect_around(centres[MOST_COLUMNS - 1], CARD_WIDTH, height), ticks);
    }
}

void sorting_draw_briefing(Canvas canvas, const void *level, const HelpScene *help)
{
    const Shift *shift = level;
    Rect area = help->area;
    draw_goals(canvas, &shift->plan, rect_cut_bottom(&area, GOALS_HEIGHT));
    rect_cut_bottom(&area, GAP);
    draw_story(canvas, shift, rect_cut_left(&area, PATIENT_WIDTH), help->ticks);
    rect_cut_left(&area, GAP);
    draw_box(canvas, area, style_panel(canvas, INK_NONE));

    Rect inside = rect_inset(area, 18, 14);
    const float briefing =
        fminf(text_wrapped_height(canvas, tr(shift->briefing), TEXT_BODY, inside.width),
              LONGEST_BRIEFING_HEIGHT);
    draw_centred(canvas, tr(shift->hint), rect_cut_top(&inside, 46), TEXT_HEADING, INK_GOLD);
    draw_centred(canvas, tr(shift->briefing), rect_cut_top(&inside, briefing + 4), TEXT_BODY,
                 INK_TEXT);
    draw_centred(canvas, rule_sentence(&shift->plan.book), rect_cut_bottom(&inside, 40), TEXT_LABEL,
                 INK_REJECT);
    draw_examples(canvas, &shift->plan, inside, help->ticks);
}
