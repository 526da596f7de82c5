#!/usr/bin/env python3
"""Draws the game's pictures and writes the C constants that name them.

Each package in art/groups/ is one group: a folder under assets/ and one sprites.c.
Needs Debian's librsvg2-bin, pngquant, optipng, clang-format, python3-pil, python3-numpy and
python3-fonttools.
"""

import argparse

from art import c_writer, groups, render
from art.packer import pack
from project import ASSETS, ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="group[/sheet]", help="default: everything")
    targets = set(parser.parse_args().targets)

    found = groups.discover()
    known = set(found) | {f"{group}/{sheet.name}" for group in found for sheet in found[group]}
    if targets - known:
        parser.error(f"unknown: {', '.join(sorted(targets - known))} "
                     f"(choose from {', '.join(sorted(known))})")

    for group, sheets in found.items():
        layouts = [pack(sheet) for sheet in sheets]
        wanted = [layout for layout in layouts
                  if not targets or targets & {group, f"{group}/{layout.sheet.name}"}]
        for layout in wanted:
            render.write_source(layout, ROOT / "scripts" / "assets" / "svg" / group)
            for path in render.write_pictures(layout, ASSETS / group):
                print(f"{path.stat().st_size // 1024:5} KB  {path.relative_to(ROOT)}")
        if wanted:
            c_writer.write(group, layouts)


if __name__ == "__main__":
    main()
