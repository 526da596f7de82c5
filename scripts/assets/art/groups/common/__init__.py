"""What the menus and every game share."""

from art.groups.common import (achievements, backdrop, faces, gestures, icons, logo, marrow,
                               particles, powers, scenery, shop, status)
from art.model import Sheet

SHEETS = [
    Sheet("hud", [*status.SPRITES, *gestures.SPRITES, *powers.SPRITES]),
    # A sheet is loaded whole, and the title needs only this one of those.
    Sheet("coin", [status.COIN]),
    # Sharing a palette with coloured sprites would leave these slightly off white.
    Sheet("glyphs", icons.SPRITES, colours=48),
    Sheet("particles", particles.SPRITES, colours=48),
    Sheet("marrow", marrow.SPRITES, colours=192),
    Sheet("pointers", gestures.POINTERS, colours=None),
    Sheet("icon", [logo.APP_ICON], colours=None),
    Sheet("menu_backdrop", backdrop.SPRITES, opaque=True, quality=87),
    Sheet("title", [logo.LOGO]),
    Sheet("scenery", scenery.SPRITES, colours=80),
    Sheet("shop", [*shop.SPRITES, status.BIG_STAR]),
    Sheet("achievements", achievements.SPRITES),
    Sheet("faces", faces.SPRITES, on_demand=True),
]
