"""Which powers a character has. A rating gives every power up to it, and a ritual must also be taught."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.core.words import listed
from larp.rules.model.character import Character
from larp.rules.model.sheet import Sheet, match_key
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.powers import Audience, Power


def find_power(rules: HouseRules, wanted: str) -> Power:
    found = [power for power in rules.powers if power.key == wanted]
    found = found or [
        power for power in rules.powers if match_key(wanted) in (power.key, match_key(power.name))
    ]
    if not found:
        raise Refusal("not_found", f"The house rules have no power called {wanted}.")
    if len(found) > 1:
        raise Refusal("ambiguous", f"Say which {wanted}: {listed((one.key for one in found), 'or')}.")
    return found[0]


def powers_of(character: Character, rules: HouseRules, among: Iterable[Power] | None = None) -> list[Power]:
    sheet = character.sheet
    lent = {plain_name(effect.modifiers.lends) for effect in character.effects if effect.modifiers.lends}
    taught = set(map(plain_name, sheet.rituals))
    ratings: dict[tuple[str, str], int] = {}

    def held(power: Power) -> bool:
        school, name = (power.discipline, power.path), plain_name(power.name)
        if school not in ratings:
            ratings[school] = _rating(sheet, power, rules)
        return name in lent or (
            ratings[school] >= max(1, power.level) and (not power.ritual or name in taught)
        )

    return list(filter(held, rules.powers if among is None else among))


def powers_known_to(
    character: Character, rules: HouseRules, among: Iterable[Power] | None = None
) -> list[Power]:
    """For the player: none that is for staff's eyes, or that rests on something they can't see."""
    sheet = character.sheet
    as_shown = replace(
        sheet,
        disciplines={name: rating for name, rating in sheet.disciplines.items() if public(name)},
        paths={name: rating for name, rating in sheet.paths.items() if public(name)},
        rituals=tuple(filter(public, sheet.rituals)),
    )
    felt = tuple(effect for effect in character.effects if not effect.secret)
    known = powers_of(
        replace(character, sheet=as_shown, effects=felt), rules, powers_of(character, rules, among)
    )
    return [power for power in known if power.seen_by is not Audience.STAFF and public(power.name)]


def holds(character: Character, power: Power, rules: HouseRules) -> bool:
    return bool(powers_of(character, rules, [power]))


def _rating(sheet: Sheet, power: Power, rules: HouseRules) -> int:
    rating = _rated(sheet, power.discipline)
    if not power.path:
        return rating
    if in_path := _rated(sheet, power.path):
        return in_path
    return (
        rating if rating and plain_name(power.path) == _unwritten_path(sheet, power.discipline, rules) else 0
    )


def _rated(sheet: Sheet, name: str) -> int:
    """Rosters list paths among the Disciplines as often as apart from them."""
    wanted = plain_name(name)
    written = (*sheet.disciplines.items(), *sheet.paths.items())
    return max((rating for other, rating in written if plain_name(other) == wanted), default=0)


def _unwritten_path(sheet: Sheet, discipline: str, rules: HouseRules) -> str | None:
    """A sheet that names no path of a Discipline has the first that the house rules list."""
    owners = {plain_name(power.path): plain_name(power.discipline) for power in rules.powers if power.path}
    own = plain_name(discipline)
    # A path that the house rules don't know may well be this Discipline's.
    named = [owners.get(plain_name(path), own) for path in sheet.paths]
    named += [owners.get(plain_name(name), "") for name in sheet.disciplines]
    return None if own in named else next(path for path, owner in owners.items() if owner == own)


_FILLER = frozenset({"the", "of", "a", "path", "ritual"})
_SPELLINGS = {"vs": "versus", "defence": "defense", "sepulcher": "sepulchre"}


@lru_cache(maxsize=8_192)
def plain_name(name: str) -> str:
    """ "Thaumaturgy: The Lure of the Flames" and "Lure of Flames" are one path."""
    words = re.findall(r"\w+", re.sub("['’]", "", match_key(name)).rpartition(":")[2])
    return " ".join(_SPELLINGS.get(word, word) for word in words if word not in _FILLER) or match_key(name)
