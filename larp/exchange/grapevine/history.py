"""Grapevine's XP history as ledger lines, and our lines added to the end of it."""

import datetime
from collections.abc import Iterator, Sequence
from decimal import Decimal, InvalidOperation
from functools import lru_cache

from larp.exchange.grapevine.dates import day_of
from larp.exchange.grapevine.folio import Entry, Experience, Folio
from larp.exchange.intake.contents import MOST_XP
from larp.exchange.intake.experience import Totals, balance, posted_here_and_lacking
from larp.rules.core.limits import ANY_TEXT
from larp.rules.core.points import NOTHING, figure
from larp.rules.importing.applying import Earning
from larp.rules.model.events import LedgerLine, Posting

AWARD, DEDUCTION, SET_EARNED, PURCHASE, REFUND, SET_UNSPENT = range(6)
# For each type that moves XP by an amount: its sign for unspent and for earned, and what to call it.
_MOVES = {
    AWARD: (1, 1, "Award"),
    DEDUCTION: (-1, -1, "Deduction"),
    PURCHASE: (-1, 0, "Purchase"),
    REFUND: (1, 0, "Refund"),
}


@lru_cache(maxsize=4096)
def amount(text: str) -> Decimal:
    """With either decimal mark. As in Grapevine, what isn't a number is 0."""
    try:
        number = Decimal(text.replace(",", "."))
        return Decimal(figure(round(number, 6))) if abs(number) <= MOST_XP else NOTHING
    except (InvalidOperation, ArithmeticError):
        return NOTHING


@lru_cache(maxsize=4096)
def amount_text(text: str) -> str:
    return figure(amount(text))


def totals_of(holder: Experience | Entry) -> Totals:
    return Totals(amount(holder.unspent), amount(holder.earned))


def earnings_of(folio: Folio, today: datetime.date) -> Iterator[Earning]:
    """An entry with no date takes the one before it, so that it reads the same on any day."""
    date = day_of(folio.get("startdate")) or today
    before = Totals()
    for entry in folio.experience.entries if folio.experience else ():
        date = day_of(entry.date) or date
        unspent, earned, name = _movement(entry, before)
        if unspent or earned:
            reason = entry.reason[: ANY_TEXT.most].strip() or name
            yield Earning(date=date, amount=unspent, earned=earned, reason=reason)
        before = totals_of(entry)


def _movement(entry: Entry, before: Totals) -> tuple[Decimal, Decimal, str]:
    change = amount(entry.change)
    if entry.type == SET_EARNED:
        return NOTHING, change - before.earned, "Earned XP set"
    if entry.type == SET_UNSPENT:
        return change - before.unspent, NOTHING, "Unspent XP set"
    unspent, earned, name = _MOVES.get(entry.type, (0, 0, ""))
    return change * unspent or NOTHING, change * earned or NOTHING, name


def bring_up_to_date(
    folio: Folio, ledger: Sequence[LedgerLine], totals: Totals, today: datetime.date
) -> None:
    """Append what the history lacks, with running totals that end at ours."""
    history = folio.experience = folio.experience or Experience()
    running = totals_of(history)
    new: list[LedgerLine | Earning] = [*ledger]
    if history.entries or any(running):
        new = [*posted_here_and_lacking(ledger, earnings_of(folio, today))]
    new += balance(running.plus(new), totals, today, "To match the console's totals", Posting.IMPORT)
    last = totals_of(history.entries[-1]) if history.entries else Totals()
    if new and last != running:
        # Grapevine would otherwise go back to the last entry's totals at the next edit.
        reason = "Brought forward"
        history.entries += [
            _entry(today, SET_EARNED, running.earned, reason, Totals(last.unspent, running.earned)),
            _entry(today, SET_UNSPENT, running.unspent, reason, running),
        ]
    for line in new:
        if earned := line.earned:
            running = Totals(running.unspent + earned, running.earned + earned)
            history.entries.append(
                _entry(line.date, AWARD if earned > 0 else DEDUCTION, abs(earned), line.reason, running)
            )
        if spent := line.earned - line.amount:
            running = Totals(running.unspent - spent, running.earned)
            history.entries.append(
                _entry(line.date, PURCHASE if spent > 0 else REFUND, abs(spent), line.reason, running)
            )
    history.unspent, history.earned = figure(running.unspent), figure(running.earned)


def _entry(date: datetime.date, type: int, change: Decimal, reason: str, after: Totals) -> Entry:
    return Entry(date.isoformat(), figure(change), type, reason, figure(after.earned), figure(after.unspent))
