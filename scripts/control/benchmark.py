"""Measures the game against the goals of docs/performance.md, and prints that page's tables."""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import footprint
import journey
from desktop import Desktop, desktop
from driver import Game
from footprint import Footprint

BUILD = Path(__file__).resolve().parents[2] / "build"
GAME = BUILD / "cancelling-cancer"
TOOLS = BUILD / "tools" / "benchmark"
PEERS = ("starfighter", "blockattack", "lbreakouthd")
PARTS = ("peers", "languages", "lag", "frames", "journey", "slow-disk", "rules", "crowd", "replay",
         "levels", "players", "report")
RUNS = 5
STARTS = 25  # one program's vary by half, so that five say little
SYNC_DELAY_MS = 200
CROWD = """[level]
name = Crowd
[cell]
hit_points = 999
[vitamins]
red = 1000
green = 1000
blue = 1000
[wave]
kind = noob
count = {count}
colour = random
speed = 10
start = 0
every = 0
"""


def print_table(*rows: tuple[object, ...]) -> None:
    for row in (rows[0], ("---",) * len(rows[0]), *rows[1:]):
        print("|", " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell)
                              for cell in row), "|")
    print(flush=True)


def run_tool(desk: Desktop, *words: object) -> str:
    """What tools/benchmark prints. If it fails, it has said why."""
    done = subprocess.run([str(TOOLS / "benchmark"), *map(str, words)], env=desk.environment,
                          stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode != 0:
        raise SystemExit(done.returncode)
    return done.stdout


def median_footprint(runs: list[Footprint]) -> Footprint:
    return Footprint(*(statistics.median(figures) for figures in zip(*runs)))


def beside_peers(desk: Desktop) -> None:
    programs = {"floor": TOOLS / "floor", "Cancelling Cancer": GAME}
    programs |= {name: Path(path) for name in PEERS
                 if (path := shutil.which(name) or shutil.which(name, path="/usr/games"))}
    # In turns, so that a change in the machine's load falls on all alike.
    runs = [{name: footprint.at_rest(desk, path) for name, path in programs.items()}
            for _ in range(RUNS)]
    starts = [{name: footprint.first_picture_ms(desk, path) for name, path in programs.items()}
              for _ in range(STARTS)]
    times = {name: statistics.median(start[name] for start in starts) for name in programs}
    medians = {name: median_footprint([run[name] for run in runs]) for name in programs}
    floor = medians["floor"]
    rows = [(name, round(times[name]), f"{times[name] / times['floor']:.2f}",
             cost.cpu_shown, cost.cpu_minimised, cost.peak_megabytes,
             f"{cost.peak_megabytes / floor.peak_megabytes:.2f}") for name, cost in medians.items()]
    print_table(("Program", "First picture ms", "× floor", "CPU % on it", "CPU % minimised",
                 "Peak MB", "× floor"), *rows)
    memory = footprint.memory_after_every_mode(desk, GAME)
    print_table(("CPU % on a still screen", "Peak MB after every mode", "× floor"),
                (footprint.cpu_on_a_still_screen(desk, GAME), memory,
                 memory / floor.peak_megabytes))


def languages(desk: Desktop) -> None:
    codes = ["en", *sorted(path.stem for path in (BUILD / "assets" / "languages").glob("*.mo"))]
    runs = [{code: footprint.on_the_title(desk, GAME, code) for code in codes} for _ in range(RUNS)]
    medians = {code: [statistics.median(figures) for figures in zip(*(run[code] for run in runs))]
               for code in codes}
    usual_ms, usual_megabytes = medians["en"]
    print_table(("Language", "First picture ms", "% of English", "Peak MB", "% of English"),
                *((code, round(ms), round(100 * ms / usual_ms), megabytes,
                   round(100 * megabytes / usual_megabytes))
                  for code, (ms, megabytes) in medians.items()))


def lag(desk: Desktop) -> None:
    lags = footprint.pointer_lags(desk, GAME, count=100)
    figures = [lags[percent - 1] for percent in (50, 95, 100)]
    print_table(("Pointer to pixels", "Median", "95th", "Longest"),
                ("ms", *figures),
                ("frames", *(f"{ms * 60 / 1000:.2f}" for ms in figures)))


def crowd(desk: Desktop) -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        level = Path(folder, "crowd.txt")
        for count in (50, 125, 250, 500):
            level.write_text(CROWD.format(count=count))
            with Game(GAME, "--headless", "--level", str(level), "--seed", "1") as game:
                game.do("step 630")
                alive = len(game.round()["viruses"])
            tick = float(run_tool(desk, "level-rules", level, "overdose"))
            rows.append((alive, tick, round(1000 * tick / alive)))
        print_table(("Viruses alive", "µs a tick", "ns a virus"), *rows)
        print(run_tool(desk, "level-frames", level, "overdose"), flush=True)


def replay(desk: Desktop) -> None:
    rows = []
    for mode in ("endless", "outbreak"):
        with tempfile.NamedTemporaryFile() as file:
            subprocess.run([str(TOOLS / "benchmark"), "replay", mode], env=desk.environment,
                           stdout=file, check=True)
            seconds = []
            for _ in range(RUNS):
                start = time.monotonic()
                result = json.loads(subprocess.check_output([str(GAME), "--verify", file.name]))
                seconds.append(time.monotonic() - start)
            rows.append((mode.title(), result["tick"] / 3600, os.stat(file.name).st_size // 1000,
                         round(1000 * statistics.median(seconds))))
    print_table(("Replay", "Minutes", "kB", "ms to verify"), *rows)
    seeks = {mode.title(): [float(figure) for figure in run_tool(desk, "seeking", mode).split()]
             for mode in ("endless", "outbreak")}
    print_table(("Replay", "Slowest seek in a minute, ms", "In an hour", "Ratio",
                 "Slowest share of verifying, ms", "Seconds until all can be sought"),
                *((mode, minute, hour, hour / minute, *opening)
                  for mode, (minute, hour, *opening) in seeks.items()))


def levels(desk: Desktop) -> None:
    count = 10000
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "levels").mkdir()
        for number in range(count):
            Path(folder, "levels", f"My level {number}.txt").write_text(CROWD.format(count=3))
        looking, opening = map(float, run_tool(desk, "level-list", folder, "overdose").split())
    print_table(("Own levels", "ms to look over the folder", "ms to open the list", "Ratio"),
                (count, looking, opening, opening / looking))


