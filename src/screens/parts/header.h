/* What stands around a screen's page: its title or tabs, the wallet, and the gamepad's prompts. */
#ifndef SCREENS_PARTS_HEADER_H
#define SCREENS_PARTS_HEADER_H

#include "screens/screen.h"

enum {
    HEADER_HEIGHT = 82
};

/* Under the header, and over the row of buttons. */
extern const Rect PAGE_AREA;
extern const Rect PAGE_BUTTON_ROW;

void header_draw_title(Canvas canvas, const char *title);
/* At the top right. Its coin spins until the amount shown has reached the player's money. */
void header_draw_wallet(const World *world, const Screen *screen, int32_t coins, Canvas canvas);
/* In place of a title, beside the back button. They need only an id, a label and an action. */
void header_add_tabs(Menu *menu, Widget *tabs, int32_t count, int32_t open);
/* Which gamepad buttons choose and go back. */
void header_draw_pad_prompts(const Host *host, bool can_go_back, Canvas canvas);

#endif
