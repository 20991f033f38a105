"""A chronicle's database: its present state, and its history."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from sqlalchemy import URL, Executable, Row, bindparam, select
from sqlalchemy.exc import DBAPIError

from larp.rules.core.record import Id, Key, Record
from larp.rules.core.world import World
from larp.rules.model.events import LedgerLine, Posting
from larp.store import database
from larp.store.codec import decode_record
from larp.store.damage import Damaged, damage_in
from larp.store.journal import ENTRIES, FOOTPRINTS, Entry, Footprint, entry_of, footprint_of
from larp.store.on_demand import WorldOnDemand
from larp.store.prepared import Prepared, driver_of
from larp.store.schema import HEAD, JOURNAL, LEDGER, MENTIONS, RECORDS
from larp.store.transaction import Transaction

_STANDING = JOURNAL.c.undone_by.is_(None)
_LATEST_UNDOABLE = Prepared(
    ENTRIES.where(JOURNAL.c.actor_id == bindparam("actor"), JOURNAL.c.undoable, _STANDING)
    .order_by(JOURNAL.c.serial.desc())
    .limit(1)
)
_MENTIONING = Prepared(
    ENTRIES.join(MENTIONS, MENTIONS.c.serial == JOURNAL.c.serial)
    .where(MENTIONS.c.character == bindparam("character"), MENTIONS.c.told == bindparam("told"))
    .order_by(MENTIONS.c.serial.desc())
    .limit(bindparam("most"))
)
_LINES = select(LEDGER).order_by(LEDGER.c.number)
_WHOLE_LEDGER = Prepared(_LINES)
_ONE_LEDGER = Prepared(_LINES.where(LEDGER.c.character == bindparam("character")))


@dataclass(frozen=True)
class Head:
    revision: int
    epoch: str
    secret_key: str


class Store:
    """Opening one sets up an empty database, and migrates an older one."""

    def __init__(self, url: str | URL) -> None:
        self.engine = database.connect(url)
        self.damage = ""
        """What has been found wrong. From then on nothing is stored, since the restore would lose it."""
        database.migrate(self.engine)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        if self.damage:
            raise Damaged(self.damage)
        with self._noting_damage(), driver_of(self.engine) as driver:
            driver.begin_writing()
            yield Transaction(driver)
            driver.commit()

    # State

    def head(self) -> Head:
        row = next(iter(self._rows(select(HEAD))), None)
        if row is None:
            raise Damaged("its head row is missing")
        return Head(row.revision, row.epoch, row.secret_key)

    def changes_since(self, revision: int) -> tuple[dict[Key, Record | None], int]:
        """Every record changed after a revision, and the revision that they bring it to."""
        stored, newest = self._stored_since(revision)
        return {(kind, id): decode_record(kind, data) for kind, id, data in stored}, newest

    def _stored_since(self, revision: int) -> tuple[list[tuple[str, Id, str | None]], int]:
        newest = self.head().revision
        columns = select(RECORDS.c.kind, RECORDS.c.id, RECORDS.c.data, RECORDS.c.revision)
        rows = self._rows(columns.where(RECORDS.c.revision > revision).order_by(RECORDS.c.number))
        return [(row.kind, row.id, row.data) for row in rows], max([newest, *(row.revision for row in rows)])

    def world(self) -> World:
        world = World()
        world.absorb(*self.changes_since(0))
        return world

    def world_on_demand(self) -> World:
        return WorldOnDemand(*self._stored_since(0))

    # History

    def entries(
        self, night: Id | None = None, *, after: int = 0, before: int | None = None, most: int | None = None
    ) -> list[Entry]:
        """Oldest first. With `most`, only so many of the newest."""
        query = ENTRIES.where(JOURNAL.c.serial > after).order_by(JOURNAL.c.serial.desc()).limit(most)
        if night is not None:
            query = query.where(JOURNAL.c.night == night)
        if before is not None:
            query = query.where(JOURNAL.c.serial < before)
        return [entry_of(row) for row in reversed(self._rows(query))]

    def mentioning(self, character: Id, *, most: int, told_only: bool) -> list[Entry]:
        """Newest first."""
        rows = [
            row
            for told in ((True,) if told_only else (True, False))
            for row in self._prepared_rows(_MENTIONING, character=character, told=told, most=most)
        ]
        return [entry_of(row) for row in sorted(rows, key=lambda row: -row.serial)[:most]]

    def latest_undoable(self, actor: Id) -> Entry | None:
        return next(map(entry_of, self._prepared_rows(_LATEST_UNDOABLE, actor=actor)), None)

    def standing_from(self, serial: int) -> list[Footprint]:
        """That entry, unless it has been undone, and each later one that still stands."""
        query = FOOTPRINTS.where(JOURNAL.c.serial >= serial, _STANDING).order_by(JOURNAL.c.serial)
        return [footprint_of(row) for row in self._rows(query)]

    def ledger(self, character: Id | None = None, night: Id | None = None) -> list[LedgerLine]:
        """In the order in which the lines were posted."""
        if character is None:
            rows = self._prepared_rows(_WHOLE_LEDGER)
        else:
            rows = self._prepared_rows(_ONE_LEDGER, character=character)
        return [
            LedgerLine(
                character=row.character,
                date=datetime.date.fromisoformat(str(row.date)),
                posting=Posting(row.posting),
                amount=Decimal(row.amount),
                earned=Decimal(row.earned),
                reason=row.reason,
                night=row.night,
            )
            for row in rows
            if night is None or row.night == night
        ]

    def _rows(self, query: Executable) -> list[Row[Any]]:
        with self._noting_damage(), self.engine.connect() as connection:
            return list(connection.execute(query))

    def _prepared_rows(self, query: Prepared, **values: object) -> list[Any]:
        with self._noting_damage(), driver_of(self.engine) as driver:
            return driver.rows(query, **values)

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            if damage := damage_in(error):
                self.damage = damage.cause
                raise damage from None
            raise
