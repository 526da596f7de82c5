/* A pointer that keys or a gamepad steer, for games that are played by pointing. It glides from
 * target to target and clicks or drags them at about the pace of a good hand. All zero is at rest,
 * with the mouse in charge. */
#ifndef PLAY_STEERING_H
#define PLAY_STEERING_H

#include "view/game.h"

typedef struct Steering {
    bool active;
    bool on_errand; /* for a player with a hand on the mouse: it stops when its orders are done */
    Vec at;
    Vec was;        /* a tick earlier */
    int32_t target; /* its id, or 0 */
    Order order;
    Vec from;
    int32_t glide_ticks;
    int32_t glide_ticks_done;
    Order carrying;
} Steering;

/* The id of the target that a pointer there is on, or 0. */
int32_t steering_target_at(const Pointing *pointing, const Round *round, Vec pointer);

/* It takes over from a pointer at this place, and keeps to the target there. With none (0), it
 * makes for the most urgent. */
void steering_start(Steering *steering, Vec pointer, int32_t target);
/* Sends the target that the mouse is on, after any that is already on its way. */
void steering_run_errand(Steering *steering, Vec pointer, int32_t target, Order order);
/* To the nearest target that way, if there is one. */
void steering_step(Steering *steering, const Pointing *pointing, const Round *round, Vec way);
/* A cell is sent as soon as it is reached. A hit that comes before that misses, and the aim starts
 * again, so that mashing the key does not pay. */
void steering_order(Steering *steering, const Pointing *pointing, const Round *round, Order order);

/* Whether the pointer has reached its target. */
bool steering_has_arrived(const Steering *steering);
/* Whether it has an order to carry out. */
bool steering_is_busy(const Steering *steering);

/* Sends the commands for the round's next tick. */
void steering_tick(Steering *steering, const Pointing *pointing, Round *round);

/* The hold-to-sweep assist: clicks if the pointer is on a target. */
void steering_sweep(const Pointing *pointing, Round *round, Vec pointer);

/* The command that puts the rules' pointer there. */
Command steering_move_to(Vec place);
/* The one that takes up the target there. */
Command steering_grab(const Pointing *pointing);

#endif
