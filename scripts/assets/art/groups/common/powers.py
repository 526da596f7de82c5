"""The Cell Wall and Destroy, as every game shows them."""

import math
import random

from art import svg, symbols
from art.finish import glint, glow
from art.geometry import ease_out, polar, polyline
from art.model import Sprite, still
from art.palette import BLACK, GOLD, PINK, WHITE

SHIELD_FRAMES = 8
# The game cannot turn a sprite. These cover half a turn, since both faces of the wall are alike.
DIRECTIONS = 24
# These three are also in src/view/wall.c and src/view/wave.c.
PIECE_LENGTH = 26
CREST_Y = -42
WAVE_PERIOD = 320
# Tiles that only met would show a seam at some sizes of window, so they overlap and fade.
WAVE_OVERLAP = 24
WAVE_WIDTH, WAVE_HEIGHT = WAVE_PERIOD + WAVE_OVERLAP, 128

# Of a line across the wave: a height, how often it repeats in the tile, and a phase.
Ripple = tuple[float, int, float]
CREST_RIPPLES = ((6, 1, 0), (3.5, 3, 0.2))


def _shield(frame: int) -> str:
    scale = (1.0, 1.7, 2.08, 1.95, 2.0, 2.08, 2.18, 2.3)[frame]
    opacity = (1, 1, 1, 1, 0.9, 0.62, 0.34, 0.1)[frame]
    flash = (0.6, 0.45, 0.2, 0, 0, 0, 0, 0)[frame]
    t = ease_out((frame + 1) / SHIELD_FRAMES)
    rays = "".join(polyline(polar(22 + 38 * t, angle), polar(42 + 19 * t, angle))
                   for angle in range(15, 360, 30))
    aura = svg.blurred(1.3, svg.plump(symbols.SHIELD, GOLD.base, 3.5, opacity=0.7))
    return svg.faded(opacity, svg.line(rays, GOLD.light, 4 - 3 * t),
                     svg.at(0, 0, aura, symbols.shield(),
                            svg.plump(symbols.SHIELD, GOLD.shine, 4, opacity=flash),
                            glint(-14, -13, (0, 3, 7, 9, 6, 3, 0, 0)[frame]), scale=scale))


def membrane(angle: float) -> str:
    """A piece of lipid bilayer that runs at `angle`: two rows of heads, and tails between them."""
    lipids = [(along * PIECE_LENGTH / 4, side) for along in (-1, 1) for side in (-1, 1)]
    oil = svg.linear(0, -10, 0, 10, (0, "#dc8622"), (0.5, "#7a3410"), (1, "#dc8622"))
    tails = "".join(f"M{x + dx:g} {side * 8}q1.6 {-side * 1.6:g} 0 {-side * 3.2:g}t0 {-side * 3}"
                    for x, side in lipids for dx in (-2, 2))
    head = svg.shared(svg.circle(0, 0, 6.5, GOLD.deep), svg.circle(0, 0, 5.8, GOLD.shade),
                      svg.circle(-0.4, -0.6, 5.1, GOLD.base),
                      svg.circle(-1.6, -2, 1.9, GOLD.shine))
    # The heads are placed, not turned, so that their light stays at the upper left.
    heads = (svg.at(*polar(side * 13, angle + 90, *polar(x, angle)), head) for x, side in lipids)
    return svg.at(0, 0, svg.rect(-14, -9, 28, 18, oil), svg.line(tails, GOLD.light, 1.4),
                  turn=angle) + "".join(heads)


def _rise(x: float, *ripples: Ripple) -> float:
    return sum(height * math.sin(math.tau * (count * x / WAVE_PERIOD + phase))
               for height, count, phase in ripples)


def _swell(depth: float, *ripples: Ripple) -> str:
    """A line that far behind the crest, which runs on past both sides of the tile."""
    return polyline(*((x, CREST_Y + depth + _rise(x, *ripples)) for x in range(-184, 185, 4)))


def _bubbles() -> str:
    chance = random.Random(5)
    bubbles = []
    for i in range(30):
        depth = (0.618 * i + chance.uniform(0, 0.3)) % 1
        size = 1.4 + 5 * (1 - depth) * chance.uniform(0.4, 1)
        bubbles.append(svg.at(
            -151 + 10.4 * i, CREST_Y + 24 + 68 * depth,
            svg.circle(0, 0, size, WHITE, fill_opacity=0.2, stroke=PINK.shine, stroke_width=1.1),
            svg.circle(-0.35 * size, -0.35 * size, 0.25 * size, WHITE), opacity=1 - 0.7 * depth))
    return "".join(bubbles)


def _foam() -> str:
    chance = random.Random(2)
    sizes = {x: chance.uniform(3, 7.5) for x in range(-WAVE_PERIOD // 2, WAVE_PERIOD // 2, 10)}
    # Copies at each side carry the foam that crosses the border into the next tile.
    puffs = [(x + tile * WAVE_PERIOD, CREST_Y + _rise(x, *CREST_RIPPLES) + 0.5 * size, size)
             for x, size in sizes.items() for tile in (-1, 0, 1)]
    return "".join([*(svg.circle(x, y + 1.5, size + 1, PINK.light) for x, y, size in puffs),
                    *(svg.circle(x, y, size, PINK.shine) for x, y, size in puffs),
                    svg.line(_swell(0, *CREST_RIPPLES), WHITE, 4)])


def _wash() -> str:
    front = _swell(0, *CREST_RIPPLES)
    water = svg.linear(0, CREST_Y - 8, 0, WAVE_HEIGHT / 2 - 2, (0, PINK.light, 0.95),
                       (0.2, PINK.base, 0.75), (0.55, PINK.shade, 0.32), (1, PINK.shade, 0))
    return "".join([
        *(svg.line(front, PINK.base, width, opacity=0.1) for width in range(9, 22, 3)),
        svg.path(front + "V70H-184Z", water),
        svg.line(_swell(27, (5, 2, 0.4), (3, 3, 0)), PINK.shine, 2.4, opacity=0.5),
        svg.line(_swell(52, (6, 1, 0.6), (3, 4, 0)), PINK.light, 1.8, opacity=0.28), _bubbles()])


def _fading_at_ends(share_of_overlap: float, drawing: str) -> str:
    edge = WAVE_WIDTH / 2 - 1
    fade = share_of_overlap * WAVE_OVERLAP / WAVE_WIDTH
    ends = svg.linear(-edge, 0, edge, 0, (0, BLACK), (fade, WHITE), (1 - fade, WHITE), (1, BLACK))
    return svg.masked(svg.rect(-edge, -WAVE_HEIGHT / 2, 2 * edge, WAVE_HEIGHT, ends), drawing)


def wave() -> str:
    """A tile of surf that runs up the picture. Its foam is solid, so may overlap the next's."""
    return _fading_at_ends(0.76, _wash()) + _fading_at_ends(0.3, _foam())


SPRITES = [
    Sprite("shield", 128, 128, _shield, SHIELD_FRAMES),
    Sprite("wall_piece", 44, 44, lambda frame: membrane(180 * frame / DIRECTIONS), DIRECTIONS),
    still("wall_glow", 84, 84, lambda: glow(0, 0, 42, "#ffb83d", 0.6)),
    still("wave", WAVE_WIDTH, WAVE_HEIGHT, wave),
]
