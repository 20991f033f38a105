"""Which part of a chronicle's history an export covers."""

import datetime
from dataclasses import dataclass

from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.chronicle import Night


@dataclass(frozen=True, kw_only=True)
class Period:
    """Some nights, a range of dates with both ends included, or with neither, everything."""

    nights: tuple[Night, ...] = ()
    first: datetime.date | None = None
    last: datetime.date | None = None

    def __post_init__(self) -> None:
        if self.first and self.last and self.first > self.last:
            raise Refusal("backwards", f"The range ends on {self.last}, before it begins on {self.first}.")

    def covers(self, date: datetime.date, night: Id | None) -> bool:
        if self.nights and all(one.id != night for one in self.nights):
            return False
        return (self.first or date) <= date <= (self.last or date)

    @property
    def tag(self) -> str:
        """For a file's name. Empty for everything."""
        if self.nights:
            return str(self.nights[0].date)
        ends = (f"from-{self.first}" if self.first else "", f"to-{self.last}" if self.last else "")
        return "-".join(filter(None, ends))


EVERYTHING = Period()


def period_of(game: Game, night: str | None, first: str | None, last: str | None) -> Period:
    """From what was typed, any of which may be empty."""
    return Period(
        nights=_nights_called(game, night) if night else (),
        first=date_of(first) if first else None,
        last=date_of(last) if last else None,
    )


def date_of(written: str) -> datetime.date:
    """Only year first, since 01/02 is a different day on each side of the Atlantic."""
    try:
        return datetime.date.fromisoformat(written.strip())
    except ValueError:
        raise Refusal("not_a_date", f"“{written[:40]}” isn't a date. Write it as 2026-03-07.") from None


def _nights_called(game: Game, written: str) -> tuple[Night, ...]:
    """A night by its id, the latest for "last", or else those of a date."""
    if by_id := game.find(Night, written):
        return (by_id,)
    if game.latest_night is None:
        raise Refusal("not_found", "No night has been played yet.")
    if written.strip().lower() == "last":
        return (game.latest_night,)
    date = date_of(written)
    nights = tuple(night for night in game.all(Night) if night.date == date)
    if not nights:
        raise Refusal("not_found", f"No night was played on {date}. The latest was {game.latest_night.date}.")
    return nights
