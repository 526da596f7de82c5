"""The control protocol. What is asserted here is promised to scripts in every later release."""

import json

import sorter
from driver import new_player
from harness import PROGRAM, ROOT, GameTest
from touring import SUBJECTS, tours_of


class Protocol(GameTest):
    def test_the_title_and_its_buttons(self) -> None:
        with self.game("--headless") as game:
            state = game.state()
        self.assertEqual((state["screen"], state["money"]), ("title", 0))
        self.assertEqual(state["stock"], {"wall": 1, "freeze": 1, "slow": 1, "destroy": 1})
        self.assertNotIn("round", state)
        self.assertLessEqual({"endless", "timed", "clinic", "outbreak", "overdose", "shop"},
                             {button["id"] for button in state["buttons"]})

    def test_a_round_starts_at_tick_0_and_its_first_batch_comes_with_tick_1(self) -> None:
        with self.game("--headless", "--mode", "timed") as game:
            expected = {"mode": "timed", "tick": 0, "status": "playing", "score": 0, "earned": 0,
                        "power": None, "lives": 5, "streak": 0, "multiplier": 1, "hovered": None,
                        "held": None, "cells": []}
            state = game.round()
            self.assertEqual({key: state[key] for key in expected}, expected)
            self.assertLess(state["zones"]["reject"]["x"], state["zones"]["accept"]["x"])
            self.assertEqual(game.do("step 1"), {"ok": True})
            state = game.round()
            self.assertEqual((state["tick"], len(state["cells"])), (1, 3))
            self.assertLessEqual({"id", "x", "y", "cancer"}, set(state["cells"][0]))

    def test_screens_react_at_once_and_the_rules_on_the_next_tick(self) -> None:
        with self.game("--headless", "--mode", "endless") as game:
            cell = sorter.await_cell(game)
            game.point_at(cell)
            game.do("down", "keydown X", "keyup X")
            self.assertEqual((game.round()["held"], game.round()["power"]), (None, None))
            game.do("step 1", "down right", "up right", "step 1")
            self.assertEqual((game.round()["held"], game.round()["power"]), (cell["id"], "freeze"))
            self.assertEqual(game.state()["stock"]["freeze"], 0)
            game.do("key Space")
            self.assertEqual((game.state()["screen"], game.round()["held"]), ("pause", None))
            self.assertLessEqual({"resume", "retry", "menu"}, set(game.button_ids()))

    def test_timed_is_won_at_tick_1800_and_its_pay_buys_a_power_up(self) -> None:
        with self.game("--headless", "--mode", "timed") as game:
            sorter.keep_up(game, 1800)
            game.do("step 180")
            state = game.state()
            self.assertEqual((state["screen"], state["money"]), ("results", 450))
            self.assertEqual([state["round"][key] for key in ("tick", "status", "score", "earned")],
                             [1800, "won", 45, 450])
            game.click("shop", "buy-wall", "back")
            state = game.state()
            self.assertEqual((state["screen"], state["money"], state["stock"]["wall"]),
                             ("results", 375, 2))

    def test_outbreaks_fields_and_a_click_on_a_zombie(self) -> None:
        with self.game("--headless", "--mode", "outbreak", "--seed", "1") as game:
            game.do("step 120")
            state = game.round()
            self.assertEqual((state["health"], state["speed"], set(state["player"])),
                             (100, 1.75, {"x", "y"}))
            zombie = state["zombies"][0]
            game.point_at(zombie)
            game.do("down", "up", "step 1")
            self.assertEqual(game.round()["score"], 1)
            self.assertNotIn(zombie["id"], [other["id"] for other in game.round()["zombies"]])

    def test_overdoses_fields_and_a_sweep_across_its_selectors(self) -> None:
        with self.game("--headless", "--mode", "overdose", "--seed", "1") as game:
            game.do("step 180")
            state = game.round()
            self.assertLessEqual({"hit_points", "remaining", "vitamins", "aim"}, set(state))
            self.assertLessEqual({"id", "kind", "x", "y", "colour"}, set(state["viruses"][0]))
            red, _, blue = state["selectors"]
            game.do(f"move {red['x'] - 20} {red['top']}", "down",
                    f"move {blue['x'] + 20} {blue['top']}", "up", "step 1")
            self.assertEqual(game.round()["charge"], [255, 255, 255])
            game.do("key Space", "down right", "up right", "step 1")
            self.assertEqual(game.round()["charge"], [0, 0, 0])
            self.assertEqual(game.round()["vitamins"][0], state["vitamins"][0] - 255)

    def test_first_run_shows_the_countdown(self) -> None:
        with self.game("--headless", "--first-run", "--mode", "endless") as game:
            game.do("step 60")
            self.assertEqual(game.round()["tick"], 0)

    def test_two_fingers_sort_a_cell_and_freeze_the_rest(self) -> None:
        with self.game("--headless", "--mode", "timed") as game:
            cell = sorter.await_cell(game)
            zone = sorter.zone_for(game.round(), cell)
            game.do(f"touch down {cell['x']} {cell['y']}", f"touch move {zone['x']} {zone['y']}")
            game.tap_at(game.button("use-freeze"), finger=2)
            game.do(f"touch up {zone['x']} {zone['y']}", "step 1")
            self.assertEqual((game.round()["score"], game.round()["power"]), (1, "freeze"))

    def test_each_bad_line_gets_one_error_and_the_game_goes_on(self) -> None:
        lines = ["", "jump", "move", "move 1", "move 1 2 3", "move nan 1", "move 1e99 0",
                 "move 1-2", "step", "step -1", "step 1.5", "step 99999999999999999999", "key",
                 "key Nope", "down middle", "state now", "shot", "shot no/such/folder.png",
                 "wheel", "wheel 1.5", "wheel --1", "wheel 99999", "type no field", "texts all",
                 "touch", "touch down", "touch 1 2", "touch do 1 2", "touch up 1 2 0",
                 "touch up 1 2 11", "touch move nan 1", "touch down 1 2x",
                 "drop", "%s%n\"\\", "x" * 100000, "state\0", "\udcff\udcfe"]
        done = self.run_game("--control", "--headless",
                             text="\n".join([*lines, "  key   Left Alt \r", "state"]))
        answers = [json.loads(line) for line in done.stdout.encode().splitlines()]
        self.assertEqual([list(answer) for answer in answers[:-2]], [["error"]] * len(lines))
        self.assertEqual((answers[-2], answers[-1]["screen"], done.returncode),
                         ({"ok": True}, "title", 0))

    def test_texts_are_whole_and_follow_the_wheel(self) -> None:
        with self.game("--headless") as game:
            self.assertIn("Sort cells for as long as you can", game.do("texts")["texts"])
            game.click("achievements")
            top = game.do("texts")["texts"]
            self.assertNotIn("Well earned", top)
            self.assertIn("Well earned", game.do("wheel 99", "texts")["texts"])
            self.assertEqual(game.do("wheel -99", "texts")["texts"], top)

    def test_a_dropped_replay_is_watched(self) -> None:
        with self.game("--headless") as game:
            state = game.do(f"drop {ROOT}/tests/replays/timed.replay", "state")
        self.assertEqual((state["screen"], state["round"]["mode"]), ("replay", "timed"))

    def test_a_shot_is_the_same_each_time_and_changes_nothing(self) -> None:
        with self.game("--headless", "--mode", "timed") as game:
            game.do("step 200")
            before = game.state()
            game.do(f"shot {self.home}/first shot.png", f"shot {self.home}/second.png")
            self.assertEqual(game.state(), before)
        first = (self.home / "first shot.png").read_bytes()
        self.assertEqual((first[:4], first), (b"\x89PNG", (self.home / "second.png").read_bytes()))


