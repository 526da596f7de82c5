"""Turns a packed sheet into its SVG source and its pictures."""

import io
import math
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from art import encode, svg
from art.model import Layout, Sprite

# The most alpha, out of 255, that a frame's outermost pixels may have.
BORDER_ALPHA = 3
# librsvg blurs as if nothing lay beyond the canvas, so large frames get this much to spare.
OVERSCAN = 24


def _frame(sprite: Sprite, frame: int) -> str:
    return svg.at(sprite.width / 2, sprite.height / 2, sprite.draw(frame))


def write_source(layout: Layout, folder: Path) -> None:
    frames = []
    for placement in layout.placements:
        sprite = placement.sprite
        for frame in range(sprite.frames):
            x, y = placement.corner(frame)
            frames.append(svg.tag("svg", _frame(sprite, frame), id=f"{sprite.name}-{frame}",
                                  x=x, y=y, width=sprite.width, height=sprite.height))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{layout.sheet.name}.svg").write_text(
        svg.document(layout.width, layout.height, "\n".join(frames)))


def _rasterise(sprite: Sprite, frame: int, scale: int) -> Image.Image:
    """One frame alone: librsvg gives each filter a whole canvas, which makes whole sheets slow."""
    spare = OVERSCAN if sprite.width > 10 * OVERSCAN else 0
    source = svg.document(sprite.width + 2 * spare, sprite.height + 2 * spare,
                          svg.at(spare, spare, _frame(sprite, frame)))
    png = subprocess.run(["rsvg-convert", f"--zoom={scale}"], input=source.encode(), check=True,
                         stdout=subprocess.PIPE).stdout
    return ImageOps.crop(Image.open(io.BytesIO(png)).convert("RGBA"), spare * scale)


def _check_border(picture: Image.Image, name: str) -> None:
    alpha = np.asarray(picture)[..., 3]
    if max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) > BORDER_ALPHA:
        raise ValueError(f"{name} is cut off by the border of its frame")


def _paste(sheet: Image.Image, picture: Image.Image, x: int, y: int, tiles: bool) -> None:
    if tiles:
        # Filtering reads one pixel beyond a frame. Were that clear, each join would show.
        padded = np.pad(np.asarray(picture), ((1, 1), (1, 1), (0, 0)), mode="edge")
        sheet.paste(Image.fromarray(padded), (x - 1, y - 1))
    else:
        sheet.paste(picture, (x, y))


def _compose(layout: Layout) -> dict[int, Image.Image]:
    scales = range(1, layout.sheet.largest_scale + 1)
    # Every scale divides this one, so a single render shrinks exactly to each of them.
    master = math.lcm(*scales)
    sheets = {s: Image.new("RGBA", (layout.width * s, layout.height * s)) for s in scales}
    for placement in layout.placements:
        sprite = placement.sprite
        for frame in range(sprite.frames):
            picture = _rasterise(sprite, frame, master)
            if not (sprite.tiles or layout.sheet.opaque):
                _check_border(picture, f"frame {frame} of {sprite.name}")
            x, y = placement.corner(frame)
            for scale, sheet in sheets.items():
                _paste(sheet, picture.reduce(master // scale), x * scale, y * scale, sprite.tiles)
    return sheets


def write_pictures(layout: Layout, folder: Path) -> list[Path]:
    sheet = layout.sheet
    folder.mkdir(parents=True, exist_ok=True)
    paths = []
    for scale, picture in _compose(layout).items():
        path = folder / f"{sheet.name}@{scale}x.{'jpg' if sheet.opaque else 'png'}"
        if sheet.opaque:
            encode.save_jpeg(picture, path, sheet.quality)
        else:
            encode.save_png(picture, path, sheet.colours)
        paths.append(path)
    return paths
