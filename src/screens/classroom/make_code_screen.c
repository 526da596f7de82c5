/* The teacher picks a round, and the class reads its code from the back of the room. */
#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "player/class_code.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "ui/parts.h"

typedef enum MakeCodeAction {
    ACTION_PICK_MODE = ACTION_OWN,
    ACTION_PICK_LEVEL,
    ACTION_ANOTHER,
    ACTION_COPY_CODE,
    ACTION_COPY_LINK,
    ACTION_TRY
} MakeCodeAction;

typedef struct MakeCodeScreen {
    ClassCode code;
    Library library; /* of the code's mode, if that has levels */
    int32_t copied_until_age;
    MakeCodeAction copier; /* which of the two buttons was chosen last */
} MakeCodeScreen;

enum {
    LEVEL_PITCH = 60,
    MOST_LEVELS_IN_A_ROW = 20
};

static const Rect LEVEL_ROW = {40, 100, FIELD_WIDTH - 80, 54};
static const Rect PANEL = {40, 172, FIELD_WIDTH - 80, 448};

static void make(const World *world, MakeCodeScreen *maker, Mode mode, int32_t level)
{
    maker->code = class_code_make(mode, level, world->host->fresh_seed(world->host->self));
    maker->copied_until_age = 0;
    if (level > 0) {
        library_select(&maker->library, level - 1);
    }
}

static void pick_mode(const World *world, MakeCodeScreen *maker, Mode mode)
{
    const bool has_levels = mode_rules(mode)->campaign != NULL;
    if (has_levels) {
        library_open(&maker->library, mode, world->host, &world->player->profile);
    }
    make(world, maker, mode, has_levels ? 1 : 0);
}

/* At the first campaign, or else at the first mode. */
static void open_maker(const World *world, Screen *screen)
{
    Mode first = games_mode(world->games, 0);
    for (int32_t number = games_mode_count(world->games) - 1; number >= 0; number--) {
        const Mode mode = games_mode(world->games, number);
        first = mode_rules(mode)->campaign != NULL ? mode : first;
    }
    pick_mode(world, screen->state, first);
}

static void close_maker(Screen *screen)
{
    MakeCodeScreen *maker = screen->state;
    library_close(&maker->library);
}

static void add_modes(const World *world, Menu *menu, Mode chosen)
{
    Widget tabs[CODE_MOST_MODE];
    int32_t count = 0;
    int32_t open = 0;
    for (int32_t number = 0; number < games_mode_count(world->games); number++) {
        const ModeRules *rules = mode_rules(games_mode(world->games, number));
        if (rules->code_number > 0) {
            open = rules == mode_rules(chosen) ? count : open;
            tabs[count] = button_mode(world->games, number, WIDGET_BUTTON);
            tabs[count].icon = NULL;
            tabs[count++].action = ACTION_PICK_MODE;
        }
    }
    header_add_tabs(menu, tabs, count, open);
}

/* A player's own levels have no codes, since the class does not have their files. */
static void add_levels(const MakeCodeScreen *maker, Menu *menu)
{
    const int32_t count = int_min(maker->library.list.official_count, CODE_MOST_LEVEL);
    const int32_t columns = int_clamp(count, 1, MOST_LEVELS_IN_A_ROW);
    const Rect row =
        rect_around(rect_centre(LEVEL_ROW), (float)(columns * LEVEL_PITCH), LEVEL_ROW.height);
    const List *list = menu_add_list(menu, (List){row, count, columns, 1, .gap = 6});
    for (int32_t level = list_first(list) + 1; level <= list_end(list); level++) {
        menu_add(menu,
                 (Widget){.id = phrase("level-%d", level),
                          .area = list_item_area(list, level - 1),
                          .look = level == maker->code.level ? WIDGET_MAIN_BUTTON : WIDGET_BUTTON,
                          .label = phrase_number(level),
                          .sound = &SOUND_CLICK,
                          .action = ACTION_PICK_LEVEL,
                          .argument = level});
    }
}

static Widget copy_button(const Screen *screen, const char *id, Phrase label, MakeCodeAction action)
{
    const MakeCodeScreen *maker = screen->state;
    const bool copied = maker->copier == action && screen->age_ticks < maker->copied_until_age;
    Widget button = button_copy(copied);
    button.id = phrase("%s", id);
    button.label = copied ? button.label : label;
    button.action = (int32_t)action;
    return button;
}

