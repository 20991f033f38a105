"""A chronicle is told in stories. Each has its own awards, and limits how fast anything rises."""

import datetime
from dataclasses import dataclass

from larp.rules.core.record import Id, Record
from larp.rules.game import Game


@dataclass(frozen=True, kw_only=True)
class Story(Record):
    """One that has ended."""

    number: int
    title: str
    ended_on: datetime.date

    @property
    def label(self) -> str:
        return self.title or f"Story {self.number}"


def story_id(number: int) -> Id:
    return f"story-{number}"


def current_story(game: Game) -> int:
    """The number of the story being told, from 1."""
    return len(game.all(Story)) + 1
