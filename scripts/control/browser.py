"""Serves the web version on loopback, and drives it in headless Chromium with real touches."""

import contextlib
import functools
import http.server
import json
import math
import os
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TypeVar

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from driver import Game, Json, Refused

FIELD_WIDTH, FIELD_HEIGHT = 1280, 720
PATIENCE_SECONDS = 120
DOUBLE_TAP_SECONDS, DOUBLE_TAP_UNITS = 0.6, 40
# No name but "school.test", a server without HTTPS, leads anywhere.
CHROMIUM_OPTIONS = ["--headless", "--no-first-run", "--disable-quic", "--disable-sync",
                    "--disable-background-networking", "--disable-component-update",
                    "--no-proxy-server", "--enable-unsafe-swiftshader",
                    "--autoplay-policy=document-user-activation-required",
                    "--host-resolver-rules=MAP school.test 127.0.0.1, MAP * ~NOTFOUND, "
                    "EXCLUDE 127.0.0.1"]
T = TypeVar("T")


class Device(NamedTuple):
    width: int
    height: int
    pixel_ratio: float


LAPTOP = Device(1280, 720, 1)
TABLET = Device(1180, 820, 2)
PHONE = Device(844, 390, 3)


def until(look: Callable[[], T | None]) -> T:
    """The first true thing that it gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError("the page never got there")
        time.sleep(0.02)
    return found


class Server(http.server.ThreadingHTTPServer):
    """Serves a folder as it is, with no compression. It notes what it sends, and cuts off any
    request that `refuses` names."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=str(folder)))
        self.sent: list[tuple[str, int]] = []
        self.refuses: Callable[[str], bool] = lambda path: False

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A page that closes hangs up, and that is no news."""


class Handler(http.server.SimpleHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        if not self.server.refuses(self.path):
            super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # or that would pass for playing offline
        super().end_headers()

    def copyfile(self, source: BinaryIO, outputfile: BinaryIO) -> None:  # type: ignore[override]
        contents = source.read()
        self.server.sent.append((self.path, len(contents)))
        outputfile.write(contents)

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextlib.contextmanager
def serving(folder: Path) -> Iterator[Server]:
    with Server(folder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextlib.contextmanager
def chromium(downloads: Path | None = None) -> Iterator[webdriver.Chrome]:
    """With a new profile."""
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    for option in CHROMIUM_OPTIONS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(option)
    options.add_experimental_option("prefs", {
        "download.default_directory": str(downloads or os.devnull),
        "profile.default_content_setting_values.automatic_downloads": 1})
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    try:
        browser.set_script_timeout(PATIENCE_SECONDS)
        yield browser
    finally:
        browser.quit()


class Tab(Game):
    """The game in a new tab. The protocol's `move`, `down` and `up` become one finger's real
    touches, so whatever plays the desktop's game by mouse plays this by finger."""

    def __init__(self, browser: webdriver.Chrome, *options: str, device: Device = LAPTOP,
                 prelude: str = "") -> None:
        browser.switch_to.new_window("tab")
        self.browser = browser
        self.handle = browser.current_window_handle
        self.fingers: dict[int, Json] = {}
        self.place: Json = {"x": 0, "y": 0}
        self.landing = (self.place, 0.0)
        self.be(device)
        self.tools("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.tools("Page.addScriptToEvaluateOnNewDocument",
                   source=f"window.gameScript = {json.dumps({'arguments': options})}; {prelude}")

    def tools(self, command: str, **values: Any) -> Any:
        """A command of Chromium's DevTools protocol."""
        return self.browser.execute_cdp_cmd(command, values)

    def run(self, script: str, *values: Any) -> Any:
        return self.browser.execute_script(script, *values)

    def be(self, device: Device) -> None:
        self.device = device
        self.tools("Emulation.setDeviceMetricsOverride", width=device.width, height=device.height,
                   deviceScaleFactor=device.pixel_ratio, mobile=True)

    def come_to_front(self) -> None:
        self.browser.switch_to.window(self.handle)

    def message(self) -> str | None:
        """The id of what the curtain says, if it is drawn."""
        shown: str | None = self.run(
            "return document.querySelector('#curtain:not([hidden]) section:not([hidden])')?.id")
        return shown

    def visit(self, address: str, message: str | None = None) -> None:
        """Returns once the game, or else that message, is on show."""
        self.browser.get(address)
        until(lambda: self.message() != "loading")
        if self.message() != message:
            raise Refused(self.run("return document.getElementById('curtain').innerText"))

    def await_pictures(self) -> None:
        until(lambda: not self.run("return gameScript.program.frame(performance.now())"))

    def on_page(self, place: Json) -> Json:
        width, height, _ = self.device
        unit = min(width / FIELD_WIDTH, height / FIELD_HEIGHT)
        return {"x": width / 2 + (place["x"] - FIELD_WIDTH / 2) * unit,
                "y": height / 2 + (place["y"] - FIELD_HEIGHT / 2) * unit}

    def avoid_double_tap(self, place: Json) -> None:
        last_place, last_time = self.landing
        if math.dist(*((at["x"], at["y"]) for at in (place, last_place))) < DOUBLE_TAP_UNITS:
            time.sleep(max(0, last_time + DOUBLE_TAP_SECONDS - time.monotonic()))
        self.landing = (place, time.monotonic())

    def put_finger(self, finger: int, place: Json | None) -> None:
        """Puts a finger down or moves it, in field units. None lifts it."""
        if place is None:
            self.tools("Input.dispatchTouchEvent", type="touchEnd",
                       touchPoints=[self.fingers.pop(finger)])
            return
        kind = "touchMove" if finger in self.fingers else "touchStart"
        if kind == "touchStart":
            self.await_pictures()
            self.avoid_double_tap(place)
        self.fingers[finger] = {"id": finger, **self.on_page(place)}
        self.tools("Input.dispatchTouchEvent", type=kind, touchPoints=list(self.fingers.values()))

    def touch(self, change: str, place: Json, finger: int = 1) -> None:
        self.put_finger(finger - 1, None if change == "up" else place)

    def ask(self, line: str) -> Json:
        command, *words = line.split()
        if command == "move":
            self.place = {"x": float(words[0]), "y": float(words[1])}
        if command == "down" or (command == "move" and 0 in self.fingers):
            self.put_finger(0, self.place)
        elif command == "up":
            self.put_finger(0, None)
        elif command != "move":
            # The frame takes the touches that are waiting.
            text = self.run(
                "const {program} = gameScript; program.frame(performance.now());"
                "program.call('obey', arguments[0]); return program.output.pop()", line)
            if text is None:
                raise Refused(f"no answer to: {line}: {self.browser.get_log('browser')}")
            answer: Json = json.loads(text)
            return answer
        return {"ok": True}

    def shoot(self, path: Path) -> None:
        self.await_pictures()
        self.browser.save_screenshot(str(path))
