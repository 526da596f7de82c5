"""The options that take a level, a replay or a player's progress."""

import json

from harness import ROOT, GameTest

REPLAYS = ROOT / "tests" / "replays"
ODD_LEVEL = """[ WAVE ] ; first
Color: "#FF8000" # warm
kind='Seeker'
count = +05
every = 1,1255
[level]
name = "'A' // b"
hint = 2s; #1
    coach = MOUSE
  [vitamins]
red = 4000.0
green = 3000
blue = 0
[cell]
Hit-Points = 3
"""
RELEASED_NORMAL_FORM = """\
[level]
name = 'A' // b
hint = 2s; #1
coach = mouse

[cell]
hit_points = 3
radius = 60

[vitamins]
red = 4000
green = 3000
blue = 0

[wave]
kind = seeker
count = 5
colour = orange
speed = 80
start = 1
every = 1.1260
group = 1
"""


class Levels(GameTest):
    def test_the_normal_form_of_every_shipped_level_is_its_own_normal_form(self) -> None:
        files = [file for folder in ("levels", "shifts")
                 for file in (ROOT / "assets" / folder).glob("*.txt")]
        self.assertEqual(len(files), 21 + 13)
        for file in files:
            first = self.run_game("--check-level", file)
            (self.home / "normal.txt").write_text(first.stdout, encoding="utf-8")
            second = self.run_game("--check-level", "normal.txt")
            self.assertEqual((first.returncode, first.stderr, second.stdout),
                             (0, "", first.stdout), file.name)

    def test_an_oddly_typed_level_prints_what_the_first_release_printed(self) -> None:
        (self.home / "odd.txt").write_text(ODD_LEVEL, encoding="utf-8")
        self.assertEqual(self.run_game("--check-level", "odd.txt").stdout, RELEASED_NORMAL_FORM)

    def test_every_error_has_a_line_and_a_warning_leaves_the_status_0(self) -> None:
        (self.home / "weak.txt").write_text(RELEASED_NORMAL_FORM.replace("4000", "0"))
        done = self.run_game("--check-level", "weak.txt")
        self.assertEqual((done.returncode, done.stdout[:7]), (0, "[level]"))
        self.assertRegex(done.stderr, r"^weak\.txt:11: warning: .*cannot be won.*red.*\n$")
        (self.home / "bad.txt").write_text("[shift]\nname = A\n[card]\nline_1 = sise\nfoo\n")
        done = self.run_game("--check-level", "bad.txt")
        self.assertEqual([line.split(" ")[0] for line in done.stderr.splitlines()],
                         ["bad.txt:4:", "bad.txt:5:", "bad.txt:5:"])

    def test_start_opens_a_locked_shift_and_refuses_one_that_is_not_there(self) -> None:
        with self.game("--headless", "--mode", "clinic", "--start", "9") as game:
            self.assertEqual(game.round()["shift"], 9)
        for options, status in ((["--mode", "clinic", "--start", "13"], 1),
                                (["--mode", "clinic", "--start", "0"], 2),
                                (["--mode", "timed", "--start", "1"], 2), (["--start", "1"], 2)):
            self.assertEqual(self.run_game("--control", "--headless", *options).returncode, status)

    def test_a_lone_file_opens_as_what_it_holds_with_or_without_a_data_folder(self) -> None:
        shift = ROOT / "assets" / "shifts" / "12-ring-the-bell.txt"
        choices: list[list[str]] = [[], ["--data-dir", str(self.home / "data")]]
        for options in choices:
            with self.game("--headless", *options, str(shift)) as game:
                self.assertEqual((game.state()["screen"], game.round()["shift"]), ("play", 0))
                game.do(f"drop {REPLAYS / 'clinic.replay'}")
                self.assertEqual(game.state()["screen"], "replay")
        self.assertEqual((self.home / "data/shifts" / shift.name).read_bytes(), shift.read_bytes())
        self.assertEqual(self.run_game("--control", "--headless", "none.txt").returncode, 1)

    def test_a_bad_level_is_named_with_its_line_and_exits_with_1(self) -> None:
        (self.home / "bad.txt").write_text("[level]\nname = A\nhnit = B\n")
        (self.home / "huge.txt").write_text("#" * (1024 * 1024 + 1))
        for options, cause in ((["--check-level", "bad.txt"], r"^bad\.txt:3: .*hint"),
                               (["--level", "bad.txt"], r"bad\.txt:3: "),
                               (["--check-level", "huge.txt"], r"^huge\.txt:1: .*1 MB"),
                               (["--check-level", "none.txt"], r"none\.txt")):
            done = self.run_game(*options)
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertRegex(done.stderr, cause)

    def test_a_given_level_and_each_campaigns_first_start_at_tick_0(self) -> None:
        template = str(ROOT / "assets" / "levels" / "template.txt")
        for options, mode in ((["--level", template], "overdose"),
                              (["--mode", "overdose"], "overdose"),
                              (["--mode", "clinic"], "clinic")):
            with self.game("--headless", *options) as game:
                self.assertEqual((game.state()["screen"], game.round()["mode"],
                                  game.round()["tick"]), ("play", mode, 0))


class Replays(GameTest):
    def test_verify_prints_the_result_that_watching_ends_on_and_neither_pays(self) -> None:
        files = sorted(REPLAYS.glob("*.replay"))
        self.assertGreaterEqual(len(files), 5)
        for file in files:
            done = self.run_game("--verify", file)
            result = json.loads(done.stdout)
            self.assertEqual((done.returncode, result["mode"]), (0, file.stem.split("-")[0]))
            with self.game("--headless", "--replay", str(file)) as game:
                game.do(f"step {result['tick'] + 100}")
                state = game.state()
            self.assertEqual((state["screen"], state["money"]), ("replay", 0))
            for key in ("tick", "status", "score", "earned"):
                self.assertEqual(state["round"][key], result[key])

    def test_a_bad_replay_is_named_with_the_cause_and_exits_with_1(self) -> None:
        (self.home / "cut.replay").write_bytes((REPLAYS / "timed.replay").read_bytes()[:-1])
        for option in ("--verify", "--replay"):
            done = self.run_game(option, "cut.replay")
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn("cut.replay: The replay is cut short.", done.stderr)


class Progress(GameTest):
    def test_it_is_imported_from_the_command_line_and_its_export_opens_elsewhere(self) -> None:
        file = ROOT / "tests" / "samples" / "progress-v1.progress"
        for computer in ("school", "home"):
            folder = self.home / computer
            with self.game("--headless", "--data-dir", str(folder), str(file)) as game:
                self.assertEqual(game.state()["screen"], "import")
                game.click("import", "players", "transfer", "export")
                self.assertEqual(game.state()["player"], "Chloé")
            profile = json.loads((folder / "profile.json").read_text(encoding="utf-8"))
            self.assertEqual(profile["money"], 100)
            self.assertTrue((folder / "patrol.run").exists())
            [file] = (folder / "progress").iterdir()

    def test_one_that_is_cut_short_or_too_large_is_refused(self) -> None:
        sample = (ROOT / "tests" / "samples" / "progress-v1.progress").read_bytes()
        for contents, cause in ((sample[:900], "damaged"), (sample + b" " * 2**22, "too large")):
            (self.home / "x (1).txt").write_bytes(contents)
            refused = self.run_game("--control", "--headless", "x (1).txt")
            self.assertEqual(refused.returncode, 1)
            self.assertIn(cause, refused.stderr)
