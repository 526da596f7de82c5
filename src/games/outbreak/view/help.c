/* Outbreak's help pages. Every figure in them comes from the tuning table. */
#include "state.h"

#include "games/outbreak/rules/vitals.h"
#include "generated/outbreak/sprites.h"

#include "ui/ease.h"
#include "ui/parts.h"
#include "view/help.h"

enum {
    POP_TICKS = 22,
    FADE_TICKS = 12,
    WEAVE_TICKS = 140
};

static void draw_walker(Canvas canvas, Breed breed, Vec at, float heading, float ticks)
{
    figure_draw_zombie(canvas, (ZombiePose){breed, LEER_GROANING, at, heading, ticks});
}

/* For a loop that starts and ends with the walker out of sight. */
static Canvas appearing(Canvas canvas, float time, float length)
{
    return canvas_faded(canvas, fminf(time, length - time) / FADE_TICKS);
}

static void draw_pop(Canvas canvas, Vec at, float age, Colour colour)
{
    if (age < POP_TICKS) {
        draw_coloured(canvas, &SPRITE_ZOMBIE_POP,
                      sprite_frame_at(&SPRITE_ZOMBIE_POP, age / POP_TICKS), at, colour);
    }
}

static void picture_pop(Canvas canvas, const HelpScene *help, Rect area)
{
    const float loop = 150;
    const float click = 90;
    const float time = fmodf(help->ticks, loop);
    const Vec centre = rect_centre(area);
    const Vec zombie = vec_moved(centre, 0.9F * fminf(time, click) - 120, 0);
    figure_draw_defender(canvas, (DefenderPose){time < click ? MOOD_BRACED : MOOD_CHEERING,
                                                vec_moved(centre, 104, 0), .gaze = {-1, 0},
                                                .ticks = help->ticks});
    if (time < click) {
        draw_walker(canvas_faded(canvas, time / FADE_TICKS), BREED_SHAMBLER, zombie, 0,
                    help->ticks);
    } else {
        draw_pop(canvas, zombie, time - click, figure_goo(BREED_SHAMBLER));
    }
    const float near = ease_in_out(ease_progress(time, 40, 40) - ease_progress(time, 115, 35));
    hud_hand_draw(canvas, vec_mix(vec_moved(centre, -20, 56), zombie, near),
                  time >= click - 2 && time < click + 12);
}

/* The rules' own healing, replayed from the bite. */
static void picture_healing(Canvas canvas, const HelpScene *help, Rect area)
{
    const int32_t loop = 300;
    const int32_t bite = 60;
    const int32_t time = (int32_t)help->ticks % loop;
    EventList unheard = {.count = 0};
    Vitals vitals = {.health = FULL_HEALTH};
    for (int32_t tick = 0; tick <= time; tick++) {
        vitals_tick(&vitals, &OUTBREAK, tick == bite ? 1 : 0, &unheard);
    }
    const Vec centre = vec_moved(rect_centre(area), 0, 44);
    const Vec zombie = vec_moved(centre, (float)int_min(time - bite, 0) - BITE_DISTANCE + 20, 0);
    DefenderPose pose = {MOOD_CALM, vec_moved(centre, 20, 0), .ticks = help->ticks};
    if (time < bite + FLINCH_TICKS) {
        pose.mood = time < bite ? MOOD_AFRAID : MOOD_FLINCHING;
        pose.gaze.x = -1;
    } else if (vitals.health < FULL_HEALTH) {
        pose.mood = vitals_are_healing(&vitals, &OUTBREAK) ? MOOD_HEALING : MOOD_BRACED;
    }
    figure_draw_defender(canvas, pose);
    if (time < bite) {
        draw_walker(canvas_faded(canvas, (float)time / FADE_TICKS), BREED_SHAMBLER, zombie, 0,
                    help->ticks);
    } else {
        draw_pop(canvas, zombie, (float)(time - bite), canvas_colour(canvas, INK_REJECT));
    }
    outbreak_draw_health(canvas, &vitals, &OUTBREAK, 0, (Vec){centre.x - 142, area.y + 28});
}

/* Two rows take turns, so that there is always a sign to see. */
static void picture_warning(Canvas canvas, const HelpScene *help, Rect area)
{
    const float turn = 90;
    for (int32_t row = 0; row < 2; row++) {
        const float time = fmodf(help->ticks + turn * (float)row, 2 * turn);
        const Vec edge = {area.x + 50, rect_centre(area).y + (row == 0 ? -44.0F : 44.0F)};
        if (time < turn) {
            draw_arc(canvas, edge, 27, 3, 1 - time / turn, INK_REJECT);
            draw_sprite(canvas, &SPRITE_EDGE_WARNING, SIDE_LEFT, edge);
        } else {
            draw_walker(appearing(canvas, time - turn, turn), BREED_SHAMBLER,
                        vec_moved(edge, 2.5F * (time - turn), 0), 0, help->ticks);
        }
    }
}

