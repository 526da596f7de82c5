"""The menus' backdrop: the view down a vessel. Drawn from the top left corner."""

import math
import random

from art import blood, field, svg, tissue
from art.geometry import Point, blob, polar
from art.palette import GROUND, WHITE

AROUND = 17
RINGS = 10
FAR_END = (742, 372)

# Cells nearest the eye, kept to the edges: x, y, radius, thickness and angle.
FOREGROUND = [(28, 650, 135, 0.72, 32), (1262, 66, 112, 0.66, 40), (1170, 735, 92, 0.6, -24)]
MIDDLE_GROUND = [(112, 160, 50, 0.8, -38), (1168, 420, 46, 0.62, 70), (262, 520, 36, 0.55, 48),
                 (1030, 150, 30, 0.85, 20), (70, 392, 27, 0.6, -70), (1020, 606, 34, 0.82, -30),
                 (330, 58, 25, 0.55, -18), (430, 680, 27, 0.75, 14)]


def _axis(radius: float) -> Point:
    """The centre of the ring of this radius. Far rings lie to one side, so the vessel bends."""
    bend = math.exp(-radius / 330)
    return 610 + (FAR_END[0] - 610) * bend, 352 + (FAR_END[1] - 352) * bend


def _on_wall(point: Point) -> Point:
    radius = 62 * 1.34 ** point[1]
    return polar(radius, point[0] * 360 / AROUND + point[1] * 5, *_axis(radius))


def _fold(radius: float, chance: random.Random) -> str:
    """A ring of muscle. It shades the stretch beyond it, and its lip catches the far glow."""
    centre = _axis(radius)
    lip = blob([polar(radius * chance.uniform(0.97, 1.1), angle, *centre)
                for angle in range(0, 360, 30)], 0)
    nearer = "M-99-99H1400V820H-99Z"
    sheen = svg.radial(*centre, radius * 1.4, (0.66, "#c23a62", 0.3), (0.82, "#c23a62", 0.08),
                       (1, "#c23a62", 0))
    beyond = svg.clipped(svg.path(lip, WHITE),
                         svg.blurred(radius / 13, svg.line(lip, "#1c0418", radius / 5)))
    return svg.blurred(1.5 + radius / 130, svg.faded(min(0.62, radius / 520), beyond),
                       svg.path(nearer + lip, sheen, fill_rule="evenodd"))


def _stream() -> str:
    chance = random.Random(6)
    cells = []
    for i in range(46):
        radius = 60 * 1.048 ** i
        angle = i * 137.5 + chance.uniform(-18, 18)
        cells.append(svg.faded(0.2 + i * 0.004, blood.distant(
            *polar(radius, angle, *_axis(radius)), 3 + radius * chance.uniform(0.025, 0.045),
            chance.uniform(0.45, 0.95), (angle + chance.uniform(-40, 40)) % 180 - 90)))
    return svg.blurred(1.7, *cells)


def _backdrop() -> str:
    x, y = FAR_END
    chance = random.Random(3)
    wall = tissue.pavement(AROUND, RINGS, _on_wall, "#701d3f", "#24061c", 2)
    vignette = svg.radial(660, 330, 800, (0.25, GROUND, 0), (0.6, GROUND, 0.42), (1, GROUND, 0.88))
    return field.from_corner(
        field.cover("#2c081f"), svg.faded(0.7, svg.blurred(3, wall)),
        svg.ellipse(x - 30, y, 480, 420, svg.haze("#52122f", 0.8)),
        *(_fold(radius, chance) for radius in (78, 122, 188, 285, 420, 600)),
        svg.ellipse(x, y, 260, 235, svg.haze("#7a1e3d", 0.6)),
        svg.ellipse(x + 6, y, 120, 112, svg.haze("#a83452", 0.6)),
        _stream(), field.cover(vignette),
        svg.faded(0.44, svg.blurred(3.8, *(blood.distant(*cell) for cell in MIDDLE_GROUND))),
        svg.ellipse(60, -30, 620, 440, svg.haze("#c03a66", 0.24)),
        tissue.light_shafts(-130, -210, 0.25, (25, 3), (33, 5.5), (41, 2), (48, 5), (58, 3)),
        tissue.motes(110, 0, 1280, 5),
        svg.faded(0.5, svg.blurred(11, *(blood.distant(*cell) for cell in FOREGROUND))))


SPRITES = [field.backdrop("menu_backdrop", _backdrop)]
