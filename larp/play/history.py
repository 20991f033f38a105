"""A game that can also look back. Views and undo use it; the rules never do."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from larp.rules.command import Command
from larp.rules.core.actor import Actor
from larp.rules.core.record import Id, Key
from larp.rules.core.world import World
from larp.rules.game import Chance, Game
from larp.rules.model.events import LedgerLine
from larp.store.journal import Entry
from larp.store.store import Store

RECENT = 60
"""How many entries the live log shows. The desk has the rest."""

_ANY_ENTRY: Key = ("journal", "*")
_ANY_UNDO: Key = ("journal", "*undo")
_ANY_ALERT: Key = ("journal", "*alert")


class History:
    """The store, with the newest entries kept at hand because every tap changes the live log."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.recent: deque[Entry] = deque(maxlen=RECENT)
        self._undoable: dict[Id, Entry | None] = {}

    def reload(self) -> None:
        self._undoable = {}
        self.recent = deque(self.store.entries(most=RECENT), maxlen=RECENT)

    def add(self, entry: Entry, undoes: list[int]) -> None:
        if undoes:
            self._undoable = {}
            marked = (replace(e, undone_by=entry.serial) if e.serial in undoes else e for e in self.recent)
            self.recent = deque(marked, maxlen=RECENT)
        self.recent.append(entry)
        if entry.undoable:
            self._undoable[entry.actor.id] = entry

    def latest_undoable(self, actor: Id) -> Entry | None:
        known = self._undoable
        if actor not in known:
            known.setdefault(actor, self.store.latest_undoable(actor))
        return known[actor]


def touched_by(entry: Entry) -> set[Key]:
    """The keys through which a view that looks back learns of a new entry."""
    touched = {_ANY_ENTRY, ("journal", f"@by {entry.actor.id}"), _no_longer_recent(entry.serial - RECENT)}
    for event in entry.events:
        touched.update(("journal", f"@about {id}") for id in event.about)
        touched.update(("journal", f"@told {id}") for id in event.told)
        if event.alert:
            touched.add(_ANY_ALERT)
        if event.code == "undone":
            touched.add(_ANY_UNDO)
    return touched


def _no_longer_recent(serial: int) -> Key:
    return ("journal", f"@past {serial}")


def is_slip(entry: Entry) -> bool:
    shape = Command.KNOWN.get(entry.command)
    return shape is not None and shape.slip


class GameWithHistory(Game):
    def __init__(
        self,
        world: World,
        history: History,
        actor: Actor,
        now: float,
        chance: Chance | None = None,
        overruling: bool = False,
    ) -> None:
        super().__init__(world, actor, now, chance, overruling)
        self.history = history
        self.store = history.store
        self.undoes: list[int] = []

    def recent_entries(self, *, for_alerts: bool = False) -> list[Entry]:
        """Newest first. A view that only wants those with alerts is not rebuilt for the others."""
        entries = list(reversed(self.history.recent))
        if not for_alerts:
            self.reads.add(_ANY_ENTRY)
            return entries
        entries = [entry for entry in entries if any(event.alert for event in entry.events)]
        self.reads.update((_ANY_ALERT, _ANY_UNDO), (_no_longer_recent(entry.serial) for entry in entries))
        return entries

    def recent_entries_about(self, characters: set[Id]) -> Iterator[Entry]:
        """Newest first. The view is not rebuilt for other people's entries."""
        self.reads.update(("journal", f"@{how} {id}") for id in characters for how in ("about", "told"))
        self.reads.add(_ANY_UNDO)
        for entry in reversed(self.history.recent):
            if not characters.isdisjoint(entry.characters):
                self.reads.add(_no_longer_recent(entry.serial))
                yield entry

    def entries_before(self, serial: int) -> list[Entry]:
        """Newest first, a page at a time."""
        self.reads.add(_ANY_UNDO)
        return self.store.entries(before=serial, most=RECENT)[::-1]

    def entries_about(self, character: Id, most: int = 30) -> list[Entry]:
        """Newest first, for staff."""
        self.reads.update((("journal", f"@about {character}"), ("journal", f"@told {character}")))
        return self.store.mentioning(character, most=most, told_only=False)

    def entries_told(self, character: Id, most: int = 30) -> list[Entry]:
        """Newest first. A player may read only `entry.told_to(character)` of each."""
        self.reads.add(("journal", f"@told {character}"))
        at_hand = (entry for entry in reversed(self.history.recent) if entry.told_to(character))
        told = list(islice(at_hand, most))
        return told if len(told) == most else self.store.mentioning(character, most=most, told_only=True)

    def ledger_of(self, character: Id) -> list[LedgerLine]:
        self.character(character)  # Every posting changes it, which is what rebuilds the view.
        return self.store.ledger(character=character)

    def own_last_action(self) -> Entry | None:
        """What the actor's undo would take back. For a player, a call or the like doesn't hide a slip."""
        last = self._own_last_entry()
        if last is None or not self.actor.is_player or is_slip(last):
            return last
        since = last.at - self.rules.phones.slip_seconds
        for entry in self.entries_told(self.actor.id):
            own = entry.actor.id == self.actor.id and entry.night == last.night
            if own and entry.at > since and entry.undone_by is None and is_slip(entry):
                return entry
        return last

    def _own_last_entry(self) -> Entry | None:
        self.reads.update((("journal", f"@by {self.actor.id}"), _ANY_UNDO))
        night = self.open_night
        if night is None:
            return None
        entry = self.history.latest_undoable(self.actor.id)
        return entry if entry and entry.night == night.id else None
