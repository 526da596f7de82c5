"""The playing field: a wound held open by stitches. Drawn from the top left corner.

It pales from flesh to grey with depth, so that no virus's colour is lost on it.
"""

import itertools
import math
import random
from typing import NamedTuple

from art import field, svg, tissue
from art.geometry import Point, blob, crescent, polar
from art.palette import BLACK, GROUND, SHADOW, WHITE, Ramp, mix

X, Y = 640, 352
HALF_WIDTH, HALF_HEIGHT = 442, 274
CORNER = 62


class Fold(NamedTuple):
    """A ring of plump cells: one step down the side of the wound."""

    half_width: float
    half_height: float
    squareness: float  # 2 is an ellipse.
    cell_radius: float
    blur: float
    blush: float  # How much of the flesh's colour is left at this depth.


# From the deepest up.
FOLDS = (Fold(292, 178, 2.2, 17, 2.2, 0), Fold(340, 206, 2.5, 21, 1.9, 0.06),
         Fold(392, 238, 3, 25, 1.6, 0.2), Fold(440, 272, 3.9, 29, 1.3, 0.5),
         Fold(482, 306, 4.8, 30, 1.1, 0.95))
SLATE = Ramp("#c9c6d6", "#5d5a68", "#45424e", "#302d38", "#1c1922")
FLESH = Ramp("#ffb0bc", "#9a3a5c", "#712546", "#4c1434", "#26081c")


def _edge(along: float, outward: float = 0) -> tuple[Point, float]:
    """The point that far round the opening, from 0 to 1, and the edge's angle there."""
    # Each side, clockwise from the top, is a straight and then the bend round a corner.
    straights = (2 * (HALF_WIDTH - CORNER), 2 * (HALF_HEIGHT - CORNER)) * 2
    bend = CORNER * math.pi / 2
    into_side = along % 1 * (sum(straights) + 4 * bend)
    side = 0
    while side < 3 and into_side > straights[side] + bend:
        into_side -= straights[side] + bend
        side += 1
    turn = math.pi / 2 * side + max(into_side - straights[side], 0) / CORNER
    to_bend = max(straights[side] - into_side, 0)
    sign_x, sign_y = ((1, -1), (1, 1), (-1, 1), (-1, -1))[side]
    reach = CORNER + outward
    x = sign_x * (HALF_WIDTH - CORNER) + reach * math.sin(turn) - to_bend * math.cos(turn)
    y = sign_y * (HALF_HEIGHT - CORNER) - reach * math.cos(turn) - to_bend * math.sin(turn)
    return (X + x, Y + y), math.degrees(turn)


def _opening(outward: float) -> str:
    return blob([_edge(i / 120, outward)[0] for i in range(120)], 1)


def _course(fold: Fold, chance: random.Random) -> list[Point]:
    """A closed, wavering line, in short steps."""
    phases = {count: chance.uniform(0, math.tau) for count in (3, 5, 8)}

    def point(angle: float) -> Point:
        cos, sin = math.cos(angle), math.sin(angle)
        reach = math.pow(abs(cos) ** fold.squareness + abs(sin) ** fold.squareness,
                         -1 / fold.squareness)
        waver = sum(3.4 * math.sin(count * angle + phase) for count, phase in phases.items())
        return (X + reach * cos * (fold.half_width + waver),
                Y + reach * sin * (fold.half_height + waver))

    return [point(math.tau * i / 720) for i in range(720)]


def _plump_cell(radius: float, turn: float, ramp: Ramp, chance: random.Random) -> str:
    corners = [polar(radius * chance.uniform(0.98, 1.2), angle) for angle in range(0, 360, 45)]
    jelly = svg.ball((0, ramp.light), (0.55, ramp.base), (1, ramp.shade))
    body = svg.path(blob(corners, 1), jelly, stroke=ramp.deep, stroke_width=1.6,
                    stroke_opacity=0.55)
    nucleus = svg.circle(*polar(radius * 0.18, chance.uniform(0, 360)), radius * 0.27, ramp.shade,
                         opacity=0.6)
    wet = svg.path(crescent(radius * 0.72, 205, 262, radius * 0.13), ramp.shine,
                   opacity=chance.uniform(0.1, 0.3))
    return svg.squeezed(1.5, 0.94, turn, body, nucleus, wet)


def _fold(fold: Fold, chance: random.Random) -> str:
    ramp = Ramp(*(mix(slate, flesh, fold.blush) for slate, flesh in zip(SLATE, FLESH)))
    course = _course(fold, chance)
    cells, room = [], 0.0
    for here, (x, y) in itertools.pairwise(course):
        room -= math.dist(here, (x, y))
        if room <= 0:
            radius = fold.cell_radius * chance.uniform(0.8, 1.15)
            turn = math.degrees(math.atan2(y - here[1], x - here[0])) + chance.uniform(-10, 10)
            cells.append(svg.at(x, y, _plump_cell(radius, turn, ramp, chance)))
            room = 2.3 * radius
    chance.shuffle(cells)
    brink = blob(course[::8], 0)
    bank = svg.path(f"M0 0H1280V720H0Z{brink}", mix(ramp.base, ramp.shade, 0.5),
                    fill_rule="evenodd")
    shadow = svg.blurred(9, svg.line(brink, SHADOW, 2.1 * fold.cell_radius))
    return svg.at(5, 8, shadow, opacity=0.55) + svg.blurred(fold.blur, bank, *cells)


