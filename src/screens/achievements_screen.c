#include "achievements.h"
#include "furniture.h"
#include "progress.h"

#include "ui/parts.h"
#include "ui/sounds.h"
#include "ui/sprites.h"

typedef enum AchievementsAction {
    ACTION_TURN_PAGE = ACTION_OWN,
    ACTION_COLLECT
} AchievementsAction;

enum {
    ROWS = 5,
    PAGE_SIZE = 2 * ROWS
};

static int32_t page_count(const Stage *stage)
{
    return (achievements_count(stage) + PAGE_SIZE - 1) / PAGE_SIZE;
}

/* Until a page is turned, the first one with something to collect. */
static int32_t open_page(const Stage *stage, const Screen *screen)
{
    for (int32_t number = 0; screen->choice == NO_CHOICE && number < achievements_count(stage);
         number++) {
        if (achievements_can_collect(stage, achievements_at(stage, number))) {
            return number / PAGE_SIZE;
        }
    }
    return int_max(screen->choice, 0);
}

static Rect tile_area(int32_t slot)
{
    const Rect row = {PAGE_AREA.x, PAGE_AREA.y + 106 * (float)(slot % ROWS), PAGE_AREA.width, 98};
    return rect_column(row, slot / ROWS, 2, 12, row.width);
}

static Rect reward_area(int32_t slot)
{
    Rect inside = rect_inset(tile_area(slot), 12, 10);
    inside = rect_cut_top(&inside, 46);
    return rect_cut_right(&inside, 132);
}

static void list_widgets(const Stage *stage, Screen *screen)
{
    const int32_t page = open_page(stage, screen);
    for (int32_t slot = 0; slot < PAGE_SIZE; slot++) {
        const Achievement *achievement = achievements_at(stage, page * PAGE_SIZE + slot);
        if (achievement != NULL && achievements_can_collect(stage, achievement)) {
            menu_add(&screen->menu, (Widget){
                                        .id = phrase("collect-%s", achievement->name),
                                        .area = reward_area(slot),
                                        .look = WIDGET_MAIN_BUTTON,
                                        .label = phrase("Collect"),
                                        .sound = &SOUND_PURCHASE,
                                        .action = ACTION_COLLECT,
                                        .argument = page * PAGE_SIZE + slot,
                                    });
        }
    }
    menu_add(&screen->menu, (Widget){.id = {"next"},
                                     .area = {1000, 642, 240, 54},
                                     .label = phrase("Page %d of %d", page + 1, page_count(stage)),
                                     .icon = &SPRITE_ICON_NEXT,
                                     .sound = &SOUND_CLICK,
                                     .action = ACTION_TURN_PAGE,
                                     .argument = page + 1 < page_count(stage) ? page + 1 : 0});
    furniture_add_back(&screen->menu);
}

static void act(Stage *stage, Screen *screen, const MenuOutcome *outcome)
{
    const Widget *widget = outcome->chosen;
    screen_choose(screen,
                  widget->action == ACTION_TURN_PAGE ? widget->argument : open_page(stage, screen));
    if (widget->action == ACTION_COLLECT &&
        achievements_collect(stage, achievements_at(stage, widget->argument))) {
        progress_save(stage, &stage->profile_store);
        effects_spray(&stage->effects,
                      (Particle){&SPRITE_SPARK, INK_GOLD, rect_centre(widget->area), .fall = 30,
                                 .life_ticks = 50},
                      20, 140);
    }
}

static void draw_tile(const Stage *stage, const Achievement *achievement, int32_t slot,
                      Canvas canvas)
{
    const int32_t progress = achievements_progress(stage, achievement);
    const bool earned = progress == achievement->goal;
    const bool waiting = achievements_can_collect(stage, achievement);
    const Rect area = tile_area(slot);
    draw_box(canvas, area,
             waiting ? style_lit_panel(canvas, INK_GOLD)
                     : style_panel(canvas, earned ? INK_GOLD : INK_NONE));

    Rect inside = rect_inset(area, 14, 10);
    Rect top = rect_cut_top(&inside, 46);
    rect_cut_right(&top, reward_area(slot).width + 6);
    draw_sprite(canvas, &SPRITE_STAR, earned ? STAR_EARNED : STAR_EMPTY,
                rect_centre(rect_cut_left(&top, 40)));
    if (!earned && achievement->goal > 1) {
        Rect gauge = rect_cut_right(&top, 130);
        Rect bar = rect_inset(rect_cut_bottom(&gauge, 12), 8, 3);
        const Phrase count = achievement->goal < 1000
                                 ? phrase("%d/%d", progress, achievement->goal)
                                 : phrase("%d%%", 100 * progress / achievement->goal);
        draw_centred(canvas, count.text, gauge, TEXT_CAPTION, INK_SOFT_TEXT);
        draw_pill(canvas, bar, INK_RAISED);
        bar.width *= (float)progress / (float)achievement->goal;
        draw_pill(canvas, bar, INK_GOLD);
    }
    draw_text(canvas, achievement->title, rect_inset(top, 6, 0),
              (TextStyle){TEXT_LABEL, earned ? INK_GOLD : INK_TEXT, .align = ALIGN_LEFT});
    draw_text(canvas, achievement->task, rect_inset(inside, 4, 0),
              (TextStyle){TEXT_CAPTION, INK_TEXT, .align = ALIGN_LEFT});
    if (!waiting) {
        draw_labelled(canvas, earned ? &SPRITE_ICON_TICK : &SPRITE_COIN,
                      earned ? INK_ACCEPT : INK_NONE, phrase_number(achievement->reward_coins).text,
                      rect_inset(reward_area(slot), 10, 0),
                      (TextStyle){TEXT_LABEL, INK_SOFT_TEXT, .align = ALIGN_LEFT});
    }
}

static void draw(const Stage *stage, const Screen *screen, Canvas canvas, float blend)
{
    (void)blend;
    const int32_t first = open_page(stage, screen) * PAGE_SIZE;
    int32_t earned = 0;
    furniture_draw_title(canvas, "Achievements");
    furniture_draw_wallet(stage, stage->wallet_shown, canvas);
    for (int32_t number = 0; achievements_at(stage, number) != NULL; number++) {
        const Achievement *achievement = achievements_at(stage, number);
        earned += achievements_progress(stage, achievement) == achievement->goal;
        if (number >= first && number < first + PAGE_SIZE) {
            draw_tile(stage, achievement, number - first, canvas);
        }
    }
    furniture_draw_star_count(canvas, phrase("%d of %d", earned, achievements_count(stage)).text,
                              (Rect){40, 642, 220, 54});
    menu_draw(&screen->menu, canvas);
}

const ScreenKind ACHIEVEMENTS_SCREEN = {
    .name = "achievements",
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
};
