"""A boon: a favour that one party owes another until it is paid."""

import datetime
from dataclasses import dataclass

from larp.rules.command import Command
from larp.rules.core.limits import Name, Prose, Rating
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.standing.parties import Party, characters_among, identified, name_of


@dataclass(frozen=True, kw_only=True)
class Boon(Record):
    """`game.all(Boon)` are those still owed, and `game.finished(Boon)` those paid."""

    debtor: Party
    creditor: Party
    kind: str
    """Free text, since sheets from elsewhere have their own: "Minor Boon"."""
    date: datetime.date | None = None
    description: Prose = ""
    former_creditors: tuple[Party, ...] = ()
    """Those who passed it on, the first holder first."""
    paid_on: datetime.date | None = None

    @property
    def finished(self) -> bool:
        return self.paid_on is not None

    @property
    def involves(self) -> tuple[Id, ...]:
        return characters_among(self.debtor, self.creditor)

    @property
    def label(self) -> str:
        return public(self.kind) or "boon"

    @property
    def secret(self) -> bool:
        """A boon whose kind is all staff-only text is kept from the players and the Harpy."""
        return bool(self.kind) and not public(self.kind)


def _worded(game: Game, boon: Boon) -> str:
    return f"the {boon.label} that {name_of(game, boon.debtor)} owes {name_of(game, boon.creditor)}"


def _announce(game: Game, code: str, sentence: str, boon: Boon, *others: Party) -> None:
    game.log(code, sentence, *boon.involves, *characters_among(*others), told=not boon.secret)


@dataclass(frozen=True, kw_only=True)
class RecordBoon(Command):
    needs_night = False

    debtor: Party
    creditor: Party
    kind: Name
    description: Prose = ""

    def apply(self, game: Game) -> Id:
        debtor, creditor = identified(game, self.debtor), identified(game, self.creditor)
        if debtor.same_as(creditor):
            raise Refusal("self_boon", "Nobody owes a boon to themself.")
        boon = Boon(
            id=game.new_id(),
            debtor=debtor,
            creditor=creditor,
            kind=self.kind,
            date=game.today,
            description=self.description,
        )
        sentence = f"{name_of(game, debtor)} owes {name_of(game, creditor)}: {boon.label}."
        _announce(game, "boon_recorded", sentence, game.put(boon))
        return boon.id


@dataclass(frozen=True, kw_only=True)
class BoonBase(Command):
    needs_night = False

    boon: Id

    def owed(self, game: Game) -> Boon:
        boon = game.get(Boon, self.boon)
        if boon.finished:
            raise Refusal("stale", f"That {boon.label} was paid on {boon.paid_on}.")
        return boon


@dataclass(frozen=True, kw_only=True)
class NotedBoonBase(BoonBase):
    description: Prose | None = None
    """A note that was typed on the way, in place of the one that it has."""

    def noted(self, game: Game, boon: Boon) -> Boon:
        return boon if self.description is None else game.change(boon, description=self.description)


@dataclass(frozen=True, kw_only=True)
class PayBoon(NotedBoonBase):
    def apply(self, game: Game) -> None:
        boon = game.change(self.noted(game, self.owed(game)), paid_on=game.today)
        sentence = (
            f"{name_of(game, boon.debtor)} pays off the {boon.label} to {name_of(game, boon.creditor)}."
        )
        _announce(game, "boon_paid", sentence, boon)


@dataclass(frozen=True, kw_only=True)
class PassBoon(NotedBoonBase):
    """The creditor hands the debt to someone else."""

    to: Party
    passes: Rating | None = None
    """How often it had been passed on when the narrator looked, so that two taps pass it once."""

    def apply(self, game: Game) -> None:
        boon, heir = self.noted(game, self.owed(game)), identified(game, self.to)
        debtor, holder = name_of(game, boon.debtor), name_of(game, boon.creditor)
        if self.passes not in (None, len(boon.former_creditors)) or heir.same_as(boon.creditor):
            raise Refusal("stale", f"{holder} now holds that {boon.label}.")
        if heir.same_as(boon.debtor):
            raise Refusal("self_boon", f"{debtor} can't hold their own debt. Pay it off instead.")
        game.change(boon, creditor=heir, former_creditors=(*boon.former_creditors, boon.creditor))
        sentence = f"{holder} passes {debtor}'s {boon.label} on to {name_of(game, heir)}."
        _announce(game, "boon_passed", sentence, boon, heir)


@dataclass(frozen=True, kw_only=True)
class DescribeBoon(BoonBase):
    """What it is owed for can wait until there is time to type."""

    description: Prose

    def apply(self, game: Game) -> None:
        boon = game.change(game.get(Boon, self.boon), description=self.description)
        game.log("boon_described", f"A note is saved on {_worded(game, boon)}.", *boon.involves)


@dataclass(frozen=True, kw_only=True)
class ReopenBoon(NotedBoonBase):
    """For a payment marked in error on a night that undo no longer reaches."""

    def apply(self, game: Game) -> None:
        boon = game.get(Boon, self.boon)
        if not boon.finished:
            raise Refusal("stale", f"That {boon.label} is still owed.")
        game.change(self.noted(game, boon), paid_on=None)
        _announce(game, "boon_reopened", f"Not paid after all: {_worded(game, boon)}.", boon)


@dataclass(frozen=True, kw_only=True)
class StrikeBoon(BoonBase):
    """For a boon that should never have been written down."""

    def apply(self, game: Game) -> None:
        boon = game.get(Boon, self.boon)
        game.drop(boon)
        _announce(game, "boon_struck", f"Struck from the ledger: {_worded(game, boon)}.", boon)
