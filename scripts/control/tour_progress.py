"""A player's progress, exported and imported again."""

from collections.abc import Iterator

from driver import Game
from touring import COUNTDOWN_TICKS, await_results, enter, leave_round


def play_timed(game: Game) -> None:
    game.click("timed")
    await_results(game)
    game.click("menu")


def moving(game: Game) -> Iterator[str]:
    game.click("players", "edit-players", "player-1")
    game.do("type Maria Fernanda", "key Return")
    game.click("back")
    play_timed(game)
    game.click("patrol", "start")
    game.do(f"step {COUNTDOWN_TICKS + 200}")
    leave_round(game)
    game.click("players")
    enter(game, "transfer")
    yield "transfer-empty"
    enter(game, "export")
    yield "transfer-exported"
    enter(game, "file-1")
    yield "import-same"
    game.click("cancel", "back", "back")
    play_timed(game)
    game.click("players", "transfer")
    enter(game, "file-1")
    yield "import-older"
    game.click("import", "players")
    enter(game, "transfer")
    yield "transfer-kept"
    enter(game, "file-1")
    yield "import-newer"
    game.click("import")


TOURS = [moving]
