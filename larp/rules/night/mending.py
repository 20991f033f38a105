"""Mending a night that was opened with the wrong date, or by mistake."""

import datetime
from dataclasses import dataclass

from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.experience.grids import Payout
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.chronicle import Attendance, Night
from larp.rules.night.nights import CloseNight, NightBase

NEAR_DAYS = 7


def far_from_today(game: Game, date: datetime.date) -> str:
    """A warning, or nothing. It may be the laptop's clock that is wrong, so no date is refused."""
    today = datetime.date.fromtimestamp(game.now)
    days = (date - today).days
    if abs(days) <= NEAR_DAYS:
        return ""
    return f"{date} is {count(abs(days), 'day')} {'after' if days > 0 else 'before'} today, {today}."


@dataclass(frozen=True, kw_only=True)
class RedateNight(NightBase):
    """The night's lines in the XP ledger take the new date too."""

    night: Id
    date: datetime.date
    title: str | None = None
    """Left out, it stays."""

    def apply(self, game: Game) -> Id:
        was = game.get(Night, self.night)
        night = game.change(was, date=self.date, title=was.title if self.title is None else self.title)
        game.log("night_changed", f"What was {was.label} is now {night.label}.")
        return night.id


@dataclass(frozen=True, kw_only=True)
class RemoveNight(NightBase):
    """Only one that nobody came to. If it is the latest, the one before can be reopened again."""

    night: Id

    def apply(self, game: Game) -> None:
        night, payout = game.get(Night, self.night), game.find(Payout, self.night)
        if came := sum(one.night == night.id for one in game.all(Attendance)):
            raise Refusal("night_played", f"{count(came, 'character')} came to {night.label}, so it stays.")
        game.log("night_removed", f"Nobody came to {night.label}, and it is removed.")
        if night.is_open:
            CloseNight().apply(game)
        game.drop(night)
        if payout:
            game.drop(payout)
        earlier = [one for one in game.all(Night) if one.opened_at <= night.opened_at]
        before = max(reversed(earlier), key=lambda one: one.opened_at).id if earlier else None
        if game.chronicle.latest_night == night.id:
            game.change(game.chronicle, latest_night=before)
        for npc in game.all(Character):
            if npc.last_night == night.id:
                game.change(npc, last_night=before)
