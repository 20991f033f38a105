"""The Disciplines, paths and powers that a file may mean, however it spells them."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from importlib.resources import files
from typing import NamedTuple

from larp.rules.rulebook.house import HouseRules, shipped_rules

BOOK = "laws_1999"
"""The rule set that Grapevine's sheets are written for. Its names are known under any other."""

Track = tuple[str, str]
"""A Discipline and one of its paths, or no path."""

_STOCK = tomllib.loads((files("larp.exchange.grapevine") / "stock_powers.toml").read_text(encoding="utf-8"))
_NEAR = 0.8


class Known(NamedTuple):
    track: Track
    level: int
    is_sure: bool
    """An older name or a misspelling isn't: the edition that used it may have had it at another level."""


def key(name: str) -> str:
    """The same for "The Spirit’s Touch" and "spirits touch"."""
    return re.sub(r"\b(?:the|an?)\b|\W", "", name.lower())


def _track_key(name: str) -> str:
    """The same for "Path of Conjuring" and "Conjuring"."""
    return key(re.sub(r"(?i)\bpath(?: of)?\b", "", name))


def _nearest(wanted: str, keys: Iterable[str]) -> str:
    return next(iter(get_close_matches(wanted, list(keys), n=1, cutoff=_NEAR)), "")


class PowerNames:
    def __init__(self, rules: HouseRules) -> None:
        self._tracks: dict[str, Track] = {}
        self._powers: defaultdict[Track, dict[str, Known]] = defaultdict(dict)
        self.stock: dict[Track, list[str]] = {}
        """What Grapevine's menus call each level."""
        tables = [power for book in (rules, shipped_rules(BOOK)) for power in book.powers if not power.ritual]
        # The chronicle's own tables come first here, so that a sheet spells a path as they do.
        listed = [(self._add(power.discipline, power.path), power) for power in tables]
        for track, power in listed:
            self._know(track, power.level, power.other_names, is_sure=False)
        for track, power in reversed(listed):
            self._know(track, power.level, [power.name] * bool(power.level))
        for title, names in _STOCK["tracks"].items():
            track = self._add(*title.partition(": ")[::2])
            self.stock[track] = names
            for level, name in enumerate(names, 1):
                self._know(track, level, [name])
        for name in _STOCK["other_disciplines"]:
            self._add(name, "")
        self._clans = {key(name) for name in (*_STOCK["not_disciplines"], *rules.experience.clans)}

    def _add(self, discipline: str, path: str) -> Track:
        plain = self._tracks.setdefault(_track_key(discipline), (discipline, ""))
        return (
            (discipline, self._tracks.setdefault(_track_key(path), (discipline, path))[1]) if path else plain
        )

    def _know(self, track: Track, level: int, names: Iterable[str], *, is_sure: bool = True) -> None:
        self._powers[track] |= {key(name): Known(track, level, is_sure) for name in names}

    def track(self, name: str) -> Track | None:
        return self._tracks.get(_track_key(name))

    def misspelt_track(self, name: str, power: str) -> Track | None:
        """A near name alone may be a Discipline of the troupe's own, so it must have that power too."""
        track = self._tracks.get(_nearest(_track_key(name), self._tracks))
        return track if track and self.power(track, power) else None

    def is_combination(self, name: str) -> bool:
        """Such a power is listed under a clan, a sect or several Disciplines, and gives a rating in none."""
        clan = re.sub(r"(?i)\b(?:antitribu|clan|city|country)\b", "", name)
        return key(clan) in self._clans or bool(re.search(r"(?i)[/&+,]| and |\bcombo|\bcombin", name))

    def power(self, track: Track | None, name: str) -> Known | None:
        """Within a path, within a Discipline and its paths or, by its exact name only, anywhere."""
        within = {
            written: known
            for other, powers in self._powers.items()
            if track in (None, other, (other[0], ""))
            for written, known in powers.items()
        }
        wanted = key(name)
        if found := within.get(wanted) or within.get(key(re.sub(r"\(.*", "", name))):
            return found
        near = within.get(_nearest(wanted, within)) if track else None
        return near._replace(is_sure=False) if near else None
