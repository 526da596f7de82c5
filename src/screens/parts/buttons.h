/* Buttons that several screens share, so that each has one id, label and icon. */
#ifndef SCREENS_PARTS_BUTTONS_H
#define SCREENS_PARTS_BUTTONS_H

#include "screens/screen.h"

typedef enum Button {
    BUTTON_BACK,
    BUTTON_RESUME,
    BUTTON_RETRY,
    BUTTON_MAIN_MENU,
    BUTTON_LEVELS,
    BUTTON_EDITOR,
    BUTTON_NOTEBOOK,
    BUTTON_SHOP,
    BUTTON_DAILY,
    BUTTON_RECORDS,
    BUTTON_ACHIEVEMENTS,
    BUTTON_HELP,
    BUTTON_SETTINGS,
    BUTTON_KEYS,
    BUTTON_LANGUAGE,
    BUTTON_CREDITS,
    BUTTON_PLAYERS,
    BUTTON_CLASSROOM,
    BUTTON_TRANSFER,
    BUTTON_OPEN_FILE, /* only in a browser */
    BUTTON_QUIT
} Button;

enum {
    /* For how long a copy button says that it has copied. */
    COPIED_TICKS = 3 * TICKS_PER_SECOND
};

/* A row or a column gives these their areas. */
Widget button_make(Button button, WidgetLook look);
/* One of a screen's own, with the usual click. The label is already translated. */
Widget button_plain(const char *id, const char *label, const Sprite *icon, int32_t action);
/* To the campaign's picker or map. */
Widget button_levels(Mode mode);
/* Starts the mode with this number in the table of games. */
Widget button_mode(GameTable games, int32_t number, WidgetLook look);
/* The screen gives it an action. */
Widget button_copy(bool copied);
/* It opens a browser's file picker, or on a desktop the folder that the action shows. */
Widget button_bring_files(const World *world, ActionKind show_folder);
/* For a button whose file has been handed over. */
Phrase button_saved_label(const World *world);

Widget button_at(Button button, Rect area);
/* At the top left. */
void button_add_back(Menu *menu);

#endif
