"""A short, seeded run of what scripts/soak does for eight hours."""

from harness import PROGRAM, GameTest


class Soak(GameTest):
    def test_ten_minutes_of_random_input_break_nothing_and_take_no_memory(self) -> None:
        done = self.run_game(self.home / "soak", "10", "1",
                             program=PROGRAM.parent / "tools" / "soak" / "soak")
        self.assertEqual((done.returncode, done.stderr), (0, ""), done.stdout)
        for screen in ("title", "play", "pause", "settings", "shop", "levels"):
            self.assertRegex(done.stdout, rf"\| {screen} \| [1-9]")
        self.assertIn("| browser |", done.stdout)
        self.assertTrue((self.home / "soak" / "desktop" / "profile.json").exists())
