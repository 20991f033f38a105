"""The kinds of boon and the titles of status that the tablet offers. A narrator can type any other."""

from dataclasses import dataclass
from typing import Annotated

from larp.rules.core.limits import Between, Help, Name


@dataclass(frozen=True, kw_only=True)
class StandingRules:
    """The kinds of boon and of status."""

    boons: Annotated[tuple[Name, ...], Between(1, 20), Help("The kinds of boon, the least first.")] = (
        "Trivial Boon",
        "Minor Boon",
        "Major Boon",
        "Blood Boon",
        "Life Boon",
    )
    status: Annotated[tuple[Name, ...], Between(0, 100), Help("Offered when status is granted.")] = (
        "Acknowledged",
        "Admired",
        "Esteemed",
        "Feared",
        "Honorable",
        "Influential",
        "Loyal",
        "Respected",
        "Trustworthy",
        "Well-Known",
    )
