#include "results_panels.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "player/daily.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "sim/achievement.h"
#include "ui/ease.h"
#include "ui/parts.h"
#include "view/achievement_picture.h"
#include "view/campaign_view.h"

typedef enum ResultsAction {
    ACTION_OPEN_OVER = ACTION_OWN,
    ACTION_WATCH,
    ACTION_COPY_RESULT
} ResultsAction;

typedef struct ResultsScreen {
    int32_t copied_until_age;
    bool handed_in;
} ResultsScreen;

enum {
    /* A player who is still clicking must not skip the results by accident. */
    LOCKED_TICKS = TICKS_PER_SECOND,
    COUNT_END_TICKS = COUNT_START_TICKS + 3 * TERM_TICKS,
    BANNER_END_TICKS = COUNT_END_TICKS + 150
};

static const Rect REVIEW_AREA = {24, 352, FIELD_WIDTH - 48, 268};
static const Rect BUTTON_ROW = {40, 636, FIELD_WIDTH - 80, 58};

/* The level after this one, if it is there to be played; otherwise NO_LEVEL. */
static int32_t next_level(const World *world)
{
    const Level *level = &world->play->level;
    const int32_t next = level->ref.index + 1;
    const bool exists = level->data != NULL && level_is_official(&level->ref) &&
                        next < world->library->list.official_count &&
                        !setup_has_code(&world->play->round.setup);
    return exists && library_is_unlocked(world->library, next, &world->player->profile) ? next
                                                                                        : NO_LEVEL;
}

static bool gained_page(const Play *play)
{
    return play->level.data != NULL && mode_view(play->mode)->campaign->notebook != NULL &&
           play->settlement.new_stars && play->round.setup.stars_before == 0;
}

static Widget opener(Button button)
{
    Widget widget = button_make(button, WIDGET_BUTTON);
    widget.action = ACTION_OPEN_OVER;
    return widget;
}

static Widget lobby_button(const World *world, bool is_likeliest)
{
    Widget button = button_mode(world->games, games_mode_number(world->games, world->play->mode),
                                is_likeliest ? WIDGET_MAIN_BUTTON : WIDGET_BUTTON);
    button.label = say("Kits and tiers");
    button.icon = &SPRITE_ICON_LEVELS;
    button.takes_first_focus = is_likeliest;
    return button;
}

static bool won_last_level(const World *world)
{
    const Play *play = world->play;
    const int32_t number = level_number(&play->level);
    return play->round.status == ROUND_WON && number > 0 &&
           number == world->library->list.official_count;
}

/* It is never the likely choice, so that Return does after the last level what it does after any
 * that has no next one. */
static Widget finale_button(const Finale *finale)
{
    return (Widget){.id = {"bell"},
                    .label = phrase("%s", tr(finale->label)),
                    .icon = finale->icon,
                    .icon_has_colour = true,
                    .sound = &SOUND_CLICK,
                    .action = ACTION_OPEN_OVER,
                    .argument = SCREEN_FINALE};
}

static Widget hand_in_button(const World *world, const ResultsScreen *results)
{
    return (Widget){.id = {"hand-in"},
                    /* TRANSLATORS: A button that saves the round as a file for the teacher. */
                    .label = results->handed_in ? button_saved_label(world) : say("Hand in"),
                    .icon = results->handed_in ? &SPRITE_ICON_TICK : &SPRITE_ICON_FOLDER,
                    .sound = &SOUND_CLICK,
                    .action = ACTION_HAND_IN};
}

static void list_widgets(const World *world, Screen *screen)
{
    if (screen->age_ticks < LOCKED_TICKS) {
        return;
    }
    const Play *play = world->play;
    const bool moves_on = (next_level(world) != NO_LEVEL || mode_is_run(mode_rules(play->mode))) &&
                          play->round.status == ROUND_WON;
    Widget buttons[8];
    int32_t count = 0;
    buttons[count++] = button_make(BUTTON_RETRY, moves_on ? WIDGET_BUTTON : WIDGET_MAIN_BUTTON);
    if (next_level(world) != NO_LEVEL) {
        buttons[count++] = (Widget){
            .id = {"next"},
            .look = moves_on ? WIDGET_MAIN_BUTTON : WIDGET_BUTTON,
            .label = phrase("%s", tr(mode_view(play->mode)->campaign->next)),
            .icon = &SPRITE_ICON_NEXT,
            .takes_first_focus = moves_on,
            .sound = &SOUND_CLICK,
            .action = ACTION_CHOOSE_LEVEL,
            .argument = next_level(world),
        };
    }
    if (won_last_level(world) && mode_view(play->mode)->campaign->finale != NULL) {
        buttons[count++] = finale_button(mode_view(play->mode)->campaign->finale);
    }
    if (gained_page(play)) {
        buttons[count++] = opener(BUTTON_NOTEBOOK);
    }
    if (play->level.data != NULL) {
        buttons[count++] = button_levels(play->mode);
    }
    if (mode_is_run(mode_rules(play->mode))) {
        buttons[count++] = lobby_button(world, moves_on);
    } else if (play->round.setup.daily) {
        const ResultsScreen *results = screen->state;
        buttons[count] = button_copy(screen->age_ticks < results->copied_until_age);
        buttons[count++].action = ACTION_COPY_RESULT;
    }
    if (play->replay_file.data != NULL && setup_is_for_class(&play->round.setup)) {
        buttons[count++] = hand_in_button(world, screen->state);
    }
    buttons[count++] = opener(BUTTON_SHOP);
    buttons[count++] = button_make(BUTTON_MAIN_MENU, WIDGET_BUTTON);
    menu_add_row(&screen->menu, (RowShape){BUTTON_ROW, 12, .widest = 250}, buttons, count);
    if (play->replay_file.data != NULL) {
        menu_add(&screen->menu, (Widget){.id = {"watch"},
                                         .area = {40, 26, 170, 54},
                                         .label = say(MSG_IN("a replay", "Watch")),
                                         .icon = &SPRITE_ICON_EYE,
                                         .sound = &SOUND_CLICK,
                                         .action = ACTION_WATCH});
    }
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    /* The coins are all counted before any can be spent. */
    screen->age_ticks = int_max(screen->age_ticks, COUNT_END_TICKS);
    switch ((ResultsAction)outcome->chosen->action) {
    case ACTION_OPEN_OVER:
        return (Action){ACTION_OPEN, .number = outcome->chosen->argument};
    case ACTION_WATCH:
        return (Action){.kind = ACTION_WATCH_ROUND};
    default:
        return (Action){ACTION_COPY, .text = daily_summary(&world->player->records,
                                                           world->play->round.setup.day)};
    }
}

