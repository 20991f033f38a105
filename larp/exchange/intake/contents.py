"""What a file holds, in the same terms whatever its format."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from larp.rules.core.refusal import Refusal
from larp.rules.importing.applying import BoonIn, Earning
from larp.rules.importing.origin import EXPORT, Markers

MOST_BYTES = 20 * 2**20
MOST_CHARACTERS = 10_000
MOST_XP = 1_000_000

Fields = Mapping[str, Any]
"""Some fields of a sheet, a player or an item, by name. A file says nothing of those that it leaves out."""


class Unreadable(Refusal):
    """The file as a whole can't be imported. The sentence names the cause and the way out."""

    def __init__(self, sentence: str) -> None:
        super().__init__("unreadable", sentence)


def require_size(size: int, how: str = "is") -> None:
    if size > MOST_BYTES:
        raise Unreadable(f"The file {how} over the limit of {MOST_BYTES // 2**20} MB. Import it in parts.")


def require_count(count: int, what: str = "characters") -> None:
    if count > MOST_CHARACTERS:
        raise Unreadable(f"The file holds more than the limit of {MOST_CHARACTERS:,} {what}.")


def quoted(text: str) -> str:
    """A piece of a file, short enough for a sentence."""
    line = " ".join(text[:200].split())
    return f"“{line}”" if len(line) <= 60 else f"“{line[:59]}…”"


@dataclass(frozen=True)
class Problem:
    where: str
    """Such as "Row 4, column F (Physical)". Empty for the file as a whole."""
    sentence: str
    blocks: bool = False
    """One that blocks stops the whole import. The others are only for the organiser to know."""

    def __str__(self) -> str:
        return f"{self.where}: {self.sentence}" if self.where else self.sentence


@dataclass(frozen=True, kw_only=True)
class Incoming:
    where: str
    fields: Fields
    grapevine: str = ""
    source: str = ""
    """Which of the troupe's files this is. See `starting_point`."""
    typed: frozenset[str] = frozenset()
    """Fields whose "no" or 0 was written out, and so is more than a blank."""

    @property
    def name(self) -> str:
        return str(self.fields["name"])


@dataclass(frozen=True, kw_only=True)
class IncomingCharacter(Incoming):
    """Its fields are a sheet's, with `player`, `dead` and `bonds`."""

    unspent: Decimal | None = None
    earned: Decimal | None = None
    history: tuple[Earning, ...] = ()
    blood: int | None = None
    flags: tuple[str, ...] = ()
    """Where reading it took a guess."""
    is_ours: bool = False
    """A Grapevine record that shows signs of having been exported from here."""

    @property
    def is_export(self) -> bool:
        return self.source == EXPORT or self.is_ours


@dataclass
class Contents:
    format: str
    """Such as "a Grapevine game file"."""
    characters: list[IncomingCharacter] = field(default_factory=list)
    players: list[Incoming] = field(default_factory=list)
    items: list[Incoming] = field(default_factory=list)
    boons: list[BoonIn] = field(default_factory=list)
    markers: Markers | None = None
    problems: list[Problem] = field(default_factory=list)
    skipped: int = 0
    """Creatures of other kinds."""
    book: str = ""
    """The rule set that such a file is written for, if any."""

    def from_source(self, source: str) -> "Contents":
        return replace(
            self,
            characters=[replace(one, source=source) for one in self.characters],
            players=[replace(one, source=source) for one in self.players],
            items=[replace(one, source=source) for one in self.items],
        )

    def skip(self, where: str, sentence: str) -> None:
        self.skipped += 1
        self.note(where, sentence)

    def note(self, where: str, sentence: str) -> None:
        self.problems.append(Problem(where, sentence))

    def block(self, where: str, sentence: str) -> None:
        self.problems.append(Problem(where, sentence, blocks=True))
