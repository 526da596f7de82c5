"""Illustrations for the title screen's mode cards."""

import math

from art import blood, svg, symbols
from art.finish import disc, drop_shadow, glint, glow, streak
from art.geometry import Point, between, crescent, polyline
from art.model import mode_card
from art.palette import BLOOD, CORAL, GOLD, PINK, SHADOW, WHITE

WALL_CELLS = 30


def _track(t: float) -> Point:
    """A figure of eight that crosses itself at t = 0.25 and t = 0.75."""
    angle = math.tau * t
    spread = 1 + 0.45 * math.sin(angle) ** 2
    return 80 * math.cos(angle) / spread, 46 * math.sin(2 * angle) / spread


def _heading(t: float) -> float:
    (x0, y0), (x1, y1) = _track(t - 0.001), _track(t + 0.001)
    return math.degrees(math.atan2(y1 - y0, x1 - x0))


def _course(start: float, end: float) -> str:
    steps = math.ceil((end - start) * 120)
    return polyline(*(_track(start + (end - start) * i / steps) for i in range(steps + 1)))


def _tube(start: float, end: float) -> str:
    course = _course(start, end)
    wall = svg.linear(-40, -60, 30, 60, (0, "#ffd0d0"), (0.5, "#ff94a8"), (1, "#e8608a"))
    body = svg.inner_edge(-1, -1.6, 0.9, "#b03868", 0.8, svg.line(course, wall, 42))
    hollow = svg.line(course, "#5c1234", 30) + svg.blurred(3, svg.line(course, "#8c2044", 12))
    joints = [svg.at(*_track(t), svg.line("M0-20.5Q2-18 0-15M0 20.5Q2 18 0 15", "#8a2050", 1,
                                          opacity=0.6), turn=_heading(t))
              for t in ((i + 0.5) / WALL_CELLS for i in range(WALL_CELLS))
              if start < t < end and abs(_track(t)[0]) > 26]
    return "".join([svg.line(course, "#4a0c2c", 45),
                    svg.inner_edge(0.8, 1.2, 0.5, PINK.shine, 0.8, body), *joints,
                    svg.inner_edge(1.5, 2.5, 1.6, SHADOW, 0.85, hollow)])


def _traffic(*times: float) -> str:
    return "".join(
        "".join(svg.line(_course(t - 0.01 * step, t), BLOOD.base, 22 - 3 * step, opacity=0.13)
                for step in range(1, 6))
        + blood.posed(*_track(t), 13.2, 0.9, _heading(t)) for t in times)


def _endless() -> str:
    # One stretch is drawn again on top, and clipped to the crossing, so that it bridges the other.
    shade = svg.masked(svg.line(_course(0.6, 0.9), WHITE, 44),
                       svg.blurred(4, svg.line(_course(0.17, 0.33), SHADOW, 54, opacity=0.7)))
    crossing = svg.circle(0, 0, 42, svg.radial(0, 0, 42, (0.85, WHITE), (1, WHITE, 0)))
    return "".join([
        svg.ellipse(0, 0, 107, 74, svg.haze(PINK.shade, 0.35)),
        svg.at(1, 4, svg.blurred(1.6, svg.line(_course(0, 1), SHADOW, 43)), opacity=0.5),
        _tube(0, 1), _traffic(0.645, 0.865), shade, svg.masked(crossing, _tube(0.08, 0.42)),
        _traffic(0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.955),
        glint(-82, -46, 8), glint(92, 48, 5, PINK.light), glint(4, -52, 4.5, PINK.light)])


def _rushing(x: float, y: float, radius: float) -> str:
    trails = [streak(*between((x, y), (x - radius * 0.3, y + radius * side), 0.7),
                     radius * length, radius * width, colour, -12)
              for side, length, width, colour in ((0, 3, 1.5, BLOOD.shade),
                                                  (-0.9, 2.6, 0.14, BLOOD.shine),
                                                  (1, 2.2, 0.14, BLOOD.light))]
    return "".join(trails) + blood.posed(x, y, radius, 0.86, -12)


def _timed() -> str:
    watch = svg.at(0, 7, drop_shadow(disc(48), 5)) + svg.at(
        0, 0, symbols.stopwatch(GOLD, CORAL.base),
        svg.at(0, 3, svg.path(crescent(15.9, 195, 255, 1.1), WHITE)), scale=2.7, turn=9)
    return "".join([
        svg.ellipse(0, 0, 100, 74, svg.haze(GOLD.shade, 0.4)), glow(0, 4, 70, GOLD.base, 0.4),
        _rushing(-58, -36, 12), _rushing(83, -22, 15), _rushing(-66, 8, 9),
        svg.at(0, -3, watch), _rushing(-42, 43, 17), _rushing(66, 35, 21),
        glint(-34, -33, 9), glint(62, -56, 5, GOLD.light), glint(94, 8, 4, GOLD.light)])


SPRITES = [mode_card("endless", _endless), mode_card("timed", _timed)]
