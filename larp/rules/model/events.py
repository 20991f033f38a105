"""What a command leaves behind besides new state: sentences for the log, and lines for the XP ledger."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from larp.rules.core.record import Id


@dataclass(frozen=True, kw_only=True)
class Event:
    code: str
    sentence: str
    about: tuple[Id, ...] = ()
    told: tuple[Id, ...] = ()
    """The characters whose players may read it."""
    for_staff: bool = True
    """False for a line that only says to a player what another says to staff."""
    alert: bool = False
    """Shown at once on every tablet."""


class Posting(StrEnum):
    AWARD = "award"
    PURCHASE = "purchase"
    CORRECTION = "correction"
    IMPORT = "import"


@dataclass(frozen=True, kw_only=True)
class LedgerLine:
    character: Id
    date: datetime.date
    posting: Posting
    amount: Decimal
    """The change in unspent XP."""
    earned: Decimal
    """The change in XP ever earned."""
    reason: str
    night: Id | None = None
