"""Crashes, full disks, a second copy, a bad home, a lost sound device and a jumping clock."""

import json
import os
import shutil
import signal
import subprocess
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness import PROGRAM, Finished, GameTest

PLAY = ("--control", "--headless", "--mode", "endless", "--data-dir", "data")
STEPS_A_FILE = ["open", "write", "flush", "sync", "close", "rename", "folder sync"]
NOBODY = 65534

linux_only = unittest.skipUnless(sys.platform == "linux", "the faults are made for Linux")


def as_a_user() -> dict[str, Any]:
    """Root may write anywhere."""
    return {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}


@linux_only
class Saving(GameTest):
    """A round of two seconds pays 2 coins. Five files are then saved, in this order: the profile,
    its backup, the replay, the records and their backup."""

    def each_step_going_wrong(self, fault: str, files: int) -> Iterator[tuple[Finished, int]]:
        """Yields each run, and the money that the next start finds."""
        self.run_game(*PLAY, text="step 120\n")
        data = (self.home / "data").rename(self.home / "before")
        variables = self.with_faults()
        for number, step in enumerate(files * STEPS_A_FILE, 1):
            shutil.rmtree(self.home / "data", ignore_errors=True)
            shutil.copytree(data, self.home / "data")
            done = self.run_game(*PLAY, text="step 120\n", FAULT=fault, FAULT_STEP=str(number),
                                 **variables)
            self.assertIn(f"fault in {step}\n", done.stderr)
            with self.game("--headless", "--data-dir", str(self.home / "data")) as game:
                state = game.state()
            self.assertIsNone(state["notice"], step)
            played = json.loads((self.home / "data" / "profile.json").read_text())["played"]
            self.assertEqual(state["money"], 2 * played["endless"], step)
            for record in json.loads((self.home / "data" / "records.json").read_text())["latest"]:
                self.assertTrue((self.home / "data" / "replays" / record["replay"]).exists())
            yield done, state["money"]

    def test_killed_at_any_step_it_starts_with_the_old_profile_or_the_new(self) -> None:
        outcomes = [(done.returncode, money)
                    for done, money in self.each_step_going_wrong("kill", files=5)]
        self.assertEqual(outcomes, 6 * [(-signal.SIGKILL, 2)] + 29 * [(-signal.SIGKILL, 4)])

    def test_a_disk_that_fills_at_any_step_is_reported_and_damages_nothing(self) -> None:
        outcomes = []
        for done, money in self.each_step_going_wrong("full", files=2):
            outcomes.append((done.returncode, "No space left" in done.stderr, money))
            self.assertEqual(list((self.home / "data").glob("*.new")), [])
        self.assertEqual(outcomes, 6 * [(1, True, 2)] + 7 * [(1, True, 4)] + [(0, False, 4)])

    def test_a_step_that_fails_once_is_made_up_for_on_quitting(self) -> None:
        outcomes = [(done.returncode, money)
                    for done, money in self.each_step_going_wrong("once", files=5)]
        self.assertEqual(outcomes, 35 * [(0, 4)])

    def test_a_failed_save_is_shown_to_the_player(self) -> None:
        with self.game("--headless", "--mode", "endless", "--data-dir", str(self.home / "data"),
                       FAULT="once", FAULT_STEP="2", **self.with_faults()) as game:
            game.do("key Escape")
            game.click("menu")
            self.assertRegex(game.state()["notice"], "Cannot save .*profile.json: No space left")


