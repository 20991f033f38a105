"""Free adjustment: a narrator puts a character right, outside the rules, and says why."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from larp.rules.characters.health import health_levels, suffer
from larp.rules.characters.willpower import set_dots_left
from larp.rules.command import Command
from larp.rules.core.limits import Name, Rating, Reason
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.character import Wounds
from larp.rules.model.sheet import skill_name


@dataclass(frozen=True, kw_only=True)
class Adjust(Command):
    """Sets whatever is given to a new total, and leaves the rest."""

    needs_night = False

    character: Id
    reason: Reason
    blood: Rating | None = None
    willpower: Rating | None = None
    boost: Rating | None = None
    dots_left: Mapping[Name, Rating] = field(default_factory=dict)
    wounds: Wounds | None = None
    dead: bool | None = None

    def apply(self, game: Game) -> None:
        character = game.character(self.character)
        name, sheet = character.name, character.sheet
        if self.wounds and self.wounds.total > (levels := health_levels(game, character)):
            raise Refusal("too_many_wounds", f"{name} has only {levels} health levels.")
        for skill, left in self.dots_left.items():
            if left > sheet.ability(skill):
                raise Refusal(
                    "too_many_dots", f"{name} has {skill_name(skill)} {sheet.ability(skill)}, not {left}."
                )
        changes = listed(self._worded())
        if not changes:
            raise Refusal("no_change", "Say what to adjust.")
        game.log("adjusted", f"{name} is adjusted to {changes}: {self.reason}", character)
        game.tell("adjusted", f"Staff adjusted {name} to {changes}.", character)
        for skill, left in self.dots_left.items():
            set_dots_left(game, character, skill, left)
        given = {name: getattr(self, name) for name in ("blood", "willpower", "boost", "wounds", "dead")}
        suffer(game, character, **{name: value for name, value in given.items() if value is not None})

    def _worded(self) -> list[str]:
        pools = {"blood": self.blood, "Willpower": self.willpower, "boost": self.boost}
        words = [f"{amount} {pool}" for pool, amount in pools.items() if amount is not None]
        words += [f"{left} {skill_name(skill)} left" for skill, left in self.dots_left.items()]
        if wounds := self.wounds:
            words.append(
                f"wounds of {wounds.bashing} bashing, {wounds.lethal} lethal, {wounds.aggravated} aggravated"
            )
        if self.dead is not None:
            words.append("dead" if self.dead else "not dead")
        return words
