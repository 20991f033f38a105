"""Undo is a new journal entry that puts records back as they were."""

from dataclasses import dataclass

from larp.play.history import GameWithHistory
from larp.rules.characters.clocks import RingClock
from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS, PLAYERS, STAFF
from larp.rules.core.limits import Serial
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.store.journal import Entry, Footprint

_MOST_NAMED = 4
_TOO_LATE = "Too late to take that back. Ask a narrator."


@dataclass(frozen=True, kw_only=True)
class Undo(Command):
    """Takes back one of tonight's entries, unless a later one that still stands depends on it."""

    who = STAFF | PLAYERS
    undoable = False

    entry: Serial | None = None
    """None is the giver's own last action. The door and players can undo no other."""
    with_later: tuple[Serial, ...] = ()
    """The later entries that depend on it, to be undone along with it."""

    def apply(self, game: Game) -> None:
        assert isinstance(game, GameWithHistory)
        chain = with_dependants(game, self._serial(game))
        in_the_way = [
            later.entry
            for later in chain[1:]
            # A clock that rang is simply wound back: it rings again if it is still due.
            if later.entry.command != RingClock.NAME
            and not (later.entry.serial in self.with_later and game.actor.knows_secrets)
        ]
        if in_the_way:
            if not game.actor.knows_secrets:
                raise Refusal("too_late", _TOO_LATE)
            raise Refusal("in_the_way", _naming(in_the_way))
        for undone in reversed(chain):
            entry = undone.entry
            _require_undoable(game, entry)
            game.changes.update(undone.before)
            game.undoes.append(entry.serial)
            game.log("undone", f"Undone: {entry.headline}", *entry.characters)
            for character in entry.characters:
                if told := entry.told_to(character):
                    game.tell("undone", f"Taken back: {told[0]}", character)

    def _serial(self, game: GameWithHistory) -> int:
        if self.entry is not None and game.actor.knows_secrets:
            return self.entry
        own = game.own_last_action()
        if own is None:
            raise Refusal("nothing_to_undo", "You have done nothing tonight that can be undone.")
        if self.entry not in (None, own.serial):
            raise Refusal("stale", "That is no longer your last action.")
        if game.actor.is_player and game.now >= (slip_lapses_at(game, own) or 0):
            raise Refusal("too_late", _TOO_LATE)
        return own.serial


def slip_lapses_at(game: Game, entry: Entry) -> float | None:
    """Until when a player may take back their own entry. None if it isn't the kind that they may."""
    shape = Command.KNOWN.get(entry.command)
    return entry.at + game.rules.phones.slip_seconds if shape and shape.slip else None


def with_dependants(game: GameWithHistory, serial: int) -> list[Footprint]:
    """An entry, and then each later one that wrote or relied on what it, or another of these, wrote."""
    standing = game.store.standing_from(serial)
    if not standing or standing[0].entry.serial != serial:
        raise Refusal("stale", "That has already been undone, or never happened.")
    target = standing[0]
    if target.entry.night != game.tonight.id:
        raise Refusal("not_tonight", "Only what happened tonight can be undone.")
    chain, written = [target], target.writes
    for later in standing[1:]:
        # An undo and what it took back cancel out.
        if later.entry.command != Undo.NAME and (
            written & (later.reads | later.writes) or target.reads & later.removals
        ):
            chain.append(later)
            written |= later.writes
    return chain


def _require_undoable(game: Game, entry: Entry) -> None:
    if not entry.undoable:
        raise Refusal("not_undoable", f"“{entry.headline}” can't be undone.")
    shape = Command.KNOWN.get(entry.command)
    if shape and shape.who == ORGANISERS and game.actor.role not in ORGANISERS:
        raise Refusal("forbidden", f"Only an organiser can undo “{entry.headline}”")


def _naming(entries: list[Entry]) -> str:
    named = [f"“{entry.headline}” ({entry.actor.name})" for entry in entries[:_MOST_NAMED]]
    more = f", and {len(entries) - _MOST_NAMED} more" if len(entries) > _MOST_NAMED else ""
    return f"Later entries depend on it: {', '.join(named)}{more}. Undo those first."
