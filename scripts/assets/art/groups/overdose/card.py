"""The illustration for the title screen's card."""

from art import svg
from art.finish import glint, glow
from art.groups.overdose import tools, viruses
from art.model import mode_card
from art.palette import MINT


def _card() -> str:
    lights = [glow(x, y, 52, ramp.base, 0.5)
              for (x, y), ramp in zip(((-50, -16), (-14, 20), (40, 12)), tools.VITAMINS)]
    drops = [svg.circle(x, y, radius, "#ffe83c") for x, y, radius in
             ((-2, 6, 3.4), (-10, 0, 2.2), (4, 15, 2.4), (-5, -9, 1.6), (12, 19, 1.5))]
    return "".join([
        svg.ellipse(0, 0, 106, 73, svg.haze(MINT.shade, 0.2)), *lights,
        svg.at(-66, -32, viruses.coloured(viruses.berserker(0), "#ff3038"), scale=1.05),
        svg.at(70, 38, viruses.coloured(viruses.terminator(1), "#3868ff"), turn=10, scale=1.05),
        svg.at(-34, 28, viruses.coloured(viruses.noob(2), "#ffe020"), scale=1.4, turn=-8), *drops,
        svg.at(47, -25, tools.liquid(0, "#ffe020"), tools.syringe(0), turn=14, scale=0.98),
        svg.at(20, 52, tools.capsule(1), scale=0.7, turn=-20),
        glint(-18, -48, 8), glint(92, -6, 5, MINT.light), glint(-90, 22, 5)])


SPRITES = [mode_card("overdose", _card)]
