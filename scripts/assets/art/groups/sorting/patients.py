"""The Clinic's twelve patients, in the order of the shifts. All are made up."""

from typing import NamedTuple

from art import svg
from art.geometry import polar
from art.model import Sprite
from art.palette import CORAL, CREAM, GOLD, ICE, MINT, PINK, PLUM, VIOLET, WHITE, Ramp, mix

RADIUS = 54
FAIR, TAN, OLIVE, BROWN, DARK = "#ffd9c0", "#eeb98c", "#d49a68", "#a96a42", "#80492c"
JET, CHESTNUT, GINGER, GREY = "#2a1620", "#6b3720", "#d9662a", "#e4dde6"

FRINGE = "M-25-2C-30-40 30-40 25-2C22-12 19-17 12-19C4-13-12-12-20-14Z"
PARTED = "M-25 2C-32-42 32-42 25 2C22-10 12-15 3-22C-6-14-21-12-25 2Z"
CROP = "M-24-6C-27-39 27-39 24-6C21-14 20-19 15-20H-15C-20-19-21-14-24-6Z"
DOME = "M-26-13C-27-44 27-44 26-13Q0-21-26-13Z"


class Patient(NamedTuple):
    skin: str
    backdrop: Ramp
    shirt: Ramp
    behind: str  # What is drawn behind the head.
    in_front: str


def _mass(outline: str, colour: str) -> str:
    return svg.path(outline, colour, stroke=mix(colour, PLUM, 0.45), stroke_width=1.2)


def _hair(outline: str, colour: str) -> str:
    return _mass(outline, colour) + svg.line("M-16-23Q-11-28-4-29", mix(colour, WHITE, 0.3), 2.2)


def _puffs(colour: str, radius: float, *places: tuple[float, float]) -> str:
    return "".join(svg.circle(x, y, radius, colour) for x, y in places)


def _glasses(colour: str) -> str:
    rims = [svg.circle(x, -3, 7.6, WHITE, fill_opacity=0.2, stroke=colour, stroke_width=1.8)
            for x in (-9.8, 9.8)]
    return "".join(rims) + svg.line("M-2-4H2M-17.5-4-23-6M17.5-4 23-6", colour, 1.8)


def _moustache(colour: str) -> str:
    return _mass("M0 5C5 2 11 5 13 10C8 11 3 10 0 8C-3 10-8 11-13 10C-11 5-5 2 0 5Z", colour)


def _beard(colour: str) -> str:
    return _mass("M-23 0C-25 36 25 36 23 0C20 9 15 9 10 8C10 22-10 22-10 8C-15 9-20 9-23 0Z",
                 colour)


_FRECKLES = _puffs("#c9784a", 0.8, *((side * x, y) for side in (-1, 1)
                                     for x, y in ((11, 5), (14.5, 3.5), (15, 7))))
_SCARF = "M0-35C24-35 31-14 29 4C28 16 24 24 30 36Q0 52-30 36C-24 24-28 16-29 4C-31-14-24-35 0-35Z"

