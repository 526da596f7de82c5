#include "ui/text_field.h"

#include "base/require.h"
#include "ui/parts.h"

#include <string.h>

enum {
    PADDING = 16,
    LONGEST_CHARACTER_BYTES = 4
};

_Static_assert((size_t)FIELD_MOST_CHARACTERS *LONGEST_CHARACTER_BYTES < sizeof(Phrase),
               "any full field fits");

static size_t after(const TextField *field, size_t at)
{
    return at + text_character_size(&field->content.text[at]);
}

static size_t before(const TextField *field, size_t at)
{
    size_t start = 0;
    while (after(field, start) < at) {
        start = after(field, start);
    }
    return start;
}

static int32_t character_count(const TextField *field)
{
    int32_t count = 0;
    for (size_t at = 0; field->content.text[at] != '\0'; at = after(field, at)) {
        count++;
    }
    return count;
}

/* The cursor goes after what is put in. */
static void replace(TextField *field, size_t from, size_t to, const char *text, size_t size)
{
    const char *old = field->content.text;
    field->content = phrase("%.*s%.*s%s", (int)from, old, (int)size, text, &old[to]);
    field->cursor = from + size;
}

void text_field_clear(TextField *field)
{
    replace(field, 0, strlen(field->content.text), "", 0);
}

bool text_field_insert(TextField *field, const char *text)
{
    REQUIRE(field->most_characters <= FIELD_MOST_CHARACTERS);
    bool whole = true;
    while (*text != '\0' && character_count(field) < field->most_characters) {
        const size_t size = text_character_size(text);
        const bool printable = size > 0 && (uint8_t)*text >= ' ' && *text != '\x7F';
        if (printable) {
            replace(field, field->cursor, field->cursor, text, size);
        }
        whole = whole && printable;
        text += size > 0 ? size : 1;
    }
    return whole && *text == '\0';
}

bool text_field_take_key(TextField *field, Key key)
{
    const size_t at = field->cursor;
    switch (key) {
    case KEY_BACKSPACE:
        replace(field, before(field, at), at, "", 0);
        return true;
    case KEY_DELETE:
        replace(field, at, after(field, at), "", 0);
        return true;
    case KEY_LEFT:
    case KEY_RIGHT:
        field->cursor = key == KEY_LEFT ? before(field, at) : after(field, at);
        return true;
    case KEY_HOME:
    case KEY_END:
        field->cursor = key == KEY_HOME ? 0 : strlen(field->content.text);
        return true;
    default:
        return false;
    }
}

static Phrase part(const TextField *field, size_t from, size_t to)
{
    return phrase("%.*s", (int)(to - from), &field->content.text[from]);
}

TextRole text_field_role(const TextField *field)
{
    return field->is_large ? TEXT_HEADING : TEXT_BODY;
}

static float width_between(const TextField *field, Sizer sizer, size_t from, size_t to)
{
    return sizer_width(sizer, part(field, from, to).text, text_field_role(field));
}

static size_t first_in_sight(const TextField *field, Sizer sizer, float width)
{
    size_t first = 0;
    while (first < field->cursor && width_between(field, sizer, first, field->cursor) > width) {
        first = after(field, first);
    }
    return first;
}

static size_t end_within(const TextField *field, Sizer sizer, size_t first, float width)
{
    size_t end = first;
    while (after(field, end) > end &&
           width_between(field, sizer, first, after(field, end)) <= width) {
        end = after(field, end);
    }
    return end;
}

void text_field_point(TextField *field, Sizer sizer, Rect area, float x)
{
    const Rect room = rect_inset(area, PADDING, 0);
    const size_t first = first_in_sight(field, sizer, room.width);
    const size_t left = end_within(field, sizer, first, x - room.x);
    const size_t right = after(field, left);
    const float middle =
        (width_between(field, sizer, first, left) + width_between(field, sizer, first, right)) / 2;
    field->cursor = x - room.x < middle ? left : right;
}

void text_field_draw(const TextField *field, Canvas canvas, Rect area, bool shows_cursor)
{
    const Sizer sizer = {canvas.list->ruler, canvas.list->theme};
    const Rect room = rect_inset(area, PADDING, 0);
    const size_t first = first_in_sight(field, sizer, room.width);
    BoxStyle style = style_well(canvas);
    style.edge = canvas_colour(canvas, shows_cursor ? INK_GOLD : INK_LINE);
    style.edge_width = 2;
    draw_box(canvas, area, style);
    draw_text(canvas, part(field, first, end_within(field, sizer, first, room.width)).text, room,
              (TextStyle){text_field_role(field), INK_TEXT, .align = ALIGN_LEFT});
    if (shows_cursor) {
        const Vec at = {room.x + width_between(field, sizer, first, field->cursor) + 1,
                        rect_centre(room).y};
        draw_pill(canvas, rect_around(at, 2, text_height(canvas, text_field_role(field))),
                  INK_GOLD);
    }
}
