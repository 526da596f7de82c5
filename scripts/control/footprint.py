"""What a program costs, seen from outside it: time to its first picture, CPU, memory and lag."""

import contextlib
import ctypes
import ctypes.util
import random
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from desktop import Desktop, running
from driver import Game, Json

PATIENCE_SECONDS = 20
CELL_RED = 170  # a cell has at least this much, and the zones have less


class Footprint(NamedTuple):
    cpu_shown: float
    cpu_minimised: float
    peak_megabytes: float


def cpu_percent(pid: int, seconds: float = 2) -> float:
    """Of one core, over all its threads."""
    def nanoseconds() -> int:
        return sum(int(path.read_text().split()[0])
                   for path in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    before = nanoseconds()
    time.sleep(seconds)
    return (nanoseconds() - before) / seconds / 1e7


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def shows_picture(desk: Desktop) -> bool:
    """More than eight colours in the middle of the screen."""
    return len({desk.pixel(desk.width // 2 + x, desk.height // 2 + y)
                for x in range(-270, 270, 23) for y in range(-170, 170, 17)}) > 8


@contextlib.contextmanager
def started(desk: Desktop, program: Path, language: str = "en") -> Iterator[tuple[int, float]]:
    """Its process id and the milliseconds to its first picture, with an empty home folder."""
    while shows_picture(desk):
        time.sleep(0.05)
    with tempfile.TemporaryDirectory() as home:
        start = time.monotonic()
        environment = {**desk.environment, "HOME": home, "LANGUAGE": language}
        with running(program, env=environment, cwd=home) as process:
            while not shows_picture(desk):
                if process.poll() is not None or time.monotonic() > start + PATIENCE_SECONDS:
                    raise SystemExit(f"{program} shows no picture")
                time.sleep(0.002)
            yield process.pid, 1000 * (time.monotonic() - start)


def first_picture_ms(desk: Desktop, program: Path) -> float:
    with started(desk, program) as (_, milliseconds):
        return milliseconds


def at_rest(desk: Desktop, program: Path) -> Footprint:
    with started(desk, program) as (pid, _):
        time.sleep(1.5)
        shown = cpu_percent(pid)
        desk.xdotool("getactivewindow", "windowminimize")
        time.sleep(0.5)
        return Footprint(shown, cpu_percent(pid), peak_megabytes(pid))


def on_the_title(desk: Desktop, program: Path, language: str) -> tuple[float, float]:
    """The milliseconds to it, and the peak megabytes."""
    with started(desk, program, language) as (pid, milliseconds):
        time.sleep(1.5)
        return milliseconds, peak_megabytes(pid)


def point_at(desk: Desktop, place: Json, *then: object) -> None:
    desk.xdotool("getactivewindow", "mousemove", "--window", "%1", round(place["x"]),
                 round(place["y"]), *then)


def cpu_on_a_still_screen(desk: Desktop, program: Path) -> float:
    with Game(program, "--headless") as game:
        button = game.button("settings")
    with started(desk, program) as (pid, _):
        time.sleep(0.5)
        point_at(desk, button, "click", 1)
        time.sleep(6)
        return cpu_percent(pid)


def memory_after_every_mode(desk: Desktop, program: Path) -> float:
    """A round of each mode to its results, with the power-ups, and then the other screens."""
    def click_if_there(*names: str) -> None:
        for name in names:
            if name in game.button_ids():
                game.click(name)
                time.sleep(0.3)

    with Game(program, "--live", environment=desk.environment) as game:
        for mode in ("endless", "timed", "patrol", "clinic", "outbreak", "overdose"):
            game.click(mode)
            time.sleep(0.3)
            click_if_there("level-1", "start")
            for key in "ZXCV":
                game.do("step 200", f"key {key}")
                time.sleep(0.3)
            while game.state()["screen"] == "play":
                click_if_there("continue")  # a patrol waits at its rests
                game.do("step 120")
                time.sleep(0.04)
            time.sleep(1)
            click_if_there("menu", "levels", "back")
        click_if_there("shop", "back", "help", "back", "settings", "back")
        return peak_megabytes(game.process.pid)


def pointer_lags(desk: Desktop, program: Path, count: int) -> list[float]:
    """Milliseconds from moving the X server's pointer until the dragged cell's red is under it."""
    xlib, xtest = (ctypes.CDLL(ctypes.util.find_library(name)) for name in ("X11", "Xtst"))
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(xlib.XOpenDisplay(desk.environment["DISPLAY"].encode()))
    chance = random.Random(1)
    lags = []
    with Game(program, "--live", "--mode", "endless", "--seed", "1",
              environment=desk.environment) as game:
        while not game.round()["held"]:
            time.sleep(0.5)
            for cell in game.round()["cells"][:1]:
                point_at(desk, cell, "mouseup", 1, "mousedown", 1, "sleep", 0.1)
        for turn in range(count):
            # Low in the two zones, where no other cell ever is.
            x, y = desk.width // 2 + (540 if turn % 2 else -540), desk.height // 2 + 190
            time.sleep(chance.uniform(0.06, 0.1))
            start = time.monotonic()
            xtest.XTestFakeMotionEvent(server, -1, x, y, 0)
            xlib.XFlush(server)
            while desk.pixel(x, y).red < CELL_RED:
                if time.monotonic() > start + PATIENCE_SECONDS:
                    raise SystemExit("the cell did not follow the pointer")
                time.sleep(0.0002)
            lags.append(1000 * (time.monotonic() - start))
        desk.xdotool("mouseup", 1)
    xlib.XCloseDisplay(server)
    return sorted(lags)
