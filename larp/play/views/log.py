"""The log in plain sentences, alerts, and what undo would take back."""

from collections.abc import Iterable
from itertools import islice

from larp.play.history import GameWithHistory
from larp.play.staffing import StaffingBase
from larp.play.summaries import summary
from larp.play.undo import Undo, with_dependants
from larp.play.view import Shown, view
from larp.rules.characters.clocks import RingClock
from larp.rules.core.actor import NARRATORS, STAFF
from larp.rules.core.refusal import Refusal
from larp.store.journal import Entry

_LATEST = 6
_IN_A_LABEL = 4
_STAFFING = {command.NAME for command in StaffingBase.__subclasses__()}


def _line(game: GameWithHistory, entry: Entry) -> Shown:
    night = game.open_night
    tonight = night is not None and entry.night == night.id
    sentences, brief = entry.sentences, summary(game, entry)
    return {
        "serial": entry.serial,
        "at": entry.at,
        "by": entry.actor.name,
        "sentences": sentences,
        "summary": brief if brief != sentences else None,
        "undone": entry.undone_by is not None,
        "undoable": tonight
        and entry.undoable
        and entry.undone_by is None
        and entry.command != RingClock.NAME,
    }


def _lines(game: GameWithHistory, entries: Iterable[Entry], most: int | None = None) -> Shown:
    said = (entry for entry in entries if entry.sentences)
    return {"lines": [_line(game, entry) for entry in islice(said, most)]}


@view(NARRATORS)
def log(game: GameWithHistory, before: str) -> Shown:
    """The newest entries or, given a serial, the page of them before it."""
    if not before:
        return _lines(game, game.recent_entries())
    return _lines(game, game.entries_before(_serial(before)))


@view(NARRATORS, whole=True)
def latest(game: GameWithHistory, _: str) -> Shown:
    """Play alone: who signed in is left to the whole log."""
    return _lines(game, (entry for entry in game.recent_entries() if entry.command not in _STAFFING), _LATEST)


@view(NARRATORS)
def log_of(game: GameWithHistory, character: str) -> Shown:
    return _lines(game, game.entries_about(character))


@view(NARRATORS)
def alerts(game: GameWithHistory, _: str) -> Shown:
    standing = (entry for entry in game.recent_entries(for_alerts=True) if entry.undone_by is None)
    raised = [
        {"serial": entry.serial, "at": entry.at, "sentence": event.sentence, "about": event.about}
        for entry in standing
        for event in entry.events
        if event.alert
    ]
    return {"alerts": raised[:_LATEST]}


@view(STAFF, personal=True)
def last_action(game: GameWithHistory, _: str) -> Shown | None:
    entry = game.own_last_action()
    if entry is None:
        return None
    # What followed a check-in may be no business of the door's.
    said = " ".join(summary(game, entry)[:_IN_A_LABEL]) if game.actor.knows_secrets else ""
    return {"headline": said or entry.headline, "command": {"do": Undo.NAME, "entry": entry.serial}}


@view(NARRATORS)
def undoing(game: GameWithHistory, serial: str) -> Shown:
    """An entry, the later ones that would have to be undone with it, and what refuses even that."""
    game.recent_entries()  # Any new entry may depend on it.
    target, *later = (footprint.entry for footprint in with_dependants(game, _serial(serial)))
    undo = Undo(entry=target.serial, with_later=tuple(entry.serial for entry in later))
    try:
        undo.apply(GameWithHistory(game.world, game.history, game.actor, game.now))
        refusal = None
    except Refusal as refused:
        refusal = refused.sentence
    return {
        "refusal": refusal,
        "entry": _line(game, target),
        "later": [_line(game, entry) for entry in later if entry.command != RingClock.NAME],
    }


def _serial(written: str) -> int:
    if not (written.isdecimal() and len(written) < 10):
        raise Refusal("not_found", "There is no such entry.")
    return int(written)
