/* Everyone's cards: to play as one, to change one, or to bring back one who was deleted. */
#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "ui/ease.h"

typedef enum PlayersAction {
    ACTION_TURN_TO = ACTION_OWN
} PlayersAction;

typedef enum Purpose {
    TO_PLAY,
    TO_EDIT,
    TO_BRING_BACK,
    PURPOSE_COUNT
} Purpose;

typedef struct PlayersScreen {
    Purpose purpose;
    int32_t revealed; /* the player whose card was last scrolled to */
} PlayersScreen;

static const struct {
    const char *title;
    const char *card_id;
    ActionKind card_action;
    const Sprite *card_sign;
} PURPOSES[PURPOSE_COUNT] = {
    [TO_PLAY] = {MSG("Who is playing?"), "player", ACTION_CHOOSE_PLAYER, &SPRITE_ICON_TICK},
    [TO_EDIT] = {MSG("Choose a player to edit"), "player", ACTION_EDIT_PLAYER, &SPRITE_ICON_PENCIL},
    [TO_BRING_BACK] = {MSG("Bring a player back"), "deleted", ACTION_BRING_BACK_PLAYER,
                       &SPRITE_ICON_RETRY},
};

enum {
    MOST_COLUMNS = 5,
    MOST_ROWS = 3,
    GAP = 12,
    CARD_WIDTH = 230,
    CARD_HEIGHT = 165
};

/* A few cards stand in the middle of the page. */
static List grid_for(int32_t count)
{
    const int32_t rows = int_clamp((count + MOST_COLUMNS - 1) / MOST_COLUMNS, 1, MOST_ROWS);
    const int32_t columns = int_clamp((count + rows - 1) / rows, 1, MOST_COLUMNS);
    const Rect area =
        rect_around(rect_centre(PAGE_AREA), (float)(columns * (CARD_WIDTH + GAP) - GAP),
                    (float)(rows * (CARD_HEIGHT + GAP) - GAP + 1));
    return (List){area, count, columns, rows, .gap = GAP};
}

static void add_cards(const World *world, Screen *screen)
{
    PlayersScreen *shown = screen->state;
    const bool deleted = shown->purpose == TO_BRING_BACK;
    const int32_t present = world->player->member.number;
    List *list = menu_add_list(&screen->menu, grid_for(roster_count(world->roster, deleted)));
    for (int32_t i = 0; shown->revealed != present && i < list->count; i++) {
        if (roster_at(world->roster, deleted, i)->number == present) {
            list_reveal(list, i);
            shown->revealed = present;
        }
    }
    for (int32_t i = list_first(list); i < list_end(list); i++) {
        const int32_t number = roster_at(world->roster, deleted, i)->number;
        menu_add(&screen->menu,
                 (Widget){.id = phrase("%s-%d", PURPOSES[shown->purpose].card_id, i + 1),
                          .area = list_item_area(list, i),
                          .look = WIDGET_CUSTOM,
                          .takes_first_focus = number == present,
                          .sound = &SOUND_CLICK,
                          .action = (int32_t)PURPOSES[shown->purpose].card_action,
                          .argument = number});
    }
}

/* While the screen is turned to its purpose, it is the way back. */
static Widget turner(const PlayersScreen *shown, const char *id, const char *label,
                     const Sprite *icon, Purpose purpose)
{
    const bool is_on = shown->purpose == purpose;
    Widget button = is_on ? button_plain("done", tr("Done"), &SPRITE_ICON_TICK, ACTION_TURN_TO)
                          : button_plain(id, label, icon, ACTION_TURN_TO);
    button.look = is_on ? WIDGET_MAIN_BUTTON : WIDGET_BUTTON;
    button.argument = (int32_t)(is_on ? TO_PLAY : purpose);
    return button;
}

static void list_widgets(const World *world, Screen *screen)
{
    PlayersScreen *shown = screen->state;
    const bool any_deleted = roster_count(world->roster, true) > 0;
    if (shown->purpose == TO_BRING_BACK && !any_deleted) {
        shown->purpose = TO_PLAY;
    }
    add_cards(world, screen);

    Widget buttons[4];
    int32_t count = 0;
    buttons[count] =
        button_plain("new-player", tr("New player"), &SPRITE_ICON_PLUS, ACTION_EDIT_PLAYER);
    buttons[count++].argument = NO_PLAYER;
    buttons[count++] = turner(shown, "edit-players", tr("Edit"), &SPRITE_ICON_PENCIL, TO_EDIT);
    if (any_deleted) {
        buttons[count++] = turner(shown, "deleted-players", tr("Deleted players"), &SPRITE_ICON_BIN,
                                  TO_BRING_BACK);
    }
    buttons[count++] = button_make(BUTTON_TRANSFER, WIDGET_BUTTON);
    menu_add_row(&screen->menu, (RowShape){PAGE_BUTTON_ROW, 16, .widest = 300}, buttons, count);
    button_add_back(&screen->menu);
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    (void)world;
    PlayersScreen *shown = screen->state;
    *shown = (PlayersScreen){.purpose = (Purpose)outcome->chosen->argument};
    screen->menu.list.first_row = 0;
    return NO_ACTION;
}

static void draw_card(const World *world, const Screen *screen, int32_t index, Canvas canvas)
{
    const PlayersScreen *shown = screen->state;
    const Menu *menu = &screen->menu;
    const Widget *card = &menu->widgets[index];
    const Member *member = roster_find(world->roster, card->argument);
    const bool is_present = member->number == world->player->member.number;
    const float hop = 5 * canvas_liveliness(canvas) * ease_overshoot(menu->glow[index]);
    canvas = menu_draw_card(menu, index, canvas, is_present ? INK_GOLD : INK_LINE);

    Rect inside = rect_inset(card->area, 12, 4);
    draw_sprite(canvas, &SPRITE_FACE, member->picture,
                vec_moved(rect_centre(rect_cut_top(&inside, 84)), 0, 6 - hop));
    const Phrase name = member_label(member);
    const bool fits_a_line = text_width(canvas, name.text, TEXT_LABEL) <= inside.width;
    draw_centred(canvas, name.text, inside, fits_a_line ? TEXT_LABEL : TEXT_CAPTION,
                 is_present ? INK_GOLD : INK_TEXT);
    if (is_present || shown->purpose != TO_PLAY) {
        draw_tinted(canvas, PURPOSES[shown->purpose].card_sign, 0,
                    (Vec){card->area.x + card->area.width - 28, card->area.y + 28}, INK_GOLD);
    }
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)blend;
    const PlayersScreen *shown = screen->state;
    header_draw_title(canvas, tr(PURPOSES[shown->purpose].title));
    for (int32_t i = 0; i < screen->menu.count; i++) {
        if (screen->menu.widgets[i].look == WIDGET_CUSTOM) {
            draw_card(world, screen, i, canvas);
        }
    }
    menu_draw(&screen->menu, canvas);
}

const ScreenKind PLAYERS_SCREEN = {
    .name = "players",
    .state_size = sizeof(PlayersScreen),
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
};
