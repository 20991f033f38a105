"""What each kind of vessel holds."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class FeedingRules:
    """What each kind of vessel holds."""