def milliseconds_to_start(folder: Path) -> float:
    start = time.monotonic()
    with Game(GAME, "--headless", "--first-run", "--data-dir", str(folder)) as game:
        game.state()
        return 1000 * (time.monotonic() - start)


def players(_: Desktop) -> None:
    """From starting the program to its first answer, with the first screen laid out."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = {count: Path(scratch, str(count)) for count in (1, 10, 100)}
        for count, folder in folders.items():
            with Game(GAME, "--headless", "--data-dir", str(folder)) as game:
                game.click("players")
                for number in range(2, count + 1):
                    game.click("new-player")
                    game.do(f"type Pupil {number}", "key Return")
        runs = [[milliseconds_to_start(folder) for folder in folders.values()]
                for _run in range(4 * RUNS)]
    print_table(("Players", *folders), ("ms to start", *map(statistics.median, zip(*runs))))


def fill_log(folder: Path, player_count: int) -> None:
    """With 100 rounds for each player."""
    entry = json.loads((BUILD.parent / "tests/samples/round-v1.json").read_text(encoding="utf-8"))
    for player in range(1, player_count + 1):
        own = folder / "players" / str(player)
        log = (folder if player == 1 else own) / "rounds"
        own.mkdir(parents=True)
        log.mkdir()
        (own / "name.txt").write_text(f"Pupil {player}")
        for number in range(100):
            entry |= {"id": str(random.getrandbits(64)), "day": 20000 + number}
            (log / f"{number}.json").write_text(json.dumps(entry))


def cost_of_report(folder: Path, rounds: int) -> tuple[float, float]:
    """By its first byte the report is whole, and the full pipe keeps the program there."""
    start = time.monotonic()
    with subprocess.Popen([str(GAME), "--report", str(folder)], stdout=subprocess.PIPE,
                          bufsize=0) as process:
        assert process.stdout is not None
        process.stdout.read(1)
        cost = 1000 * (time.monotonic() - start), footprint.peak_megabytes(process.pid)
        if process.stdout.read().count(b"\n") != 1 + rounds:
            raise SystemExit("the report lacks some rounds")
    return cost


def report(_: Desktop) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = {count: Path(scratch, str(count)) for count in (10, 100)}
        for count, folder in folders.items():
            fill_log(folder, count)
        runs = [{count: (*cost_of_report(folder, 100 * count), milliseconds_to_start(folder))
                 for count, folder in folders.items()} for _run in range(RUNS)]
    small, large = ([statistics.median(figures) for figures in zip(*(run[count] for run in runs))]
                    for count in folders)
    print_table(("Players, with 100 rounds each", "ms to report", "Peak MB", "ms to start"),
                (10, *small), (100, *large), ("Ratio", *(b / a for a, b in zip(small, large))))


def rules(desk: Desktop) -> None:
    print(run_tool(desk, "rules"), flush=True)


def frames(environment: dict[str, str], height: int, mode: str | None) -> None:
    """On a screen of its own, with room for the window's frame."""
    only = [mode] if mode else []
    with desktop(height * 16 // 9 + 80, height + 80, environment) as desk:
        print(run_tool(desk, "frames", height, *only), flush=True)


def journeys(environment: dict[str, str], height: int, mode: str | None) -> None:
    width = height * 16 // 9
    with desktop(width + 80, height + 80, environment) as desk:
        print_table((f"{width}×{height}", *journey.HEADINGS),
                    *((name.title(), *journey.measure(
                        lambda folder: run_tool(desk, "journey", height, name, folder)))
                      for name in ([mode] if mode else journey.MODES)))


def slow_disk(environment: dict[str, str], height: int, mode: str | None) -> None:
    print(f"With each fsync slowed by {SYNC_DELAY_MS} ms:\n")
    journeys({**environment, "SYNC_DELAY_MS": str(SYNC_DELAY_MS)}, height, mode)


def plain_environment() -> dict[str, str]:
    environment = {key: value for key, value in os.environ.items()
                   if not key.startswith(("XDG_", "SDL_", "WAYLAND_"))}
    environment.update(SDL_VIDEODRIVER="x11", SDL_RENDER_DRIVER="software",
                       SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="dummy")
    return environment


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--height", type=int, help="time frames at this height alone")
    parser.add_argument("--mode", help="time the frames of this mode alone")
    options = parser.parse_args()
    if not set(options.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    parts = options.parts or PARTS
    environment = plain_environment()
    with desktop(1366, 800, environment) as desk:
        for name, measure in (("peers", beside_peers), ("languages", languages),
                              ("lag", lag), ("crowd", crowd),
                              ("replay", replay), ("levels", levels), ("players", players),
                              ("report", report), ("rules", rules)):
            if name in parts:
                measure(desk)
    for name, measure_at in (("frames", frames), ("journey", journeys), ("slow-disk", slow_disk)):
        if name in parts:
            for height in [options.height] if options.height else [720, 1080]:
                measure_at(environment, height, options.mode)


if __name__ == "__main__":
    main()
