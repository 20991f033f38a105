"""Knowing a power's name as sheets really write it: older, prefixed or misspelt."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from larp.rules.model.sheet import match_key
from larp.rules.rulebook.powers import Power

_FILLER = frozenset({"the", "of", "a", "path", "ritual"})
_SPELLINGS = {"vs": "versus", "defence": "defense", "sepulcher": "sepulchre"}
# Low enough for a slip of two letters, and too high for Ward Versus Lupines to be Ward Versus Ghouls.
_LIKENESS = 0.85


@lru_cache(maxsize=8_192)
def plain_name(name: str) -> str:
    """ "Thaumaturgy: The Lure of the Flames" and "Lure of Flames" are one path."""
    words = re.findall(r"\w+", re.sub("['’]", "", match_key(name)).rpartition(":")[2])
    return " ".join(_SPELLINGS.get(word, word) for word in words if word not in _FILLER) or match_key(name)


def powers_called(written: str, powers: Iterable[Power]) -> list[Power]:
    """Those with the nearest name, if any is near enough."""
    called: dict[str, list[Power]] = {}
    for power in powers:
        for name in {plain_name(name) for name in (power.name, *power.other_names)}:
            called.setdefault(name, []).append(power)
    return called.get(_nearest(plain_name(written), tuple(called)), [])


@lru_cache(maxsize=2_048)
def _nearest(name: str, names: tuple[str, ...]) -> str:
    return name if name in names else next(iter(get_close_matches(name, names, 1, _LIKENESS)), "")
