"""The zombie cells. A body, a face and two hands are separate, so that each can face its prey."""

import math
from collections.abc import Callable
from enum import IntEnum

from art import svg
from art.geometry import polar, polyline
from art.groups.outbreak.shapes import ground_shadow, jelly, lumpy
from art.model import Sprite
from art.palette import CREAM, Ramp, mix


class Breed(IntEnum):
    """In the game's order."""

    SHAMBLER = 0
    WEAVER = 1
    PACK = 2


class Leer(IntEnum):
    """In the game's order."""

    GROANING = 0
    HUNGRY = 1
    DROWSY = 2


# From the lightest to the darkest, for those who cannot tell the hues apart.
ROT = Ramp("#f6ffd9", "#d6f482", "#a6dc4c", "#62a23a", "#17351c")
MOULD = Ramp("#e2fffb", "#86e8d8", "#3fbdb4", "#227c8c", "#0c2c3c")
RUST = Ramp("#ffe2bd", "#f68636", "#e25c1a", "#a63412", "#380c08")
RAMPS = {Breed.SHAMBLER: ROT, Breed.WEAVER: MOULD, Breed.PACK: RUST}

BODY_FRAMES = 6
HAND_DIRECTIONS = 12
PUPIL = "#22101c"
MAW = "#3a0c24"


def _outline(breed: Breed, phase: float) -> str:
    """Breeds differ in silhouette as well as colour: lumps, a frill, and spines."""
    turn = math.tau * phase

    def radius(angle: float) -> float:
        lurch = 1.3 * math.sin(2 * angle + 0.6) * math.sin(turn)
        if breed == Breed.SHAMBLER:
            return 31.5 + lurch + 1.7 * math.sin(5 * angle + 1) + math.sin(3 * angle - turn)
        if breed == Breed.WEAVER:
            return 31 + lurch + 2.8 * math.sin(8 * angle - turn)
        return 28.6 + lurch + 8 * max(math.cos(10 * angle + 0.5 * math.sin(turn)), 0) ** 3

    return lumpy(radius, 40 if breed == Breed.SHAMBLER else 80)


def _stitches(ramp: Ramp) -> str:
    threads = "".join(polyline((x - 0.6, -3), (x + 0.6, 3)) for x in (-6, 0, 6))
    return svg.line("M-10 1Q0-1.5 10 1" + threads, ramp.deep, 1.5)


def _sore(x: float, y: float, size: float, ramp: Ramp) -> str:
    return (svg.circle(x + 0.5, y + 0.7, size, ramp.light)
            + svg.circle(x, y, size, mix(ramp.shade, ramp.base, 0.2)))


def _body(breed: Breed, phase: float = 0) -> str:
    ramp, shape = RAMPS[breed], _outline(breed, phase)
    marks = [_sore(*spot, ramp) for spot in ((-22, 10, 3.2), (-16, 19, 2), (22, 8, 2.6))]
    return ground_shadow(shape) + jelly(shape, ramp, 32, *marks,
                                        svg.at(13, -20, _stitches(ramp), turn=32))


def _eye(x: float, y: float, size: float, lid: float, slant: float, ramp: Ramp) -> str:
    """`lid` is the share of the eye that is covered."""
    edge = size * (2 * lid - 1)
    cover = svg.at(0, 0, svg.rect(-12, edge - 24, 24, 24, ramp.shade, stroke=ramp.deep,
                                  stroke_width=1.5), turn=slant)
    return svg.at(x, y, svg.circle(0, 0, size + 1.4, ramp.deep), svg.clipped(
        svg.circle(0, 0, size, CREAM), svg.circle(0, 0, size, "#e8d9a8"),
        svg.circle(-0.8, -1, size - 0.8, "#fffbe6"),
        svg.circle(-0.1 * x, 1.2, 1.2 + size * 0.2, PUPIL), cover))


def _mouth(gape: float, ramp: Ramp, *, fangs: bool) -> str:
    shape = f"M-9 1Q-9-3-3-2Q3-4 9-2Q11 {gape:g} 3 {gape + 1:g}Q-8 {gape + 2:g}-9 1Z"
    teeth = ("M-8-4-5.5 3.5-2.5-4ZM2-4 5 3 8-4Z" if fangs
             else f"M-6-4V1.8H-2V-4ZM1-4V.6H4.4V-4ZM4 {gape + 2:g}V{gape - 2.4:g}H7V{gape:g}Z")
    return svg.line(shape, ramp.deep, 2.4) + svg.clipped(
        svg.path(shape, CREAM), svg.path(shape, MAW),
        svg.ellipse(-2, gape + 1.5, 5.5, 3.4, "#d9547a"), svg.path(teeth, "#fffbe6"))


def _face(breed: Breed, leer: Leer) -> str:
    ramp = RAMPS[breed]
    lid, slant, gape = {Leer.GROANING: (0.2, 0, 4.5), Leer.HUNGRY: (0.22, 24, 9.5),
                        Leer.DROWSY: (0.58, -8, 2.5)}[leer]
    if breed == Breed.SHAMBLER:
        eyes = (_eye(-9, -7, 8.4, lid if leer == Leer.DROWSY else lid * 0.7, slant, ramp)
                + _eye(10, -5.5, 5.6, max(lid, 0.34), -slant, ramp))
    elif breed == Breed.WEAVER:
        eyes = _eye(0, -8, 10, lid, -slant / 3, ramp)
    else:
        eyes = "".join(_eye(9 * side, -6, 6.4, max(lid, 0.3), -side * (slant or 14), ramp)
                       for side in (-1, 1))
    mouth = _mouth(gape, ramp, fangs=breed == Breed.PACK)
    return eyes + svg.at(0, 9, mouth, turn=-6 + 6 * breed)


def _hand(breed: Breed, angle: float) -> str:
    """A grasping pseudopod. Its root is hidden under the body."""
    ramp = RAMPS[breed]
    limb = polyline(polar(-9, angle), polar(2, angle))
    fingers = "".join(polyline(polar(1, angle), polar(9.5, angle + spread))
                      for spread in (-40, 0, 40))

    def coat(colour: str, grow: float) -> str:
        return svg.line(limb, colour, 8.5 + grow) + svg.line(fingers, colour, 3.8 + grow)

    return coat(ramp.deep, 2.6) + svg.inner_edge(-1, -1.4, 0.2, ramp.shade, 0.9,
                                                 coat(mix(ramp.base, ramp.light, 0.4), 0))


def whole(breed: Breed, heading: float, leer: Leer = Leer.GROANING) -> str:
    """Put together as the game does it, for illustrations."""
    hands = (svg.at(*polar(33, heading + side), _hand(breed, heading)) for side in (-24, 24))
    return "".join(hands) + _body(breed) + svg.at(*polar(4, heading), _face(breed, leer))


def _of_each_breed(name: str, width: int, height: int, frames: int,
                   draw: Callable[[Breed, int], str]) -> Sprite:
    """That many frames of the first breed, then of the second, and so on."""
    return Sprite(name, width, height, lambda i: draw(Breed(i // frames), i % frames),
                  len(Breed) * frames)


SPRITES = [
    _of_each_breed("zombie_body", 82, 82, BODY_FRAMES,
                   lambda breed, i: _body(breed, i / BODY_FRAMES)),
    _of_each_breed("zombie_face", 44, 46, len(Leer), lambda breed, i: _face(breed, Leer(i))),
    _of_each_breed("zombie_hand", 32, 32, HAND_DIRECTIONS,
                   lambda breed, i: _hand(breed, 360 * i / HAND_DIRECTIONS)),
]
