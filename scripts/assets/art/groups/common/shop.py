"""The shop's wares: each power-up at work, in a medallion."""

import itertools

from art import blood, svg, symbols
from art.finish import bevel, disc, drop_shadow, glint, glow, streak
from art.geometry import Point, arc, polar, polygon, star
from art.groups.common import powers
from art.model import still
from art.palette import (BLOOD, GOLD, GROUND, ICE, PINK, PLUM, SHADOW, VIOLET, WHITE, Ramp, mix)

WINDOW = 50


def _medallion(ramp: Ramp, symbol: str, *scene: str) -> str:
    sky = svg.ball((0, mix(ramp.deep, ramp.shade, 0.3)), (0.55, mix(ramp.deep, PLUM, 0.45)),
                   (1, GROUND), x=0.45, y=0.42, radius=0.7)
    metal = svg.linear(-36, -40, 36, 40, (0, ramp.light), (0.5, ramp.base), (1, ramp.shade))
    view = svg.clipped(svg.circle(0, 0, WINDOW, WHITE), svg.circle(0, 0, WINDOW, sky), *scene)
    return "".join([
        svg.circle(0, 0, WINDOW + 4.6, ramp.deep), svg.inner_edge(1.5, 3, 2.5, SHADOW, 0.6, view),
        bevel(ramp, 1, svg.circle(0, 0, WINDOW + 1.4, "none", stroke=metal, stroke_width=4.4)),
        svg.at(35, 35, svg.circle(0, 0, 18, GROUND, stroke=metal, stroke_width=2),
               svg.at(0, 0, symbol, scale=0.62))])


def _wall() -> str:
    # An arch, since a sagging wall under a cell would look like a grin.
    pieces = [svg.at(*polar(104, angle), powers.membrane(angle + 90))
              for angle in (-90 + 13.6 * step for step in range(-5, 6))]
    return _medallion(
        GOLD, symbols.shield(), glow(0, 16, 52, GOLD.base, 0.3),
        streak(-8, -36, 14, 2.4, BLOOD.shine, 90), streak(7, -36, 12, 2.4, BLOOD.shine, 90),
        blood.posed(-33, -17, 9, 0.8, 50), blood.posed(31, -22, 10, 0.85, -30),
        blood.posed(0, -18, 21, 0.84),
        svg.at(0, 69, *pieces, scale=0.56), glint(-20, 36, 6))


def _freeze() -> str:
    rays = svg.path(star(12, 56, 30), ICE.base, opacity=0.18)
    crystals = svg.at(-3, -3, svg.path(star(6, 44, 25, -75), ICE.shade),
                      svg.path(star(6, 41, 24, -45), ICE.base))
    flakes = [svg.at(x, y, svg.line(symbols.flake_outline(size), ICE.light, 1.1))
              for x, y, size in ((-14, 40, 5), (39, -15, 5), (-40, 13, 3.5), (14, -42, 3.5))]
    return _medallion(ICE, symbols.snowflake(), rays, glow(-3, -3, 54, ICE.base, 0.6), crystals,
                      svg.at(-3, -3, blood.frozen(1), scale=0.8), *flakes)


def _slow() -> str:
    hours = [svg.circle(*polar(43, angle), 1.3 if angle % 90 else 2.2, VIOLET.light)
             for angle in range(0, 360, 30)]
    echoes = [svg.faded(opacity, blood.posed(x, y, 23, 0.94, -40))
              for x, y, opacity in ((-17, -15, 0.2), (-7, -7, 0.42), (4, 2, 1))]
    swept = svg.path(arc(WINDOW, -90, 30) + "L0 0Z", VIOLET.base, opacity=0.22)
    arrow = (svg.line(arc(35.5, 95, 200), VIOLET.base, 2.6)
             + svg.at(*polar(35.5, 200), svg.plump("M-3.5 0H3.5L0-5Z", VIOLET.base, 1.5), turn=20))
    return _medallion(VIOLET, symbols.stopwatch(), glow(0, 0, 50, VIOLET.base, 0.4), swept, *hours,
                      *echoes, arrow, glint(24, -24, 6))


def _crack(angle: int) -> list[Point]:
    side = 1 if angle % 2 else -1
    return [polar(radius + angle % 3, angle + side * swerve)
            for radius, swerve in ((11, 7), (17, -4), (22, 3), (60, 0))]


def _destroy() -> str:
    whole = svg.at(0, 0, svg.shared(blood.cell()), scale=0.76)
    pieces = []
    for start, end in itertools.pairwise((-110, -61, 14, 55, 128, 179, 250)):
        middle, flight = (start + end) / 2, 10.5 - (end - start) / 13
        shard = polygon((0, 0), *_crack(start), polar(60, middle), *reversed(_crack(end)))
        piece = svg.inner_edge(0, 0, 0.8, BLOOD.deep, 1, svg.clipped(svg.path(shard, WHITE), whole))
        pieces.append(svg.at(*polar(flight, middle), piece, turn=flight - 7))
    drop = svg.ball((0, BLOOD.shine), (0.35, BLOOD.light), (1, BLOOD.shade))
    drops = [svg.circle(*polar(40 + i % 3 * 1.5, i * 36 + 8), 3.6 - i % 3 * 0.8, drop)
             for i in range(10)]
    burst = svg.at(-2, -9, glow(0, 0, 58, PINK.base, 0.7), *pieces, *drops,
                   glow(0, 0, 20, GOLD.shine, 1), scale=0.86)
    return _medallion(PINK, symbols.skull(), burst, svg.at(0, 44, powers.wave(), scale=0.6))


def _stack(x: float, y: float, coins: int) -> str:
    side = svg.linear(-15, 0, 15, 0, (0, GOLD.shade), (0.25, GOLD.light), (0.6, GOLD.shade),
                      (1, mix(GOLD.shade, GOLD.deep, 0.6)))
    coin = svg.shared(
        svg.path("M-15 0V5A15 6.3 0 0 0 15 5V0Z", side, stroke=GOLD.deep, stroke_width=0.9),
        svg.line("M-11 5.5v2.5M-6 7v2.5M0 7.5V10M6 7v2.5M11 5.5v2.5", GOLD.deep, 0.7,
                 opacity=0.4), svg.squeezed(0.96, 0.42, 0, symbols.coin_face()))
    return "".join(svg.at(x + (0, 1.2, -0.8, 0.6)[i % 4], y - 5.6 * i, coin) for i in range(coins))


def _coin_pile() -> str:
    return "".join([
        svg.ellipse(1, 24, 46, 11, svg.haze(SHADOW, 0.7)), _stack(1, 9, 7), _stack(-26, 15, 4),
        _stack(27, 14, 3), _stack(-12, 22, 1),
        svg.at(13, 16, drop_shadow(disc(15), 1.5), symbols.coin_face(), turn=10),
        glint(-12, -27, 7), glint(35, -10, 5, GOLD.light), glint(-38, -13, 4, GOLD.light)])


SPRITES = [
    still("ware_wall", 112, 112, _wall),
    still("ware_freeze", 112, 112, _freeze),
    still("ware_slow", 112, 112, _slow),
    still("ware_destroy", 112, 112, _destroy),
    still("coin_pile", 96, 72, _coin_pile),
]
