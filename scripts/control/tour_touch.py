"""What looks different to a player who uses a finger."""

from collections.abc import Iterator

import sorter
from driver import Game
from tour_patrol import FOCUS_TICKS, cells_from_right
from tour_patrol_runs import clear_stretch
from touring import COUNTDOWN_TICKS, SETTLING_TICKS


def enter(game: Game, *buttons: str, ticks: int = SETTLING_TICKS) -> None:
    game.tap(*buttons)
    game.do(f"step {ticks}")


def tutorial(game: Game) -> Iterator[str]:
    enter(game, "tutorial", ticks=70)
    yield "touch-tutorial"
    game.tap_at(sorter.await_cell(game))
    game.do("step 20")
    yield "touch-tutorial-card"
    game.tap("skip")


def timed(game: Game) -> Iterator[str]:
    enter(game, "timed", ticks=COUNTDOWN_TICKS + 240)
    cells = sorted(game.round()["cells"], key=lambda cell: float(cell["y"]))
    for name, cell in (("high", cells[0]), ("low", cells[-1])):
        game.touch("down", cell)
        game.do("step 10")
        yield f"touch-card-{name}"
        game.touch("cancel", cell)
    game.touch("down", cells[-1])
    game.touch("move", game.round()["zones"]["accept"])
    game.tap_at(game.button("use-freeze"), finger=2)
    game.do("step 20")
    yield "touch-second-finger"
    game.tap_at(game.button("pause"), finger=2)
    game.touch("up", cells[-1])
    game.tap("menu")


def overdose(game: Game) -> Iterator[str]:
    enter(game, "overdose", "level-1", ticks=COUNTDOWN_TICKS + 200)
    yield "touch-overdose"
    game.swipe({"x": 1085, "y": 170}, {"x": 1185, "y": 170})
    game.do("step 20")
    yield "touch-overdose-mixed"
    game.tap("pause", "levels", "new-level", "game-levels", "own-levels", "new-level")
    enter(game, "own-1")
    yield "touch-tap-again"
    enter(game, "edit", "more-count", ticks=200)
    yield "touch-editor"
    game.tap("back", "discard", "back")


def patrol(game: Game) -> Iterator[str]:
    enter(game, "patrol", "start", ticks=COUNTDOWN_TICKS + 40)
    cell = cells_from_right(game)[-1]
    game.touch("down", cell)
    game.do(f"step {FOCUS_TICKS // 2}")
    yield "touch-patrol-marking"
    game.do(f"step {FOCUS_TICKS}")
    yield "touch-patrol-marked"
    game.touch("cancel", cell)
    for zone in ("reject", "accept", "reject"):
        game.do("step 60")
        for cell in cells_from_right(game):
            game.tap_at(cell)
            game.do(f"step {FOCUS_TICKS}")
            game.tap_at({"x": 640, "y": 560})
            game.do("step 1")
        cells = [cell for cell in cells_from_right(game) if cell["cancer"] == (zone == "reject")]
        game.touch("down", cells[0])
        for cell in cells:
            game.touch("move", cell)
            game.do("step 8")
        if len(cells) > 1:
            yield "touch-patrol-chain"
        game.touch("up", game.round()["zones"][zone])
    clear_stretch(game)
    game.do("step 120")
    enter(game, "offer-1", ticks=90)
    enter(game, "tool-1")
    yield "touch-patrol-tool"
    game.tap("pause", "menu")


def menus(game: Game) -> Iterator[str]:
    enter(game, "shop")
    yield "touch-shop"
    game.tap("back", "help")
    for page in [name for name in game.button_ids() if name.startswith("page-")]:
        enter(game, page, ticks=70)
        texts = " ".join(game.do("texts")["texts"]).lower().split()
        if {"tap", "touch", "finger"} & set(texts):
            yield f"touch-help-{page}"
    game.tap("back")


TOURS = [tutorial, timed, overdose, patrol, menus]
