"""Narrators note good play as they see it. It fills in the award grid, and pays nothing by itself."""

from dataclasses import dataclass
from decimal import Decimal

from larp.rules.characters.presence import is_here
from larp.rules.command import Command
from larp.rules.core.limits import Name
from larp.rules.core.points import Points, figure
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import folded
from larp.rules.experience.stories import current_story, story_id
from larp.rules.game import Game
from larp.rules.rulebook.experience import Award


@dataclass(frozen=True, kw_only=True)
class Nomination(Record):
    occasion: Id
    """The night or story whose grid it goes to."""
    character: Id
    award: str
    amount: Decimal
    note: str
    narrator: Id
    narrator_name: str
    weighed: bool = False
    """Its grid has been confirmed, so one that was turned down is not proposed again."""

    @property
    def finished(self) -> bool:
        return self.weighed

    @property
    def involves(self) -> tuple[Id, ...]:
        return (self.character,)


def open_awards(game: Game) -> list[tuple[Id, Award]]:
    """What can be nominated for now, each with its occasion."""
    rules, night, story = game.rules.experience, game.tonight.id, story_id(current_story(game))
    return [(night, award) for award in rules.night_awards] + [(story, award) for award in rules.story_awards]


@dataclass(frozen=True, kw_only=True)
class Nominate(Command):
    """A narrator's second nomination for the same award takes the place of their first."""

    character: Id
    award: Name
    amount: Points = Decimal(1)
    note: str = ""

    def __post_init__(self) -> None:
        if not self.amount:
            raise ValueError("A nomination must be for more than 0.")

    def apply(self, game: Game) -> Id:
        # Nominating relies on nothing that the character has done, so it must not stand in an undo's way.
        character = game.glance().character(self.character)
        game.require(is_here(game, character), "not_checked_in", f"{character.name} isn't checked in.")
        if character.sheet.npc:
            raise Refusal("npc", f"{character.name} is an NPC, and earns no XP.")
        occasion, award = self._award(game)
        if self.amount > award.most:
            raise Refusal("over_award", f"{award.name} is worth {figure(award.most)} at most.")
        nomination = Nomination(
            id=f"{occasion}:{character.id}:{game.actor.id}:{folded(award.name)}",
            occasion=occasion,
            character=character.id,
            award=award.name,
            amount=self.amount,
            note=self.note,
            narrator=game.actor.id,
            narrator_name=game.actor.name,
        )
        why = f": {self.note}" if self.note else "."
        sentence = f"{character.name} is nominated for {figure(self.amount)} XP for {award.name}{why}"
        game.log("nominated", sentence, character)
        return game.put(nomination).id

    def _award(self, game: Game) -> tuple[Id, Award]:
        for occasion, award in open_awards(game):
            if folded(award.name) == folded(self.award):
                return occasion, award
        raise Refusal("not_found", f"There is no award called {self.award}.")


@dataclass(frozen=True, kw_only=True)
class WithdrawNomination(Command):
    nomination: Id

    def apply(self, game: Game) -> None:
        nomination = game.get(Nomination, self.nomination)
        if nomination.weighed:
            raise Refusal("stale", "That nomination's grid has been confirmed. Change the award there.")
        game.drop(nomination)
        sentence = f"{game.name(nomination.character)}'s nomination for {nomination.award} is withdrawn."
        game.log("nomination_withdrawn", sentence, nomination.character)
