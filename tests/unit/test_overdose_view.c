/* The text of Overdose's own states is true and fits at both sizes, and the fullest wound can be
 * drawn. */
#include "support/check.h"
#include "support/frames.h"
#include "support/proofread.h"
#include "support/surgeon.h"

#include "games/overdose/rules/rules.h"
#include "games/overdose/view/state.h"
#include "games/overdose/view/view.h"
#include "generated/overdose/sprites.h"
#include "sim/bot.h"

// clang-format off
static const KeyLabels KEYS[] = {
    {DEVICE_MOUSE, .bindings = {{"W"}, {"A"}, {"S"}, {"D"}, {"Up"}, {"Left"}, {"Down"}, {"Right"},
                                {"Space"}, {"1"}, {"2"}, {"3"}}},
    {DEVICE_KEYBOARD, .bindings = {{"I"}, {"J"}, {"K"}, {"L"}, {"Up"}, {"Left"}, {"Down"}, {"Right"},
                                   {"Right Shift"}, {"Keypad 1"}, {"Keypad 2"}, {"Keypad 3"}}},
    {DEVICE_GAMEPAD, .bindings = {[ROW_INJECT] = {"RB"}, {"B"}, {"A"}, {"X"}}}};
// clang-format on

static const Rect REVIEW_AREA = {24, 352, 1232, 268};

static void tick(OverdoseView *view, Round *round)
{
    rounds_run(round, 1);
    OVERDOSE_VIEW.advance(view, round);
    for (int32_t i = 0; i < round->events.count; i++) {
        OVERDOSE_VIEW.take(view, round, round->events.items[i]);
    }
}

static void proofread_field(const OverdoseView *view, const Round *round)
{
    for (int32_t form = 0; form < 2 * COUNT_OF(KEYS); form++) {
        const Scene scene = {.round = round, .keys = &KEYS[form / 2]};
        const Canvas canvas = proofread_begin(form % 2 == 1);
        OVERDOSE_VIEW.draw_field(view, &scene, canvas);
        OVERDOSE_VIEW.draw_front(view, &scene, canvas);
        assert_int_equal(proofread_faults(surgeon_game(round)->level->name), 0);
        /* The shared dials and a pause screen must still fit. */
        assert_in_range(canvas.list->count, 1, DRAW_ITEM_CAPACITY - 100);
    }
}

static void proofread_review(const Round *round)
{
    for (int32_t large = 0; large <= 1; large++) {
        OVERDOSE_VIEW.draw_review(round, proofread_begin(large == 1), REVIEW_AREA, 99);
        assert_int_equal(proofread_faults("review"), 0);
    }
}

TEST(every_level_fits_its_hint_its_coaching_its_preview_and_its_review)
{
    for (int32_t number = TEMPLATE_LEVEL; number <= SHIPPED_LEVELS; number++) {
        OverdoseView view = {0};
        Round round = surgeon_open(surgeon_shipped_level(number), 1);
        Bot bot;
        Error error;
        assert_true(bot_open(&bot, &round, (BotPlan){.skill = SKILL_NOVICE}, &error));
        while (round.status == ROUND_PLAYING) {
            if (round.tick < 240 && round.tick % 10 == 0) {
                proofread_field(&view, &round);
            }
            bot_play(&bot);
            tick(&view, &round);
        }
        proofread_review(&round);
        overdose_draw_preview(proofread_begin(true), round.setup.level, (Rect){0, 0, 310, 170}, 0);
        assert_int_equal(proofread_faults("preview"), 0);
        bot_close(&bot);
        round_close(&round);
    }
}

TEST(the_notices_and_the_review_of_an_empty_supply_fit)
{
    OverdoseView view = {0};
    const LevelSketch sketch = {.hit_points = 3, .each_vitamin = 255, .waves = LATE_WAVE};
    Round round = surgeon_open(surgeon_level(sketch), 1);
    static const int32_t CHARGES[] = {0x000000, 0x00ff00, 0x00ff00, 0xffffff};
    for (int32_t i = 0; i < COUNT_OF(CHARGES); i++) {
        view.notice = NULL;
        surgeon_mix(&round, CHARGES[i]);
        surgeon_tap(&round, INJECT);
        tick(&view, &round);
        assert_non_null(view.notice);
        proofread_field(&view, &round);
    }
    surgeon_run_to_end(&round);
    assert_int_equal(round.status, ROUND_LOST);
    proofread_review(&round);
    round_close(&round);
}

TEST(the_largest_numbers_and_500_viruses_fit_under_every_power_up)
{
    const LevelSketch largest = {
        .hit_points = 999,
        .radius = 200,
        .each_vitamin = 10000000,
        .waves = "[wave]\nkind = seeker\ncount = 10000\ncolour = white\nevery = 0\n"};
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        OverdoseView view = {0};
        Round round = surgeon_open(surgeon_level(largest), 1);
        surgeon_mix(&round, 0xffffff);
        while (round.tick < 100) {
            if (round.tick == 80) {
                rounds_use(&round, kind);
            }
            surgeon_tap(&round, INJECT);
            tick(&view, &round);
            if (round.tick % 20 == 0) {
                proofread_field(&view, &round);
            }
        }
        assert_in_range(surgeon_game(&round)->virus_count, 450, 500);
        round_close(&round);
    }
}

static bool coach_says(const Round *round, const char *text)
{
    static const OverdoseView AT_REST = {0};
    const Canvas canvas = proofread_begin(false);
    overdose_draw_banner(&AT_REST, &(Scene){.round = round, .keys = &KEYS[0]}, canvas);
    return frames_find_text(canvas.list, text) != NULL;
}

