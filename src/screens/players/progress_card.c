#include "progress_card.h"

#include "base/calendar.h"
#include "generated/common/sprites.h"
#include "ui/parts.h"

enum {
    NAME_HEIGHT = 80,
    FACT_HEIGHT = 42
};

void progress_card_draw(Canvas canvas, const char *name, int32_t picture, const Glance *glance,
                        Rect area)
{
    Rect top = rect_cut_top(&area, NAME_HEIGHT);
    draw_sprite(canvas_zoomed(canvas, 0.85F), &SPRITE_FACE, picture % PICTURE_COUNT,
                rect_centre(rect_cut_left(&top, 70)));
    rect_cut_left(&top, 12);
    const bool fits_a_line = text_width(canvas, name, TEXT_HEADING) <= top.width;
    draw_text(
        canvas, name, top,
        (TextStyle){fits_a_line ? TEXT_HEADING : TEXT_CAPTION, INK_TEXT, .align = ALIGN_LEFT});
    const Phrase none = {"–"};
    const struct {
        const char *name;
        Phrase value;
    } facts[] = {
        {tr("Coins"), phrase_number(glance->coins)},
        {tr("Stars"), phrase_number(glance->stars)},
        {tr("Rounds"), phrase_number(glance->rounds)},
        /* TRANSLATORS: A date stands beside this. */
        {tr("Last played"), glance->last_day != 0 ? phrase_date(glance->last_day) : none},
        /* TRANSLATORS: A run of Patrol that is not over. Its time so far stands beside this. */
        {tr("Saved run"),
         glance->has_run ? phrase_clock(glance->run_ticks / TICKS_PER_SECOND) : none},
    };
    for (int32_t i = 0; i < COUNT_OF(facts); i++) {
        draw_fact(canvas, facts[i].name, facts[i].value.text, rect_cut_top(&area, FACT_HEIGHT),
                  TEXT_BODY, INK_GOLD);
    }
}
