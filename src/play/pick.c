#include "play/pick.h"

#include "play/steering.h"
#include "ui/fingers.h"

static const Command CANCEL = {.kind = COMMAND_CANCEL};

static bool find_place(const Pointing *pointing, const Round *round, int32_t id, Vec *at)
{
    Target targets[TARGET_CAPACITY];
    const int32_t count = pointing->list_targets(round, targets);
    const Target *target = targets_find(targets, count, id);
    *at = target != NULL ? target->at : *at;
    return target != NULL;
}

bool pick_is_adrift(const Pick *pick, const Pointing *pointing, const Round *round, Vec *at)
{
    return pick->phase == PICK_WAITING && !pointing->holds_any(round) &&
           find_place(pointing, round, pick->target.id, at);
}

/* A zone reaches from the field's edge to as far beyond its middle. */
static bool is_on_zone(const Pointing *pointing, Vec at)
{
    return fminf(at.x, FIELD_WIDTH - at.x) <= 2 * pointing->drop_places[0].x;
}

/* A cell that is gathered brushes no others, as the pointer jumps to the zone. */
static void fetch(const Pointing *pointing, Round *round, Vec from, Vec to)
{
    round_send(round, CANCEL);
    round_send(round, steering_move_to(from));
    round_send(round, steering_grab(pointing));
    round_send(round, steering_move_to(to));
}

static void send_to_zone(const Pick *pick, const Pointing *pointing, Round *round, Vec zone)
{
    round_apply_queue(round); /* they may be about to take the last click for one of their own */
    Vec from = pick->target.at;
    const bool would_brush =
        pick->phase == PICK_KEPT && pointing->gathers && pointing->holds_any(round);
    if (would_brush || pick_is_adrift(pick, pointing, round, &from)) {
        fetch(pointing, round, from, zone);
    }
}

void pick_press(Pick *pick, const Pointing *pointing, Round *round, Vec at)
{
    const Pick before = *pick;
    const bool was_waiting = before.phase == PICK_WAITING || before.phase == PICK_KEPT;
    Target target = {.id = steering_target_at(pointing, round, at)};
    const bool is_same =
        before.phase == PICK_KEPT
            ? vec_distance(at, before.pressed_at) <= pointing->reach
            : was_waiting && target.id == before.target.id && pointing->holds_any(round);
    *pick = (Pick){0};
    if (is_same) {
        return; /* it is dragged on from here, or put back */
    }
    if (was_waiting && target.id == 0 && is_on_zone(pointing, at)) {
        send_to_zone(&before, pointing, round, at);
    } else if (before.phase == PICK_KEPT) {
        round_send(round, CANCEL);
    }
    if (find_place(pointing, round, target.id, &target.at)) {
        *pick = (Pick){PICK_PRESSED, target, at};
    }
}

void pick_move(Pick *pick, Vec to)
{
    if (pick->phase == PICK_PRESSED && vec_distance(pick->pressed_at, to) > WOBBLE_UNITS) {
        pick->phase = PICK_DRAGGED;
    }
}

bool pick_release(Pick *pick, bool by_finger)
{
    if (pick->phase == PICK_PRESSED) {
        pick->phase = by_finger ? PICK_KEPT : PICK_WAITING;
    } else if (pick->phase == PICK_DRAGGED) {
        *pick = (Pick){0};
    }
    return pick->phase != PICK_KEPT;
}

void pick_tick(Pick *pick, const Pointing *pointing, Round *round)
{
    if (pick->phase == PICK_KEPT && round->queued == 0 && !pointing->holds_any(round)) {
        round_send(round, CANCEL);
        *pick = (Pick){0};
    }
}
