"""Pops, warnings and Freeze and Slow as they appear in Outbreak. White ones are for tinting."""

import math
import random

from art import svg
from art.finish import candy, disc, glint, solid, stroked
from art.geometry import arc, ease_out, polar, polygon, polyline, star, teardrop
from art.groups.outbreak.shapes import lumpy
from art.groups.outbreak.zombies import PUPIL, ROT
from art.model import Sprite, still
from art.palette import CORAL, CREAM, GOLD, ICE, VIOLET, WHITE

POP_FRAMES = 8
SPLAT_FRAMES = 6
ICE_FRAMES = 3
# Where each side's arrow points, in the order of the game's sides: left, right, top, bottom.
INWARD = (0, 180, 90, 270)
GREY = "#c4c4c4"


def _drop(size: float, tail: float, angle: float) -> str:
    return svg.at(0, 0, svg.at(0, 0, svg.path(teardrop(tail), GREY), turn=angle),
                  svg.circle(-0.2, -0.25, 0.62, WHITE), scale=size)


def _pop(frame: int) -> str:
    """It swells, tears into a ring, and flies apart."""
    if frame == 0:
        return svg.plump(star(9, 47, 32), WHITE, 3)
    t = frame / (POP_FRAMES - 0.5)
    chance = random.Random(6)
    parts = []
    if frame <= 2:
        rim = lumpy(lambda angle: 36 + 4 * frame + 4 * math.sin(9 * angle), 54)
        hole = lumpy(lambda angle: 10 + 14 * frame + 2 * math.sin(7 * angle), 42)
        parts.append(svg.inner_edge(-1.5, -2, 0.2, GREY, 1,
                                    svg.path(rim + hole, WHITE, fill_rule="evenodd")))
    for i in range(18):
        big = i % 2 == 0
        angle = i * 20 + chance.uniform(-5, 5)
        reach = chance.uniform(50, 60) if big else chance.uniform(34, 62)
        size = chance.uniform(6, 9.5) if big else chance.uniform(2.6, 4.2)
        parts.append(svg.at(*polar(reach * (0.6 + 0.4 * ease_out(t, 2.6)), angle),
                            _drop(size * (1 - t ** 1.8), math.sin(math.pi * t) ** 2, angle)))
    return "".join(parts)


def _flash(frame: int) -> str:
    """The white heart of a pop. It is small, so that quick clicks never make the screen flicker."""
    return svg.at(0, 0, svg.plump(star(9, 28, 19), CREAM, 3), scale=(1, 0.7, 0.35)[frame])


def _point(frame: int) -> str:
    """The "+1" of a pop. As a picture it costs far less to draw than text that grows and fades."""
    figures = stroked("M-16 1H-3M-9.5-5.5V7.5M5-6 12-10.5V11", 5.4)
    return svg.at(0, 0, candy(figures, GOLD, 14, 1, 2), scale=(0.7, 1.1, 1, 1, 1, 0.8, 0.45)[frame])


def _splat(frame: int) -> str:
    """A stain that dries up. It is faint, so that it is never taken for a zombie."""
    left = 1 - (frame / SPLAT_FRAMES) ** 2
    puddle = lumpy(lambda a: (19 + 6 * math.sin(7 * a) + 4 * math.sin(3 * a + 1)) * left, 42)
    spots = (svg.circle(*polar(reach, angle), size * left, WHITE) for reach, angle, size in (
        (32, 14, 4), (31, 118, 3), (33, 170, 2.2), (30, 222, 4.4), (33, 300, 2.6)))
    return svg.faded(0.12 + 0.24 * left, svg.path(puddle, WHITE), *spots)


def _eyeball(frame: int) -> str:
    ball = (svg.circle(0, 0, 8.2, ROT.deep) + svg.circle(0, 0, 7, "#fffbe6")
            + svg.circle(*polar(3.4, 100 * frame), 2.8, PUPIL))
    return svg.at(0, 0, ball, scale=min(1, (8 - frame) / 3.5))


