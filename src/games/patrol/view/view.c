#include "view.h"

#include "cues.h"
#include "games/patrol/rules/chain.h"
#include "games/patrol/rules/current.h"
#include "games/patrol/rules/rest.h"
#include "games/patrol/view/runs/help.h"
#include "games/patrol/view/runs/runs.h"
#include "games/patrol/view/runs/story.h"
#include "generated/common/sprites.h"
#include "generated/patrol/sounds.h"
#include "generated/patrol/sprites.h"
#include "state.h"
#include "view/interlude.h"

static const ModeView MODES[] = {
    {.title = MSG("Patrol"),
     .blurb = MSG("Chain cells all through the body"),
     .picture = &SPRITE_CARD_PATROL,
     .accent = INK_REJECT,
     .runs = &PATROL_RUNS,
     .won_headline = MSG("Patrol complete!"),
     .lost_headline = MSG("Out of lives")},
};

static bool holds_any(const Round *round)
{
    return ((const Patrol *)round->state)->chain.length > 0;
}

/* With a chain in hand: those that would join it, the unmarked, and the rest, each nearest first.
 */
static float leeway(const Patrol *game, const PatrolCell *cell)
{
    if (game->chain.length == 0) {
        return (float)current_ticks_left(game, cell);
    }
    const float rank = cell->mark == MARK_NONE ? 1 : 2;
    return vec_distance(vec_from_point(cell->at), vec_from_point(game->pointer)) +
           (chain_wants(game, cell) ? 0 : rank * FIELD_WIDTH);
}

static int32_t list_targets(const Round *round, Target *targets)
{
    const Patrol *game = round->state;
    int32_t count = 0;
    for (int32_t i = 0; i < game->cell_count; i++) {
        const PatrolCell *cell = &game->cells[i];
        if (!cell->held && cell->kind != KIND_WHITE) {
            targets_insert(targets, count++,
                           (Target){cell->id, vec_from_point(cell->at), leeway(game, cell)});
        }
    }
    return count;
}

_Static_assert((int)PATROL_CELL_CAPACITY <= (int)TARGET_CAPACITY, "every cell can be a target");

static const Pointing POINTING = {
    .list_targets = list_targets,
    .reach = PATROL_CELL_REACH,
    .drags = true,
    .holds_any = holds_any,
    .gathers = true,
    .gather_action = PATROL_GATHER,
    .drop_places = {[ZONE_REJECT] = {ZONE_CENTRE_INSET, ZONE_CENTRE_Y},
                    [ZONE_ACCEPT] = {FIELD_WIDTH - ZONE_CENTRE_INSET, ZONE_CENTRE_Y}},
};

static void advance(void *state, const Round *round)
{
    PatrolView *view = state;
    const Patrol *game = round->state;
    view->ticks = int_add(view->ticks, 1);
    effects_advance(&view->effects);
    patrol_vessel_advance(view, round);
    patrol_cells_advance(view, game);
    patrol_rope_advance(view, game);
    patrol_ghosts_advance(view);
    patrol_zones_advance(view, game);
    patrol_tumour_advance(view, game);
    patrol_finale_advance(view, round);
    patrol_hud_advance(view, game);
    patrol_news_advance(view, game);
    rest_view_advance(&view->rest, round);
}

static void take(void *state, const Round *round, Event event)
{
    PatrolView *view = state;
    const Patrol *game = round->state;
    patrol_vessel_take(view, event);
    patrol_cells_take(view, game, event);
    patrol_rope_take(view, game, event);
    patrol_ghosts_take(view, event);
    patrol_zones_take(view, game, event);
    patrol_tumour_take(view, game, event);
    patrol_deeds_take(view, event);
    patrol_hud_take(view, game, event);
    patrol_news_take(view, game, event);
    rest_view_take(&view->rest, round, event);
}

static void expect_next_stretch(const Patrol *game, Canvas canvas)
{
    const int32_t next = game->stretch + 1;
    const Leg leg = rest_leg_ahead(game, game->rest.route);
    canvas_expect(canvas, ORGAN_LOOKS[leg.organ].backdrop->sheet);
    if (ORGANS[leg.organ].dark) {
        canvas_expect(canvas, SPRITE_PATROL_LAMP.sheet);
    }
    if (game->tuning.stretches[next].tumour_health > 0) {
        canvas_expect(canvas, TUMOUR_LOOKS[leg.tumour].body->sheet);
    }
}

