"""A world for a command that only reads. Each kind of record is decoded when it is first asked for.

Whoever asks for a kind has imported its class, so the rest of the rules need never be imported.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from larp.rules.core.record import Id, Record
from larp.rules.core.world import World
from larp.store.codec import decode_record


class _Shelves(defaultdict[str, dict[Id, Record]]):
    def __init__(self, stock: Callable[[str], None]) -> None:
        super().__init__()
        self._stock = stock

    def __missing__(self, kind: str) -> dict[Id, Record]:
        self._stock(kind)
        return self[kind]


class WorldOnDemand(World):
    def __init__(self, rows: Iterable[tuple[str, Id, str | None]], revision: int) -> None:
        super().__init__()
        self.revision = revision
        self.live, self.finished = _Shelves(self._stock), _Shelves(self._stock)
        self._stored: defaultdict[str, dict[Id, str | None]] = defaultdict(dict)
        for kind, id, data in rows:
            self._stored[kind][id] = data

    def _stock(self, kind: str) -> None:
        records = {(kind, id): decode_record(kind, data) for id, data in self._stored[kind].items()}
        self.live[kind], self.finished[kind] = {}, {}
        self.absorb(records, self.revision)
