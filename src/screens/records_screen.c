/* The screen's page is the board, and its choice is the filter. */
#include "furniture.h"
#include "records_panel.h"

#include "base/calendar.h"
#include "ui/parts.h"
#include "ui/sounds.h"
#include "ui/sprites.h"
#include "view/campaign_view.h"

typedef enum RecordsAction {
    ACTION_TURN_TO = ACTION_OWN,
    ACTION_FILTER,
    ACTION_WATCH
} RecordsAction;

typedef enum Filter {
    FILTER_BEST,
    FILTER_NO_POWERS,
    FILTER_ASSISTED,
    FILTER_LATEST,
    FILTER_COUNT
} Filter;

enum {
    TAB_CAPACITY = 12
};

static const Rect LIST_PANEL = {40, 104, 720, 520};
static const Rect SIDE_PANEL = {776, 104, 464, 520};
static const Rect FILTER_ROW = {40, 642, 920, 54};

typedef struct Tab {
    const char *name;
    const char *title;
    const char *level_word;
} Tab;

/* What the screen shows. */
typedef struct Listing {
    Tab tabs[TAB_CAPACITY];
    int32_t tab_count;
    Filter filter;
    const Board *board; /* NULL if it has no rounds yet */
    const Record *rows[LATEST_CAPACITY];
    int32_t row_count;
} Listing;

static Listing listing_of(const Stage *stage, const Screen *screen)
{
    Listing listing = {.filter = (Filter)int_max(screen->choice, 0)};
    for (int32_t number = 0;
         number < games_mode_count(stage->games) && listing.tab_count < TAB_CAPACITY - 1;
         number++) {
        const Mode mode = games_mode(stage->games, number);
        const CampaignView *campaign = mode_view(mode)->campaign;
        if (!mode_rules(mode)->is_lesson) {
            listing.tabs[listing.tab_count++] =
                (Tab){mode_rules(mode)->name, mode_view(mode)->title,
                      campaign != NULL ? campaign->level_word : ""};
        }
    }
    listing.tabs[listing.tab_count++] = (Tab){DAILY_NAME, "Daily", ""};

    const Records *records = &stage->records;
    const char *name = listing.tabs[screen->page].name;
    const Phrase assisted = phrase("%s" ASSISTED_ENDING, name);
    listing.board =
        records_board(records, listing.filter == FILTER_ASSISTED ? assisted.text : name);
    if (listing.filter != FILTER_LATEST) {
        listing.row_count =
            records_top(listing.board, listing.filter == FILTER_NO_POWERS, listing.rows);
        return listing;
    }
    for (int32_t i = 0; i < records->latest_count && listing.row_count < RANKS; i++) {
        if (text_equal(records->latest[i].board, name) ||
            text_equal(records->latest[i].board, assisted.text)) {
            listing.rows[listing.row_count++] = &records->latest[i];
        }
    }
    return listing;
}

static Rect row_area(int32_t row)
{
    return (Rect){LIST_PANEL.x + 14, LIST_PANEL.y + 12 + 50 * (float)row, LIST_PANEL.width - 28,
                  46};
}

static void list_widgets(const Stage *stage, Screen *screen)
{
    static const struct {
        const char *id;
        const char *label;
    } FILTERS[FILTER_COUNT] = {{"best", "Top ten"},
                               {"no-power-ups", "No power-ups"},
                               {"assisted", "Assisted"},
                               {"latest", "Latest"}};
    const Listing listing = listing_of(stage, screen);
    Menu *menu = &screen->menu;
    for (int32_t i = 0; i < listing.tab_count; i++) {
        Widget tab = furniture_tab(i, listing.tab_count, i == screen->page);
        tab.id = phrase("board-%s", listing.tabs[i].name);
        tab.label = phrase("%s", listing.tabs[i].title);
        tab.action = ACTION_TURN_TO;
        menu_add(menu, tab);
    }
    for (Filter filter = 0; filter < FILTER_COUNT; filter++) {
        menu_add(menu, (Widget){
                           .id = phrase("%s", FILTERS[filter].id),
                           .area = rect_column(FILTER_ROW, (int32_t)filter, FILTER_COUNT, 12,
                                               FILTER_ROW.width),
                           .look = filter == listing.filter ? WIDGET_MAIN_BUTTON : WIDGET_BUTTON,
                           .label = phrase("%s", FILTERS[filter].label),
                           .sound = &SOUND_CLICK,
                           .action = ACTION_FILTER,
                           .argument = (int32_t)filter,
                       });
    }
    furniture_add_back(menu);
    for (int32_t row = 0; row < listing.row_count; row++) {
        Rect area = rect_inset(row_area(row), 1, 1);
        if (listing.rows[row]->replay[0] != '\0') {
            menu_add(menu, (Widget){.id = phrase("watch-%d", row + 1),
                                    .area = rect_cut_right(&area, 140),
                                    .label = {"Watch"},
                                    .icon = &SPRITE_ICON_EYE,
                                    .sound = &SOUND_CLICK,
                                    .action = ACTION_WATCH,
                                    .argument = row});
        }
    }
}

