/* The name and the picture of one player, who may be a new one. */
#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/parts/typing.h"
#include "screens/screen_table.h"
#include "ui/parts.h"

typedef enum PlayerAction {
    ACTION_PICK = ACTION_OWN,
    ACTION_KEEP
} PlayerAction;

typedef struct PlayerScreen {
    TextField name;
    int32_t picture;
} PlayerScreen;

static void open_player(const World *world, Screen *screen)
{
    PlayerScreen *edited = screen->state;
    const Member *member = roster_find(world->roster, world->edited_player);
    edited->name = (TextField){PLAYER_NAME_CHARACTERS, .is_large = true};
    text_field_insert(&edited->name, member != NULL ? member->name : "");
    edited->picture =
        member != NULL ? member->picture % PICTURE_COUNT : roster_rarest_picture(world->roster);
}

static void list_widgets(const World *world, Screen *screen)
{
    PlayerScreen *edited = screen->state;
    Menu *menu = &screen->menu;
    for (int32_t i = 0; i < PICTURE_COUNT; i++) {
        menu_add(menu, (Widget){.id = phrase("picture-%d", i + 1),
                                .area = rect_column(TYPING_TOP, i, PICTURE_COUNT, 6, 96),
                                .look = WIDGET_CUSTOM,
                                .sound = &SOUND_CLICK,
                                .action = ACTION_PICK,
                                .argument = i});
    }
    typing_add(menu, "name", &edited->name, ACTION_KEEP);
    const Widget buttons[] = {{.id = {"save"},
                               .look = WIDGET_MAIN_BUTTON,
                               .label = say("Done"),
                               .icon = &SPRITE_ICON_TICK,
                               .sound = &SOUND_CLICK,
                               .action = ACTION_KEEP},
                              {.id = {"delete"},
                               .label = say("Delete player"),
                               .icon = &SPRITE_ICON_BIN,
                               .sound = &SOUND_BACK,
                               .action = ACTION_DELETE_PLAYER,
                               .argument = world->edited_player}};
    const bool can_go = world->edited_player != NO_PLAYER && roster_count(world->roster, false) > 1;
    menu_add_row(menu, TYPING_BUTTONS, buttons, can_go ? 2 : 1);
    button_add_back(menu);
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    PlayerScreen *edited = screen->state;
    if (outcome->chosen->action == ACTION_PICK) {
        edited->picture = outcome->chosen->argument;
        return NO_ACTION;
    }
    return (Action){ACTION_NAME_PLAYER, world->edited_player, edited->picture,
                    .text = edited->name.content};
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)blend;
    const PlayerScreen *edited = screen->state;
    const Menu *menu = &screen->menu;
    const Member *member = roster_find(world->roster, world->edited_player);
    header_draw_title(canvas, member != NULL ? member_label(member).text : tr("New player"));
    typing_draw(menu, canvas, tr("Type a name"));
    for (int32_t i = 0; i < int_min(menu->count, PICTURE_COUNT); i++) {
        const Canvas raised =
            menu_draw_card(menu, i, canvas, i == edited->picture ? INK_GOLD : INK_NONE);
        const Rect area = menu->widgets[i].area;
        draw_sprite(raised, &SPRITE_FACE, i, rect_centre(area));
        if (i == edited->picture) {
            const Vec corner = {area.x + area.width - 12, area.y + area.height - 10};
            draw_pill(raised, rect_around(corner, 34, 34), INK_GOLD);
            draw_tinted(canvas_zoomed(raised, 0.75F), &SPRITE_ICON_TICK, 0, corner, INK_GROUND);
        }
    }
}

const ScreenKind PLAYER_SCREEN = {
    .name = "player",
    .state_size = sizeof(PlayerScreen),
    .open = open_player,
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
};
