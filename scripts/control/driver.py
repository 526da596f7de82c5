"""A client for the game's control protocol, for the other scripts and the end-to-end tests."""

import contextlib
import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import TracebackType
from typing import Any

Json = dict[str, Any]


class Refused(Exception):
    """The game answered with an error, or not at all."""


class Game:
    """One run of the game with --control. Use it in a `with` statement."""

    def __init__(self, program: Path, *options: str,
                 environment: Mapping[str, str] | None = None) -> None:
        self.process = subprocess.Popen(
            [str(program), "--control", *options], env=environment, encoding="utf-8",
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None,
                 trace: TracebackType | None) -> None:
        try:
            self.process.communicate(timeout=30)
        finally:
            self.process.kill()
        if kind is None and self.process.returncode != 0:
            raise Refused(f"the game ended with status {self.process.returncode}")

    def ask(self, line: str) -> Json:
        """The answer to one command, even if it is an error."""
        assert self.process.stdin is not None and self.process.stdout is not None
        print(line, file=self.process.stdin, flush=True)
        text = self.process.stdout.readline()
        if not text:
            raise Refused(f"no answer to: {line}")
        answer: Json = json.loads(text)
        return answer

    def do(self, *lines: str) -> Json:
        """Sends each command, and returns the last answer."""
        answer: Json = {}
        for line in lines:
            answer = self.ask(line)
            if "error" in answer:
                raise Refused(f"{line}: {answer['error']}")
        return answer

    def state(self) -> Json:
        return self.do("state")

    def round(self) -> Json:
        found: Json = self.state()["round"]
        return found

    def button_ids(self) -> list[str]:
        return [button["id"] for button in self.state()["buttons"]]

    def button(self, name: str) -> Json:
        state = self.state()
        found: list[Json] = [button for button in state["buttons"] if button["id"] == name]
        if not found:
            raise Refused(f"no button {name} on the {state['screen']} screen")
        return found[0]

    def point_at(self, place: Json) -> None:
        self.do(f"move {place['x']} {place['y']}")

    def click(self, *names: str) -> None:
        """Each button in turn."""
        for name in names:
            self.point_at(self.button(name))
            self.do("down", "up")

    def touch(self, change: str, place: Json, finger: int = 1) -> None:
        """The change is down, move, up or cancel."""
        self.do(f"touch {change} {place['x']} {place['y']} {finger}")

    def tap_at(self, place: Json, finger: int = 1) -> None:
        self.touch("down", place, finger)
        self.touch("up", place, finger)

    def tap(self, *names: str) -> None:
        """Each button in turn."""
        for name in names:
            self.tap_at(self.button(name))

    def swipe(self, start: Json, end: Json) -> None:
        self.touch("down", start)
        self.touch("move", end)
        self.touch("up", end)

    def step_until(self, screen: str, most_ticks: int = 36000) -> None:
        for _ in range(most_ticks):
            if self.state()["screen"] == screen:
                return
            self.do("step 1")
        raise Refused(f"the {screen} screen never came")


@contextlib.contextmanager
def new_player(program: Path, size: str = "1280x720", language: str = "en") -> Iterator[Game]:
    """A first start with no window, always the same, on a data folder that is thrown away."""
    with tempfile.TemporaryDirectory() as folder:
        if language.endswith(".mo"):
            Path(folder, "languages").mkdir()
            language = Path(shutil.copy(language, Path(folder, "languages"))).stem
        with Game(program, "--headless", "--first-run", "--seed", "7", "--size", size,
                  "--data-dir", folder, "--language", language) as game:
            yield game
