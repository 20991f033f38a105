"""Grapevine's tiers of power, from basic to methuselah."""

import re
from dataclasses import dataclass

from larp.exchange.grapevine.folio import Trait, whole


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
_TIER_OF_WORD |= {"inter": TIERS[1], "advance": TIERS[2]}


def tier_named(text: str) -> Tier | None:
    return _TIER_OF_WORD.get(text.lower().removeprefix("level").strip(" .()"))


def tier_of(level: int) -> Tier:
    return next((tier for tier in TIERS if level <= tier.highest), TIERS[-1])


def tier_noted(trait: Trait) -> Tier | None:
    """A note may go on: "basic, 2nd ed."."""
    return tier_named(re.split(r"[\s,;]", trait.note)[0])


def tier_paid_for(trait: Trait) -> Tier | None:
    """Out of clan a power costs 1 more."""
    return next((tier for tier in TIERS if whole(trait.val) in (tier.cost, tier.cost + 1)), None)
