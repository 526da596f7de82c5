"""The screens that belong to no one game."""

from collections.abc import Iterator

from driver import Game
from touring import enter, visit


def menus(game: Game) -> Iterator[str]:
    game.do("step 30")
    yield "title-first-start"
    game.do("key Tab", "key Tab", "step 20")
    yield "title-keyboard-focus"
    yield from visit(game, "settings", "credits", "shop")
    game.click("settings")
    for page in ("display", "assists", "keys"):
        enter(game, page)
        yield f"settings-{page}"
    game.click("page-2", "key-endless/send-left")
    game.do("key X", "step 20")
    yield "settings-keys-conflict"
    game.do("key Escape", "key Escape")
    game.click("help")
    for page in [name for name in game.button_ids() if name.startswith("page-")]:
        enter(game, page, ticks=60)
        yield f"help-{page}"
    game.click("back")


TOURS = [menus]
