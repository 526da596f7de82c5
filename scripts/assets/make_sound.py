#!/usr/bin/env python3
"""Make the sound effects, the music and the C constants that name them.

Needs Debian's python3-numpy, python3-scipy, fluidsynth, fluid-soundfont-gm, vorbis-tools and
clang-format. With the same versions of those, every file comes out the same byte for byte.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from project import ASSETS
from sound import c_writer, catalogue, mastering, measuring, mixing, ogg
from sound.catalogue import Effect, Group
from sound.score import Piece
from sound.synthesis import reseed


def install(draft: Path, path: str, report: measuring.Report) -> bool:
    """Copy a file into assets/, unless it has a fault."""
    print(f"{path:28} {report.figures}")
    for fault in report.faults:
        print(f"{path}: {fault}", file=sys.stderr)
    if report.faults:
        return False
    target = ASSETS / f"{path}.ogg"
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(draft, target)
    return True


def make_effect(group: Group, effect: Effect, draft: Path) -> bool:
    results = []
    for take, recipe in enumerate(effect.takes):
        path = group.effect_path(effect) + (f"-{take}" if len(effect.takes) > 1 else "")
        reseed(path)
        ogg.write(draft, mastering.master_effect(recipe), ogg.EFFECT_QUALITY)
        results.append(install(draft, path, measuring.check_effect(draft, recipe.loudness)))
    return all(results)


def make_piece(group: Group, piece: Piece, draft: Path) -> bool:
    path = group.piece_path(piece)
    reseed(path)
    loop = mastering.master_music(mixing.mix(piece))
    quality = ogg.best_quality(draft, loop, piece.most_bytes)
    for cut in mastering.cuts(loop):
        ogg.write(draft, cut, quality)
        report = measuring.check_music(draft, mastering.MUSIC_LOUDNESS, len(loop),
                                       piece.most_bytes)
        if not report.faults:
            break
    return install(draft, path, report)


def make_group(group: Group, wanted: set[str], draft: Path) -> bool:
    def chosen(name: str) -> bool:
        return group.name in wanted or f"{group.name}/{name}" in wanted

    results = [make_effect(group, each, draft) for each in group.effects if chosen(each.name)]
    results += [make_piece(group, each, draft) for each in group.pieces if chosen(each.name)]
    if results and all(results):
        c_writer.write(group)
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="group[/name]", help="default: everything")
    groups = catalogue.discover()
    wanted = set(parser.parse_args().names) or {group.name for group in groups}
    known = [name for group in groups for name in group.names()]
    if unknown := wanted.difference(known):
        parser.error(f"no {', '.join(sorted(unknown))}; choose from {', '.join(known)}")
    catalogue.check_memory(groups)
    with tempfile.TemporaryDirectory() as folder:
        results = [make_group(group, wanted, Path(folder) / "draft.ogg") for group in groups]
    return 0 if all(results) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"make_sound.py: {error}")
