"""How fast anyone may send. A flood is slowed and never refused, so a burst of honest taps loses none."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    a_second: int
    at_once: int


@dataclass(frozen=True)
class Allowance:
    largest_message: int
    views_in_a_turn: int
    """A longer list of topics to watch is built in parts, between which others may be served."""
    messages: Rate
    """For each socket. Each WebSocket frame counts as one, and so does each topic that it asks to watch."""
    bytes: Rate
    """For each socket."""
    commands: Rate
    """For each person, over all their devices."""


STAFF_ALLOWANCE = Allowance(
    largest_message=1_000_000,
    views_in_a_turn=100,
    messages=Rate(2_000, 4_000),
    bytes=Rate(2_000_000, 4_000_000),
    commands=Rate(1_000, 2_000),
)
PHONE_ALLOWANCE = Allowance(
    largest_message=64_000,
    views_in_a_turn=12,
    messages=Rate(50, 100),
    bytes=Rate(16_000, 128_000),
    commands=Rate(20, 60),
)
"""A stranger's too, until their socket has shown who they are."""


class Pace:
    """A token bucket that may go into debt: whoever overdraws it sleeps until that is paid off."""

    __slots__ = ("_paid_off_at",)

    def __init__(self) -> None:
        self._paid_off_at = 0.0

    def delay(self, rate: Rate, amount: int, now: float) -> float:
        self._paid_off_at = max(self._paid_off_at, now) + amount / rate.a_second
        return max(0.0, self._paid_off_at - now - rate.at_once / rate.a_second)

    def keep(self, rate: Rate, amount: int = 1) -> None:
        if seconds := self.delay(rate, amount, time.monotonic()):
            time.sleep(seconds)
