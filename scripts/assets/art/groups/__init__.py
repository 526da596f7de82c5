"""One package for each group of assets. Each has a list of sheets named SHEETS."""

import importlib
import pkgutil

from art.model import Sheet


def discover() -> dict[str, list[Sheet]]:
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    return {name: importlib.import_module(f"{__name__}.{name}").SHEETS for name in names}
