"""A command's state, journal entry and answer are stored together or not at all."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from larp.rules.core.record import Id, Key
from larp.rules.game import Game
from larp.store.codec import encode
from larp.store.journal import Entry
from larp.store.tables import AnswerRow, EntryRow, HeadRow, LedgerRow, MentionRow, RecordRow


def _upsert(statement: Any) -> Any:
    newer = {"data": statement.excluded.data, "revision": statement.excluded.revision}
    return statement.on_conflict_do_update(index_elements=["kind", "id"], set_=newer)


# Built once: on the path of every tap, building a statement costs more than running it.
_LOCK_HEAD = select(HeadRow.revision, HeadRow.epoch).with_for_update()
_ADVANCE = update(HeadRow).values(revision=bindparam("serial"))
_PUT_RECORD = {
    "sqlite": _upsert(sqlite.insert(RecordRow)),
    "postgresql": _upsert(postgresql.insert(RecordRow)),
}
_FIND_ANSWER = select(AnswerRow.answer).where(
    AnswerRow.actor_id == bindparam("actor"), AnswerRow.key == bindparam("wanted")
)
_ADD_ANSWER, _ADD_ENTRY, _ADD_MENTION = insert(AnswerRow), insert(EntryRow), insert(MentionRow)


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        revision, epoch = connection.execute(_LOCK_HEAD).one()
        self.revision: int = revision
        self.epoch: str = epoch

    def answer_to(self, actor: Id, key: str) -> str | None:
        return self._connection.scalar(_FIND_ANSWER, {"actor": actor, "wanted": key})

    def keep_answer(self, actor: Id, key: str, answer: object) -> None:
        self._connection.execute(_ADD_ANSWER, {"actor_id": actor, "key": key, "answer": encode(answer)})

    def keep(self, entry: Entry, game: Game, undoes: Collection[int]) -> None:
        """Store all that a command has done to `game`, and mark the entries that it undoes."""
        run, serial = self._connection.execute, entry.serial
        run(_ADVANCE, {"serial": serial})
        run(_ADD_ENTRY, _entry_row(entry, game))
        records = [
            {"kind": kind, "id": id, "revision": serial, "data": record and encode(record)}
            for (kind, id), record in game.changes.items()
        ]
        if records:
            run(_PUT_RECORD[self._connection.dialect.name], records)
        told = {id for event in entry.events for id in event.told}
        if mentions := [{"character": id, "told": id in told, "serial": serial} for id in entry.characters]:
            run(_ADD_MENTION, mentions)
        if game.ledger:
            lines = [
                vars(line) | {"serial": serial, "amount": str(line.amount), "earned": str(line.earned)}
                for line in game.ledger
            ]
            run(insert(LedgerRow), lines)
        if undoes:
            run(update(EntryRow).where(EntryRow.serial.in_(undoes)).values(undone_by=serial))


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
