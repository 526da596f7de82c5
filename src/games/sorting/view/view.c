#include "view.h"

#include "clinic.h"
#include "games/sorting/rules/flow.h"
#include "games/sorting/rules/spawner.h"
#include "games/sorting/view/teaching/teaching.h"
#include "generated/sorting/sounds.h"
#include "generated/sorting/sprites.h"
#include "state.h"
#include "styles.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"

enum {
    FIRST_DEEP_STAGE = 3
};

static const TeachingView CLINIC_TEACHING = {sorting_draw_question, sorting_print_worksheet,
                                             sorting_print_notebook};

static const CampaignView CLINIC_VIEW = {
    /* TRANSLATORS: A turn of work at the clinic, which is one level. */
    .numbered = MSG_COUNT("Shift %d", "Shift %d"),
    .next = MSG("Next shift"),
    .draw_preview = sorting_draw_preview,
    .draw_map = sorting_draw_map,
    .stops = CLINIC_STOPS,
    .draw_briefing = sorting_draw_briefing,
    .editor = &CLINIC_EDITOR,
    .notebook = CLINIC_NOTEBOOK,
    .notebook_count = NOTEBOOK_PAGE_COUNT,
    .pages_in_help = 2,
    .teaching = &CLINIC_TEACHING,
    .finale = &CLINIC_FINALE,
};

static const ModeView MODES[SORTING_MODE_COUNT] = {
    /* TRANSLATORS: The names of modes stand on cards and tabs: at most 12 letters. */
    [MODE_ENDLESS] = {.title = MSG("Endless"),
                      .blurb = MSG("Sort cells for as long as you can"),
                      .picture = &SPRITE_CARD_ENDLESS,
                      .leads = true,
                      .accent = INK_DESTROY,
                      .lost_headline = MSG("Out of lives")},
    [MODE_TIMED] = {.title = MSG("Timed"),
                    .blurb = MSG("Race the clock for more coins"),
                    .picture = &SPRITE_CARD_TIMED,
                    .leads = true,
                    .accent = INK_GOLD,
                    .won_headline = MSG("Time’s up!"),
                    .lost_headline = MSG("Out of lives"),
                    .medals = &SPRITE_MEDAL},
    [MODE_CLINIC] = {.title = MSG("Clinic"),
                     .blurb = MSG("Help twelve patients"),
                     .picture = &SPRITE_CARD_CLINIC,
                     .accent = INK_FREEZE,
                     .won_headline = MSG("Shift complete!"),
                     .lost_headline = MSG("Let’s try that again"),
                     .campaign = &CLINIC_VIEW},
    [MODE_TUTORIAL] = {.title = MSG("Tutorial"), .won_headline = MSG("You’re ready!")},
};

static int32_t take_by_streak(const Round *round, Event event)
{
    (void)event;
    const Sorting *game = round->state;
    /* Up the whole scale once, then round its top half, so that a long streak stays a tune. */
    const int32_t takes = SOUND_ACCEPT.takes;
    const int32_t note = game->streak - 1;
    return note < takes ? note : takes / 2 + note % (takes / 2);
}

static int32_t take_by_step(const Round *round, Event event)
{
    (void)round;
    return event.value - 1;
}

static int32_t tick_or_tock(const Round *round, Event event)
{
    (void)round;
    return (event.value + 1) % 2;
}

static const SoundCue CUES[] = {
    {EVENT_CELL_ENTERED, &SOUND_ARRIVE, NULL},
    {EVENT_CELL_HOVERED, &SOUND_INSPECT, NULL},
    {EVENT_CELL_LIFTED, &SOUND_PICK_UP, NULL},
    {EVENT_CELL_RETURNED, &SOUND_PUT_BACK, NULL},
    {EVENT_CELL_ACCEPTED, &SOUND_ACCEPT, take_by_streak},
    {EVENT_CELL_REJECTED, &SOUND_REJECT, NULL},
    {EVENT_CELL_MISSORTED, &SOUND_MISTAKE, NULL},
    {EVENT_CELL_ESCAPED, &SOUND_ESCAPE, NULL},
    {EVENT_CELL_DIVIDED, &SOUND_DIVIDE, NULL},
    {EVENT_STAGE_BEGAN, &SOUND_DEEPEN, NULL},
    {EVENT_PULSE_NEARS, &SOUND_BRACE, NULL},
    {EVENT_PULSE_SURGED, &SOUND_SURGE, NULL},
    {EVENT_WALL_RECOILED, &SOUND_SURGE, NULL},
    {EVENT_COMBO_RAISED, &SOUND_COMBO, take_by_step},
    {EVENT_SECOND_PASSED, &SOUND_CLOCK, tick_or_tock},
    {EVENT_LESSON_LEARNT, &SOUND_LESSON, NULL},
};