/* A blast with too little in it can leave any amount. */
TEST(doing_as_the_coach_says_leads_to_firing_whatever_the_amount)
{
    const LevelSketch sketch = {
        .hit_points = 3, .each_vitamin = 1000, .coach = "mouse", .waves = LATE_WAVE};
    for (int32_t green = 0; green <= 255; green++) {
        Round round = surgeon_open(surgeon_level(sketch), 1);
        surgeon_plant(&round, 300, 200, 0xff0000 + 256 * green, 0);
        surgeon_mix(&round, 0xffff00);
        rounds_run(&round, 1);
        const bool says_none = coach_says(&round, "has no green");
        assert_int_equal(says_none, green <= 16);
        if (says_none) {
            surgeon_mix(&round, 0xff0000);
            rounds_run(&round, 1);
        }
        assert_true(coach_says(&round, "Now click the virus"));
        round_close(&round);
    }
}

TEST(the_review_counts_the_touches_that_practice_forgave)
{
    const LevelSketch sketch = {.hit_points = 1,
                                .each_vitamin = 255,
                                .waves = "[wave]\nkind = terminator\ncount = 2\ncolour = red\n"};
    Round round = rounds_open(&OVERDOSE_RULES,
                              (RoundSetup){.level = surgeon_level(sketch), .practice = true});
    surgeon_run_to_end(&round);
    const Canvas canvas = proofread_begin(false);
    OVERDOSE_VIEW.draw_review(&round, canvas, REVIEW_AREA, 99);
    assert_non_null(frames_find_text(canvas.list, "2 viruses touched the cell."));
    round_close(&round);
}

static const DrawList *draw_round(const OverdoseView *view, const Round *round, bool paused)
{
    const Canvas canvas = proofread_begin(false);
    OVERDOSE_VIEW.draw_field(view, &(Scene){.round = round, .keys = &KEYS[0], .paused = paused},
                             canvas);
    return canvas.list;
}

TEST(a_pause_tells_nothing_of_where_a_virus_is_or_of_its_colour)
{
    const LevelSketch sketch = {
        .hit_points = 3, .each_vitamin = 1000, .coach = "mouse", .waves = LATE_WAVE};
    uint64_t playing[2];
    uint64_t paused[2];
    for (int32_t i = 0; i < 2; i++) {
        OverdoseView view = {0};
        Round round = surgeon_open(surgeon_level(sketch), 1);
        /* It leans on the Cell Wall, from the left or from the right. */
        surgeon_plant(&round, WOUND_X - 112 + 224 * i, WOUND_Y, 0xff0000 >> (8 * i), 0);
        rounds_use(&round, POWER_WALL);
        while (round.tick < 60) {
            tick(&view, &round);
        }
        playing[i] = frames_hash(draw_round(&view, &round, false));
        paused[i] = frames_hash(draw_round(&view, &round, true));
        round_close(&round);
    }
    assert_int_not_equal(playing[0], playing[1]);
    assert_int_equal(paused[0], paused[1]);
}

static bool shows(const DrawItem *item, const Sprite *sprite)
{
    return item->kind == DRAW_SPRITE && item->picture.sprite == sprite;
}

static void assert_bars_are_in_the_wound_and_under_every_virus(const DrawList *list)
{
    int32_t plates = 0;
    int32_t viruses = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        viruses += shows(item, &SPRITE_NOOB_BODY) && plates > 0;
        if (shows(item, &SPRITE_AMOUNT_TUBE_PLATE)) {
            const Vec at = rect_centre(item->area);
            assert_true(wound_contains(point_from_ints((int32_t)at.x, (int32_t)at.y)));
            assert_int_equal(viruses, 0);
            plates++;
        }
    }
    assert_true(plates > 0);
    assert_int_equal(viruses, plates);
}

TEST(large_bars_follow_each_virus_to_every_edge_and_hide_none)
{
    const LevelSketch sketch = {
        .hit_points = 99,
        .radius = 20,
        .each_vitamin = 1000,
        .waves = "[wave]\nkind = noob\ncount = 20\ncolour = random\nspeed = 400\n"
                 "start = 0\nevery = 0\n"};
    OverdoseView view = {0};
    Round round = surgeon_open(surgeon_level(sketch), 1);
    while (round.tick < 400) {
        tick(&view, &round);
        assert_bars_are_in_the_wound_and_under_every_virus(draw_round(&view, &round, false));
    }
    round_close(&round);
}

TEST(a_word_for_fire_that_is_longer_than_the_one_for_clear_has_room)
{
    Translation fire = {MSG_IN("shoot", "Fire"), "Disparar", .form_count = 1};
    const Catalogue language = {&fire, .count = 1};
    const OverdoseView view = {0};
    Round round = surgeon_open(surgeon_shipped_level(1), 1);
    const Canvas canvas = proofread_begin(false);
    words_use(&language);
    overdose_draw_mixer(&view, &(Scene){.round = &round, .keys = &KEYS[0]}, canvas);
    words_use(NULL);
    const DrawItem *word = frames_find_text(canvas.list, "Disparar");
    assert_non_null(word);
    assert_false(word->line.squeezed);
    round_close(&round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_fits_its_hint_its_coaching_its_preview_and_its_review),
        cmocka_unit_test(the_notices_and_the_review_of_an_empty_supply_fit),
        cmocka_unit_test(the_largest_numbers_and_500_viruses_fit_under_every_power_up),
        cmocka_unit_test(doing_as_the_coach_says_leads_to_firing_whatever_the_amount),
        cmocka_unit_test(the_review_counts_the_touches_that_practice_forgave),
        cmocka_unit_test(a_pause_tells_nothing_of_where_a_virus_is_or_of_its_colour),
        cmocka_unit_test(large_bars_follow_each_virus_to_every_edge_and_hide_none),
        cmocka_unit_test(a_word_for_fire_that_is_longer_than_the_one_for_clear_has_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
