"""Plays the sorting game through the control protocol."""

from driver import Game, Json

NEARLY_GONE_Y = 570  # a cell below this will soon slip past


def zone_for(round_state: Json, cell: Json, rightly: bool = True) -> Json:
    zone: Json = round_state["zones"]["reject" if cell["cancer"] == rightly else "accept"]
    return zone


def await_cell(game: Game, cancer: bool | None = None) -> Json:
    """The oldest cell of that kind, once there is one."""
    while (state := game.round())["status"] == "playing":
        cells: list[Json] = [cell for cell in state["cells"] if cancer in (None, cell["cancer"])]
        if cells:
            return cells[0]
        game.do("step 10")
    raise LookupError("the round ended before such a cell came")


def carry(game: Game, cell: Json, rightly: bool = True) -> None:
    """Lifts the cell and holds it over a zone."""
    game.point_at(cell)
    game.do("down", "step 1")
    game.point_at(zone_for(game.round(), cell, rightly))


def drop(game: Game, cell: Json, rightly: bool = True) -> None:
    carry(game, cell, rightly)
    game.do("up", "step 1")


def sort(game: Game, count: int, rightly: bool = True) -> None:
    for _ in range(count):
        drop(game, await_cell(game), rightly)


def keep_up(game: Game, until_tick: int, spare: int = 0) -> None:
    """Sorts rightly until that tick or the round's end, always leaving `spare` cells."""
    while (state := game.round())["status"] == "playing" and state["tick"] < until_tick:
        cells = state["cells"]
        if len(cells) > spare or any(cell["y"] > NEARLY_GONE_Y for cell in cells):
            drop(game, max(cells, key=lambda cell: float(cell["y"])))
        else:
            game.do(f"step {min(20, until_tick - state['tick'])}")
