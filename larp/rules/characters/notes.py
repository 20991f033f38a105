"""A narrator's one-line notes. They are for staff alone, and outlast the night."""

import datetime
from dataclasses import dataclass
from typing import Annotated

from larp.rules.command import Command
from larp.rules.core.limits import Between
from larp.rules.core.record import Id, Record
from larp.rules.core.words import listed
from larp.rules.game import Game


@dataclass(frozen=True, kw_only=True)
class Note(Record):
    text: str
    about: tuple[Id, ...]
    author: str
    at: float
    date: datetime.date
    """Of the night, which may have run past midnight."""

    @property
    def involves(self) -> tuple[Id, ...]:
        return self.about


def notes_about(game: Game, character: Id) -> list[Note]:
    """Newest first."""
    return sorted(game.involving(Note, character), key=lambda note: note.at)[::-1]


@dataclass(frozen=True, kw_only=True)
class AddNote(Command):
    """It goes in the log, and on the sheet of each character that it is about."""

    needs_night = False

    text: Annotated[str, Between(1, 300)]
    about: Annotated[tuple[Id, ...], Between(0, 200)] = ()

    def apply(self, game: Game) -> Id:
        text, about = " ".join(self.text.split()), tuple(dict.fromkeys(self.about))
        # Only looked at, so that a note stands in the way of no undo.
        names = [game.glance().character(id).name for id in about]
        game.log("note", f"Note on {listed(names)}: {text}" if about else f"Note: {text}", *about)
        note = Note(
            id=game.new_id(), text=text, about=about, author=game.actor.name, at=game.now, date=game.today
        )
        return game.put(note).id


@dataclass(frozen=True, kw_only=True)
class RemoveNote(Command):
    """From every sheet that it is on. The log keeps it."""

    needs_night = False

    note: Id

    def apply(self, game: Game) -> None:
        note = game.get(Note, self.note)
        game.drop(note)
        game.log("note_removed", f"A note is removed: {note.text}", *note.about)
