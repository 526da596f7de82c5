"""Short-lived effects. They are white, for the game to tint."""

from art import svg, symbols
from art.geometry import ease_out, twinkle
from art.model import Sprite
from art.palette import WHITE

FRAMES = 8


def _left(frame: int) -> float:
    """How much of a particle remains. It lingers at full size, then goes quickly."""
    return ease_out(1 - frame / (FRAMES - 0.55), 1.4)


def _dot(frame: int) -> str:
    return svg.circle(0, 0, 7 * _left(frame), WHITE)


def _spark(frame: int) -> str:
    return svg.at(0, 0, svg.plump(twinkle(10.5), WHITE, 1), scale=_left(frame), turn=frame * 6)


def _flake(frame: int) -> str:
    return svg.at(0, 0, svg.line(symbols.flake_outline(10), WHITE, 1.8), scale=_left(frame),
                  turn=frame * 9)


def _ripple(frame: int) -> str:
    t = frame / FRAMES
    return svg.circle(0, 0, 18 + 45 * ease_out(t), "none", stroke=WHITE,
                      stroke_width=0.6 + 8 * (1 - t) ** 1.5, opacity=1 - t ** 1.5)


def _tip(frame: int) -> str:
    # The base stays square, since it has to meet the side of a panel.
    tail = svg.path("M7.5-11V11L-5.5 2.2Q-8.5 0-5.5-2.2Z", WHITE)
    return svg.mirrored(tail) if frame else tail


SPRITES = [
    Sprite("dot", 16, 16, _dot, FRAMES),
    Sprite("spark", 24, 24, _spark, FRAMES),
    Sprite("flake", 24, 24, _flake, FRAMES),
    Sprite("ripple", 128, 128, _ripple, FRAMES),
    Sprite("tip", 16, 24, _tip, 2),
]
