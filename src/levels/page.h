/* A level file's text as it is put together. It owns its bytes until they are handed over. */
#ifndef LEVELS_PAGE_H
#define LEVELS_PAGE_H

#include "span.h"

#include "base/buffer.h"
#include "base/host.h"
#include "levels/format.h"

/* Set the line end, and leave the rest zero. */
typedef struct Page {
    const char *line_end;
    Buffer text;
} Page;

void page_add(Page *page, Span span);
void page_end_line(Page *page);

/* A clean text, in quotes if the reader would otherwise take its own off. */
void page_add_text(Page *page, const char *text);

void page_add_heading(Page *page, const LevelSection *section);

/* A whole line, with its value as page_add_text() writes it. */
void page_add_setting(Page *page, const LevelKey *key, const char *value);

/* The heading and every key, each on its line. With no level, the values are the keys' first. */
void page_add_item(Page *page, const LevelFormat *format, const void *level, LevelSpot spot);

/* The caller frees the text. The page is finished with, even on failure. */
bool page_hand_over(Page *page, Bytes *text, Error *error);

#endif
