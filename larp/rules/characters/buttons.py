"""What a book adds to the shared screens, as data. A view makes an option of each."""

from dataclasses import dataclass

from larp.rules.command import Command
from larp.rules.core.record import Id


@dataclass(frozen=True)
class Button:
    label: str
    command: Command
    detail: str = ""


@dataclass(frozen=True, kw_only=True)
class Question:
    """Its buttons are the answers. It isn't asked if none of them is legal."""

    title: str
    answers: list[Button]
    confirm: str = ""
    """Asked before an answer that costs something for good."""


@dataclass(frozen=True, kw_only=True)
class FreshBlow:
    dealt: str
    narrator: Id
    """Whose tap dealt it. Empty if it was no narrator's."""
    at: float
    until: float | None
    """None lasts the round."""
    questions: list[Question]
