"""Which parts of the phones a chronicle uses."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class PhoneRules:
    """Which parts of the phones a chronicle uses."""
