"""The chronicle, its nights, who came to them, and the scenes within the one that is open."""

import datetime
from dataclasses import dataclass

from larp.rules.core.record import Id, Record

THE_CHRONICLE: Id = "chronicle"


@dataclass(frozen=True, kw_only=True)
class Chronicle(Record):
    name: str = "Our chronicle"
    latest_night: Id | None = None
    wifi_name: str = ""
    wifi_password: str = ""


@dataclass(frozen=True, kw_only=True)
class Night(Record):
    date: datetime.date
    title: str
    opened_at: float
    closed_at: float | None = None
    daylight: bool = False

    @property
    def is_open(self) -> bool:
        return self.closed_at is None

    @property
    def label(self) -> str:
        return f"{self.title} ({self.date})" if self.title else f"the night of {self.date}"


@dataclass(frozen=True, kw_only=True)
class Attendance(Record):
    night: Id
    character: Id
    arrived_at: float
    diableries: int = 0
    diablerie_xp: int = 0
    """Paid with the night's awards, on top of the cap."""


def attendance_id(night: Id, character: Id) -> Id:
    return f"{night}:{character}"


@dataclass(frozen=True, kw_only=True)
class Scene(Record):
    """A room and whatever goes on in it. Everyone is in the main scene until they are moved."""

    name: str
    fight: Id | None = None
    surprise_spent: bool = False
