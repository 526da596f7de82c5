"""Crashes, signals, full disks, a second copy, odd files and homes, sound devices and sleep."""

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

from driver import Game, Refused
from harness import PROGRAM, ROOT, Finished, GameTest

PLAY = ("--control", "--headless", "--mode", "endless", "--data-dir", "data")
STEPS_A_FILE = ["open", "write", "flush", "sync", "close", "rename", "folder sync"]
NOBODY = 65534

linux_only = unittest.skipUnless(sys.platform == "linux", "the faults are made for Linux")


def as_a_user() -> dict[str, Any]:
    """Root may write anywhere."""
    return {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}


def money_in(profile: Path) -> int:
    return int(json.loads(profile.read_text())["money"])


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
            self.assertEqual(list((self.home / "data").rglob("*.new")), [], step)
            played = json.loads((self.home / "data" / "profile.json").read_text())["played"]
            self.assertEqual(state["money"], 2 * played["endless"], step)
            latest = json.loads((self.home / "data" / "records.json").read_text())["latest"]
            self.assertEqual({path.name for path in self.home.glob("data/replays/*.replay")},
                             {record["replay"] for record in latest} - {""}, step)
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
        self.assertEqual(outcomes, 6 * [(1, True, 2)] + 7 * [(1, True, 4)] + [(0, True, 4)])

    def test_a_step_that_fails_once_is_made_up_for_on_quitting(self) -> None:
        outcomes = [(done.returncode, money)
                    for done, money in self.each_step_going_wrong("once", files=5)]
        self.assertEqual(outcomes, 35 * [(0, 4)])

    def test_a_backup_that_cannot_be_read_is_left_alone_and_the_file_is_still_saved(self) -> None:
        self.run_game(*PLAY, text="step 120\n")
        backup = self.home / "data" / "profile.json.backup"
        backup.unlink()
        backup.mkdir()
        done = self.run_game(*PLAY, text="step 120\n")
        self.assertEqual(done.returncode, 0)
        self.assertIn("profile.json.backup", done.stderr)
        self.assertEqual(json.loads(backup.with_suffix("").read_text())["money"], 4)

    def test_a_copy_that_is_set_aside_on_quitting_is_named(self) -> None:
        profile = self.home / "data" / "profile.json"
        self.run_game(*PLAY, text="step 120\n")
        older = profile.read_bytes()
        self.run_game(*PLAY, text="step 120\n")
        with subprocess.Popen([PROGRAM, "--control", "--headless", "--data-dir", "data"],
                              cwd=self.home, env=self.environment, text=True, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            assert process.stdout is not None
            print("step 1", file=process.stdin, flush=True)
            process.stdout.readline()
            profile.write_bytes(older)
            _, said = process.communicate()
        (kept,) = profile.parent.glob("profile.json.kept-*")
        self.assertIn(kept.name, said)
        self.assertEqual((kept.read_bytes(), json.loads(profile.read_text())["money"]), (older, 4))

    def test_a_failed_save_is_shown_to_the_player(self) -> None:
        with self.game("--headless", "--mode", "endless", "--data-dir", str(self.home / "data"),
                       FAULT="once", FAULT_STEP="2", **self.with_faults()) as game:
            game.do("key Escape")
            game.click("menu")
            self.assertRegex(game.state()["notice"], "Cannot save .*profile.json: No space left")


@linux_only
class SavingByTheClock(GameTest):
    """Only with --live does a script's game save as a player's does, on another thread."""

    def setUp(self) -> None:
        super().setUp()
        self.profile = self.home / "data" / "profile.json"
        self.environment.update(self.with_faults(), SDL_VIDEODRIVER="dummy")

    def leave_a_round(self, **variables: str) -> Game:
        game = self.game("--live", "--mode", "endless", "--data-dir", str(self.profile.parent),
                         **variables)
        self.addCleanup(game.process.kill)
        game.do("step 120", "key Escape")
        game.click("menu")
        return game

    def test_frames_go_on_during_each_sync_and_the_answer_comes_after_the_last(self) -> None:
        with self.leave_a_round(FAULT_SLOW="2").process as process:
            process.kill()
        self.assertGreater(money_in(self.profile), 0)
        self.assertEqual(len(list(self.home.glob("data/rounds/*.json"))), 1)

    def test_a_failure_is_in_the_next_state_and_is_made_up_for_on_a_signal(self) -> None:
        with self.leave_a_round(FAULT="once", FAULT_STEP="4") as game:
            state = game.state()
            self.assertRegex(state["notice"], "Cannot save .*profile.json: No space left")
            self.assertFalse(self.profile.exists())
            game.process.terminate()
            game.process.wait(60)
        self.assertEqual(money_in(self.profile), state["money"])

    def test_a_failure_while_quitting_is_tried_again_and_decides_the_status(self) -> None:
        for fault, status in (("full", 1), ("once", 0)):
            done = self.run_game("--control", "--live", "--mode", "endless", "--data-dir", "data",
                                 text="step 120\n", FAULT=fault, FAULT_STEP="4")
            self.assertEqual((done.returncode, self.profile.exists()), (status, status == 0))
            self.assertIn("profile.json: No space left", done.stderr)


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

    def is_locked(self, folder: Path) -> bool:
        """By the kernel's own list, since trying the lock could take it from the game."""
        return f":{folder.stat().st_ino} " in Path("/proc/locks").read_text()

    @linux_only
    def test_a_folder_that_is_restored_while_the_game_is_open_is_locked_in_turn(self) -> None:
        data = self.home / "data"
        with self.game("--headless", "--data-dir", str(data)) as game:
            game.state()
            shutil.copytree(data.rename(self.home / "old"), data)
            self.wait_until(lambda: self.is_locked(data), "the lock")
            self.assertIn("already running", self.run_game(*PLAY).stderr)
            self.assertEqual(self.run_game(*PLAY[:-1], "old").returncode, 0)

    @linux_only
    def test_a_folder_that_is_deleted_is_made_and_locked_again_by_the_next_save(self) -> None:
        data = self.home / "data"
        with self.game("--headless", "--mode", "endless", "--data-dir", str(data)) as game:
            game.do("step 120")
            shutil.rmtree(data)
            game.do("key Escape")
            game.click("menu")
            self.assertIn("already running", self.run_game(*PLAY).stderr)
        self.assertEqual(money_in(data / "profile.json"), 2)

    @linux_only
    def test_a_copy_that_has_lost_its_folder_to_another_writes_nothing_there(self) -> None:
        data = self.home / "data"
        with self.game("--headless", "--data-dir", str(self.home / "other")) as second:
            second.state()
            # Or it would soon see that its folder has gone, and let go of the lock.
            second.process.send_signal(signal.SIGSTOP)
            os.waitpid(second.process.pid, os.WUNTRACED)
            with (self.assertRaisesRegex(Refused, "status 1"),
                  self.game("--headless", "--mode", "endless", "--data-dir", str(data)) as first):
                first.do("step 120")
                (self.home / "other").rename(data)
            second.process.send_signal(signal.SIGCONT)
            self.assertEqual(list(data.iterdir()), [])

    @linux_only
    def test_an_empty_xdg_data_home_counts_as_none(self) -> None:
        with subprocess.Popen([PROGRAM], env={**self.environment, "SDL_VIDEODRIVER": "dummy",
                                              "XDG_DATA_HOME": ""}) as process:
            try:
                self.wait_until((self.home / ".local/share/cancelling-cancer").is_dir, "the folder")
            finally:
                process.terminate()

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
class OddFiles(GameTest):
    def setUp(self) -> None:
        super().setUp()
        self.data = self.home / "data"
        self.data.mkdir()

    def test_a_pipe_or_a_folder_in_a_files_place_is_refused_and_left_there(self) -> None:
        os.mkfifo(self.data / "profile.json")
        os.mkfifo(self.data / "records.json.backup")
        (self.data / "settings.json").mkdir()
        done = self.run_game(*PLAY, text="step 120\n")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, "Cannot read .*: (Not an ordinary file|Is a directory)")
        self.assertTrue((self.data / "profile.json").is_fifo())
        self.assertTrue((self.data / "records.json.backup").is_fifo())

    def test_a_pipe_in_an_assets_place_is_named(self) -> None:
        program, assets = self.copy_of_the_game()
        font = assets / "fonts" / "Nunito-Bold.ttf"
        font.unlink()
        os.mkfifo(font)
        self.assertIn(f"{font}: Not an ordinary file", self.run_game(*PLAY, program=program).stderr)

    def test_a_given_pipe_is_read_only_if_something_writes_to_it(self) -> None:
        os.mkfifo(self.home / "pipe")
        for option in ("--verify", "--replay", "--level", "--check-level"):
            self.assertEqual(self.run_game(option, "pipe").returncode, 1)
        level = (ROOT / "assets" / "levels" / "template.txt").read_text(encoding="utf-8")
        self.assertEqual(self.run_game("--check-level", "/dev/stdin", text=level).returncode, 0)

    def test_a_linked_profile_stays_a_link_even_before_its_file_exists(self) -> None:
        (self.home / "synced").mkdir()
        (self.data / "profile.json").symlink_to("../synced/link.json")
        (self.home / "synced" / "link.json").symlink_to(self.home / "synced" / "mine.json")
        for money in (2, 4):
            self.assertEqual(self.run_game(*PLAY, text="step 120\n").returncode, 0)
            self.assertTrue((self.data / "profile.json").is_symlink())
            self.assertEqual(money_in(self.home / "synced" / "mine.json"), money)

    def test_a_pipe_or_a_link_under_a_drafts_name_is_not_written_through(self) -> None:
        (self.home / "essay.txt").write_text("mine")
        os.mkfifo(self.data / "profile.json.new")
        with self.game("--headless", "--mode", "endless", "--data-dir", str(self.data)) as game:
            game.do("step 120")
            (self.data / "records.json.new").symlink_to(self.home / "essay.txt")
        self.assertEqual(money_in(self.data / "profile.json"), 2)
        self.assertEqual((self.home / "essay.txt").read_text(), "mine")

    def test_the_games_drafts_are_cleared_and_the_players_files_are_not(self) -> None:
        drafts = {"settings.json.new", "profile.json.backup.new",
                  "replays/2026-01-31-timed-0123abcd.replay.new",
                  "rounds/2026-01-31-timed-0123abcd.json.new",
                  "received/2026-01-31-0123abcd0123abcd.json.new",
                  "hand-in/Ana-timed-2026-01-31-0123abcd.replay.new",
                  "pages/report-2026-01-31-all.csv.new", "pages/report-2026-01-31-all.html.new",
                  "unsaved/levels-my-level-01.txt.new"}
        own = {"notes.new", "package.json.new", "profile.json.old", "replays/best.replay.new",
               "levels/my-level-01.txt.new", "rounds/marks.json.new", "hand-in/essay.txt.new"}
        for name in drafts | own:
            (self.data / name).parent.mkdir(exist_ok=True)
            (self.data / name).touch()
        self.run_game("--control", "--headless", "--data-dir", "data")
        self.assertEqual({name for name in drafts | own if (self.data / name).exists()}, own)


