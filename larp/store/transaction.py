"""A command's state, journal entry and answer are stored together or not at all."""

import importlib
from collections.abc import Collection
from typing import Any

from sqlalchemy import ClauseElement, bindparam, insert, select, update

from larp.rules.core.record import Id, Key
from larp.rules.game import Game
from larp.rules.model.chronicle import Night
from larp.rules.model.events import LedgerLine
from larp.rules.upkeep.merger import Merger
from larp.store.codec import encode
from larp.store.journal import Entry
from larp.store.prepared import Driver, Prepared
from larp.store.schema import ANSWERS, HEAD, JOURNAL, LEDGER, MENTIONS, RECORDS


def _upsert(dialect: str) -> ClauseElement:
    """Each dialect has its own `insert`, and PostgreSQL's is slow to import."""
    given: dict[str, Any] = {name: bindparam(name) for name in ("kind", "id", "revision", "data")}
    statement = (
        importlib.import_module(f"sqlalchemy.dialects.{dialect}").insert(RECORDS).values(given).inline()
    )
    newer = {"data": statement.excluded.data, "revision": statement.excluded.revision}
    upsert: ClauseElement = statement.on_conflict_do_update(index_elements=["kind", "id"], set_=newer)
    return upsert


_LOCK_HEAD = Prepared(select(HEAD.c.revision, HEAD.c.epoch).with_for_update())
_ADVANCE = Prepared(update(HEAD).values(revision=bindparam("serial")))
_MARK_UNDONE = Prepared(
    update(JOURNAL).where(JOURNAL.c.serial == bindparam("undone")).values(undone_by=bindparam("by"))
)
_PUT_RECORD = Prepared(_upsert)
_FIND_ANSWER = Prepared(
    select(ANSWERS.c.answer).where(
        ANSWERS.c.actor_id == bindparam("actor"), ANSWERS.c.key == bindparam("key")
    )
)
_ADD_ANSWER, _ADD_ENTRY, _ADD_MENTION = (Prepared(insert(table)) for table in (ANSWERS, JOURNAL, MENTIONS))
_LINE_COLUMNS = [column.name for column in LEDGER.c if not column.primary_key]
_ADD_LINE = Prepared(insert(LEDGER).values({name: bindparam(name) for name in _LINE_COLUMNS}).inline())
_REDATE = Prepared(update(LEDGER).where(LEDGER.c.night == bindparam("of")).values(date=bindparam("to")))
_HAND_OVER = Prepared(
    update(LEDGER).where(LEDGER.c.character == bindparam("of")).values(character=bindparam("to"))
)


class Transaction:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        (head,) = self._driver.rows(_LOCK_HEAD)
        self.revision: int = head.revision
        self.epoch: str = head.epoch

    def answer_to(self, actor: Id, key: str) -> str | None:
        return next((row.answer for row in self._driver.rows(_FIND_ANSWER, actor=actor, key=key)), None)

    def keep_answer(self, actor: Id, key: str, answer: object) -> None:
        self._driver.run(_ADD_ANSWER, {"actor_id": actor, "key": key, "answer": encode(answer)})

    def keep(self, entry: Entry, game: Game, undoes: Collection[int]) -> None:
        """Store all that a command has done to `game`, and mark the entries that it undoes."""
        run, serial = self._driver.run, entry.serial
        run(_ADVANCE, {"serial": serial})
        run(_ADD_ENTRY, _entry_row(entry, game))
        records = [
            {"kind": kind, "id": id, "revision": serial, "data": record and encode(record)}
            for (kind, id), record in game.changes.items()
        ]
        run(_PUT_RECORD, *records)
        told = {id for event in entry.events for id in event.told}
        run(
            _ADD_MENTION,
            *({"character": id, "told": id in told, "serial": serial} for id in entry.characters),
        )
        self._mend_ledger(game)
        run(_ADD_LINE, *(_ledger_row(line, serial) for line in game.ledger))
        run(_MARK_UNDONE, *({"undone": undone, "by": serial} for undone in undoes))

    def _mend_ledger(self, game: Game) -> None:
        """Its lines follow a character who is merged into another, and a night whose date is corrected."""
        for key, record in game.changes.items():
            was = game.world.find(key)
            if isinstance(record, Merger):
                self._driver.run(_HAND_OVER, {"of": record.id, "to": record.into})
            elif isinstance(record, Night) and isinstance(was, Night) and was.date != record.date:
                self._driver.run(_REDATE, {"of": record.id, "to": str(record.date)})


def _ledger_row(line: LedgerLine, serial: int) -> dict[str, object]:
    as_text = {name: str(getattr(line, name)) for name in ("date", "posting", "amount", "earned")}
    return vars(line) | as_text | {"serial": serial}


def _entry_row(entry: Entry, game: Game) -> dict[str, object]:
    images = [(*key, game.world.find(key), after) for key, after in game.changes.items()]
    return {
        "serial": entry.serial,
        "at": entry.at,
        "night": entry.night,
        "actor_role": entry.actor.role.value,
        "actor_id": entry.actor.id,
        "actor_name": entry.actor.name,
        "command": entry.command,
        "events": encode(entry.events),
        "undoable": entry.undoable,
        "undone_by": None,
        "reads": encode([key for key in game.reads if _names_one_record(key)]),
        "images": encode(images),
    }


def _names_one_record(key: Key) -> bool:
    return not key[1].startswith(("*", "@"))
