"""The game is played in a browser by finger alone."""

import json
import subprocess

import sorter
import tour_overdose
import tour_patrol
from browser import PHONE, TABLET, Tab
from driver import Json
from harness import PROGRAM, ROOT
from touring import COUNTDOWN_TICKS, await_results
from web_harness import WebTest


class Playing(WebTest):
    def test_the_tutorial_speaks_of_touch_and_can_be_finished(self) -> None:
        tab = self.open("--first-run", device=PHONE)
        tab.do("step 60")
        self.shoot(tab, "phone-title")
        tab.click("tutorial")
        tab.do("step 70")
        self.assertRegex(" ".join(tab.do("texts")["texts"]), "finger|[Tt]ouch|[Pp]ress")
        tab.point_at(sorter.await_cell(tab))
        tab.do("down", "step 40")
        self.shoot(tab, "phone-tutorial")
        tab.do("up")
        while tab.round()["lesson_step"] < 6:
            tab.do("step 110")
            self.assertNotRegex(" ".join(tab.do("texts")["texts"]), "[Hh]over|[Cc]lick|mouse")
            if tab.round()["lesson_step"] < 6:
                sorter.sort(tab, 1)
        tab.do("step 110")
        tab.click("use-freeze")
        tab.step_until("lesson-done")

    def test_a_timed_round_buys_a_power_up_that_a_reload_finds_and_a_second_finger_uses(
            self) -> None:
        tab = self.open(device=TABLET)
        tab.click("timed")
        sorter.keep_up(tab, 600, spare=3)
        sorter.carry(tab, sorter.await_cell(tab))
        tab.do("step 10")
        self.shoot(tab, "tablet-timed")
        tab.do("up")
        sorter.keep_up(tab, 1800)
        await_results(tab)
        self.assertEqual(tab.round()["status"], "won")
        self.shoot(tab, "tablet-results")
        tab.click("shop")
        before = tab.state()
        tab.click("buy-freeze")
        bought = tab.state()
        self.assertLess(bought["money"], before["money"])
        self.assertEqual(bought["stock"]["freeze"], before["stock"]["freeze"] + 1)

        tab.visit(self.address)
        self.assertEqual([tab.state()[key] for key in ("money", "stock", "best")],
                         [bought[key] for key in ("money", "stock", "best")])
        tab.click("endless")
        cell = sorter.await_cell(tab)
        sorter.carry(tab, cell)
        tab.tap_at(tab.button("use-freeze"), finger=2)
        tab.do("step 1")
        self.assertEqual((tab.round()["power"], tab.round()["held"]), ("freeze", cell["id"]))

    def test_a_patrols_chain_is_swept_and_sorted(self) -> None:
        tab = self.open(device=TABLET)
        tab.click("patrol", "start")
        tab.do(f"step {COUNTDOWN_TICKS}")
        while len(chain := [cell for cell in tour_patrol.cells_from_right(tab)
                            if not cell["cancer"]]) < 2:
            tab.do("step 20")
        ids = [cell["id"] for cell in chain[:2]]

        def pair() -> list[Json]:
            return [cell for cell in tab.round()["cells"] if cell["id"] in ids]
        tab.do("move 640 560", "down")
        tour_patrol.mark(tab, pair())
        tab.do("up", "step 1")
        tour_patrol.sweep(tab, pair())
        self.assertEqual(len(tab.round()["chain"]), 2)
        self.shoot(tab, "tablet-patrol")
        tour_patrol.drop(tab, "accept", 40)
        self.assertGreater(tab.round()["score"], 0)

    def test_an_overdose_level_is_won(self) -> None:
        tab = self.open(device=PHONE)
        tour_overdose.start(tab, 1)
        tour_overdose.keep_up(tab, 300)
        self.shoot(tab, "phone-overdose")
        tour_overdose.keep_up(tab, 20000)
        self.assertEqual(tab.round()["status"], "won")

    def test_a_cancelled_touch_sorts_nothing(self) -> None:
        tab = self.open()
        tab.click("endless")
        sorter.carry(tab, sorter.await_cell(tab))
        tab.tools("Input.dispatchTouchEvent", type="touchCancel", touchPoints=[])
        tab.do("step 5")
        self.assertEqual([tab.round()[key] for key in ("score", "held")], [0, None])

    def test_a_touch_that_lands_and_is_cancelled_between_two_frames_is_no_tap(self) -> None:
        tab = self.open()
        place = tab.button("settings")
        tab.run("const next = requestAnimationFrame; requestAnimationFrame = () => {};"
                "return new Promise(next)")
        tab.touch("down", place)
        tab.tools("Input.dispatchTouchEvent", type="touchCancel", touchPoints=[])
        self.assertEqual(tab.state()["screen"], "title")

    def test_a_hidden_tab_pauses_and_its_clock_runs_by_itself(self) -> None:
        tab = self.open("--live")
        tab.click("endless")
        self.wait_until(lambda: tab.round()["tick"] > 20, "time to pass")
        self.browser.switch_to.new_window("tab")
        tab.come_to_front()
        self.await_screen(tab, "pause")

    def test_a_class_link_starts_its_round_and_its_hand_in_verifies_on_a_desktop(self) -> None:
        with self.game("--headless") as teacher:
            teacher.click("classroom", "make-code", "timed")
            code = teacher.state()["code"]
        tab = self.open(query=f"?code={code}")
        self.assertEqual((tab.state()["screen"], tab.state()["code"]), ("play", code))
        sorter.sort(tab, 3)
        tab.do("step 1800")
        await_results(tab)
        played = tab.round()
        tab.click("hand-in")
        verdict = json.loads(subprocess.check_output(
            [PROGRAM, "--verify", self.downloaded("*.replay")]))
        self.assertEqual([verdict[key] for key in ("code", "score", "tick")],
                         [code, played["score"], played["tick"]])
        self.assertGreater(verdict["score"], 0)

    def test_a_wrong_code_in_a_link_leaves_the_title_and_says_why(self) -> None:
        tab = self.open(query="?code=%25s%3Cb%3E")
        self.assertIn("code", self.await_notice(tab))
        self.assertEqual(tab.state()["screen"], "title")

    def test_every_golden_replay_verifies_as_on_a_desktop(self) -> None:
        replays = sorted((ROOT / "tests/replays").glob("*.replay"))
        self.assertGreaterEqual(len(replays), 9)
        tab = Tab(self.browser, "--version")
        tab.visit(self.address, message="stopped")
        for replay in replays:
            with self.subTest(replay.name):
                verdict = tab.run(
                    "const {runtime, output} = gameScript.program;"
                    "runtime.FS.writeFile('/golden', new Uint8Array(arguments[0]));"
                    "runtime.callMain(['--verify', '/golden']); return output.splice(0).pop()",
                    list(replay.read_bytes()))
                self.assertEqual(f"{verdict}\n", self.run_game("--verify", replay).stdout)
