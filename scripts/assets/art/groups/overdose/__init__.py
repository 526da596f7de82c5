"""Overdose."""

from art.groups.overdose import card, instruments, patient, tools, viruses, wound
from art.model import Sheet

SHEETS = [
    Sheet("wound", wound.SPRITES, opaque=True, quality=76),
    Sheet("patient", patient.SPRITES, colours=76),
    Sheet("viruses", viruses.SPRITES, colours=36),
    Sheet("tools", tools.SPRITES + instruments.SPRITES + viruses.SPELLS, colours=192),
    Sheet("sprays", tools.SPRAYS, colours=22),
    Sheet("card", card.SPRITES, colours=140),
]
