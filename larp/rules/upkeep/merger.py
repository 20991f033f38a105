"""What is left of a character who was merged into another."""

from dataclasses import dataclass

from larp.rules.core.record import Id, Record


@dataclass(frozen=True, kw_only=True)
class Merger(Record):
    """Its id is the character's who is gone. Storing it hands their lines in the XP ledger to `into`."""

    into: Id
