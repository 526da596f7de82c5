"""The playing field: a clearing in living tissue, sick at its edges. Drawn from the top left."""

import math
import random

from art import field, svg, tissue
from art.geometry import Point, polar
from art.palette import GROUND

COLUMNS, ROWS = 23, 15


def _in_hollow(point: Point) -> Point:
    """Cells are largest in the middle, as if seen through a lens."""
    x, y = (point[0] - COLUMNS / 2 + 0.25) * 80, (point[1] - ROWS / 2 + 0.5) * 72
    squeeze = 1.12 - 0.3 * min(math.hypot(x, y) / 1000, 1.2)
    return 640 + x * squeeze, 360 + y * squeeze


def _outside_clearing(point: Point) -> bool:
    return math.dist(point, (640, 360)) >= 230


def _capillaries() -> str:
    chance = random.Random(12)
    roots = [((-20, 110), 18), ((-20, 560), -14), ((1300, 170), 168), ((1300, 620), 200),
             ((380, -20), 84), ((930, -20), 110), ((330, 740), -70), ((900, 740), -100)]
    stretches = [each for root, heading in roots
                 for each in tissue.capillary(root, heading, 15, chance, _outside_clearing)]
    return svg.faded(0.5, svg.blurred(2, tissue.vessels(stretches)))


def _blight() -> str:
    """Patches of sickness, where the zombies come from."""
    chance = random.Random(5)
    patches = []
    for i in range(22):
        dx, dy = polar(900, (i + chance.random()) * 360 / 22)
        patches.append(svg.ellipse(640 + min(max(dx, -670), 670), 360 + min(max(dy, -390), 390),
                                   chance.uniform(120, 220), chance.uniform(100, 170),
                                   svg.haze("#17503f", chance.uniform(0.2, 0.45))))
    return "".join(patches)


def _flesh() -> str:
    cells = tissue.pavement(COLUMNS, ROWS, _in_hollow, "#8a2a52", "#3c0c2c", 3)
    dusk = svg.ball((0.3, GROUND, 0), (0.6, GROUND, 0.35), (0.85, GROUND, 0.72), (1, GROUND, 0.9),
                    x=0.5, y=0.5, radius=0.72)
    return field.from_corner(
        field.cover("#3a0d29"),
        svg.faded(0.5, svg.blurred(2.4, field.cover("#1e0518"), cells)),
        _capillaries(), field.cover(dusk), _blight(),
        svg.ellipse(640, 360, 420, 340, svg.haze("#b03a62", 0.24)),
        svg.circle(640, 360, 150, svg.haze("#ff9db4", 0.16)),
        tissue.light_shafts(130, -330, 0.1, (47, 3), (55, 5.5), (63, 2.5)),
        tissue.motes(60, 0, 1280, 8))


SPRITES = [field.backdrop("outbreak_flesh", _flesh)]
