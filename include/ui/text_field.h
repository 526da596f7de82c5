/* One line that the player types. It always holds valid UTF-8 with no control characters. Its
 * screen owns it: set the first two members, and leave the rest zero. */
#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

#include "base/text.h"
#include "ui/input.h"
#include "ui/typeset.h"

enum {
    FIELD_MOST_CHARACTERS = 190
};

typedef struct TextField {
    int32_t most_characters; /* up to FIELD_MOST_CHARACTERS */
    bool is_large;           /* in a heading's letters, for a field that has a page to itself */
    Phrase content;
    size_t cursor; /* in bytes */
} TextField;

void text_field_clear(TextField *field);
/* At the cursor. Returns false if some of it had to be left out. */
bool text_field_insert(TextField *field, const char *text);
/* Returns false for a key that means nothing to a field. */
bool text_field_take_key(TextField *field, Key key);

TextRole text_field_role(const TextField *field);

/* Puts the cursor at the gap between characters that is nearest to `x`, in a field of that area. */
void text_field_point(TextField *field, Sizer sizer, Rect area, float x);
/* Text too long for the area is moved so that the cursor stays in sight. */
void text_field_draw(const TextField *field, Canvas canvas, Rect area, bool shows_cursor);

#endif
