"""Letters as outlines, so that no picture depends on an installed font."""

import functools
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from art.svg import number
from project import ASSETS


@functools.cache
def _font() -> Any:
    return TTFont(ASSETS / "fonts/Nunito-Black.ttf")


def letter(character: str, size: float) -> tuple[str, float]:
    """The outline, centred on x = 0 and standing on y = 0, and the width it takes up."""
    font = _font()
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(character)]]
    scale = size / font["head"].unitsPerEm
    width = glyph.width * scale
    pen = SVGPathPen(glyphs, ntos=number)
    glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, -width / 2, 0)))
    return pen.getCommands(), width
