"""A power, as the house rules list it."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Power:
    """A power, as the house rules list it."""

    name: str


def shipped_powers() -> tuple[Power, ...]:
    return ()
