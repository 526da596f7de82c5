"""What the tours share, and where to find them.

Each tour_*.py here lists TOURS: functions that drive the game, from the title screen back to it,
and yield a name whenever there is something to see. Those of one file follow one another in one
run of the game, which starts as a new player's.
"""

import importlib
from collections.abc import Callable, Iterator
from pathlib import Path

from driver import Game

Tour = Callable[[Game], Iterator[str]]

SUBJECTS = sorted(path.stem.removeprefix("tour_")
                  for path in Path(__file__).parent.glob("tour_*.py"))
COUNTDOWN_TICKS = 108
SETTLING_TICKS = 30  # for a screen to slide in, or a button to light up
TALLY_TICKS = 160  # for the results to be counted up


def tours_of(subject: str) -> list[Tour]:
    tours: list[Tour] = importlib.import_module(f"tour_{subject}").TOURS
    return tours


def enter(game: Game, button: str, ticks: int = SETTLING_TICKS) -> None:
    game.click(button)
    game.do(f"step {ticks}")


def hover(game: Game, button: str, ticks: int = SETTLING_TICKS) -> None:
    game.point_at(game.button(button))
    game.do(f"step {ticks}")


def visit(game: Game, *screens: str) -> Iterator[str]:
    """Shows each screen under the name of the button that opens it, and comes back."""
    for screen in screens:
        enter(game, screen)
        yield screen
        game.click("back")


def await_results(game: Game, ticks: int = TALLY_TICKS) -> None:
    game.step_until("results")
    game.do(f"step {ticks}")


def show_pause_and_debug(game: Game, prefix: str = "") -> Iterator[str]:
    game.do("key Space", "step 20")
    yield f"{prefix}pause"
    game.do("key Space", "key F3", "step 20")
    yield f"{prefix}debug"
    game.do("key F3")


def leave_round(game: Game) -> None:
    """For the title, from play, the pause or the results."""
    if game.state()["screen"] == "play":
        game.do("key Escape")
    game.click("menu")
