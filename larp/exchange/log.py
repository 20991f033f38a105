"""The log as staff read it, a line for each sentence. What was undone stays in it, and is marked."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, fields

import msgspec

from larp.exchange.cells import Value
from larp.exchange.period import EVERYTHING, Period
from larp.exchange.progress import Progress, tracked, unwatched
from larp.exchange.spreadsheet import csv_bytes
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.chronicle import Night
from larp.store.journal import Entry
from larp.store.store import Store

FORMATS = ("csv", "json")
_ENTRIES_A_READ = 300


@dataclass(frozen=True, kw_only=True)
class LogLine:
    entry: int
    night: datetime.date | None
    time: datetime.datetime
    who: str
    role: str
    event: str
    sentence: str
    characters: tuple[str, ...]
    undone_by: int | None

    @property
    def cells(self) -> tuple[Value, ...]:
        # A spreadsheet reads a time with no zone as a time, and one with a zone as text.
        spelt = {"time": f"{self.time:%Y-%m-%d %H:%M:%S}", "characters": "; ".join(self.characters)}
        return tuple((vars(self) | spelt).values())


def local_time(at: float) -> datetime.datetime:
    """By the clock of the machine that runs the console, which is the clock in the hall."""
    return datetime.datetime.fromtimestamp(int(at)).astimezone()


def _lines(game: Game, entries: Iterable[Entry], period: Period) -> list[LogLine]:
    """What happens after midnight belongs to the date of its night."""
    dates = {night.id: night.date for night in game.all(Night)}
    lines = []
    for entry in entries:
        night, time = dates.get(entry.night or ""), local_time(entry.at)
        if period.covers(night or time.date(), entry.night):
            lines += [
                LogLine(
                    entry=entry.serial,
                    night=night,
                    time=time,
                    who=entry.actor.name,
                    role=entry.actor.role,
                    event=event.code,
                    sentence=event.sentence,
                    characters=tuple(game.name(id) for id in event.about),
                    undone_by=entry.undone_by,
                )
                for event in entry.events
                if event.for_staff
            ]
    return lines


def entries_of(store: Store, period: Period, progress: Progress) -> list[Entry]:
    """Read a little at a time, newest first, so that years of log don't hold up the tablets."""
    entries: list[Entry] = []
    revision = store.head().revision
    nights: list[Id | None] = [night.id for night in period.nights]
    for night in nights or [None]:
        before = revision + 1
        while some := store.entries(night, before=before, most=_ENTRIES_A_READ):
            entries += some
            before = some[0].serial
            progress("Reading the log", revision - before, revision)
    return sorted(entries, key=lambda entry: entry.serial)


def export(
    game: Game, store: Store, format: str, period: Period = EVERYTHING, progress: Progress = unwatched
) -> bytes:
    lines = _lines(game, tracked(entries_of(store, period, progress), "Gathering", progress), period)
    if format == "json":
        return msgspec.json.format(msgspec.json.encode({"log": lines})) + b"\n"
    rows = (line.cells for line in tracked(lines, "Writing", progress))
    return csv_bytes([field.name for field in fields(LogLine)], rows)
