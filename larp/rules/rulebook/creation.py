"""What a new character may start with."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from larp.rules.core.limits import Amount, Between, Help, Rating
from larp.rules.core.points import Points


@dataclass(frozen=True, kw_only=True)
class CreationRules:
    """The budget in the character builder. Free points buy at the XP prices."""

    traits: Annotated[
        tuple[Rating, ...],
        Between(3, 3),
        Help("For the three categories, in the order that the player likes."),
    ] = (7, 5, 3)
    abilities: Annotated[Rating, Help("Levels in all.")] = 5
    powers: Annotated[Rating, Help("Basic levels of the clan's Disciplines. A Caitiff picks from any.")] = 3
    basic_level: Annotated[Amount, Help("The highest level of a Discipline that counts as basic.")] = 2
    backgrounds: Annotated[Rating, Help("Levels in all, with influences.")] = 5
    virtues: Annotated[Rating, Help("Besides the 1 that each virtue starts with.")] = 7
    humanity_multiple: Annotated[
        int,
        Between(1, 10),
        Help("Humanity is this times the mean of the first two virtues, rounded up. 2 suits a scale of ten."),
    ] = 1
    generation: Annotated[Amount, Help("Before the Generation background lowers it.")] = 13
    free_points: Points = Decimal(5)
    negative_traits: Annotated[Rating, Help("The most that may be taken. Each gives 1 more free point.")] = 5
    flaw_points: Annotated[Rating, Help("The most free points that flaws give, 1 for each of theirs.")] = 0
    invitation_days: Annotated[Amount, Help("How long a newcomer's link works.")] = 30
