"""Options, exit statuses, and starting in bad circumstances."""

import json
import signal
import struct
from pathlib import Path

import sorter
from harness import PROGRAM, GameTest


class Options(GameTest):
    def test_help_and_version_need_no_display(self) -> None:
        for option, expected in (("--help", r"--data-dir DIR"),
                                 ("--version", r"^cancelling-cancer \d+\.\d+\.\d+$")):
            done = self.run_game(option)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            self.assertRegex(done.stdout, expected)

    def test_bad_usage_names_the_cause_and_exits_with_2(self) -> None:
        for options, cause in ((["--fast"], "--fast"), (["a", "%s%n"], "%s%n"),
                               (["--mode"], "MODE"),
                               (["--mode", "chess"], "endless, timed"), (["--seed", "-1"], "-1"),
                               (["--seed", "18446744073709551616"], "whole number"),
                               (["--headless"], "--control"), (["--live"], "--control"),
                               (["--data-dir", "--control"], "DIR"), (["--size", "9x9"], "9x9"),
                               (["--control=yes"], "no value"),
                               (["--mode", "timed", "--level", "a.txt"], "no level files")):
            with self.subTest(options):
                done = self.run_game(*options)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(cause, done.stderr)

    def test_a_seed_fixes_the_round_and_without_one_rounds_differ(self) -> None:
        def cells(*options: str) -> object:
            with self.game("--headless", "--mode", "timed", *options) as game:
                game.do("step 300")
                return game.round()["cells"]
        self.assertEqual(cells("--seed", "18446744073709551615"),
                         cells("--seed=18446744073709551615"))
        self.assertNotEqual(cells(), cells())

    def test_size_sets_the_size_of_a_shot_and_the_field_keeps_its_proportions(self) -> None:
        for size, expected in (("1920x1080", (1920, 1080)), ("640x900", (640, 360))):
            with self.game("--headless", "--size", size) as game:
                game.do(f"shot {self.home / 'a.png'}")
            self.assertEqual(struct.unpack(">II", (self.home / "a.png").read_bytes()[16:24]),
                             expected)


class Starting(GameTest):
    def test_with_no_display_it_says_so(self) -> None:
        done = self.run_game(SDL_VIDEODRIVER="")
        self.assertEqual(done.returncode, 1)
        self.assertIn("no display", done.stderr)

    def test_a_missing_asset_is_named(self) -> None:
        program, assets = self.copy_of_the_game()
        for name in ("fonts/Nunito-Bold.ttf", "sorting/cells@2x.png", "common/music/menu.ogg",
                     "sorting/sounds/accept-7.ogg"):
            with self.subTest(name):
                (assets / name).rename(self.home / "aside")
                runs = [self.run_game(*options, program=program, SDL_VIDEODRIVER="dummy")
                        for options in (["--control", "--headless"], ["--control"])]
                (self.home / "aside").rename(assets / name)
                for done in runs:
                    self.assertEqual(done.returncode, 1)
                    self.assertIn(f"open {assets / name}", done.stderr)

    def test_a_damaged_asset_is_named_and_the_round_is_still_paid(self) -> None:
        program, assets = self.copy_of_the_game()
        (assets / "sorting" / "cells@1x.png").write_text("not a picture")
        done = self.run_game("--control", "--headless", "--mode", "endless", "--data-dir", "data",
                             text="step 180\nshot a.png\n", program=program)
        self.assertEqual(done.returncode, 1)
        self.assertIn("cells@1x.png", done.stderr)
        self.assertEqual(json.loads((self.home / "data" / "profile.json").read_text())["money"], 3)

    def test_assets_are_found_from_any_folder_and_through_a_link(self) -> None:
        (self.home / "link").symlink_to(PROGRAM)
        done = self.run_game("--control", "--headless", text="shot a.png\n", program="./link")
        self.assertEqual((done.returncode, json.loads(done.stdout)), (0, {"ok": True}))

    def test_with_no_audio_device_it_plays_silently(self) -> None:
        with self.game("--mode", "timed", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none") as game:
            sorter.sort(game, 3)
            self.assertEqual(game.round()["score"], 3)


class Saving(GameTest):
    def money_in(self, folder: Path) -> int:
        with self.game("--headless", "--data-dir", str(folder)) as game:
            return int(game.state()["money"])

    def test_without_a_data_folder_control_reads_and_saves_nothing(self) -> None:
        done = self.run_game("--control", "--headless", "--mode", "endless", text="step 600\n")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(list(self.home.iterdir()), [])

    def test_quit_the_end_of_input_and_a_signal_all_pay_and_save(self) -> None:
        folder = self.home / "a folder" / "données"
        for turn, ending in enumerate(("quit", "end", "signal"), 1):
            with self.game("--headless", "--mode", "endless", "--data-dir", str(folder)) as game:
                game.do("step 300")
                if ending == "quit":
                    game.do("quit")
                elif ending == "signal":
                    game.process.send_signal(signal.SIGTERM)
                    game.process.wait(60)
            self.assertEqual(self.money_in(folder), 5 * turn)
        self.assertEqual(sorted(path.name for path in folder.iterdir()),
                         ["profile.json", "profile.json.backup", "records.json",
                          "records.json.backup", "replays", "rounds"])

    def test_a_data_folder_that_cannot_be_made_is_named(self) -> None:
        (self.home / "file").touch()
        done = self.run_game("--control", "--headless", "--data-dir", "file/data")
        self.assertEqual(done.returncode, 1)
        self.assertIn("file/data", done.stderr)

    def test_a_save_that_fails_leaves_the_old_profile_and_says_so(self) -> None:
        options = ("--control", "--headless", "--mode", "endless", "--data-dir", "data")
        self.run_game(*options, text="step 120\n")
        (self.home / "data" / "profile.json.new").mkdir()
        done = self.run_game(*options, text="step 120\n")
        self.assertEqual(done.returncode, 1)
        self.assertIn("Cannot save data/profile.json", done.stderr)
        self.assertEqual(self.money_in(self.home / "data"), 2)
