#include "card.h"

#include "generated/sorting/sprites.h"
#include "symbols.h"

#include "base/text.h"
#include "generated/common/sprites.h"
#include "ui/parts.h"
#include "view/vessel.h"

enum {
    PADDING_X = 16,
    PADDING_Y = 10,
    VERDICT_HEIGHT = 36,
    LEAST_LINE_HEIGHT = 46,
    SCALE_ROOM = 20,
    SIGN_WIDTH = 52,
    MARK_WIDTH = 22
};

Card card_of_mistake(const Rulebook *book, Mistake mistake)
{
    static const char *const REASONS[] = {
        [BLUNDER_ACCEPTED_CANCER] = MSG("Wrongly accepted"),
        [BLUNDER_REJECTED_HEALTHY] = MSG("Wrongly rejected"),
        [BLUNDER_LET_ESCAPE] = MSG("It got away"),
    };
    return (Card){book, mistake.nature, .explains = true, .note = tr(REASONS[mistake.blunder])};
}

static bool has_verdict(const Card *card)
{
    return card->book->shows_verdict || card->explains;
}

static Ink card_ink(const Card *card)
{
    if (!has_verdict(card)) {
        return INK_TEXT;
    }
    return card->nature.cancer ? INK_REJECT : INK_ACCEPT;
}

static float note_height(Canvas canvas)
{
    return text_height(canvas, TEXT_CAPTION) + 6;
}

static float line_height(Canvas canvas)
{
    return fmaxf(LEAST_LINE_HEIGHT, text_height(canvas, TEXT_CAPTION) + SCALE_ROOM);
}

float card_height(Canvas canvas, Card card)
{
    return 2 * PADDING_Y + (card.note != NULL ? note_height(canvas) : 0) +
           (has_verdict(&card) ? VERDICT_HEIGHT : 0.0F) +
           (float)card.book->line_count * line_height(canvas);
}

float card_usual_height(const Rulebook *book)
{
    return (float)(2 * PADDING_Y + (book->shows_verdict ? VERDICT_HEIGHT : 0) +
                   book->line_count * LEAST_LINE_HEIGHT);
}

/* A cross or a tick before the label of a line that told. It leans into the row's padding. */
static void draw_mark_icon(Canvas canvas, const Card *card, Rect *words)
{
    const Vec at = vec_moved(rect_centre(rect_cut_left(words, MARK_WIDTH - 5)), -4, 0);
    draw_tinted(canvas_zoomed(canvas, 0.7F),
                card->nature.cancer ? &SPRITE_ICON_CROSS : &SPRITE_ICON_TICK, 0, at,
                card_ink(card));
}

static void draw_reading(Canvas canvas, const Card *card, Sign sign, Rect room)
{
    const SignInfo *info = &card->book->signs[sign];
    const int32_t reading = card->nature.readings[sign];
    if (sign_is_scale(sign)) {
        const Rect track = rect_around(rect_centre(room), room.width, 10);
        symbols_draw_scale(canvas, info, track);
        symbols_draw_dot(canvas, (float)reading, track);
    } else {
        symbols_draw_sign(canvas, sign, sign_is_odd(info, reading), rect_centre(room));
    }
}

static void draw_line(Canvas canvas, const Card *card, Sign sign, Rect row, bool marked)
{
    const Ink ink = card->book->shows_verdict ? card_ink(card) : INK_TEXT;
    Rect words = row;
    if (sign_is_scale(sign)) {
        rect_cut_top(&row, 1);
        words = rect_cut_top(&row, text_height(canvas, TEXT_CAPTION));
        row.y -= 4;
    } else {
        row = rect_cut_right(&words, SIGN_WIDTH - 4);
    }
    if (marked) {
        draw_mark_icon(canvas, card, &words);
    }
    /* A number would tempt a player to work out what the dot's place shows at a glance. */
    if (card->book->shows_verdict) {
        const Phrase value = phrase("%d", card->nature.readings[sign]);
        draw_centred(canvas, value.text,
                     rect_cut_right(&words, text_width(canvas, value.text, TEXT_CAPTION)),
                     TEXT_CAPTION, ink);
    }
    draw_text(canvas, tr(card->book->signs[sign].label), words,
              (TextStyle){TEXT_CAPTION, ink, .align = ALIGN_LEFT});
    draw_reading(canvas, card, sign, row);
}

static void draw_highlight(Canvas canvas, Rect row, Ink ink)
{
    const Colour tone = canvas_colour(canvas, ink);
    draw_box(canvas, rect_inset(row, -9, 1),
             (BoxStyle){.top = colour_faded(tone, 0.12F),
                        .bottom = colour_faded(tone, 0.12F),
                        .edge = tone,
                        .edge_width = 2,
                        .radius = 10});
}

