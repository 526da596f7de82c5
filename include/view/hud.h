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

/* A multiplier, over a pip for each right drop on the way to the next one. */
typedef struct ComboDial {
    int32_t multiplier;
    int32_t pips;
    int32_t pips_earned;
    float raised; /* from 0 to 1 just after it has gone up, and then 1 */
} ComboDial;

/* After the score, which ends there. */
void hud_combo_draw(ComboDial dial, Canvas canvas, float score_end);

/* The halves of a lost heart fall from its place, as the progress goes from 0 to 1. */
void hud_heart_break_draw(Canvas canvas, Vec at, float progress);

/* A pill that fills that share of the track, from its left. A short one stays round. */
void hud_bar_draw(Canvas canvas, Rect track, float share, Ink ink);

/* At the top right, beside the pause button. */
void hud_clock_draw(Canvas canvas, int32_t ticks, bool counts_down);

/* An instruction for a learner, under the score. `done` ticks it off. */
void hud_coach_draw(Canvas canvas, const char *heading, const char *text, bool done);

/* A hand that shows a gesture. Its fingertip is at the place. */
void hud_hand_draw(Canvas canvas, Vec fingertip, bool pressing);

/* The hand goes from one place to the other, over and over. */
void hud_gesture_draw(Canvas canvas, Vec from, Vec to, bool drags, float ticks);

#endif
