"""Which powers a character has. A rating gives every power up to it, and a ritual must also be taught."""

from collections.abc import Iterable
from dataclasses import replace

from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.core.words import listed
from larp.rules.model.character import Character
from larp.rules.model.sheet import Sheet, match_key
from larp.rules.powers.improvised import defiances, unlisted_rituals
from larp.rules.powers.names import plain_name as plain_name
from larp.rules.powers.names import powers_called
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.powers import Audience, Power


def find_power(rules: HouseRules, wanted: str, sheet: Sheet | None = None) -> Power:
    """By key, by name, or by anything near enough to one of its names."""
    powers = [*rules.powers, *(unlisted_rituals(sheet, rules) if sheet else ()), *defiances(rules).values()]
    found = [power for power in powers if power.key == wanted]
    found = found or [power for power in powers if match_key(wanted) in (power.key, match_key(power.name))]
    found = found or powers_called(wanted, powers)
    if not found:
        raise Refusal("not_found", f"The rules have no power called {wanted}.")
    if len(found) > 1:
        found = [power for power in found if match_key(power.discipline) in match_key(wanted)] or found
    if len(found) > 1:
        raise Refusal("ambiguous", f"Say which {wanted}: {listed((one.key for one in found), 'or')}.")
    return found[0]


def powers_of(character: Character, rules: HouseRules, among: Iterable[Power] | None = None) -> list[Power]:
    sheet = character.sheet
    loans = (effect.modifiers.lends for effect in character.effects if effect.modifiers.lends)
    lent = {power.key for name in loans for power in powers_called(name, rules.powers)}
    rituals = [power for power in rules.powers if power.ritual] if sheet.rituals else []
    taught = {power.key for name in sheet.rituals for power in powers_called(name, rituals)}
    unlisted = unlisted_rituals(sheet, rules)
    given = lent | {power.key for power in unlisted}
    ratings: dict[tuple[str, str], int] = {}

    def held(power: Power) -> bool:
        school = (power.discipline, power.path)
        if school not in ratings:
            ratings[school] = _rating(sheet, power, rules)
        if given and power.key in given:
            return True
        if ratings[school] < max(1, power.level):
            return False
        return power.key in taught if power.ritual else not _skipped(sheet, power)

    return list(filter(held, (*rules.powers, *unlisted) if among is None else among))


def _skipped(sheet: Sheet, power: Power) -> bool:
    school = plain_name(power.path or power.discipline)
    return any(sheet.skips(name, power.level) for name in sheet.skipped_levels if plain_name(name) == school)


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
    return bool(powers_of(character, rules, [power])) or power in defiances(rules).values()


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
