"""Overdose: the picker, each kind of coaching, busy levels, the power-ups and both endings."""

from collections.abc import Iterator

from driver import Game, Json
from touring import await_results, enter, leave_round

BLAST_TICKS = 21


def start(game: Game, level: int) -> None:
    game.click("overdose", f"level-{level}")
    game.do("move 640 30")
    while game.round()["tick"] == 0:
        game.do("step 1")


def sweep(game: Game, colour: list[int]) -> None:
    for index, selector in enumerate(game.round()["selectors"]):
        rise = (selector["bottom"] - selector["top"]) * colour[index] / 255
        game.do(f"move {selector['x']} {selector['bottom'] - rise}")
        if index == 0:
            game.do("down")
    game.do("up")


def fire_at(game: Game, virus: Json) -> None:
    """Mixes its colour, watches it for a tick, and fires at where it is going."""
    sweep(game, virus["colour"])
    game.do("step 1")
    for now in game.round()["viruses"]:
        if now["id"] == virus["id"]:
            game.point_at({axis: now[axis] + (now[axis] - virus[axis]) * BLAST_TICKS / 2
                           for axis in "xy"})
            game.do("down", "up")


def keep_up(game: Game, until_tick: int) -> None:
    """Plays until that tick or the round's end, always firing at the oldest virus."""
    while (state := game.round())["status"] == "playing" and state["tick"] < until_tick:
        if state["viruses"]:
            fire_at(game, state["viruses"][0])
        game.do(f"step {BLAST_TICKS + 1}")


def finish(game: Game, name: str) -> Iterator[str]:
    await_results(game, ticks=150)
    yield name
    leave_round(game)


def coaching(game: Game) -> Iterator[str]:
    enter(game, "overdose")
    yield "overdose-picker"
    game.click("back")
    for level in (4, 3, 2, 1):
        start(game, level)
        game.do("step 170")
        yield f"overdose-coach-{level}"
        if level > 1:
            leave_round(game)
    game.do("key Space", "step 10")
    yield "overdose-empty-injector"
    sweep(game, [255, 0, 0])
    game.do("step 160")
    yield "overdose-coach-fire"
    keep_up(game, 3600)
    yield from finish(game, "overdose-won")


def battle(game: Game) -> Iterator[str]:
    start(game, 20)
    keep_up(game, 560)
    game.do("step 130")
    yield "overdose-battle"
    fire_at(game, game.round()["viruses"][0])
    for frame in range(8):
        game.do("step 5")
        yield f"overdose-blast-{frame}"
    leave_round(game)


def powers(game: Game) -> Iterator[str]:
    for key, name in (("Z", "wall"), ("X", "freeze"), ("C", "slow"), ("V", "destroy")):
        start(game, 18)
        keep_up(game, 500)
        game.do("step 170", f"key {key}", f"step {90 if key == 'Z' else 14}")
        yield f"overdose-{name}"
        leave_round(game)


def losses(game: Game) -> Iterator[str]:
    start(game, 19)
    whole = game.round()["hit_points"]
    while game.round()["hit_points"] > whole - 2:
        game.do("step 4")
    game.do("step 6")
    yield "overdose-struck"
    yield from finish(game, "overdose-overrun")
    start(game, 16)
    sweep(game, [255, 255, 255])
    while game.round()["status"] == "playing":
        game.do("key Space", "step 2")
    yield from finish(game, "overdose-out-of-vitamins")


TOURS = [coaching, battle, powers, losses]
