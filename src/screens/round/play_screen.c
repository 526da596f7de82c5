#include "banners.h"
#include "rest_menu.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "play/field.h"
#include "screens/screen_table.h"
#include "view/debug.h"

static void add_secondary(const World *world, Menu *menu)
{
    const TouchAids *aids = &world->play->mode.game->view->touch;
    if (aids->secondary != NULL && world->hands->device == DEVICE_TOUCH) {
        menu_add(menu, (Widget){.id = {"secondary"},
                                .area = aids->secondary_area,
                                .label = phrase("%s", tr(aids->secondary)),
                                .repeats = true,
                                .action = ACTION_OWN});
    }
}

static void list_widgets(const World *world, Screen *screen)
{
    const Play *play = world->play;
    if (play->round.status != ROUND_PLAYING) {
        return;
    }
    Menu *menu = &screen->menu;
    menu_add(menu, (Widget){.id = {"pause"},
                            .area = {1210, 20, 48, 48},
                            .icon = &SPRITE_ICON_PAUSE,
                            .action = ACTION_PAUSE});
    if (play_is_resting(play)) {
        rest_menu_list(world, screen);
        return;
    }
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        menu_add(menu, (Widget){
                           .id = phrase("use-%s", POWERS[kind].name),
                           .area = power_bar_slot(kind),
                           .look = WIDGET_CUSTOM,
                           .acts_on_press = true,
                           .action = ACTION_USE_POWER,
                           .argument = (int32_t)kind,
                       });
    }
    add_secondary(world, menu);
    if (mode_rules(play->mode)->is_lesson) {
        menu_add(menu, (Widget){.id = {"skip"},
                                .area = {1084, 20, 114, 48},
                                .label = say("Skip"),
                                .sound = &SOUND_BACK,
                                .action = ACTION_MAIN_MENU});
    }
}

static KeyRoute key_route(const World *world, const Screen *screen)
{
    (void)screen;
    return play_is_resting(world->play) ? KEYS_TO_MENU : KEYS_TO_SCREEN;
}

static Action take(const World *world, Screen *screen, Input input)
{
    const bool pauses = input.kind == INPUT_FOCUS_LOST ||
                        hands_ask_for_pause(world->play, &world->player->settings, input);
    if (!pauses && play_is_resting(world->play)) {
        return rest_menu_take(screen, input);
    }
    return (Action){pauses ? ACTION_PAUSE : ACTION_STEER, .input = input};
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    return play_is_resting(world->play)
               ? rest_menu_act(world, screen, outcome)
               : (Action){ACTION_STEER, .input = {INPUT_BUTTON_DOWN, .secondary = true}};
}

static Action tick(const World *world, Screen *screen)
{
    rest_menu_tick(world, screen);
    return (Action){.kind = ACTION_RUN_TICK};
}

static PowerKind hovered_power(const Menu *menu)
{
    const Widget *widget = menu_widget(menu, menu->hovered);
    return widget != NULL && widget->action == ACTION_USE_POWER ? (PowerKind)widget->argument
                                                                : POWER_NONE;
}

static void draw_field(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    const Play *play = world->play;
    const KeyLabels keys = world_key_labels(world, play->mode.game);
    const Scene scene = {&play->round, play->resume_ticks_left > 0 ? 1 : blend,
                         hands_pointer(world->hands, play, blend), play_is_veiled(play),
                         .keys = &keys};
    field_draw(play, &scene, canvas);
    if (play_is_resting(play)) {
        field_draw_rest(play, &scene, &screen->menu, canvas);
    } else {
        power_bar_draw(&play->power_bar, &scene, hovered_power(&screen->menu), canvas);
        field_draw_lead(play, &world->player->records, canvas);
        menu_draw(&screen->menu, canvas);
        field_draw_front(play, &scene, canvas);
    }
    if (world->shows_debug) {
        debug_draw(canvas, &scene);
    }
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)screen;
    banners_draw(world->play, canvas, blend);
}

const ScreenKind PLAY_SCREEN = {
    .name = "play",
    .state_size = sizeof(RestMenu),
    .draw_field = draw_field,
    .has_round = true,
    .runs_round = true,
    .motion = MOTION_FULL,
    .list_widgets = list_widgets,
    .draw = draw,
    .key_route = key_route,
    .take = take,
    .act = act,
    .tick = tick,
};
