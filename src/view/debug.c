#include "view/debug.h"

#include "ui/parts.h"

#include <inttypes.h>

enum {
    ROW_CAPACITY = 19
};

typedef struct Rows {
    const char *names[ROW_CAPACITY];
    Phrase values[ROW_CAPACITY];
    int32_t count;
} Rows;

static Phrase field_value(const Field *field)
{
    switch (field->kind) {
    case FIELD_NUMBER:
        return phrase("%" PRId64, field->number);
    case FIELD_FIXED:
        return phrase("%.3f", (double)field->number / FIXED_ONE);
    case FIELD_FLAG:
        return phrase("%s", field->number != 0 ? "yes" : "no");
    case FIELD_TEXT:
        return phrase("%s", field->text);
    default:
        return phrase("none");
    }
}

static void add_row(void *self, const Field *field)
{
    Rows *rows = self;
    if (field->kind <= FIELD_NOTHING && rows->count < ROW_CAPACITY) {
        rows->names[rows->count] = field->name;
        rows->values[rows->count++] = field_value(field);
    }
}

void debug_draw(Canvas canvas, const Scene *scene)
{
    const Round *round = scene->round;
    const bool over = round->status != ROUND_PLAYING;
    Rows rows = {0};
    const Listener listener = {FOR_DEBUG, &rows, add_row};
    describe_flag(&listener, FOR_DEBUG, "started", round->tick > 0);
    describe_flag(&listener, FOR_DEBUG, "over", over);
    describe_flag(&listener, FOR_DEBUG, "paused", scene->paused);
    describe_flag(&listener, FOR_DEBUG, "controls_enabled",
                  round->tick > 0 && !over && !scene->paused);
    round_describe(round, &listener);

    const float row_height = text_height(canvas, TEXT_CAPTION);
    const Rect area = {12, 92, 12 * row_height, row_height * (float)rows.count + 20};
    draw_box(canvas, area, style_panel(canvas, INK_NONE));
    Rect inside = rect_inset(area, 16, 10);
    for (int32_t i = 0; i < rows.count; i++) {
        draw_fact(canvas, rows.names[i], rows.values[i].text, rect_cut_top(&inside, row_height),
                  TEXT_CAPTION, INK_TEXT);
    }
}
