/* What a teacher needs, gathered behind one button of the title. */
#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "ui/parts.h"

typedef struct Card {
    const char *id;
    const char *title;
    const char *blurb;
    const Sprite *icon;
    Ink accent;
    ScreenId opens;
} Card;

static const Card CARDS[] = {
    {"enter-code", MSG("Enter a code"), MSG("Play the round that your teacher chose."),
     &SPRITE_ICON_KEYS, INK_ACCEPT, SCREEN_ENTER_CODE},
    {"make-code", MSG("Make a code"), MSG("Give the whole class the same round."),
     &SPRITE_ICON_LEARN, INK_GOLD, SCREEN_MAKE_CODE},
    {"report", MSG("Class report"), MSG("See what to go over again, and collect rounds."),
     &SPRITE_ICON_PEOPLE, INK_FREEZE, SCREEN_REPORT},
    {"teaching", MSG("Show and print"), MSG("Cards for the projector, and pages to print."),
     &SPRITE_ICON_BOOK, INK_SLOW, SCREEN_TEACHING},
};

enum {
    ROWS = 2
};

static const Rect CARD_AREA = {40, 108, FIELD_WIDTH - 80, 462};
static const Rect SWITCH_PANEL = {40, 590, FIELD_WIDTH - 80, 96};
static const Rect SWITCH = {1090, 612, 124, 52};

static void list_widgets(const World *world, Screen *screen)
{
    const List grid = {CARD_AREA, COUNT_OF(CARDS), (COUNT_OF(CARDS) + ROWS - 1) / ROWS, ROWS,
                       .gap = 16};
    for (int32_t i = 0; i < COUNT_OF(CARDS); i++) {
        menu_add(
            &screen->menu,
            (Widget){.id = phrase("%s", CARDS[i].id),
                     .area = list_item_area(&grid, i),
                     .look = WIDGET_CUSTOM,
                     .sound = &SOUND_CLICK,
                     .action = CARDS[i].opens == SCREEN_REPORT ? ACTION_OPEN_REPORT : ACTION_OPEN,
                     .argument = (int32_t)CARDS[i].opens});
    }
    const bool opens_all = world->roster->roll.opens_all;
    menu_add(&screen->menu, (Widget){.id = {"open-all"},
                                     .area = SWITCH,
                                     .look = WIDGET_SWITCH,
                                     .sound = &SOUND_CLICK,
                                     .action = ACTION_OPEN_ALL,
                                     .argument = !opens_all,
                                     .value = opens_all,
                                     .most = 1});
    button_add_back(&screen->menu);
}

static void draw_card(const Card *card, Canvas canvas, Rect area)
{
    Rect inside = rect_inset(area, 18, 16);
    const Vec emblem = rect_centre(rect_cut_top(&inside, 60));
    draw_pill(canvas, rect_around(emblem, 56, 56), card->accent);
    draw_tinted(canvas, card->icon, 0, emblem, INK_GROUND);
    draw_centred(canvas, tr(card->title), rect_cut_top(&inside, 56), TEXT_HEADING, card->accent);
    draw_centred(canvas, tr(card->blurb), inside, TEXT_CAPTION, INK_TEXT);
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)world;
    (void)blend;
    const Menu *menu = &screen->menu;
    header_draw_title(canvas, tr("Classroom"));
    for (int32_t i = 0; i < int_min(menu->count, COUNT_OF(CARDS)); i++) {
        const Canvas raised = menu_draw_card(menu, i, canvas, CARDS[i].accent);
        draw_card(&CARDS[i], raised, menu->widgets[i].area);
    }
    draw_box(canvas, SWITCH_PANEL, style_panel(canvas, INK_NONE));
    Rect words = rect_inset(SWITCH_PANEL, 28, 8);
    rect_cut_right(&words, SWITCH.width + 12);
    draw_tinted(canvas, &SPRITE_ICON_LOCK, 0, rect_centre(rect_cut_left(&words, 30)), INK_GOLD);
    draw_text(canvas, tr("Open all shifts and notebook pages for every player"),
              rect_inset(words, 16, 0), (TextStyle){TEXT_LABEL, INK_TEXT, .align = ALIGN_LEFT});
    menu_draw(menu, canvas);
}

const ScreenKind CLASSROOM_SCREEN = {
    .name = "classroom",
    .list_widgets = list_widgets,
    .draw = draw,
};
