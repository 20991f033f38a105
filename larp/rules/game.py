"""One command's view of the world: it reads through to the stored records and collects what changes."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Protocol, TypeVar, cast

from larp.rules.core.actor import Actor
from larp.rules.core.record import Id, Key, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.world import World
from larp.rules.model.character import MAIN_SCENE, Character
from larp.rules.model.chronicle import THE_CHRONICLE, Chronicle, Night, Scene
from larp.rules.model.events import Event, LedgerLine
from larp.rules.rulebook.house import CHRONICLE_RULES, NIGHT_RULES, HouseRules, Rulebook, shipped_rules

R = TypeVar("R", bound=Record)
T = TypeVar("T")


class Chance(Protocol):
    def randrange(self, stop: int, /) -> int: ...


class NoChance:
    """For trying a command out: a fixed sequence, so that looking at options rolls no real die."""

    def __init__(self) -> None:
        self._state = 1

    def randrange(self, stop: int, /) -> int:
        self._state = self._state * 48_271 % 2_147_483_647
        return self._state % stop


class Game:
    """The world itself is never changed, so a refused command is simply thrown away."""

    def __init__(
        self, world: World, actor: Actor, now: float, chance: Chance | None = None, overruling: bool = False
    ) -> None:
        self.world = world
        self.actor = actor
        self.now = now
        self.chance = chance or NoChance()
        self.overruling = overruling
        self.serial = world.revision + 1
        self.changes: dict[Key, Record | None] = {}
        self.reads: set[Key] = set()
        self.events: list[Event] = []
        self.ledger: list[LedgerLine] = []
        self.overruled: list[str] = []
        self._made = 0

    def trial(self, actor: Actor | None = None) -> "Game":
        """A copy to try a command on. What it reads counts as read here."""
        copy = Game(self.world, actor or self.actor, self.now)
        copy.changes, copy.reads, copy._made = dict(self.changes), self.reads, self._made
        return copy

    def glance(self) -> "Game":
        """A copy to look things up in without, for undo, relying on them."""
        copy = self.trial()
        copy.reads = set()
        return copy

    # Reading

    def find(self, kind: type[R], id: Id | None) -> R | None:
        if id is None:
            return None
        key = (kind.KIND, id)
        if key not in self.changes:
            self.reads.add(key)
            return self.world.find(key)  # type: ignore[return-value]
        # What a trial makes has the id that the next real command will give to something else.
        if not id.startswith(f"{self.serial}-"):
            self.reads.add(key)
        return self.changes[key]  # type: ignore[return-value]

    def get(self, kind: type[R], id: Id) -> R:
        record = self.find(kind, id)
        if record is None:
            raise Refusal("not_found", f"There is no such {kind.KIND.replace('_', ' ')}.")
        return record

    def all(self, kind: type[R]) -> list[R]:
        """Every unfinished record of a kind. For undo, walking over a record is not relying on it."""
        self.reads.add((kind.KIND, "*"))
        return self._walk(kind, finished=False)

    def finished(self, kind: type[R]) -> list[R]:
        self.reads.add((kind.KIND, "*"))
        return self._walk(kind, finished=True)

    def involving(self, kind: type[R], character: Id) -> list[R]:
        """As `all`, for one character: a view that uses it is not rebuilt for other people's records."""
        self.reads.add((kind.KIND, f"@{character}"))
        return [record for record in self._walk(kind, finished=False) if character in record.involves]

    def involving_any(self, kind: type[R], characters: Iterable[Id]) -> list[R]:
        wanted = set(characters)
        self.reads.update((kind.KIND, f"@{character}") for character in wanted)
        return [one for one in self._walk(kind, finished=False) if not wanted.isdisjoint(one.involves)]

    def _walk(self, kind: type[R], *, finished: bool) -> list[R]:
        stored = (self.world.finished if finished else self.world.live)[kind.KIND]
        changed = {id: record for (name, id), record in self.changes.items() if name == kind.KIND}
        if not changed:
            return cast("list[R]", list(stored.values()))
        merged = {**stored, **changed}.values()
        return [cast("R", record) for record in merged if record and record.finished == finished]

    def usual(self, work_out: Callable[["Game"], T]) -> T:
        """Worked out once, until a record that it read changes. It may only `find` records, by id."""
        worked_out = self.world.worked_out
        known: tuple[T, set[Key]] | None = worked_out.get(work_out)
        if known is None:
            stored = Game(self.world, self.actor, self.now)
            try:
                known = worked_out[work_out] = work_out(stored), stored.reads
            except Refusal:  # What this game has changed may supply what is missing.
                return work_out(self)
        answer, reads = known
        if self.changes and not reads.isdisjoint(self.changes):
            return work_out(self)
        self.reads |= reads
        return answer

    def character(self, id: Id) -> Character:
        return self.get(Character, id)

    def name(self, id: Id) -> str:
        """A character's public name, for a sentence. For undo, naming someone is not relying on them."""
        character = self.changes.get((Character.KIND, id)) or self.world.find((Character.KIND, id))
        self.reads.add((Character.KIND, f"@{id}"))
        return character.name if isinstance(character, Character) else "Someone"

    def scene_of(self, character: Character) -> Scene:
        return self.find(Scene, character.scene) or self.get(Scene, MAIN_SCENE)

    @property
    def chronicle(self) -> Chronicle:
        return self.find(Chronicle, THE_CHRONICLE) or Chronicle(id=THE_CHRONICLE)

    @property
    def latest_night(self) -> Night | None:
        return self.find(Night, self.chronicle.latest_night)

    @property
    def open_night(self) -> Night | None:
        return self.usual(_open_night)

    @property
    def tonight(self) -> Night:
        night = self.open_night
        if night is None:
            raise Refusal("no_night", "No night is open. An organiser opens one from the desk.")
        return night

    @property
    def today(self) -> datetime.date:
        """A night that runs past midnight keeps its own date."""
        night = self.open_night
        return night.date if night else datetime.date.fromtimestamp(self.now)

    @property
    def rules(self) -> HouseRules:
        """The rules in force: the open night's, or else the chronicle's."""
        return self.usual(_rules_in_force)

    @property
    def chronicle_rules(self) -> HouseRules:
        book = self.find(Rulebook, CHRONICLE_RULES)
        return book.rules if book else shipped_rules()

    # Writing

    def new_id(self) -> Id:
        self._made += 1
        return f"{self.serial}-{self._made}"

    def put(self, record: R) -> R:
        self.changes[record.key] = record
        return record

    def change(self, record: R, **fields: object) -> R:
        """Change some fields of the record's newest version, which the caller may not be holding."""
        return self.put(self.get(type(record), record.id).but(**fields))

    def change_sheet(self, character: Character, **fields: object) -> Character:
        sheet = replace(self.character(character.id).sheet, **fields)  # type: ignore[arg-type]
        return self.change(character, sheet=sheet)

    def drop(self, record: Record) -> None:
        self.changes[record.key] = None

    def log(
        self, code: str, sentence: str, *about: Character | Id, told: bool = False, alert: bool = False
    ) -> None:
        """Add a sentence to the log. With `told`, the players of those it is about may read it too."""
        ids = _ids(about)
        self.events.append(
            Event(code=code, sentence=sentence, about=ids, told=ids if told else (), alert=alert)
        )

    def tell(self, code: str, sentence: str, *to: Character | Id) -> None:
        """Add a sentence to these players' logs alone."""
        self.events.append(Event(code=code, sentence=sentence, told=_ids(to), for_staff=False))

    def require(self, holds: object, code: str, sentence: str) -> None:
        """Refuse unless a rule holds. A narrator may overrule it, so what follows must cope either way."""
        if holds:
            return
        if not self.overruling:
            raise Refusal(code, sentence, overrulable=True)
        if sentence not in self.overruled:
            self.overruled.append(sentence)


def _open_night(game: Game) -> Night | None:
    night = game.latest_night
    return night if night and night.is_open else None


def _rules_in_force(game: Game) -> HouseRules:
    return game.get(Rulebook, NIGHT_RULES).rules if game.open_night else game.chronicle_rules


def _ids(characters: tuple[Character | Id, ...]) -> tuple[Id, ...]:
    return tuple(one if isinstance(one, str) else one.id for one in characters)
