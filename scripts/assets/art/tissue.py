"""Living tissue for backdrops: pavements of cells, capillaries, and specks adrift in plasma."""

import math
import random
from collections.abc import Callable, Sequence

from art import svg
from art.finish import glow
from art.geometry import Point, between, blob, polar, polyline, territory
from art.palette import SHADOW

# Carries a point of the flat pavement, on which cells are one unit apart, to the picture.
Projection = Callable[[Point], Point]
# A length of capillary: its course and its width.
Stretch = tuple[str, float]


def _sites(columns: int, rows: int, chance: random.Random) -> list[Point]:
    return [(column + row % 2 / 2 + chance.uniform(-0.26, 0.26), row + chance.uniform(-0.26, 0.26))
            for row in range(rows) for column in range(columns)]


def pavement(columns: int, rows: int, project: Projection, light: str, dark: str,
             seed: int) -> str:
    """Cushion-like cells with nuclei. The last column meets the first, so it can line a tube."""
    chance = random.Random(seed)
    sites = _sites(columns, rows, chance)
    rivals = [(x + shift, y) for x, y in sites for shift in (-columns, 0, columns)]
    cushion = svg.ball((0, light), (1, dark), radius=1)
    nucleus = svg.ball((0.5, dark, 0.42), (1, light, 0.5), x=0.4, y=0.4, radius=0.65)
    cells = []
    for site in sites:
        corners = [between(site, corner, 0.94) for corner in territory(site, rivals, 1)]
        # Extra points along each side hold the curve close to the corners.
        rim = [project(between(a, b, amount)) for a, b in zip(corners, corners[1:] + corners[:1])
               for amount in ((0, 0.5) if math.dist(a, b) > 0.45 else (0,))]
        kernel = [project((site[0] + dx, site[1] + dy))
                  for dx, dy in ((-0.14, -0.15), (0.14, -0.15), (0.14, 0.15), (-0.14, 0.15))]
        cells.append(svg.path(blob(rim, 0), cushion, fill_opacity=chance.uniform(0.6, 1))
                     + svg.path(blob(kernel, 0), nucleus))
    return "".join(cells)


def capillary(start: Point, heading: float, width: float, chance: random.Random,
              may_grow: Callable[[Point], bool] = lambda _: True) -> list[Stretch]:
    """It thins and forks, until it is too thin or comes to where it may not grow."""
    if width < 2.2 or not may_grow(start):
        return []
    points, bend = [start], chance.uniform(-7, 7)
    for _ in range(chance.randint(5, 8)):
        heading += bend + chance.uniform(-4, 4)
        points.append(polar(11, heading, *points[-1]))
    stretches = [(polyline(*points), width)]
    stretches += capillary(points[-1], heading - 3 * bend, width * 0.8, chance, may_grow)
    if chance.random() < 0.7:
        stretches += capillary(points[-1], heading + chance.choice((-48, 48)), width * 0.55, chance,
                               may_grow)
    return stretches


def vessels(stretches: Sequence[Stretch]) -> str:
    """Paints capillaries, lit and with their shadow."""
    def coat(colour: str, share: float) -> str:
        return "".join(svg.line(course, colour, width * share) for course, width in stretches)

    return (svg.at(2, 4, coat(SHADOW, 1.3)) + coat("#7c1a3c", 1)
            + svg.at(-1, -1.5, coat("#b8405e", 0.3)))


def motes(count: int, left: float, right: float, seed: int) -> str:
    """Specks of light over the field's height, a few of them far out of focus."""
    chance = random.Random(seed)
    bokeh = svg.ball((0.6, "#ff9d9d", 0.045), (0.85, "#ff9d9d", 0.07), (1, "#ff9d9d", 0),
                     x=0.5, y=0.5, radius=0.5)
    specks = []
    for i in range(count):
        x, y = chance.uniform(left, right), chance.uniform(0, 720)
        specks.append(glow(x, y, chance.uniform(1.5, 3.6), "#ffc2b0", chance.choice((0.2, 0.4)))
                      if i % 4 else svg.circle(x, y, chance.uniform(5, 15), bokeh))
    return "".join(specks)


def light_shafts(x: float, y: float, strength: float, *shafts: tuple[float, float],
                 tints: tuple[str, str] = ("#ff8f8a", "#ff5c7c")) -> str:
    """Rays fanning out from (x, y). Each shaft is an angle and a width, in degrees."""
    near, far = tints
    paint = svg.linear(0, 0, 1250, 0, (0, near, strength), (0.5, far, strength * 0.45), (1, far, 0))
    return svg.blurred(11, *(svg.at(x, y, svg.path(f"M0 0 1250 {-11 * width:g}v{22 * width:g}Z",
                                                   paint), turn=angle) for angle, width in shafts))
