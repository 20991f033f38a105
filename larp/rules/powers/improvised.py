"""Powers that are in no table, but follow from one."""

import re

from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, match_key, rating_in
from larp.rules.powers.names import powers_called
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.outcomes import Duration, Outcome
from larp.rules.rulebook.powers import Audience, Power

_TIERS = {"basic": 1, "int": 3, "intermediate": 3, "adv": 5, "advanced": 5}


def unlisted_rituals(sheet: Sheet, rules: HouseRules) -> list[Power]:
    """Where all rituals are thrown alike, one on a sheet needs no row. Its heading may give its tier."""
    if not (sheet.rituals and rules.ritual_difficulties):
        return []
    listed = [power for power in rules.powers if power.ritual]
    like = max(listed, key=lambda power: sheet.discipline(power.discipline), default=None)
    rituals = (
        Power(
            name=name,
            discipline=like.discipline if like else "Other",
            level=rating_in(sheet.ritual_levels, name) or _level(name),
            ritual=True,
            effect="This ritual isn't listed, so the narrator says what it does.",
            category=Category.MENTAL,
            retest=like.retest if like else "",
            duration=Duration.NIGHT,
        )
        for name in sheet.rituals
        if not powers_called(name, listed)
    )
    return list({ritual.key: ritual for ritual in rituals}.values())


def _level(name: str) -> int:
    """0 where it doesn't say, and the narrator picks the difficulty."""
    words = re.findall(r"\w+", match_key(name).rpartition(":")[0])
    return next(filter(None, map(_TIERS.get, words)), 0)


def defiances(rules: HouseRules) -> dict[str, Power]:
    """What anyone may try against a power such as Majesty, by that power's key."""
    return {
        power.key: Power(
            name=f"Defy {power.name}",
            discipline=power.discipline,
            level=0,
            effect=f"Whoever wins may oppose its user, in spite of {power.name}.",
            willpower=power.defied_for,
            category=Category.SOCIAL,
            retest=power.retest,
            contested=True,
            covert=True,
            duration=power.duration,
            seen_by=Audience.TARGET,
            outcomes=(Outcome(note=f"Free of {power.name}.", adds_up=True),),
        )
        for power in rules.powers
        if power.defied_for is not None
    }
