"""The daily round, a replay, the records and the achievements."""

from collections.abc import Iterator

import sorter
from driver import Game
from touring import COUNTDOWN_TICKS, await_results, leave_round, visit


def play_a_while(game: Game, ticks: int) -> None:
    """The shortest round uses a Cell Wall."""
    game.do(f"step {COUNTDOWN_TICKS}")
    if ticks < 1000:
        game.do("key Z")
    sorter.keep_up(game, ticks, spare=4)
    await_results(game, ticks=170)


def records(game: Game) -> Iterator[str]:
    for ticks in (1500, 4200, 900, 2600):
        game.click("endless")
        play_a_while(game, ticks)
        if ticks == 4200:
            yield "results-achievement"
        game.click("menu")
    game.click("daily", "start")
    play_a_while(game, 2000)
    yield "results-daily"
    game.click("menu")
    yield from visit(game, "daily", "achievements", "records")
    game.click("records", "watch-1", "timeline")
    game.do("step 100")
    yield "replay"
    game.do("key Escape", "key Escape")


def keys_and_assists(game: Game) -> Iterator[str]:
    switches = ("settings", "display", "blue-and-orange", "plain-background", "assists",
                "practice", "back")
    game.click(*switches)
    game.click("endless")
    game.do("step 700", "key Stick Left", "step 30")
    yield "gamepad-practice-plain"
    game.do("key Pad Start", "step 20")
    yield "gamepad-pause"
    game.click("menu")
    game.click(*switches)
    game.click("outbreak")
    game.do("step 330", "key Left", "step 30")
    yield "outbreak-keyboard"
    leave_round(game)


TOURS = [records, keys_and_assists]
