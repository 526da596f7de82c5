/* Fitting the field into a window, and the two ways of painting it. */
#include "support/check.h"

#include "base/random.h"
#include "generated/common/sprites.h"
#include "platform/system.h"
#include "platform/video/paint/pixels.h"
#include "platform/video/state.h"
#include "support/seat.h"
#include "ui/typeset.h"

#include <stdlib.h>

static DrawList frame;
static Error error;

static Display *open_display(int32_t width, int32_t height)
{
    Display *display = display_open_offscreen(width, height, &error);
    assert_non_null(display);
    frame.ruler = display_ruler(display);
    return display;
}

/* It takes the path of a GPU, with SDL's software renderer standing in for one. */
static Display *open_with_renderer(void)
{
    Display *display = open_display(640, 360);
    display->renderer = SDL_CreateSoftwareRenderer(display->canvas);
    display->painter.renderer = display->renderer;
    assert_true(painter_reset(&display->painter, 0.5F, &error));
    return display;
}

static void show(Display *display)
{
    assert_true(display_paint(display, &frame, &error));
    display_present(display);
}

/* How many pixels differ in some channel by more than `tolerance`. */
static int32_t differences(const Display *first, const Display *second, int32_t tolerance)
{
    int32_t count = 0;
    for (int32_t y = 0; y < first->canvas->h; y++) {
        const uint32_t *a = pixels_at(first->canvas, 0, y);
        const uint32_t *b = pixels_at(second->canvas, 0, y);
        for (int32_t x = 0; x < first->canvas->w; x++) {
            int32_t most = 0;
            for (uint32_t shift = 0; a[x] != b[x] && shift < 24; shift += 8) {
                most = int_max(abs((int)(a[x] >> shift & 255) - (int)(b[x] >> shift & 255)), most);
            }
            count += most > tolerance;
        }
    }
    return count;
}

static void expect_place(SDL_Point output, SDL_Point window, SDL_Point point, Vec place)
{
    const Vec found = fit_place(fit_field(output), window, point);
    assert_float_equal(found.x, place.x, 0.5F);
    assert_float_equal(found.y, place.y, 0.5F);
}

TEST(a_click_lands_on_the_field_at_any_shape_and_pixel_ratio)
{
    const Vec corner = {1280, 720};
    expect_place((SDL_Point){5120, 1440}, (SDL_Point){5120, 1440}, (SDL_Point){3840, 1440}, corner);
    expect_place((SDL_Point){1280, 1024}, (SDL_Point){1280, 1024}, (SDL_Point){1280, 872}, corner);
    expect_place((SDL_Point){600, 900}, (SDL_Point){600, 900}, (SDL_Point){300, 281},
                 (Vec){640, 0});
    for (int32_t quarters = 4; quarters <= 8; quarters++) {
        expect_place((SDL_Point){320 * quarters, 256 * quarters}, (SDL_Point){1280, 1024},
                     (SDL_Point){100, 352}, (Vec){100, 200});
        expect_place((SDL_Point){1280 * quarters, 360 * quarters}, (SDL_Point){5120, 1440},
                     (SDL_Point){1480, 400}, (Vec){100, 200});
    }
}

TEST(the_first_window_fits_a_laptop_and_is_not_tiny_at_4k)
{
    static const SDL_Point DESKTOPS_AND_WINDOWS[][2] = {
        {{1366, 768}, {1280, 720}},  {{1366, 728}, {1216, 684}},   {{1024, 600}, {992, 558}},
        {{1920, 1080}, {1280, 720}}, {{3840, 2160}, {2560, 1440}}, {{5120, 1440}, {1920, 1080}}};
    for (int32_t i = 0; i < COUNT_OF(DESKTOPS_AND_WINDOWS); i++) {
        const SDL_Point window = fit_first_window(DESKTOPS_AND_WINDOWS[i][0]);
        assert_memory_equal(&window, &DESKTOPS_AND_WINDOWS[i][1], sizeof window);
    }
}

