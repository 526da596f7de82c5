/* Each language under its own name. Choosing one changes every word at once, and the screen stays,
 * so that a wrong choice can be undone by someone who cannot read it. */
#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"

typedef struct LanguageScreen {
    LanguageList list;
    Phrase names[LANGUAGE_CAPACITY];
} LanguageScreen;

static const List SHAPE = {{250, 124, 780, 450}, .columns = 2, .rows = 5, .gap = 16};

static void open_screen(const World *world, Screen *screen)
{
    LanguageScreen *shown = screen->state;
    shown->list = language_list(world->host);
    for (int32_t i = 0; i < shown->list.count; i++) {
        shown->names[i] = language_name(world->host, shown->list.codes[i]);
    }
}

static void list_widgets(const World *world, Screen *screen)
{
    const LanguageScreen *shown = screen->state;
    button_add_back(&screen->menu);
    List shape = SHAPE;
    shape.count = shown->list.count;
    const List *list = menu_add_list(&screen->menu, shape);
    for (int32_t i = list_first(list); i < list_end(list); i++) {
        const char *code = shown->list.codes[i].text;
        const bool in_use = text_equal(code, world->language);
        /* A font may lack the letters of a language that someone has added. */
        const bool legible = ruler_can_draw(screen->menu.sizer.ruler, shown->names[i].text);
        menu_add(&screen->menu, (Widget){.id = phrase("language-%s", code),
                                         .area = list_item_area(list, i),
                                         .look = in_use ? WIDGET_MAIN_BUTTON : WIDGET_BUTTON,
                                         .label = legible ? shown->names[i] : phrase("%s", code),
                                         .icon = in_use ? &SPRITE_ICON_TICK : NULL,
                                         .takes_first_focus = in_use,
                                         .sound = &SOUND_CLICK,
                                         .action = ACTION_OWN,
                                         .argument = i});
    }
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    (void)world;
    const LanguageScreen *shown = screen->state;
    return (Action){ACTION_CHOOSE_LANGUAGE,
                    .text = phrase("%s", shown->list.codes[outcome->chosen->argument].text)};
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)world;
    (void)blend;
    header_draw_title(canvas, tr("Language"));
    draw_text(canvas,
              tr("The translations were made by an AI model. Native speakers have not checked "
                 "them yet."),
              (Rect){140, 600, FIELD_WIDTH - 280, 80},
              (TextStyle){TEXT_BODY, INK_TEXT, .shadowed = true});
    menu_draw(&screen->menu, canvas);
}

const ScreenKind LANGUAGE_SCREEN = {
    .name = "language",
    .state_size = sizeof(LanguageScreen),
    .open = open_screen,
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
};
