"""For backdrops, which fill the whole field and are drawn from its top left corner."""

from collections.abc import Callable

from art import svg
from art.model import Sprite, still

WIDTH, HEIGHT = 1280, 720


def cover(paint: str, **more: svg.Value) -> str:
    return svg.rect(0, 0, WIDTH, HEIGHT, paint, **more)


def from_corner(*children: str) -> str:
    """Moves the origin from the frame's centre to its top left corner."""
    return svg.at(-WIDTH / 2, -HEIGHT / 2, *children)


def backdrop(name: str, draw: Callable[[], str]) -> Sprite:
    return still(name, WIDTH, HEIGHT, draw)
