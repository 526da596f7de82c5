#include "play/steering.h"

#include "ui/ease.h"

enum {
    CARRY_TICKS = 20,
    /* For a click, the glide is all the effort there is, so it takes as long as an expert's aim. */
    AIM_TICKS = 20,
    LEAST_GLIDE_TICKS = 5,
    GLIDE_UNITS_PER_TICK = 60,
    SWEEP_REACH = 30
};

Command steering_move_to(Vec place)
{
    const Vec at = vec_within_field(place);
    return (Command){COMMAND_MOVE, .x = (int16_t)lroundf(at.x), .y = (int16_t)lroundf(at.y)};
}

Command steering_grab(const Pointing *pointing)
{
    return pointing->gathers ? (Command){COMMAND_ACTION_BEGIN, .index = pointing->gather_action}
                             : (Command){.kind = COMMAND_PRESS};
}

static void click(Round *round)
{
    round_send(round, (Command){.kind = COMMAND_PRESS});
    round_send(round, (Command){.kind = COMMAND_RELEASE});
}

static int32_t nearest_target(const Pointing *pointing, const Round *round, Vec pointer,
                              float reach)
{
    Target targets[TARGET_CAPACITY];
    const int32_t count = pointing->list_targets(round, targets);
    int32_t nearest = 0;
    for (int32_t i = 0; i < count; i++) {
        const float distance = vec_distance(pointer, targets[i].at);
        nearest = distance <= reach ? targets[i].id : nearest;
        reach = fminf(distance, reach);
    }
    return nearest;
}

int32_t steering_target_at(const Pointing *pointing, const Round *round, Vec pointer)
{
    return nearest_target(pointing, round, pointer, pointing->reach);
}

void steering_start(Steering *steering, Vec pointer, int32_t target)
{
    *steering = (Steering){.active = true,
                           .at = pointer,
                           .was = pointer,
                           .target = target,
                           .order = ORDER_NONE,
                           .from = pointer,
                           .glide_ticks = 1,
                           .carrying = ORDER_NONE};
}

void steering_run_errand(Steering *steering, Vec pointer, int32_t target, Order order)
{
    if (!steering->active) {
        steering_start(steering, pointer, target);
    }
    steering->on_errand = true;
    steering->target = target;
    steering->order = order;
}

static void set_off(Steering *steering, int32_t ticks)
{
    steering->from = steering->at;
    steering->glide_ticks = ticks;
    steering->glide_ticks_done = 0;
}

static void choose(Steering *steering, const Pointing *pointing, Target target)
{
    const float distance = vec_distance(steering->at, target.at);
    steering->target = target.id;
    /* Nothing is sent unseen, in place of what was meant. */
    steering->order = ORDER_NONE;
    set_off(steering, pointing->drags ? LEAST_GLIDE_TICKS + (int32_t)distance / GLIDE_UNITS_PER_TICK
                                      : AIM_TICKS);
}

void steering_step(Steering *steering, const Pointing *pointing, const Round *round, Vec way)
{
    Target targets[TARGET_CAPACITY];
    const int32_t count = pointing->list_targets(round, targets);
    const Target *present = targets_find(targets, count, steering->target);
    const Target *best = NULL;
    float least = INFINITY;
    for (int32_t i = 0; present != NULL && steering->carrying == ORDER_NONE && i < count; i++) {
        const float cost = vec_cost_toward(present->at, targets[i].at, way);
        if (cost < least) {
            least = cost;
            best = &targets[i];
        }
    }
    if (best != NULL) {
        choose(steering, pointing, *best);
    }
}

bool steering_has_arrived(const Steering *steering)
{
    return steering->target != 0 && steering->glide_ticks_done == steering->glide_ticks;
}

bool steering_is_busy(const Steering *steering)
{
    return steering->active && (steering->order != ORDER_NONE || steering->carrying != ORDER_NONE);
}

static void carry(Steering *steering, Order side)
{
    steering->carrying = side;
    steering->target = 0;
    steering->order = ORDER_NONE;
    set_off(steering, CARRY_TICKS);
}

void steering_order(Steering *steering, const Pointing *pointing, const Round *round, Order order)
{
    if (steering->carrying != ORDER_NONE) {
        return;
    }
    if (!pointing->drags && !steering_has_arrived(steering)) {
        set_off(steering, AIM_TICKS);
    } else if (order != ORDER_GATHER && pointing->gathers && pointing->holds_any(round)) {
        carry(steering, order);
    } else if (steering->target != 0) {
        steering->order = order;
    }
}

/* Returns true once it is there. */
static bool glide(Steering *steering, Round *round, Vec goal)
{
    steering->glide_ticks_done = int_min(steering->glide_ticks_done + 1, steering->glide_ticks);
    steering->at =
        vec_mix(steering->from, goal,
                ease_in_out((float)steering->glide_ticks_done / (float)steering->glide_ticks));
    round_send(round, steering_move_to(steering->at));
    return steering->glide_ticks_done == steering->glide_ticks;
}

static void act_on_target(Steering *steering, const Pointing *pointing, Round *round)
{
    const Order order = steering->order;
    steering->order = ORDER_NONE;
    if (!pointing->drags) {
        click(round);
        steering->target = 0;
        return;
    }
    round_send(round, steering_grab(pointing));
    if (order != ORDER_GATHER) {
        carry(steering, order);
    }
}

static void go_on_carrying(Steering *steering, const Pointing *pointing, Round *round)
{
    if (glide(steering, round, pointing->drop_places[steering->carrying])) {
        round_send(round, (Command){.kind = COMMAND_RELEASE});
        steering->carrying = ORDER_NONE;
        set_off(steering, LEAST_GLIDE_TICKS); /* for an errand that is waiting */
    }
}

static void go_to_target(Steering *steering, const Pointing *pointing, Round *round)
{
    Target targets[TARGET_CAPACITY];
    const int32_t count = pointing->list_targets(round, targets);
    const Target *target = targets_find(targets, count, steering->target);
    if (target == NULL && (count == 0 || steering->on_errand)) {
        steering->target = 0;
        steering->order = ORDER_NONE;
        return;
    }
    if (target == NULL) {
        target = &targets[0];
        choose(steering, pointing, *target);
    }
    if (glide(steering, round, target->at) && steering->order != ORDER_NONE) {
        act_on_target(steering, pointing, round);
    }
}

void steering_tick(Steering *steering, const Pointing *pointing, Round *round)
{
    steering->was = steering->at;
    if (steering->carrying != ORDER_NONE) {
        go_on_carrying(steering, pointing, round);
    } else {
        go_to_target(steering, pointing, round);
    }
    steering->active = !steering->on_errand || steering_is_busy(steering);
}

void steering_sweep(const Pointing *pointing, Round *round, Vec pointer)
{
    if (nearest_target(pointing, round, pointer, SWEEP_REACH) != 0) {
        click(round);
    }
}