static void list_widgets(const World *world, Screen *screen)
{
    const MakeCodeScreen *maker = screen->state;
    Menu *menu = &screen->menu;
    add_modes(world, menu, maker->code.mode);
    if (maker->code.level > 0) {
        add_levels(maker, menu);
    }
    Widget buttons[4];
    int32_t count = 0;
    buttons[count++] = (Widget){.id = {"another-code"},
                                .label = say("Another code"),
                                .icon = &SPRITE_ICON_RETRY,
                                .sound = &SOUND_CLICK,
                                .action = ACTION_ANOTHER};
    buttons[count++] = copy_button(screen, "copy", say("Copy code"), ACTION_COPY_CODE);
    if (world->host->page_address[0] != '\0') {
        buttons[count++] = copy_button(screen, "copy-link", say("Copy link"), ACTION_COPY_LINK);
    }
    buttons[count++] = (Widget){.id = {"start"},
                                .label = say("Start"),
                                .icon = &SPRITE_ICON_PLAY,
                                .sound = &SOUND_CLICK,
                                .action = ACTION_TRY};
    menu_add_row(menu, (RowShape){PAGE_BUTTON_ROW, 16, .widest = 300}, buttons, count);
    button_add_back(menu);
}

/* Choosing what is chosen already keeps the code, which the class may be copying down. */
static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    MakeCodeScreen *maker = screen->state;
    const Widget *chosen = outcome->chosen;
    const ClassCode code = maker->code;
    if (chosen->look == WIDGET_MAIN_BUTTON) {
        return NO_ACTION;
    }
    switch ((MakeCodeAction)chosen->action) {
    case ACTION_PICK_MODE:
        pick_mode(world, maker, games_mode(world->games, chosen->argument));
        return NO_ACTION;
    case ACTION_PICK_LEVEL:
        make(world, maker, code.mode, chosen->argument);
        return NO_ACTION;
    case ACTION_ANOTHER:
        make(world, maker, code.mode, code.level);
        return NO_ACTION;
    case ACTION_COPY_LINK:
        maker->copier = ACTION_COPY_LINK;
        return (Action){ACTION_COPY,
                        .text = phrase("%s?code=%s", world->host->page_address, code.text)};
    case ACTION_COPY_CODE:
        maker->copier = ACTION_COPY_CODE;
        return (Action){ACTION_COPY, .text = class_code_spaced(code.text)};
    default:
        return (Action){ACTION_START_CODE, .text = phrase("%s", code.text)};
    }
}

static void hear(const World *world, Screen *screen, const Action *action, bool granted)
{
    (void)world;
    MakeCodeScreen *maker = screen->state;
    if (action->kind == ACTION_COPY && granted) {
        maker->copied_until_age = screen->age_ticks + COPIED_TICKS;
    }
}

static const char *shown_code(const Screen *screen)
{
    const MakeCodeScreen *maker = screen->state;
    return maker->code.text;
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)world;
    (void)blend;
    const MakeCodeScreen *maker = screen->state;
    const ClassCode *code = &maker->code;
    const ModeView *view = mode_view(code->mode);
    const Level *level = &maker->library.preview;
    const Phrase title = code->level > 0 && level->data != NULL
                             ? play_level_title(code->mode, level)
                             : phrase("%s", tr(view->title));
    draw_box(canvas, PANEL, style_panel(canvas, view->accent));
    Rect inside = rect_inset(PANEL, 28, 12);
    draw_centred(canvas, title.text, rect_cut_top(&inside, 84), TEXT_TITLE, view->accent);
    draw_centred(canvas, tr("Choose Classroom, then Enter a code."), rect_cut_bottom(&inside, 76),
                 TEXT_HEADING, INK_SOFT_TEXT);
    draw_box(canvas, inside, style_well(canvas));
    draw_centred(canvas, class_code_spaced(code->text).text, rect_inset(inside, 24, 4), TEXT_POSTER,
                 INK_TEXT);
    menu_draw(&screen->menu, canvas);
}

const ScreenKind MAKE_CODE_SCREEN = {
    .name = "make-code",
    .state_size = sizeof(MakeCodeScreen),
    .open = open_maker,
    .close = close_maker,
    .shown_code = shown_code,
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
    .hear = hear,
};
