/* Its state is the Watch, which the stage fills in before it opens the screen. */
#include "banners.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "play/field.h"
#include "play/watch.h"
#include "screens/parts/buttons.h"
#include "screens/screen_table.h"
#include "ui/parts.h"
#include "view/debug.h"
#include "view/hud.h"

typedef enum ReplayAction {
    ACTION_HOLD = ACTION_OWN,
    ACTION_CHANGE_SPEED,
    ACTION_SEEK,
    ACTION_DOWNLOAD
} ReplayAction;

enum {
    TIMELINE_STEPS = 1000
};

static const Rect BAR = {12, 644, FIELD_WIDTH - 24, 68};
static const Rect TIMELINE = {330, 654, 720, 48};
static const Rect LEVEL_BUTTON = {330, 654, 270, 48};
static const Rect DOWNLOAD_BUTTON = {840, 654, 210, 48};
static const char *const SPEED_LABELS[SPEED_COUNT] = {MSG("0.5×"), "1×", "2×", "4×"};

static int32_t length_of(const Watch *watch)
{
    return int_max(watch->replay.outcome.ticks, 1);
}

/* The knob stays where it was put, even if the round cannot follow yet. */
static int32_t tick_shown(const Watch *watch)
{
    return watch_is_waiting(watch) ? watch->sought_tick : watch->play.round.tick;
}

static bool offers_level(const Watch *watch)
{
    const Level *level = &watch->play.level;
    return level->data != NULL && !level_is_official(&level->ref);
}

static Rect timeline_area(const World *world, const Watch *watch)
{
    Rect area = TIMELINE;
    rect_cut_left(&area, offers_level(watch) ? LEVEL_BUTTON.width + 8 : 0);
    rect_cut_right(&area, world->host->in_browser ? DOWNLOAD_BUTTON.width + 8 : 0);
    return area;
}

static void list_widgets(const World *world, Screen *screen)
{
    const Watch *watch = screen->state;
    const Sprite *go = watch_has_ended(watch) ? &SPRITE_ICON_RETRY : &SPRITE_ICON_PLAY;
    Menu *menu = &screen->menu;
    menu_add(menu, (Widget){.id = {"pause"},
                            .area = {168, 654, 60, 48},
                            .look = WIDGET_MAIN_BUTTON,
                            .icon = watch->held || watch_has_ended(watch) ? go : &SPRITE_ICON_PAUSE,
                            .sound = &SOUND_CLICK,
                            .action = ACTION_HOLD});
    menu_add(menu, (Widget){.id = {"speed"},
                            .area = {236, 654, 86, 48},
                            .label = phrase("%s", tr(SPEED_LABELS[watch->speed])),
                            .sound = &SOUND_CLICK,
                            .repeats = true,
                            .action = ACTION_CHANGE_SPEED});
    menu_add(menu,
             (Widget){
                 .id = {"timeline"},
                 .area = timeline_area(world, watch),
                 .look = WIDGET_SLIDER,
                 .action = ACTION_SEEK,
                 .value = (int32_t)((int64_t)tick_shown(watch) * TIMELINE_STEPS / length_of(watch)),
                 .most = TIMELINE_STEPS,
                 .is_fine = true,
             });
    menu_add(menu, button_at(BUTTON_BACK, (Rect){24, 654, 136, 48}));
    if (offers_level(watch)) {
        menu_add(menu, (Widget){.id = {"play-level"},
                                .area = LEVEL_BUTTON,
                                .label = say("Keep and play"),
                                .icon = &SPRITE_ICON_PLUS,
                                .sound = &SOUND_CLICK,
                                .action = ACTION_PLAY_WATCHED_LEVEL});
    }
    if (world->host->in_browser) {
        menu_add(menu, (Widget){.id = {"download"},
                                .area = DOWNLOAD_BUTTON,
                                .label = say("Download"),
                                .sound = &SOUND_CLICK,
                                .action = ACTION_DOWNLOAD});
    }
}

