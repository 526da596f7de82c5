#include "styles.h"

#include "generated/sorting/sprites.h"

#include "ui/ease.h"
#include "ui/parts.h"

enum {
    STYLE_COUNT = 5,
    TRAIL_PITCH = 26, /* units of a drag for each particle */
    MOST_PARTICLES_A_TICK = 4,
    TRAIL_TICKS = 40,
    PREVIEW_CELLS = 9,
    PREVIEW_PARTICLES = 20
};

typedef struct Trail {
    const Sprite *sprite; /* NULL for none */
    float fall;
} Trail;

static const Sprite *const BACKDROPS[STYLE_COUNT] = {&SPRITE_VESSEL, &SPRITE_VESSEL_REEF,
                                                     &SPRITE_VESSEL_FOREST, &SPRITE_VESSEL_CIRCUIT,
                                                     &SPRITE_VESSEL_STARS};

static const Trail TRAILS[STYLE_COUNT] = {{NULL, 0},
                                          {&SPRITE_TRAIL_BUBBLE, -50},
                                          {&SPRITE_TRAIL_PETAL, 46},
                                          {&SPRITE_TRAIL_NOTE, -30},
                                          {&SPRITE_TRAIL_STAR, 16}};

int32_t styles_worn(const RoundSetup *setup, Rack rack)
{
    return int_clamp(setup->styles[rack], 0, STYLE_COUNT - 1);
}

const Sprite *styles_backdrop(const RoundSetup *setup)
{
    return BACKDROPS[styles_worn(setup, RACK_VESSELS)];
}

static Particle trail_particle(const RoundSetup *setup, Vec at)
{
    const Trail *trail = &TRAILS[styles_worn(setup, RACK_TRAILS)];
    return (Particle){trail->sprite, .at = at, .fall = trail->fall, .life_ticks = TRAIL_TICKS};
}

void styles_trail(Effects *effects, const RoundSetup *setup, Vec from, Vec to)
{
    if (trail_particle(setup, to).sprite == NULL) {
        return;
    }
    /* Rounding by chance gives a slow drag its share. */
    const float wanted = vec_distance(from, to) / TRAIL_PITCH;
    const int32_t count =
        int_min((int32_t)(wanted + random_float(&effects->random, 0, 1)), MOST_PARTICLES_A_TICK);
    for (int32_t i = 0; i < count; i++) {
        const Vec at = vec_mix(from, to, (float)i / (float)count);
        effects_spray(effects, trail_particle(setup, at), 1, 36);
    }
}

void styles_scatter(Effects *effects, const RoundSetup *setup, Vec at)
{
    const Particle particle = trail_particle(setup, at);
    if (particle.sprite != NULL) {
        effects_spray(effects, particle, 10, 120);
    }
}

static void preview_vessel(Canvas canvas, int32_t index, Rect area, float ticks)
{
    const float zoom = (area.width - 16) / FIELD_WIDTH;
    const Vec centre = rect_centre(area);
    draw_box(canvas, area, style_well(canvas));
    draw_sprite(canvas_zoomed(canvas, zoom), BACKDROPS[index], 0, centre);
    for (int32_t i = 0; i < PREVIEW_CELLS; i++) {
        const float along =
            fmodf(canvas_liveliness(canvas) * ticks / 600 + 0.05F + 0.382F * (float)i, 1);
        const float size =
            fminf(ease_progress(along, 0, 0.06F), 1 - ease_progress(along, 0.94F, 0.06F));
        const Vec at = vec_moved(centre, 80 * zoom * ((float)i - (PREVIEW_CELLS - 1) / 2.0F),
                                 560 * zoom * (along - 0.5F));
        draw_sprite(canvas_zoomed(canvas, zoom * size), &SPRITE_CELL, (int32_t)(ticks / 4) + 5 * i,
                    at);
    }
}

static Vec figure_of_eight(Rect area, float ticks)
{
    return vec_moved(rect_centre(area), 0.36F * area.width * ease_wave(ticks, 200),
                     0.2F * area.height * ease_wave(ticks, 100));
}

static void preview_trail(Canvas canvas, int32_t index, Rect area, float ticks)
{
    const Trail *trail = &TRAILS[index];
    const float pitch = 3;
    draw_box(canvas, area, style_well(canvas));
    for (int32_t i = PREVIEW_PARTICLES - 1; i >= 0 && trail->sprite != NULL; i--) {
        const float born = (floorf(ticks / pitch) - (float)i) * pitch;
        const float age = (ticks - born) / (pitch * PREVIEW_PARTICLES);
        const Vec thrown = vec_polar(born * 0.8F, 26 * ease_out(age));
        draw_sprite(
            canvas, trail->sprite, sprite_frame_at(trail->sprite, age),
            vec_moved(figure_of_eight(area, born), thrown.x, thrown.y + trail->fall * age * age));
    }
    draw_sprite(canvas, &SPRITE_CELL_LIFTED, 0, figure_of_eight(area, ticks));
}

/* A regular player's round of Endless earns about 400 coins. */
static const Style VESSEL_STYLES[STYLE_COUNT] = {
    {"bloodstream", MSG("Bloodstream"), 0, preview_vessel, &SPRITE_SWATCH_BLOOD},
    {"reef", MSG("Coral Reef"), 800, preview_vessel, &SPRITE_SWATCH_REEF},
    {"forest", MSG("Firefly Forest"), 2000, preview_vessel, &SPRITE_SWATCH_FOREST},
    {"circuit", MSG("Circuit Board"), 4000, preview_vessel, &SPRITE_SWATCH_CIRCUIT},
    {"stars", MSG("Deep Space"), 8000, preview_vessel, &SPRITE_SWATCH_STARS},
};

static const Style TRAIL_STYLES[STYLE_COUNT] = {
    {"no-trail", MSG("No trail"), 0, preview_trail, &SPRITE_SWATCH_PLAIN},
    {"bubbles", MSG("Bubbles"), 400, preview_trail, &SPRITE_SWATCH_BUBBLE},
    {"petals", MSG("Petals"), 1200, preview_trail, &SPRITE_SWATCH_PETAL},
    {"melody", MSG("Melody"), 2800, preview_trail, &SPRITE_SWATCH_NOTE},
    {"stardust", MSG("Stardust"), 6000, preview_trail, &SPRITE_SWATCH_STAR},
};

const StyleRack SORTING_RACKS[RACK_COUNT] = {
    /* TRANSLATORS: Looks for the blood vessel, which the shop sells. */
    [RACK_VESSELS] = {MSG("Vessels"), VESSEL_STYLES, STYLE_COUNT},
    /* TRANSLATORS: What follows a cell that is being dragged. */
    [RACK_TRAILS] = {MSG("Trails"), TRAIL_STYLES, STYLE_COUNT},
};
