"""Wiping one player's name and contact details from all that is stored, free pages included."""

import mmap
import re
import secrets
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Raw
from sqlalchemy import Connection, Table, or_, select, update

from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import folded
from larp.rules.experience.creation.drafts import Draft
from larp.rules.importing.origin import Origin
from larp.rules.model.character import Player
from larp.rules.upkeep.players import MergePlayers
from larp.rules.upkeep.redacting import FEWEST_PHONE_DIGITS, FORGOTTEN, Redactor, spellings
from larp.store import archive, database
from larp.store.backups import backups_in
from larp.store.codec import decode, decode_record, encode
from larp.store.folder import DataFolder
from larp.store.journal import Image
from larp.store.schema import ANSWERS, HEAD, JOURNAL, LEDGER, METADATA, RECORDS
from larp.store.store import Store


@dataclass(frozen=True)
class Person:
    """A player under every name that they have had here, and any doubles that were merged into them."""

    ids: frozenset[Id]
    names: frozenset[str]
    contacts: frozenset[str]

    @property
    def details(self) -> frozenset[str]:
        return self.names | self.contacts


def _versions(store: Store) -> tuple[list[Player], list[set[Id]]]:
    """Every player, or newcomer not yet approved, as they ever were; and the pairs that were merged."""
    kinds = (Player.KIND, Draft.KIND)
    holds_one = or_(*(JOURNAL.c.images.contains(f'["{kind}",') for kind in kinds))
    query = select(JOURNAL.c.command, JOURNAL.c.images).where(holds_one)
    versions: list[Player] = []
    merged, approved = [], set()
    with store.engine.connect() as connection:
        for command, text in connection.execute(query):
            images = [one for one in decode(list[Image], text) if one.kind in kinds]
            for record in (decode_record(one.kind, raw) for one in images for raw in (one.before, one.after)):
                if isinstance(record, Player):
                    versions.append(record)
                elif isinstance(record, Draft) and record.finished:
                    approved.add(record.id)
                elif isinstance(record, Draft) and record.choices.player:
                    versions.append(Player(id=record.id, name=record.choices.player))
            if command == MergePlayers.NAME:
                merged.append({one.id for one in images})
    return [one for one in versions if one.id not in approved], merged


def once_called(store: Store, name: str) -> set[Id]:
    """Those who have since been renamed, merged or removed too."""
    return {one.id for one in _versions(store)[0] if folded(one.name) == folded(name) != FORGOTTEN}


def person_of(store: Store, ids: set[Id]) -> Person:
    versions, merged = _versions(store)
    while more := {id for pair in merged if pair & ids for id in pair} - ids:
        ids = ids | more
    aliased = select(RECORDS.c.data).where(RECORDS.c.kind == Origin.KIND, RECORDS.c.id.in_(ids))
    with store.engine.connect() as connection:
        names = {
            name for data in connection.scalars(aliased) if data for name in decode(Origin, data).aliases
        }
    theirs = [one for one in versions if one.id in ids]
    # A roster's "none" or "-" is nobody's detail, and must not be wiped from everything else.
    emails = {one.email for one in theirs if "@" in one.email}
    phones = {one.phone for one in theirs if sum(map(str.isdigit, one.phone)) >= FEWEST_PHONE_DIGITS}
    return Person(
        frozenset(ids),
        frozenset(names | {one.name for one in theirs}) - {FORGOTTEN},
        frozenset(emails | phones),
    )


def wipe(store: Store, person: Person, redactor: Redactor) -> None:
    """All or nothing. The new epoch makes every worker load the chronicle afresh."""

    def record(kind: str, id: Id, text: str) -> str:
        if id in person.ids and kind != Draft.KIND and text != "null":
            return encode(Player(id=id, name=FORGOTTEN) if kind == Player.KIND else Origin(id=id))
        if (redacted := redactor.json(text)) != text:
            _require_readable(kind, redacted)
        return redacted

    def images(text: str) -> str:
        if not (redactor.may_be_in(text) or any(f'"{id}"' in text for id in person.ids)):
            return text
        return encode(
            [
                (kind, redactor.text(id), *(Raw(record(kind, id, bytes(raw).decode())) for raw in versions))
                for kind, id, *versions in decode(list[Image], text)
            ]
        )

    with database.for_writing(store.engine).begin() as connection:
        connection.execute(update(HEAD).values(epoch=secrets.token_hex(8)))
        _rewrite(connection, RECORDS, "data", lambda row: row.data and record(row.kind, row.id, row.data))
        _rewrite(connection, RECORDS, "id", lambda row: redactor.text(row.id))  # An item's id is its name.
        _rewrite(connection, JOURNAL, "reads", lambda row: redactor.json(row.reads))
        _rewrite(connection, JOURNAL, "images", lambda row: images(row.images))
        _rewrite(connection, JOURNAL, "events", lambda row: redactor.json(row.events))
        _rewrite(connection, JOURNAL, "actor_name", lambda row: redactor.text(row.actor_name))
        _rewrite(connection, ANSWERS, "answer", lambda row: redactor.json(row.answer))
        _rewrite(connection, LEDGER, "reason", lambda row: redactor.text(row.reason))


def _require_readable(kind: str, text: str) -> None:
    try:
        decode_record(kind, text)
    except DecodeError as error:
        sentence = f"That name is also a word that a {kind} can't do without ({error}). Nothing was changed."
        raise Refusal("not_forgotten", sentence) from None


def _rewrite(connection: Connection, table: Table, column: str, anew: Callable[[Any], str | None]) -> None:
    changed = [
        ([key == getattr(row, key.name) for key in table.primary_key], text)
        for row in connection.execute(select(table))
        if (text := anew(row)) != getattr(row, column)
    ]
    for where, text in changed:
        connection.execute(update(table).where(*where).values({column: text}))


def compact(store: Store) -> bool:
    """Rebuild the database, since what is deleted stays in its free pages. False if a reader held it up."""
    if store.engine.dialect.name != "sqlite":
        with store.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql(f"VACUUM FULL {', '.join(METADATA.tables)}")
        return True
    with closing(store.engine.raw_connection()) as raw, closing(raw.cursor()) as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return not cursor.fetchall()[0][0]


def copies(folder: DataFolder) -> Iterator[Path]:
    """Every older copy of the chronicle that larp itself has made, and can reach now."""
    backups = folder.backups
    yield from (backup.file for backup in (*backups.kept, *backups_in(backups.copies)))
    yield from sorted(folder.path.glob("set-aside-*/*"))


def copies_holding(folder: DataFolder, details: frozenset[str]) -> list[Path]:
    """One that can't be read is counted, since it may."""
    either = b"|".join(re.escape(one.encode()) for one in spellings(details)) or b"(?!)"
    sought = re.compile(rb"(?<![a-z])(?:%s)(?![a-z])" % either, re.IGNORECASE)
    return [file for file in copies(folder) if _holds(file, sought)]


def _holds(file: Path, sought: re.Pattern[bytes]) -> bool:
    with tempfile.TemporaryDirectory(prefix="larp-forget-") as scratch:
        copy = Path(scratch) / "copy"
        try:
            archive.unpack(file, copy)
            with copy.open("rb") as opened, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as content:
                return sought.search(content) is not None
        except (Refusal, OSError, ValueError):
            return True
