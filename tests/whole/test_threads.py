"""The game by its own clock, with the saving, loading and input threads all at work.

scripts/check runs this under ThreadSanitizer too, which makes a race fail the game.
"""

import json
import sys
import unittest

from harness import GameTest


@unittest.skipUnless(sys.platform == "linux", "it needs SDL's dummy drivers")
class Threads(GameTest):
    def test_each_mode_is_loaded_played_and_saved(self) -> None:
        data = self.home / "data"
        modes = ("endless", "outbreak", "overdose", "patrol")
        with self.game("--live", "--size", "640x360", "--data-dir", str(data),
                       SDL_VIDEODRIVER="dummy") as game:
            for mode in modes:
                game.click(mode)
                if game.state()["screen"] == "levels":
                    game.click("level-1")
                while "start" in game.button_ids():
                    game.click("start")
                self.wait_until(lambda: game.round()["tick"] > 0, "the first tick")
                game.do("step 120", "key Escape")
                game.click("menu")
                while game.state()["screen"] != "title":
                    game.do("key Escape")
            state = game.state()
        self.assertIsNone(state["notice"])
        self.assertEqual(json.loads((data / "profile.json").read_text())["money"], state["money"])
        self.assertEqual(len(list(data.glob("replays/*.replay"))), len(modes) - 1)
        self.assertTrue((data / "patrol.run").exists())
