#include "story.h"

#include "portraits.h"
#include "route.h"

#include "games/patrol/view/icons.h"
#include "generated/common/sprites.h"
#include "generated/patrol/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"

enum {
    ROUTE_HEIGHT = 84,
    LOSS_SIZE = 20,
    DEED_ROWS = 3,
    DEED_COLUMNS = PATROL_SLOT_COUNT / DEED_ROWS,
    DEED_START_TICKS = 20,
    DEED_GAP_TICKS = 8
};

static Phrase heading_of(const Round *round)
{
    const RunSetup run = round->setup.run;
    return round->setup.daily ? say("Today’s patrol")
                              : say("%s, tier %d", tr(KITS[run.kit].title), run.tier + 1);
}

static Phrase ending_of(const Round *round)
{
    const Patrol *game = round->state;
    const int32_t next_tier = game->run.tier + 2;
    if (game->phase != PATROL_FINISHED) {
        return say("You reached stretch %d of %d.", route_stretch_reached(game) + 1,
                   PATROL_STRETCH_COUNT);
    }
    const bool opens = next_tier <= TIER_COUNT && !round->setup.daily && !round->setup.unpaid;
    return opens ? say("Tier %d is open!", next_tier) : say("The body is all clear!");
}

/* Under their organs. One that was beaten has earned a star. */
static void draw_tumours(const Patrol *game, Canvas canvas, Rect area)
{
    for (int32_t leg = 0; leg <= patrol_leg(game); leg++) {
        const Vec at = rect_centre(rect_column(area, leg, PATROL_LEG_COUNT, 0, area.width));
        const bool beaten = leg < game->story.tumours_beaten;
        draw_sprite(canvas, &SPRITE_PATROL_PORTRAIT, (int32_t)game->route[leg].tumour, at);
        if (beaten) {
            draw_sprite(canvas_zoomed(canvas, 0.7F), &SPRITE_STAR, 1, vec_moved(at, 22, 12));
        }
    }
}

static void draw_loss(Canvas canvas, const char *cause, int32_t lives, Rect row)
{
    draw_box(canvas, row, style_well(canvas));
    row = rect_inset(row, 8, 0);
    canvas.largest_text = LOSS_SIZE;
    draw_sprite(canvas_zoomed(canvas, 0.65F), &SPRITE_HEART, 0,
                rect_centre(rect_cut_right(&row, 32)));
    draw_text(
        canvas, phrase("%s%d", lives > 0 ? "−" : "", lives).text, rect_cut_right(&row, 48),
        (TextStyle){TEXT_LABEL, lives > 0 ? INK_REJECT : INK_SOFT_TEXT, .align = ALIGN_RIGHT});
    draw_text(canvas, cause, row,
              (TextStyle){TEXT_LABEL, lives > 0 ? INK_TEXT : INK_SOFT_TEXT, .align = ALIGN_LEFT});
}

static void draw_losses(const PatrolStory *story, Canvas canvas, Rect area)
{
    const float height = area.height / 2 - 1;
    /* TRANSLATORS: What cost some lives. At most 20 letters. */
    draw_loss(canvas, tr("Cancer got past"), story->wounds_at_exit, rect_cut_top(&area, height));
    /* TRANSLATORS: What cost some lives. At most 20 letters. */
    draw_loss(canvas, tr("Wrong zone"), story->wounds - story->wounds_at_exit,
              rect_cut_bottom(&area, height));
}

static void draw_journey(const Round *round, Canvas canvas, Rect area)
{
    const Patrol *game = round->state;
    const bool won = game->phase == PATROL_FINISHED;
    draw_box(canvas, area, style_panel(canvas, won ? INK_GOLD : INK_NONE));
    Rect inside = rect_inset(area, 10, 10);
    draw_centred(canvas, heading_of(round).text, rect_cut_top(&inside, 38), TEXT_LABEL, INK_TEXT);
    route_draw_row(game, canvas, rect_cut_top(&inside, ROUTE_HEIGHT));
    draw_tumours(game, canvas, rect_cut_top(&inside, 52));
    if (game->lives == 0) {
        draw_losses(&game->story, canvas, inside);
    } else {
        draw_centred(canvas, ending_of(round).text, inside, won ? TEXT_LABEL : TEXT_CAPTION,
                     won ? INK_GOLD : INK_SOFT_TEXT);
    }
}

