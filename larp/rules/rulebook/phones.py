"""Which parts of the phones a chronicle uses."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from larp.rules.core.limits import Amount, Between, Help

Seconds = Annotated[int, Between(0, 3_600)]


class Part(StrEnum):
    """Each is named for its switch below."""

    SPENDS = "spends"
    REQUESTS = "requests"
    CHALLENGES = "challenges"
    SEALED_THROWS = "sealed_throws"
    CALLS = "calls"
    HELP = "help"
    DECLARATIONS = "declarations"
    NOTICES = "notices"


@dataclass(frozen=True, kw_only=True)
class PhoneRules:
    """With every switch off, a phone still shows its player's status, sheet, log and XP."""

    spends: Annotated[bool, Help("Players mark their own spends, boosts, healing, items and powers.")] = True
    requests: Annotated[bool, Help("Players ask for blood and Willpower, and staff approve.")] = True
    challenges: Annotated[bool, Help("Players challenge each other, phone to phone.")] = True
    sealed_throws: Annotated[bool, Help("Signs may be picked on a phone. Off, hands are thrown.")] = True
    calls: Annotated[bool, Help("Players call for a narrator.")] = True
    help: Annotated[bool, Help("Players call for help out of game.")] = True
    declarations: Annotated[bool, Help("In a fight, players declare and follow the order.")] = True
    notices: Annotated[bool, Help("Staff send notices to phones.")] = True
    hits_land: Annotated[bool, Help("An undisputed hit deals its damage without waiting for a narrator.")] = (
        False
    )

    slip_seconds: Annotated[Seconds, Help("How long a player may take back a spend of their own.")] = 120
    hanging_seconds: Annotated[Seconds, Help("When a stalled challenge is flagged on the tablets.")] = 60
    pace_minutes: Annotated[Amount, Help("The span over which the three limits below are counted.")] = 10
    challenges_to_one: Annotated[Amount, Help("Unaccepted challenges that a player may send one rival.")] = 2
    challenges_in_all: Annotated[Amount, Help("Unaccepted challenges that a player may send in all.")] = 6
    asks_of_staff: Annotated[Amount, Help("Requests and calls, each, that a player may send.")] = 5

    def uses(self, part: Part) -> bool:
        return bool(getattr(self, part))
