"""A virtual X screen that can be touched. Xvfb has no fingers, so it is Xorg's test driver."""

import contextlib
import os
import socket
import string
import struct
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from desktop import running
from driver import Json

WIDTH, HEIGHT = 1024, 768
# On Debian, the Xorg on the path is a wrapper that may want a console.
SERVER = "/usr/lib/xorg/Xorg"

# The driver's protocol, from xf86-input-inputtest-protocol.h.
VERSION, TOUCH = 0, 6
CHANGES = {"down": 18, "move": 19, "up": 20}
AXIS_END = 65535


class TouchScreen:
    def __init__(self, link: socket.socket) -> None:
        self.link = link
        self.display = ""

    def send(self, kind: int, body: bytes) -> None:
        self.link.sendall(struct.pack("II", 8 + len(body), kind) + body)

    def touch(self, change: str, place: Json, finger: int = 1) -> None:
        """The place is in the field, of a game whose window fills the screen."""
        scale = WIDTH / 1280
        x = place["x"] * scale / WIDTH
        y = 0.5 + (place["y"] - 360) * scale / HEIGHT
        self.send(TOUCH, struct.pack("III8s4x128d", finger, CHANGES[change], 0, b"\3",
                                     x * AXIS_END, y * AXIS_END, *[0] * 126))

    def tap(self, place: Json, finger: int = 1) -> None:
        self.touch("down", place, finger)
        self.touch("up", place, finger)


@contextlib.contextmanager
def touch_screen() -> Iterator[TouchScreen]:
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        template = string.Template(Path(__file__).with_suffix(".conf").read_text())
        (folder / "xorg.conf").write_text(template.substitute(socket=folder / "fingers"))
        (folder / "empty").mkdir()
        reader, writer = os.pipe()
        server = stack.enter_context(running(
            SERVER, "-displayfd", str(writer), "-config", "xorg.conf", "-configdir", "empty",
            "-logfile", "log", "-nolisten", "tcp", "-noreset", "-novtswitch", "-sharevts",
            cwd=folder, pass_fds=[writer]))
        os.close(writer)
        pipe = stack.enter_context(os.fdopen(reader))
        # The server names its display only after the driver has been greeted.
        link = stack.enter_context(socket.socket(socket.AF_UNIX))
        while link.connect_ex(str(folder / "fingers")) != 0:
            if server.poll() is not None:
                raise OSError("the X server did not start")
            time.sleep(0.01)
        screen = TouchScreen(link)
        screen.send(VERSION, struct.pack("HH", 1, 1))
        link.recv(12)
        screen.display = f":{int(pipe.readline())}"
        yield screen
