"""How a chronicle pays and prices experience."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class ExperienceRules:
    """How a chronicle pays and prices experience."""
