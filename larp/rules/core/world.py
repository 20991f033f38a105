"""Every record of a chronicle, as of one revision."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from larp.rules.core.record import Id, Key, Record

Changes = Mapping[Key, Record | None]
"""New versions of records. None removes one."""


class World:
    def __init__(self) -> None:
        self.revision = 0
        self.live: defaultdict[str, dict[Id, Record]] = defaultdict(dict)
        self.finished: defaultdict[str, dict[Id, Record]] = defaultdict(dict)
        self.deadlines: dict[Key, float] = {}
        self.worked_out: dict[object, tuple[Any, set[Key]]] = {}
        """What `Game` has derived, with the records that it read, until one of those changes."""

    def find(self, key: Key) -> Record | None:
        kind, id = key
        return self.live[kind].get(id) or self.finished[kind].get(id)

    def absorb(self, changes: Changes, revision: int) -> set[Key]:
        """Take in changes that are safely stored. Returns every key that a view of them might depend on."""
        touched: set[Key] = set()
        for key, record in changes.items():
            kind, id = key
            touched |= {key, (kind, "*")}
            for version in filter(None, (self.find(key), record)):
                touched.update((kind, f"@{character}") for character in version.involves)
            self._shelve(kind, id, record)
            if record is None or record.due is None:
                self.deadlines.pop(key, None)
            else:
                self.deadlines[key] = record.due
        self.revision = revision
        # A new one, since a thread that reads may still be filling the old.
        self.worked_out = {
            how: known for how, known in self.worked_out.copy().items() if touched.isdisjoint(known[1])
        }
        return touched

    def _shelve(self, kind: str, id: Id, record: Record | None) -> None:
        if record is None or record.finished:
            self.live[kind].pop(id, None)
        if record is None or not record.finished:
            self.finished[kind].pop(id, None)
        if record is not None:
            (self.finished if record.finished else self.live)[kind][id] = record
