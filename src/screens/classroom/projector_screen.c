/* Questions from the library's selected level, one at a time and with no clock. The gold button
 * answers and then goes on, so that Return or a clicker's Page Down runs the whole show. */
#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "view/campaign_view.h"

typedef enum ProjectorAction {
    ACTION_ANSWER = ACTION_OWN,
    ACTION_GO_TO_QUESTION
} ProjectorAction;

static const Rect BUTTON_ROW = {40, 642, FIELD_WIDTH - 80, 54};
static const Rect NUMBER_AREA = {1010, 16, 230, 74};

static void list_widgets(const World *world, Screen *screen)
{
    (void)world;
    const Question *question = screen->state;
    const Widget previous = {.id = {"previous"},
                             .label = say("Previous"),
                             .icon = &SPRITE_ICON_BACK,
                             .turn = -1,
                             .sound = &SOUND_CLICK,
                             .action = ACTION_GO_TO_QUESTION,
                             .argument = int_max(question->number - 1, 0)};
    const Widget answer = {.id = {"answer"},
                           .label = say("Show the answer"),
                           .icon = &SPRITE_ICON_EYE,
                           .action = ACTION_ANSWER};
    const Widget next = {.id = {"next"},
                         .label = say("Next card"),
                         .icon = &SPRITE_ICON_NEXT,
                         .action = ACTION_GO_TO_QUESTION,
                         .argument = question->number + 1};
    Widget onward = question->answered ? next : answer;
    onward.look = WIDGET_MAIN_BUTTON;
    onward.takes_first_focus = true;
    onward.turn = 1;
    onward.sound = &SOUND_CLICK;
    menu_add_row(&screen->menu, (RowShape){BUTTON_ROW, 16, .widest = 420},
                 (Widget[]){previous, onward}, 2);
    button_add_back(&screen->menu);
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    (void)world;
    Question *question = screen->state;
    if (outcome->chosen->action == ACTION_ANSWER) {
        question->answered = true;
    } else {
        *question = (Question){.number = outcome->chosen->argument};
    }
    return NO_ACTION;
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)blend;
    const Library *library = world->library;
    const Question *question = screen->state;
    header_draw_title(canvas, play_level_title(library->mode, &library->preview).text);
    draw_text(canvas, say("Card %d", question->number + 1).text, NUMBER_AREA,
              (TextStyle){TEXT_TITLE, INK_GOLD, ALIGN_RIGHT, .shadowed = true});
    mode_view(library->mode)
        ->campaign->teaching->draw_question(canvas, library->preview.data, *question, PAGE_AREA);
    menu_draw(&screen->menu, canvas);
}

const ScreenKind PROJECTOR_SCREEN = {
    .name = "projector",
    .state_size = sizeof(Question),
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
};