def _pool() -> str:
    """The fluid at the bottom of the wound, with cells under it and ripples on it."""
    lining = tissue.pavement(18, 13, lambda p: (270 + p[0] * 42, 120 + p[1] * 38), SLATE.light,
                             SLATE.deep, 4)
    light = svg.linear(X - 200, Y - 160, X + 200, Y + 160, (0, SLATE.shine, 0.02),
                       (1, SLATE.shine, 0.15))
    ripples = (svg.ellipse(X, Y, radius * 1.22, radius * 0.92, "none", stroke=light,
                           stroke_width=width) for radius, width in ((104, 7), (134, 5), (170, 3)))
    return "".join([field.cover(SLATE.shade),
                    svg.faded(0.4, svg.blurred(3, lining)),
                    svg.ellipse(X + 24, Y + 20, 330, 220, svg.haze(SLATE.shine, 0.16)),
                    svg.blurred(2.2, *ripples)])


def _capillaries() -> str:
    chance = random.Random(8)
    stretches = []
    for i in range(13):
        place, angle = _edge((i + chance.uniform(0, 0.6)) / 13, 8)
        stretches += tissue.capillary(place, angle + 90 + chance.uniform(-20, 20), 5.6, chance)
    fading = svg.ball((0.55, BLACK), (0.85, WHITE), x=0.5, y=0.5, radius=0.55)
    return svg.masked(svg.rect(X - HALF_WIDTH - 9, Y - HALF_HEIGHT - 9, 2 * HALF_WIDTH + 18,
                               2 * HALF_HEIGHT + 18, fading),
                      svg.faded(0.6, svg.blurred(1.2, tissue.vessels(stretches))))


def _hollow() -> str:
    chance = random.Random(9)
    folds = [_fold(fold, chance) for fold in FOLDS]
    return svg.clipped(
        svg.path(_opening(6), WHITE), _pool(), *folds[:-2], _capillaries(), *folds[-2:],
        field.cover(SLATE.shade, opacity=0.16),
        tissue.light_shafts(130, -330, 0.09, (47, 3), (55, 5.5), (63, 2.5), tints=(WHITE, WHITE)),
        svg.at(6, 9, svg.blurred(12, svg.line(_opening(10), SHADOW, 40, opacity=0.7))))


def _lip_cell(length: float, chance: random.Random) -> str:
    half, bulge = length / 2 + 2, chance.uniform(-0.25, 0.25) * length / 2
    outline = blob([(-half, -12), (-half, 7), (-half * 0.6, 11), (bulge, 15), (half * 0.6, 11),
                    (half, 7), (half, -12), (0, -14)], 1)
    tint = chance.choice((0, 0.3, 0.6))
    flesh = svg.ball((0, mix("#c04c6a", "#a83c68", tint)), (0.55, mix("#922a4e", "#80244c", tint)),
                     (1, "#561336"), y=0.34, radius=0.72)
    return "".join([svg.path(outline, flesh, stroke="#2a071d", stroke_width=2),
                    svg.ellipse(bulge, 1, 10.5, 6.2, "#e0708c", opacity=0.3),
                    svg.ellipse(bulge, 0.4, 9, 5, svg.ball((0, "#7a2458"), (1, "#420e32")))])


def _lip(outward: float, count: int, seed: int) -> str:
    chance = random.Random(seed)
    cells = []
    for i in range(count):
        along = (i + chance.uniform(-0.06, 0.06)) / count
        place, angle = _edge(along, outward + chance.uniform(-1.5, 1.5))
        length = math.dist(_edge(along - 0.5 / count, outward)[0],
                           _edge(along + 0.5 / count, outward)[0])
        cells.append(svg.at(*place, _lip_cell(length, chance), turn=angle + chance.uniform(-3, 3)))
    return svg.inner_edge(1.2, 1.2, 0.8, "#ff9aa8", 0.3, *cells)


def _stitch(along: float) -> str:
    place, angle = _edge(along, 12)
    thread = "M-5 15Q-3 0 5-17M5 15Q3 0-5-17"
    holes = [svg.circle(x, y, 3, "#2a071d") for x in (-5, 5) for y in (15, -17)]
    return svg.at(*place, *holes, svg.at(1, 1.5, svg.line(thread, SHADOW, 4, opacity=0.5)),
                  svg.line(thread, "#d9b9bd", 2.6), svg.line(thread, "#f6e4e0", 0.9), turn=angle)


def _wound() -> str:
    skin = tissue.pavement(23, 15, lambda p: (p[0] * 58 - 30, p[1] * 52 - 4), "#4a132f",
                           "#240819", 1)
    dusk = svg.linear(0, 0, 0, 720, (0, GROUND, 0.9), (0.06, GROUND, 0.6), (0.1, GROUND, 0),
                      (0.89, GROUND, 0), (0.94, GROUND, 0.65), (1, GROUND, 0.9))
    stitches = (0.01, 0.05, 0.226, 0.266)
    return field.from_corner(
        field.cover(GROUND), svg.blurred(2.2, skin),
        svg.blurred(16, svg.line(_opening(30), "#7a1c3c", 50, opacity=0.55)), _hollow(),
        svg.line(_opening(18), "#3c0c2a", 30), svg.faded(0.55, _lip(28, 44, 2)), _lip(10, 48, 6),
        *(_stitch(along + half) for along in stitches for half in (0, 0.5)),
        svg.ellipse(X, 680, 330, 76, svg.haze(GROUND, 1)), field.cover(dusk))


SPRITES = [field.backdrop("wound", _wound)]
