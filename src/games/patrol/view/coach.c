/* The instructions of a run that teaches, and the hand that shows each gesture. */
#include "state.h"

static const char *const HEADINGS[COACH_DONE] = {
    [COACH_MARK] = MSG("Mark the cells"),
    [COACH_REJECT] = MSG("Reject the cross"),
    [COACH_ACCEPT] = MSG("Accept the check mark"),
    [COACH_CHAIN] = MSG("Make a chain"),
};

static Phrase pointing_instruction(CoachStep step, bool all_marked, bool by_touch)
{
    switch (step) {
    case COACH_MARK:
        return by_touch ? say("Touch each cell until its ring fills.")
                        : say("Point at each cell until its ring fills.");
    case COACH_REJECT:
        return say("A cross means cancer. Drag that cell to Reject.");
    case COACH_ACCEPT:
        return say("A check mark means healthy. Drag that cell to Accept.");
    default:
        return all_marked ? say("Drag one through the other two, and on to their zone.")
                          : say("Cells with the same mark can go together. Mark all three.");
    }
}

static Phrase key_instruction(CoachStep step, bool all_marked, const KeyLabels *keys)
{
    switch (step) {
    case COACH_MARK:
        return say("Choose each cell with %s, and wait until its ring fills.", keys->steps.text);
    case COACH_REJECT:
        return say("A cross means cancer. Choose that cell and press %s.",
                   keys->send[ZONE_REJECT].text);
    case COACH_ACCEPT:
        return say("A check mark means healthy. Choose that cell and press %s.",
                   keys->send[ZONE_ACCEPT].text);
    default:
        return all_marked
                   ? say("Press %s on each cell to chain it. Then press %s to send them all.",
                         keys->send[ORDER_GATHER].text, keys->send[ZONE_REJECT].text)
                   : say("Cells with the same mark can go together. Mark all three.");
    }
}

static const PatrolCell *first_with(const Patrol *game, Mark mark)
{
    for (int32_t i = 0; i < game->cell_count; i++) {
        if (game->cells[i].mark == mark) {
            return &game->cells[i];
        }
    }
    return NULL;
}

/* A drag starts from the cell that is farthest from the zone, and so passes through any others. */
static const PatrolCell *farthest_from(const Patrol *game, Zone zone)
{
    const PatrolCell *best = NULL;
    for (int32_t i = 0; i < game->cell_count; i++) {
        const PatrolCell *cell = &game->cells[i];
        if (cell->mark == zone_mark(zone) &&
            (best == NULL || (cell->at.x > best->at.x) == (zone == ZONE_REJECT))) {
            best = cell;
        }
    }
    return best;
}

static void draw_gesture(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const float clock = patrol_clock(view, scene);
    const PatrolCell *unread = first_with(game, MARK_NONE);
    const bool rejects = game->coach != COACH_ACCEPT && first_with(game, MARK_CROSS) != NULL;
    const Zone zone = rejects ? ZONE_REJECT : ZONE_ACCEPT;
    const PatrolCell *start = farthest_from(game, zone);
    if (unread != NULL) {
        const Vec at = patrol_cell_place(view, unread, scene);
        hud_gesture_draw(canvas, vec_moved(at, 110, 120), at, false, clock);
    } else if (start != NULL) {
        const Vec at = patrol_cell_place(view, start, scene);
        hud_gesture_draw(canvas, at, (Vec){patrol_emblem_place(zone).x, at.y}, true, clock);
    }
}

void patrol_coach_draw(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    if (game->coach == COACH_DONE) {
        return;
    }
    const bool points = device_points(scene->keys->device);
    const bool all_marked = game->cell_count > 0 && first_with(game, MARK_NONE) == NULL;
    /* A cell that takes the place of a missorted one has to be marked first. */
    const CoachStep step = game->coach != COACH_CHAIN && first_with(game, MARK_NONE) != NULL
                               ? COACH_MARK
                               : game->coach;
    const Phrase heading = say("%d of %d: %s", (int32_t)step + 1, COACH_DONE, tr(HEADINGS[step]));
    const Phrase words = points
                             ? pointing_instruction(step, all_marked, keys_are_touch(scene->keys))
                             : key_instruction(step, all_marked, scene->keys);
    hud_coach_draw(canvas, heading.text, words.text, false);
    if (points && game->chain.length == 0) {
        draw_gesture(view, scene, canvas);
    }
}
