#include "ui/effects.h"

#include "base/text.h"
#include "ui/ease.h"

enum {
    FLOATER_TICKS = 54,
    FLOATER_RISE = 44,
    FLOATER_WIDTH = 600,
    FLOATER_HEIGHT = 60,
    FLOATER_CLEARANCE = 90
};

void effects_add(Effects *effects, Particle particle)
{
    if (effects->particle_count < PARTICLE_CAPACITY) {
        effects->particles[effects->particle_count++] = particle;
    }
}

void effects_spray(Effects *effects, Particle particle, int32_t count, float reach)
{
    Random *random = &effects->random;
    for (int32_t i = 0; i < count; i++) {
        Particle copy = particle;
        const float angle = FULL_TURN * ((float)i + random_float(random, 0, 1)) / (float)count;
        copy.travel = vec_polar(angle, reach * random_float(random, 0.5F, 1));
        copy.life_ticks = random_between(random, particle.life_ticks * 2 / 3, particle.life_ticks);
        effects_add(effects, copy);
    }
}

void effects_float(Effects *effects, const char *text, Vec at, TextRole role, Ink ink)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < effects->floater_count; i++) {
        if (vec_distance(at, effects->floaters[i].at) > FLOATER_CLEARANCE) {
            effects->floaters[kept++] = effects->floaters[i];
        }
    }
    effects->floater_count = kept;
    if (kept < FLOATER_CAPACITY) {
        Floater *floater = &effects->floaters[effects->floater_count++];
        *floater = (Floater){.role = role, .ink = ink, .at = at};
        floater->words = phrase("%s", text);
    }
}

void effects_advance(Effects *effects)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < effects->particle_count; i++) {
        Particle *particle = &effects->particles[i];
        if (++particle->age_ticks < particle->life_ticks) {
            effects->particles[kept++] = *particle;
        }
    }
    effects->particle_count = kept;

    kept = 0;
    for (int32_t i = 0; i < effects->floater_count; i++) {
        if (++effects->floaters[i].age_ticks < FLOATER_TICKS) {
            effects->floaters[kept++] = effects->floaters[i];
        }
    }
    effects->floater_count = kept;
}

static void draw_particle(const Particle *particle, Canvas canvas, float blend)
{
    const float progress = ((float)particle->age_ticks + blend) / (float)particle->life_ticks;
    const float along = ease_out(progress);
    const Vec at = vec_moved(particle->at, particle->travel.x * along,
                             particle->travel.y * along + particle->fall * progress * progress);
    const Colour colour =
        particle->colour.alpha > 0 ? particle->colour : canvas_colour(canvas, particle->ink);
    draw_coloured(canvas, particle->sprite, sprite_frame_at(particle->sprite, progress), at,
                  colour);
}

static void draw_floater(const Floater *floater, Canvas canvas, float blend)
{
    const float age = (float)floater->age_ticks + blend;
    const Vec at = vec_moved(
        floater->at, 0, -FLOATER_RISE * canvas_liveliness(canvas) * ease_out(age / FLOATER_TICKS));
    canvas = canvas_zoomed(canvas, float_mix(1 - 0.5F * canvas_liveliness(canvas), 1,
                                             ease_overshoot(ease_progress(age, 0, 10))));
    canvas = canvas_faded(canvas, 1 - ease_progress(age, FLOATER_TICKS - 16, 16));
    draw_text(canvas, floater->words.text, rect_around(at, FLOATER_WIDTH, FLOATER_HEIGHT),
              (TextStyle){floater->role, floater->ink, .shadowed = true});
}

void effects_draw(const Effects *effects, Canvas canvas, float blend)
{
    for (int32_t i = 0; i < effects->particle_count; i++) {
        const Particle *particle = &effects->particles[i];
        const bool flies =
            particle->travel.x != 0 || particle->travel.y != 0 || particle->fall != 0;
        if (particle->age_ticks >= 0 && !(flies && canvas.list->theme.reduced_motion)) {
            draw_particle(particle, canvas, blend);
        }
    }
    for (int32_t i = 0; i < effects->floater_count; i++) {
        draw_floater(&effects->floaters[i], canvas, blend);
    }
}
