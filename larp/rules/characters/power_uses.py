"""One use of a power, from its paying to its working."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from larp.rules.core.record import Id, Record
from larp.rules.game import Game
from larp.rules.rulebook.outcomes import Duration, Outcome, Recipient
from larp.rules.rulebook.powers import Audience, Pool, Power


@dataclass(frozen=True, kw_only=True)
class Use:
    """It carries the power as it was paid for, whatever becomes of the house rules meanwhile."""

    user: Id
    power: Power
    choice: str = ""
    extra: int = 0
    """How many extras are bought on top of the least cost, from the power's variable pool."""
    targets: tuple[Id, ...] = ()
    difficulty: int | None = None
    successes: int = 1
    minutes: int | None = None
    """The narrator's time, in place of the power's duration."""
    remark: str = ""
    words: str = ""
    trigger: str = ""
    face: str = ""

    @property
    def name(self) -> str:
        return f"{self.power.name} ({self.choice})" if self.choice else self.power.name

    @property
    def blood(self) -> int:
        return self.paid(Pool.BLOOD)

    @property
    def willpower(self) -> int:
        return self.paid(Pool.WILLPOWER)

    def paid(self, pool: Pool) -> int:
        power = self.power
        return power.least(pool) + (self.extra * power.extra_costs if power.variable_pool is pool else 0)

    @property
    def turns(self) -> int:
        turns = self.power.turns
        return max(min(1, turns), turns - self.extra) if self.power.blood_saves_turns else turns

    @property
    def outcomes(self) -> list[Outcome]:
        """What the narrator has typed must be kept somewhere, even by a power that is over at once."""
        outcomes = self.power.outcomes_of(self.choice)
        typed = self.minutes or self.remark or self.words or self.trigger
        if not typed or any(outcome.lingers for outcome in outcomes):
            return outcomes
        bearer = Recipient.TARGET if self.targets else Recipient.USER
        return [*outcomes, Outcome(to=bearer, lasts=Duration.SCENE)]

    @property
    def is_opposed(self) -> bool:
        return self.power.contested and bool(self.targets)

    @property
    def is_static(self) -> bool:
        """So is a contested power turned on what has no sheet, such as an animal or a ghost."""
        if self.power.category is None or self.is_opposed:
            return False
        return self.difficulty is not None or not self.power.test_optional


@dataclass(frozen=True, kw_only=True)
class Casting(Record):
    """A use that is paid for and waits: on turns, on a ritual's clock, or, once ready, on a narrator."""

    use: Use
    fight: Id | None = None
    """Whose rounds are being counted."""
    round: int = 0
    turns_left: int = 0
    """Still to be spent after that round."""
    ready_at: float | None = None

    @property
    def is_ready(self) -> bool:
        return self.fight is None and self.ready_at is None

    @property
    def involves(self) -> tuple[Id, ...]:
        return (self.use.user,)

    @property
    def due(self) -> float | None:
        return self.ready_at


@dataclass(frozen=True, kw_only=True)
class Contest(Record):
    """A use that is being thrown for, in one challenge or in one for each target."""

    ONE_NIGHT = True

    use: Use
    challenges: tuple[Id, ...]
    passed_over: tuple[str, ...] = ()
    """Why it could not be turned on some of a room."""
    worked: bool = False
    """What it does to its user happens once, however many targets lose."""

    @property
    def finished(self) -> bool:
        """Its challenges are what is open or closed, and they find it by id."""
        return True


@dataclass(frozen=True, kw_only=True)
class PowerTally(Record):
    """Tonight's uses of the powers that have a limit. Its id is its character's."""

    ONE_NIGHT = True

    used: Mapping[str, int] = field(default_factory=dict)


def announce(game: Game, use: Use, code: str, news: str, *, alert: bool = False) -> None:
    told = use.power.seen_by is not Audience.STAFF
    game.log(code, f"{game.name(use.user)}'s {use.name} {news}.", use.user, told=told, alert=alert)


def break_off(game: Game, casting: Casting) -> None:
    game.drop(casting)
    announce(game, casting.use, "power_lost", "is broken off")