TEST(painting_only_what_changed_gives_the_same_picture_as_painting_it_all)
{
    Display *thrifty = open_display(701, 500);
    Display *thorough = open_display(701, 500);
    thrifty->painter.glides = true;
    thorough->painter.glides = true;
    Seat *seat = seat_in_round("timed");
    Random random = {5};
    for (int32_t i = 0; i < 120; i++) {
        seat_fidget(seat, &random);
        stage_draw(&seat->stage, &frame, random_float(&random, 0, 1));
        thorough->stale = true;
        show(thrifty);
        show(thorough);
        /* A zoomed picture is sampled in steps from the edge of what changed. */
        assert_int_equal(differences(thrifty, thorough, 3), 0);
    }
    show(thrifty);
    show(thrifty);
    assert_int_equal(thrifty->raster.damage.count, 0);
    seat_leave();
    display_close(thrifty);
    display_close(thorough);
}

TEST(pictures_begun_before_the_window_are_right_whatever_size_it_turns_out_to_have)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const DisplaySetup setup = {"", 640, 360, .icon = &SPRITE_APP_ICON,
                                .pointers = &SPRITE_POINTER};
    const DisplaySetup likely[] = {setup, {0}};
    Display *plain = open_display(640, 360);
    draw_sprite(canvas_begin(&frame, theme_make(false)), &SPRITE_LOGO, 0, (Vec){640, 360});
    show(plain);
    for (int32_t i = 0; i < COUNT_OF(likely); i++) {
        Display *display = display_begin(&likely[i], &error);
        bool ready = false;
        assert_true(display_prepare(display, &frame, &ready, &error));
        assert_true(display_open_window(display, &setup, &error));
        show(display);
        display->canvas = SDL_DuplicateSurface(SDL_GetWindowSurface(display->window));
        assert_int_equal(differences(display, plain, 0), 0);
        display_close(display);
    }
    display_close(plain);
}

TEST(a_veil_hides_the_frame_before_it_at_every_scale)
{
    for (int32_t width = SMALLEST_WIDTH; width <= 1600; width += 160) {
        Display *used = open_display(width, width * 9 / 16);
        Display *fresh = open_display(width, width * 9 / 16);
        draw_veil(canvas_begin(&frame, theme_make(false)), INK_TEXT, 1);
        show(used);
        draw_veil(canvas_begin(&frame, theme_make(false)), INK_GROUND, 1);
        show(used);
        show(fresh);
        assert_int_equal(differences(used, fresh, 0), 0);
        display_close(used);
        display_close(fresh);
    }
}

TEST(a_renderer_paints_what_the_raster_does_and_again_after_it_is_reset)
{
    Display *gpu = open_with_renderer();
    Display *raster = open_display(640, 360);
    Seat *seat = seat_in_round("timed");
    seat_wait(seat, 400);
    seat_key(seat, KEY_ESCAPE);
    seat_wait(seat, 60);
    stage_draw(&seat->stage, &frame, 1);
    show(gpu);
    show(raster);
    assert_int_equal(differences(gpu, raster, 10), 0);
    assert_in_range(gpu->batches.count, 3, 20);

    /* A lost device leaves its textures with nothing in them. */
    const Stamps *stamps = &gpu->painter.stamps;
    uint32_t *nothing = calloc((size_t)2048 * 2048, sizeof *nothing);
    SDL_UpdateTexture(stamps->texture, NULL, nothing, 4 * 2048);
    for (int32_t i = 0; i < SHEET_CAPACITY; i++) {
        SDL_UpdateTexture(gpu->painter.sheets.loaded[i].picture.texture, NULL, nothing, 4 * 2048);
    }
    free(nothing);
    show(gpu);
    assert_true(differences(gpu, raster, 10) > 10000);

    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    Input input;
    assert_false(display_poll(gpu, &input));
    assert_true(display_is_stale(gpu));
    show(gpu);
    assert_int_equal(differences(gpu, raster, 10), 0);
    seat_leave();
    display_close(gpu);
    display_close(raster);
}

static Blit random_blit(Random *random, SDL_Surface *surface)
{
    const uint64_t longest = random_next(random) % 40 == 0 ? 600 : 110;
    return (Blit){.picture.surface = surface,
                  .to = {(float)(random_next(random) % (FIELD_WIDTH + 50)) - 50,
                         (float)(random_next(random) % (FIELD_HEIGHT + 50)) - 50,
                         (float)(1 + random_next(random) % longest),
                         (float)(1 + random_next(random) % longest)}};
}

static bool blits_meet(const Blit *a, const Blit *b)
{
    const SDL_Rect bounds[] = {blit_bounds(a), blit_bounds(b)};
    return SDL_HasIntersection(&bounds[0], &bounds[1]);
}

