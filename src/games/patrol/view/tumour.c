/* The tumour on the wall: its moods, its shield and its health. */
#include "state.h"

#include "games/patrol/rules/tumour.h"
#include "generated/patrol/sprites.h"

#include "ui/parts.h"

#define FULL_SIZE 0.84F /* of its picture */
#define SMALLEST_SIZE 0.66F
#define BURSTS_AT 0.6F /* of the way through being beaten */

enum {
    FLINCH_TICKS = 22,
    BLINK_GAP_TICKS = 190,
    BLINK_TICKS = 8,
    PUFF_GAP_TICKS = 9,
    WALL_INSET = 58, /* it leans into the vessel, clear of the zone */
    HUD_CLEARANCE = 30,
    HOP_HEIGHT = 70,
    BODY_RADIUS = 84,
    BAR_Y = 98,
    BAR_WIDTH = 440,
    BAR_HEIGHT = 16
};

static float state_progress(const Tumour *tumour, float blend)
{
    return ease_progress((float)tumour->state_ticks_done + blend, 0,
                         (float)int_max(tumour->state_ticks, 1));
}

static float health_share(const Tumour *tumour)
{
    return (float)tumour->health / (float)int_max(tumour->full_health, 1);
}

static Vec leaning(Vec at)
{
    return (Vec){float_clamp(at.x, VESSEL_LEFT + WALL_INSET, VESSEL_RIGHT - WALL_INSET),
                 at.y + HUD_CLEARANCE};
}

static void splash(PatrolView *view, const Tumour *tumour, int32_t count, float reach)
{
    effects_spray(&view->effects,
                  (Particle){&SPRITE_PATROL_DOT, .at = leaning(vec_from_point(tumour->at)),
                             .fall = 70, .life_ticks = 50,
                             .colour = TUMOUR_LOOKS[tumour->kind].colour},
                  count, reach);
}

static void advance_defeat(PatrolView *view, const Tumour *tumour)
{
    const Vec at = leaning(vec_from_point(tumour->at));
    if (state_progress(tumour, 0) >= BURSTS_AT) {
        view->tumour.burst = view->ticks;
        view->effects.floater_count = 0;
        if (view->tumour.speed_points > 0) {
            patrol_say(view, say("+%d for speed", view->tumour.speed_points).text, (Vec){0},
                       INK_GOLD);
        }
        splash(view, tumour, 30, 300);
        effects_spray(&view->effects,
                      (Particle){&SPRITE_PATROL_POP, .at = at, .life_ticks = 30,
                                 .colour = TUMOUR_LOOKS[tumour->kind].colour},
                      9, 170);
        patrol_throw_confetti(view, at, 96, 420);
        patrol_pop(view, at, INK_TEXT);
        patrol_shock(view, at, 1000, INK_GOLD);
    } else if (view->ticks % PUFF_GAP_TICKS == 0) {
        const Vec out = vec_polar(2.4F * (float)view->ticks, 70);
        patrol_pop(view, vec_moved(at, out.x, out.y), INK_GOLD);
    }
}

void patrol_tumour_advance(PatrolView *view, const Patrol *game)
{
    const Tumour *tumour = &game->tumour;
    TumourShow *show = &view->tumour;
    const float share = health_share(tumour);
    show->size = ease_toward(show->size, share, 0.02F);
    if (share > show->health || patrol_age(view, show->hurt, 0) > FLINCH_TICKS) {
        show->health = ease_toward(show->health, share, share > show->health ? 0.02F : 0.008F);
    }
    if (tumour->state == TUMOUR_BEATEN && show->burst == 0) {
        advance_defeat(view, tumour);
    }
}

static void smudge(PatrolView *view, const Patrol *game, Vec from)
{
    for (int32_t i = 0; i < game->cell_count; i++) {
        effects_add(&view->effects, (Particle){&SPRITE_PATROL_BLOT, .life_ticks = 54,
                                               .at = vec_from_point(game->cells[i].at)});
    }
    patrol_say(view, tr("Splat!"), (Vec){from.x, EMBLEM_Y + 150}, INK_SLOW);
}

static void flinch(PatrolView *view, const Tumour *tumour, Vec at)
{
    /* A tool may strike several times in a tick. */
    if (view->tumour.hurt != view->ticks) {
        view->tumour.hurt = view->ticks;
        patrol_stream(view, patrol_emblem_place(ZONE_REJECT), at, INK_REJECT, 6);
        splash(view, tumour, 12, 170);
    }
}

