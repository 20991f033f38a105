"""An award grid: who may be paid for what at a night's close, a story's end or a month's turn."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from larp.rules.core.points import NOTHING
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.experience.nominations import Nomination
from larp.rules.experience.stories import Story, current_story, story_id
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.chronicle import Attendance, Night
from larp.rules.rulebook.experience import ATTENDANCE, DIABLERIE, STIPEND, Award, Schedule
from larp.rules.rulebook.house import NIGHT_RULES, Rulebook

Shares = Mapping[str, Decimal]
"""One character's XP, by the award's name."""


@dataclass(frozen=True, kw_only=True)
class Terms:
    wage: Award | None = None
    """Owed to each player once, however many characters they have: attendance, or the stipend."""
    merits: tuple[Award, ...] = ()
    cap: Decimal | None = None

    @property
    def awards(self) -> tuple[Award, ...]:
        return (self.wage, *self.merits) if self.wage else self.merits


@dataclass(frozen=True, kw_only=True)
class Payout(Record):
    """What a grid has paid so far, under the id of its night, story or month."""

    terms: Terms
    paid: Mapping[Id, Shares]
    confirmations: int = 0

    @property
    def total(self) -> Decimal:
        return sum((sum(shares.values(), NOTHING) for shares in self.paid.values()), NOTHING)


@dataclass(frozen=True, kw_only=True)
class Row:
    character: Character
    paid: Shares
    proposed: Shares
    """What was paid, and whatever the policy and fresh nominations add to it within the cap."""
    diablerie: Decimal
    nominations: tuple[Nomination, ...]


@dataclass(frozen=True, kw_only=True)
class Grid:
    id: Id
    label: str
    date: datetime.date
    terms: Terms
    rows: tuple[Row, ...] = ()
    night: Id | None = None
    confirmations: int = 0


def night_grid(game: Game, night: Night) -> Grid:
    latest = night.id == game.chronicle.latest_night
    rules = (game.get(Rulebook, NIGHT_RULES).rules if latest else game.chronicle_rules).experience
    wage = Award(name=ATTENDANCE, most=rules.nightly_attendance) if rules.nightly_attendance else None
    terms = Terms(wage=wage, merits=rules.night_awards, cap=rules.nightly_cap)
    came = sorted(
        (one for one in game.all(Attendance) if one.night == night.id), key=lambda one: one.arrived_at
    )
    grid = Grid(id=night.id, label=night.label, date=night.date, terms=terms, night=night.id)
    diablerie = {one.character: Decimal(one.diablerie_xp) for one in came}
    return _filled(game, grid, [game.character(one.character) for one in came], diablerie)


def story_grid(game: Game, number: int) -> Grid:
    if number > current_story(game):
        raise Refusal("not_found", f"Story {number} hasn't begun.")
    id = story_id(number)
    story = game.find(Story, id) or Story(id=id, number=number, title="", ended_on=game.today)
    terms = Terms(merits=game.chronicle_rules.experience.story_awards)
    return _filled(game, Grid(id=id, label=story.label, date=story.ended_on, terms=terms), _played(game), {})


def month_grid(game: Game, day: datetime.date) -> Grid:
    first = day.replace(day=1)
    terms = Terms(wage=Award(name=STIPEND, most=game.chronicle_rules.experience.stipend))
    grid = Grid(id=_month_id(first), label=f"{first:%B %Y}", date=first, terms=terms)
    return _filled(game, grid, _played(game), {})


def recent_months(game: Game, most: int = 6) -> dict[Id, datetime.date]:
    """Those that a stipend may be owed for, newest first, by their grid's id. None under a nightly policy."""
    if game.chronicle_rules.experience.schedule is not Schedule.MONTHLY:
        return {}
    months = [game.today.replace(day=1)]
    while len(months) < most:
        months.append((months[-1] - datetime.timedelta(days=1)).replace(day=1))
    return {_month_id(month): month for month in months}


def _month_id(day: datetime.date) -> Id:
    return f"month-{day:%Y-%m}"


def payee(character: Character) -> Id:
    """Whom a wage is owed to. A character with no player named stands for one."""
    return character.player or character.id


def _played(game: Game) -> list[Character]:
    """The most recently played first, since a player's first character in a grid is offered their wage."""
    dates = {night.id: night.date for night in game.all(Night)}
    played = (one for one in game.all(Character) if one.in_play and not (one.sheet.npc or one.guest))
    return sorted(played, key=lambda one: dates.get(one.last_night or "", datetime.date.min), reverse=True)


def _filled(game: Game, grid: Grid, cast: Iterable[Character], diablerie: Mapping[Id, Decimal]) -> Grid:
    """Once a grid has paid it keeps its terms, so that a change of policy can't reach back into it."""
    payout = game.find(Payout, grid.id) or Payout(id=grid.id, terms=grid.terms, paid={})
    nominations: defaultdict[Id, list[Nomination]] = defaultdict(list)
    for nomination in (*game.finished(Nomination), *game.all(Nomination)):
        if nomination.occasion == grid.id:
            nominations[nomination.character].append(nomination)
    # A night is for those who came. Someone nominated for a story is in its grid even if they died in it.
    ids = [*(one.id for one in cast), *payout.paid, *(() if grid.night else nominations)]
    characters = [one for id in dict.fromkeys(ids) if (one := game.find(Character, id))]

    waged = {payee(one) for one in characters if one.id in payout.paid}
    rows = []
    for character in sorted(characters, key=lambda one: not one.in_play):
        paid, wage = payout.paid.get(character.id, {}), payout.terms.wage
        proposed = {name: amount for name, amount in paid.items() if name != DIABLERIE}
        if wage and payee(character) not in waged:
            waged.add(payee(character))
            _propose(proposed, wage, wage.most, payout.terms.cap)
        for award in payout.terms.merits:
            fresh = [one for one in nominations[character.id] if one.award == award.name and not one.weighed]
            _propose(proposed, award, max((one.amount for one in fresh), default=NOTHING), payout.terms.cap)
        rows.append(
            Row(
                character=character,
                paid=paid,
                proposed=proposed,
                diablerie=diablerie.get(character.id, NOTHING),
                nominations=tuple(nominations[character.id]),
            )
        )
    return replace(grid, terms=payout.terms, rows=tuple(rows), confirmations=payout.confirmations)


def _propose(shares: dict[str, Decimal], award: Award, amount: Decimal, cap: Decimal | None) -> None:
    """Raise one share to the amount, as far as the award and the cap allow."""
    held = shares.get(award.name, NOTHING)
    room = award.most if cap is None else min(award.most, held + cap - sum(shares.values()))
    if min(amount, room) > held:
        shares[award.name] = min(amount, room)
