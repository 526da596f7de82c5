"""Films a few seconds of Patrol, played at a person's pace, as a GIF."""

import math
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageChops

from driver import Game, Json, Refused
from tour_patrol_runs import clear_stretch, sort_at_once

# The run was chosen for its scene: a chain of nine that finishes the Spitter.
SEED = 1
STRETCH = 6
WISHES = ("long-thread", "wide-lens", "scanner", "quick-focus")
LAST_HEALTH = 2600  # the tumour's, as the film starts
CROWD = 7  # cancer cells
HIGH, LOW = 110, 430  # a cell between these is in full view, and in no danger of leaving
MOST_MARKS = 5
BERTH = 50  # that a chain gives to the opposite mark
HAND_UNITS_A_FRAME = 55
PAYOFF_FRAMES = 34

TICKS_A_FRAME = 3
SIZE = (640, 360)
UNCHANGED = 255  # the palette's one spare colour
UNSEEN_GAP = 16  # of 255, in each of red, green and blue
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
        self.is_filming = False
        self.frames: list[Image.Image] = []
        self.x, self.y = 640.0, 420.0
        self.pointers = pointer_frames(pointers)

    def shoot(self) -> None:
        self.game.do(f"shot {self.scratch}")
        pointer = self.pointers[pointer_shape(self.game.round())]
        corner = (round(self.x) - POINTER_SIZE // 2, round(self.y) - POINTER_SIZE // 2)
        frame = Image.open(self.scratch).convert("RGB")
        frame.paste(pointer, corner, pointer)
        self.frames.append(frame.resize(SIZE, Image.Resampling.LANCZOS))

    def roll(self, frames: int = 1) -> None:
        for _ in range(frames):
            self.game.do(f"move {self.x} {self.y}", f"step {TICKS_A_FRAME}")
            if self.is_filming:
                self.shoot()

    def distance(self, place: Json) -> float:
        return math.hypot(place["x"] - self.x, place["y"] - self.y)

    def cells(self) -> list[Json]:
        """Those in the vessel that can be picked up, from the nearest."""
        state = self.game.round()
        return sorted((cell for cell in state["cells"] if cell["y"] > HIGH
                       and cell["kind"] != "white" and cell["id"] not in state["chain"]),
                      key=self.distance)

    def glide(self, place: Json) -> None:
        """If the place is a cell, the hand follows it as it drifts."""
        x, y = self.x, self.y
        frames = 1 + math.ceil(self.distance(place) / HAND_UNITS_A_FRAME)
        for frame in range(1, frames + 1):
            place = next((cell for cell in self.cells() if cell["id"] == place.get("id")), place)
            along = (1 - math.cos(math.pi * frame / frames)) / 2
            self.x, self.y = x + (place["x"] - x) * along, y + (place["y"] - y) * along
            self.roll()

    def is_clear(self, place: Json) -> bool:
        """Whether a chain of crosses can go straight there without being scattered."""
        way = [(self.x + (place["x"] - self.x) * step / 20,
                self.y + (place["y"] - self.y) * step / 20) for step in range(1, 21)]
        return all(math.dist(point, (cell["x"], cell["y"])) > BERTH for point in way
                   for cell in self.cells()
                   if cell["marked"] and not cell["cancer"] and cell["kind"] != "platelet")

    def cancer_cells(self, marked: bool) -> list[Json]:
        return [cell for cell in self.cells() if cell["cancer"] and cell["marked"] == marked]

    def mark(self) -> None:
        for _ in range(MOST_MARKS):
            for cell in self.cancer_cells(marked=False)[:1]:
                self.glide(cell)
                self.roll(5)

    def sweep(self) -> None:
        """From the far side of the vessel to Reject."""
        self.glide(max(self.cancer_cells(marked=True), key=lambda cell: float(cell["x"])))
        self.game.do("down")
        self.roll()
        for _ in self.cancer_cells(marked=True):
            cells = [cell for cell in self.cancer_cells(marked=True) if self.is_clear(cell)]
            if cells:
                self.glide(min(cells, key=lambda cell: self.distance(cell) - float(cell["x"])))
        self.glide(self.game.round()["zones"]["reject"])
        self.game.do("up")


def changes(frames: list[Image.Image]) -> Iterator[Image.Image]:
    """Each frame after the first, transparent wherever what is on show is near enough."""
    shown = frames[0].convert("RGB")
    for frame in frames[1:]:
        wanted = frame.convert("RGB")
        red, green, blue = ImageChops.difference(shown, wanted).split()
        gaps = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        same = gaps.point(lambda gap: 255 if gap <= UNSEEN_GAP else 0)
        shown = Image.composite(shown, wanted, same)
        result = frame.copy()
        result.paste(UNCHANGED, mask=same)
        yield result


def save_gif(pictures: list[Image.Image], target: Path) -> None:
    # One palette and no dithering leave the still parts alike, which is what a GIF can compress.
    samples = pictures[::8]
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for row, frame in enumerate(samples):
        strip.paste(frame, (0, SIZE[1] * row))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    palette.putpalette(palette.getpalette()[:3 * UNCHANGED])
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in pictures]
    frames[0].save(target, save_all=True, append_images=changes(frames), loop=0,
                   duration=1000 * TICKS_A_FRAME // 60, transparency=UNCHANGED, disposal=1,
                   optimize=False)


def go_shopping(game: Game) -> None:
    """At a rest, for the tools that make long chains."""
    for _ in range(4):
        offers = game.round()["offers"]
        for number, tool in enumerate(offers, 1):
            if tool in WISHES and f"offer-{number}" in game.button_ids():
                game.click(f"offer-{number}")
                game.do("step 30")
        game.click("refresh")
        game.do("step 30")
    game.click("continue")


def travel(game: Game) -> None:
    """To the tumour that is filmed."""
    for _ in range(STRETCH - 1):
        clear_stretch(game)
        go_shopping(game)
    game.do("step 30")


def await_crowd(game: Game, most_health: float) -> None:
    """Until the vessel has a long chain's worth of cancer cells, and the tumour is so weak."""
    while True:
        state = game.round()
        is_weak = state["tumour_health"] <= most_health
        crosses = sum(cell["cancer"] and cell["y"] > HIGH for cell in state["cells"])
        if state["phase"] != "play" or (is_weak and crosses >= CROWD):
            return
        sort_at_once(game, [cell for cell in state["cells"] if cell["y"] > LOW or not is_weak])
        game.do("move 640 600", "step 9")


def film(program: Path, pointers: Path, target: Path) -> None:
    with (Game(program, "--headless", "--mode", "patrol", "--seed", str(SEED)) as game,
          tempfile.TemporaryDirectory() as scratch):
        travel(game)
        camera = Camera(game, pointers, Path(scratch))
        # One chain goes before, unseen, since single cells would not wear the tumour down in time.
        for camera.is_filming in (False, True):
            await_crowd(game, LAST_HEALTH if camera.is_filming else math.inf)
            camera.mark()
            camera.sweep()
        camera.roll(PAYOFF_FRAMES)
        if game.round()["tumour_health"] > 0:
            raise Refused("the chain no longer beats the tumour: the film needs another seed")
    save_gif(camera.frames, target)