static void hold(Watch *watch)
{
    watch->held = !watch->held && !watch_has_ended(watch);
    if (watch_has_ended(watch)) {
        watch_seek(watch, 0);
    }
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    (void)world;
    Watch *watch = screen->state;
    switch ((ReplayAction)outcome->chosen->action) {
    case ACTION_HOLD:
        hold(watch);
        break;
    case ACTION_CHANGE_SPEED:
        watch->speed = (watch->speed + 1) % SPEED_COUNT;
        break;
    case ACTION_DOWNLOAD:
        return (Action){ACTION_DOWNLOAD_REPLAY, .bytes = watch->replay.file};
    case ACTION_SEEK:
        /* Once a tick is often enough, however many moves a drag brings. */
        watch->seeking = true;
        watch->scrubbing = outcome->unfinished;
        watch->sought_tick = (int32_t)((int64_t)outcome->value * length_of(watch) / TIMELINE_STEPS);
        break;
    }
    return NO_ACTION;
}

static Action take(const World *world, Screen *screen, Input input)
{
    (void)world;
    if (input_is_key(input, KEY_ESCAPE)) {
        cues_play(screen->cues, &SOUND_BACK);
        return (Action){.kind = ACTION_BACK};
    }
    if (input_is_key(input, KEY_SPACE)) {
        hold(screen->state);
    }
    return NO_ACTION;
}

static Action tick(const World *world, Screen *screen)
{
    (void)world;
    Watch *watch = screen->state;
    watch_tick(watch, screen->cues);
    return watch->reel.is_verified ? NO_ACTION : (Action){.kind = ACTION_VERIFY_WATCHED};
}

static void close_watch(Screen *screen)
{
    watch_close(screen->state);
}

static const Play *own_play(const Screen *screen)
{
    const Watch *watch = screen->state;
    return &watch->play;
}

static void draw_field(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    const Watch *watch = screen->state;
    const KeyLabels keys = world_key_labels(world, watch->play.mode.game);
    const Scene scene = {&watch->play.round,
                         watch_blend(watch, blend),
                         {watch->playback.x, watch->playback.y},
                         .keys = &keys};
    field_draw(&watch->play, &scene, canvas);
    if (play_is_resting(&watch->play)) {
        field_show_rest(&watch->play, &scene, canvas);
    } else {
        field_draw_front(&watch->play, &scene, canvas);
    }
    if (world->shows_debug) {
        debug_draw(canvas, &scene);
    }
}

/* While the replay is being verified, a line under the timeline shows how far it can be sought. */
static void draw_reach(const Watch *watch, Canvas canvas, Rect track)
{
    if (watch->reel.is_verified) {
        return;
    }
    const float share = fminf((float)watch->reel.scout.round.tick / (float)length_of(watch), 1);
    draw_pill(canvas, (Rect){track.x, rect_centre(track).y + 20, track.width * share, 4},
              INK_SOFT_TEXT);
    if (watch_is_waiting(watch)) {
        banners_draw_wait(canvas, watch->reel.scout.round.tick, watch->sought_tick);
    }
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    (void)blend;
    const Watch *watch = screen->state;
    const Vec pointer = {watch->playback.x, watch->playback.y};
    if (pointer.x != 0 || pointer.y != 0) {
        hud_hand_draw(canvas, pointer, false);
    }
    draw_box(canvas, BAR, style_panel(canvas, INK_GOLD));
    const Rect track = menu_slider_track(&(Widget){.area = timeline_area(world, watch)});
    draw_reach(watch, canvas, track);
    for (int32_t i = 0; i < watch->replay.wound_count; i++) {
        const float along = (float)watch->replay.wound_ticks[i] / (float)length_of(watch);
        draw_pill(canvas,
                  rect_around((Vec){track.x + track.width * along, rect_centre(track).y}, 6, 40),
                  INK_REJECT);
    }
    const Phrase time = phrase("%s / %s", phrase_clock(tick_shown(watch) / TICKS_PER_SECOND).text,
                               phrase_clock(length_of(watch) / TICKS_PER_SECOND).text);
    draw_centred(canvas, time.text, (Rect){1056, 654, 200, 48}, TEXT_LABEL, INK_TEXT);
    canvas.list->pointer = POINTER_ARROW;
    menu_draw(&screen->menu, canvas);
}

const ScreenKind REPLAY_SCREEN = {
    .name = "replay",
    .state_size = sizeof(Watch),
    .draw_field = draw_field,
    .own_play = own_play,
    .close = close_watch,
    .has_round = true,
    .runs_round = true,
    .motion = MOTION_FULL,
    .list_widgets = list_widgets,
    .draw = draw,
    .take = take,
    .act = act,
    .tick = tick,
};
