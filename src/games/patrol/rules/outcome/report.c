#include "report.h"

#include "base/random.h"
#include "base/words.h"
#include "games/patrol/rules/crowd.h"

enum {
    SILVER_TIER = 3 /* from 0 */
};

/* Scripts written for Endless read a cell's card, so each cell has one that agrees with it. */
typedef struct Reading {
    const char *name;
    int32_t healthy[2];
    int32_t odd[2];
} Reading;

static const Reading READINGS[] = {
    {"size", {26, 69}, {70, 100}}, {"damage", {0, 20}, {40, 100}}, {"growth", {1, 69}, {70, 100}}};

Result patrol_result(const void *state, int32_t tick)
{
    (void)tick;
    const Patrol *game = state;
    const PatrolStory *story = &game->story;
    const PatrolTuning *tuning = &game->tuning;
    const int32_t tier = game->run.tier;
    Result result = {.score = game->score, .wounds = story->wounds};

    const int32_t paid_cells = game->coach == COACH_DONE ? story->cells_sorted : 0;
    result_add_term(&result, MSG("Sets of 10 cells sorted"), paid_cells / 10,
                    tuning->coins_per_ten_cells);
    result_add_term(&result, MSG("Stretches cleared"), story->stretches_cleared,
                    tuning->coins_per_stretch);
    result_add_term(&result, MSG("Tumours beaten"), story->tumours_beaten,
                    tuning->coins_per_tumour);
    if (game->phase == PATROL_FINISHED) {
        result.stars = 1 + (tier >= SILVER_TIER ? 1 : 0) + (tier == TIER_COUNT - 1 ? 1 : 0);
        result_add_term(&result, MSG("Patrol won"), 1, tuning->coins_per_win * (2 + tier) / 2);
    }
    result_add_counter(&result, MSG("Cells sorted"), story->cells_sorted, UNIT_NONE);
    result_add_counter(&result, MSG("Longest chain"), story->longest_chain, UNIT_NONE);
    result_add_accuracy(&result, story->cells_sorted, story->blunders);
    result_add_counter(&result, MSG("Longest streak"), story->longest_streak, UNIT_NONE);
    return result;
}

static void describe_card(const Patrol *game, const PatrolCell *cell, const Listener *to)
{
    Random random = random_stream(game->seed, CHANCE_OF_READINGS, (uint32_t)cell->id);
    for (int32_t i = 0; i < COUNT_OF(READINGS); i++) {
        const int32_t *range = cell->cancer ? READINGS[i].odd : READINGS[i].healthy;
        describe_number(to, FOR_SCRIPTS, READINGS[i].name,
                        random_between(&random, range[0], range[1]));
    }
}

static void describe_cell(const Patrol *game, const PatrolCell *cell, const Listener *to)
{
    describe_number(to, FOR_HASH_AND_SCRIPTS, "id", cell->id);
    describe_place(to, FOR_SCRIPTS, crowd_place(game, cell));
    describe_place(to, FOR_HASH, cell->at);
    describe_flag(to, FOR_HASH_AND_SCRIPTS, "cancer", cell->cancer);
    describe_card(game, cell, to);
    describe_text(to, FOR_HASH_AND_SCRIPTS, "kind", KINDS[cell->kind].name);
    describe_flag(to, FOR_SCRIPTS, "marked", cell->mark != MARK_NONE);
    describe_number(to, FOR_HASH, "mark_ticks_left", cell->mark_ticks_left);
}

static void describe_tools(const Patrol *game, const Listener *to)
{
    if (describe_list(to, FOR_HASH_AND_SCRIPTS, "tools")) {
        for (int32_t i = 0; i < game->slot_count; i++) {
            describe_text(to, FOR_ALL, "", TOOLS[game->slots[i].tool].name);
            describe_number(to, FOR_HASH, "level", game->slots[i].level);
            describe_number(to, FOR_HASH, "charge", game->slots[i].charge);
        }
        describe_end(to);
    }
    if (describe_list(to, FOR_HASH_AND_SCRIPTS, "offers")) {
        for (int32_t i = 0; game->phase == PATROL_RESTING && i < PATROL_OFFER_COUNT; i++) {
            if (game->rest.offers[i] != TOOL_NONE) {
                describe_text(to, FOR_ALL, "", TOOLS[game->rest.offers[i]].name);
            }
        }
        describe_end(to);
    }
}

