#include "help.h"

#include "portraits.h"

#include "games/patrol/view/figures.h"
#include "generated/patrol/sprites.h"
#include "ui/ease.h"
#include "ui/parts.h"
#include "view/help.h"
#include "view/hud.h"

enum {
    LOOP_TICKS = 240,
    BEAD_PITCH = 88,
    SHOWN_CELLS = 3
};

/* From 0 to 1 over and over. With reduced motion it stands still, near its end. */
static float loop_of(Canvas canvas, float ticks)
{
    return canvas_liveliness(canvas) > 0 ? fmodf(ticks / LOOP_TICKS, 1) : 0.95F;
}

static Vec cell_place(Rect room, int32_t index)
{
    return vec_moved(rect_centre(room), 108 * (float)(index - 1), index == 1 ? -8 : 16);
}

/* `along` counts the cells that the hand has passed. */
static Vec hand_place(Rect room, float along)
{
    const int32_t from = int_clamp((int64_t)along, 0, SHOWN_CELLS - 2);
    return vec_mix(cell_place(room, from), cell_place(room, from + 1),
                   ease_in_out(ease_progress(along, (float)from, 1)));
}

static void draw_marking(Canvas canvas, Rect room, float ticks)
{
    const float steps = loop_of(canvas, ticks) * (SHOWN_CELLS + 1);
    for (int32_t i = 0; i < SHOWN_CELLS; i++) {
        const float read = ease_progress(steps, (float)i + 0.1F, 0.4F);
        const Mark mark = i == 1 ? MARK_CROSS : MARK_TICK;
        portraits_draw_marked(canvas, read < 1 ? MARK_NONE : mark, cell_place(room, i));
        if (read > 0 && read < 1) {
            draw_arc(canvas, cell_place(room, i), 39, 5, read, INK_TEXT);
        }
    }
    const float along = floorf(steps) + ease_progress(steps - floorf(steps), 0.6F, 0.4F);
    hud_hand_draw(canvas, vec_moved(hand_place(room, along), 14, 20), false);
}

static void draw_chaining(Canvas canvas, Rect room, float ticks)
{
    const float along = (SHOWN_CELLS - 1) * ease_progress(loop_of(canvas, ticks), 0.1F, 0.5F);
    const int32_t length = 1 + (int32_t)(along + 0.3F);
    const Vec hand = hand_place(room, along);
    for (int32_t i = SHOWN_CELLS - 1; i >= 0; i--) {
        const Vec at =
            i < length ? vec_moved(hand, -BEAD_PITCH * (float)i, 0) : cell_place(room, i);
        if (i < length && i > 0) {
            figure_draw_cord(canvas, at, vec_moved(at, BEAD_PITCH, 0), INK_GOLD);
        }
        portraits_draw_marked(canvas, MARK_TICK, at);
    }
    draw_badge(canvas, phrase("%d × %d", length, length).text, vec_moved(hand, 0, -58),
               TEXT_CAPTION, INK_GOLD);
    hud_hand_draw(canvas, vec_moved(hand, 14, 20), true);
}

static void draw_tools(Canvas canvas, Rect room, float ticks)
{
    static const Tool TRIO[] = {TOOL_WIDE_LENS, TOOL_MAGNET, TOOL_T_CELL};
    for (int32_t i = 0; i < COUNT_OF(TRIO); i++) {
        const float bob = 5 * canvas_liveliness(canvas) * ease_wave(ticks + 40 * (float)i, 160);
        icons_draw_large_tool(canvas, TRIO[i], vec_moved(cell_place(room, i), 0, bob + 10));
    }
}

static void draw_organs(Canvas canvas, Rect room)
{
    for (Organ organ = 0; organ < ORGAN_COUNT; organ++) {
        const float across = 40 * ((float)organ - (ORGAN_COUNT - 1) / 2.0F);
        draw_sprite(canvas, &SPRITE_PATROL_ORGAN, (int32_t)organ,
                    vec_moved(rect_centre(room), across, organ % 2 == 0 ? 36 : -36));
    }
}

static void draw_other_way(Canvas canvas, const HelpScene *help)
{
    const bool by_touch = keys_are_touch(help->keys);
    const Phrase by_keys = say("With keys or a gamepad, choose a cell and press %s to add it to "
                               "your chain.",
                               help->keys->send[ORDER_GATHER].text);
    const Vec centre =
        rect_centre(by_touch ? help_topic(canvas, help, 2, tr("Slide"),
                                          tr("Start between the cells and slide over them, to mark "
                                             "them without picking one up."))
                             : help_topic(canvas, help, 2, tr("No mouse?"), by_keys.text));
    portraits_draw_marked(canvas, MARK_CROSS, vec_moved(centre, -42, -24));
    portraits_draw_marked(canvas, MARK_CROSS, vec_moved(centre, 42, -24));
    draw_arc(canvas, vec_moved(centre, 42, -24), 41, 4, 1, INK_GOLD);
    if (by_touch) {
        hud_hand_draw(canvas, vec_moved(centre, 42, 0), true);
    } else {
        draw_key_cap(canvas, help->keys->send[ORDER_GATHER].text, vec_moved(centre, 42, 50));
    }
}

