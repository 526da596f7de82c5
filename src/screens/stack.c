#include "stack.h"

#include "screen_table.h"

#include "base/require.h"
#include "play/saved_run.h"
#include "screens/actions/languages.h"

#include <stdlib.h>

Screen *stack_top(Stage *stage)
{
    return &stage->stack[stage->depth - 1];
}

const ScreenKind *stack_top_kind(const Stage *stage)
{
    return screen_kind(stage->stack[stage->depth - 1].id);
}

World stack_world(const Stage *stage)
{
    return (World){.host = stage->host,
                   .games = stage->games,
                   .roster = &stage->roster,
                   .player = &stage->player,
                   .play = &stage->play,
                   .library = &stage->library,
                   .lobby = &stage->lobby,
                   .hands = &stage->hands,
                   .report = &stage->report,
                   .summary = &stage->summary,
                   .edited_player = stage->edited_player,
                   .language = stage->language.code.text,
                   .skips_introductions = stage->options.skips_introductions,
                   .shows_debug = stage->shows_debug};
}

Theme stack_theme(const Stage *stage)
{
    const Settings *settings = &stage->player.settings;
    Theme theme = theme_make(settings_is_on(settings, SETTING_LARGE_TEXT));
    theme.plain_background = settings_is_on(settings, SETTING_PLAIN_BACKGROUND);
    theme.reduced_motion = settings_is_on(settings, SETTING_REDUCED_MOTION);
    if (settings_is_on(settings, SETTING_BLUE_AND_ORANGE)) {
        theme_use_blue_and_orange(&theme);
    }
    return theme;
}

void stack_refresh(Stage *stage)
{
    languages_follow(stage);
    if (stage->ruler.width == NULL) {
        return;
    }
    Screen *screen = stack_top(stage);
    const World world = stack_world(stage);
    screen->menu.pointer = hands_hover(&stage->hands);
    menu_begin(&screen->menu, (Sizer){stage->ruler, stack_theme(stage)});
    screen_kind(screen->id)->list_widgets(&world, screen);
    menu_end(&screen->menu);
}

static bool shows_field(const Stage *stage)
{
    return stage->depth > 0 && stack_top_kind(stage)->draw_field != NULL;
}

static void cut_down_to(Stage *stage, int32_t kept)
{
    for (; stage->depth > kept; stage->depth--) {
        if (stack_top_kind(stage)->close != NULL) {
            stack_top_kind(stage)->close(stack_top(stage));
        }
        free(stack_top(stage)->state);
    }
}

static void add(Stage *stage, ScreenId id, void *state)
{
    REQUIRE(stage->depth < STACK_CAPACITY);
    Screen *screen = &stage->stack[stage->depth++];
    *screen = (Screen){id, state, .cues = &stage->cues, .effects = &stage->effects};
    menu_start(&screen->menu, hands_hover(&stage->hands));
    if (screen_kind(id)->open != NULL) {
        const World world = stack_world(stage);
        screen_kind(id)->open(&world, screen);
    }
}

/* Cuts the stack down to `kept` screens, and puts a new one on them unless it is SCREEN_COUNT. */
static void change(Stage *stage, int32_t kept, ScreenId added, void *state)
{
    const bool showed_field = shows_field(stage);
    cut_down_to(stage, kept);
    if (added != SCREEN_COUNT) {
        add(stage, added, state);
    }
    Screen *screen = stack_top(stage);
    if (screen->id == SCREEN_TITLE) {
        stage->lobby.runs_waiting = saved_run_list_waiting(&stage->player, stage->games);
    }
    menu_enter(&screen->menu, !device_points(stage->hands.device) && screen->id != SCREEN_PLAY);
    screen->wallet_shown = stage->player.profile.money;
    stage->entrance_ticks_left = ENTRANCE_TICKS;
    stage->entrance_from_dark = showed_field != shows_field(stage);
    stage->quiet_ticks = 0;
    stage->effects = (Effects){.random = stage->effects.random};
    stack_refresh(stage);
}

static void change_to_new(Stage *stage, int32_t kept, ScreenId id)
{
    REQUIRE(id != SCREEN_COUNT);
    const size_t size = screen_kind(id)->state_size;
    void *state = size > 0 ? calloc(1, size) : NULL;
    if (size > 0 && state == NULL) {
        notice_say(&stage->notice, "There is not enough memory to show that screen.");
    } else {
        change(stage, kept, id, state);
    }
}

void stack_push(Stage *stage, ScreenId id)
{
    change_to_new(stage, stage->depth, id);
}

void stack_push_with(Stage *stage, ScreenId id, void *state)
{
    change(stage, stage->depth, id, state);
}

void stack_pop(Stage *stage)
{
    change(stage, int_max(stage->depth - 1, 1), SCREEN_COUNT, NULL);
}

void stack_replace(Stage *stage, ScreenId id)
{
    change_to_new(stage, stage->depth - 1, id);
}

void stack_restart(Stage *stage, ScreenId id)
{
    if (id == SCREEN_TITLE) {
        change(stage, 1, SCREEN_COUNT, NULL);
    } else {
        change_to_new(stage, 1, id);
    }
}

void stack_clear(Stage *stage)
{
    cut_down_to(stage, 0);
}
