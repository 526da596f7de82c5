#include "horde.h"

#include "sim/ring_wall.h"

#include <stdlib.h>
#include <string.h>

#define BILLION INT64_C(1000000000)

void horde_start(Outbreak *game)
{
    game->speed_billionths = BILLION * game->tuning.first_speed_hundredths / 100;
    game->speed_timer_ticks = game->tuning.speed_up_ticks;
}

Fixed horde_speed(const Outbreak *game)
{
    return (Fixed)((game->speed_billionths * FIXED_ONE + BILLION / 2) / BILLION);
}

static void report(const Zombie *zombie, OutbreakEvent kind, EventList *events)
{
    event_add(events, (Event){.kind = (int32_t)kind,
                              .subject = zombie->id,
                              .value = (int32_t)zombie->breed,
                              .at = zombie->at});
}

void horde_add(Outbreak *game, Breed breed, Point at, EventList *events)
{
    game->zombies_entered = int_add(game->zombies_entered, 1);
    Zombie *zombie = &game->zombies[game->zombie_count++];
    *zombie = (Zombie){.id = game->zombies_entered, .breed = breed, .at = at, .was = at};
    /* Half of the weavers swing left first, and half right. */
    zombie->stride = zombie->id % 2 * fixed_from_int(game->tuning.weave_length_units) / 2;
    report(zombie, EVENT_ZOMBIE_ENTERED, events);
}

void horde_remove(Outbreak *game, const Zombie *zombie, OutbreakEvent why, EventList *events)
{
    const ptrdiff_t index = zombie - game->zombies;
    report(zombie, why, events);
    game->zombie_count--;
    memmove(&game->zombies[index], zombie + 1,
            (size_t)(game->zombie_count - index) * sizeof *zombie);
}

void horde_destroy_all(Outbreak *game, EventList *events)
{
    while (game->zombie_count > 0) {
        horde_remove(game, &game->zombies[0], EVENT_ZOMBIE_DESTROYED, events);
    }
}

const Zombie *horde_find(const Outbreak *game, int32_t id)
{
    for (int32_t i = 0; i < game->zombie_count; i++) {
        if (game->zombies[i].id == id) {
            return &game->zombies[i];
        }
    }
    return NULL;
}

/* Finer than point_nearest_on_path(), which would round a short step to nothing. */
static Point nearest_on_step(const Zombie *zombie, Point pointer)
{
    const Point step = {zombie->at.x - zombie->was.x, zombie->at.y - zombie->was.y};
    const int64_t length_squared = point_distance_squared(zombie->was, zombie->at) / FIXED_ONE;
    if (length_squared == 0) {
        return zombie->at;
    }
    const int64_t projected = (int64_t)(pointer.x - zombie->was.x) * step.x +
                              (int64_t)(pointer.y - zombie->was.y) * step.y;
    const Fixed along = int_clamp(projected / length_squared, 0, FIXED_ONE);
    return (Point){zombie->was.x + fixed_scale(step.x, along, FIXED_ONE),
                   zombie->was.y + fixed_scale(step.y, along, FIXED_ONE)};
}

const Zombie *horde_pick(const Outbreak *game, Point pointer)
{
    const Zombie *picked = NULL;
    int64_t least = fixed_squared(fixed_from_int(ZOMBIE_REACH));
    for (int32_t i = 0; i < game->zombie_count; i++) {
        const Zombie *zombie = &game->zombies[i];
        const int64_t apart = point_distance_squared(nearest_on_step(zombie, pointer), pointer);
        /* A tie goes to the later one, which is drawn on top. */
        if (apart <= least) {
            least = apart;
            picked = zombie;
        }
    }
    return picked;
}

const Zombie *horde_foremost(const Outbreak *game)
{
    const Zombie *foremost = NULL;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < game->zombie_count; i++) {
        const int64_t apart = point_distance_squared(game->zombies[i].at, defender_place());
        if (apart < least) {
            least = apart;
            foremost = &game->zombies[i];
        }
    }
    return foremost;
}

/* The weaver's sideways share of its heading: a triangle wave that starts at its crest, so that the
 * path swings evenly about the straight one. */
