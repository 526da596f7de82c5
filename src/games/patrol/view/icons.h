/* The pictures of tools, and the colour of each family. A family also has a frame of its own shape.
 */
#ifndef GAMES_PATROL_VIEW_ICONS_H
#define GAMES_PATROL_VIEW_ICONS_H

#include "games/patrol/rules/data/tools.h"
#include "ui/canvas.h"

enum {
    TOOL_ICON_SIZE = 56,
    LARGE_TOOL_ICON_SIZE = 96
};

Ink icons_family_ink(Family family);

static inline Ink tool_ink(Tool tool)
{
    return icons_family_ink(TOOLS[tool].family);
}

void icons_draw_tool(Canvas canvas, Tool tool, Vec centre);
void icons_draw_large_tool(Canvas canvas, Tool tool, Vec centre);

/* A row of TOOL_LEVELS pips, of which `level` are filled. The rest are hollow. */
void icons_draw_level(Canvas canvas, int32_t level, Vec centre);

#endif
