"""What each kind of vessel holds, and what losing it does. Decimals make quarters add up exactly."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Annotated

from larp.rules.core.limits import Amount, Between, Help, Name, Rating
from larp.rules.core.rows import require_once_each

Blood = Annotated[Decimal, Between(0, 999)]
Share = Annotated[Decimal, Between(0, 1)]

_QUARTERS = {Decimal("0.25"): "¼", Decimal("0.5"): "½", Decimal("0.75"): "¾"}


def measured(amount: Decimal | int) -> str:
    """`measured(Decimal("2.50"))` is "2½"."""
    whole, part = divmod(Decimal(amount), 1)
    if part in _QUARTERS:
        return f"{int(whole) or ''}{_QUARTERS[part]}"
    return f"{Decimal(amount).normalize():f}"


class Toll(StrEnum):
    """What feeding has done to a vessel."""

    SAFE = "safe"
    WEAKENED = "weakened"
    HOSPITAL = "hospital"
    DEAD = "dead"

    @property
    def phrase(self) -> str:
        """Fits after "The adult"."""
        return {Toll.SAFE: "is unharmed", Toll.HOSPITAL: "needs a hospital"}.get(self, f"is {self}")

    @property
    def warning(self) -> str:
        """For a button that would bring it about."""
        return {Toll.WEAKENED: "Weakens", Toll.DEAD: "Kills"}.get(self, self.capitalize())


@dataclass(frozen=True, kw_only=True)
class VesselKind:
    name: Name
    holds: Blood
    lost_per_wound: Annotated[Blood, Help("It holds this much less for each wound.")] = Decimal(0)
    living: Annotated[bool, Help("Feeding can harm it.")] = True

    def __post_init__(self) -> None:
        if not self.holds:
            raise ValueError("holds: A vessel must hold some blood.")


@dataclass(frozen=True, kw_only=True)
class FeedingRules:
    """Vessels, blood bonds and looking alive."""

    vessels: Annotated[tuple[VesselKind, ...], Between(0, 40)] = ()
    safe_share: Annotated[Share, Help("A vessel can lose this much of its blood unharmed.")] = Decimal("0.2")
    hospital_share: Annotated[Share, Help("Losing this much means hospital.")] = Decimal("0.5")
    mortal_loss_per_wound: Annotated[Rating, Help("A mortal with a sheet has this much less to drink.")] = 1
    lethal_per_blood: Annotated[Rating, Help("Wounds to a mortal with a sheet, for each blood taken.")] = 0
    bond_steps: Annotated[Amount, Help("Drinks, on separate nights, that make a blood bond.")] = 3
    looking_alive: Annotated[Rating, Help("Looking alive for a scene costs this, less Humanity.")] = 8
    humanity_scale: Annotated[
        int, Between(5, 10), Help("10, or 5 where sheets rate Humanity out of five: it is doubled first.")
    ] = 10

    def __post_init__(self) -> None:
        if self.humanity_scale not in (5, 10):
            raise ValueError("humanity_scale: Must be 5 or 10.")
        if self.safe_share >= self.hospital_share:
            raise ValueError("safe_share: Must be less than hospital_share.")
        require_once_each("vessels", (vessel.name for vessel in self.vessels))

    def toll(self, lost: Decimal | int, held: Decimal | int) -> Toll:
        if lost >= held:
            return Toll.DEAD
        if lost >= held * self.hospital_share:
            return Toll.HOSPITAL
        return Toll.SAFE if lost <= held * self.safe_share else Toll.WEAKENED