@linux_only
class Signals(GameTest):
    def test_a_signal_cuts_a_long_step_short(self) -> None:
        data = self.home / "data"
        with self.game("--headless", "--mode", "endless", "--data-dir", str(data)) as game:
            assert game.process.stdin is not None and game.process.stdout is not None
            print("step 100000000", file=game.process.stdin, flush=True)
            self.wait_until((data / "profile.json").exists, "the round to end within the step")
            game.process.terminate()
            self.assertIn("cut short", json.loads(game.process.stdout.readline())["error"])

    def test_each_signal_to_end_saves_the_rounds_coins(self) -> None:
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            # A test that was started in the background would pass on that it ignores some.
            self.addCleanup(signal.signal, number, signal.signal(number, signal.SIG_DFL))
            data = self.home / number.name
            with self.game("--headless", "--mode", "endless", "--data-dir", str(data)) as game:
                game.do("step 120")
                game.process.send_signal(number)
                game.process.wait(60)
            self.assertEqual(money_in(data / "profile.json"), 2, number.name)


@linux_only
class Devices(GameTest):
    def test_six_speakers_are_given_stereo(self) -> None:
        done = self.run_game("--control", SDL_VIDEODRIVER="dummy", FAULT_SPEAKERS="6",
                             **self.with_faults())
        self.assertIn("mixing 2 channels", done.stderr)

    def test_waking_from_sleep_pauses_and_costs_and_pays_nothing(self) -> None:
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
