"""A virtual X screen with a window manager, whose pixels can be read from outside any program."""

import contextlib
import mmap
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

PROGRAMS = ("Xvfb", "openbox", "xdotool")


@contextlib.contextmanager
def running(*command: str | Path, **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                          **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


class Pixel(NamedTuple):
    blue: int
    green: int
    red: int


class Desktop:
    def __init__(self, environment: dict[str, str], width: int, height: int,
                 memory: mmap.mmap) -> None:
        self.environment = environment
        self.width = width
        self.height = height
        self.memory = memory

    def pixel(self, x: int, y: int) -> Pixel:
        # The file ends with the pixels, four bytes each, after a header of no fixed size.
        start = len(self.memory) - 4 * ((self.height - y) * self.width - x)
        return Pixel(*self.memory[start:start + 3])

    def xdotool(self, *words: object) -> str:
        return subprocess.run(["xdotool", *map(str, words)], env=self.environment,
                              capture_output=True, text=True).stdout.strip()


@contextlib.contextmanager
def desktop(width: int, height: int, environment: Mapping[str, str]) -> Iterator[Desktop]:
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # Xvfb picks a free display, and names it through the pipe once it is ready.
        reader, writer = os.pipe()
        stack.enter_context(running(
            "Xvfb", "-displayfd", str(writer), "-screen", "0", f"{width}x{height}x24", "-fbdir",
            folder, "-nolisten", "tcp", "-noreset", "-nocursor", pass_fds=[writer]))
        os.close(writer)
        with os.fdopen(reader) as pipe:
            variables = {**environment, "DISPLAY": f":{int(pipe.readline())}"}
        manager = stack.enter_context(
            running("openbox", "--startup", f"touch {folder}/ready", env=variables))
        while not (folder / "ready").exists():
            if manager.poll() is not None:
                raise OSError("the window manager did not start")
            time.sleep(0.01)
        with open(folder / "Xvfb_screen0", "rb") as file:
            memory = stack.enter_context(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
        yield Desktop(variables, width, height, memory)
