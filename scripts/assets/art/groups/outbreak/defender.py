"""The white blood cell. Its face and its pupils are separate, so that it can look about."""

import math

from art import svg
from art.geometry import polar
from art.groups.outbreak.shapes import ground_shadow, jelly, lumpy
from art.model import Sprite, still
from art.palette import CORAL, ICE, PINK, WHITE, Ramp

PEARL = Ramp(WHITE, WHITE, "#f6eefc", "#bfa6e0", "#4a2a6e")
BRUISED = Ramp(WHITE, "#ffe9e4", "#ffc4bd", "#ef7f8c", "#6e1a3a")
LOOP_FRAMES = 8
INK = "#35184f"
EYE_X, EYE_Y = 15, -6
MOODS = 8
BRACED = 1


def _body(phase: float = 0, ramp: Ramp = PEARL) -> str:
    def radius(angle: float) -> float:
        ruffle = 2.4 * math.pow(abs(math.sin(7 * angle)), 0.8)
        return 48 + ruffle + 1.3 * math.sin(3 * angle - math.tau * phase)

    shape = lumpy(radius, 112)
    # A real one's nucleus has several lobes, and its grains hold what kills germs.
    lobes = svg.line("M-17 31Q-4 40 7 34T27 24", ramp.shade, 4) + "".join(
        svg.ellipse(x, y, size, size * 0.75, ramp.shade, turn)
        for x, y, size, turn in ((-18, 30, 8, 30), (7, 34, 9, -10), (28, 23, 7.5, -45)))
    grains = "".join(svg.circle(*polar(reach, angle), size, ramp.shade) for reach, angle, size in (
        (38, 160, 2.2), (40, 176, 1.4), (38, 300, 2.4), (41, 316, 1.5), (34, 322, 1.2),
        (39, 350, 2), (36, 286, 1.2)))
    return ground_shadow(shape) + jelly(shape, ramp, 50, svg.faded(0.4, lobes, grains))


def _both(*children: str) -> str:
    """Drawn at the right eye, and mirrored at the left."""
    one = svg.at(EYE_X, EYE_Y, *children)
    return one + svg.mirrored(one)


def _open_eyes(brow: str) -> str:
    return _both(svg.ellipse(0, 0, 9.6, 11, WHITE, stroke=INK, stroke_width=2),
                 svg.line(brow, INK, 3))


def _open_mouth(shape: str) -> str:
    return svg.line(shape, INK, 2.4) + svg.clipped(
        svg.path(shape, WHITE), svg.path(shape, "#7a1f4a"), svg.ellipse(0, 23, 6.5, 5, PINK.base))


def _sweat() -> str:
    return svg.at(31, -17, svg.path("M0-7Q6 2 4 4.5Q0 8-4 4.5Q-6 2 0-7Z", ICE.base,
                                    stroke=ICE.deep, stroke_width=1.3),
                  svg.circle(-1.3, 2, 1.3, WHITE))


def _face(mood: int) -> str:
    """In the order of the game's moods. The first three have open eyes, and need pupils."""
    cheeks = _both(svg.ellipse(11, 15, 6, 3.8, PINK.base, opacity=0.6))
    smile = svg.line("M-7 13Q0 20 7 13", INK, 2.8)
    return cheeks + (
        # Calm, braced, afraid.
        _open_eyes("M-5-17Q1-20 7-17") + smile,
        _open_eyes("M-9-11.5 8-17.5") + svg.line("M-6 16Q1 14 7 15", INK, 2.8),
        _open_eyes("M-6-20Q0-16 9-15") + _sweat()
        + _open_mouth("M-8 20Q-7 12 0 12T8 20Q0 17.5-8 20Z"),
        # Blinking, healing, cheering.
        _both(svg.line("M-8 2Q0 6 8 2M-5-16Q1-19 7-16", INK, 3)) + smile,
        _both(svg.line("M-8 3Q0-7 8 3", INK, 3.2)) + smile,
        _both(svg.line("M-8 2Q0-9 8 2M-5-15Q1-19 7-16", INK, 3.2))
        + _open_mouth("M-10 10Q0 12 10 10Q9 23 0 23T-10 10Z"),
        # Flinching, beaten.
        _both(svg.line("M7-7-7 0 7 6", INK, 3.6))
        + svg.rect(-11, 11, 22, 10, WHITE, rx=4.5, stroke=INK, stroke_width=2.2)
        + svg.line("M-4 11V21M4 11V21", INK, 1.4),
        _both(svg.line("M-6-6 6 6M6-6-6 6", INK, 3.4))
        + svg.path("M0 16V21Q4.5 27 9 21V15Z", PINK.base, stroke=INK, stroke_width=1.8)
        + svg.line("M-10 17Q-5 12 0 15.5T11 14", INK, 2.8),
    )[mood]


def _pupils() -> str:
    return "".join(svg.at(x, 0, svg.ellipse(0, 0, 5.4, 6.2, INK), svg.circle(-1.8, -2.4, 2, WHITE),
                          svg.circle(2, 2.4, 1, PEARL.shade)) for x in (-EYE_X, EYE_X))


def _plaster() -> str:
    strip = (svg.rect(-13, -5, 26, 10, "#f5c08e", rx=5, stroke=CORAL.deep, stroke_width=1.2)
             + svg.rect(-4.5, -3.6, 9, 7.2, "#ffe6c7", rx=1.5))
    return svg.at(0, 0, strip, turn=-25) + svg.at(0, 0, strip, turn=50)


def whole(mood: int) -> str:
    return _body() + _face(mood) + svg.at(1.5, EYE_Y, _pupils())


SPRITES = [
    Sprite("defender", 118, 118, lambda i: _body(i / LOOP_FRAMES), LOOP_FRAMES),
    # Squashed across, then down.
    Sprite("defender_hurt", 128, 128,
           lambda i: svg.squeezed(0.88, 1.08, 90 * i, _body(0, BRUISED)), 2),
    Sprite("defender_face", 76, 60, _face, MOODS),
    still("defender_pupils", 44, 16, _pupils),
    still("defender_plaster", 32, 32, _plaster),
]