static void draw_frame(Canvas canvas, Rect area, Ink ink)
{
    BoxStyle style = vessel_panel(canvas, ink, false);
    style.top = colour_mix(style.top, style.bottom, 0.4F);
    style.edge = canvas_colour(canvas, ink);
    style.edge_width = 2.5F;
    style.radius = 18;
    draw_box(canvas, area, style);
}

static void draw_note(Canvas canvas, const Card *card, Rect band)
{
    draw_pill(canvas, band, INK_TEXT);
    draw_centred(canvas, card->note, band, TEXT_CAPTION, INK_GROUND);
}

static void draw_verdict(Canvas canvas, const Card *card, Rect room, Align align)
{
    const bool cancer = card->nature.cancer;
    draw_labelled(canvas, cancer ? &SPRITE_ICON_CROSS : &SPRITE_ICON_TICK, card_ink(card),
                  /* TRANSLATORS: What a cell's card says. At most 9 letters. */
                  cancer ? tr("CANCER") : tr("HEALTHY"), room,
                  (TextStyle){TEXT_LABEL, card_ink(card), .align = align});
}

void card_draw(Canvas canvas, Card card, Vec centre)
{
    const Ink ink = card_ink(&card);
    const Rect area = rect_around(centre, CARD_WIDTH, card_height(canvas, card));
    draw_frame(canvas, area, ink);

    Rect inside = rect_inset(area, PADDING_X, PADDING_Y);
    if (card.note != NULL) {
        draw_note(canvas, &card, rect_inset(rect_cut_top(&inside, note_height(canvas)), -11, 1));
    }
    if (has_verdict(&card)) {
        draw_verdict(canvas, &card, rect_cut_top(&inside, VERDICT_HEIGHT), ALIGN_LEFT);
    }
    const bool marks = card.explains && !card.book->shows_verdict;
    for (int32_t line = 0; line < card.book->line_count; line++) {
        const Rect row = rect_cut_top(&inside, line_height(canvas));
        const bool marked = marks && rulebook_line_tells(card.book, card.nature.readings, line);
        if (marked) {
            draw_highlight(canvas, row, ink);
        }
        draw_line(canvas, &card, card.book->lines[line], row, marked);
    }
}

/* SIGN_COUNT where no one line tells more than the others. */
static Sign telling_sign(const Card *card)
{
    Sign sign = SIGN_COUNT;
    int32_t count = 0;
    for (int32_t line = 0; line < card->book->line_count; line++) {
        if (rulebook_line_tells(card->book, card->nature.readings, line)) {
            sign = card->book->lines[line];
            count++;
        }
    }
    return count == 1 ? sign : SIGN_COUNT;
}

void card_draw_slip(Canvas canvas, Card card, Vec centre)
{
    const Rect area = rect_around(centre, SLIP_WIDTH, SLIP_HEIGHT);
    draw_frame(canvas, area, card_ink(&card));

    Rect row = rect_inset(area, 8, 6);
    Rect top = rect_cut_top(&row, 38);
    draw_note(canvas, &card, rect_inset(rect_cut_left(&top, CARD_WIDTH - 6), 0, 1));
    draw_verdict(canvas, &card, rect_inset(top, 3, 0), ALIGN_CENTRE);

    row = rect_inset(row, PADDING_X, 0);
    draw_mark_icon(canvas, &card, &row);
    rect_cut_left(&row, 4);
    const Sign sign = telling_sign(&card);
    const char *label =
        card.nature.cancer ? tr("Every line showed cancer") : tr("Every line was healthy");
    if (sign != SIGN_COUNT) {
        label = tr(card.book->signs[sign].label);
        draw_reading(canvas, &card, sign, rect_cut_right(&row, CARD_WIDTH - 3 * PADDING_X));
    }
    draw_text(canvas, label, row, (TextStyle){TEXT_CAPTION, INK_TEXT, .align = ALIGN_LEFT});
}

void card_draw_beside(Canvas canvas, Card card, Vec cell, Rect area)
{
    const bool on_left = area.x < cell.x;
    const Vec tip = {
        on_left ? area.x + area.width + 5 : area.x - 5,
        float_clamp(cell.y, area.y + CARD_TIP_MARGIN, area.y + area.height - CARD_TIP_MARGIN)};
    card_draw(canvas, card, rect_centre(area));
    if (cell.y < area.y + area.height) {
        draw_tinted(canvas, &SPRITE_TIP, on_left ? 1 : 0, tip, card_ink(&card));
    }
}
