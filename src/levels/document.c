#include "levels/document.h"

#include "page.h"
#include "scan.h"

#include "base/require.h"
#include "levels/value.h"

#include <stdlib.h>
#include <string.h>

/* A new text in the making: the old one up to `copied`, with the changes so far. */
typedef struct Edit {
    LevelDocument *document;
    Page page;
    size_t copied;
} Edit;

static Scan scan_of(const LevelDocument *document)
{
    return (Scan){document->format,
                  .lines = {.text = document->text.data, .size = document->text.size}};
}

static bool is_in_item(const Entry *entry, int32_t section, int32_t item)
{
    return entry->spot.section == section && entry->spot.item == item;
}

/* New lines end as the author's first one does. */
static Edit edit_start(LevelDocument *document)
{
    const Span text = {document->text.data, document->text.size};
    const size_t end = strcspn(text.start, "\r\n");
    const char *alone = span_has_at(text, end, "\r") ? "\r" : "\n";
    return (Edit){document, .page = {.line_end = span_has_at(text, end, "\r\n") ? "\r\n" : alone}};
}

static void copy_up_to(Edit *edit, size_t position)
{
    page_add(&edit->page,
             (Span){&edit->document->text.data[edit->copied], position - edit->copied});
    edit->copied = position;
}

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

/* The last line of a file need not have an end. */
static void start_line_at(Edit *edit, size_t position)
{
    copy_up_to(edit, position);
    if (position > 0 && !is_line_end(edit->document->text.data[position - 1])) {
        page_end_line(&edit->page);
    }
}

static void start_paragraph_at_end(Edit *edit)
{
    start_line_at(edit, edit->document->text.size);
    if (edit->page.text.size > 0) {
        page_end_line(&edit->page);
    }
}

static bool edit_finish(Edit *edit, Error *error)
{
    Bytes *old = &edit->document->text;
    Bytes text = {0};
    copy_up_to(edit, old->size);
    if (!page_hand_over(&edit->page, &text, error)) {
        return false;
    }
    if (text.size > old->size && !level_is_small_enough(text.size, error)) {
        free(text.data);
        return false;
    }
    free(old->data);
    *old = text;
    return true;
}

bool level_document_open(LevelDocument *document, const LevelFormat *format, const char *text,
                         size_t size, Error *error)
{
    Page page = {.line_end = "\n"};
    page_add(&page, (Span){text, size});
    *document = (LevelDocument){.format = format};
    return page_hand_over(&page, &document->text, error);
}

void level_document_close(LevelDocument *document)
{
    free(document->text.data);
    *document = (LevelDocument){0};
}

bool level_document_read(const LevelDocument *document, void *level, LevelFaults *faults)
{
    return level_read(document->format, document->text.data, document->text.size, level, faults);
}

static void replace_value(Edit *edit, const Entry *entry, const char *value)
{
    const Span line = {&edit->document->text.data[entry->start], entry->end - entry->start};
    copy_up_to(edit, entry->start + span_find(line, 0, "=:") + 1);
    page_add(&edit->page, span_of(value[0] != '\0' ? " " : ""));
    page_add_text(&edit->page, value);
    page_add(&edit->page,
             span_of(entry->value.length == 0 && entry->comment.length > 0 ? " " : ""));
    page_add(&edit->page, entry->comment);
    edit->copied = entry->end;
}

static bool set(LevelDocument *document, LevelSpot spot, const char *value, Error *error)
{
    Edit edit = edit_start(document);
    Scan scan = scan_of(document);
    Entry entry;
    size_t item_end = 0;
    while (scan_next(&scan, &entry)) {
        if (is_in_item(&entry, spot.section, spot.item) && entry.spot.key == spot.key) {
            replace_value(&edit, &entry, value);
            return edit_finish(&edit, error);
        }
        item_end = is_in_item(&entry, spot.section, spot.item) ? entry.next : item_end;
    }
    const LevelSection *section = &document->format->sections[spot.section];
    if (item_end > 0) {
        start_line_at(&edit, item_end);
    } else {
        REQUIRE(section->most_items == 0);
        start_paragraph_at_end(&edit);
        page_add_heading(&edit.page, section);
    }
    page_add_setting(&edit.page, &section->keys[spot.key], value);
    return edit_finish(&edit, error);
}

bool level_document_set(LevelDocument *document, LevelSpot spot, int32_t value, Error *error)
{
    return set(document, spot, level_value_text(level_key_at(document->format, spot), value).text,
               error);
}

bool level_document_set_text(LevelDocument *document, LevelSpot spot, const char *text,
                             Error *error)
{
    char mended[LEVEL_TEXT_CAPACITY];
    text_copy(mended, sizeof mended, text);
    text_mend(mended);
    LevelLine line;
    level_line_clean(&line, mended, strlen(mended));
    return set(document, spot, line.text, error);
}

static int32_t count_items(const LevelDocument *document, int32_t section)
{
    Scan scan = scan_of(document);
    Entry entry;
    while (scan_next(&scan, &entry)) {
    }
    return scan.item_counts[section];
}

/* Its lines as they were typed, but without the comments between them. */
static void add_copy(Edit *edit, int32_t section, int32_t model)
{
    const LevelDocument *document = edit->document;
    page_add_heading(&edit->page, &document->format->sections[section]);
    Scan scan = scan_of(document);
    Entry entry;
    while (scan_next(&scan, &entry)) {
        if (is_in_item(&entry, section, model) && entry.spot.key != NOWHERE) {
            page_add(&edit->page,
                     (Span){&document->text.data[entry.start], entry.end - entry.start});
            page_end_line(&edit->page);
        }
    }
}

bool level_document_add(LevelDocument *document, int32_t section, int32_t model, Error *error)
{
    const LevelSection *table = &document->format->sections[section];
    if (count_items(document, section) >= table->most_items) {
        return level_refuse_more(table, error);
    }
    Edit edit = edit_start(document);
    start_paragraph_at_end(&edit);
    if (model == NOWHERE) {
        page_add_item(&edit.page, document->format, NULL, (LevelSpot){section, 0, 0});
    } else {
        add_copy(&edit, section, model);
    }
    return edit_finish(&edit, error);
}

/* Where the empty line before this position starts, if there is one. */
static size_t less_empty_line(const Edit *edit, size_t position)
{
    const Span before = {edit->document->text.data, position};
    const size_t size = strlen(edit->page.line_end);
    const bool is_empty = position >= 2 * size &&
                          span_has_at(before, position - size, edit->page.line_end) &&
                          span_has_at(before, position - 2 * size, edit->page.line_end);
    return is_empty ? position - size : position;
}

bool level_document_remove(LevelDocument *document, int32_t section, int32_t item, Error *error)
{
    Edit edit = edit_start(document);
    Scan scan = scan_of(document);
    Entry entry;
    while (scan_next(&scan, &entry)) {
        if (is_in_item(&entry, section, item)) {
            const bool is_first = entry.kind == ENTRY_HEADING;
            copy_up_to(&edit, is_first ? less_empty_line(&edit, entry.start) : entry.start);
            edit.copied = entry.next;
        }
    }
    return edit_finish(&edit, error);
}

bool level_document_set_aside(LevelDocument *document, int32_t line, Error *error)
{
    Edit edit = edit_start(document);
    LevelLines lines = {.text = document->text.data, .size = document->text.size};
    LevelLine taken;
    while (lines.number < line && level_lines_next(&lines, &taken)) {
        if (lines.number == line) {
            copy_up_to(&edit, taken.start);
            page_add(&edit.page, span_of("# "));
        }
    }
    return edit_finish(&edit, error);
}