static void draw_sweeping(Canvas canvas, const HelpScene *help)
{
    draw_marking(
        canvas,
        help_topic(
            canvas, help, 0, tr(MSG_IN("verb", "Mark")),
            keys_are_touch(help->keys)
                ? tr("Touch a cell to mark it. A check mark is healthy and a cross is cancer. "
                     "Marks fade.")
                : tr("Point at a cell to mark it. A check mark is healthy and a cross is cancer. "
                     "Marks fade.")),
        help->ticks);
    draw_chaining(canvas,
                  help_topic(canvas, help, 1, tr(MSG_IN("verb", "Chain")),
                             tr("Drag a cell through others with its mark, then to their zone. The "
                                "other mark scatters them.")),
                  help->ticks);
    draw_other_way(canvas, help);
}

static void draw_run(Canvas canvas, const HelpScene *help)
{
    draw_tools(canvas,
               help_topic(canvas, help, 0, tr(MSG_IN("a pause between stretches", "Rest")),
                          tr("After each stretch, take a free tool. Points buy more. The same tool "
                             "again gains a level.")),
               help->ticks);
    draw_organs(canvas,
                help_topic(canvas, help, 1, tr("Route"),
                           tr("You visit four organs, and each has a twist. You can leave at "
                              "any time and go on later.")));
    draw_sprite(canvas, &SPRITE_PATROL_PORTRAIT_LARGE, TUMOUR_SPITTER,
                rect_centre(help_topic(canvas, help, 2, tr("Tumours"),
                                       tr("Each organ ends with a tumour. Reject cancer cells to "
                                          "shrink it. Chains hit harder."))));
}

static void draw_families(Canvas canvas, const HelpScene *help)
{
    draw_box(canvas, help->area, style_panel(canvas, INK_NONE));
    Rect inside = rect_inset(help->area, 16, 12);
    const float height = floorf(inside.height / FAMILY_COUNT);
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        Rect row = rect_inset(rect_cut_top(&inside, height), 0, 4);
        draw_box(canvas, row, style_well(canvas));
        row = rect_inset(row, 14, 4);
        for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
            if (TOOLS[tool].family == family && TOOLS[tool].price_coins == 0) {
                icons_draw_tool(canvas, tool, rect_centre(rect_cut_right(&row, 72)));
            }
        }
        draw_text(canvas, tr(FAMILIES[family].title), rect_cut_left(&row, 230),
                  (TextStyle){TEXT_HEADING, icons_family_ink(family), .align = ALIGN_LEFT});
        draw_text(canvas, tr(FAMILIES[family].line), rect_inset(row, 14, 0),
                  (TextStyle){TEXT_BODY, INK_TEXT, .align = ALIGN_LEFT});
    }
}

const HelpPage PATROL_HELP[PATROL_HELP_COUNT] = {
    {MSG("Patrol: marks and chains"), draw_sweeping},
    {MSG("Patrol: a run"), draw_run},
    {MSG("Patrol: families of tools"), draw_families},
};

void patrol_draw_welcome(Canvas canvas, Rect area, float ticks)
{
    const HelpScene help = {area, .ticks = ticks};
    const float lower_height = 0.4F * (area.height - 8 * text_height(canvas, TEXT_BODY));
    Rect room =
        help_topic(canvas, &help, 0, tr(MSG_IN("verb", "Mark")),
                   tr("Travel through the body. Point at cells to find out which are cancer."));
    const Rect organs = rect_inset(rect_cut_bottom(&room, lower_height), 10, 0);
    for (Organ organ = 0; organ < ORGAN_SKIN; organ++) {
        draw_sprite(canvas, &SPRITE_PATROL_ORGAN, (int32_t)organ,
                    rect_centre(rect_column(organs, (int32_t)organ, ORGAN_SKIN, 0, organs.width)));
    }
    draw_marking(canvas, room, ticks);

    room = help_topic(canvas, &help, 1, tr(MSG_IN("verb", "Chain")),
                      tr("Sweep up cells with the same mark, and sort them all at once."));
    const Vec zones = rect_centre(rect_cut_bottom(&room, lower_height));
    figure_draw_emblem(canvas_zoomed(canvas, 0.6F), ZONE_REJECT, vec_moved(zones, -130, 0));
    figure_draw_emblem(canvas_zoomed(canvas, 0.6F), ZONE_ACCEPT, vec_moved(zones, 130, 0));
    draw_chaining(canvas, room, ticks);

    room = help_topic(canvas, &help, 2, tr("Grow stronger"),
                      tr("Collect tools that work together, and beat four tumours."));
    const Rect tumours = rect_inset(rect_cut_bottom(&room, lower_height), 10, 0);
    for (int32_t kind = 0; kind < TUMOUR_SOURCE; kind++) {
        draw_sprite(canvas, &SPRITE_PATROL_PORTRAIT, kind,
                    rect_centre(rect_column(tumours, kind, TUMOUR_SOURCE, 0, tumours.width)));
    }
    draw_tools(canvas, room, ticks);
}
