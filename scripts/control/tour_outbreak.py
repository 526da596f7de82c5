"""Every state of Outbreak."""

import math
from collections.abc import Iterator

from driver import Game, Json
from touring import COUNTDOWN_TICKS, await_results, hover, show_pause_and_debug


def distance(state: Json, zombie: Json) -> float:
    return math.dist((zombie["x"], zombie["y"]), (state["player"]["x"], state["player"]["y"]))


def nearest_zombie(game: Game) -> Json:
    state = game.round()
    zombies: list[Json] = state["zombies"]
    return min(zombies, key=lambda zombie: distance(state, zombie))


def pop(game: Game, zombie: Json) -> None:
    game.point_at(zombie)
    game.do("down", "up")


def defend(game: Game, until_tick: int, within: float = 180) -> None:
    """Pops only those that come near, so that the field stays as full as it gets."""
    while (state := game.round())["tick"] < until_tick and state["status"] == "playing":
        for zombie in state["zombies"]:
            if distance(state, zombie) < within:
                pop(game, zombie)
        game.do(f"step {min(12, until_tick - state['tick'])}")


def await_bite(game: Game) -> None:
    health = game.round()["health"]
    while 0 < health <= game.round()["health"]:
        game.do("step 1")


def first_minute(game: Game) -> Iterator[str]:
    game.click("outbreak")
    game.do("move 900 560", f"step {COUNTDOWN_TICKS + 150}")
    yield "outbreak-hint"
    defend(game, 610)
    game.point_at(nearest_zombie(game))
    game.do("step 8")
    yield "outbreak-faster"
    pop(game, nearest_zombie(game))
    game.do("step 7")
    yield "outbreak-pop"
    await_bite(game)
    game.do("step 6")
    yield "outbreak-bite"
    defend(game, game.round()["tick"] + 130, within=320)
    yield "outbreak-healing"
    defend(game, 1030)
    yield "outbreak-alarm"
    defend(game, 1400)
    yield "outbreak-surge"
    defend(game, 1480)
    yield "outbreak-lull"
    yield from show_pause_and_debug(game, prefix="outbreak-")


def later_minutes(game: Game) -> Iterator[str]:
    for tick in range(1920, 3600, 30):
        defend(game, tick)
        if any(zombie["kind"] == "weaver" for zombie in game.round()["zombies"]):
            break
    defend(game, game.round()["tick"] + 60)
    yield "outbreak-weaver"
    defend(game, 6700)
    yield "outbreak-crowd"
    game.do("key Z", "step 14")
    yield "outbreak-wall-rising"
    game.do("step 150")
    yield "outbreak-wall"
    defend(game, 8700)
    while game.round()["health"] > 50:
        await_bite(game)
    game.do("key X", "step 60")
    yield "outbreak-freeze"
    defend(game, 11000)
    game.do("key C", "step 60")
    yield "outbreak-slow"
    defend(game, 13400)
    game.do("key V", "step 13")
    yield "outbreak-destroy"


def ending(game: Game) -> Iterator[str]:
    while game.round()["status"] == "playing":
        game.do("step 5")
    game.do("step 30")
    yield "outbreak-overrun"
    await_results(game)
    yield "outbreak-results"
    game.click("retry")
    await_results(game)
    yield "outbreak-results-idle"
    game.click("menu")
    hover(game, "outbreak")
    yield "outbreak-title"


def whole_round(game: Game) -> Iterator[str]:
    for part in (first_minute, later_minutes, ending):
        yield from part(game)


TOURS = [whole_round]
