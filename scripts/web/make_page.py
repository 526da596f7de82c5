"""Puts the web version's folder together, from the built program, assets/ and packaging/web/."""

import argparse
import gettext
import gzip
import hashlib
import json
import re
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "packaging/web"
PAGE_TEXT = re.compile(r'translate="yes">([^<]+)<')
ICONS = ["32x32.png", "256x256.png"]
GAMES_FIRST = ["common", "sorting"]

Files = dict[str, bytes]


def is_needed_at_once(name: str) -> bool:
    """The game can wait for pictures and sounds, and for nothing else."""
    return not name.endswith((".png", ".jpg", ".ogg"))


def urgency(name: str) -> tuple[bool, int, str]:
    """Few screens need the largest pictures. Otherwise the menus and the first game come first."""
    group = name.split("/")[1]
    return ("@3x" in name, (GAMES_FIRST + [group]).index(group), name)


def entries(files: Files) -> list[tuple[str, int]]:
    return [(name, len(contents)) for name, contents in files.items()]


def versioned_files(program: Path, all_at_once: bool) -> Files:
    assets = {path.relative_to(ROOT).as_posix(): path.read_bytes()
              for path in sorted((ROOT / "assets").rglob("*.*"))}
    first = {ending: program.with_suffix(ending).read_bytes() for ending in (".js", ".wasm")}
    first |= {name: contents for name, contents in assets.items()
              if all_at_once or is_needed_at_once(name)}
    later = {name: assets[name] for name in sorted(assets.keys() - first.keys(), key=urgency)}
    # Packed here, since not every server compresses. A ".gz" would be unpacked by some.
    pack = {"first.bin": gzip.compress(b"".join(first.values()), mtime=0)}
    page = {path.name: path.read_bytes() for path in sorted((WEB / "page").iterdir())
            if path.suffix != ".ts"}
    page |= {name: (ROOT / "packaging/icons" / name).read_bytes() for name in ICONS}
    contents = {"pack": entries(pack)[0], "first": entries(first), "later": entries(later),
                "page": [*page, "contents.json"]}
    return page | pack | later | {"contents.json": json.dumps(contents).encode()}


def translations(page: str) -> str:
    """JSON for opening.js, which may stand inside a script element."""
    words: dict[str, dict[str, str]] = {"en": {}}
    for path in sorted((ROOT / "assets/languages").glob("*.mo")):
        with path.open("rb") as file:
            catalogue = gettext.GNUTranslations(file)
        words[path.stem.split("_")[0]] = {english: catalogue.gettext(english)
                                          for english in PAGE_TEXT.findall(page)}
    return json.dumps(words, ensure_ascii=False).replace("<", "\\u003c")


def make_site(program: Path, all_at_once: bool) -> Files:
    files = versioned_files(program, all_at_once)
    page = (WEB / "index.html").read_text(encoding="utf-8")
    page = page.replace("@WORDS@", translations(page))
    page = page.replace("@OPENING@", (WEB / "opening.js").read_text(encoding="utf-8"))
    folder = "game-" + hashlib.sha256(b"".join([page.encode(), *files.values()])).hexdigest()[:12]
    return {f"{folder}/{name}": contents for name, contents in files.items()} | {
        "index.html": page.replace("@FOLDER@", folder).encode(),
        "worker.js": (WEB / "worker.js").read_bytes()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="as Emscripten linked it, without an ending")
    parser.add_argument("folder", type=Path, help="is replaced")
    parser.add_argument("--all-at-once", action="store_true", help="for a program that cannot wait")
    options = parser.parse_args()
    site = make_site(options.program, options.all_at_once)
    shutil.rmtree(options.folder, ignore_errors=True)
    for name, contents in site.items():
        (options.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (options.folder / name).write_bytes(contents)


if __name__ == "__main__":
    main()
