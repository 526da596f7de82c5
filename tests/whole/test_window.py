"""The game in a real window on a virtual X screen, played with real X events."""

import contextlib
import json
import shutil
import subprocess
import unittest
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

import sorter
from desktop import PROGRAMS, desktop, running
from driver import Game, Json
from harness import PROGRAM, GameTest

MISSING = [name for name in (*PROGRAMS, "setxkbmap", "weston", "wmctrl")
           if not shutil.which(name)]

Kept = TypeVar("Kept")


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


@unittest.skipIf(MISSING, f"scripts/test installs {', '.join(MISSING)}")
class WindowTest(GameTest):
    def keep(self, context: contextlib.AbstractContextManager[Kept]) -> Kept:
        """Enters it until the test's end."""
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        return stack.enter_context(context)

    def open_desktop(self, width: int, height: int) -> None:
        self.desktop = self.keep(desktop(width, height, self.environment))
        self.xdotool = self.desktop.xdotool
        self.environment.update(self.desktop.environment, SDL_VIDEODRIVER="x11",
                                SDL_RENDER_DRIVER="software")
        # In the middle of the screen it would lie on a button, and give that the focus.
        self.xdotool("mousemove", 0, 0)

    def find_window(self) -> None:
        self.window = self.wait_for(
            lambda: self.xdotool("search", "--onlyvisible", "--name", "^Cancelling Cancer$"),
            "the window")
        self.wait_until(lambda: self.xdotool("getwindowfocus") == self.window, "the focus")

    def close_window(self, process: subprocess.Popen[str] | subprocess.Popen[bytes]) -> None:
        """The window manager misses a key while it reads the new keyboard's map, so it may take
        another."""
        self.wait_until(lambda: process.poll() is not None
                        or self.xdotool("key", "alt+F4", "sleep", 0.3), "the game to end")
        self.assertEqual(process.returncode, 0)

    def size(self) -> tuple[int, ...]:
        words = self.xdotool("getwindowgeometry", self.window).split()
        return tuple(map(int, words[-1].split("x")))

    def point_at(self, place: Json) -> None:
        width, height = self.size()
        scale = min(width / 1280, height / 720)
        self.xdotool("mousemove", "--window", self.window,
                     round(width / 2 + (place["x"] - 640) * scale),
                     round(height / 2 + (place["y"] - 360) * scale))

    def click(self, game: Game, name: str, screen: str) -> None:
        self.wait_until(lambda: name in game.button_ids(), name)
        self.point_at(game.button(name))
        self.xdotool("click", 1)
        self.wait_until(lambda: game.state()["screen"] == screen, f"the {screen} screen")

    def lift(self, game: Game) -> Json:
        """The newest cell, which has the most time left."""
        def try_to_lift() -> Json | None:
            cells = game.round()["cells"]
            if cells and not game.round()["held"]:
                self.xdotool("mouseup", 1)
                self.point_at(cells[-1])
                self.xdotool("mousedown", 1, "sleep", 0.08)
            state = game.round()
            return next((cell for cell in state["cells"] if cell["id"] == state["held"]), None)
        return self.wait_for(try_to_lift, "a held cell")

    def sort_one(self, game: Game) -> None:
        self.point_at(sorter.zone_for(game.round(), self.lift(game)))
        self.xdotool("mouseup", 1)
        self.wait_until(lambda: not game.round()["held"], "the drop")


