"""Grapevine lists each power, where a sheet here has a rating. Beside a named power, `val` is its cost."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from larp.exchange.grapevine.folio import Trait, whole
from larp.exchange.grapevine.power_names import PowerNames, key
from larp.exchange.grapevine.power_names import Track as Track
from larp.exchange.grapevine.tiers import TIERS as TIERS
from larp.exchange.grapevine.tiers import Tier as Tier
from larp.exchange.grapevine.tiers import tier_named as tier_named
from larp.exchange.grapevine.tiers import tier_noted, tier_of, tier_paid_for
from larp.rules.core.staff_text import public
from larp.rules.model.sheet import Ratings, Sheet
from larp.rules.rulebook.house import HouseRules

_NUMBERED = re.compile(r"(?:(?:level|lvl\.?)\s*)?(\d)(?!\w)[\s.)-]*", re.IGNORECASE)
_RATED_NAME = re.compile(r"(.*\S)\s+\(?x?(\d)\)?")
_BETWEEN_PARTS = re.compile(r":|\s[-–—]\s|(?<=\b[Ll]evel I)\s|(?<=\b[Ll]evel I[IV])\s|(?<=\b[Ll]evel III)\s")
_SORCERY = re.compile("thaumaturgy|necromancy|sorcery|mortis|magic", re.IGNORECASE)
_LIKE_A_PATH = re.compile(r"(?i)\b(?:path|way|control|mastery|manipulation|might|alchemy)\b|mancy|magic")
_HIGHEST_IN_A_TABLE = 5


@dataclass(frozen=True)
class Reading:
    """What one entry comes to. With a level it is understood, and otherwise it is kept as text."""

    track: Track | None = None
    level: int = 0
    tier: Tier | None = None
    is_rating: bool = False
    """It names no power, and so gives every level up to its own."""

    @property
    def is_text(self) -> bool:
        return not (self.level or self.is_rating)


class Powers:
    """Make one for a whole file: it indexes the names once."""

    def __init__(self, rules: HouseRules) -> None:
        self._names = PowerNames(rules)
        self._readings: dict[tuple[Trait, bool], Reading] = {}

    def read(self, trait: Trait, numina: bool) -> Reading:
        """Among a mortal's Numina, only what is plainly a Discipline counts as one."""
        if (trait, numina) not in self._readings:
            found = self._read(trait, numina)
            # Text for staff alone must stay on the sheet, so such an entry is kept as text as well.
            self._readings[trait, numina] = found if public(trait.name) == trait.name else _as_text(found)
        return self._readings[trait, numina]

    def _read(self, trait: Trait, numina: bool) -> Reading:
        parts = list(
            filter(None, (one.strip(" *†") for one in _BETWEEN_PARTS.split(public(trait.name[:500]))))
        )
        if labelled := len(parts) > 1 and key(parts[0]) in ("discipline", "disciplines"):
            del parts[0]
        if len(parts) > 1 and (tier_named(parts[0]) or _NUMBERED.fullmatch(parts[0])):
            parts[:2] = parts[1], parts[0]
        if len(parts) == 1 and (rated := _RATED_NAME.fullmatch(parts[0])):
            parts = list(rated.groups())
        if not parts:
            return Reading()
        first, *rest = parts
        track = self._names.track(first)
        if track is None:
            if self._names.is_combination(first) or (numina and not labelled):
                return Reading()
            if not any(map(_is_a_name, rest)) and (alone := self._names.power(None, first)) and alone.is_sure:
                return Reading(alone.track, alone.level)
            if not rest:
                return Reading()
            track = self._names.misspelt_track(first, rest[-1]) or (first[:200], "")
        return self._read_within(track, rest, trait)

    def _read_within(self, track: Track, parts: list[str], trait: Trait) -> Reading:
        level, words, tier = 0, [], tier_noted(trait)
        for part in parts:
            if numbered := _NUMBERED.match(part):
                level, part = int(numbered[1]), part[numbered.end() :]
            if named := tier_named(part):
                tier = named
            elif part:
                words.append(part)
        if words and _SORCERY.search(track[0]):
            path = self._names.track(words[0]) or self._names.misspelt_track(words[0], words[-1])
            is_a_path = not tier and _LIKE_A_PATH.search(words[0]) and not self._names.power(track, words[0])
            if path and path[1]:
                track, words = (track[0], path[1]), words[1:]
            elif len(words) > 1 or is_a_path or _NUMBERED.fullmatch(parts[-1]):
                track, words = (track[0], words[0][:200]), words[1:]
        if not words:
            return self._bare(track, level, tier, trait)
        known = self._names.power(track, words[-1])
        filed = tier or (None if level else tier_paid_for(trait))
        if known and (known.is_sure or filed in (None, tier_of(known.level))):
            return Reading(known.track, known.level)
        if level:
            return _as_text(Reading(track, level))
        return Reading(track, 0, filed if known else tier)

    def _bare(self, track: Track, level: int, tier: Tier | None, trait: Trait) -> Reading:
        """Some trackers write a Discipline or path alone, with its level in `val` or its power in `note`."""
        if not level and (noted := self._names.power(track, trait.note)):
            return Reading(noted.track, noted.level)
        if level:
            return Reading(track, level, is_rating=True)
        val, most = whole(trait.val), _HIGHEST_IN_A_TABLE if track[1] else TIERS[-2].highest
        if 0 < val <= most and (not tier or (tier_of(val) == tier and val != tier.cost)):
            return Reading(track, val, is_rating=True)
        if not tier and trait.val == "0":
            return Reading(is_rating=True)  # A heading for the powers below it, or a rating of nothing.
        return Reading(track, 0, tier or tier_paid_for(trait) or TIERS[0])

    def _held(self, traits: Iterable[Trait], numina: bool) -> dict[Track, set[int]]:
        """An unknown power fills the next free level of its tier or, with no tier, a gap that it cost."""
        held: dict[Track, set[int]] = {}
        unknown: defaultdict[Track, dict[str, tuple[Tier | None, Trait]]] = defaultdict(dict)
        readings = [(trait, self.read(trait, numina)) for trait in traits]
        by_power = {one.track for _, one in readings if one.level and not one.is_rating}
        for trait, one in readings:
            if one.is_rating and one.track in by_power and (paid := _bought_for(trait, one.level)):
                one = Reading(one.track, 0, paid)  # Among named powers, a bare entry's `val` is a cost too.
            if one.track:
                levels = held.setdefault(one.track, set())
                if one.level:
                    levels.update(range(1 if one.is_rating else one.level, one.level + 1))
                else:
                    unknown[one.track][trait.name] = one.tier, trait
        for track, powers in unknown.items():
            for noted, trait in powers.values():
                if tier := noted or tier_paid_for(trait):
                    highest = tier.highest if noted else min(tier.highest, max(held[track], default=0))
                    free = (at for at in range(tier.lowest, highest + 1) if at not in held[track])
                    held[track].update(filter(None, [next(free, 0)]))
        return {track: levels for track, levels in held.items() if levels}

    def levels(self, traits: Iterable[Trait], numina: bool) -> dict[Track, int]:
        """The highest level known."""
        return {track: max(levels) for track, levels in self._held(traits, numina).items()}

    def skipped(self, traits: Iterable[Trait], numina: bool) -> dict[str, tuple[int, ...]]:
        """By Discipline or path, the levels below the highest that aren't listed."""
        held = self._held(traits, numina)
        with_paths = {discipline for discipline, path in held if path}
        gaps = {
            path or name: tuple(
                at for at in range(1, _HIGHEST_IN_A_TABLE + 1) if at < max(has) and at not in has
            )
            for (name, path), has in held.items()
            if path or name not in with_paths
        }
        return {name: levels for name, levels in gaps.items() if levels}

    def ratings(self, traits: list[Trait], numina: bool) -> tuple[Ratings, Ratings, list[str]]:
        """Disciplines, paths, and the powers kept as text. A sorcery is rated by its best path, its first."""
        levels = self.levels(traits, numina)
        disciplines: dict[str, int] = {}
        for (discipline, _), level in levels.items():
            disciplines[discipline] = max(level, disciplines.get(discipline, 0))
        paths = {
            path: level for (_, path), level in sorted(levels.items(), key=lambda pair: -pair[1]) if path
        }
        others = [trait.name for trait in traits if self.read(trait, numina).is_text]
        return disciplines, paths, others

    def rewritten(self, traits: list[Trait], sheet: Sheet, numina: bool) -> list[Trait]:
        """The entries that still hold, and new ones for the rest of the sheet's powers."""
        owners = {path: name for name, path in (*self._names.stock, *self.levels(traits, numina)) if path}
        wanted = {(owners.get(path, "Thaumaturgy"), path): level for path, level in sheet.paths.items()}
        wanted |= {(name, ""): level for name, level in sheet.disciplines.items()}

        def holds(trait: Trait) -> bool:
            one = self.read(trait, numina)
            if one.track and one.level:
                skipped = sheet.skips(one.track[1] or one.track[0], one.level)
                return one.level <= wanted.get(one.track, 0) and not skipped
            return not one.is_text or trait.name in sheet.other_powers

        kept = list(filter(holds, traits))
        held = self._held(kept, numina)
        for track, level in wanted.items():
            discipline, path = track
            on_paths = [
                max(has) for (name, other), has in held.items() if name == discipline and other and not path
            ]
            has = held.get(track, set())
            new = [
                at
                for at in range(max(on_paths, default=0) + 1, min(level, TIERS[-1].highest) + 1)
                if at not in has and not sheet.skips(path or discipline, at)
                # Nobody need hold every elder level below their highest.
                if at <= _HIGHEST_IN_A_TABLE or at > max(has, default=0)
            ]
            kept += (self._entry(track, at, numina) for at in new)
            held[track] = {*has, level}
        listed = {trait.name for trait in kept}
        return kept + [Trait(name) for name in sheet.other_powers if name not in listed]

    def _entry(self, track: Track, level: int, numina: bool) -> Trait:
        names, tier = self._names.stock.get(track, []), tier_of(level)
        power = names[level - 1] if level <= len(names) else f"Level {level}"
        return Trait(
            ": ".join(filter(None, ("Disciplines" * numina, *track, power))), str(tier.cost), tier.note
        )


def _bought_for(trait: Trait, level: int) -> Tier | None:
    return next(
        (tier for tier in TIERS if tier.cost == level == whole(trait.val) and str(level) not in trait.name),
        None,
    )


def _is_a_name(part: str) -> bool:
    return not (tier_named(part) or _NUMBERED.fullmatch(part))


def _as_text(found: Reading) -> Reading:
    return Reading(found.track, 0, Tier("", "", found.level, found.level, 0) if found.level else found.tier)


def ritual_name(trait: Trait) -> str:
    """ "Basic: Blood Walk" is "Blood Walk"."""
    *headings, name = (part.strip() for part in trait.name.split(":"))
    only_headings = all(tier_named(part) or whole(part) or _SORCERY.search(part) for part in headings)
    return name if name and only_headings and "[" not in "".join(headings) else trait.name


def ritual_level(trait: Trait) -> int:
    """The lowest level of its tier, and 0 if it names none."""
    headings = [part.strip() for part in trait.name.split(":")[:-1]]
    if tier := next(filter(None, map(tier_named, headings)), None) or tier_noted(trait):
        return tier.lowest
    return next((int(found[1]) for found in map(_NUMBERED.fullmatch, headings) if found), 0)
