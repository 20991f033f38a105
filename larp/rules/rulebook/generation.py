"""What a character's kind and generation allow."""

from dataclasses import dataclass, replace

from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import Kind, Sheet, Virtue
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.tables import Generation


@dataclass(frozen=True)
class Limits:
    traits: int
    blood_pool: int
    blood_per_round: int
    starting_willpower: int
    most_willpower: int | None
    most_dots: int


def limits_of(sheet: Sheet, rules: HouseRules) -> Limits:
    row = _row(sheet.generation if sheet.is_vampire else None, rules)
    if sheet.is_vampire:
        traits = row.trait_limit
        # Until the figures of the eldest are typed in, they have the best that the table gives.
        pool = row.blood_pool or max(other.blood_pool or 1 for other in rules.generations)
        per_round = row.blood_per_round or max(other.blood_per_round or 1 for other in rules.generations)
    else:
        traits, pool = rules.mortal_trait_limit, rules.mortal_blood
        per_round = rules.ghoul_blood_per_round if sheet.kind is Kind.GHOUL else 0
    return Limits(
        traits=traits,
        blood_pool=pool if sheet.blood_pool is None else sheet.blood_pool,
        blood_per_round=per_round if sheet.blood_per_round is None else sheet.blood_per_round,
        starting_willpower=row.starting_willpower
        or max(g.starting_willpower or 0 for g in rules.generations),
        most_willpower=row.most_willpower if sheet.is_vampire else None,
        most_dots=row.most_dots,
    )


def limits_now(character: Character, rules: HouseRules) -> Limits:
    """The limits in play, where a power may have lowered the generation. It takes no typed figure away."""
    usual = limits_of(character.sheet, rules)
    if not _generations_lowered(character):
        return usual
    generation = generation_now(character, rules)
    elder = limits_of(
        replace(character.sheet, generation=generation, blood_pool=None, blood_per_round=None), rules
    )
    return replace(
        usual,
        traits=max(usual.traits, elder.traits),
        blood_pool=max(usual.blood_pool, elder.blood_pool),
        blood_per_round=max(usual.blood_per_round, elder.blood_per_round),
    )


def generation_now(character: Character, rules: HouseRules) -> int:
    """No power takes a vampire past the eldest in the table."""
    own = generation_of(character.sheet, rules)
    eldest = min(own, *(row.generation for row in rules.generations))
    return max(eldest, own - _generations_lowered(character))


def _generations_lowered(character: Character) -> int:
    return sum(effect.modifiers.generations for effect in character.effects)


def generation_of(sheet: Sheet, rules: HouseRules) -> int:
    """A sheet with no generation, or 0, counts as the thinnest blood in the table."""
    return sheet.generation or max(row.generation for row in rules.generations)


def _row(generation: int | None, rules: HouseRules) -> Generation:
    if not generation:
        return max(rules.generations, key=lambda row: row.generation)
    for row in rules.generations:
        if row.generation == generation:
            return row
    return min(rules.generations, key=lambda row: abs(row.generation - generation))


def flags(sheet: Sheet, rules: HouseRules) -> list[str]:
    """The ways in which a sheet breaks the tables, as sentences."""
    limits = limits_of(sheet, rules)
    found = [
        f"{category.label} {sheet.traits(category)} is over the trait limit of {limits.traits}."
        for category in Category
        if sheet.traits(category) > limits.traits
    ]
    found += [
        f"{name} {rating} is over the limit of {limits.most_dots} dots."
        for name, rating in (*sheet.abilities.items(), *sheet.disciplines.items())
        if rating > limits.most_dots
    ]
    found += [
        f"{sheet.virtue_name(virtue)} {sheet.virtue(virtue)} is outside 1 to 5."
        for virtue in Virtue
        if not 1 <= sheet.virtue(virtue) <= 5
    ]
    if limits.most_willpower and sheet.willpower > limits.most_willpower:
        found.append(f"Willpower {sheet.willpower} is over the limit of {limits.most_willpower}.")
    return found + (_blood_flags(sheet, rules) if sheet.is_vampire else [])


def _blood_flags(sheet: Sheet, rules: HouseRules) -> list[str]:
    row = _row(sheet.generation, rules)
    found = []
    if not sheet.generation or sheet.generation < row.generation:
        written = f"Generation {sheet.generation} isn't in the table" if sheet.generation else "No generation"
        found.append(f"{written}, so generation {row.generation} is used.")
    for label, typed, usual in (
        ("Blood pool", sheet.blood_pool, row.blood_pool),
        ("Blood a round", sheet.blood_per_round, row.blood_per_round),
    ):
        if typed is None and usual is None:
            found.append(f"{label} must be typed in for generation {row.generation}.")
        elif typed is not None and usual not in (None, typed):
            found.append(f"{label} is {typed}, where the table gives {usual}.")
    return found