static void crack(PatrolView *view, Vec at, int32_t shield_left)
{
    patrol_stream(view, patrol_emblem_place(ZONE_ACCEPT), at, INK_ACCEPT, 4);
    patrol_sparkle(view, at, INK_FREEZE, shield_left > 0 ? 6 : 28, shield_left > 0 ? 140 : 260);
    if (shield_left == 0) {
        patrol_say(view, tr("Shield broken!"), at, INK_FREEZE);
    }
}

void patrol_tumour_take(PatrolView *view, const Patrol *game, Event event)
{
    const Vec at = leaning(vec_from_point(event.at));
    switch (event.kind) {
    case PATROL_TUMOUR_ARRIVED:
    case PATROL_TUMOUR_CHANGED:
        view->tumour = (TumourShow){.size = 1};
        splash(view, &game->tumour, 24, 240);
        patrol_shock(view, at, event.subject == TUMOUR_SOURCE ? 1100 : 420, INK_SLOW);
        break;
    case PATROL_TUMOUR_SHED:
    case PATROL_TUMOUR_HOPPED:
        splash(view, &game->tumour, 10, 150);
        break;
    case PATROL_TUMOUR_SMUDGED:
        smudge(view, game, at);
        break;
    case PATROL_TUMOUR_HURT:
        flinch(view, &game->tumour, at);
        break;
    case PATROL_TUMOUR_FED:
        patrol_stream(view, (Vec){FIELD_WIDTH / 2.0F, EXIT_Y}, at, INK_ACCEPT, 6);
        patrol_say(view, tr("Yum!"), at, INK_DESTROY);
        break;
    case PATROL_TUMOUR_BLOCKED:
        view->tumour.blocked = view->ticks;
        patrol_say(view, tr("Blocked!"), at, INK_FREEZE);
        break;
    case PATROL_SHIELD_CRACKED:
        crack(view, at, event.value);
        break;
    case PATROL_TUMOUR_BEATEN:
        view->tumour.speed_points = event.value;
        break;
    default:
        break;
    }
}

static Mood mood_of(const PatrolView *view, const Tumour *tumour)
{
    if (tumour->state == TUMOUR_BEATEN) {
        return MOOD_DIZZY;
    }
    /* The wind-up is a warning, so nothing else may hide it. */
    if (tumour->state == TUMOUR_WINDING_UP) {
        return MOOD_STRAINING;
    }
    if (patrol_age(view, view->tumour.hurt, 0) < FLINCH_TICKS) {
        return MOOD_HURT;
    }
    if (tumour->state == TUMOUR_SHEDDING ||
        (tumour->state == TUMOUR_ARRIVING && state_progress(tumour, 0) > 0.6F)) {
        return MOOD_SHOUTING;
    }
    if (tumour->raging || health_share(tumour) < 0.35F) {
        return MOOD_CROSS;
    }
    return view->ticks % BLINK_GAP_TICKS < BLINK_TICKS ? MOOD_BLINKING : MOOD_SMUG;
}

static float size_of(const PatrolView *view, const Tumour *tumour, float blend, float lively)
{
    const float progress = state_progress(tumour, blend);
    const float size = float_mix(SMALLEST_SIZE, 1, view->tumour.size);
    if (tumour->state == TUMOUR_ARRIVING) {
        const float grown = ease_progress(progress, 0, 0.3F);
        return float_mix(tumour->phase > 0 ? SMALLEST_SIZE : 0, 1,
                         float_mix(grown, ease_overshoot(grown), lively));
    }
    if (tumour->state == TUMOUR_BEATEN) {
        return size * (1 + lively * progress * progress);
    }
    return size * (tumour->state == TUMOUR_WINDING_UP ? 1 + 0.1F * progress : 1);
}

static Vec fidget(const PatrolView *view, const Tumour *tumour, float clock, float blend)
{
    const bool strains = tumour->state == TUMOUR_WINDING_UP || tumour->state == TUMOUR_BEATEN;
    const float shake = (strains ? 5 * state_progress(tumour, blend) : 0) +
                        (tumour->raging ? 2.0F : 0) +
                        10 * (1 - patrol_progress(view, view->tumour.hurt, FLINCH_TICKS, blend));
    const float hop =
        tumour->state == TUMOUR_HOPPING ? ease_wave(state_progress(tumour, blend), 2) : 0;
    return (Vec){shake * ease_wave(clock, 6), 4 * ease_wave(clock, 110) - HOP_HEIGHT * hop};
}