class Sound(GameTest):
    def test_a_drop_is_heard_at_the_sound_device(self) -> None:
        def loudest(drops: int) -> int:
            output = self.home / "sound.raw"
            with self.game("--data-dir", str(self.home), SDL_VIDEODRIVER="dummy",
                           SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(output)) as game:
                game.state()
                if drops:
                    game.click("timed")
                    sorter.sort(game, drops)
                size = output.stat().st_size
                while output.stat().st_size < size + 40000:
                    game.state()
            return max(memoryview(output.read_bytes()).cast("h"))

        self.assertGreater(loudest(0), 0)
        with self.game("--headless", "--data-dir", str(self.home)) as game:
            game.click("settings")
            game.point_at(game.button("music-volume"))
            game.do("down", "move 0 0", "up")
        self.assertEqual(loudest(0), 0)
        self.assertGreater(loudest(2), 1000)


class Tours(GameTest):
    def test_each_gets_back_to_the_title_and_no_picture_overwrites_another(self) -> None:
        pictures: list[str] = []
        for subject in SUBJECTS:
            with self.subTest(subject), new_player(PROGRAM) as game:
                for tour in tours_of(subject):
                    names = list(tour(game))
                    self.assertTrue(names)
                    pictures += names
                    self.assertEqual(game.state()["screen"], "title")
        self.assertGreater(len(pictures), 100)
        self.assertCountEqual(pictures, set(pictures))
