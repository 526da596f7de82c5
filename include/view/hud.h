/* The parts of the display during play that games share. Each has its own fixed place. */
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "view/game.h"

/* A score that jumps when it rises. All zero at the start. */
typedef struct ScoreDial {
    int32_t shown;
    int32_t jump_ticks_left;
} ScoreDial;

void hud_score_advance(ScoreDial *dial, int32_t score);

/* At the top, in the middle. Returns where its text ends on the right. */
float hud_score_draw(const ScoreDial *dial, Canvas canvas, float blend);

/* At the top right, beside the pause button. */
void hud_clock_draw(Canvas canvas, int32_t ticks, bool counts_down);

/* An instruction for a learner, under the score. `done` ticks it off. */
void hud_coach_draw(Canvas canvas, const char *heading, const char *text, bool done);

/* A hand that shows a gesture. Its fingertip is at the place. */
void hud_hand_draw(Canvas canvas, Vec fingertip, bool pressing);

#endif