PATIENTS = [
    Patient(BROWN, GOLD, MINT, _puffs(JET, 13, (-25, -27), (25, -27)),
            _hair(PARTED, JET) + _puffs(CORAL.base, 3.4, (-19, -24), (19, -24))),
    Patient(OLIVE, MINT, CORAL, "",
            _beard(GREY) + _moustache(GREY) + _mass("M-21-19C-21-46 21-46 21-19Z", GOLD.base)
            + svg.line("M-20-23H20", CORAL.shade, 5)
            + _mass("M-38-15Q0-28 38-15Q0-16-38-15Z", GOLD.light)),
    Patient(TAN, PINK, VIOLET, _mass("M-28 20C-38-48 38-48 28 20Z", JET),
            _hair("M-25-2C-30-40 30-40 25-2L20-13H-20Z", JET)
            + svg.line("M-28-6C-32-46 32-46 28-6", ICE.shade, 4)
            + svg.line("M-27-7V4M27-7V4", ICE.base, 9)),
    Patient(DARK, ICE, GOLD, _puffs(JET, 11, *(polar(25, a, 0, -4) for a in range(150, 391, 24))),
            _mass("M-24-17-27-31Q0-42 27-31L24-17Z", ICE.deep)
            + _mass("M-24-18H24Q0-6-24-18Z", PLUM) + svg.circle(0, -27, 4, GOLD.base)
            + _puffs(GOLD.base, 2.6, (-24, 7), (24, 7))),
    Patient(FAIR, VIOLET, ICE, "",
            _hair("M-25-3C-30-20-24-27-21-29L-20-36-12-33-6-40 1-34 10-39 13-32 22-33C27-24 28-14 "
                  "25-3L19-17 11-14 4-19-4-14-11-18-19-15Z", GINGER) + _FRECKLES + _glasses(PLUM)),
    Patient(OLIVE, CORAL, VIOLET, "",
            svg.cut(svg.ellipse(0, 0, 19.5, 21, "#000"), _mass(_SCARF, MINT.shade))
            + svg.ellipse(0, 0, 20.5, 22, "none", stroke=MINT.base, stroke_width=2.6)
            + svg.line("M-22 26Q0 38 24 20M-16 37Q6 42 25 29", MINT.deep, 1.3, opacity=0.5)),
    Patient(FAIR, GOLD, ICE, _puffs(GREY, 8, (-22, -14), (22, -14), (-24, -8), (24, -8)),
            _moustache(GREY) + _glasses(GOLD.deep)
            + svg.line("M-8-20Q0-22 8-20M-6-24Q0-25.5 6-24", "#d9a088", 1.1)
            + _mass("M0 33-10 28V38ZM0 33 10 28V38Z", CORAL.base)),
    Patient(FAIR, MINT, PINK, _mass("M-27-14Q-36 20-28 34H28Q36 20 27-14Z", "#f0b84a"),
            _mass(FRINGE, "#f0b84a") + _hair(DOME, VIOLET.shade)
            + svg.line("M-9-34V-27M0-35V-28M9-34V-27", VIOLET.deep, 2.6)
            + svg.line("M11 7 18 3", "#e0a060", 4.6) + svg.line("M14.4 5h.2", CREAM, 3)),
    Patient(BROWN, VIOLET, Ramp(WHITE, WHITE, CREAM, "#e0c8c8", PLUM), "",
            _mass(CROP, JET) + _moustache(JET)
            + _puffs("#e0c8c8", 12, (-17, -35), (0, -39), (17, -35))
            + _puffs(WHITE, 11, (-17, -36), (0, -40), (17, -36))
            + _mass("M-21-18V-29H21V-18Q0-22-21-18Z", WHITE)),
    Patient(TAN, ICE, CORAL, _mass("M14-30C44-36 44 4 34 22C26 12 28-4 18-14Z", CHESTNUT),
            _hair(PARTED, CHESTNUT) + svg.line("M-22-19Q0-33 22-19", GOLD.base, 3.4)
            + svg.line("M-17 34V54M17 34V54", GOLD.base, 7)),
    Patient(DARK, PINK, MINT, "",
            _hair(CROP, JET) + _beard(JET) + svg.line("M-22-15Q0-21 22-15", CORAL.base, 5.5)),
    Patient(TAN, GOLD, VIOLET, _mass("M20-14 38-8 31 0ZM20-14 33 8 23 8Z", ICE.shade),
            _mass("M-25-7C-29-42 29-42 25-7Q0-22-25-7Z", ICE.base) + _FRECKLES
            + _puffs(WHITE, 1.9, (-15, -20), (-5, -27), (2, -19), (10, -26), (17, -17))),
]


def _head(skin: str) -> str:
    shade = mix(skin, "#7a2438", 0.3)
    eyes = [svg.ellipse(x, -3, 2.7, 3.5, PLUM) + svg.circle(x - 0.9, -4.3, 1.1, WHITE)
            + svg.line(f"M{x - 3.5}-9.5q3.5-2.4 7 0", mix(skin, PLUM, 0.7), 1.4)
            for x in (-9.5, 9.5)]
    return "".join([
        svg.line("M0 14V28", shade, 17), _puffs(shade, 5, (-23, 0), (23, 0)),
        svg.ellipse(0, -3, 23, 26, shade), svg.ellipse(-0.8, -4, 22, 24.6, skin),
        _puffs(mix(skin, "#ff4d6a", 0.28), 4.4, (-14, 6), (14, 6)), *eyes,
        svg.line("M-2 3.5Q0 5.5 2 3.5", mix(skin, PLUM, 0.4), 1.4),
        svg.path("M-6.5 9.5Q0 11 6.5 9.5C5 18-5 18-6.5 9.5Z", "#6e1430"),
        svg.path("M-5.4 10.2Q0 11.4 5.4 10.2L4.6 12.4H-4.6Z", WHITE)])


def portrait(index: int) -> str:
    patient = PATIENTS[index]
    shirt = _mass("M-40 60C-40 34-22 29-10 27Q0 37 10 27C22 29 40 34 40 60Z", patient.shirt.base)
    figure = svg.at(0, 3, patient.behind, svg.line("M0 20V32", mix(patient.skin, "#7a2438", 0.3),
                                                   19), shirt, _head(patient.skin),
                    patient.in_front)
    return "".join([
        svg.circle(0, 0, RADIUS, patient.backdrop.deep),
        svg.clipped(svg.circle(0, 0, RADIUS - 3, WHITE),
                    svg.circle(0, 0, RADIUS, patient.backdrop.shade),
                    svg.circle(-6, -8, 46,
                               mix(patient.backdrop.shade, patient.backdrop.light, 0.5)),
                    figure),
        svg.circle(0, 0, RADIUS - 2.6, "none", stroke=CREAM, stroke_width=3)])


SPRITES = [Sprite("patient", 112, 112, portrait, len(PATIENTS))]
