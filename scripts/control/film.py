"""Films a few seconds of Endless, played at a person's pace, as a GIF."""

import math
import tempfile
from pathlib import Path

from PIL import Image, ImageChops

import sorter
from driver import Game, Json

TICKS_A_FRAME = 3
SIZE = (640, 360)
UNCHANGED = 255  # the palette's one spare colour
POINTER_SIZE = 32
POINTER_PITCH = 36  # from one frame of their sheet to the next
ARROW, OPEN_HAND, CLOSED_HAND = 0, 2, 3  # frames, in the order of PointerShape


def pointer_frames(path: Path) -> list[Image.Image]:
    sheet = Image.open(path).convert("RGBA")
    return [sheet.crop((left, top, left + POINTER_SIZE, top + POINTER_SIZE))
            for top in range(0, sheet.height - POINTER_SIZE + 1, POINTER_PITCH)
            for left in range(0, sheet.width - POINTER_SIZE + 1, POINTER_PITCH)]


def pointer_shape(round_state: Json) -> int:
    if round_state["held"]:
        return CLOSED_HAND
    return OPEN_HAND if round_state["hovered"] else ARROW


class Camera:
    """Moves the pointer smoothly and keeps a picture of each step, with the pointer drawn in."""

    def __init__(self, game: Game, pointers: Path, scratch: Path) -> None:
        self.game = game
        self.scratch = scratch / "frame.png"
        self.frames: list[Image.Image] = []
        self.x, self.y = 640.0, 420.0
        self.pointers = pointer_frames(pointers)

    def roll(self, frames: int = 1) -> None:
        for _ in range(frames):
            self.game.do(f"move {self.x} {self.y}", f"step {TICKS_A_FRAME}",
                         f"shot {self.scratch}")
            pointer = self.pointers[pointer_shape(self.game.round())]
            corner = (round(self.x) - POINTER_SIZE // 2, round(self.y) - POINTER_SIZE // 2)
            frame = Image.open(self.scratch).convert("RGB")
            frame.paste(pointer, corner, pointer)
            self.frames.append(frame.resize(SIZE, Image.Resampling.LANCZOS))

    def glide(self, place: Json, frames: int) -> None:
        x, y = self.x, self.y
        for frame in range(1, frames + 1):
            along = (1 - math.cos(math.pi * frame / frames)) / 2
            self.x, self.y = x + (place["x"] - x) * along, y + (place["y"] - y) * along
            self.roll()

    def sort(self, cell: Json) -> None:
        self.glide({"x": cell["x"], "y": cell["y"] + 12}, 7)
        self.roll(8)
        self.game.do("down")
        self.glide(sorter.zone_for(self.game.round(), cell), 8)
        self.game.do("up")
        self.roll(3)


def changes(before: Image.Image, after: Image.Image) -> Image.Image:
    """The later frame, transparent wherever it is the same as the earlier one."""
    old, new = (Image.frombytes("L", SIZE, frame.tobytes()) for frame in (before, after))
    same = ImageChops.difference(old, new).point(lambda gap: 0 if gap else 255)
    result = after.copy()
    result.paste(UNCHANGED, mask=same)
    return result


def save_gif(pictures: list[Image.Image], target: Path) -> None:
    # One palette and no dithering leave the still parts alike, which is what a GIF can compress.
    samples = pictures[::8]
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for row, frame in enumerate(samples):
        strip.paste(frame, (0, SIZE[1] * row))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    palette.putpalette(palette.getpalette()[:3 * UNCHANGED])
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in pictures]
    frames[0].save(target, save_all=True, append_images=map(changes, frames, frames[1:]), loop=0,
                   duration=1000 * TICKS_A_FRAME // 60, transparency=UNCHANGED, disposal=1,
                   optimize=False)


def film(game: Game, pointers: Path, target: Path) -> None:
    sorter.keep_up(game, 3900, spare=9)
    with tempfile.TemporaryDirectory() as scratch:
        camera = Camera(game, pointers, Path(scratch))
        for turn, cancer in enumerate((False, True, False, True, False)):
            if turn == 3:
                game.do("key X")
            camera.sort(sorter.await_cell(game, cancer))
    save_gif(camera.frames, target)
