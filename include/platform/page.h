/* What the game asks of the web page that it is on. Only the web build has these: they are
 * JavaScript, reached through packaging/web/imports.js. Text is UTF-8, and is copied. */
#ifndef PLATFORM_PAGE_H
#define PLATFORM_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The clock by which the browser also times its frames. */
double page_milliseconds(void);

/* In the screen's own pixels. */
int32_t page_width(void);
int32_t page_height(void);

/* Whether it has WebGL that is not emulated. */
bool page_has_gpu(void);

/* For a page without: puts a patch of pixels, each red, green, blue and alpha, on the canvas. */
void page_put_pixels(const uint32_t *pixels, int32_t x, int32_t y, int32_t width, int32_t height);

/* A browser grants it only just after a tap or a key, and then takes a moment. */
void page_ask_for_full_screen(bool full_screen);
bool page_is_full_screen(void);

/* See assets_has_come. */
bool page_has_asset(const char *path);

/* The page's address, with no query. The caller frees it. */
char *page_address(void);

void page_download(const char *name, const char *bytes, size_t size);
void page_ask_for_files(void);

bool page_copy(const char *text);
/* What the player has just pasted, which the caller frees, or else NULL. */
char *page_take_pasted(void);
/* Asks leave to read the clipboard. The answer comes to driver_paste or driver_report. */
void page_ask_to_paste(void);

/* Lays one of the browser's own text fields over the game's, since only that can raise a keyboard
 * or an input method. The area and the letters' size are in field units. */
void page_show_field(const char *content, float x, float y, float width, float height,
                     int32_t letter_size, bool has_focus);
void page_hide_field(void);

/* Stores whatever has changed in the data folder. A failure comes to driver_report. */
void page_keep_files(void);

/* Leaves main() without unwinding the program, whose frames the page then calls for. */
_Noreturn void page_take_over(void *program);

#endif
