"""The picker, with a player's own levels."""

from collections.abc import Iterator

from driver import Game
from touring import enter, hover


def picker(game: Game) -> Iterator[str]:
    game.click("overdose")
    hover(game, "level-7")
    yield "picker"
    enter(game, "own-levels")
    yield "picker-no-own-levels"
    enter(game, "new-level")
    yield "picker-own-levels"
    game.click("back")


TOURS = [picker]
