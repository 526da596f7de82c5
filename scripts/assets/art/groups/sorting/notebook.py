"""A plate for each page of the Clinic's notebook."""

from collections.abc import Callable

from art import svg, symbols
from art.finish import candy, disc, glint, glow, solid, streak, stroked
from art.geometry import polar, star
from art.groups.sorting import biology, patients
from art.groups.sorting.bodies import STEEL, bell, body_cell, face, helix, lens, rogue_cell
from art.model import Sprite
from art.palette import CORAL, GOLD, GROUND, HEART, ICE, IVORY, MINT, PINK, VIOLET, WHITE, Ramp, mix

WIDTH, HEIGHT = 320, 240


def _building_blocks() -> str:
    wall = [body_cell(-112 + 50 * column + 25 * (row % 2), 72 - 44 * row, 26,
                      "glad" if (row + column) % 2 else None)
            for row, count in enumerate((4, 3, 3, 2)) for column in range(count)]
    rogues = [rogue_cell(x, y, size, "cross", seed)
              for x, y, size, seed in ((118, 28, 20, 2), (84, 6, 17, 3), (104, 70, 27, 1))]
    return "".join(wall + rogues) + glint(30, -72, 9)


def _biopsy() -> str:
    return svg.at(0, 0, biology.microscope(), scale=1.2)


def _copying() -> str:
    handle = svg.at(58, 20, candy(stroked("M38 38 68 68", 15), GOLD, 60))
    return "".join([svg.at(0, -14, helix(360, 30), turn=-14), handle,
                    svg.at(46, 2, lens(56, svg.at(20, 0, helix(220, 42, (3,)), turn=-14))),
                    glint(-96, -72, 9), glint(-60, 70, 6, ICE.light)])


def _friends() -> str:
    heart = svg.at(0, -66, candy(solid(symbols.HEART, 2), HEART, 16, 1.4), scale=1.9)
    return "".join([svg.at(-96, 22, patients.portrait(4), scale=0.92, turn=-8),
                    svg.at(96, 22, patients.portrait(0), scale=0.92, turn=8),
                    svg.at(0, 36, patients.portrait(11), scale=1.1), heart,
                    glint(-58, -64, 8), glint(62, -78, 6, PINK.light)])


def _nuclei() -> str:
    return (svg.at(-74, -14, lens(66, body_cell(0, 0, 48)))
            + svg.at(74, 16, lens(66, rogue_cell(0, 0, 50, seed=4))) + glint(24, -80, 8))


def _signals() -> str:
    lamps = [svg.at(0, y, candy(disc(13), ramp, 13), opacity=opacity)
             for y, ramp, opacity in ((-32, CORAL, 1), (0, GOLD, 0.25), (32, MINT, 0.25))]
    light = "".join([candy(stroked("M0 40V170", 9), STEEL, 90),
                     candy(solid("M-12-42H12V42H-12Z", 22), Ramp(*STEEL[1:], GROUND), 30),
                     svg.rect(-18, -50, 36, 100, "#241634", rx=15), *lamps,
                     glow(0, -32, 46, CORAL.base, 0.5)])
    return "".join([svg.at(8, -42, light), body_cell(-116, 68, 27, "glad"),
                    body_cell(-52, 62, 34, "glad"), streak(84, 52, 70, 40, VIOLET.base, -8),
                    rogue_cell(104, 48, 36, "cross")])


def _hand() -> str:
    fingers = "M-24 20-44-44M-8 10-16-66M10 10 14-68M24 20 42-48M20 50 66 14"
    shape = stroked(fingers, 21)
    palm = solid("M-26 6H26L28 52 16 76V140H-18V76L-28 52Z", 16)
    skin = Ramp("#fff0e0", "#f8cfa6", patients.TAN, "#c4825a", "#5e2c22")
    hand = candy(lambda paint, grow: shape(paint, grow) + palm(paint, grow), skin, 80, 3)
    motes = [svg.circle(x, y, size, PINK.light, opacity=0.8)
             for x, y, size in ((-33, -62, 3), (-38, -76, 2), (-1, -78, 3), (0, -93, 2),
                                (33, -66, 3), (39, -80, 2), (56, -16, 3), (68, -26, 2))]
    return "".join([svg.at(-58, 6, hand, *motes), body_cell(92, 34, 38, "asleep"),
                    *(body_cell(x, y, size) for x, y, size in ((100, -26, 12), (80, -54, 8),
                                                               (106, -76, 5)))])


def _benign() -> str:
    huddle = [body_cell(*polar(46, angle), 25, "glad" if angle % 120 else "asleep")
              for angle in range(0, 360, 60)]
    return "".join([
        svg.circle(0, 0, 86, svg.ball((0.5, MINT.base, 0.05), (1, MINT.base, 0.35), x=0.5, y=0.5,
                                      radius=0.5), stroke=MINT.light, stroke_width=3.5),
        *huddle, body_cell(0, 0, 26, "glad"), svg.at(94, 62, symbols.accept_badge(), scale=0.56),
        glint(-84, -66, 10)])


