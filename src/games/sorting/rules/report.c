#include "report.h"

#include "cells.h"
#include "clinic.h"
#include "flow.h"
#include "judge.h"
#include "spawner.h"

#include "base/words.h"

static void settle_shift(const Sorting *game, Result *result)
{
    const ModeTuning *tuning = &game->tuning.mode;
    if (clinic_is_done(game) && sorting_lives(game) > 0) {
        result->stars = clinic_stars_in_reach(game);
    }
    result_add_term(result, MSG("Cells sorted"), game->score, tuning->coins_per_point);
    if (result->stars > game->clinic.stars_before) {
        result_add_term(result, MSG("New stars"), result->stars - game->clinic.stars_before,
                        tuning->coins_per_new_star);
    }
    result_add_counter(result, MSG("Wrong or missed"), clinic_cells_missed(game), UNIT_NONE);
}

static void settle_points(const Sorting *game, int32_t tick, Result *result)
{
    const ModeTuning *tuning = &game->tuning.mode;
    if (tick >= tuning->length_ticks && sorting_lives(game) > 0) {
        result->stars = judge_medals(game);
    }
    result_add_term(result, MSG("Points"), game->score, tuning->coins_per_point);
    if (tuning->coins_per_second > 0) {
        result_add_term(result, MSG("Seconds lasted"), tick / TICKS_PER_SECOND,
                        tuning->coins_per_second);
    }
    if (tuning->loss_forfeits_pay && sorting_lives(game) == 0) {
        result_add_term(result, MSG("All lives lost"), game->score, -tuning->coins_per_point);
    }
    result_add_counter(result, MSG("Cells sorted"), game->right_drops, UNIT_NONE);
}

Result sorting_result(const void *state, int32_t tick)
{
    const Sorting *game = state;
    Result result = {.score = game->score, .wounds = game->blunders};
    if (game->tuning.mode.supply == SUPPLY_SAMPLE) {
        settle_shift(game, &result);
    } else {
        settle_points(game, tick, &result);
    }
    result_add_accuracy(&result, game->right_drops, game->wrong_drops);
    result_add_counter(&result, MSG("Longest streak"), game->longest_streak, UNIT_NONE);
    return result;
}

const IdeaCount *sorting_idea_counts(const void *state)
{
    const Sorting *game = state;
    return game->ideas;
}

static void describe_cell(const Sorting *game, const Cell *cell, const Listener *to)
{
    describe_number(to, FOR_HASH_AND_SCRIPTS, "id", cell->id);
    describe_place(to, FOR_SCRIPTS, cells_place(game, cell));
    describe_place(to, FOR_HASH, cell->at);
    describe_fixed(to, FOR_HASH, "sway", cell->sway);
    describe_flag(to, FOR_HASH_AND_SCRIPTS, "cancer", cell->nature.cancer);
    describe_flag(to, FOR_HASH, "will_divide", cell->will_divide);
    for (int32_t line = 0; line < game->plan.book.line_count; line++) {
        const Sign sign = game->plan.book.lines[line];
        describe_number(to, FOR_HASH_AND_SCRIPTS, game->plan.book.signs[sign].name,
                        cell->nature.readings[sign]);
    }
}

static void describe_hidden(const Sorting *game, const Listener *to)
{
    describe_number(to, FOR_HASH, "seed", (int64_t)game->seed);
    describe_number(to, FOR_DEBUG, "cell_count", game->cell_count);
    describe_number(to, FOR_HASH_AND_DEBUG, "cells_entered", game->cells_entered);
    describe_number(to, FOR_HASH_AND_DEBUG, "cells_waiting", game->cells_waiting);
    describe_number(to, FOR_HASH_AND_DEBUG, "batches_due", game->batches_due);
    describe_number(to, FOR_HASH_AND_DEBUG, "spawn_clock", game->spawn_clock);
    describe_point(to, FOR_HASH, "pointer", game->pointer);
    describe_flag(to, FOR_HASH, "pointer_present", game->pointer_present);
    describe_number(to, FOR_HASH, "longest_streak", game->longest_streak);
    describe_point(to, FOR_HASH, "lifted_at", game->lifted_at);
    describe_number(to, FOR_HASH, "click_deadline", game->click_deadline);
    describe_flag(to, FOR_HASH, "held_by_click", game->held_by_click);
    describe_number(to, FOR_HASH, "blunders", game->blunders);
    describe_number(to, FOR_HASH, "right_drops", game->right_drops);
}

static void describe_lesson(const Lesson *lesson, const Listener *to)
{
    describe_number(to, FOR_ALL, "lesson_step", lesson->step + 1);
    describe_number(to, FOR_HASH, "practice_ticks", lesson->practice_ticks);
    describe_number(to, FOR_HASH, "earlier_drops", lesson->earlier_drops);
    describe_flag(to, FOR_HASH, "power_used", lesson->power_used);
}

static void describe_rule(const SignInfo *info, const Listener *to)
{
    describe_object(to, FOR_ALL, "");
    describe_text(to, FOR_ALL, "sign", info->name);
    describe_number(to, FOR_ALL, "low", info->healthy.low);
    describe_number(to, FOR_ALL, "high", info->healthy.high);
    describe_flag(to, FOR_ALL, "excuses", info->excuses);
    describe_end(to);
}

static void describe_shift(const Sorting *game, const Listener *to)
{
    const Rulebook *book = &game->plan.book;
    describe_number(to, FOR_ALL, "shift", game->plan.number);
    describe_number(to, FOR_ALL, "cells_left", clinic_cells_left(game));
    describe_number(to, FOR_ALL, "cells_missed", clinic_cells_missed(game));
    describe_flag(to, FOR_SCRIPTS, "surging", flow_surges(game));
    describe_flag(to, FOR_SCRIPTS, "shows_verdict", book->shows_verdict);
    describe_number(to, FOR_HASH_AND_DEBUG, "next_due", game->clinic.next_due);
    describe_number(to, FOR_HASH_AND_DEBUG, "pulse_clock", game->clinic.pulse_clock);
    if (describe_list(to, FOR_SCRIPTS, "rules")) {
        for (int32_t line = 0; line < book->line_count; line++) {
            describe_rule(&book->signs[book->lines[line]], to);
        }
        describe_end(to);
    }
}

void sorting_describe(const void *state, const Listener *to)
{
    const Sorting *game = state;
    describe_number(to, FOR_HASH_AND_SCRIPTS, "lives", sorting_lives(game));
    describe_number(to, FOR_ALL, "streak", game->streak);
    describe_number(to, FOR_SCRIPTS, "multiplier", judge_multiplier(game));
    describe_id(to, FOR_HASH_AND_SCRIPTS, "hovered", game->hovered);
    describe_id(to, FOR_HASH_AND_SCRIPTS, "held", game->held);
    describe_hidden(game, to);
    if (game->tuning.mode.batch_growth_ticks > 0) {
        describe_number(to, FOR_SCRIPTS, "stage", spawner_stage(game));
    } else if (game->tuning.mode.supply == SUPPLY_SAMPLE) {
        describe_shift(game, to);
    } else if (game->tuning.mode.supply == SUPPLY_LESSON) {
        describe_lesson(&game->lesson, to);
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
