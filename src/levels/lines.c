#include "lines.h"

#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    ZERO_WIDTH_SPACE = 0x200B,
    LONGEST_CHARACTER = 4
};

/* Control characters, and the spaces that come with text pasted from a page. */
static bool is_blank(uint32_t code)
{
    return code <= ' ' || (code >= 0x7FU && code <= 0xA0U) ||
           (code >= 0x2000U && code <= 0x200AU) || code == 0x202FU || code == 0x3000U;
}

static void append(LevelLine *line, const char *character, size_t size)
{
    const uint32_t code = text_code_point(character);
    const bool blank = is_blank(code);
    if (code == BYTE_ORDER_MARK || code == ZERO_WIDTH_SPACE) {
        return;
    }
    if (blank && line->length == 0) {
        line->indent++;
    } else if (line->length + LONGEST_CHARACTER >= sizeof line->text) {
        line->cut = line->cut || !blank;
    } else if (blank) {
        line->text[line->length++] = ' ';
    } else {
        memcpy(&line->text[line->length], character, size);
        line->length += size;
    }
}

void level_line_clean(LevelLine *line, const char *text, size_t size)
{
    line->length = 0;
    line->indent = 0;
    line->cut = false;
    line->binary = !text_is_utf8(text, size);
    for (size_t at = 0; !line->binary && at < size; at += text_character_size(&text[at])) {
        append(line, &text[at], text_character_size(&text[at]));
    }
    while (line->length > 0 && line->text[line->length - 1] == ' ') {
        line->length--;
    }
    line->text[line->length] = '\0';
}

bool level_lines_next(LevelLines *lines, LevelLine *line)
{
    if (lines->position >= lines->size) {
        return false;
    }
    const char *text = lines->text;
    size_t end = lines->position;
    while (end < lines->size && text[end] != '\n' && text[end] != '\r') {
        end++;
    }
    level_line_clean(line, &text[lines->position], end - lines->position);
    line->start = lines->position;
    line->end = end;

    const bool paired = end + 1 < lines->size && text[end] == '\r' && text[end + 1] == '\n';
    lines->position = end + (end < lines->size ? 1U : 0U) + (paired ? 1U : 0U);
    lines->number++;
    return true;
}