static void draw_rules(Canvas canvas, const HelpScene *help)
{
    const bool by_touch = keys_are_touch(help->keys);
    Phrase text =
        by_touch
            ? say_count(
                  OUTBREAK.coins_per_kill,
                  "You are the white cell. Tap a zombie cell to pop it, for 1 point and %d coin.",
                  "You are the white cell. Tap a zombie cell to pop it, for 1 point and %d coins.",
                  OUTBREAK.coins_per_kill)
            : say_count(
                  OUTBREAK.coins_per_kill,
                  "You are the white cell. Click a zombie cell to pop it, for 1 point and %d coin.",
                  "You are the white cell. Click a zombie cell to pop it, for 1 point and %d "
                  "coins.",
                  OUTBREAK.coins_per_kill);
    picture_pop(canvas, help,
                help_topic(canvas, help, 0, by_touch ? tr("Tap") : tr("Click"), text.text));
    text = say("A bite takes %d of your %d health. After %s seconds with no bite, you heal.",
               OUTBREAK.bite_damage, FULL_HEALTH,
               phrase_tenths(10 * OUTBREAK.heal_wait_ticks / TICKS_PER_SECOND).text);
    picture_healing(canvas, help, help_topic(canvas, help, 1, tr("Heal"), text.text));
    text = say("A sign shows where the next one comes in. Every %d seconds they get %d%% faster.",
               OUTBREAK.speed_up_ticks / TICKS_PER_SECOND, OUTBREAK.speed_up_percent);
    picture_warning(canvas, help, help_topic(canvas, help, 2, tr("Watch the edges"), text.text));
}

static void picture_surge(Canvas canvas, const HelpScene *help, Rect area)
{
    const float loop = 160;
    const Vec edge = {area.x + 4, rect_centre(area).y};
    for (int32_t file = -1; file <= 1; file++) {
        outbreak_draw_chevrons(canvas, SIDE_LEFT, vec_moved(edge, 0, 64 * (float)file),
                               help->ticks);
    }
    for (int32_t i = 0; i < 4; i++) {
        const float time = fmodf(help->ticks + loop / 4 * (float)i, loop);
        draw_walker(appearing(canvas, time, loop), BREED_SHAMBLER,
                    vec_moved(edge, 130 + 1.05F * time, i % 2 == 0 ? -42 : 42), 0,
                    help->ticks + 17 * (float)i);
    }
}

static Vec weaver_place(Rect area, float time)
{
    return vec_moved(rect_centre(area), 1.25F * time - 125, 44 * ease_wave(time, WEAVE_TICKS));
}

/* It leaves a dotted trail. */
static void picture_weaver(Canvas canvas, const HelpScene *help, Rect area)
{
    const float loop = 200;
    const float time = fmodf(help->ticks, loop);
    const float heading = 0.8F * ease_wave(time + WEAVE_TICKS / 4.0F, WEAVE_TICKS);
    canvas = appearing(canvas, time, loop);
    for (int32_t past = 0; (float)past < time; past += 7) {
        draw_pill(canvas, rect_around(weaver_place(area, (float)past), 6, 6), INK_LINE);
    }
    draw_walker(canvas, BREED_WEAVER, weaver_place(area, time), heading, help->ticks);
}

static void picture_pack(Canvas canvas, const HelpScene *help, Rect area)
{
    static const Vec PLACES[] = {{0, 0}, {-56, -56}, {-76, 52}};
    const float loop = 150;
    const float time = fmodf(help->ticks, loop);
    for (int32_t i = 0; i < COUNT_OF(PLACES); i++) {
        draw_walker(appearing(canvas, time, loop), BREED_PACK,
                    vec_moved(rect_centre(area), PLACES[i].x - 45 + 1.1F * time, PLACES[i].y), 0,
                    help->ticks + 17 * (float)i);
    }
}

static void draw_horde(Canvas canvas, const HelpScene *help)
{
    Phrase text = say_count(
        OUTBREAK.beats[BEAT_SURGE].length_ticks / TICKS_PER_SECOND,
        "Arrows warn of a rush from one side. It lasts %d second, and then you get a break.",
        "Arrows warn of a rush from one side. It lasts %d seconds, and then you get a break.",
        OUTBREAK.beats[BEAT_SURGE].length_ticks / TICKS_PER_SECOND);
    picture_surge(canvas, help, help_topic(canvas, help, 0, tr("Surges"), text.text));
    const bool by_touch = keys_are_touch(help->keys);
    picture_weaver(
        canvas, help,
        help_topic(canvas, help, 1, tr("Zigzaggers"),
                   by_touch ? tr("Later, some swing from side to side. They are no faster, and one "
                                 "tap pops them.")
                            : tr("Later, some swing from side to side. They are no faster, and one "
                                 "click pops them.")));
    const int32_t members = OUTBREAK.breeds[BREED_PACK].members;
    text =
        by_touch
            ? say("Later still, they come %d at a time. Each needs a tap of its own.", members)
            : say("Later still, they come %d at a time. Each needs a click of its own.", members);
    picture_pack(canvas, help, help_topic(canvas, help, 2, tr("Packs"), text.text));
}

const HelpPage OUTBREAK_HELP[OUTBREAK_HELP_COUNT] = {
    {MSG("Outbreak"), draw_rules},
    {MSG("Outbreak: the zombies"), draw_horde},
};
