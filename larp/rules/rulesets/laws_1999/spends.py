"""What the commands share by which a character spends something under this book."""

from dataclasses import dataclass

from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.record import Id
from larp.rules.rulebook.phones import Part
from larp.rules.rulesets.laws_1999.tally import BOOK


@dataclass(frozen=True, kw_only=True)
class SpendBase(Command):
    book = BOOK
    who = NARRATORS | PLAYERS
    part = Part.SPENDS

    by: Id
