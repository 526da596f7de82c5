#include "rest_menu.h"

#include "view/interlude.h"

enum {
    OPENING_TICKS = TICKS_PER_SECOND,
    /* Presses closer together than this are one burst, of which none counts or only the first. */
    BURST_TICKS = 20
};

void rest_menu_list(const World *world, Screen *screen)
{
    const Play *play = world->play;
    RestMenu *rest = screen->state;
    Menu *menu = &screen->menu;
    if (!rest->open) {
        *rest = (RestMenu){.open = true, .deaf_ticks_left = OPENING_TICKS};
        menu->focused = NO_WIDGET;
        menu_enter(menu, !device_points(world->hands->device));
    }
    const int32_t first = menu->count;
    play->mode.game->view->interlude->list_buttons(play->view, &play->round, menu);
    for (int32_t i = first; i < menu->count; i++) {
        menu->widgets[i].action = ACTION_OWN;
    }
}

Action rest_menu_take(Screen *screen, Input input)
{
    RestMenu *rest = screen->state;
    if (input.by_finger && input.kind != INPUT_BUTTON_DOWN) {
        return (Action){ACTION_STEER, .input = input}; /* it may be left over from the stretch */
    }
    if (input.kind != INPUT_POINTER_MOVED) {
        return NO_ACTION;
    }
    rest->pointer_just_came = screen->menu.pressed == NO_WIDGET;
    return (Action){ACTION_STEER, .input = input}; /* so that a replay shows the hand */
}

Action rest_menu_act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    RestMenu *rest = screen->state;
    /* Only a script can come, press and let go within one tick. */
    const bool meant = rest->deaf_ticks_left == 0 || world->skips_introductions ||
                       (rest->pointer_just_came && screen->menu.lead == LEAD_POINTER);
    rest->deaf_ticks_left = int_max(rest->deaf_ticks_left, BURST_TICKS);
    if (!meant) {
        return NO_ACTION;
    }
    if (screen->menu.lead != LEAD_FINGER) {
        screen->menu.focused = NO_WIDGET; /* it goes to what the game now thinks likeliest */
    }
    return (Action){ACTION_CHOOSE, .number = outcome->chosen->argument};
}

void rest_menu_tick(const World *world, Screen *screen)
{
    RestMenu *rest = screen->state;
    timer_run_down(&rest->deaf_ticks_left);
    rest->pointer_just_came = false;
    if (rest->open && !play_is_resting(world->play)) {
        rest->open = false;
        menu_enter(&screen->menu, false);
    }
}
