"""Finds the longest frame in the journeys that tools/benchmark/journey.c makes."""

import statistics
import tempfile
from collections.abc import Callable
from typing import NamedTuple

MODES = ("endless", "timed", "clinic", "patrol", "outbreak", "overdose")
HEADINGS = ("Longest frame", "ms", "Steady ms", "Ratio", "Longest wait ms", "Waits in play")
RUNS = 3


class Step(NamedTuple):
    moment: str
    frame_ms: float
    wait_ms: float
    steady_ms: float
    in_play: float


def run_once(travel: Callable[[str], str]) -> list[Step]:
    with tempfile.TemporaryDirectory() as folder:
        lines = [line.split("\t") for line in travel(folder).splitlines()]
    return [Step(moment, *map(float, figures)) for moment, *figures in lines]


def best_steps(travel: Callable[[str], str]) -> list[Step]:
    """Every run does the same in a new process and a new data folder. A stall of the game's own
    therefore comes at the same step of each, and the machine's noise does not."""
    runs = [run_once(travel) for _ in range(RUNS)]
    if len({tuple(step.moment for step in run) for run in runs}) != 1:
        raise SystemExit("the journeys were not alike")
    return [Step(alike[0].moment, min(step.frame_ms for step in alike),
                 min(step.wait_ms for step in alike), min(step.steady_ms for step in alike),
                 alike[0].in_play) for alike in zip(*runs)]


def measure(travel: Callable[[str], str]) -> tuple[object, ...]:
    """A row under HEADINGS. `travel` is given a data folder, and returns what the tool printed."""
    steps = best_steps(travel)
    longest = max(steps, key=lambda step: step.frame_ms)
    steady = statistics.median(step.steady_ms for step in steps if step.steady_ms > 0)
    return (longest.moment, longest.frame_ms, steady, longest.frame_ms / steady,
            round(max(step.wait_ms for step in steps)),
            sum(step.in_play > 0 and step.wait_ms > 0 for step in steps))