static void draw_deeds(const Patrol *game, const Slot *slot, Canvas canvas, Rect area)
{
    const Phrase story = tool_story(slot->tool, game->story.deeds[slot->tool]);
    const Vec icon = rect_centre(rect_cut_left(&area, 72));
    icons_draw_tool(canvas, slot->tool, vec_moved(icon, 0, -6));
    icons_draw_level(canvas, slot->level, vec_moved(icon, 0, 28));
    area = rect_inset(area, 4, 0);
    const float title = text_height(canvas, TEXT_LABEL);
    const float words = text_wrapped_height(canvas, story.text, TEXT_CAPTION, area.width);
    if (title + words <= area.height) {
        area = rect_around(rect_centre(area), area.width, title + words);
        draw_text(canvas, tr(TOOLS[slot->tool].title), rect_cut_top(&area, title),
                  (TextStyle){TEXT_LABEL, tool_ink(slot->tool), .align = ALIGN_LEFT});
    }
    draw_text(canvas, story.text, area, (TextStyle){TEXT_CAPTION, INK_TEXT, .align = ALIGN_LEFT});
}

/* For a run that ended before its first tool: a taste of what there is to try again for. */
static void draw_promise(Canvas canvas, Rect area)
{
    static const Tool SAMPLES[] = {TOOL_MAGNET, TOOL_MACROPHAGE, TOOL_SCANNER};
    const Rect row = rect_cut_top(&area, area.height * 0.62F);
    for (int32_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        const Rect place = rect_column(row, i, COUNT_OF(SAMPLES), 0, 1.4F * LARGE_TOOL_ICON_SIZE);
        icons_draw_large_tool(canvas, SAMPLES[i], rect_centre(place));
    }
    draw_text(canvas, tr("Clear a stretch and take a tool at the rest. Tools work for you!"), area,
              (TextStyle){TEXT_BODY, INK_TEXT, .from_top = true});
}

static void draw_build(const Patrol *game, Canvas canvas, Rect area, float ticks)
{
    draw_box(canvas, area, style_panel(canvas, INK_NONE));
    Rect inside = rect_inset(area, 10, 10);
    if (game->slot_count == 0) {
        draw_promise(canvas, rect_inset(inside, 60, 0));
        return;
    }
    const float height = floorf((inside.height + 5) / DEED_ROWS) - 5;
    for (int32_t i = 0; i < PATROL_SLOT_COUNT; i++) {
        const int32_t row = i / DEED_COLUMNS;
        Rect cell = rect_column(inside, i % DEED_COLUMNS, DEED_COLUMNS, 8, inside.width);
        cell = (Rect){cell.x, cell.y + (float)row * (height + 5), cell.width, height};
        draw_box(canvas, cell, style_well(canvas));
        if (i < game->slot_count) {
            const float shown =
                ease_progress(ticks, (float)(DEED_START_TICKS + i * DEED_GAP_TICKS), 10);
            draw_deeds(game, &game->slots[i], canvas_faded(canvas, shown), cell);
        }
    }
}

void story_draw_review(const Round *round, Canvas canvas, Rect area, float ticks)
{
    area = rect_inset(area, 16, 0);
    draw_journey(round, canvas, rect_cut_left(&area, 340));
    rect_cut_left(&area, 16);
    draw_build(round->state, canvas, area, ticks);
}

static void draw_belt(const Patrol *game, Canvas canvas, Rect area)
{
    const int32_t columns = PATROL_SLOT_COUNT / 2;
    draw_box(canvas, area, style_well(canvas));
    for (int32_t i = 0; i < PATROL_SLOT_COUNT; i++) {
        const Rect column = rect_column(area, i % columns, columns, 0, 100);
        const Vec at =
            vec_moved(rect_centre(column), 0, area.height * (i < columns ? -0.25F : 0.25F));
        if (i < game->slot_count) {
            icons_draw_tool(canvas, game->slots[i].tool, vec_moved(at, 0, -4));
            icons_draw_level(canvas, game->slots[i].level, vec_moved(at, 0, 28));
        } else {
            draw_arc(canvas, at, 22, 2, 1, INK_RAISED);
        }
    }
}

void story_draw_standing(const Round *round, Canvas canvas, Rect area, float ticks)
{
    if (round == NULL) {
        route_draw_body(NULL, ORGAN_COUNT, canvas, rect_centre(area), ticks);
        return;
    }
    const Patrol *game = round->state;
    const Phrase reached =
        say("Stretch %d of %d", route_stretch_reached(game) + 1, PATROL_STRETCH_COUNT);
    draw_centred(canvas, reached.text, rect_cut_top(&area, 48), TEXT_HEADING, INK_GOLD);
    draw_centred(canvas, heading_of(round).text, rect_cut_top(&area, 34), TEXT_CAPTION,
                 INK_SOFT_TEXT);
    route_draw_row(game, canvas, rect_cut_top(&area, ROUTE_HEIGHT + 8));
    portraits_draw_lives(game, canvas, rect_cut_top(&area, 62));
    draw_belt(game, canvas, rect_inset(area, 8, 4));
}
