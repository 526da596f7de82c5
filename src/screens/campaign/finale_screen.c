/* Offered by the results of a campaign's last level: a bell to ring, as often as the player likes.
 */
#include "generated/common/sprites.h"
#include "screens/parts/buttons.h"
#include "screens/parts/header.h"
#include "screens/screen_table.h"
#include "view/campaign_view.h"

typedef struct FinaleScreen {
    int32_t rings;
    int32_t rung_at_age;
} FinaleScreen;

static const Rect BELL_AREA = {FIELD_WIDTH / 2.0F - 156, 140, 312, 288};
static const Rect BUTTON_ROW = {40, 640, FIELD_WIDTH - 80, 58};

static const Finale *finale_of(const World *world)
{
    return mode_view(world->play->mode)->campaign->finale;
}

static void list_widgets(const World *world, Screen *screen)
{
    const Finale *finale = finale_of(world);
    Widget ring = {.id = {"ring"},
                   .look = WIDGET_MAIN_BUTTON,
                   .label = phrase("%s", tr(finale->label)),
                   .icon = &SPRITE_ICON_MUSIC,
                   .repeats = true,
                   .sound = finale->sound,
                   .action = ACTION_OWN};
    menu_add_row(&screen->menu, (RowShape){BUTTON_ROW, .widest = 340}, &ring, 1);
    button_add_back(&screen->menu);
    ring.id = phrase("bell");
    ring.look = WIDGET_CUSTOM;
    ring.area = BELL_AREA;
    menu_add(&screen->menu, ring);
}

static Action act(const World *world, Screen *screen, const MenuOutcome *outcome)
{
    (void)world;
    (void)outcome;
    static const Ink INKS[] = {INK_GOLD, INK_FREEZE, INK_DESTROY, INK_ACCEPT};
    FinaleScreen *finale = screen->state;
    finale->rings++;
    finale->rung_at_age = screen->age_ticks;
    for (int32_t i = 0; i < COUNT_OF(INKS); i++) {
        effects_spray(screen->effects,
                      (Particle){&SPRITE_SPARK, INKS[i], rect_centre(BELL_AREA), .fall = 70,
                                 .life_ticks = 90},
                      12, 420);
    }
    return NO_ACTION;
}

static void draw(const World *world, const Screen *screen, Canvas canvas, float blend)
{
    const FinaleScreen *finale = screen->state;
    const Menu *menu = &screen->menu;
    header_draw_title(canvas, tr(finale_of(world)->label));
    finale_of(world)->draw(canvas,
                           &(Ringing){PAGE_AREA, BELL_AREA, finale->rings,
                                      (float)(screen->age_ticks - finale->rung_at_age) + blend});
    const Widget *lit = menu_lit_widget(menu);
    if (lit != NULL && lit->look == WIDGET_CUSTOM) {
        draw_box(
            canvas, rect_inset(BELL_AREA, 0, -6),
            (BoxStyle){.edge = canvas_colour(canvas, INK_TEXT), .edge_width = 3, .radius = 24});
    }
    menu_draw(menu, canvas);
}

const ScreenKind FINALE_SCREEN = {
    .name = "finale",
    .state_size = sizeof(FinaleScreen),
    .has_round = true,
    .motion = MOTION_AMBIENT,
    .list_widgets = list_widgets,
    .draw = draw,
    .act = act,
};