class Playing(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.open_desktop(1600, 1000)

    def test_sort_cells_finish_a_round_buy_restart_and_find_the_purchase(self) -> None:
        options = ("--live", "--seed", "1", "--data-dir", str(self.home / "data"))
        with self.game(*options) as game:
            self.find_window()
            self.click(game, "endless", "play")
            # The script only looks, and skips the waits between cells.
            while game.round()["score"] < 75:
                if not game.round()["cells"]:
                    game.do("step 100")
                self.sort_one(game)
            self.assertEqual((game.round()["lives"], game.round()["multiplier"]), (5, 8))
            game.do("step 7200")
            self.click(game, "shop", "shop")
            money = game.state()["money"]
            self.click(game, "buy-wall", "shop")
            self.wait_until(lambda: game.state()["money"] == money - 75, "the purchase")
            self.close_window(game.process)
        with self.game(*options) as game:
            state = game.state()
        self.assertEqual((state["money"], state["stock"]["wall"]), (money - 75, 2))
        self.assertGreaterEqual(state["best"]["endless"], 75)

    def test_clicks_land_after_resizing_and_in_full_screen(self) -> None:
        with self.game("--live", "--mode", "endless") as game:
            self.find_window()
            self.assertEqual(self.size(), (1280, 720))
            changes = ((("windowsize", self.window, 600, 800), (600, 800)),
                       (("key", "F11"), (1600, 1000)), (("key", "alt+Return"), (600, 800)))
            for score, (words, size) in enumerate(changes, 1):
                self.xdotool(*words)
                self.wait_until(lambda: self.size() == size, f"a size of {size}")
                self.sort_one(game)
                self.assertEqual(game.round()["score"], score)

    def test_losing_the_focus_in_a_drag_pauses_and_scores_nothing(self) -> None:
        with self.game("--live", "--mode", "endless") as game:
            self.find_window()
            self.point_at(sorter.zone_for(game.round(), self.lift(game)))
            self.xdotool("windowminimize", self.window)
            self.wait_until(lambda: game.state()["screen"] == "pause", "the pause")
            self.xdotool("mouseup", 1)
            self.assertEqual((game.round()["held"], game.round()["score"]), (None, 0))

    def test_without_live_real_input_is_ignored(self) -> None:
        with self.game("--mode", "endless") as game:
            self.find_window()
            self.xdotool("key", "Escape", "windowminimize", "--sync", self.window, "sleep", 0.2)
            game.state()
            self.assertEqual((game.state()["screen"], game.round()["tick"]), ("play", 0))

    def test_started_plainly_it_saves_in_the_users_data_folder(self) -> None:
        process = self.keep(running(PROGRAM, env=self.environment))
        self.find_window()
        folder = self.home / ".local" / "share" / "cancelling-cancer"
        # Once F11 has been saved, Return has been seen too, and cannot be taken for Alt+Return.
        self.xdotool("key", "Return", "key", "F11")
        self.wait_until((folder / "settings.json").exists, "the settings to be saved")
        self.close_window(process)
        self.assertEqual(json.loads((folder / "profile.json").read_text())["played"],
                         {"endless": 1})

    def test_a_button_released_outside_the_window_does_not_stick(self) -> None:
        with self.game("--live", "--mode", "endless") as game:
            self.find_window()
            self.lift(game)
            self.xdotool("mousemove", 800, 995, "sleep", 0.1, "mouseup", 1)
            self.wait_until(lambda: not game.round()["held"], "the release")
            self.sort_one(game)
            self.assertEqual(game.round()["score"], 1)

    def test_a_key_that_is_held_when_the_focus_goes_is_released(self) -> None:
        with self.game("--live", "--mode", "endless") as game:
            self.find_window()
            self.xdotool("keydown", "Alt_L", "sleep", 0.1, "windowminimize", "--sync", self.window)
            self.wait_until(lambda: game.state()["screen"] == "pause", "the pause")
            self.xdotool("keyup", "Alt_L", "windowactivate", "--sync", self.window)
            self.find_window()
            self.xdotool("key", "Return")
            self.wait_until(lambda: game.state()["screen"] == "play", "Return without Alt")
            self.assertEqual(game.state()["settings"]["full-screen"], 0)

    def test_keys_go_by_position_and_are_labelled_by_the_layout(self) -> None:
        position_of_z = 52
        for layout, labels in (("us", "Z W ; 1"), ("fr", "W Z M 1"), ("de", "Y W Ö 1"),
                               ("us(dvorak)", "; , S 1"), ("ru", "Я Ц Ж 1")):
            subprocess.run(["setxkbmap", layout], env=self.environment, check=True)
            with self.subTest(layout), self.game("--live", "--mode", "endless") as game:
                self.find_window()
                self.assertEqual(" ".join(game.do(f"label {key}")["label"] for key in "ZW;1"),
                                 labels)
                self.xdotool("key", position_of_z)
                self.wait_until(lambda: game.state()["stock"]["wall"] == 0, "the wall")

    def test_escape_is_where_the_layout_puts_it_and_the_keypad_steers(self) -> None:
        caps_lock, keypad_2 = 66, 88
        subprocess.run(["setxkbmap", "us", "-option", "caps:swapescape"], env=self.environment,
                       check=True)
        with self.game("--live", "--mode", "endless") as game:
            self.find_window()
            self.xdotool("key", caps_lock)
            self.wait_until(lambda: game.state()["screen"] == "pause", "the pause")
            self.xdotool("key", keypad_2, keypad_2, keypad_2, "Return")
            self.wait_until(lambda: game.state()["screen"] not in ("pause", "play"),
                            "a button further down")

    def test_a_real_wheel_scrolls_as_a_scripts_does(self) -> None:
        def words(game: Game) -> list[str]:
            return list(game.do("texts")["texts"])

        with self.game("--live") as game:
            self.find_window()
            game.click("achievements")
            game.do("move 640 360", "step 60")
            at_the_top = words(game)
            game.do("wheel 2", "step 60")
            further_down = words(game)
            self.assertNotEqual(further_down, at_the_top)
            self.point_at({"x": 640, "y": 360})
            for button, wanted in ((4, at_the_top), (5, further_down)):
                self.xdotool("click", button, "click", button)
                self.wait_until(lambda: words(game) == wanted, "the list to scroll")

    def test_a_name_is_typed_with_its_accent_and_its_m_mutes_nothing(self) -> None:
        subprocess.run(["setxkbmap", "us", "intl"], env=self.environment, check=True)
        with self.game("--live") as game:
            self.find_window()
            game.click("players", "new-player")
            self.xdotool("key", "--delay", 60, "m", "dead_acute", "e")
            self.wait_until(lambda: "mé" in game.do("texts")["texts"], "the name")
            self.assertEqual(game.state()["settings"]["mute"], 0)

    def test_it_is_silent_when_muted_or_behind_another_window_unless_told_otherwise(self) -> None:
        speaker = self.home / "speaker"

        def wait_for_sound(wanted: bool) -> None:
            start = speaker.stat().st_size
            self.wait_until(lambda: len(sound := speaker.read_bytes()[start:]) > 40000
                            and any(sound[-40000:]) == wanted, "sound" if wanted else "silence")

        with self.game("--live", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(speaker)) as game:
            game.state()
            self.find_window()
            for wanted in (False, True):
                self.xdotool("key", "m")
                wait_for_sound(wanted)
            with self.game("--size", "480x270"):
                wait_for_sound(False)
                game.click("settings", "sound-behind")
                wait_for_sound(True)


class Placing(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.open_desktop(1600, 1000)

    @contextlib.contextmanager
    def playing(self, *options: str) -> Iterator[Game]:
        with self.game("--live", "--data-dir", str(self.home / "data"), *options) as game:
            self.find_window()
            yield game

    def manage(self, change: str) -> None:
        subprocess.run(["wmctrl", "-i", "-r", self.window, "-b", change], env=self.environment,
                       check=True)

    def wait_for_size(self, size: tuple[int, ...]) -> None:
        self.wait_until(lambda: self.size() == size, f"a size of {size}")

    def wait_until_stored(self, game: Game, key: str, value: int) -> None:
        def is_stored() -> bool:
            game.do("key M", "key M")  # A change of any setting saves them all.
            stored = json.loads((self.home / "data" / "settings.json").read_text())
            return bool(stored.get(key) == value)
        self.wait_until(is_stored, f"{key} to be {value}")

    def test_the_size_is_remembered_beneath_being_maximised_and_fits_a_smaller_screen(self) -> None:
        with self.playing() as game:
            self.xdotool("windowsize", self.window, 900, 700)
            self.wait_until_stored(game, "window-height", 700)
            self.manage("add,maximized_vert,maximized_horz")
            self.wait_until_stored(game, "window-maximised", 1)
            maximised = self.size()
        with self.playing("--size", "640x360"):
            self.wait_for_size((640, 360))
        with self.playing() as game:
            self.wait_for_size(maximised)
            self.manage("remove,maximized_vert,maximized_horz")
            self.wait_for_size((900, 700))
            self.wait_until_stored(game, "window-maximised", 0)
        self.open_desktop(1024, 600)
        with self.playing():
            self.wait_for_size((900, 560))

    def test_one_f11_undoes_what_the_window_manager_did(self) -> None:
        with self.playing() as game:
            self.manage("add,fullscreen")
            self.wait_until_stored(game, "full-screen", 1)
            self.xdotool("key", "F11")
            self.wait_for_size((1280, 720))
            # That settles first, and the next two changes come too close together to do so.
            self.xdotool("sleep", 0.5, "key", "F11")
            self.wait_for_size((1600, 1000))
            self.manage("remove,fullscreen")
            self.wait_until_stored(game, "full-screen", 0)
            self.xdotool("key", "F11")
            self.wait_for_size((1600, 1000))


class Desktops(WindowTest):
    def gold_button(self, scale: float) -> Box | None:
        """In the screen's pixels, once all of it is there."""
        def is_gold(x: int, y: int) -> bool:
            blue, green, red = self.desktop.pixel(x, y)
            return red > 240 and 160 < green < 230 and blue < 150

        width, height = self.desktop.width, self.desktop.height
        beside_the_label = width // 2 - round(140 * scale)
        rows = [y for y in range(height) if is_gold(beside_the_label, y)] or [0]
        columns = [x for x in range(width) if is_gold(x, rows[len(rows) // 2])] or [0]
        is_whole = (abs((columns[-1] - columns[0]) / scale - 346) < 8
                    and abs((rows[-1] - rows[0]) / scale - 54) < 8)
        return Box(columns[0], rows[0], columns[-1], rows[-1]) if is_whole else None

    def check_clicks(self, game: Game, scale: float) -> None:
        """Resume works just inside the two ends of what is drawn, and not just outside them."""
        margin = round(8 * scale)
        for end in ("left", "right"):
            settled = game.round()["tick"] + 15
            self.wait_until(lambda: game.round()["tick"] > settled, "some frames")
            game.do("key Escape", "step 60")
            box = self.wait_for(lambda: self.gold_button(scale), "the Resume button")
            if end == "left":
                x, y, inward = box.left, box.top + 2 * margin, margin
            else:
                x, y, inward = box.right, box.bottom - 2 * margin, -margin
            self.xdotool("mousemove", x - inward, y, "click", 1, "sleep", 0.1)
            self.assertEqual(game.state()["screen"], "pause")
            self.xdotool("mousemove", x + inward, y, "click", 1)
            self.wait_until(lambda: game.state()["screen"] == "play", "the click")
            self.xdotool("mousemove", x, box.top - 10 * margin)

    def check_screen(self, width: int, height: int, first_size: tuple[int, int]) -> None:
        self.open_desktop(width, height)
        with self.game("--live", "--mode", "endless") as game:
            self.find_window()
            self.assertEqual(self.size(), first_size)
            self.xdotool("key", "F11")
            self.wait_until(lambda: self.size() == (width, height), "the full screen")
            self.check_clicks(game, min(width / 1280, height / 720))

    def test_a_very_wide_screen(self) -> None:
        self.check_screen(5120, 1440, (1920, 1080))

    def test_a_nearly_square_screen(self) -> None:
        self.check_screen(1280, 1024, (1280, 720))

    def test_a_narrow_upright_screen(self) -> None:
        self.check_screen(600, 900, (592, 333))

    def test_the_first_window_on_a_small_laptop_and_at_4k(self) -> None:
        for screen, size in (((1366, 768), (1280, 720)), ((3840, 2160), (2560, 1440))):
            self.open_desktop(*screen)
            with self.game():
                self.find_window()
                self.assertEqual(self.size(), size)

    def test_wayland_at_two_pixels_a_point(self) -> None:
        self.open_desktop(1400, 900)
        self.keep(running("weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so",
                          "--use-pixman", "--no-config", "--socket=wayland", "--scale=2",
                          "--width=640", "--height=400", env=self.environment))
        self.wait_until(lambda: self.xdotool("search", "--onlyvisible", "--class", "weston")
                        and (self.home / "wayland").exists(), "the compositor")
        for renderer in ("software", "opengl"):
            # On Wayland both go through Mesa, which leaks when it is unloaded.
            with self.subTest(renderer), self.game(
                    "--live", "--mode", "endless", DISPLAY="", WAYLAND_DISPLAY="wayland",
                    SDL_VIDEODRIVER="wayland", SDL_RENDER_DRIVER=renderer,
                    LSAN_OPTIONS="detect_leaks=0") as game:
                # Weston learns where the pointer is only when it comes in from outside.
                self.xdotool("mousemove", 0, 0, "sleep", 0.1, "mousemove", 200, 200)
                self.check_clicks(game, 1)
