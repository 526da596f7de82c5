"""The four viruses. Each is a white body, which the game colours, under a skin that it does not.

The skin has a pale outline and leaves most of the body unshaded, so every colour reads true.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from art import svg
from art.finish import glint
from art.geometry import blob, crescent, polar, polygon
from art.model import Sprite, still
from art.palette import BLACK, CREAM, ICE, VIOLET, WHITE

SIZE = 60
INK = "#140a14"
NOOB_FRAMES = 8
BERSERKER_FRAMES = 4
TERMINATOR_FRAMES = 3
ARROW_FRAMES = 24


class Pose(NamedTuple):
    outline: str
    features: str


def _eye(x: float, y: float, radius: float, look: float) -> str:
    return svg.at(x, y, svg.circle(0, 0, radius, WHITE, stroke=INK, stroke_width=1.1),
                  svg.circle(look, 0.6, radius * 0.5, INK),
                  svg.circle(look - radius * 0.18, -radius * 0.1, radius * 0.17, WHITE))


def _marking(outline: str, width: float) -> str:
    """A dark line with a pale edge, which shows on any colour."""
    return svg.line(outline, WHITE, width + 1.4, opacity=0.75) + svg.line(outline, INK, width)


def noob(frame: int) -> Pose:
    turn = math.tau * frame / NOOB_FRAMES
    corners = [polar(21.3 + 1.5 * math.sin(math.radians(3 * angle) - turn)
                     + 1.5 * math.sin(math.radians(2 * angle) + turn), angle)
               for angle in range(0, 360, 10)]
    look = 1.1 * math.sin(turn)
    return Pose(blob(corners), _eye(-6.5, -4, 5.2, look) + _eye(6, -5, 4, look)
                + _marking("M-4 6.5Q0 10 4.5 5.5", 1.6))


def berserker(frame: int) -> Pose:
    spin = 40 * frame / BERSERKER_FRAMES
    teeth = [polar(radius, spin + 40 * tooth + lead) for tooth in range(9)
             for radius, lead in ((16.5, 0), (25, 27), (16.5, 27))]
    glare = (_eye(-5.6, -1.5, 3.9, 0.8) + _eye(5.6, -1.5, 3.9, -0.8)
             + _marking("M-10.5-7.5-2-3.4M10.5-7.5 2-3.4", 2.2)
             + _marking("M-5.5 8.5-2.8 6 0 8.5 2.8 6 5.5 8.5", 1.4))
    return Pose(polygon(*teeth), glare)


def _seeker(_: int) -> Pose:
    studs = [svg.circle(*polar(17.6, 30 * i), 0.9, WHITE, opacity=0.55) for i in range(12)]
    return Pose(blob([polar(22, 22.5 * i) for i in range(16)]), "".join(studs))


def _arrow(frame: int) -> str:
    shape = "M13.5 0 2-9.5V-3.6H-11.5L-8.5 0-11.5 3.6H2V9.5Z"
    return svg.at(0, 0, svg.path(shape, WHITE, stroke=INK, stroke_width=1.5),
                  turn=360 * frame / ARROW_FRAMES)


def terminator(frame: int) -> Pose:
    jaw = 19.5 + 1.8 * frame
    head = (f"M0-22C13.5-22 21.5-13 21.5-3C21.5 3 19 5 19 7.5Q18 11 12 11.5V{jaw - 4}"
            f"Q12 {jaw} 7.5 {jaw}H-7.5Q-12 {jaw}-12 {jaw - 4}V11.5Q-18 11-19 7.5"
            "C-19 5-21.5 3-21.5-3C-21.5-13-13.5-22 0-22Z")
    socket = (svg.path("M3-1.5 14-6.5Q16.5 4.5 9 4.5Q3.5 4.5 3-1.5Z", INK, stroke=WHITE,
                       stroke_width=0.9, stroke_opacity=0.8)
              + svg.circle(9, 0.2, 1.5 + 0.25 * frame, WHITE))
    teeth = [svg.rect(x - 2, y, 4, 3.4, WHITE, rx=1) for x in (-6.9, -2.3, 2.3, 6.9)
             for y in (11.4, jaw - 4.9)]
    return Pose(head, "".join([
        socket, svg.mirrored(socket), svg.plump("M0 5.4 1.6 8.4H-1.6Z", INK, 1.2),
        svg.rect(-9.8, 10.8, 19.6, jaw - 11.7, INK, rx=2), *teeth,
        _marking("M6-20.5 4-16 7.5-13.5 6-10.5", 0.9)]))


def body(pose: Pose, colour: str = WHITE) -> str:
    return svg.path(pose.outline, colour)


def skin(pose: Pose) -> str:
    shape = body(pose, BLACK)
    halo = svg.cut(shape, svg.at(0.4, 0.8, svg.line(pose.outline, INK, 6.4, opacity=0.55)))
    shade = svg.radial(-5, -6, 31, (0.55, BLACK, 0), (0.95, BLACK, 0.5))
    gloss = svg.path(crescent(15.5, 200, 256, 3.2), WHITE, opacity=0.7)
    return "".join([halo, svg.path(pose.outline, shade), svg.clipped(shape, gloss),
                    svg.line(pose.outline, CREAM, 2.1), pose.features])


def coloured(pose: Pose, colour: str) -> str:
    """A whole virus, for illustrations."""
    return body(pose, colour) + skin(pose)


def _layers(name: str, pose: Callable[[int], Pose], frames: int) -> list[Sprite]:
    return [Sprite(f"{name}_body", SIZE, SIZE, lambda frame: body(pose(frame)), frames),
            Sprite(f"{name}_skin", SIZE, SIZE, lambda frame: skin(pose(frame)), frames)]


def _ice() -> str:
    """Clear in the middle, so that the colour still shows."""
    corners = [polar(27.5, 60 * i + 12) for i in range(6)]
    facets = [svg.path(polygon(corner, polar(19, 60 * i + 42), corners[(i + 1) % 6]), ICE[i % 3],
                       opacity=0.75) for i, corner in enumerate(corners)]
    return "".join([*facets, svg.line(polygon(*corners), ICE.light, 1.8), glint(-16, -18, 8)])


def _treacle() -> str:
    return svg.circle(0, 0, 27.5, "none", stroke=VIOLET.base, stroke_width=2.6,
                      stroke_dasharray="8.4 6")


SPRITES = [
    *_layers("noob", noob, NOOB_FRAMES),
    *_layers("berserker", berserker, BERSERKER_FRAMES),
    *_layers("seeker", _seeker, 1),
    *_layers("terminator", terminator, TERMINATOR_FRAMES),
    Sprite("seeker_arrow", 34, 34, _arrow, ARROW_FRAMES),
]

# For another sheet, since the palette of this one is all but grey.
SPELLS = [still("virus_ice", SIZE, SIZE, _ice), still("virus_treacle", SIZE, SIZE, _treacle)]