static Fixed swerve(const Outbreak *game, const Zombie *zombie)
{
    const Fixed length = fixed_from_int(game->tuning.weave_length_units);
    const Fixed phase = fixed_scale(FIXED_ONE, zombie->stride, length);
    const Fixed wave = abs(4 * phase - 2 * FIXED_ONE) - FIXED_ONE;
    return fixed_scale(wave, game->tuning.weave_percent, 100);
}

/* A weaver turns, and is no faster or slower for it. */
static void walk(const Outbreak *game, Zombie *zombie, Fixed step)
{
    const Point goal = defender_place();
    Point heading = {goal.x - zombie->at.x, goal.y - zombie->at.y};
    if (zombie->breed == BREED_WEAVER) {
        const Fixed sideways = swerve(game, zombie);
        heading = (Point){heading.x - fixed_scale(heading.y, sideways, FIXED_ONE),
                          heading.y + fixed_scale(heading.x, sideways, FIXED_ONE)};
        zombie->stride = (zombie->stride + step) % fixed_from_int(game->tuning.weave_length_units);
    }
    /* Never zero: a zombie bites long before it reaches the centre. */
    const Fixed length = point_distance(heading, (Point){0, 0});
    zombie->at.x += fixed_scale(heading.x, step, length);
    zombie->at.y += fixed_scale(heading.y, step, length);
}

/* Those that lean on the wall shoulder each other along it, so that they do not end as one heap. */
static void jostle(const Outbreak *game, Zombie *zombie, Fixed step)
{
    Point away = {0, 0};
    for (int32_t i = 0; i < game->zombie_count; i++) {
        const Zombie *other = &game->zombies[i];
        if (other != zombie && other->blocked && zombies_overlap(other->at, zombie->at)) {
            const Fixed apart = int_max(point_distance(other->at, zombie->at), 1);
            away.x += fixed_scale(zombie->at.x - other->at.x, FIXED_ONE, apart);
            away.y += fixed_scale(zombie->at.y - other->at.y, FIXED_ONE, apart);
        }
    }
    const Fixed length = int_max(point_distance(away, (Point){0, 0}), FIXED_ONE);
    zombie->at.x += fixed_scale(away.x, step, length);
    zombie->at.y += fixed_scale(away.y, step, length);
}

static void meet_wall(Zombie *zombie, const Moment *moment)
{
    const bool was_blocked = zombie->blocked;
    zombie->blocked =
        moment->powers->active == POWER_WALL &&
        ring_wall_push(defender_place(), fixed_from_int(RING_CLEARANCE), zombie->was, &zombie->at);
    if (zombie->blocked && !was_blocked) {
        report(zombie, EVENT_ZOMBIE_BLOCKED, moment->events);
    }
}

static void speed_up(Outbreak *game, EventList *events)
{
    if (--game->speed_timer_ticks > 0) {
        return;
    }
    game->speed_timer_ticks = game->tuning.speed_up_ticks;
    const int64_t top = BILLION * game->tuning.top_speed;
    if (game->speed_billionths < top) {
        const int64_t raised = game->speed_billionths * (100 + game->tuning.speed_up_percent) / 100;
        game->speed_billionths = raised < top ? raised : top;
        event_add(events, (Event){.kind = EVENT_SPEED_RAISED});
    }
}

int32_t horde_tick(Outbreak *game, const Moment *moment)
{
    const Fixed step = fixed_scale(horde_speed(game), powers_pace(moment->powers), PACE_FULL);
    const int64_t bite_squared = fixed_squared(fixed_from_int(BITE_DISTANCE));
    int32_t bites = 0;
    /* Backward, since a bite moves the later ones down the list. */
    for (int32_t i = game->zombie_count - 1; i >= 0; i--) {
        Zombie *zombie = &game->zombies[i];
        zombie->was = zombie->at;
        if (zombie->blocked && moment->powers->active == POWER_WALL) {
            jostle(game, zombie, fixed_from_int(game->tuning.jostle_units_per_tick));
        }
        walk(game, zombie, step);
        meet_wall(zombie, moment);
        if (point_distance_squared(zombie->at, defender_place()) <= bite_squared) {
            horde_remove(game, zombie, EVENT_ZOMBIE_BIT, moment->events);
            bites++;
        }
    }
    speed_up(game, moment->events);
    return bites;
}
