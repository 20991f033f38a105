"""Free adjustment: a narrator puts a character right, outside the rules, and says why."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from larp.rules.characters.blood import lose_blood
from larp.rules.characters.health import health_levels, suffer
from larp.rules.characters.traits import set_spent, traits_in_words
from larp.rules.characters.willpower import set_dots_left
from larp.rules.command import Command
from larp.rules.core.limits import Between, Name, Rating, Reason
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.character import Wounds
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, Virtue, skill_name

Adjective = Annotated[str, Between(0, 200)]


@dataclass(frozen=True, kw_only=True)
class Adjust(Command):
    """Sets whatever is given to a new total, and leaves the rest."""

    needs_night = False

    character: Id
    reason: Reason
    blood: Rating | None = None
    willpower: Rating | None = None
    boost: Rating | None = None
    """With the part above the trait limit, which is the first to go."""
    dots_left: Mapping[Name, Rating] = field(default_factory=dict)
    traits_lost: Mapping[Category, Annotated[tuple[Adjective, ...], Between(0, 999)]] = field(
        default_factory=dict
    )
    """All that are lost in a category, with "" for one that has no adjective."""
    virtues_left: Mapping[Virtue, Rating] = field(default_factory=dict)
    wounds: Wounds | None = None
    dead: bool | None = None

    def apply(self, game: Game) -> None:
        character = game.character(self.character)
        name, sheet, defense = character.name, character.sheet, game.rules.defense_skill
        if self.wounds and self.wounds.total > (levels := health_levels(game, character)):
            raise Refusal("too_many_wounds", f"{name} has only {levels} health levels.")
        for skill, left in self.dots_left.items():
            if left > sheet.ability(skill):
                has = f"{skill_name(skill, defense)} {sheet.ability(skill)}"
                raise Refusal("too_many_dots", f"{name} has {has}, not {left}.")
        for category, lost in self.traits_lost.items():
            if unknown := Counter(lost) - Counter(sheet.trait_names(category)):
                raise Refusal(
                    "no_traits", f"{name}'s sheet lacks {traits_in_words(unknown.elements(), category)}."
                )
        for virtue, left in self.virtues_left.items():
            if left > sheet.virtue(virtue):
                has = f"{sheet.virtue_name(virtue)} {sheet.virtue(virtue)}"
                raise Refusal("too_many_dots", f"{name} has {has}, not {left}.")
        changes = listed(self._worded(sheet, defense))
        if not changes:
            raise Refusal("no_change", "Say what to adjust.")
        game.log("adjusted", f"{name} is adjusted to {changes}: {self.reason}", character)
        game.tell("adjusted", f"Staff adjusted {name} to {changes}.", character)
        for skill, left in self.dots_left.items():
            set_dots_left(game, character, skill, left)
        for category, lost in self.traits_lost.items():
            set_spent(game, character, category, lost)
        if self.blood is not None and self.blood < character.blood:
            lose_blood(game, character, character.blood - self.blood)
        given = {name: getattr(self, name) for name in ("blood", "willpower", "wounds", "dead")}
        if self.boost is not None:
            over = max(0, min(character.over_limit, self.boost - character.boost))
            given |= {"boost": self.boost - over, "over_limit": over}
        if self.virtues_left:
            spent = {virtue.value: sheet.virtue(virtue) - left for virtue, left in self.virtues_left.items()}
            given["spent_virtues"] = {**character.spent_virtues, **spent}
        suffer(game, character, **{name: value for name, value in given.items() if value is not None})

    def _worded(self, sheet: Sheet, defense: str) -> list[str]:
        pools = {"blood": self.blood, "Willpower": self.willpower, "boost": self.boost}
        words = [f"{amount} {pool}" for pool, amount in pools.items() if amount is not None]
        words += [f"{left} {skill_name(skill, defense)} left" for skill, left in self.dots_left.items()]
        words += [f"{left} {sheet.virtue_name(virtue)} left" for virtue, left in self.virtues_left.items()]
        for category, lost in self.traits_lost.items():
            words.append(f"{traits_in_words(lost, category) or f'no {category.label} trait'} lost")
        if wounds := self.wounds:
            words.append(
                f"wounds of {wounds.bashing} bashing, {wounds.lethal} lethal, {wounds.aggravated} aggravated"
            )
        if self.dead is not None:
            words.append("dead" if self.dead else "not dead")
        return words
