"""The illustration for the title screen's mode card."""

from art import svg
from art.finish import glint
from art.groups.outbreak import defender, effects, zombies
from art.groups.outbreak.zombies import Breed, Leer
from art.model import mode_card


def _card() -> str:
    return "".join([
        svg.ellipse(0, 0, 106, 73, svg.haze(zombies.ROT.shade, 0.4)),
        svg.at(-76, 42, zombies.whole(Breed.PACK, -28), scale=0.56),
        svg.at(-72, -36, zombies.whole(Breed.WEAVER, 28), scale=0.62),
        svg.at(-4, 8, defender.whole(defender.BRACED), scale=0.86),
        svg.at(68, -28, zombies.whole(Breed.SHAMBLER, 150, Leer.HUNGRY),
               effects.reticle(), scale=0.72),
        glint(62, 46, 7), glint(-22, -56, 5, zombies.ROT.light), glint(88, 30, 4)])


SPRITES = [mode_card("outbreak", _card)]
