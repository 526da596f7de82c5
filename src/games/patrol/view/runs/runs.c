#include "runs.h"

#include "help.h"
#include "portraits.h"
#include "story.h"

#include "games/patrol/view/icons.h"
#include "generated/patrol/sprites.h"
#include "ui/ease.h"

static const PatrolStory *story_of(const Round *round)
{
    const Patrol *game = round->state;
    return &game->story;
}

static Vec bobbing(Canvas canvas, Vec centre, float ticks)
{
    return vec_moved(centre, 0, 4 * canvas_liveliness(canvas) * ease_wave(ticks, 140));
}

static RunItem kit_item(int32_t index)
{
    const KitInfo *kit = &KITS[index];
    return (RunItem){kit->name, tr(kit->title), phrase("%s", tr(kit->line)),
                     .price_coins = kit->price_coins, .ink = INK_GOLD};
}

static void draw_kit_icon(Canvas canvas, int32_t index, Vec centre, bool known)
{
    (void)known;
    draw_sprite(canvas, &SPRITE_PATROL_KIT, index, centre);
}

/* Between the tools that it starts with. */
static void draw_kit_picture(Canvas canvas, int32_t index, Vec centre, float ticks)
{
    draw_tinted(canvas_faded(canvas, 0.3F), &SPRITE_PATROL_RAYS, 0, centre, INK_GOLD);
    draw_sprite(canvas, &SPRITE_PATROL_KIT, index, bobbing(canvas, centre, ticks));
    for (int32_t i = 0; i < KITS[index].tool_count; i++) {
        icons_draw_tool(canvas, KITS[index].tools[i], vec_moved(centre, i == 0 ? -110 : 110, 0));
    }
}

static RunItem tier_item(int32_t index)
{
    return (RunItem){
        .title = tr(TIERS[index].title),
        .line = phrase("%s", tr(TIERS[index].line)),
        .more =
            phrase("%s", index < 2 ? "" : tr("It also has the hardships of the tiers before it.")),
        .ink = INK_GOLD};
}

static Phrase level_line(Tool tool, int32_t level)
{
    return say("Level %d: %d instead of %d.", level, tool_value(tool, level, PLUS_FIGURE),
               tool_value(tool, 1, PLUS_FIGURE));
}

static RunItem tool_item(int32_t index)
{
    const Tool tool = (Tool)index;
    const ToolInfo *info = &TOOLS[tool];
    const Phrase levels =
        phrase("%s\n%s", level_line(tool, 2).text, level_line(tool, TOOL_LEVELS).text);
    return (RunItem){info->name, tr(info->title),   tool_line(tool, 1),
                     levels,     info->price_coins, icons_family_ink(info->family)};
}

static void draw_tool_icon(Canvas canvas, int32_t index, Vec centre, bool known)
{
    if (known) {
        icons_draw_tool(canvas, (Tool)index, centre);
    } else {
        draw_sprite(canvas, &SPRITE_PATROL_TOOL_BLANK, (int32_t)TOOLS[index].family, centre);
    }
}

static void draw_tool_picture(Canvas canvas, int32_t index, Vec centre, float ticks)
{
    draw_tinted(canvas_faded(canvas, 0.35F), &SPRITE_PATROL_RAYS, 0, centre, tool_ink((Tool)index));
    icons_draw_large_tool(canvas, (Tool)index, bobbing(canvas, centre, ticks));
}

static uint64_t tools_met(const Round *round)
{
    return story_of(round)->tools_met;
}

static RunItem kind_item(int32_t index)
{
    const KindInfo *kind = &KINDS[index];
    return (RunItem){kind->name, tr(kind->title), phrase("%s", tr(kind->line)), .ink = INK_FREEZE};
}

static void draw_kind_icon(Canvas canvas, int32_t index, Vec centre, bool known)
{
    if (known) {
        portraits_draw_kind(canvas, (CellKind)index, centre, 0);
    } else {
        draw_tinted(canvas, &SPRITE_PATROL_CELL, 0, centre, INK_GROUND);
    }
}

static void draw_kind_picture(Canvas canvas, int32_t index, Vec centre, float ticks)
{
    draw_tinted(canvas_faded(canvas, 0.3F), &SPRITE_PATROL_RAYS, 0, centre, INK_FREEZE);
    portraits_draw_kind(canvas, (CellKind)index, centre, ticks);
}

static uint64_t kinds_met(const Round *round)
{
    return story_of(round)->kinds_met | 1U << KIND_PLAIN;
}

static RunItem tumour_item(int32_t index)
{
    const TumourInfo *tumour = &TUMOURS[index];
    return (RunItem){tumour->name, tr(tumour->title), phrase("%s", tr(tumour->line)),
                     phrase("%s", tr(tumour->phases[0].line)), .ink = INK_DESTROY};
}

static void draw_tumour_icon(Canvas canvas, int32_t index, Vec centre, bool known)
{
    draw_tinted(canvas, &SPRITE_PATROL_PORTRAIT_LARGE, index, centre,
                known ? INK_NONE : INK_GROUND);
}

static void draw_tumour_picture(Canvas canvas, int32_t index, Vec centre, float ticks)
{
    draw_sprite(canvas, &SPRITE_PATROL_PORTRAIT_LARGE, index, bobbing(canvas, centre, ticks));
}

static uint64_t tumours_met(const Round *round)
{
    return story_of(round)->tumours_met;
}

static const RunShelf SHELVES[] = {
    [SHELF_KITS] = {"kit", MSG("Kits"), KIT_COUNT, kit_item, draw_kit_icon,
                    .draw_picture = draw_kit_picture},
    [SHELF_TIERS] = {"tier", MSG("Tiers"), TIER_COUNT, .item = tier_item},
    [SHELF_TOOLS] = {"tool", MSG("Tools"), TOOL_COUNT, tool_item, draw_tool_icon, draw_tool_picture,
                     tools_met},
    {"cell", MSG("Cells"), KIND_COUNT, kind_item, draw_kind_icon, draw_kind_picture, kinds_met},
    {"tumour", MSG("Tumours"), TUMOUR_COUNT, tumour_item, draw_tumour_icon, draw_tumour_picture,
     tumours_met},
};

const RunView PATROL_RUNS = {MSG("Today’s patrol"), SHELVES, COUNT_OF(SHELVES), patrol_draw_welcome,
                             story_draw_standing};
