"""An agreed outcome ends a fight without throws."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from larp.rules.characters.blood import pay_blood
from larp.rules.characters.health import log_damage, suffer
from larp.rules.command import Command
from larp.rules.core.limits import Between, Rating
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.fight.scenes import end_scene
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.chronicle import Scene
from larp.rules.model.fight import Fight
from larp.rules.model.items import Damage, Harm
from larp.rules.ruleset import ruleset_of


class Fate(StrEnum):
    STANDING = "standing"
    DOWN = "down"
    """Torpor for a vampire, unconsciousness for the living."""
    STAKED = "staked"
    DEAD = "dead"


@dataclass(frozen=True, kw_only=True)
class Term:
    character: Id
    blood: Rating = 0
    """Spent over the whole fight, so no round's limit applies."""
    wounds: Annotated[int, Between(0, 99)] = 0
    harm: Harm = Harm.LETHAL
    fate: Fate = Fate.STANDING


@dataclass(frozen=True, kw_only=True)
class AgreeOutcome(Command):
    fight: Id
    terms: Annotated[tuple[Term, ...], Between(0, 200)] = ()
    summary: str = ""

    def apply(self, game: Game) -> None:
        fight = game.get(Fight, self.fight)
        game.log("agreed", f"The outcome of {fight.name} is agreed. {self.summary}".strip(), *fight.members)
        end_scene(game, game.get(Scene, fight.scene))
        for term in self.terms:
            character = game.character(term.character)
            if term.character not in fight.members:
                raise Refusal("not_fighting", f"{character.name} isn't in this fight.")
            if term.blood:
                game.log("spent", f"{character.name} spends {term.blood} blood.", character, told=True)
                pay_blood(game, character, term.blood)
            if term.wounds:
                _take(game, game.character(character.id), Damage(term.wounds, term.harm))
            _meet_fate(game, game.character(character.id), term.fate)


def _take(game: Game, character: Character, damage: Damage) -> None:
    health = ruleset_of(game).health
    taken = health.as_agreed(character, damage)
    log_damage(game, character, damage, str(taken))
    health.mark(game, character, taken)


def _meet_fate(game: Game, character: Character, fate: Fate) -> None:
    if fate is Fate.DOWN:
        ruleset_of(game).health.put_down(game, character)
    elif fate is Fate.STAKED:
        game.require(
            character.sheet.is_vampire,
            "not_vampire",
            f"{character.name} isn't a vampire, and can't be staked.",
        )
        suffer(game, character, staked=True)
    elif fate is Fate.DEAD:
        suffer(game, character, dead=True)
