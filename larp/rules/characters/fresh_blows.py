"""What a book lets someone do about a blow that has just landed, as data for the screens."""

from dataclasses import dataclass

from larp.rules.core.record import Id
from larp.rules.ruleset import Button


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
