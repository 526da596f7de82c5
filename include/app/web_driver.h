/* What a web page may ask of the program, once page_take_over has handed it the App. */
#ifndef APP_WEB_DRIVER_H
#define APP_WEB_DRIVER_H

#include "app/app.h"

/* packaging/web/page/program.js has the same numbers for both of these. */
typedef enum Sight {
    SIGHT_ENDED,
    SIGHT_WAITING, /* for pictures that have not come */
    SIGHT_SHOWN
} Sight;

typedef enum Mishap {
    MISHAP_STORAGE_REFUSED,
    MISHAP_STORAGE_FULL,
    MISHAP_CLIPBOARD_REFUSED
} Mishap;

/* Call it as often as the screen is refreshed, with the time that the browser gives for that. */
Sight driver_frame(App *app, double milliseconds);

/* Pauses a round, and stores what that saves: a hidden page gets no frames, and may get no more. */
void driver_interrupt(App *app);

/* Saves and stores everything. No other call may follow. */
void driver_close(App *app);

/* Starts a class code's round if the title is on show, and otherwise returns false. */
bool driver_follow_link(App *app, const char *code);

void driver_drop(App *app, const char *path, bool more_follow);

/* The page's text field now holds this. */
void driver_retype(App *app, const char *content);

/* The page has the clipboard's text ready. */
void driver_paste(App *app);

void driver_report(App *app, Mishap mishap);

/* With --control: one line of the protocol, whose answer is printed. */
void driver_obey(App *app, const char *command);

#endif
