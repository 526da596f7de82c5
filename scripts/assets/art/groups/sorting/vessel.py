"""The playing field: a blood vessel cut open along its length. Drawn from the top left corner."""

import math
import random

from art import blood, field, svg, tissue
from art.geometry import Point, blob
from art.palette import GROUND, SHADOW, mix

LEFT, RIGHT = 250, 1030
MIDDLE, HALF_WIDTH = (LEFT + RIGHT) / 2, (RIGHT - LEFT) / 2
LINING_COLUMNS = 16


def _outer_tissue() -> str:
    sides = [tissue.pavement(5, 17, lambda p: (p[0] * 52 - 26, p[1] * 46), "#3a0f2b", "#1e0717",
                             seed) for seed in (1, 2)]
    return svg.blurred(1.6, sides[0], svg.at(1066, 0, sides[1]))


def _on_tube(point: Point) -> Point:
    """The far wall curves toward the eye, so its cells narrow and their rows bend at the sides."""
    angle = min(max((point[0] + 0.25) / LINING_COLUMNS - 0.5, -0.5), 0.5) * math.pi
    return (MIDDLE + HALF_WIDTH * math.sin(angle),
            360 + (point[1] - 4.5) * (118 - 30 * math.cos(angle)))


def _far_cells() -> str:
    chance = random.Random(11)
    layers = []
    for count, radius, blur, opacity in ((34, 11, 2.4, 0.2), (8, 21, 4.5, 0.16)):
        cells = [blood.distant(MIDDLE + HALF_WIDTH * math.sin(chance.uniform(-1.3, 1.3)),
                               (i + chance.random()) * 720 / count,
                               radius * chance.uniform(0.75, 1.25), chance.uniform(0.4, 0.95),
                               chance.uniform(-70, 70)) for i in range(count)]
        layers.append(svg.faded(opacity, svg.blurred(blur, *cells)))
    return "".join(layers)


def _inside() -> str:
    # A hollow lit from the left is brightest right of its middle, and shaded under its left wall.
    tube = svg.linear(LEFT, 0, RIGHT, 0, (0, "#2c0920"), (0.2, "#3c0d28"), (0.56, "#4a112d"),
                      (0.84, "#400e2a"), (1, "#320b23"))
    shade = svg.linear(LEFT, 0, RIGHT, 0, (0, SHADOW, 0.6), (0.04, SHADOW, 0.35),
                       (0.12, SHADOW, 0.12), (0.3, SHADOW, 0), (0.8, SHADOW, 0),
                       (0.94, SHADOW, 0.1), (1, SHADOW, 0.35))
    lining = tissue.pavement(LINING_COLUMNS, 10, _on_tube, "#8a284c", "#3a0b28", 5)
    return svg.clipped(
        svg.rect(LEFT - 20, 0, RIGHT - LEFT + 40, 720, "#fff"),
        field.cover(tube),
        svg.faded(0.3, svg.blurred(1.8, field.cover("#1e0518"), lining)),
        svg.ellipse(660, 300, 400, 470, svg.haze("#a02a48", 0.13)), _far_cells(),
        field.cover(shade),
        tissue.light_shafts(130, -330, 0.17, (47, 3), (55, 5.5), (63, 2.5), (70, 4)),
        tissue.motes(80, LEFT, RIGHT, 3))


def endothelial_cell(length: float, inward: int, chance: random.Random) -> str:
    half = length / 2 + 3
    bulge = chance.uniform(-0.2, 0.2) * half
    outline = blob([(x * inward, y) for x, y in (
        (-15, -half), (9, -half), (15, -half * 0.6), (21, bulge), (15, half * 0.6), (9, half),
        (-15, half), (-17, half * 0.4), (-17, -half * 0.4))], 1)
    tint = chance.choice((0, 0.3, 0.6))
    skin = svg.ball((0, mix("#ac4062", "#9a3662", tint)), (0.55, mix("#86264b", "#762149", tint)),
                    (1, "#521234"), y=0.34, radius=0.72)
    x = inward * 2
    grains = [svg.circle(chance.uniform(-9, 9), side * chance.uniform(0.5, 0.8) * half,
                         chance.uniform(0.9, 2.2), "#f08ca0", opacity=0.3)
              for side in (-1, -1, -1, 1, 1, 1)]
    return "".join([
        svg.path(outline, skin, stroke="#2a071d", stroke_width=2),
        svg.ellipse(x + 0.5, bulge + 1, 9.5, 16, "#e0708c", opacity=0.3),
        svg.ellipse(x, bulge, 8, 14.5, svg.ball((0, "#7a2458"), (1, "#420e32"))),
        svg.ellipse(x - 2.5, bulge - 6, 3, 5, svg.haze("#ffc2d0", 0.32), 15),
        svg.circle(x + 1.5, bulge + 3, 2.4, "#300828", opacity=0.7), *grains,
        svg.ellipse(-8, -half * 0.5, 4.5, half * 0.42, svg.haze("#ffb0bc", 0.36), 4)])


def _muscle(x: float, chance: random.Random) -> str:
    fibre = svg.ball((0, "#6e1d42"), (1, "#340a26"))
    return "".join(svg.ellipse(x + chance.uniform(-1.5, 1.5), y + chance.uniform(-12, 12), 5.5, 56,
                               fibre, chance.uniform(-2, 2), stroke=GROUND)
                   for y in range(chance.randrange(-50, 0), 780, 78))


def _wall(edge: float, inward: int, seed: int) -> str:
    chance = random.Random(seed)
    cells, y = [], -chance.uniform(10, 50)
    while y < 720:
        length = chance.uniform(66, 96)
        cells.append(svg.at(edge - inward * 19, y + length / 2,
                            endothelial_cell(length, inward, chance), turn=chance.uniform(-2, 2)))
        y += length
    bed = f"M{edge - inward * 30} 0V720"
    return "".join([
        svg.blurred(14, svg.line(bed, SHADOW, 60, opacity=0.6)), svg.line(bed, "#3c0c2a", 34),
        _muscle(edge - inward * 45, chance), _muscle(edge - inward * 38, chance),
        svg.inner_edge(1.2, 1.2, 0.8, "#ff9aa8", 0.3, *cells)])


def bloodstream() -> str:
    dusk = svg.linear(0, 0, 0, 720, (0, GROUND, 0.95), (0.07, GROUND, 0.86), (0.11, GROUND, 0.62),
                      (0.15, GROUND, 0.34), (0.21, GROUND, 0.11), (0.3, GROUND, 0),
                      (0.7, GROUND, 0), (0.8, GROUND, 0.14), (0.86, GROUND, 0.42),
                      (0.91, GROUND, 0.78), (1, GROUND, 0.96))
    return field.from_corner(field.cover(GROUND), _outer_tissue(), _inside(), _wall(LEFT, 1, 6),
                             _wall(RIGHT, -1, 9), field.cover(dusk))


SPRITES = [field.backdrop("vessel", bloodstream)]
