"""The log as staff read it, a line for each sentence. What was undone stays in it, and is marked."""

import datetime
from dataclasses import dataclass, fields

import msgspec

from larp.exchange.period import EVERYTHING, Period
from larp.exchange.spreadsheet import Value, csv_bytes
from larp.rules.chronicle import Night
from larp.rules.game import Game
from larp.store.journal import Entry
from larp.store.store import Store

FORMATS = ("csv", "json")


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


def log_lines(game: Game, store: Store, period: Period = EVERYTHING) -> list[LogLine]:
    """What happens after midnight belongs to the date of its night."""
    dates = {night.id: night.date for night in game.all(Night)}
    lines = []
    for entry in _entries(store, period):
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


def _entries(store: Store, period: Period) -> list[Entry]:
    if not period.nights:
        return store.entries()
    return [entry for night in period.nights for entry in store.entries(night.id)]


def export(game: Game, store: Store, format: str, period: Period = EVERYTHING) -> bytes:
    lines = log_lines(game, store, period)
    if format == "json":
        return msgspec.json.format(msgspec.json.encode({"log": lines})) + b"\n"
    return csv_bytes([field.name for field in fields(LogLine)], (line.cells for line in lines))