/* A stretch looks ahead to its rest, and a rest to the next stretch. */
static void name_coming_sheets(const Patrol *game, Canvas canvas)
{
    if (game->phase == PATROL_RESTING) {
        expect_next_stretch(game, canvas);
        return;
    }
    const Leg leg = game->route[patrol_leg(game)];
    if (ORGANS[leg.organ].dark) {
        canvas_need(canvas, SPRITE_PATROL_LAMP.sheet);
    }
    if (patrol_stretch(game)->tumour_health > 0) {
        canvas_need(canvas, TUMOUR_LOOKS[leg.tumour].body->sheet);
    }
    if (game->stretch < PATROL_STRETCH_COUNT - 1) {
        canvas_expect(canvas, SPRITE_MENU_BACKDROP.sheet);
        canvas_expect(canvas, SPRITE_PATROL_TOOL_LARGE.sheet);
    } else {
        canvas_expect(canvas, SPRITE_PATROL_PORTRAIT_LARGE.sheet);
    }
}

/* The cells come after every effect, so that none can hide one. */
static void draw_field(const void *state, const Scene *scene, Canvas canvas)
{
    const PatrolView *view = state;
    name_coming_sheets(scene->round->state, canvas);
    if (rest_view_is_on(scene->round) && rest_view_hides_field(&view->rest)) {
        return;
    }
    /* Only what drifts slowly is worth placing between pixels. */
    const Canvas snapped = canvas_snapped(canvas);
    patrol_vessel_draw(view, scene, canvas);
    patrol_finale_draw(view, scene, snapped);
    patrol_zones_draw(view, scene, snapped);
    patrol_fixtures_draw(view, scene, canvas);
    patrol_tumour_draw(view, scene, canvas);
    if (!scene->paused) {
        patrol_deeds_draw(view, scene, snapped);
        patrol_bursts_draw(view, scene, snapped);
        patrol_payoff_draw(view, scene, snapped);
        patrol_news_draw(view, scene, canvas);
    }
    patrol_triumph_draw(view, scene, canvas);
    patrol_exit_draw(view, scene, snapped);
    if (!scene->paused) {
        patrol_ghosts_draw(view, scene, snapped);
        patrol_rope_draw(view, scene, snapped);
        patrol_cells_draw(view, scene, canvas);
    }
    patrol_hud_draw(view, scene, snapped);
    patrol_slots_draw(view, scene, snapped);
}

static void draw_front(const void *state, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    if (game->phase == PATROL_PLAYING) {
        patrol_coach_draw(state, scene, canvas);
        patrol_focus_draw(state, scene, canvas);
        patrol_hand_draw(state, scene, canvas_snapped(canvas));
        patrol_slot_tip_draw(scene, canvas);
    }
}

static void list_rest_buttons(const void *state, const Round *round, Menu *menu)
{
    const PatrolView *view = state;
    rest_view_list_buttons(&view->rest, round, menu);
}

static void draw_rest(const void *state, const Scene *scene, const Menu *menu, Canvas canvas)
{
    const PatrolView *view = state;
    rest_view_draw(&view->rest, scene, menu, canvas);
}

static const Interlude REST = {rest_view_is_on, list_rest_buttons, draw_rest};

static const NamedPicture ACHIEVEMENT_PICTURES[] = {
    {"string-of-beads", &SPRITE_FEAT_STRING_OF_BEADS},
    {"specialist", &SPRITE_FEAT_SPECIALIST},
    {"all-clear", &SPRITE_FEAT_ALL_CLEAR},
    {"grand-sweep", &SPRITE_FEAT_GRAND_SWEEP},
    {"lump-hunter", &SPRITE_FEAT_LUMP_HUNTER},
    {"body-guard", &SPRITE_FEAT_BODY_GUARD},
    {0},
};

const GameView PATROL_VIEW = {
    .title = MSG("Patrol"),
    .assets = {PATROL_SHEETS, PATROL_SOUNDS, PATROL_MUSIC},
    .music = patrol_music,
    .modes = MODES,
    .cues = PATROL_CUES,
    .cue_count = PATROL_CUE_COUNT,
    .help = PATROL_HELP,
    .help_count = PATROL_HELP_COUNT,
    .pointing = &POINTING,
    .interlude = &REST,
    .achievement_pictures = ACHIEVEMENT_PICTURES,
    .pause_key = KEY_SPACE,
    .state_size = sizeof(PatrolView),
    .advance = advance,
    .take = take,
    .draw_field = draw_field,
    .draw_front = draw_front,
    .draw_review = story_draw_review,
};
