"""Lives, money, time, stars and power-ups."""

import math

from art import svg, symbols
from art.finish import candy, glint, solid
from art.geometry import polar, polygon, star
from art.model import Sprite, still
from art.palette import CORAL, GOLD, HEART, PLUM, SHADOW, WHITE, mix

COIN_FRAMES = 8
CLOCK_FRAMES = 12


def _heart() -> str:
    return svg.shared(svg.at(0, 0.3, candy(solid(symbols.HEART, 2), HEART, 16, 2),
                             svg.line("M-12-5.5Q-12-9.5-8-10", WHITE, 2.4, opacity=0.9)))


def _socket(outline: str, rounding: float) -> str:
    """The hollow where a heart or a star would be."""
    return (svg.plump(outline, "#8a5872", rounding + 1.6)
            + svg.inner_edge(1, 2, 1.3, SHADOW, 0.9, svg.plump(outline, "#38122a", rounding - 1.6)))


def _heart_half(frame: int) -> str:
    crack = [(0, -18), (0, -9), (-3, -4), (2.5, 0), (-2, 5), (1, 9), (0, 18)]
    side = 20 if frame else -20
    piece = polygon(*crack, (side, 18), (side, -18))
    broken_edge = svg.masked(svg.plump(symbols.HEART, WHITE, 3), svg.line(piece, HEART.deep, 1.8))
    return svg.clipped(svg.path(piece, WHITE), _heart(), broken_edge)


def _coin(frame: int) -> str:
    # Both faces are alike, so half a turn makes the whole loop.
    angle = math.pi * frame / COIN_FRAMES
    width = abs(math.cos(angle))
    offset = 2.4 * math.sin(angle) * (1 if frame <= COIN_FRAMES / 2 else -1)
    rx = max(15 * width, 0.6)
    x = abs(offset)
    drum = f"M{-x:.2f}-15H{x:.2f}a{rx:.2f} 15 0 0 1 0 30H{-x:.2f}a{rx:.2f} 15 0 0 1 0-30Z"
    metal = svg.linear(0, -15, 0, 15, (0, GOLD.shade), (0.3, GOLD.light), (0.6, GOLD.shade),
                       (1, mix(GOLD.shade, GOLD.deep, 0.5)))
    face = svg.at(-offset, 0, svg.squeezed(width, 1, 0, symbols.coin_face())) if width > 0.1 else ""
    return svg.at(0, 0, svg.line(drum, GOLD.deep, 1.8), svg.path(drum, metal), face, scale=1.06)


def _clock(frame: int) -> str:
    angle = 360 * frame / CLOCK_FRAMES - 90
    return svg.at(0, 0, symbols.dial(GOLD), symbols.needle(-150, 7, 2.8),
                  symbols.needle(angle, 11.5, 2.2, CORAL.shade), svg.circle(0, 0, 2.5, PLUM),
                  svg.circle(0, 0, 1, GOLD.base), scale=1.06)


def _star(frame: int) -> str:
    outline = star(5, 16, 8.4)
    if frame == 0:
        return svg.at(0, 1.4, _socket(outline, 4))
    facets = [svg.path(polygon((0, 0), polar(16, angle), polar(8.4, angle + 36)), GOLD.shade,
                       opacity=0.4) for angle in range(-90, 270, 72)]
    return svg.at(0, 1.4, candy(solid(outline, 4), GOLD, 17, 1.4), *facets, glint(-3, -5, 4.5))


COIN = Sprite("coin", 36, 36, _coin, COIN_FRAMES)
BIG_STAR = Sprite("big_star", 80, 80, lambda frame: svg.at(0, 0, _star(frame), scale=2), 2)

SPRITES = [
    still("heart", 40, 36, _heart),
    still("heart_empty", 40, 36, lambda: svg.at(0, 0.3, _socket(symbols.HEART, 2))),
    Sprite("heart_half", 40, 36, _heart_half, 2),
    Sprite("clock", 48, 48, _clock, CLOCK_FRAMES),
    still("power_wall", 48, 48, symbols.shield),
    still("power_freeze", 48, 48, symbols.snowflake),
    still("power_slow", 48, 48, symbols.stopwatch),
    still("power_destroy", 48, 48, symbols.skull),
    Sprite("star", 40, 40, _star, 2),
]
