"""The frost that creeps in from the field's corners under Freeze."""

import random

from art import svg
from art.finish import glint
from art.geometry import polar, polyline
from art.model import Sprite
from art.palette import ICE

SIZE = 240


def _frond(length: float) -> str:
    """A feather of ice that grows to the right."""
    sizes = {x: 3 + 0.15 * (length - x) for x in range(22, int(length) - 6, 15)}
    barbs = (polyline(polar(size, -52, x), (x, 0), polar(size, 52, x)) for x, size in sizes.items())
    return polyline((0, 0), (length, 0)) + "".join(barbs)


def _corner(frame: int) -> str:
    """Top left, top right, bottom left, bottom right. It is dim, since the HUD stands on it."""
    chance = random.Random(9)
    fronds = [svg.at(x, y, svg.line(_frond(length * chance.uniform(0.92, 1)), ICE.base, 2),
                     turn=angle)
              for x, y, angle, length in ((0, 0, 45, 170), (50, -10, 32, 150), (-10, 50, 58, 150),
                                          (130, -12, 24, 100), (-12, 130, 66, 100))]
    mist = [svg.path(f"M0 0H{reach}Q{reach * 0.32:g} {reach * 0.32:g} 0 {reach}Z", ICE.shade,
                     opacity=0.06) for reach in range(60, SIZE, 22)]
    ice = svg.at(-SIZE / 2, -SIZE / 2, *mist, svg.faded(0.34, *fronds),
                 glint(122, 122, 6, ICE.light))
    return svg.group(ice, transform=f"scale({-1 if frame % 2 else 1} {-1 if frame // 2 else 1})")


SPRITES = [Sprite("frost_corner", SIZE, SIZE, _corner, 4, tiles=True)]