static void describe_tumour(const Tumour *tumour, const Listener *to)
{
    const bool present = tumour->state != TUMOUR_ABSENT;
    describe_text(to, FOR_ALL, "tumour", present ? TUMOURS[tumour->kind].name : NULL);
    describe_number(to, FOR_ALL, "tumour_health", tumour->health);
    describe_number(to, FOR_HASH_AND_DEBUG, "tumour_phase", tumour->phase);
    describe_number(to, FOR_HASH_AND_DEBUG, "tumour_ticks", tumour->phase_ticks);
    describe_number(to, FOR_HASH, "tumour_shield", tumour->shield);
}

static void describe_hidden(const Patrol *game, const Listener *to)
{
    describe_number(to, FOR_HASH, "seed", (int64_t)game->seed);
    describe_number(to, FOR_HASH, "kit", game->run.kit);
    describe_number(to, FOR_HASH, "unlocked", (int64_t)game->run.unlocked);
    describe_number(to, FOR_HASH, "coach", game->coach);
    describe_number(to, FOR_DEBUG, "cell_count", game->cell_count);
    describe_number(to, FOR_HASH_AND_DEBUG, "cells_entered", game->cells_entered);
    describe_number(to, FOR_HASH_AND_DEBUG, "spawn_clock", game->inflow.clock);
    describe_number(to, FOR_HASH_AND_DEBUG, "pace_percent", game->pace_percent);
    describe_point(to, FOR_HASH, "pointer", game->pointer);
    describe_number(to, FOR_HASH, "focus_ticks", game->focus_ticks);
    describe_number(to, FOR_HASH, "mend_percent", game->mend_percent);
    describe_number(to, FOR_HASH, "grace_ticks_left", game->grace_ticks_left);
    describe_number(to, FOR_HASH, "blunders", game->story.blunders);
}

static void describe_field(const Patrol *game, const Listener *to)
{
    if (describe_list(to, FOR_HASH_AND_SCRIPTS, "chain")) {
        for (int32_t i = 0; i < game->chain.length; i++) {
            describe_number(to, FOR_ALL, "", game->chain.ids[i]);
        }
        describe_end(to);
    }
    vessel_describe_zones(to);
    if (describe_list(to, FOR_HASH_AND_SCRIPTS, "cells")) {
        for (int32_t i = 0; i < game->cell_count; i++) {
            describe_object(to, FOR_ALL, "");
            describe_cell(game, &game->cells[i], to);
            describe_end(to);
        }
        describe_end(to);
    }
}

void patrol_describe(const void *state, const Listener *to)
{
    const Patrol *game = state;
    describe_number(to, FOR_HASH_AND_SCRIPTS, "lives", game->lives);
    describe_number(to, FOR_ALL, "streak", game->streak);
    describe_number(to, FOR_SCRIPTS, "multiplier", patrol_multiplier(game));
    describe_id(to, FOR_HASH_AND_SCRIPTS, "hovered", game->hovered);
    describe_id(to, FOR_SCRIPTS, "held", game->chain.ids[0]);
    describe_number(to, FOR_SCRIPTS, "stage", patrol_leg(game) + 1);
    describe_number(to, FOR_ALL, "stretch", game->stretch + 1);
    describe_text(to, FOR_ALL, "organ", ORGANS[patrol_organ(game)].name);
    describe_text(to, FOR_ALL, "phase", game->phase == PATROL_RESTING ? "rest" : "play");
    describe_number(to, FOR_HASH_AND_SCRIPTS, "tier", game->run.tier + 1);
    describe_number(to, FOR_HASH_AND_SCRIPTS, "points", game->points);
    describe_tumour(&game->tumour, to);
    describe_hidden(game, to);
    describe_tools(game, to);
    describe_field(game, to);
}
