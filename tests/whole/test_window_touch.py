"""The game in a real window, played with real X touch events."""

import os
import unittest

import sorter
from harness import GameTest
from touch_screen import HEIGHT, SERVER, WIDTH, touch_screen


@unittest.skipUnless(os.path.exists(SERVER), "scripts/test installs Xorg, where there is apt")
class Touching(GameTest):
    def test_a_tap_counts_once_and_a_second_finger_freezes_during_a_drag(self) -> None:
        with touch_screen() as screen, self.game(
                "--live", "--seed", "1", "--size", f"{WIDTH}x{HEIGHT}", DISPLAY=screen.display,
                SDL_VIDEODRIVER="x11", SDL_RENDER_DRIVER="software") as game:
            def tap(name: str, leads_to: str) -> None:
                screen.tap(game.button(name))
                self.wait_until(lambda: game.state()["screen"] == leads_to, leads_to)

            # A tap that counted twice would switch it back.
            tap("settings", "settings")
            screen.tap(game.button("mute"))
            self.wait_until(lambda: game.state()["settings"]["mute"], "the switch")
            tap("back", "title")
            self.assertTrue(game.state()["settings"]["mute"])

            # The tutorial's cell keeps still, however slow the computer is.
            tap("tutorial", "play")
            cell = sorter.await_cell(game)
            zone = sorter.zone_for(game.round(), cell)
            screen.touch("down", cell)
            self.wait_until(lambda: game.round()["held"] == cell["id"], "the cell")
            self.assertNotIn("Z", game.do("texts")["texts"])
            screen.touch("move", zone)
            screen.tap(game.button("use-freeze"), finger=2)
            self.wait_until(lambda: game.round()["power"] == "freeze", "the power-up")
            self.assertEqual(game.round()["held"], cell["id"])
            screen.touch("up", zone)
            self.wait_until(lambda: game.round()["score"] == 1, "the point")
            self.assertIsNone(game.round()["hovered"])
            game.do("quit")