TEST(each_blit_joins_the_first_batch_that_keeps_it_over_all_that_it_covers)
{
    static Blits blits = {{FIELD_WIDTH, FIELD_HEIGHT}, .count = 600};
    static Batches batches;
    static SDL_Surface surfaces[3];
    Random random = random_stream(1, 0, 0);
    for (int32_t i = 0; i < blits.count; i++) {
        blits.items[i] = random_blit(&random, &surfaces[i % COUNT_OF(surfaces)]);
    }
    batches_sort(&batches, &blits);
    for (int32_t i = 1; i < blits.count; i++) {
        int32_t batch = 0;
        for (int32_t under = 0; under < i; under++) {
            if (blits_meet(&blits.items[under], &blits.items[i])) {
                batch = int_max(batches.filed[under].batch, batch);
            }
        }
        while (batch < batches.count &&
               batches.items[batch].picture.surface != blits.items[i].picture.surface) {
            batch++;
        }
        assert_int_equal(batches.filed[i].batch, batch);
    }
}

/* The height of the centre of all that is brighter than the ground, in pixels. */
static double centre_of_light(const Display *display)
{
    const int32_t ground = (int32_t)(*pixels_at(display->canvas, 0, 0) >> 8 & 255);
    double light = 0;
    double moment = 0;
    for (int32_t y = 40; y < 200; y++) {
        for (int32_t x = 40; x < 160; x++) {
            const int32_t green = (int32_t)(*pixels_at(display->canvas, x, y) >> 8 & 255);
            light += green - ground;
            moment += (green - ground) * y;
        }
    }
    return moment / light;
}

TEST(a_drifting_sprite_moves_evenly_at_any_refresh_rate)
{
    static const float RATES[] = {60, 75, 144};
    Display *display = open_display(FIELD_WIDTH, FIELD_HEIGHT);
    display->painter.glides = true;
    for (int32_t rate = 0; rate < COUNT_OF(RATES); rate++) {
        const float step = 40 / RATES[rate];
        double before = 0;
        for (int32_t i = 0; i < 20; i++) {
            draw_sprite(canvas_begin(&frame, theme_make(false)), &SPRITE_ICON_PLAY, 0,
                        (Vec){100, 100 + step * (float)i});
            show(display);
            const double now = centre_of_light(display);
            if (i > 1) {
                assert_float_equal((float)(now - before), step, 0.03F);
            }
            before = now;
        }
    }
    display_close(display);
}

TEST(a_snapped_sprite_keeps_to_whole_pixels_as_it_moves)
{
    Display *display = open_display(FIELD_WIDTH, FIELD_HEIGHT);
    display->painter.glides = true;
    for (int32_t i = 0; i < 4; i++) {
        draw_sprite(canvas_snapped(canvas_begin(&frame, theme_make(false))), &SPRITE_ICON_PLAY, 0,
                    (Vec){100, 100 + 0.3F * (float)i});
        show(display);
        const Blits *blits = &display->painter.blits;
        assert_float_equal(fmodf(blits->items[blits->count - 1].to.y, 1), 0, 0);
    }
    display_close(display);
}

TEST(when_the_stamps_overflow_no_frame_loses_its_text)
{
    Display *worn = open_display(640, 360);
    Display *fresh = open_display(640, 360);
    int32_t overflows = 0;
    for (int32_t page = 0; page < 30; page++) {
        const Canvas canvas = canvas_begin(&frame, theme_make(false));
        for (int32_t line = 0; line < 10; line++) {
            draw_centred(canvas, phrase("Page %d, line %d", page, line).text,
                         (Rect){0, 70 * (float)line, FIELD_WIDTH, 70}, TEXT_TITLE, INK_TEXT);
        }
        const int32_t before = worn->painter.stamps.count;
        assert_true(painter_reset(&fresh->painter, 0.5F, &error));
        show(worn);
        show(fresh);
        overflows += worn->painter.stamps.count < before;
        assert_int_equal(differences(worn, fresh, 0), 0);
    }
    assert_true(overflows > 0);
    display_close(worn);
    display_close(fresh);
}