static void hear(const World *world, Screen *screen, const Action *action, bool granted)
{
    (void)world;
    ResultsScreen *results = screen->state;
    results->handed_in |= action->kind == ACTION_HAND_IN && granted;
    if (action->kind == ACTION_COPY && granted) {
        results->copied_until_age = screen->age_ticks + COPIED_TICKS;
    }
}

static Action take(const World *world, Screen *screen, Input input)
{
    (void)world;
    if (screen->age_ticks < LOCKED_TICKS || !input_is_key(input, KEY_ESCAPE)) {
        return NO_ACTION;
    }
    cues_play(screen->cues, &SOUND_BACK);
    return (Action){.kind = ACTION_MAIN_MENU};
}

/* The result as far as it has been counted up: one term after another. */
static Result counted(Result result, int32_t ticks)
{
    for (int32_t i = 0; i < result.term_count; i++) {
        const int32_t spent =
            int_clamp((int64_t)ticks - COUNT_START_TICKS - (int64_t)i * TERM_TICKS, 0, TERM_TICKS);
        result.terms[i].count = (int32_t)((int64_t)result.terms[i].count * spent / TERM_TICKS);
    }
    return result;
}

static int32_t coins_counted(const Round *round, int32_t ticks)
{
    const Result result = counted(round_result(round), ticks);
    return result_coins(&result);
}

static Action tick(const World *world, Screen *screen)
{
    const Play *play = world->play;
    const int32_t age = screen->age_ticks;
    if (age % 4 == 0 && coins_counted(&play->round, age) != coins_counted(&play->round, age - 4)) {
        cues_play(screen->cues, &SOUND_COIN);
    }
    if (age == COUNT_END_TICKS && play->settlement.earned != NULL) {
        cues_play(screen->cues, &SOUND_LESSON);
    }
    if (age == BEST_TICKS && (play->settlement.new_best || play->settlement.new_stars)) {
        cues_play(screen->cues, &SOUND_BEST);
        effects_spray(screen->effects,
                      (Particle){&SPRITE_SPARK, INK_GOLD, results_score_place(), .fall = 50,
                                 .life_ticks = 80},
                      32, 220);
    }
    return NO_ACTION;
}

/* An achievement takes the headline's place for a while, once the coins have been counted. */
static void draw_headline(const World *world, Canvas canvas, float ticks)
{
    const Play *play = world->play;
    const ModeView *view = mode_view(play->mode);
    if (play->settlement.earned == NULL || ticks < COUNT_END_TICKS || ticks > BANNER_END_TICKS) {
        header_draw_title(
            canvas, tr(play->round.status == ROUND_WON ? view->won_headline : view->lost_headline));
        return;
    }
    const Rect banner = {290, 17, 700, 72};
    canvas = canvas_faded(canvas, 0.3F + ease_progress(ticks, COUNT_END_TICKS, 10));
    draw_box(canvas, banner, style_lit_panel(canvas, INK_GOLD));
    draw_labelled(canvas, achievement_picture(world->player->games, play->settlement.earned),
                  INK_NONE, say("Achievement: %s", tr(play->settlement.earned->title)).text,
                  rect_inset(banner, 20, 6), (TextStyle){.role = TEXT_HEADING, .ink = INK_GOLD});
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    const Play *play = world->play;
    const float ticks = (float)screen->age_ticks + blend;
    const Result result = counted(round_result(&play->round), screen->age_ticks);
    const int32_t uncounted = int_max(play->settlement.coins - result_coins(&result), 0);

    draw_headline(world, canvas, ticks);
    header_draw_wallet(world, screen, world->player->profile.money - uncounted, canvas);
    results_draw_score(world, &result, canvas, ticks);
    results_draw_pay(play, &result, canvas, ticks);
    play->mode.game->view->draw_review(&play->round, canvas, REVIEW_AREA, ticks);

    const float offered = ease_out(ease_progress(ticks, LOCKED_TICKS - 3, 12));
    menu_draw(&screen->menu, canvas_faded(canvas_moved(canvas, 0, 14 * (1 - offered)), offered));
    for (int32_t i = 0; i < screen->menu.count; i++) {
        const Widget *button = &screen->menu.widgets[i];
        if (button->action == ACTION_OPEN_OVER && button->argument == SCREEN_NOTEBOOK) {
            draw_badge(canvas, "+1",
                       (Vec){button->area.x + button->area.width - 8, button->area.y - 6},
                       TEXT_CAPTION, INK_GOLD);
        }
    }
}

const ScreenKind RESULTS_SCREEN = {
    .name = "results",
    .state_size = sizeof(ResultsScreen),
    .has_round = true,
    .list_widgets = list_widgets,
    .draw = draw,
    .take = take,
    .act = act,
    .tick = tick,
    .hear = hear,
};
