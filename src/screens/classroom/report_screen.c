/* A chart beside a list: the class and its pupils, or one pupil and their rounds. */
#include "report_panels.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "play/report_page.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "ui/parts.h"
#include "view/campaign_view.h"

typedef enum ReportAction {
    ACTION_SHOW_CLASS = ACTION_OWN,
    ACTION_SHOW_PUPIL,
    ACTION_SHOW_BAD_FILES,
    ACTION_TURN_SCOPE,
    ACTION_READ /* a row that takes the focus only so that keys can scroll to it */
} ReportAction;

typedef enum Page {
    PAGE_CLASS,
    PAGE_PUPIL,
    PAGE_BAD_FILES
} Page;

typedef struct ReportScreen {
    Page page;
    int32_t pupil;
    int32_t class_first_row; /* to come back to */
    int32_t handed_in;       /* as the report had it when this was last laid out */
    int32_t saved_until_age;
} ReportScreen;

/* The class codes follow these. */
enum {
    SCOPE_ALL,
    SCOPE_TODAY,
    SCOPE_FIRST_CODE
};

static const Rect CHART_PANEL = {40, 100, 580, 524};
static const Rect LIST_PANEL = {636, 100, 604, 524};
static const Rect LIST_AREA = {646, 110, 584, 472};
static const Rect STATUS_LINE = {646, 584, 584, 36};
static const Rect BAD_FILES_AREA = {50, 114, FIELD_WIDTH - 100, 500};
static const Rect SCOPE_AREA = {40, 640, 470, 54};
static const Rect OPEN_AREA = {970, 26, 270, 54};
static const Rect BUTTON_ROW = {526, 640, 714, 54};

static int32_t scope_number(const Summary *summary)
{
    for (int32_t i = 0; i < summary->code_count; i++) {
        if (text_equal(summary->by_code[i]->code, summary->scope.code)) {
            return SCOPE_FIRST_CODE + i;
        }
    }
    return summary->scope.one_day ? SCOPE_TODAY : SCOPE_ALL;
}

static Action turn_scope(const Summary *summary, int32_t step)
{
    const int32_t count = SCOPE_FIRST_CODE + summary->code_count;
    const int32_t number = (scope_number(summary) + step + count) % count;
    const char *code =
        number >= SCOPE_FIRST_CODE ? summary->by_code[number - SCOPE_FIRST_CODE]->code : "";
    return (Action){ACTION_NARROW_REPORT, number == SCOPE_TODAY, .text = phrase("%s", code)};
}

static void add_rows(const World *world, const ReportScreen *shown, Menu *menu)
{
    static const char *const IDS[] = {
        [PAGE_CLASS] = "pupil", [PAGE_PUPIL] = "round", [PAGE_BAD_FILES] = "file"};
    List shape = {LIST_AREA, world->summary->pupil_count, 1, 6, .gap = 6};
    if (shown->page == PAGE_PUPIL) {
        shape.count = world->summary->pupils[shown->pupil].round_count;
    } else if (shown->page == PAGE_BAD_FILES) {
        shape = (List){BAD_FILES_AREA, report_bad_file_count(world->report), 1, 5, .gap = 6};
    }
    const List *list = menu_add_list(menu, shape);
    const bool opens = shown->page == PAGE_CLASS;
    for (int32_t i = list_first(list); i < list_end(list); i++) {
        menu_add(menu, (Widget){.id = phrase("%s-%d", IDS[shown->page], i + 1),
                                .area = list_item_area(list, i),
                                .look = WIDGET_CUSTOM,
                                .sound = opens ? &SOUND_CLICK : NULL,
                                .action = opens ? ACTION_SHOW_PUPIL : ACTION_READ,
                                .argument = i});
    }
}

static void add_scope(Menu *menu)
{
    Rect area = SCOPE_AREA;
    Widget arrow = {.id = {"previous-scope"},
                    .area = rect_cut_left(&area, 60),
                    .icon = &SPRITE_ICON_BACK,
                    .repeats = true,
                    .sound = &SOUND_CLICK,
                    .action = ACTION_TURN_SCOPE,
                    .argument = -1};
    menu_add(menu, arrow);
    arrow.id = phrase("next-scope");
    arrow.area = rect_cut_right(&area, 60);
    arrow.icon = &SPRITE_ICON_NEXT;
    arrow.argument = 1;
    menu_add(menu, arrow);
}

