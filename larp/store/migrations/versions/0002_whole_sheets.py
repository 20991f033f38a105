"""Sheets gain what their Grapevine originals held, and stored tables of powers gain their newer fields."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

# The one place where the store looks upward: only the file readers can read a kept original.
from larp.exchange.grapevine.backfill import Backfill
from larp.rules.feeding.bonds import bond_id
from larp.rules.importing.origin import GRAPEVINE
from larp.rules.model.sheet import match_key
from larp.rules.powers.upgrading import brought_up_to_date
from larp.rules.standing.parties import Party

revision = "0002"
down_revision = "0001"

Plain = dict[str, Any]
Records = dict[tuple[str, str], Plain | None]

_RECORDS = sa.table("records", *map(sa.column, ("kind", "id", "revision", "data")))
_JOURNAL = sa.table(
    "journal", *map(sa.column, ("serial", "night", "images")), sa.column("undoable", sa.Boolean)
)


def upgrade() -> None:
    connection = op.get_bind()
    kinds = _RECORDS.c.kind.in_(["character", "origin", "rulebook", "bond", "chronicle"])
    rows = connection.execute(sa.select(_RECORDS).where(kinds))
    records: Records = {(row.kind, row.id): json.loads(row.data or "null") for row in rows}
    if not records:
        return
    kept = {id: one.get("grapevine", "") for (kind, id), one in records.items() if kind == "origin" and one}
    backfill = Backfill([original for id, original in kept.items() if original and id.startswith("item:")])

    def upgraded(kind: str, id: str, record: Plain | None) -> Plain | None:
        if record and kind == "character":
            return record | {"sheet": backfill.sheet(record["sheet"], kept.get(id, ""))}
        if record and kind == "rulebook":
            armoury = [backfill.item(item) for item in record["rules"]["armoury"]]
            powers = brought_up_to_date(record["rules"]["powers"])
            return record | {"rules": record["rules"] | {"armoury": armoury, "powers": powers}}
        if record and kind == "origin" and kept.get(id) and records.get(("character", id)):
            said = backfill.said(json.loads(record["said"]), kept[id])
            return record | {"earlier": {GRAPEVINE: json.dumps(said)}}
        return record

    newest = connection.scalar(sa.text("SELECT revision FROM head"))
    changed = {key: upgraded(*key, record) for key, record in records.items()} | _bonds(
        records, kept, backfill
    )
    for (kind, id), record in changed.items():
        if (kind, id) not in records:
            connection.execute(
                _RECORDS.insert().values(kind=kind, id=id, revision=newest, data=json.dumps(record))
            )
        elif record != records[kind, id]:
            this = (_RECORDS.c.kind == kind) & (_RECORDS.c.id == id)
            connection.execute(_RECORDS.update().where(this).values(data=json.dumps(record)))

    # Undo puts a record back as the journal has it. It reaches no earlier night than the latest.
    latest = next(
        (one.get("latest_night") for (kind, _), one in records.items() if kind == "chronicle" and one), None
    )
    in_reach = _JOURNAL.c.undoable & (_JOURNAL.c.night.is_(None) | (_JOURNAL.c.night == latest))
    for serial, written in connection.execute(
        sa.select(_JOURNAL.c.serial, _JOURNAL.c.images).where(in_reach)
    ).all():
        old = json.loads(written)
        new = [[kind, id, *(upgraded(kind, id, one) for one in both)] for kind, id, *both in old]
        if new != old:
            connection.execute(
                _JOURNAL.update().where(_JOURNAL.c.serial == serial).values(images=json.dumps(new))
            )


def _bonds(records: Records, kept: dict[str, str], backfill: Backfill) -> Records:
    """A bond that was ended here stays ended, and one that has grown here keeps its steps."""
    cast = {
        id: one["sheet"]["name"]
        for (kind, id), one in records.items()
        if kind == "character" and one and not one.get("extra")
    }
    ids = {match_key(name): id for id, name in cast.items()}
    # A regnant may have been renamed here since.
    ids |= {match_key(backfill.read(kept[id])["name"]): id for id in cast if kept.get(id)}
    bonds: Records = {}
    for thrall in filter(kept.get, cast):
        for name, steps in backfill.read(kept[thrall]).get("bonds", {}).items():
            regnant = Party(character=ids.get(match_key(name)), name=name)
            key = ("bond", bond_id(thrall, regnant))
            was = records.get(key, {"id": key[1], "thrall": thrall, "regnant": vars(regnant), "steps": 0})
            if was and regnant.character != thrall:
                bonds[key] = was | {"steps": max(was["steps"], steps)}
    return bonds