class Folders(GameTest):
    def test_a_second_copy_says_so_and_a_killed_one_leaves_no_lock(self) -> None:
        first = subprocess.Popen([PROGRAM, *PLAY], cwd=self.home, env=self.environment,
                                 stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        with first:
            assert first.stdin is not None and first.stdout is not None
            os.write(first.stdin.fileno(), b"step 1\n")
            first.stdout.readline()
            second = self.run_game(*PLAY, text="step 120\n")
            elsewhere = self.run_game(*PLAY[:-1], "other")
            first.kill()
        self.assertEqual((second.returncode, second.stdout, elsewhere.returncode), (1, "", 0))
        self.assertIn("already running", second.stderr)
        self.assertEqual(list((self.home / "data").iterdir()), [])
        self.assertEqual(self.run_game(*PLAY).returncode, 0)

    def play_as_a_user(self, program: Path, home: str | None) -> str:
        """Until it has said something, and then SIGTERM. Returns all that it said."""
        environment = {**self.environment, "SDL_VIDEODRIVER": "dummy", "HOME": home or ""}
        if home is None:
            del environment["HOME"]
        with subprocess.Popen([program, "--mode", "endless"], env=environment, cwd=self.home,
                              stderr=subprocess.PIPE, text=True, **as_a_user()) as process:
            assert process.stderr is not None
            said: str = process.stderr.readline()
            self.assertIsNone(process.poll(), said)
            process.terminate()
            said += process.stderr.read()
        self.assertEqual(process.returncode, 1)
        return said

    @linux_only
    def test_without_a_home_to_write_in_it_plays_and_says_that_nothing_is_saved(self) -> None:
        program, _ = self.copy_of_the_game()
        self.home.chmod(0o555)
        for home in (str(self.home), str(self.home / "gone"), "", None):
            with self.subTest(home):
                said = self.play_as_a_user(program, home)
                self.assertRegex(said, "There is no data folder: .* changes will not be saved")
                self.assertIn("Not saved: profile.json", said)

    @linux_only
    def test_a_read_only_data_folder_is_still_loaded(self) -> None:
        program, _ = self.copy_of_the_game()
        self.run_game(*PLAY, text="step 120\n")
        self.home.chmod(0o755)
        (self.home / "data").chmod(0o555)
        done = subprocess.run([program, *PLAY], input="state\nstep 120\n", capture_output=True,
                              text=True, cwd=self.home, env=self.environment, **as_a_user())
        self.assertEqual(json.loads(done.stdout.splitlines()[0])["money"], 2)
        self.assertEqual(done.returncode, 1)
        self.assertIn("Cannot save data/profile.json: Permission denied", done.stderr)


@linux_only
class Devices(GameTest):
    def test_a_clock_jump_of_hours_pauses_and_costs_and_pays_nothing(self) -> None:
        with self.game("--live", "--mode", "endless", SDL_VIDEODRIVER="dummy",
                       FAULT_CLOCK=str(self.home / "jump"), **self.with_faults()) as game:
            self.wait_until(lambda: game.round()["tick"] > 0, "the first tick")
            (self.home / "jump").touch()
            before = game.round()["tick"]
            self.wait_until(lambda: game.state()["screen"] == "pause", "the pause")
            state = game.state()
        self.assertLessEqual(state["round"]["tick"], before + 8)
        self.assertEqual((state["round"]["lives"], state["money"]), (5, 0))

    def test_sound_comes_when_a_device_does_and_returns_after_it_is_lost(self) -> None:
        """The device is a file, which SDL cannot open while its folder is missing."""
        socket = self.home / "socket"
        device = socket / "speaker"

        def plug_in_and_listen() -> None:
            (self.home / "plug").mkdir()
            os.mkfifo(self.home / "plug" / "speaker")
            speaker = os.open(self.home / "plug" / "speaker", os.O_RDWR | os.O_NONBLOCK)
            (self.home / "plug").rename(socket)

            def hears_music() -> bool:
                try:
                    return any(os.read(speaker, 1 << 16))
                except BlockingIOError:
                    return False
            self.wait_until(hears_music, "music")
            shutil.rmtree(socket)
            os.close(speaker)

        with self.game("--live", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk",
                       SDL_DISKAUDIOFILE=str(device)) as game:
            game.state()
            plug_in_and_listen()
            game.click("endless")
            plug_in_and_listen()
            self.assertEqual(game.state()["screen"], "play")