/* It deepens with Endless, and for the last third of a shift's cells. */
static const Music *music(const Round *round)
{
    const Sorting *game = round->state;
    const bool deep = game->tuning.mode.supply == SUPPLY_SAMPLE
                          ? 3 * game->clinic.cells_dealt > 2 * game->plan.cells
                          : spawner_stage(game) >= FIRST_DEEP_STAGE;
    return deep ? &MUSIC_SORTING_DEEP : &MUSIC_SORTING;
}

static int32_t list_targets(const Round *round, Target *targets)
{
    const Sorting *game = round->state;
    for (int32_t i = 0; i < game->cell_count; i++) {
        const Cell *cell = &game->cells[i];
        const float ticks_left = (float)flow_ticks_left(game, cell);
        targets_insert(targets, i, (Target){cell->id, vec_from_point(cell->at), ticks_left});
    }
    return game->cell_count;
}

_Static_assert((int)CELL_CAPACITY <= (int)TARGET_CAPACITY, "every cell can be a target");

static bool holds_any(const Round *round)
{
    return ((const Sorting *)round->state)->held != 0;
}

static const Pointing POINTING = {
    .list_targets = list_targets,
    .reach = CELL_REACH,
    .drags = true,
    .holds_any = holds_any,
    .drop_places = {[ZONE_REJECT] = {ZONE_CENTRE_INSET, ZONE_CENTRE_Y},
                    [ZONE_ACCEPT] = {FIELD_WIDTH - ZONE_CENTRE_INSET, ZONE_CENTRE_Y}},
};

static void draw_field(const void *state, const Scene *scene, Canvas canvas)
{
    const SortingView *view = state;
    sorting_draw_vessel(view, scene, canvas);
    if (scene->paused) {
        /* Nothing shows where a cell is, so that a pause gives no time to aim. */
        sorting_draw_legends(scene->round->state, canvas);
    } else {
        /* Effects go under the legends and the cells, so that none can hide either. */
        sorting_draw_powers(view, scene, canvas);
        effects_draw(&view->effects, canvas, scene->blend);
        sorting_draw_legends(scene->round->state, canvas);
        sorting_draw_mistakes(view, scene, canvas);
        sorting_draw_cells(view, scene, canvas);
    }
    sorting_draw_hud(view, scene, canvas);
}

static void draw_front(const void *state, const Scene *scene, Canvas canvas)
{
    if (scene->paused) {
        return;
    }
    if (round_mode(scene->round)->is_lesson) {
        sorting_draw_lesson(state, scene, canvas);
    }
    sorting_draw_chosen_cell(state, scene, canvas);
}

static const NamedPicture ACHIEVEMENT_PICTURES[] = {
    {"steady-hand", &SPRITE_FEAT_STEADY_HAND},     {"trained-eye", &SPRITE_FEAT_TRAINED_EYE},
    {"old-hand", &SPRITE_FEAT_OLD_HAND},           {"deep-diver", &SPRITE_FEAT_DEEP_DIVER},
    {"gold-standard", &SPRITE_FEAT_GOLD_STANDARD}, {"bell-ringer", &SPRITE_FEAT_BELL_RINGER},
    {"top-doctor", &SPRITE_FEAT_TOP_DOCTOR},       {0},
};

const GameView SORTING_VIEW = {
    .title = MSG("Sorting"),
    .assets = {SORTING_SHEETS, SORTING_SOUNDS, SORTING_MUSIC},
    .music = music,
    .modes = MODES,
    .cues = CUES,
    .cue_count = COUNT_OF(CUES),
    .help = SORTING_HELP,
    .help_count = SORTING_HELP_COUNT,
    .racks = SORTING_RACKS,
    .rack_count = RACK_COUNT,
    .pointing = &POINTING,
    .pause_key = KEY_SPACE,
    .state_size = sizeof(SortingView),
    .advance = sorting_advance,
    .take = sorting_take,
    .draw_field = draw_field,
    .draw_front = draw_front,
    .draw_review = sorting_draw_review,
    .achievement_pictures = ACHIEVEMENT_PICTURES,
};
