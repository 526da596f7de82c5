"""Objects that appear on several sheets. Each is about 42 units across unless it says otherwise."""

from art import svg
from art.finish import candy, disc, solid, stroked
from art.geometry import arc, crescent, polar, polygon, polyline, star
from art.palette import CORAL, CREAM, GOLD, ICE, MINT, PINK, PLUM, VIOLET, WHITE, Ramp, mix

SHIELD = "M0-20Q8-14.5 17-14.5V-1Q17 13 0 20.5Q-17 13-17-1V-14.5Q-8-14.5 0-20Z"
HEART = "M0 14C-6 10-16 3-16-5.5C-16-15-4.5-17 0-8.5C4.5-17 16-15 16-5.5C16 3 6 10 0 14Z"
TICK = "M-9 1-3 7 9-7"
CROSS = "M-7.5-7.5 7.5 7.5M7.5-7.5-7.5 7.5"


def shield() -> str:
    field = svg.linear(-10, -16, 10, 18, (0, GOLD.base), (1, mix(GOLD.shade, GOLD.deep, 0.15)))
    inlay = svg.inner_edge(1, 1.6, 0.8, GOLD.deep, 0.7, svg.path(SHIELD, field), svg.clipped(
        svg.path(SHIELD, WHITE), svg.rect(-20, -22, 20, 44, WHITE, opacity=0.2)))
    plus = "M0-7V6M-6.5-.5H6.5"
    return svg.shared(candy(solid(SHIELD, 1.5), GOLD, 20), svg.at(0, 0, inlay, scale=0.76),
                      svg.at(0.5, 1, svg.line(plus, GOLD.deep, 5, opacity=0.55)),
                      svg.line(plus, GOLD.shine, 4.6))


def flake_outline(radius: float) -> str:
    arms = []
    for angle in range(30, 390, 60):
        fork = polar(radius * 0.58, angle)
        arms.append(polyline((0, 0), polar(radius, angle))
                    + polyline(polar(radius * 0.32, angle - 52, *fork), fork,
                               polar(radius * 0.32, angle + 52, *fork)))
    return "".join(arms)


def snowflake() -> str:
    core = star(3, 5, 5)
    return svg.shared(candy(stroked(flake_outline(19.5) + core, 3.8), ICE, 20, 1.1),
                      svg.plump(core, ICE.shade, 1), svg.at(0, 0, svg.path(core, WHITE), scale=0.7))


def dial(ramp: Ramp) -> str:
    """A rim of radius 20 round a cream face, without hands."""
    face = svg.circle(0, 0, 15.2, svg.ball((0.3, WHITE), (1, mix(CREAM, ramp.base, 0.3))))
    marks = [svg.line(polyline(polar(13, angle), polar(12.4 if angle % 90 else 11.2, angle)),
                      ramp.deep, 0.9 if angle % 90 else 1.4) for angle in range(0, 360, 30)]
    return svg.shared(candy(disc(20), ramp, 20, 1.4), svg.circle(0, 0, 15.9, ramp.shade),
                      svg.inner_edge(0.9, 1.3, 0.7, ramp.deep, 0.45, face), *marks)


def needle(angle: float, length: float, width: float, colour: str = PLUM) -> str:
    return svg.line(polyline((0, 0), polar(length, angle)), colour, width)


def stopwatch(ramp: Ramp = VIOLET, sweep: str = VIOLET.base) -> str:
    crown = svg.at(0, -24.5, candy(stroked("M-4-.5H4M0 0V5", 4.4), ramp, 5, 0.8))
    button = svg.at(*polar(22.5, -45), candy(solid("M-2-1H2V4H-2Z", 2), ramp, 4, 0.7), turn=45)
    elapsed = svg.path(arc(10.6, -90, 30) + "L0 0Z", sweep, opacity=0.75)
    return svg.shared(svg.at(0, 3, crown, button, dial(ramp), elapsed, needle(30, 10.5, 2.5),
                             svg.circle(0, 0, 2.6, PLUM), svg.circle(0, 0, 1, ramp.base),
                             scale=0.89))


def skull() -> str:
    head = ("M0-19C12-19 19-11.5 19-2C19 4 16 8 11 10V15Q11 19.5 6.5 19.5H-6.5"
            "Q-11 19.5-11 15V10C-16 8-19 4-19-2C-19-11.5-12-19 0-19Z")
    eyes = [svg.at(x, -1, svg.ellipse(0, 0.8, 5.4, 5.8, PINK.light),
                   svg.ellipse(0, 0, 5.3, 5.7, svg.ball((0, PLUM), (1, PINK.deep))),
                   svg.circle(-1.6, -2, 1.8, WHITE), svg.circle(1.8, 2, 0.8, PINK.light))
            for x in (-8, 8)]
    return svg.shared(candy(solid(head), PINK, 20, 2.2), *eyes,
                      svg.plump("M0 6 1.7 9H-1.7Z", PINK.deep, 1.5),
                      svg.line("M-3.7 14.5V19M3.7 14.5V19", PINK.deep, 1.7),
                      svg.at(0, 0, svg.path(crescent(15.3, 218, 262, 2.6), WHITE), opacity=0.85))


def coin_face() -> str:
    """Radius 15."""
    drop = "M0-7.5C3-3 5.2-.8 5.2 2A5.2 5.2 0 0 1-5.2 2C-5.2-.8-3-3 0-7.5Z"
    well = svg.circle(0, 0, 11, svg.linear(-8, -8, 8, 8, (0, "#f0a236"), (1, "#ffc850")))
    return svg.shared(candy(disc(15), GOLD, 15, 1.2, 0.9),
                      svg.inner_edge(0.6, 0.9, 0.4, GOLD.deep, 0.6, well),
                      svg.at(0.5, 0.8, svg.path(drop, GOLD.deep), opacity=0.55),
                      svg.path(drop, svg.ball((0, GOLD.shine), (1, GOLD.light))))


def _badge(plate: str, ramp: Ramp, mark: str, inset: str) -> str:
    engraved = svg.line(mark, ramp.deep, 6.2)
    return plate + inset + svg.at(0, 0, svg.at(0.35, 0.6, svg.line(mark, ramp.light, 6.2)),
                                  svg.inner_edge(0.5, 0.9, 0.5, PLUM, 0.6, engraved), scale=2.3)


def accept_badge() -> str:
    """104 across."""
    ring = svg.circle(0, 0, 43, "none", stroke=MINT.shine, stroke_width=2, opacity=0.45)
    return _badge(candy(disc(51), MINT, 52, 3.6, 1.5), MINT, TICK, ring)


def reject_badge() -> str:
    """104 across."""
    def octagon(radius: float) -> str:
        return polygon(*(polar(radius, 22.5 + 45 * i) for i in range(8)))

    ring = svg.line(octagon(46), CORAL.shine, 2, opacity=0.45)
    return _badge(candy(solid(octagon(48.5), 12), CORAL, 52, 3.6, 1.5), CORAL, CROSS, ring)
