"""Confirming an award grid.

A grid says what each character should have had in all, and only the difference from what it has
already paid is posted. So confirming twice pays once, and a reopened night pays only what is new.
"""

import datetime
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from larp.rules.core.limits import Amount, Between, Name, Rating
from larp.rules.core.points import NOTHING, Points, figure, signed
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count, folded, listed
from larp.rules.experience.grids import Grid, Payout, Row, Shares, month_grid, night_grid, payee, story_grid
from larp.rules.experience.ledger import PostingBase, post
from larp.rules.experience.stories import Story, story_id
from larp.rules.game import Game
from larp.rules.model.chronicle import Night
from larp.rules.model.events import LedgerLine, Posting
from larp.rules.rulebook.experience import DIABLERIE, Schedule


@dataclass(frozen=True, kw_only=True)
class GridBase(PostingBase):
    awards: Annotated[Mapping[Id, Mapping[Name, Points]], Between(0, 10_000)] = field(default_factory=dict)
    """By character and then by award. Whatever is left out is as the grid proposes."""
    confirmations: Rating | None = None
    """How many the grid had had when it was filled in, so that an old page can't take back newer pay."""

    def confirm(self, game: Game, grid: Grid) -> Id:
        if self.confirmations not in (None, grid.confirmations):
            raise Refusal("stale", "This grid has been confirmed since you opened it. Nothing more was paid.")
        if strangers := self.awards.keys() - {row.character.id for row in grid.rows}:
            name = game.character(min(strangers)).name
            raise Refusal("not_in_grid", f"{name} isn't in the grid for {grid.label}.")
        due = {row.character.id: self._shares(game, grid, row) for row in grid.rows}
        _require_one_wage_each(game, grid, due)
        changes = [change for row in grid.rows if (change := _settle(game, grid, row, due[row.character.id]))]
        for row in grid.rows:
            for nomination in row.nominations:
                if not nomination.weighed:
                    game.change(nomination, weighed=True)
        game.put(Payout(id=grid.id, terms=grid.terms, paid=due, confirmations=grid.confirmations + 1))
        total = figure(sum((sum(change.values()) for change in changes), NOTHING))
        news = f"{total} XP to {count(len(changes), 'character')}" if changes else "nothing more is due"
        game.log("xp_confirmed", f"XP for {grid.label}: {news}.")
        return grid.id

    def _shares(self, game: Game, grid: Grid, row: Row) -> Shares:
        """What an overruling once allowed is not questioned again while it doesn't grow."""
        name, shares, cap = row.character.name, dict(row.proposed), grid.terms.cap
        awards = {folded(award.name): award for award in grid.terms.awards}
        for written, amount in self.awards.get(row.character.id, {}).items():
            award = awards.get(folded(written))
            if award is None:
                raise Refusal("not_found", f"The grid for {grid.label} has no award called {written}.")
            game.require(
                amount <= max(award.most, row.paid.get(award.name, NOTHING)),
                "over_award",
                f"{name} is given {figure(amount)} for {award.name}, where {figure(award.most)} is the most.",
            )
            shares[award.name] = amount
        if cap is not None:
            total = sum(shares.values(), NOTHING)
            game.require(
                total <= max(cap, sum(row.proposed.values())),
                "over_cap",
                f"{name} is given {figure(total)}, and a night gives {figure(cap)} at most.",
            )
        return {award: amount for award, amount in {**shares, DIABLERIE: row.diablerie}.items() if amount}


def _require_one_wage_each(game: Game, grid: Grid, due: Mapping[Id, Shares]) -> None:
    wage = grid.terms.wage
    if wage is None:
        return
    by_player: defaultdict[Id, list[Row]] = defaultdict(list)
    for row in grid.rows:
        by_player[payee(row.character)].append(row)
    for rows in (rows for rows in by_player.values() if len(rows) > 1):
        before = sum(row.paid.get(wage.name, NOTHING) for row in rows)
        game.require(
            sum(due[row.character.id].get(wage.name, NOTHING) for row in rows) <= max(wage.most, before),
            "paid_twice",
            f"{listed(row.character.name for row in rows)} have one player, who is paid {wage.name} once.",
        )


def _settle(game: Game, grid: Grid, row: Row, due: Shares) -> Shares:
    """Post what differs from what was paid, a line for each award, and return those differences."""
    awards = (*(award.name for award in grid.terms.awards), DIABLERIE)
    owed = {award: due.get(award, NOTHING) - row.paid.get(award, NOTHING) for award in awards}
    changes = {award: amount for award, amount in owed.items() if amount}
    for award, amount in changes.items():
        reason = award if grid.night else f"{award}, {grid.label}"
        mends = award in row.paid and award != DIABLERIE
        line = LedgerLine(
            character=row.character.id,
            date=grid.date,
            posting=Posting.CORRECTION if mends else Posting.AWARD,
            amount=amount,
            earned=amount,
            reason=f"{reason} (corrected)" if mends else reason,
            night=grid.night,
        )
        post(game, line)
    if changes:
        parts = listed(f"{award} {signed(amount)}" for award, amount in changes.items())
        game.tell("xp_paid", f"XP for {grid.label}: {parts}.", row.character)
    return changes


@dataclass(frozen=True, kw_only=True)
class AwardNight(GridBase):
    night: Id

    def apply(self, game: Game) -> Id:
        night = game.get(Night, self.night)
        if night.is_open:
            raise Refusal("night_open", f"Close {night.label} before paying its XP.")
        return self.confirm(game, night_grid(game, night))


@dataclass(frozen=True, kw_only=True)
class EndStory(GridBase):
    """The next story begins, and everything may rise again. Given again, it only mends the awards."""

    story: Amount
    """Its number, so that confirming twice ends one story."""
    title: str = ""

    def apply(self, game: Game) -> Id:
        grid = story_grid(game, self.story)
        ended = game.find(Story, story_id(self.story))
        title = self.title or (ended.title if ended else "")
        story = game.put(Story(id=grid.id, number=self.story, title=title, ended_on=grid.date))
        self.confirm(game, story_grid(game, self.story))
        if not ended:
            game.log("story_ended", f"{story.label} ends.")
        return story.id


@dataclass(frozen=True, kw_only=True)
class PayStipend(GridBase):
    month: datetime.date
    """Any day of it."""

    def apply(self, game: Game) -> Id:
        grid = month_grid(game, self.month)
        game.require(
            game.chronicle_rules.experience.schedule is Schedule.MONTHLY or game.find(Payout, grid.id),
            "no_stipend",
            "This chronicle pays attendance nightly, not a monthly stipend.",
        )
        game.require(grid.date <= game.today, "too_early", f"{grid.label} hasn't begun.")
        return self.confirm(game, grid)