def _warning(side: int) -> str:
    """A pointed sign with "!" on it. The mark stays upright, whichever way the sign points."""
    tip = polygon(polar(23, INWARD[side]), polar(13, INWARD[side] + 58),
                  polar(13, INWARD[side] - 58))

    def sign(paint: str, grow: float) -> str:
        return disc(15)(paint, grow) + solid(tip, 2)(paint, grow)

    return (candy(sign, CORAL, 18, 1.4, 1.6) + svg.line("M0-8V1", CREAM, 4.6)
            + svg.circle(0, 8, 2.6, CREAM))


def _chevron(side: int) -> str:
    return svg.at(0, 0, svg.line("M-6-13 7 0-6 13", WHITE, 6), turn=INWARD[side])


def _ice(frame: int) -> str:
    """A block that closes round a zombie from the rim inward, and leaves its face to be seen."""
    amount = (frame + 1) / ICE_FRAMES
    corners = [polar(reach, angle) for reach, angle in (
        (41, -100), (43, -52), (40, -8), (43, 38), (41, 84), (43, 128), (40, 172), (43, 216))]
    inner = [(x * (1 - 0.27 * amount), y * (1 - 0.27 * amount)) for x, y in corners]
    tones = (ICE.light, ICE.base, ICE.shade, ICE.shade, ICE.base, ICE.base, WHITE, WHITE)
    facets = [svg.path(polygon(corners[i], corners[(i + 1) % 8], inner[(i + 1) % 8], inner[i]),
                       tone, opacity=0.68) for i, tone in enumerate(tones)]
    return "".join([
        svg.path(polygon(*corners), ICE.base, opacity=0.3 * amount), *facets,
        svg.line("".join(polyline(a, b) for a, b in zip(corners, inner)) + polygon(*inner), WHITE,
                 0.8, opacity=0.7),
        svg.line(polygon(*corners), ICE.light, 2),
        svg.line("M-22-8-8-22M-21 1-16-4", WHITE, 2.6, opacity=0.7 * amount),
        glint(-27, -27, 9 * amount ** 3)])


def _syrup() -> str:
    """A clock's face round a slowed zombie."""
    marks = "".join(polyline(polar(39, angle), polar(43, angle)) for angle in range(0, 360, 30))
    return (svg.circle(0, 0, 45, VIOLET.shade, opacity=0.35) + svg.line(marks, VIOLET.light, 2.4)
            + svg.circle(0, 0, 45, "none", stroke=VIOLET.base, stroke_width=2.4))


def reticle() -> str:
    corners = "".join(arc(46, start + 22, start + 68) for start in range(0, 360, 90))
    ticks = "".join(polyline(polar(42, angle), polar(51, angle)) for angle in range(0, 360, 90))
    return svg.line(corners + ticks, CREAM, 3)


def _plus(frame: int) -> str:
    return svg.at(0, 0, svg.line("M-6 0H6M0-6V6", WHITE, 4.4),
                  scale=(0.5, 0.9, 1, 1, 0.75, 0.4)[frame])


SPRITES = [
    Sprite("zombie_pop", 132, 132, _pop, POP_FRAMES),
    Sprite("zombie_flash", 64, 64, _flash, 3),
    Sprite("zombie_point", 50, 38, _point, 7),
    Sprite("zombie_splat", 76, 76, _splat, SPLAT_FRAMES),
    Sprite("zombie_eyeball", 20, 20, _eyeball, 8),
    Sprite("zombie_ice", 92, 92, _ice, ICE_FRAMES),
    still("zombie_slowed", 96, 96, _syrup),
    still("zombie_reticle", 108, 108, reticle),
    Sprite("edge_warning", 56, 56, _warning, len(INWARD)),
    Sprite("surge_chevron", 36, 36, _chevron, len(INWARD)),
    Sprite("healing_plus", 20, 20, _plus, 6),
]
