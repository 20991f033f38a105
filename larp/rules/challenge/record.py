"""A challenge in progress, or as it ended."""

from dataclasses import dataclass
from enum import StrEnum

from larp.rules.challenge.bid import Bid
from larp.rules.core.record import Id, Record
from larp.rules.core.value import Value
from larp.rules.model.character import Frenzy
from larp.rules.model.items import Category, Damage
from larp.rules.model.results import Soak
from larp.rules.model.sheet import Virtue


class Seat(StrEnum):
    """The environment sits as the defender of a static challenge."""

    CHALLENGER = "challenger"
    DEFENDER = "defender"

    @property
    def other(self) -> "Seat":
        return Seat.DEFENDER if self is Seat.CHALLENGER else Seat.CHALLENGER


class Waiting(StrEnum):
    THROW = "throw"
    CALL = "call"
    CLOSED = "closed"


class Level(StrEnum):
    SKILL = "skill"
    DISCIPLINE = "discipline"
    WILLPOWER = "willpower"
    OVERBID = "overbid"
    SURPRISE = "surprise"
    """An overbid that needs no advantage in traits."""
    LUCK = "luck"
    VIRTUE = "virtue"

    @property
    def rank(self) -> int:
        return _RANKS.get(self, 0)

    @property
    def label(self) -> str:
        return self.value.capitalize()


_RANKS = {Level.SKILL: 0, Level.DISCIPLINE: 1, Level.WILLPOWER: 2, Level.OVERBID: 3, Level.SURPRISE: 3}


class Test(StrEnum):
    """What settles a tie, and so which retests there are."""

    TRAITS = "traits"
    VIRTUE = "virtue"
    SIMPLE = "simple"


class Purpose(StrEnum):
    """What happens as it closes. See `closing.consequence`."""

    PLAIN = "plain"
    ATTACK = "attack"
    GRAPPLE = "grapple"
    STAKING = "staking"
    FRENZY = "frenzy"
    TEMPTATION = "temptation"
    REMORSE = "remorse"
    SIN = "sin"
    POWER = "power"
    SIGHT = "sight"
    TASK = "task"
    PHONE = "phone"
    """Only in records of format 0001: any challenge between two phones."""


BLOWS = (Purpose.ATTACK, Purpose.GRAPPLE, Purpose.STAKING)


class Shot(StrEnum):
    DISARM = "disarm"
    LEGS = "legs"


class GrappleAction(StrEnum):
    START = "start"
    BITE = "bite"
    FEED = "feed"
    PRONE = "prone"
    PIN = "pin"
    MOVE = "move"
    THROW = "throw"
    CARRY = "carry"
    BREAK = "break"
    SHIV = "shiv"


@dataclass(frozen=True, kw_only=True)
class Side(Value):
    character: Id
    category: Category | None = None
    """None in a test without traits."""
    skills: tuple[str, ...] = ()
    """What it may retest and cancel with. Using one of several holds the side to that one."""
    called: tuple[Level, ...] = ()
    bid: Bid | None = None

    @property
    def skill(self) -> str:
        return self.skills[0] if self.skills else ""


@dataclass(frozen=True)
class Call:
    """A retest whose throw has not yet given a result."""

    seat: Seat
    level: Level
    thrown: bool = False
    cancellable: bool | None = None
    """None in a record of format 0001, where only a skill retest was."""

    @property
    def may_be_cancelled(self) -> bool:
        return not self.thrown and (
            self.level is Level.SKILL if self.cancellable is None else self.cancellable
        )


@dataclass(frozen=True, kw_only=True)
class Challenge(Record):
    ONE_NIGHT = True

    title: str
    public_title: str = ""
    """If it has one, its players' logs say under that title how it ended."""
    challenger: Side
    defender: Side | None = None
    test: Test = Test.TRAITS
    difficulty: int | None = None
    difficulty_retests: int = 0
    willpower_withheld: bool = False
    unnoticed: bool = False
    """The defender's player must be shown nothing of it, as with Dominate."""

    virtue: Virtue | None = None
    wins_ties: bool = False
    wins_needed: int = 1
    """Simple tests still to be won in a row."""

    purpose: Purpose = Purpose.PLAIN
    subject: Id | None = None
    """Whatever else its purpose concerns: a task, a power's use, a victim, a bystander."""
    surprise: bool = False
    shot: Shot | None = None
    damage: Damage | None = None
    """The narrator's figure, in place of the weapon's."""
    damage_waits: bool = False
    """Unless a narrator has set the figure, a win leaves a `Hit` for one to deal."""
    soak: Soak | None = None
    grapple: GrappleAction | None = None
    this_grip_only: bool = False
    hits_something: bool = False
    frenzy: Frenzy | None = None
    successes: int = 1
    """What winning is worth to a power."""
    round: int | None = None
    """The round of a fight in which it takes up the challenger's turn."""
    mob: Id | None = None
    """Shared by the attacks that their defender meets with one sign."""
    mob_sign: str = ""
    """That sign, once it has been entered for another of them."""
    passed_over: tuple[str, ...] = ()
    """Why others, who were to be tested with this character, weren't."""
    scar: str = ""
    """The negative trait that failing it has left."""

    narrator: Id = ""
    narrator_name: str = ""
    opened_at: float = 0
    prompt: int = 0
    """Names the present step. A command must quote it, so that two taps on one step advance once."""
    waiting: Waiting = Waiting.THROW
    leader: Seat | None = None
    """Once it is closed, the winner."""
    throws: int = 0
    drawn: bool = False
    """The latest throw was a tie that neither took."""
    pending: Call | None = None
    story: tuple[str, ...] = ()
    outcome: tuple[str, ...] = ()
    """What its closing did, in sentences."""

    @property
    def finished(self) -> bool:
        return self.waiting is Waiting.CLOSED

    @property
    def involves(self) -> tuple[Id, ...]:
        challenger = self.challenger.character
        return (challenger, self.defender.character) if self.defender else (challenger,)

    @property
    def sides(self) -> tuple[Side, ...]:
        return (self.challenger, self.defender) if self.defender else (self.challenger,)

    @property
    def called(self) -> list[Level]:
        return [level for side in self.sides for level in side.called]

    @property
    def is_physical(self) -> bool:
        """What the defender tests decides it."""
        return self.sides[-1].category is Category.PHYSICAL

    @property
    def won(self) -> bool:
        return self.leader is Seat.CHALLENGER

    def side(self, seat: Seat) -> Side | None:
        return self.challenger if seat is Seat.CHALLENGER else self.defender

    def with_side(self, seat: Seat, side: Side) -> "Challenge":
        return self.but(challenger=side) if seat is Seat.CHALLENGER else self.but(defender=side)
