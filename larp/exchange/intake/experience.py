"""Squaring a file's XP with the ledger, so that none is paid twice and none paid here is lost."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate
from typing import NamedTuple, TypeVar

from larp.exchange.intake.contents import Fields, IncomingCharacter
from larp.rules.core.points import NOTHING, figure, signed
from larp.rules.importing.applying import Earning
from larp.rules.model.events import LedgerLine, Posting

Line = TypeVar("Line", Earning, LedgerLine)

_BEHIND = "The file's XP is out of date, so the XP here stays."
_INCLUDED = "The file's XP is taken to include what was posted here since the last import."


class Totals(NamedTuple):
    unspent: Decimal = NOTHING
    earned: Decimal = NOTHING

    @property
    def spent(self) -> Decimal:
        return self.earned - self.unspent

    def plus(self, lines: Iterable[Earning | LedgerLine]) -> "Totals":
        unspent, earned = self
        for line in lines:
            unspent, earned = unspent + line.amount, earned + line.earned
        return Totals(unspent, earned)


@dataclass(frozen=True)
class Settlement:
    earnings: tuple[Earning, ...] = ()
    remark: str = ""
    keeps_xp: bool = False
    """The totals won't be the file's, because of what was posted here."""
    figures: Totals | None = None
    """What the file is taken to stand at, which the next one is compared with."""


@dataclass(frozen=True)
class Precedent:
    """What else is known of a file's XP."""

    last: Totals | None = None
    """The figures that it began from."""
    shown: Decimal = NOTHING
    """The price of what has been bought here since, and is now on its sheet too."""
    lacked: Decimal = NOTHING
    """The price of what has been bought here, and isn't."""
    is_export: bool = False


def as_said(totals: Totals) -> dict[str, list[str]]:
    """To be remembered among the rest of what a file said."""
    return {"xp": [figure(amount) for amount in totals]}


def figures_in(said: Fields) -> Totals | None:
    return Totals(*map(Decimal, said["xp"])) if "xp" in said else None


def lacking(lines: Iterable[Line], others: Iterable[Earning | LedgerLine]) -> list[Line]:
    """The lines that have no match among the others. Wording doesn't count: Grapevine may alter it."""
    unmatched = Counter(part for other in others for part in _parts(other))
    found = []
    for line in lines:
        parts = _parts(line)
        if all(unmatched[part] > 0 for part in parts):
            unmatched.subtract(parts)
        else:
            found.append(line)
    return found


def posted_here_and_lacking(ledger: Sequence[LedgerLine], history: Iterable[Earning]) -> list[LedgerLine]:
    if all(line.posting is Posting.IMPORT for line in ledger):
        return []
    return [line for line in lacking(ledger, history) if line.posting is not Posting.IMPORT]


def _parts(line: Earning | LedgerLine) -> list[tuple[datetime.date, str, Decimal]]:
    """Grapevine writes a line that both earns and spends as two."""
    parts = ((line.date, "earned", line.earned), (line.date, "spent", line.earned - line.amount))
    return [part for part in parts if part[2]]


def balance(have: Totals, want: Totals, today: datetime.date, reason: str, posting: Posting) -> list[Earning]:
    amount, earned = want.unspent - have.unspent, want.earned - have.earned
    line = Earning(date=today, amount=amount, earned=earned, reason=reason, posting=posting)
    return [line] if amount or earned else []


def settle(
    one: IncomingCharacter,
    ledger: Sequence[LedgerLine],
    here: Totals,
    today: datetime.date,
    overwrite: bool,
    precedent: Precedent = Precedent(),
) -> Settlement:
    """The lines to post. A file's figures are totals, never amounts to add."""
    return readings(one, ledger, here, today, precedent)[-1 if overwrite else 0]