static void watch(Stage *stage, const Record *record)
{
    Error error;
    if (!stage_watch_file(stage, PLACE_DATA, replay_path(record->replay).text, &error)) {
        notice_post(&stage->notice, &error);
    }
}

static void act(Stage *stage, Screen *screen, const MenuOutcome *outcome)
{
    const Widget *widget = outcome->chosen;
    if (widget->action == ACTION_TURN_TO) {
        screen->page = widget->argument;
    } else if (widget->action == ACTION_FILTER) {
        screen_choose(screen, widget->argument);
    } else {
        watch(stage, listing_of(stage, screen).rows[widget->argument]);
    }
}

static void draw_row(Canvas canvas, const Record *record, int32_t row, const char *level_word,
                     bool ranked)
{
    Rect area = row_area(row);
    const Ink ink = ranked && row == 0 ? INK_GOLD : INK_TEXT;
    rect_cut_right(&area, 156);
    draw_centred(canvas, ranked ? phrase("%d", row + 1).text : "", rect_cut_left(&area, 50),
                 TEXT_LABEL, INK_SOFT_TEXT);
    draw_text(canvas, phrase_number(record->score).text, rect_cut_left(&area, 126),
              (TextStyle){TEXT_LABEL, ink, .align = ALIGN_RIGHT});
    draw_text(canvas, calendar_date(record->day).text, rect_cut_right(&area, 150),
              (TextStyle){TEXT_CAPTION, INK_SOFT_TEXT, .align = ALIGN_RIGHT});
    const Vec mark = rect_centre(rect_cut_left(&area, 50));
    if (record->used_powers) {
        draw_sprite(canvas_zoomed(canvas, 0.6F), POWER_LOOKS[POWER_WALL].icon, 0, mark);
    }
    const Phrase level =
        record->level > 0 ? phrase("%s %d", level_word, record->level) : (Phrase){""};
    draw_centred(canvas, record->unranked ? "Not ranked" : level.text, area, TEXT_CAPTION,
                 INK_TEXT);
}

static void draw(const Stage *stage, const Screen *screen, Canvas canvas, float blend)
{
    (void)blend;
    static const Board EMPTY = {.name = ""};
    const Listing listing = listing_of(stage, screen);
    draw_box(canvas, LIST_PANEL, style_panel(canvas, INK_NONE));
    for (int32_t row = 0; row < RANKS && listing.row_count > 0; row++) {
        draw_box(canvas, row_area(row), style_well(canvas));
    }
    for (int32_t row = 0; row < listing.row_count; row++) {
        draw_row(canvas, listing.rows[row], row, listing.tabs[screen->page].level_word,
                 listing.filter != FILTER_LATEST);
    }
    if (listing.row_count == 0) {
        draw_labelled(canvas, &SPRITE_ICON_TROPHY, INK_GOLD, "No rounds here yet", LIST_PANEL,
                      (TextStyle){.role = TEXT_HEADING, .ink = INK_SOFT_TEXT});
    }
    records_panel_draw(canvas, listing.board != NULL ? listing.board : &EMPTY, SIDE_PANEL);
    draw_labelled(canvas, POWER_LOOKS[POWER_WALL].icon, INK_NONE, "with power-ups",
                  (Rect){980, FILTER_ROW.y, 260, FILTER_ROW.height},
                  (TextStyle){TEXT_CAPTION, INK_TEXT, ALIGN_RIGHT, .shadowed = true});
    menu_draw(&screen->menu, canvas);
}

const ScreenKind RECORDS_SCREEN = {
    .name = "records",
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
};