static void draw_shield(const PatrolView *view, const Scene *scene, Vec at, float radius,
                        Canvas canvas)
{
    const int32_t plates = ((const Patrol *)scene->round->state)->tumour.shield;
    const float lively = canvas_liveliness(canvas);
    const float turn = lively * patrol_clock(view, scene) / 70;
    radius += lively * 14 *
              ease_bump(patrol_progress(view, view->tumour.blocked, FLINCH_TICKS, scene->blend));
    figure_draw_dotted_ring(canvas, at, radius, turn, INK_FREEZE);
    for (int32_t i = 0; i < plates; i++) {
        const Vec out = vec_polar(turn + FULL_TURN * (float)i / (float)plates, radius);
        draw_sprite(canvas, &SPRITE_PATROL_PLATE, 0, vec_moved(at, out.x, out.y));
    }
}

static void draw_health(const PatrolView *view, const Tumour *tumour, Canvas canvas)
{
    const Rect track = rect_around((Vec){FIELD_WIDTH / 2.0F, BAR_Y}, BAR_WIDTH, BAR_HEIGHT);
    const int32_t phases = TUMOURS[tumour->kind].phase_count;
    draw_pill(canvas, rect_inset(track, -5, -5), INK_LINE);
    draw_pill(canvas, rect_inset(track, -3, -3), INK_GROUND);
    hud_bar_draw(canvas, track, view->tumour.health, INK_TEXT);
    hud_bar_draw(canvas, track, fminf(health_share(tumour), view->tumour.health),
                 tumour->shield > 0 ? INK_FREEZE : INK_REJECT);
    for (int32_t i = 0; phases > 1 && i < phases; i++) {
        const Vec at = {track.x + track.width + 20 * (float)(i + 1), BAR_Y};
        const bool left = i < phases - tumour->phase;
        draw_pill(canvas, rect_around(at, left ? 14 : 6, left ? 14 : 6),
                  left ? INK_REJECT : INK_LINE);
    }
    draw_sprite(canvas_snapped(canvas), &SPRITE_PATROL_PORTRAIT, (int32_t)tumour->kind,
                (Vec){track.x - 26, BAR_Y});
}

/* A drop swells over each place where a cell is about to land. Rings are left to marking. */
static void draw_landings(const Patrol *game, float progress, Canvas canvas)
{
    Point landings[TUMOUR_SHED_CAPACITY];
    const int32_t count = tumour_list_landings(game, landings);
    for (int32_t i = 0; i < count; i++) {
        draw_coloured(canvas_faded(canvas, 0.5F + 0.4F * progress), &SPRITE_PATROL_DROP,
                      sprite_frame_at(&SPRITE_PATROL_DROP, progress), vec_from_point(landings[i]),
                      TUMOUR_LOOKS[game->tumour.kind].colour);
    }
}

void patrol_tumour_draw(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Tumour *tumour = &((const Patrol *)scene->round->state)->tumour;
    if (tumour->state == TUMOUR_ABSENT || view->tumour.burst != 0) {
        return;
    }
    const float lively = canvas_liveliness(canvas);
    const float clock = patrol_clock(view, scene);
    const float blend = scene->round->status == ROUND_PLAYING ? scene->blend : 1;
    const Vec root = vec_mix(vec_from_point(tumour->was), vec_from_point(tumour->at), blend);
    const Vec moved = fidget(view, tumour, clock, blend);
    const Vec at = vec_moved(leaning(root), lively * moved.x, lively * moved.y);
    const float size = FULL_SIZE * size_of(view, tumour, blend, lively);
    const float radius = BODY_RADIUS * size * (tumour->kind == TUMOUR_SOURCE ? 1.3F : 1);

    if (tumour->state == TUMOUR_WINDING_UP) {
        draw_landings(scene->round->state, state_progress(tumour, blend), canvas);
    }
    if (tumour->state != TUMOUR_HOPPING) {
        draw_coloured(canvas_faded(canvas, 2 * size), &SPRITE_PATROL_BED, 0,
                      vec_moved(root, tumour->on_right ? -4 : 4, HUD_CLEARANCE),
                      colour_mix(TUMOUR_LOOKS[tumour->kind].colour,
                                 canvas_colour(canvas, INK_GROUND), 0.35F));
    }
    /* It keeps an eye on the pointer. */
    const Vec gaze =
        vec_polar(atan2f(scene->pointer.y - at.y, scene->pointer.x - at.x), 6 * lively);
    figure_draw_tumour(
        canvas_zoomed(canvas, size),
        (TumourFigure){tumour->kind, mood_of(view, tumour), clock, {gaze.x, gaze.y / 2}}, at);
    if (tumour->shield > 0) {
        draw_shield(view, scene, at, radius + 10, canvas);
    }
    if (tumour->state != TUMOUR_BEATEN && tumour->state != TUMOUR_HOPPING) {
        draw_health(view, tumour, canvas);
    }
}
