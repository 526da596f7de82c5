/* Turns what the player does with mouse, fingers, keys or gamepad into the round's commands. */
#ifndef PLAY_HANDS_H
#define PLAY_HANDS_H

#include "play/controls.h"
#include "play/play.h"
#include "ui/fingers.h"

/* What the player is holding, which outlasts any round. */
typedef struct Hands {
    Device device; /* the one that was used last */
    Vec pointer;
    bool pointer_known;
    Vec mouse_left_at; /* where it was when it was last in use */
    Fingers fingers;
    Vec touched_at; /* by the finger that led last */
} Hands;

/* Call it with every input, in a round or not. Returns false for a mere nudge of a mouse that was
 * put aside, which nothing should answer. */
bool hands_note(Hands *hands, Input input);

/* Whether it is Escape or the game's own pause key. */
bool hands_ask_for_pause(const Play *play, const Settings *settings, Input input);
void hands_take(Hands *hands, Play *play, const Settings *settings, Input input);
/* For a command that a button on the screen gives. */
void hands_send(const Hands *hands, Play *play, Command command);
/* Before each tick of the round. */
void hands_tick(const Hands *hands, Play *play);
/* What a finger that lands there may do, in a round. */
Grasp hands_grasp(const Play *play, Vec at);
/* Where menus have the pointer: outside the field, once a finger has lifted. */
Vec hands_hover(const Hands *hands);
/* The mouse's pointer, the finger's last place, or the pointer that keys are steering. */
Vec hands_pointer(const Hands *hands, const Play *play, float blend);

#endif
