"""The tasks and rolls that come ready-made."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class TaskRules:
    """The tasks and rolls that come ready-made."""
