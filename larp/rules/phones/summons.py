"""Calling a narrator, and calling for help out of game."""

from dataclasses import dataclass
from enum import StrEnum

from larp.rules.characters.pace import keep_pace
from larp.rules.command import Command
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.phones.player import PhoneBase, Remark
from larp.rules.rulebook.phones import Part


class Urgency(StrEnum):
    """In the order of the queue."""

    HELP = "help"
    NOW = "now"
    SOON = "soon"


@dataclass(frozen=True, kw_only=True)
class Summons(Record):
    character: Id
    urgency: Urgency
    where: str
    note: str
    at: float
    night: Id | None
    """None for a call for help, which no opening or closing of a night may sweep away unanswered."""
    narrator: Id | None = None
    narrator_name: str = ""

    @property
    def involves(self) -> tuple[Id, ...]:
        return (self.character,)

    @property
    def for_help(self) -> bool:
        return self.urgency is Urgency.HELP


def standing(game: Game, calls: list[Summons]) -> list[Summons]:
    """Help first, then those that nobody has claimed, the most urgent and the oldest ahead."""
    night = game.open_night
    current = [call for call in calls if call.for_help or (night and call.night == night.id)]
    ranks = list(Urgency)
    return sorted(current, key=lambda c: (not c.for_help, bool(c.narrator), ranks.index(c.urgency), c.at))


@dataclass(frozen=True, kw_only=True)
class SummonBase(PhoneBase):
    where: Remark = ""
    note: Remark = ""

    def summon(self, game: Game, urgency: Urgency, night: Id | None) -> Id:
        """Calling again changes the call that stands, which keeps its place and whatever isn't said anew."""
        game.glance().character(self.by)
        for_help = urgency is Urgency.HELP
        for earlier in game.involving(Summons, self.by):
            if earlier.for_help == for_help and earlier.night == night:
                where, note = self.where or earlier.where, self.note or earlier.note
                return game.change(earlier, urgency=urgency, where=where, note=note).id
            if earlier.night not in (None, night) and not for_help:
                game.drop(earlier)
        call = Summons(
            id=game.new_id(),
            character=self.by,
            urgency=urgency,
            where=self.where,
            note=self.note,
            at=game.now,
            night=night,
        )
        return game.put(call).id


@dataclass(frozen=True, kw_only=True)
class CallNarrator(SummonBase):
    part = Part.CALLS

    urgent: bool = False

    def apply(self, game: Game) -> Id:
        keep_pace(game, self.by, "call", game.rules.phones.asks_of_staff, "That is a lot of calls.")
        where = f" ({self.where})" if self.where else ""
        sentence = f"{game.name(self.by)} calls a narrator{where}."
        game.log("called", sentence, self.by, told=True, alert=self.urgent)
        return self.summon(game, Urgency.NOW if self.urgent else Urgency.SOON, game.tonight.id)


@dataclass(frozen=True, kw_only=True)
class CallForHelp(SummonBase):
    """It is never limited, and needs no night. No sentence holds what the caller typed."""

    part = Part.HELP
    needs_night = False
    undoable = False

    def apply(self, game: Game) -> Id:
        if not any(call.for_help for call in game.involving(Summons, self.by)):
            game.log("help", "A player calls for help, out of game.")
        return self.summon(game, Urgency.HELP, None)


@dataclass(frozen=True, kw_only=True)
class WithdrawCall(PhoneBase):
    needs_night = False

    call: Id

    def apply(self, game: Game) -> None:
        call = _standing(game, self.call, whose=self.by)
        game.drop(call)
        _log(game, call, "withdrawn", "{} is withdrawn.")


@dataclass(frozen=True, kw_only=True)
class ClaimCall(Command):
    """Of two narrators who tap at once, one goes, and the other is told who."""

    needs_night = False

    call: Id

    def apply(self, game: Game) -> None:
        call = _standing(game, self.call)
        game.require(not call.narrator, "claimed", f"{call.narrator_name} is already on the way.")
        game.change(call, narrator=game.actor.id, narrator_name=game.actor.name)
        _log(game, call, "claimed", "{} is claimed.")
        if not call.for_help:
            game.tell("claimed", f"{game.actor.name} is coming.", call.character)


@dataclass(frozen=True, kw_only=True)
class CloseCall(Command):
    needs_night = False

    call: Id

    def apply(self, game: Game) -> None:
        call = _standing(game, self.call)
        game.drop(call)
        _log(game, call, "answered", "{} is dealt with.")


def _standing(game: Game, id: Id, whose: Id | None = None) -> Summons:
    call = game.find(Summons, id)
    if call is None or whose not in (None, call.character):
        raise Refusal("stale", "That call has been dealt with or withdrawn.")
    return call


def _log(game: Game, call: Summons, code: str, sentence: str) -> None:
    if call.for_help:
        game.log(code, sentence.format("A call for help"))
    else:
        game.log(code, sentence.format(f"{game.name(call.character)}'s call"), call.character)
