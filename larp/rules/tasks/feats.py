"""What a roll comes to in feet, minutes or pounds."""

import math
from decimal import Decimal

from larp.rules.core.words import count
from larp.rules.rulebook.feeding import measured
from larp.rules.rulebook.tasks import Breath, Leap


def run_up_penalty(leap: Leap, run_up: int | None) -> int:
    short = 0 if run_up is None else max(0, leap.run_up - run_up)
    return math.ceil(short / leap.feet_per_die)


def feet_jumped(leap: Leap, successes: int, size: int) -> int:
    return successes * leap.feet_per_success + size * leap.adds_size if successes else 0


def breath_held(breath: Breath, stamina: int, successes: int, *, fighting: bool) -> str:
    """Such as "2 minutes, then 90 seconds more"."""
    minutes = breath.minutes[min(stamina, len(breath.minutes)) - 1] if stamina else Decimal(0)
    calmly = f"{measured(minutes)} minute{'s' if minutes > 1 or not minutes else ''}"
    more = f", then {successes * breath.seconds_per_success} seconds more" if successes else ""
    return (count(stamina, "turn") if fighting else calmly) + more


def pounds_lifted(table: tuple[int, ...], strength: int) -> int:
    """Past the table's end, its last figure."""
    return table[min(strength, len(table)) - 1] if strength else 0
