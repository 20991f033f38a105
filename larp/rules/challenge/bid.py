"""What one side has at stake in a challenge, in a book that has traits bid."""

from dataclasses import dataclass

from larp.rules.core.value import Value


@dataclass(frozen=True, kw_only=True)
class Bid(Value):
    risked: int = 0
    first: str = ""
    """The adjective that the side picked, in place of the console's choice."""
    lost: tuple[str, ...] = ()
    opening: bool = True
    """It has yet to lose a throw."""
    bonus: int = 0
    """For each trait that the rival had to risk and couldn't."""
    negatives: tuple[str, ...] = ()
    """Those that it has called."""
    by_strength: bool | None = None
    """A narrator's ruling. None goes by the ability."""
    speciality: bool = False
    pulls_blow: bool = False
    """It declines to make bashing lethal."""
    used_might: bool = False


@dataclass(frozen=True, kw_only=True)
class Stakes:
    """A bid in words, for a screen."""

    at_risk: str
    lost: str
    manner: str
    """Such as "by strength"."""
    marks: tuple[str, ...]
    """What bears on the throw, such as winning ties."""
