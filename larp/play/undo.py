"""Undo is a new journal entry that puts records back as they were."""

from dataclasses import dataclass

from larp.play.dependants import put_back
from larp.play.dependants import with_dependants as with_dependants
from larp.play.history import GameWithHistory, is_slip
from larp.play.invariants import Breaches, breaches
from larp.play.summaries import headline
from larp.rules.characters.clocks import RingClock
from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS, PLAYERS, STAFF
from larp.rules.core.limits import Serial
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.store.journal import Entry, Footprint

_MOST_NAMED = 4
_TOO_LATE = "Too late to take that back. Ask a narrator."
_BY_THE_CLOCK = "A timer did that, and would do it again at once. Undo what started it, or use Adjust."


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
        if chain[0].entry.command == RingClock.NAME:
            raise Refusal("not_undoable", _BY_THE_CLOCK)
        in_the_way = [
            later.entry
            for later in chain[1:]
            # A clock that rang is simply wound back: it rings again if it is still due.
            if later.entry.command != RingClock.NAME
            and not (later.entry.serial in self.with_later and game.actor.knows_secrets)
        ]
        if in_the_way and not game.actor.knows_secrets:
            raise Refusal("too_late", _TOO_LATE)
        if in_the_way:
            raise Refusal("in_the_way", _naming(game, in_the_way))
        for undone in chain:
            _require_undoable(game, undone.entry)
        _require_sound(game, chain)
        for undone in reversed(chain):
            entry = undone.entry
            game.undoes.append(entry.serial)
            game.log("undone", f"Undone: {headline(game, entry)}", *entry.characters)
            for character in entry.characters:
                if told := entry.told_to(character):
                    game.tell("undone", f"Taken back: {told[0]}", character)
        put_back(game, chain)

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
    return entry.at + game.rules.phones.slip_seconds if is_slip(entry) else None


def _require_sound(game: GameWithHistory, chain: list[Footprint]) -> None:
    """What a narrator had overruled into being may come back, or stay."""

    def breaches_without(entries: list[Footprint]) -> Breaches:
        trial = game.glance()
        put_back(trial, entries)
        return breaches(trial)

    after = breaches_without(chain)
    fresh = set(after)
    if fresh:
        since = game.store.standing_from(chain[0].entry.serial)
        then = breaches_without([later for later in since if later.entry.command != Undo.NAME])
        fresh -= then.keys() | breaches_without([]).keys()
    if not fresh:
        return
    if not game.actor.knows_secrets:
        raise Refusal("too_late", _TOO_LATE)
    raise Refusal("in_the_way", f"That would leave {after[min(fresh)]}. Deal with the later one first.")


def _require_undoable(game: Game, entry: Entry) -> None:
    if not entry.undoable:
        raise Refusal("not_undoable", f"“{headline(game, entry)}” can't be undone.")
    shape = Command.KNOWN.get(entry.command)
    if shape and shape.who == ORGANISERS and game.actor.role not in ORGANISERS:
        raise Refusal("forbidden", f"Only an organiser can undo “{headline(game, entry)}”")


def _naming(game: Game, entries: list[Entry]) -> str:
    named = [f"“{headline(game, entry)}” ({entry.actor.name})" for entry in entries[:_MOST_NAMED]]
    more = f", and {len(entries) - _MOST_NAMED} more" if len(entries) > _MOST_NAMED else ""
    return f"Later entries depend on it: {', '.join(named)}{more}. Undo those first."
