"""Grapevine lists each power, where a sheet here has a rating. `val` is a cost, never a level."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files

from larp.exchange.grapevine.folio import Trait, whole
from larp.rules.core.staff_text import public
from larp.rules.model.sheet import Ratings, Sheet
from larp.rules.rulebook.house import HouseRules

Track = tuple[str, str]
"""A Discipline and one of its paths, or no path."""


@dataclass(frozen=True)
class Tier:
    name: str
    note: str
    lowest: int
    highest: int
    cost: int


TIERS = (
    Tier("basic", "basic", 1, 2, 3),
    Tier("intermediate", "int.", 3, 4, 6),
    Tier("advanced", "adv.", 5, 5, 9),
    Tier("elder", "elder", 6, 6, 12),
    Tier("master", "master", 7, 7, 15),
    Tier("ascendant", "asc.", 8, 8, 18),
    Tier("methuselah", "meth.", 9, 9, 21),
)
_TIER_OF_WORD = {
    word: tier
    for tier, numeral in zip(TIERS, ("i", "ii", "iii", "iv", "v", "vi", "vii"), strict=True)
    for word in (tier.name, tier.note.rstrip("."), numeral)
}
_STOCK = tomllib.loads((files("larp.exchange.grapevine") / "stock_powers.toml").read_text(encoding="utf-8"))
_NUMBERED = re.compile(r"(?:level\s*)?(\d)(?!\w)[\s.)-]*", re.IGNORECASE)
_RATED_NAME = re.compile(r"(.*\S)\s+x?(\d)")
_SORCERY = re.compile("thaumaturgy|necromancy|sorcery|mortis|magic", re.IGNORECASE)


def tier_named(text: str) -> Tier | None:
    return _TIER_OF_WORD.get(text.lower().removeprefix("level").strip(" ."))


def _tier_of(level: int) -> Tier:
    return next((tier for tier in TIERS if level <= tier.highest), TIERS[-1])


def _key(name: str) -> str:
    """The same for "The Spirit’s Touch" and "spirits touch"."""
    return re.sub(r"\b(?:the|an?)\b|\W", "", name.lower())


@dataclass(frozen=True)
class Reading:
    """What one entry comes to. With a level it is understood, and otherwise it is kept as text."""

    track: Track | None = None
    level: int = 0
    tier: Tier | None = None


def _as_text(track: Track | None, level: int) -> Reading:
    return Reading(track, 0, Tier("", "", level, level, 0))


class Powers:
    """Make one for a whole file: it indexes the stock names and the house rules' once."""

    def __init__(self, rules: HouseRules) -> None:
        self._stock: dict[Track, list[str]] = {}
        for title, names in _STOCK["tracks"].items():
            discipline, _, path = title.partition(": ")
            self._stock[discipline, path] = names
        known = [
            ((power.discipline, power.path), power.name, power.level)
            for power in rules.powers
            if not power.ritual
        ]
        known += [
            (track, name, at) for track, names in self._stock.items() for at, name in enumerate(names, 1)
        ]
        self._levels = {(track, _key(name)): level for track, name, level in known}
        self._paths_by_power = {(track[0], _key(name)): track for track, name, _ in known}
        self._tracks = {_key(track[1]): track for track, _, _ in known if track[1]}
        self._tracks |= {_key(track[0]): (track[0], "") for track, _, _ in known}
        self._not_disciplines = {_key(name) for name in (*_STOCK["not_disciplines"], *rules.experience.clans)}
        self._readings: dict[tuple[Trait, bool], Reading] = {}

    def read(self, trait: Trait, numina: bool) -> Reading:
        """Among a mortal's Numina, only what is plainly a Discipline counts as one."""
        if (trait, numina) not in self._readings:
            self._readings[trait, numina] = self._read(trait, numina)
        return self._readings[trait, numina]

    def _read(self, trait: Trait, numina: bool) -> Reading:
        name = public(trait.name[:500])
        parts = [part.strip() for part in name.split(":") if part.strip()]
        if labelled := len(parts) > 1 and _key(parts[0]) in ("discipline", "disciplines"):
            del parts[0]
        if len(parts) == 1 and (rated := _RATED_NAME.fullmatch(parts[0])):
            parts = list(rated.groups())
        if not parts:
            return Reading()
        first, *rest = parts
        track = self._tracks.get(_key(first))
        if track is None:
            combined = _key(first) in self._not_disciplines or re.search("[/&+,]| and ", first)
            if combined or not rest or (numina and not labelled):
                return Reading()
            track = (first[:200], "")
        found = self._read_within(track, rest, tier_named(re.split(r"[\s,;]", trait.note)[0]))
        # Text for staff alone must stay on the sheet, so such an entry is kept as text as well.
        return found if name == trait.name or not found.level else _as_text(found.track, found.level)

    def _read_within(self, track: Track, parts: list[str], tier: Tier | None) -> Reading:
        level, words = 0, []
        for part in parts:
            if numbered := _NUMBERED.match(part):
                level, part = int(numbered[1]), part[numbered.end() :]
            if named := tier_named(part):
                tier = named
            elif part:
                words.append(part)
        if words and _SORCERY.search(track[0]):
            path = self._tracks.get(_key(words[0]))
            if path and path[1]:
                track, words = (track[0], path[1]), words[1:]
            elif len(words) > 1 or (level and _NUMBERED.fullmatch(parts[-1])):
                track, words = (track[0], words[0][:200]), words[1:]
        if not words:
            return Reading(track, level, None if level else tier or TIERS[0])
        power = _key(words[-1])
        if not track[1]:
            track = self._paths_by_power.get((track[0], power), track)
        if known := self._levels.get((track, power)):
            return Reading(track, known)
        return _as_text(track, level) if level else Reading(track, 0, tier)

    def levels(self, traits: Iterable[Trait], numina: bool) -> dict[Track, int]:
        """The highest level known. An unknown power fills the next free level of its tier."""
        levels: dict[Track, int] = {}
        held: defaultdict[tuple[Track, Tier], set[int | str]] = defaultdict(set)
        for trait in traits:
            one = self.read(trait, numina)
            if one.track and (one.level or one.tier):
                tier = one.tier or _tier_of(one.level)
                powers = held[one.track, tier]
                powers.add(one.level or trait.name)
                filled = min(tier.lowest + len(powers) - 1, tier.highest)
                levels[one.track] = max(levels.get(one.track, 0), one.level, filled)
        return levels

    def ratings(self, traits: list[Trait], numina: bool) -> tuple[Ratings, Ratings, list[str]]:
        """Disciplines, paths, and the powers kept as text. A sorcery is rated by its best path, its first."""
        levels = self.levels(traits, numina)
        disciplines: dict[str, int] = {}
        for (discipline, _), level in levels.items():
            disciplines[discipline] = max(level, disciplines.get(discipline, 0))
        paths = {
            path: level for (_, path), level in sorted(levels.items(), key=lambda pair: -pair[1]) if path
        }
        others = [trait.name for trait in traits if not self.read(trait, numina).level]
        return disciplines, paths, others

    def rewritten(self, traits: list[Trait], sheet: Sheet, numina: bool) -> list[Trait]:
        """The entries that still hold, and new ones for the rest of the sheet's powers."""
        owners = {path: name for name, path in (*self._stock, *self.levels(traits, numina)) if path}
        wanted = {(owners.get(path, "Thaumaturgy"), path): level for path, level in sheet.paths.items()}
        wanted |= {(name, ""): level for name, level in sheet.disciplines.items()}

        def holds(trait: Trait) -> bool:
            one = self.read(trait, numina)
            if one.track and one.level:
                return one.level <= wanted.get(one.track, 0)
            return trait.name in sheet.other_powers

        kept = list(filter(holds, traits))
        have = self.levels(kept, numina)
        for track, level in wanted.items():
            on_paths = [best for (name, _), best in have.items() if name == track[0] and not track[1]]
            lowest = max([have.get(track, 0), *on_paths]) + 1
            kept += (
                self._entry(track, at, numina) for at in range(lowest, min(level, TIERS[-1].highest) + 1)
            )
            have[track] = level
        listed = {trait.name for trait in kept}
        return kept + [Trait(name) for name in sheet.other_powers if name not in listed]

    def _entry(self, track: Track, level: int, numina: bool) -> Trait:
        names, tier = self._stock.get(track, []), _tier_of(level)
        power = names[level - 1] if level <= len(names) else f"Level {level}"
        return Trait(
            ": ".join(filter(None, ("Disciplines" * numina, *track, power))), str(tier.cost), tier.note
        )


def ritual_name(trait: Trait) -> str:
    """ "Basic: Blood Walk" is "Blood Walk"."""
    *headings, name = (part.strip() for part in trait.name.split(":"))
    only_headings = all(tier_named(part) or whole(part) or _SORCERY.search(part) for part in headings)
    return name if name and only_headings and "[" not in "".join(headings) else trait.name
