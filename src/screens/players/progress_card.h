/* One copy of a player's progress, at a glance. */
#ifndef SCREENS_PLAYERS_PROGRESS_CARD_H
#define SCREENS_PLAYERS_PROGRESS_CARD_H

#include "player/transfer.h"
#include "ui/canvas.h"

enum {
    PROGRESS_CARD_HEIGHT = 290
};

/* Their picture and name over the figures, on a panel that the caller has drawn. */
void progress_card_draw(Canvas canvas, const char *name, int32_t picture, const Glance *glance,
                        Rect area);

#endif
