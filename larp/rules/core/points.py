"""Amounts of XP are exact decimals, so that ten tenths make one."""

from decimal import Decimal
from typing import Annotated

from larp.rules.core.limits import Between

Points = Annotated[Decimal, Between(0, 9_999)]
NOTHING = Decimal(0)


def figure(amount: Decimal | int) -> str:
    """`figure(Decimal("2.50"))` is "2.5", with no exponent and no minus on a zero."""
    return f"{Decimal(amount).normalize():f}" if amount else "0"


def signed(amount: Decimal) -> str:
    """For a sentence: "+2" or "−0.5"."""
    return f"{'−' if amount < 0 else '+'}{figure(abs(amount))}"
