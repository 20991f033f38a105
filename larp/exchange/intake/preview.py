"""What an import would do, for the organiser to read before it is done."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import msgspec

from larp.exchange.intake.contents import Problem
from larp.exchange.intake.merging import Difference, Merged
from larp.rules.command import Command
from larp.rules.core.words import count, listed


class Outcome(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    UNCHANGED = "unchanged"


Answers = Mapping[str, str]
"""What the organiser has chosen, by each question's key."""


@dataclass(frozen=True, kw_only=True)
class Question:
    """Something that could be read in more than one way."""

    key: str
    sentence: str
    """How it is read now."""
    options: Mapping[str, str]
    """Each answer, with its label."""
    answer: str


def answers_in(written: Iterable[str]) -> dict[str, str]:
    """Each is "key=answer", in an address or on the command line."""
    return dict(one.partition("=")[::2] for one in written)


def question_key(about: str, name: str) -> str:
    return f"{about}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


@dataclass(frozen=True, kw_only=True)
class Line:
    """One character, player or item."""

    name: str
    outcome: Outcome
    gist: str = ""
    changed: tuple[Difference, ...] = ()
    kept: tuple[Difference, ...] = ()
    remarks: tuple[str, ...] = ()
    keeps_xp: bool = False
    flags: tuple[str, ...] = ()
    """The ways in which a sheet breaks the rules. It comes in all the same."""
    questions: tuple[Question, ...] = ()

    @classmethod
    def of(cls, merged: Merged[Any], gist: str) -> "Line":
        outcome = Outcome.NEW if merged.is_new else Outcome.CHANGED if merged.changed else Outcome.UNCHANGED
        return cls(
            name=merged.record.name, outcome=outcome, gist=gist, changed=merged.changed, kept=merged.kept
        )

    @property
    def is_news(self) -> bool:
        return self.outcome is not Outcome.UNCHANGED or bool(self.kept or self.remarks or self.questions)


@dataclass(kw_only=True)
class Preview:
    format: str
    problems: list[Problem] = field(default_factory=list)
    lines: dict[str, list[Line]] = field(default_factory=dict)
    """By what they are of: "character", "player", "item", "boon" or "setting"."""
    command: Command | None = None
    """None if a problem blocks the import, or if there is nothing to store."""
    missing: list[str] = field(default_factory=list)
    """Characters in play whom the last such file had, and this one doesn't. They stay."""
    implied: tuple[str, ...] = ()
    """Kinds of line that the summary leaves out: players who are only names beside their characters."""
    book_offered: str = ""
    """A rule set that suits the file better than the one that this empty chronicle has."""

    @property
    def blockers(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.blocks]

    @property
    def notes(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.blocks]

    @property
    def keeps_anything(self) -> bool:
        """Whether overwriting would give another result."""
        return any(line.kept or line.keeps_xp for lines in self.lines.values() for line in lines)

    @property
    def digest(self) -> str:
        """The same for two previews that read the same."""
        return hashlib.sha256(msgspec.json.encode(self.lines)).hexdigest()[:24]

    @property
    def summary(self) -> str:
        """Such as "4 characters (3 new, 1 changed) and 2 items (2 unchanged)"."""
        nouns = (noun for noun, lines in self.lines.items() if lines and noun not in self.implied)
        return listed(map(self.tally, nouns)) or "nothing"

    def tally(self, noun: str) -> str:
        tally = Counter(line.outcome for line in self.lines[noun])
        outcomes = ", ".join(f"{tally[outcome]} {outcome}" for outcome in Outcome if tally[outcome])
        return f"{count(tally.total(), noun)} ({outcomes})"

    @property
    def questions(self) -> list[tuple[Line, Question]]:
        return [(line, one) for lines in self.lines.values() for line in lines for one in line.questions]