def readings(
    one: IncomingCharacter, ledger: Sequence[LedgerLine], here: Totals, today: datetime.date, known: Precedent
) -> list[Settlement]:
    """The ways to read the file's XP. The first is the likeliest, and the last takes the file at its word."""
    if one.history:
        found = [_by_history(one, ledger, here, today, overwrite, known.shown) for overwrite in (False, True)]
        # An old export, or a file that hasn't changed, mustn't take back what another file has brought since.
        is_old = known.is_export or bool(known.last and agrees(one, known.last))
        if (
            is_old
            and not agrees(one, here)
            and any(agrees(one, then) for then in _totals_through(ledger, here))
        ):
            found[0] = Settlement((), _BEHIND, True, found[0].figures) if found[0].earnings else found[0]
        return found
    if one.unspent is None and one.earned is None:
        return [Settlement()]

    def reading(totals: Totals, figures: Totals, remark: str) -> Settlement:
        earnings = balance(here, totals, today, "Imported", Posting.IMPORT)
        return Settlement(tuple(earnings), remark, not agrees(one, totals), figures)

    since = _since_last_import(ledger)
    # An export names both figures, and may be from any time.
    is_dated = known.is_export and None not in (one.unspent, one.earned)
    held = list(_totals_through(ledger if is_dated else since, here))
    whole = _totals_given(one, here, first=not ledger)
    last = known.last or (held[len(since)] if len(since) < len(ledger) else None)
    if is_dated and last and whole.earned < last.earned:
        last = next((then for then in held if then.earned <= whole.earned), last)
    unsure = last != here if last else bool(ledger)
    outright = reading(whole, whole, _INCLUDED if unsure and whole != here else "")
    for totals in (*filter(None, [last]), *held):
        if agrees(one, totals):
            return [reading(here, totals, "" if agrees(one, here) else _BEHIND), outright]
    if not unsure:
        return [outright]

    # With no earlier figure, the file can only be known to lack what it doesn't show.
    last = last or Totals(here.unspent + known.lacked, here.earned)
    awarded, spent = here.earned - last.earned, here.spent - last.spent
    shown = max(NOTHING, min(known.shown, spent))
    file = _totals_given(one, Totals(last.unspent - shown, last.earned), first=False)
    gained, paid = file.earned - last.earned, file.spent - last.spent
    counted = max(NOTHING, min(shown, paid))
    totals = Totals(here.unspent + gained - paid + counted, here.earned + gained)
    if known.lacked or (one.unspent is not None and paid < spent):
        why = "lacks a purchase made here"
    elif gained < awarded:
        why = f"has risen by less than the {figure(awarded)} XP awarded here"
    else:
        return [outright, reading(totals, file, _difference(totals, here)), outright]
    return [reading(totals, file, f"The file {why}. {_difference(totals, here)}"), outright]


def _difference(totals: Totals, here: Totals) -> str:
    return f"Only the difference from its last XP is taken: {signed(totals.unspent - here.unspent)}."


def _since_last_import(ledger: Sequence[LedgerLine]) -> Sequence[LedgerLine]:
    imports = [place for place, line in enumerate(ledger, start=1) if line.posting is Posting.IMPORT]
    return ledger[max(imports, default=0) :]


def _totals_through(lines: Sequence[LedgerLine], last: Totals) -> Iterable[Totals]:
    """The totals before and after each of the lines, latest first."""
    return accumulate(
        reversed(lines),
        lambda after, line: Totals(after.unspent - line.amount, after.earned - line.earned),
        initial=last,
    )


def agrees(one: IncomingCharacter, totals: Totals) -> bool:
    return one.unspent in (None, totals.unspent) and one.earned in (None, totals.earned)


def _totals_given(one: IncomingCharacter, here: Totals, *, first: bool) -> Totals:
    """With only one figure: what is gained was earned, and what is gone was spent."""
    if one.unspent is None:
        earned = here.earned if one.earned is None else one.earned
        return Totals(here.unspent + earned - here.earned, earned)
    if one.earned is None:
        gained = one.unspent - here.unspent
        return Totals(one.unspent, here.earned + (gained if first else max(gained, NOTHING)))
    return Totals(one.unspent, one.earned)


def _by_history(
    one: IncomingCharacter,
    ledger: Sequence[LedgerLine],
    here: Totals,
    today: datetime.date,
    overwrite: bool,
    shown: Decimal,
) -> Settlement:
    """With a history to compare, what was posted here and isn't in it goes on top of the file's totals."""
    file = _totals_given(one, Totals().plus(one.history), first=False)
    ahead = posted_here_and_lacking(ledger, one.history)
    on_top = ahead
    if overwrite or file == here:
        on_top = []
    elif file.earned == here.earned:
        # Someone typed our awards into the other program in their own way.
        on_top = [line for line in ahead if not line.earned]
    if shown:
        on_top = _less_typed_in(on_top, lacking(one.history, ledger), shown)
    with_all, wanted = file.plus(ahead), file.plus(on_top)
    remark = ""
    if wanted != file:
        remark = f"{signed(wanted.unspent - file.unspent)} XP posted here isn't in the file, and stays."
    elif with_all != file:
        remark = _INCLUDED
    if ledger and with_all == wanted == here:
        return Settlement((), remark, wanted != file, file)
    earnings = lacking(one.history, ledger) if ledger else list(one.history)
    earnings += balance(here.plus(earnings), with_all, today, "To match the file's totals", Posting.IMPORT)
    # As a correction, this cancels those lines in every later comparison too.
    earnings += balance(with_all, wanted, today, "Counted in an imported file", Posting.CORRECTION)
    return Settlement(tuple(earnings), remark, wanted != file, file)


def _less_typed_in(lines: list[LedgerLine], new: list[Earning], shown: Decimal) -> list[LedgerLine]:
    """A purchase that the file's sheet shows, and that its history has under another date, is paid once."""
    prices, left = Counter(line.amount for line in new if not line.earned), []
    for line in lines:
        if line.posting is Posting.PURCHASE and prices[line.amount] and -line.amount <= shown:
            prices[line.amount] -= 1
            shown += line.amount
        else:
            left.append(line)
    return left
