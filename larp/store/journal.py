"""The journal: one entry for each accepted command, with who gave it, when, and what it changed."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import Raw
from sqlalchemy import Row, select

from larp.rules.core.actor import Actor, Role
from larp.rules.core.record import Id, Key, Record
from larp.rules.model.events import Event
from larp.store.codec import decode, decode_record
from larp.store.schema import JOURNAL


@dataclass(frozen=True, kw_only=True)
class Entry:
    serial: int
    at: float
    night: Id | None
    actor: Actor
    command: str
    events: tuple[Event, ...]
    undoable: bool
    undone_by: int | None = None

    @property
    def sentences(self) -> list[str]:
        """As staff read it."""
        return [event.sentence for event in self.events if event.for_staff]

    @property
    def headline(self) -> str:
        return next(iter(self.sentences), self.command.replace("_", " ").capitalize() + ".")

    @property
    def characters(self) -> set[Id]:
        return {id for event in self.events for id in (*event.about, *event.told)}

    def told_to(self, character: Id) -> list[str]:
        return [event.sentence for event in self.events if character in event.told]


class Image(NamedTuple):
    """A record before and after an entry, still as JSON. Either may be null."""

    kind: str
    id: Id
    before: Raw
    after: Raw


@dataclass(frozen=True)
class Footprint:
    """What undo needs to know of an entry."""

    entry: Entry
    reads: set[Key]
    images: list[Image]

    @property
    def writes(self) -> set[Key]:
        return {(image.kind, image.id) for image in self.images}

    @property
    def removals(self) -> set[Key]:
        return {(image.kind, image.id) for image in self.images if bytes(image.after) == b"null"}

    @property
    def before(self) -> dict[Key, Record | None]:
        return {(image.kind, image.id): decode_record(image.kind, image.before) for image in self.images}


ENTRIES = select(*(column for column in JOURNAL.c if column.name not in ("reads", "images")))
FOOTPRINTS = select(JOURNAL)


def entry_of(row: Row[Any]) -> Entry:
    return Entry(
        serial=row.serial,
        at=row.at,
        night=row.night,
        actor=Actor(Role(row.actor_role), row.actor_id, row.actor_name),
        command=row.command,
        events=decode(tuple[Event, ...], row.events),
        undoable=bool(row.undoable),
        undone_by=row.undone_by,
    )


def footprint_of(row: Row[Any]) -> Footprint:
    return Footprint(entry_of(row), decode(set[Key], row.reads), decode(list[Image], row.images))
