"""Trait lists as ratings and names, and back with no more change than is needed."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, islice

from larp.exchange.grapevine.fitting import clamped, line, name_text
from larp.exchange.grapevine.folio import Trait, whole
from larp.rules.core.limits import ANY_LIST
from larp.rules.core.words import folded
from larp.rules.model.sheet import skill_name

Named = list[tuple[str, Trait]]
"""Each entry with the name of the rating that it counts toward."""

UNNAMED = "Unnamed"
"""Grapevine has an adjective for each trait, where a sheet here may have only a count."""

_STATES = ("incapacitated", "torpor", "mortally wounded")
_FULL_TRACK = {"Healthy": 2, "Bruised": 3, "Wounded": 2}
_BANDS = {1: "bruise|hurt|injured", 2: "wounded|mauled|crippled"}
_MOST_IN_A_BAND = 33
_SHORT_TRACK_LACKS = sum(_FULL_TRACK.values()) - len(_FULL_TRACK)


def as_one(traits: list[Trait]) -> Named:
    return [(UNNAMED, trait) for trait in traits]


@lru_cache(maxsize=4096)
def _spelt(name: str, *, as_skill: bool = False) -> tuple[str, str]:
    """To compare, and to show. The same few names recur on every sheet."""
    name = skill_name(name) if as_skill else name
    return folded(name), name_text(name)


def by_name(traits: list[Trait]) -> Named:
    spellings: dict[str, str] = {}
    return [(spellings.setdefault(*_spelt(trait.name)), trait) for trait in traits]


def by_skill(traits: list[Trait]) -> Named:
    """Lore noted "Kindred" and Lore noted "Garou" are two abilities. The best has the plain name."""
    spellings: dict[str, str] = {}
    named = [(spellings.setdefault(*_spelt(trait.name, as_skill=True)), trait) for trait in traits]
    if len(spellings) == len(named):
        return named
    dots: Counter[tuple[str, str]] = Counter()
    for name, trait in named:
        dots[name, trait.note] += whole(trait.val)
    plain = dict(sorted(dots, key=lambda pair: (not pair[1], dots[pair])))
    return [
        (name if plain[name] == one.note else name_text(f"{name} ({one.note})"), one) for name, one in named
    ]


def totals(named: Named) -> dict[str, int]:
    sums: dict[str, int] = {}
    for name, trait in named:
        sums[name] = sums.get(name, 0) + whole(trait.val)
    return {name: clamped(total) for name, total in islice(sums.items(), ANY_LIST.most)}


def with_totals(named: Named, wanted: Mapping[str, int]) -> list[Trait]:
    """What is gained goes on the last entry of that name, and what is lost comes off the last ones."""
    have = totals(named)
    short = {name: rating - have.get(name, 0) for name, rating in wanted.items()}
    traits: list[Trait] = []
    for name, trait in reversed(named):
        if name not in wanted:
            continue
        if not short[name] or (short[name] > 0 and name == UNNAMED != trait.name):
            traits.append(trait)
            continue
        count = max(0, whole(trait.val) + short[name])
        short[name] -= count - whole(trait.val)
        if count or not wanted[name]:
            traits.append(Trait(trait.name, str(count), trait.note))
    return traits[::-1] + [
        Trait(name, str(left)) for name, left in short.items() if left > 0 or name not in have
    ]


def names(traits: list[Trait], name_of: Callable[[Trait], str]) -> tuple[str, ...]:
    return tuple(name_text(name_of(trait)) for trait in traits[: ANY_LIST.most])


def with_names(traits: list[Trait], name_of: Callable[[Trait], str], wanted: Sequence[str]) -> list[Trait]:
    left = Counter(wanted)
    kept = []
    for name, trait in zip(names(traits, name_of), traits, strict=False):
        if left[name] > 0:
            left[name] -= 1
            kept.append(trait)
    return kept + [Trait(name) for name in left.elements()]


def words(traits: list[Trait]) -> tuple[str, ...]:
    """Quick with a `val` of 2 is "Quick", "Quick"."""
    each = (name for name, trait in by_name(traits) if name != UNNAMED for _ in range(whole(trait.val)))
    return tuple(islice(each, clamped(ANY_LIST.most)))


def with_words(traits: list[Trait], wanted: Sequence[str], total: int = 0) -> list[Trait]:
    """Unnamed traits make up the `total`."""
    every = [*wanted, *[UNNAMED] * (total - len(wanted))]
    written = with_totals(by_name(traits), Counter(every))
    if words(written) == tuple(wanted):
        return written
    noted = notes(by_name(traits))
    return [Trait(name, str(len(list(run))), noted.pop(name, "")) for name, run in groupby(every)]


def notes(named: Named) -> dict[str, str]:
    """Entries of one name share one note."""
    found: dict[str, dict[str, None]] = {}
    for name, trait in named[: ANY_LIST.most]:
        if trait.note.strip():
            found.setdefault(name, {})[trait.note] = None
    return {name: line("; ".join(parts)) for name, parts in found.items()}


def with_notes(named: Named, wanted: Mapping[str, str]) -> list[Trait]:
    have = notes(named)
    return [
        trait if have.get(name) == wanted.get(name) else Trait(trait.name, trait.val, wanted.get(name, ""))
        for name, trait in named
    ]


def points(named: Named) -> dict[str, int]:
    """A range such as "1-3" gives none."""
    found = ((name, clamped(whole(trait.val))) for name, trait in named[: ANY_LIST.most])
    return {name: value for name, value in found if value}


def with_points(named: Named, wanted: Mapping[str, int]) -> list[Trait]:
    have = points(named)
    return [
        one if have.get(name) == wanted.get(name) else Trait(one.name, str(wanted.get(name, 0)), one.note)
        for name, one in named
    ]


def bands(traits: list[Trait]) -> tuple[int, ...] | None:
    """Healthy, Bruised and Wounded boxes. An extra box under a name of its own is Healthy."""
    boxes = [0, 0, 0]
    for name, count in totals(by_name(traits)).items():
        if not folded(name).startswith(_STATES):
            boxes[next((band for band, words in _BANDS.items() if re.search(words, folded(name))), 0)] += (
                count
            )
    return tuple(min(count, _MOST_IN_A_BAND) for count in boxes) if any(boxes) else None


def health_levels(traits: list[Trait]) -> int:
    """Incapacitated and Torpor aren't levels here, but what a full track brings.

    So Grapevine's usual track is the house's seven. Its short track counts as seven too, plus extra boxes.
    """
    boxes = {folded(name): count for name, count in totals(by_name(traits)).items()}
    levels = sum(count for name, count in boxes.items() if name not in _STATES)
    if boxes.get("bruised") == boxes.get("wounded") == 1:
        levels += _SHORT_TRACK_LACKS
    return min(levels, 99) or sum(_FULL_TRACK.values())


def health_track(levels: int, is_vampire: bool) -> list[Trait]:
    wounded = min(levels, _FULL_TRACK["Wounded"])
    bruised = min(levels - wounded, _FULL_TRACK["Bruised"])
    return with_bands((levels - wounded - bruised, bruised, wounded), is_vampire)


def with_bands(track: Sequence[int], is_vampire: bool) -> list[Trait]:
    boxes = dict(zip(_FULL_TRACK, track, strict=True))
    last = "Torpor" if is_vampire else "Mortally Wounded"
    return [
        *(Trait(name, str(count)) for name, count in boxes.items() if count),
        Trait("Incapacitated"),
        Trait(last),
    ]