static void add_buttons(const World *world, Screen *screen)
{
    const ReportScreen *shown = screen->state;
    const bool saved = screen->age_ticks < shown->saved_until_age;
    const Widget buttons[] = {
        {.id = {"left-out"},
         .label = report_bad_files_title(world->report),
         .icon = &SPRITE_ICON_WARNING,
         .sound = &SOUND_CLICK,
         .action = ACTION_SHOW_BAD_FILES},
        {.id = {"save"},
         .look = WIDGET_MAIN_BUTTON,
         .label = saved ? button_saved_label(world) : say("Save page and CSV"),
         .icon = saved ? &SPRITE_ICON_TICK : &SPRITE_ICON_FOLDER,
         .sound = &SOUND_CLICK,
         .action = ACTION_SAVE_REPORT}};
    const int32_t first = report_bad_file_count(world->report) > 0 ? 0 : 1;
    menu_add_row(&screen->menu, (RowShape){BUTTON_ROW, 12, 340, ALIGN_RIGHT}, &buttons[first],
                 COUNT_OF(buttons) - first);
    if (world->host->in_browser) {
        menu_add(&screen->menu, button_at(BUTTON_OPEN_FILE, OPEN_AREA));
    }
}

static void list_widgets(const World *world, Screen *screen)
{
    ReportScreen *shown = screen->state;
    /* A round that comes in may move every pupil down by one. */
    if (shown->handed_in != world->report->handed_in ||
        (shown->page == PAGE_PUPIL && shown->pupil >= world->summary->pupil_count)) {
        *shown = (ReportScreen){.handed_in = world->report->handed_in};
    }
    add_rows(world, shown, &screen->menu);
    if (shown->page == PAGE_CLASS) {
        add_scope(&screen->menu);
        add_buttons(world, screen);
    }
    button_add_back(&screen->menu);
    if (shown->page != PAGE_CLASS) {
        screen->menu.widgets[screen->menu.count - 1].action = ACTION_SHOW_CLASS;
    }
}

static void turn_to(Screen *screen, Page page)
{
    ReportScreen *shown = screen->state;
    List *list = &screen->menu.list;
    if (shown->page == PAGE_CLASS) {
        shown->class_first_row = list->first_row;
    } else if (shown->page == PAGE_PUPIL) {
        screen->menu.focused_id = phrase("pupil-%d", shown->pupil + 1);
    }
    list->first_row = page == PAGE_CLASS ? shown->class_first_row : 0;
    shown->page = page;
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    ReportScreen *shown = screen->state;
    const Widget *chosen = outcome->chosen;
    switch ((ReportAction)chosen->action) {
    case ACTION_SHOW_CLASS:
        turn_to(screen, PAGE_CLASS);
        break;
    case ACTION_SHOW_PUPIL:
        shown->pupil = chosen->argument;
        turn_to(screen, PAGE_PUPIL);
        break;
    case ACTION_SHOW_BAD_FILES:
        turn_to(screen, PAGE_BAD_FILES);
        break;
    case ACTION_TURN_SCOPE:
        screen->menu.list.first_row = 0;
        shown->saved_until_age = 0;
        return turn_scope(world->summary, chosen->argument);
    default:
        break;
    }
    return NO_ACTION;
}

static Action take(const World *world, Screen *screen, Input input)
{
    (void)world;
    const ReportScreen *shown = screen->state;
    if (!input_is_key(input, KEY_ESCAPE)) {
        return NO_ACTION;
    }
    cues_play(screen->cues, &SOUND_BACK);
    if (shown->page == PAGE_CLASS) {
        return (Action){.kind = ACTION_BACK};
    }
    turn_to(screen, PAGE_CLASS);
    return NO_ACTION;
}

static void hear(const World *world, Screen *screen, const Action *action, bool granted)
{
    (void)world;
    ReportScreen *shown = screen->state;
    if (action->kind == ACTION_SAVE_REPORT && granted) {
        shown->saved_until_age = screen->age_ticks + COPIED_TICKS;
    }
}