def _medicine() -> str:
    bag = solid("M-26-40H26V26L8 44H-8L-26 26Z", 16)
    drip = "".join([
        candy(stroked("M0 50C0 110 70 104 86 76", 5), IVORY, 60, 0.8),
        candy(stroked("M0-48V-130", 5), STEEL, 60, 0.8), candy(bag, IVORY, 50, 2.4),
        candy(solid("M-23-14Q-10-22 0-14T23-14V24L6 41H-6L-23 24Z", 8), ICE, 40, 2, 0),
        svg.line("M0 2V22M-10 12H10", WHITE, 6)])
    drops = [svg.at(x, y, candy(solid("M0-11C5-4 7-1 7 3A7 7 0 0 1-7 3C-7-1-5-4 0-11Z"), ICE, 9, 1))
             for x, y in ((6, 18), (30, -34), (84, -58), (128, -24), (44, 74), (122, 66))]
    return "".join([svg.at(-94, -22, drip), rogue_cell(56, 16, 31, "cross", 2),
                    rogue_cell(100, 20, 29, "asleep", 3), *drops])


def _beams() -> str:
    light = svg.linear(0, 0, 112, 0, (0, GOLD.light, 0.9), (1, GOLD.base, 0.3))
    beam = (svg.path("M0-5 112-20V20L0 5Z", light)
            + candy(solid("M-16-12H0L8-7V7L0 12H-16Z", 5), IVORY, 18))
    beams = [svg.at(*polar(112, angle, 0, 26), beam, turn=angle + 180) for angle in (205, 270, 335)]
    return "".join([
        svg.circle(0, 26, 124, "none", stroke=STEEL.shade, stroke_width=7, opacity=0.7), *beams,
        body_cell(-68, 72, 24, "glad"), body_cell(68, 72, 24, "glad"),
        glow(0, 26, 62, GOLD.light, 0.9), rogue_cell(0, 26, 29, "cross"), glint(18, 4, 12)])


def _defender() -> str:
    tufts = "".join(svg.at(*polar(50, angle), candy(disc(9), IVORY, 9, 1.2))
                    for angle in range(0, 360, 30))
    guard = tufts + candy(disc(50), IVORY, 50, 4) + svg.at(6, -4, face(1.7, "glad"))
    return "".join([
        svg.path("M-10 10 170-70V90Z", svg.linear(0, 0, 160, 0, (0, GOLD.light, 0.6),
                                                  (1, GOLD.light, 0.05))),
        svg.at(-72, 0, guard), svg.at(-108, 52, symbols.shield(), scale=1.5, turn=-10),
        svg.at(-6, 12, candy(solid("M-22-5H0L12-10V10L0 5H-22Z", 5), GOLD, 16), turn=-2),
        rogue_cell(104, 10, 32, "cross", 5), glint(40, -74, 8)])


def _hope() -> str:
    confetti = [svg.at(x, y, candy(solid(star(5, 10, 5), 2), ramp, 10, 1), turn=x, scale=size)
                for x, y, size, ramp in ((-120, -72, 1.2, MINT), (-76, -30, 0.8, PINK),
                                         (118, -66, 1.3, ICE), (84, -22, 0.8, CORAL),
                                         (-62, -92, 0.7, ICE), (66, -94, 0.8, MINT))]
    return "".join([glow(0, -10, 130, GOLD.base, 0.45), *confetti,
                    svg.at(0, -12, bell(), scale=1.45, turn=-12),
                    svg.at(-104, 62, patients.portrait(2), scale=0.76, turn=-8),
                    svg.at(104, 62, patients.portrait(11), scale=0.76, turn=8)])


PLATES: list[tuple[Callable[[], str], Ramp]] = [
    (_building_blocks, PINK), (_biopsy, MINT), (_copying, VIOLET), (_friends, CORAL),
    (_nuclei, ICE), (_signals, ICE), (_hand, VIOLET), (_benign, MINT), (_medicine, PINK),
    (_beams, VIOLET), (_defender, ICE), (_hope, CORAL)]


def _plate(page: int) -> str:
    draw, ramp = PLATES[page]
    ground = svg.radial(-20, -20, 230, (0, mix(ramp.deep, ramp.shade, 0.3)),
                        (1, mix(ramp.deep, GROUND, 0.6)))
    return svg.rect(-200, -160, 400, 320, ground) + draw()


SPRITES = [Sprite("plate", WIDTH, HEIGHT, _plate, len(PLATES), tiles=True)]
