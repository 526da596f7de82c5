#include "mode_cards.h"

#include "base/require.h"
#include "generated/common/sprites.h"
#include "player/achievements.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "ui/ease.h"
#include "ui/parts.h"

static const Rect BUTTON_ROW = {40, 638, FIELD_WIDTH - 80 - 70, 56};
static const Rect GLOBE_AREA = {FIELD_WIDTH - 40 - 56, 638, 56, 56};
static const Button BUTTONS[] = {BUTTON_SHOP, BUTTON_HELP, BUTTON_SETTINGS, BUTTON_CREDITS};

static const Button CORNER_BUTTONS[] = {BUTTON_DAILY, BUTTON_RECORDS, BUTTON_ACHIEVEMENTS};

static const Rect PLAYERS_AREA = {FIELD_WIDTH - 276, 88, 236, 52};
static const Rect CLASSROOM_AREA = {FIELD_WIDTH - 276, 150, 236, 52};

/* Someone who has played this many rounds without the tutorial does not want it. */
enum {
    ROUNDS_UNTIL_OFFER_ENDS = 3
};

static bool offers_lesson(const World *world, const ModeRules *lesson)
{
    const Tally *played = &world->player->profile.played;
    return !world->skips_introductions && tally_get(played, lesson->name) == 0 &&
           tally_total(played, "") < ROUNDS_UNTIL_OFFER_ENDS;
}

static bool is_one_of_several(const World *world)
{
    return roster_count(world->roster, false) > 1;
}

/* Among several players, the first of these says who is playing. */
static void add_class_buttons(const World *world, Menu *menu)
{
    Widget players = button_make(BUTTON_PLAYERS, WIDGET_QUIET_BUTTON);
    players.area = PLAYERS_AREA;
    if (is_one_of_several(world)) {
        rect_cut_left(&players.area, PLAYERS_AREA.height);
        players.label = member_label(&world->player->member);
        players.icon = NULL;
    }
    menu_add(menu, players);
    Widget classroom = button_make(BUTTON_CLASSROOM, WIDGET_QUIET_BUTTON);
    classroom.area = CLASSROOM_AREA;
    menu_add(menu, classroom);
}

static void list_widgets(const World *world, Screen *screen)
{
    Menu *menu = &screen->menu;
    mode_cards_add(world->games, menu);
    Widget row[ROW_CAPACITY];
    int32_t count = 0;
    for (int32_t number = 0; number < games_mode_count(world->games); number++) {
        const ModeRules *rules = mode_rules(games_mode(world->games, number));
        if (rules->is_lesson) {
            REQUIRE(count + COUNT_OF(BUTTONS) + 1 < ROW_CAPACITY);
            row[count++] =
                button_mode(world->games, number,
                            offers_lesson(world, rules) ? WIDGET_MAIN_BUTTON : WIDGET_BUTTON);
        }
    }
    for (int32_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        row[count++] = button_make(BUTTONS[i], WIDGET_BUTTON);
    }
    row[count++] =
        button_make(world->host->in_browser ? BUTTON_OPEN_FILE : BUTTON_QUIT, WIDGET_BUTTON);
    menu_add_row(menu, (RowShape){BUTTON_ROW, 14, .widest = 240}, row, count);
    /* It has no word, since whoever needs it may not be able to read one. */
    Widget globe = button_at(BUTTON_LANGUAGE, GLOBE_AREA);
    globe.label = (Phrase){""};
    menu_add(menu, globe);
    add_class_buttons(world, menu);
    for (int32_t i = 0; i < COUNT_OF(CORNER_BUTTONS); i++) {
        menu_add(menu, button_at(CORNER_BUTTONS[i], (Rect){40, 26 + 62 * (float)i, 236, 52}));
    }
}

static void draw_offer(Canvas canvas, Rect button, float ticks)
{
    const char *text = tr("New here? Learn to play in a minute.");
    const float y = button.y - 30 + 2 * canvas_liveliness(canvas) * ease_wave(ticks, 100);
    draw_bubble(canvas, text, (Vec){button.x + 20 + text_width(canvas, text, TEXT_BODY) / 2, y},
                INK_GOLD);
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    const float ticks = (float)screen->age_ticks + blend;
    const Menu *menu = &screen->menu;
    draw_sprite(canvas, &SPRITE_LOGO, 0, (Vec){FIELD_WIDTH / 2.0F, 122});
    header_draw_wallet(world, screen, screen->wallet_shown, canvas);
    mode_cards_draw(world, menu, canvas, ticks);
    menu_draw(menu, canvas);
    if (is_one_of_several(world)) {
        draw_sprite(canvas_zoomed(canvas, 0.75F), &SPRITE_FACE, world->player->member.picture,
                    (Vec){PLAYERS_AREA.x + 20, rect_centre(PLAYERS_AREA).y});
    }
    if (achievements_waiting(world->player) > 0) {
        const Rect button = menu->widgets[menu->count - 1].area;
        draw_badge(canvas, phrase("%d", achievements_waiting(world->player)).text,
                   (Vec){button.x + button.width + 6, button.y + 4}, TEXT_CAPTION, INK_GOLD);
    }
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->widgets[i].look == WIDGET_MAIN_BUTTON) {
            draw_offer(canvas, menu->widgets[i].area, ticks);
        }
    }
}

const ScreenKind TITLE_SCREEN = {
    .name = "title",
    .motion = MOTION_DRIFT,
    .list_widgets = list_widgets,
    .draw = draw,
};