static void draw_row(const World *world, const Screen *screen, int32_t index, Canvas canvas)
{
    const ReportScreen *shown = screen->state;
    const Widget *row = &screen->menu.widgets[index];
    canvas = menu_draw_card(&screen->menu, index, canvas, INK_LINE);
    if (shown->page == PAGE_CLASS) {
        report_draw_pupil(canvas, &world->summary->pupils[row->argument], row->area);
    } else if (shown->page == PAGE_PUPIL) {
        const Standing *pupil = &world->summary->pupils[shown->pupil];
        report_draw_round(canvas, pupil->rounds[pupil->round_count - 1 - row->argument], row->area);
    } else {
        Rect inside = rect_inset(row->area, 12, 4);
        draw_tinted(canvas, &SPRITE_ICON_WARNING, 0, rect_centre(rect_cut_left(&inside, 56)),
                    INK_GOLD);
        draw_text(canvas, report_bad_file(world->report, row->argument)->shown.text, inside,
                  (TextStyle){TEXT_CAPTION, INK_TEXT, .align = ALIGN_LEFT});
    }
}

/* Nobody remembers a code, so it comes with what it plays. */
static Phrase scope_label(const Summary *summary)
{
    const int32_t number = scope_number(summary);
    const Phrase title = report_scope_title(&summary->scope);
    if (number < SCOPE_FIRST_CODE) {
        return number == SCOPE_TODAY ? say("Today") : title;
    }
    const Entry *entry = summary->by_code[number - SCOPE_FIRST_CODE];
    const ModeView *view = mode_view(entry->mode);
    return phrase("%s · %s", title.text,
                  view->campaign != NULL ? say_counted(view->campaign->numbered, entry->level).text
                                         : tr(view->title));
}

static void draw_class(const World *world, Canvas canvas)
{
    const Summary *summary = world->summary;
    const Report *report = world->report;
    report_draw_chart(canvas, &summary->all, tr("What to go over again"), CHART_PANEL);
    if (summary->pupil_count == 0) {
        draw_centred(canvas, tr("No rounds here yet"), LIST_AREA, TEXT_HEADING, INK_SOFT_TEXT);
    }
    const char *advice = world->host->in_browser ? tr("Open handed-in files, or drop them here.")
                                                 : tr("Drop handed-in files on this window.");
    const Phrase status =
        report->handed_in + report->handed_twice > 0
            /* TRANSLATORS: How many rounds have just been handed in. */
            ? say("New: %d. Already here: %d.", report->handed_in, report->handed_twice)
            : phrase("%s", advice);
    draw_centred(canvas, status.text, STATUS_LINE, TEXT_CAPTION, INK_SOFT_TEXT);
    draw_box(canvas, SCOPE_AREA, style_panel(canvas, INK_NONE));
    draw_centred(canvas, scope_label(summary).text, rect_inset(SCOPE_AREA, 68, 4), TEXT_LABEL,
                 INK_TEXT);
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)blend;
    const ReportScreen *shown = screen->state;
    header_draw_title(canvas, shown->page == PAGE_BAD_FILES
                                  ? report_bad_files_title(world->report).text
                                  : tr("Class report"));
    draw_box(canvas, shown->page == PAGE_BAD_FILES ? PAGE_AREA : LIST_PANEL,
             style_panel(canvas, INK_NONE));
    if (shown->page == PAGE_CLASS) {
        draw_class(world, canvas);
    } else if (shown->page == PAGE_PUPIL) {
        const Standing *pupil = &world->summary->pupils[shown->pupil];
        report_draw_chart(canvas, pupil, standing_name(pupil), CHART_PANEL);
    }
    for (int32_t i = 0; i < screen->menu.count; i++) {
        if (screen->menu.widgets[i].look == WIDGET_CUSTOM) {
            draw_row(world, screen, i, canvas);
        }
    }
    menu_draw(&screen->menu, canvas);
}

const ScreenKind REPORT_SCREEN = {
    .name = "report",
    .state_size = sizeof(ReportScreen),
    .list_widgets = list_widgets,
    .draw = draw,
    .take = take,
    .act = act,
    .hear = hear,
};
