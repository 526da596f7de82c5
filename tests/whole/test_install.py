"""`cmake --install` gives a game that works wherever it is put."""

import configparser
import os
import re
import subprocess
from pathlib import Path

import sorter
from driver import Game
from harness import PROGRAM, ROOT, GameTest


def files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


class Installing(GameTest):
    def install(self, prefix: Path, **variables: str) -> None:
        subprocess.run(["cmake", "--install", PROGRAM.parent, "--prefix", prefix], check=True,
                       env={**self.environment, "DESTDIR": "", **variables},
                       stdout=subprocess.DEVNULL)

    def only(self, folder: Path, pattern: str) -> Path:
        """Found by name, since the folders differ between layouts."""
        found = [path for path in folder.rglob(pattern) if path.is_file()]
        self.assertEqual(len(found), 1, pattern)
        return found[0]

    def play_a_round(self, program: Path) -> None:
        with Game(program, "--headless", "--mode", "endless", "--seed", "1",
                  environment=self.environment) as game:
            sorter.sort(game, 3)
            game.do(f"shot {self.home / 'a.png'}", "step 7200")
            state = game.state()
        self.assertEqual((state["screen"], state["best"]["endless"]), ("results", 3))

    def test_it_plays_after_the_prefix_is_moved_and_through_a_link(self) -> None:
        self.install(self.home / "first")
        moved = (self.home / "first").rename(self.home / "jeux à moi")
        (self.home / "link").symlink_to(self.only(moved, PROGRAM.name))
        self.play_a_round(self.home / "link")

    def test_with_destdir_it_plays_and_nothing_is_written_to_the_prefix(self) -> None:
        prefix, staging = self.home / "prefix", self.home / "staging"
        self.install(prefix, DESTDIR=str(staging))
        self.assertFalse(prefix.exists())
        self.play_a_round(self.only(staging, PROGRAM.name))

    def test_every_asset_and_the_licence_are_installed(self) -> None:
        self.install(self.home)
        assets = self.only(self.home, "OFL.txt").parents[1]
        self.assertEqual(files_in(assets), files_in(ROOT / "assets"))
        self.assertEqual(self.only(self.home, "LICENSE.txt").read_text(),
                         (ROOT / "LICENSE").read_text())

    def test_it_reads_the_installed_assets_and_names_one_that_is_missing(self) -> None:
        self.install(self.home)
        font = self.only(self.home, "Nunito-Bold.ttf")
        font.unlink()
        done = self.run_game("--control", "--headless", program=self.only(self.home, PROGRAM.name))
        self.assertEqual(done.returncode, 1)
        self.assertEqual(os.path.normpath(re.findall(r"open (.+\.ttf)", done.stderr)[0]), str(font))

    def test_the_menu_entry_names_the_installed_program_and_icons(self) -> None:
        cache = (PROGRAM.parent / "CMakeCache.txt").read_text()
        if "INSTALL_LAYOUT:STRING=unix" not in cache:
            self.skipTest("only the unix layout has a menu entry")
        self.install(self.home)
        desktop = self.only(self.home, "*.desktop")
        parser = configparser.ConfigParser()
        parser.read(desktop)
        entry = parser["Desktop Entry"]
        self.assertTrue(os.access(self.only(self.home, entry["Exec"]), os.X_OK))
        self.only(self.home, f"hicolor/48x48/apps/{entry['Icon']}.png")
        self.assertIn(f">{desktop.name}<", self.only(self.home, "*.metainfo.xml").read_text())
        version = self.run_game("--version").stdout.split()[-1]
        self.assertIn(version, self.only(self.home, "man6/*.6").read_text())


class ManPage(GameTest):
    def setUp(self) -> None:
        super().setUp()
        source = ROOT / "packaging" / "linux" / "cancelling-cancer.6.in"
        self.page = source.read_text().replace("\\-", "-")
        self.help = self.run_game("--help").stdout

    def test_it_lists_the_options_of_help_with_their_values(self) -> None:
        options = re.findall(r"^  (--[a-z-]+)(?: ([A-Z]\w*))? ", self.help, re.M)
        self.assertIn(("--data-dir", "DIR"), options)
        listed = re.findall(r'^\.TP\n\.BI? (--\S+)(?: " (\w+)")?', self.page, re.M)
        self.assertCountEqual(listed, options)

    def test_it_lists_every_mode(self) -> None:
        for mode in re.findall(r"Modes: (.+)", self.help)[0].split(", "):
            self.assertRegex(self.page, rf"\n\.BR? {mode}\b")
