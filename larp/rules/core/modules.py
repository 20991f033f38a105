"""Commands, records and views are known by being defined, so their modules must have been imported."""

import importlib
import pkgutil
from types import ModuleType


def import_all(package: str) -> list[ModuleType]:
    paths = importlib.import_module(package).__path__
    return [importlib.import_module(found.name) for found in pkgutil.walk_packages(paths, f"{package}.")]
