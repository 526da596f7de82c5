"""Patrol away from the field: its rests, its results and the screens between its runs."""

from collections.abc import Iterator

from driver import Game, Json
from touring import COUNTDOWN_TICKS, await_results, enter, hover, leave_round

REST_TICKS = 70  # for the cards to be dealt
TAUGHT_RUNS = 3


def sort_at_once(game: Game, cells: list[Json]) -> None:
    """One cell at a time, faster than any hand."""
    zones = game.round()["zones"]
    for cell in cells:
        if cell["kind"] != "white" and cell["y"] > 120:
            game.point_at(cell)
            game.do("down")
            game.point_at(zones["reject" if cell["cancer"] else "accept"])
            game.do("up")


def clear_stretch(game: Game) -> None:
    while (state := game.round())["phase"] == "play" and state["status"] == "playing":
        sort_at_once(game, state["cells"])
        game.do("step 30")
    game.do("move 640 5", f"step {REST_TICKS}")


def take_a_tool(game: Game) -> None:
    enter(game, "offer-1")
    if "slot-1" in game.button_ids():
        enter(game, "slot-1")


def newcomer(game: Game) -> Iterator[str]:
    enter(game, "patrol", 150)
    yield "patrol-welcome"
    game.click("start")
    for _ in range(TAUGHT_RUNS):
        game.do("key Escape")
        game.click("retry")
    game.do(f"step {COUNTDOWN_TICKS}")
    clear_stretch(game)
    yield "patrol-rest-first"
    enter(game, "offer-2", 14)
    yield "patrol-rest-taking"
    game.do("step 40")
    for _ in range(8):
        enter(game, "refresh", 40)
    yield "patrol-rest-refusal"
    game.click("continue")
    for _ in range(2):
        clear_stretch(game)
        if "route-1" not in game.button_ids():
            take_a_tool(game)
            game.click("continue")
    hover(game, "offer-1")
    yield "patrol-rest-route"
    take_a_tool(game)
    enter(game, "route-2")
    hover(game, "tool-1")
    yield "patrol-rest-route-chosen"
    leave_round(game)


def return_to_run(game: Game) -> Iterator[str]:
    enter(game, "patrol")
    yield "patrol-run-left"
    enter(game, "start")
    yield "patrol-new-run"
    enter(game, "keep")
    enter(game, "today")
    yield "patrol-today"
    game.click("back")
    enter(game, "continue", REST_TICKS)
    game.click("continue")
    clear_stretch(game)
    while (state := game.round())["status"] == "playing":
        enter(game, "offer-1")
        if "slot-1" in game.button_ids():
            hover(game, "slot-2")
            yield f"patrol-rest-full-{state['stretch']}"
            enter(game, "slot-2")
        game.click("continue")
        clear_stretch(game)
    await_results(game, 400)
    yield "patrol-results-won"
    game.click("retry")
    game.do("step 3000")
    await_results(game, 400)
    yield "patrol-results-lost"
    game.click("menu")


def regular(game: Game) -> Iterator[str]:
    enter(game, "patrol")
    enter(game, "tier-2")
    yield "patrol-lobby"
    enter(game, "kit-juggler")
    hover(game, "tier-4")
    yield "patrol-kit-for-sale"
    enter(game, "collection")
    enter(game, "tool-tracer")
    yield "patrol-collection-tools"
    for shelf in ("cell", "tumour"):
        enter(game, f"shelf-{shelf}")
        yield f"patrol-collection-{shelf}s"
    game.click("back", "back", "records")
    enter(game, "board-patrol")
    yield "patrol-records"
    game.click("back")


TOURS = [newcomer, return_to_run, regular]
