"""Trait lists as ratings and names, and back with no more change than is needed."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from larp.exchange.grapevine.fitting import clamped, name_text
from larp.exchange.grapevine.folio import Trait, whole
from larp.rules.core.limits import ANY_LIST
from larp.rules.core.words import folded
from larp.rules.model.sheet import skill_name

Named = list[tuple[str, Trait]]
"""Each entry with the name of the rating that it counts toward."""

UNNAMED = "Unnamed"
"""Grapevine has an adjective for each trait, where a sheet here has only a count."""

_STATES = ("incapacitated", "torpor", "mortally wounded")
_FULL_TRACK = {"Healthy": 2, "Bruised": 3, "Wounded": 2}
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
    boxes = {"Healthy": levels - wounded - bruised, "Bruised": bruised, "Wounded": wounded}
    last = "Torpor" if is_vampire else "Mortally Wounded"
    return [
        *(Trait(name, str(count)) for name, count in boxes.items() if count),
        Trait("Incapacitated"),
        Trait(last),
    ]