TEST(an_overflow_keeps_the_stamps_in_use_and_spoils_none)
{
    Display *worn = open_with_renderer();
    Display *fresh = open_with_renderer();
    int32_t clearances = 0;
    for (int32_t page = 0; page < 120; page++) {
        const Canvas canvas = canvas_begin(&frame, theme_make(false));
        for (int32_t line = 0; line < 8; line++) {
            /* Each line lasts for eight pages. */
            const int32_t number = (page + line) / 8;
            draw_centred(canvas, phrase("Line %d is at %d", line, number * number * number).text,
                         (Rect){0, 90 * (float)line, FIELD_WIDTH, 90}, TEXT_TITLE, INK_TEXT);
        }
        painter_plan(&worn->painter, &frame, display_fit(worn));
        if (worn->painter.stamps.clearance != CLEARED_NOTHING || page == 119) {
            clearances += worn->painter.stamps.clearance == CLEARED_UNUSED;
            assert_true(painter_reset(&fresh->painter, 0.5F, &error));
            show(worn);
            show(fresh);
            assert_int_equal(differences(worn, fresh, 0), 0);
        }
    }
    assert_true(clearances > 1);
    display_close(worn);
    display_close(fresh);
}

TEST(tall_panels_are_painted_however_much_comes_before_them)
{
    Display *display = open_display(640, 360);
    const Canvas canvas = canvas_begin(&frame, theme_make(true));
    for (int32_t line = 0; line < 40; line++) {
        draw_centred(canvas, phrase("The line that has the number %d", line).text,
                     (Rect){0, 0, FIELD_WIDTH, 90}, TEXT_TITLE, INK_TEXT);
    }
    for (int32_t i = 0; i < 12; i++) {
        const Colour red = {(uint8_t)(200 + i), 0, 0, 255};
        draw_box(canvas, (Rect){100 * (float)i, 0, 100, 700},
                 (BoxStyle){.top = red, .bottom = red, .radius = 50});
    }
    show(display);
    for (int32_t i = 0; i < 12; i++) {
        assert_int_equal(*pixels_at(display->canvas, 25 + 50 * i, 300) >> 16 & 255, 200 + i);
    }
    display_close(display);
}

TEST(no_screen_loses_an_item_at_either_size_of_window_or_text)
{
    for (int32_t turn = 0; turn < 4; turn++) {
        Display *display = turn < 2 ? open_display(1280, 720) : open_display(1920, 1080);
        Seat *seat = seat_take((PlayOptions){0});
        const Menu title = stage_screen(&seat->stage)->menu;
        for (int32_t i = 0; i < title.count; i++) {
            seat_restart(seat);
            seat->stage.player.settings.value[SETTING_LARGE_TEXT] = turn % 2;
            seat_click(seat, title.widgets[i].id.text);
            for (int32_t depth = 0; depth < 2; depth++) {
                seat_wait(seat, 30);
                stage_draw(&seat->stage, &frame, 1);
                painter_plan(&display->painter, &frame, display_fit(display));
                assert_false(display->painter.stamps.overflowed);
                if (seat_widget(seat, "shelf-styles") != NULL) {
                    seat_click(seat, "shelf-styles");
                } else {
                    seat_key(seat, KEY_RETURN);
                }
            }
        }
        seat_leave();
        display_close(display);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_lands_on_the_field_at_any_shape_and_pixel_ratio),
        cmocka_unit_test(the_first_window_fits_a_laptop_and_is_not_tiny_at_4k),
        cmocka_unit_test(painting_only_what_changed_gives_the_same_picture_as_painting_it_all),
        cmocka_unit_test(
            pictures_begun_before_the_window_are_right_whatever_size_it_turns_out_to_have),
        cmocka_unit_test(a_veil_hides_the_frame_before_it_at_every_scale),
        cmocka_unit_test(a_renderer_paints_what_the_raster_does_and_again_after_it_is_reset),
        cmocka_unit_test(each_blit_joins_the_first_batch_that_keeps_it_over_all_that_it_covers),
        cmocka_unit_test(a_drifting_sprite_moves_evenly_at_any_refresh_rate),
        cmocka_unit_test(a_snapped_sprite_keeps_to_whole_pixels_as_it_moves),
        cmocka_unit_test(when_the_stamps_overflow_no_frame_loses_its_text),
        cmocka_unit_test(an_overflow_keeps_the_stamps_in_use_and_spoils_none),
        cmocka_unit_test(tall_panels_are_painted_however_much_comes_before_them),
        cmocka_unit_test(no_screen_loses_an_item_at_either_size_of_window_or_text),
    };
    const int failures = system_start(&error) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    system_stop();
    return failures;
}
