"""Saves a picture of every screen and state, or makes the README's pictures."""

import argparse
import tempfile
from pathlib import Path

from PIL import Image

from driver import Game, new_player
from film import film
from touring import SUBJECTS, tours_of

ROOT = Path(__file__).resolve().parents[2]
README_PICTURES = ("hover-cancer", "title", "results-endless", "shop-purchase")


def photograph(game: Game, subject: str, folder: Path) -> None:
    for tour in tours_of(subject):
        for name in tour(game):
            game.do(f"shot {folder / name}.png")


def illustrate_readme(program: Path) -> None:
    target = ROOT / "docs" / "pictures"
    target.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        with new_player(program) as game:
            photograph(game, "sorting", Path(scratch))
        for name in README_PICTURES:
            Image.open(Path(scratch, f"{name}.png")).save(target / f"{name}.jpg", quality=90,
                                                          subsampling=0)
    film(program, ROOT / "assets" / "common" / "pointers@1x.png", target / "play.gif")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/screenshots", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "build" / "screenshots")
    parser.add_argument("--program", type=Path, default=ROOT / "build" / "cancelling-cancer")
    parser.add_argument("--size", default="1280x720", metavar="WxH")
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--language", default="en", help="a code, or a .mo file")
    parser.add_argument("--only", choices=SUBJECTS, help="follow these tours alone")
    parser.add_argument("--readme", action="store_true", help="write docs/pictures instead")
    options = parser.parse_args()
    if options.readme:
        illustrate_readme(options.program)
        return
    options.folder.mkdir(parents=True, exist_ok=True)
    for subject in [options.only] if options.only else SUBJECTS:
        with new_player(options.program, options.size, options.language) as game:
            if options.large_text:
                game.click("settings", "display", "large-text", "back")
            photograph(game, subject, options.folder.resolve())
    print(f"The pictures are in {options.folder}")


if __name__ == "__main__":
    main()
