"""Things that several of the Clinic's pictures share: cells with a nucleus, DNA, and the bell."""

import math
import random
from typing import Literal

from art import svg
from art.finish import candy, disc, drop_shadow, glint, solid, stroked
from art.geometry import blob, crescent, polar, polygon, polyline
from art.palette import CORAL, CREAM, GOLD, ICE, IVORY, PINK, PLUM, VIOLET, WHITE, Ramp

STEEL = Ramp(WHITE, "#e6dcf0", "#b9a8cc", "#7d6a99", "#35244d")
BRUISE = Ramp("#ecd9ff", "#b48af0", "#8655cf", "#57309c", "#26124f")
PLASTER = Ramp("#fff8ec", "#ffe2b8", "#f5c288", "#d8945a", "#6e3d1c")

Mood = Literal["glad", "cross", "asleep"]


def _rogue_outline(radius: float, seed: int) -> str:
    chance = random.Random(seed)
    return blob([polar(radius * (1.04 + (0.16 if i % 2 else -0.16) * chance.uniform(0.4, 1.3)),
                       i * 22.5 + chance.uniform(-5, 5)) for i in range(16)])


def round_nucleus(radius: float) -> str:
    return (candy(disc(radius), VIOLET, radius, radius / 10)
            + svg.circle(radius * 0.2, radius * 0.18, radius * 0.27, VIOLET.shade)
            + svg.path(crescent(radius * 0.72, 195, 260, radius * 0.16), WHITE, opacity=0.85))


def ragged_nucleus(radius: float) -> str:
    reaches = (1.08, 0.55, 0.92, 0.62, 1.12, 0.42, 0.95, 0.66, 1.1, 0.5, 0.88, 0.6, 1.04, 0.45)
    outline = polygon(*(polar(radius * reach, i * 360 / len(reaches) - 12)
                        for i, reach in enumerate(reaches)))
    specks = [svg.circle(x * radius, y * radius, size * radius, VIOLET.deep)
              for x, y, size in ((-0.2, -0.12, 0.15), (0.24, 0.14, 0.12), (-0.06, 0.28, 0.08))]
    return candy(solid(outline, radius / 7), VIOLET, radius, radius / 14) + "".join(specks)


def face(size: float, mood: Mood) -> str:
    """At size 1 it suits a cell of radius 30."""
    eyes = "".join(svg.ellipse(x, -3, 3, 3.9, PLUM) + svg.circle(x - 1, -4.6, 1.2, WHITE)
                   for x in (-9, 9))
    features = {
        "glad": eyes + svg.line("M-5.5 5Q0 11.5 5.5 5", PLUM, 2.2)
        + "".join(svg.ellipse(x, 4.5, 5.5, 4, svg.haze("#ff4d6a", 0.6)) for x in (-16, 16)),
        "cross": eyes + svg.line("M-14-10-5-6.5M14-10 5-6.5M-5 9Q0 4.5 5 9", PLUM, 2.2),
        "asleep": svg.line("M-13-3Q-9 1.5-5-3M13-3Q9 1.5 5-3M-3 7Q0 9.5 3 7", PLUM, 2),
    }
    return svg.at(0, 0, features[mood], scale=size)


def body_cell(x: float, y: float, radius: float, mood: Mood | None = None) -> str:
    """With a face if it has a mood, and otherwise with its nucleus."""
    inside = face(1, mood) if mood else svg.at(3, 2, round_nucleus(12))
    drawing = svg.shared(drop_shadow(disc(30), 3), candy(disc(30), PINK, 30, 2.4),
                         svg.path(crescent(24, 200, 252, 3.6), WHITE, opacity=0.8), inside)
    return svg.at(x, y, drawing, scale=radius / 30)


def rogue_cell(x: float, y: float, radius: float, mood: Mood | None = None, seed: int = 1) -> str:
    shape = solid(_rogue_outline(30, seed))
    inside = face(1, mood) if mood else ragged_nucleus(18)
    return svg.at(x, y, svg.shared(drop_shadow(shape, 3), candy(shape, BRUISE, 30, 2.4), inside),
                  scale=radius / 30)


def helix(length: int, radius: float, broken: tuple[int, ...] = ()) -> str:
    """Lying along x. The rungs that are listed, counted from the left, are snapped."""
    def height(x: float) -> float:
        return radius * math.sin(x / radius * 0.95)

    rungs = []
    step = radius * 0.55
    for index in range(int(length / step)):
        x = -length / 2 + (index + 0.5) * step
        y, width = height(x), radius * 0.2
        if index in broken:
            rungs.append(svg.line(polyline((x, y), (x - width, y * 0.45))
                                  + polyline((x, -y), (x + width, -y * 0.45)), CORAL.base, width))
        else:
            rungs.append(svg.line(polyline((x, y), (x, 0)), GOLD.base, width)
                         + svg.line(polyline((x, -y), (x, 0)), PINK.light, width))
    strands = [candy(stroked(polyline(*((x, side * height(x)) for x in
                                        range(-length // 2, length // 2 + 1, 2))), radius * 0.3),
                     ramp, radius * 2, radius / 24) for side, ramp in ((-1, VIOLET), (1, ICE))]
    return "".join(rungs + strands)


def plaster() -> str:
    """44 long."""
    holes = [svg.circle(side * x, y, 0.9, PLASTER.deep, opacity=0.6)
             for side in (-1, 1) for x in (11.5, 16) for y in (-2.6, 2.6)]
    return (candy(stroked("M-14 0H14", 16), PLASTER, 16, 1.2)
            + svg.rect(-7, -6, 14, 12, CREAM, rx=2.5) + "".join(holes))


def bell() -> str:
    """About 90 across."""
    body = solid("M0-36C20-36 25-18 26-2C27 12 33 19 39 26"
                 "H-39C-33 19-27 12-26-2C-25-18-20-36 0-36Z", 4)
    bow = "".join(svg.at(0, -40, svg.group(candy(solid("M0 0 19-9Q23 0 19 9Z", 3), CORAL, 14, 1.2),
                                           transform=f"scale({side} 1)")) for side in (-1, 1))
    return "".join([
        svg.at(5, 35, candy(disc(9), GOLD, 9)), drop_shadow(body, 3), candy(body, GOLD, 40, 3),
        candy(stroked("M-40 27H40", 8), GOLD, 30), svg.line("M-17-4Q-17-22-8-28", WHITE, 4,
                                                            opacity=0.8),
        bow, svg.at(0, -40, candy(disc(5), CORAL, 5, 1)), glint(24, -18, 7)])


def lens(radius: float, *children: str) -> str:
    """A round window on something small."""
    ring = f"M{-radius} 0a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 " \
           f"{-2 * radius} 0"
    glass = svg.circle(0, 0, radius, svg.ball((0, "#7a2048"), (1, "#380a26")))
    return "".join([
        drop_shadow(disc(radius + 4), 4), svg.clipped(svg.circle(0, 0, radius, WHITE), glass,
                                                      *children),
        svg.path(crescent(radius * 0.84, 200, 255, radius * 0.07), WHITE, opacity=0.5),
        candy(stroked(ring, 7), IVORY, radius, 1.4)])
