#include "page.h"

#include "levels/value.h"

#include <string.h>

void page_add(Page *page, Span span)
{
    buffer_add(&page->text, span.start, span.length);
}

void page_end_line(Page *page)
{
    page_add(page, span_of(page->line_end));
}

/* It takes the first kind of quotes that gives the text back. */
void page_add_text(Page *page, const char *text)
{
    char value[LEVEL_TEXT_CAPACITY + sizeof "“”"];
    text_copy(value, sizeof value, text);
    for (int32_t i = 0;
         i < QUOTE_PAIR_COUNT && span_unquoted(span_of(value)).length != strlen(text); i++) {
        text_format(value, sizeof value, "%s%s%s", QUOTE_PAIRS[i].open, text, QUOTE_PAIRS[i].close);
    }
    page_add(page, span_of(value));
}

void page_add_heading(Page *page, const LevelSection *section)
{
    page_add(page, span_of(phrase("[%s]", section->name).text));
    page_end_line(page);
}

void page_add_setting(Page *page, const LevelKey *key, const char *value)
{
    page_add(page, span_of(phrase("%s =%s", key->name, value[0] != '\0' ? " " : "").text));
    page_add_text(page, value);
    page_end_line(page);
}

static void add_key(Page *page, const LevelFormat *format, const void *level, LevelSpot spot)
{
    const LevelKey *key = level_key_at(format, spot);
    if (key->kind != VALUE_TEXT) {
        const int32_t value = level != NULL ? level_value(format, level, spot) : key->first;
        page_add_setting(page, key, level_value_text(key, value).text);
        return;
    }
    const char *text = level != NULL ? level_text(format, level, spot) : "";
    if (text[0] != '\0' || !key->is_left_bare) {
        page_add_setting(page, key, text);
    }
}

void page_add_item(Page *page, const LevelFormat *format, const void *level, LevelSpot spot)
{
    const LevelSection *section = &format->sections[spot.section];
    page_add_heading(page, section);
    for (spot.key = 0; spot.key < section->key_count; spot.key++) {
        add_key(page, format, level, spot);
    }
}

bool page_hand_over(Page *page, Bytes *text, Error *error)
{
    page_add(page, span_of(""));
    if (page->text.failed) {
        buffer_free(&page->text);
        return FAIL(error, "There is not enough memory.");
    }
    *text = (Bytes){page->text.data, page->text.size};
    return true;
}
