"""A task: successes gathered toward a target, alone or against a rival, turn by turn."""

from dataclasses import dataclass, replace
from enum import StrEnum

from larp.rules.core.record import Id, Record
from larp.rules.core.staff_text import public
from larp.rules.core.words import count, listed
from larp.rules.rulebook.dice import Method
from larp.rules.rulebook.tasks import Part, TaskPreset
from larp.rules.tasks.hands import SPEED, Hand
from larp.rules.tasks.rolling import Roll

DAY = 24 * 60


class Camp(StrEnum):
    DOER = "doer"
    RIVAL = "rival"

    @property
    def other(self) -> "Camp":
        return Camp.RIVAL if self is Camp.DOER else Camp.DOER


@dataclass(frozen=True, kw_only=True)
class Effort:
    """One side's work so far."""

    part: Part
    target: int | None = None
    """None where it follows from the other side."""
    successes: int = 0
    shown: bool = False
    """On the phones of this side's players."""


@dataclass(frozen=True, kw_only=True)
class Worker:
    camp: Camp
    hand: Hand
    acted: bool = False
    """In this turn."""
    left: bool = False
    """They keep their place in the list, which is how an attempt names them."""
    last: Roll | None = None


@dataclass(frozen=True, kw_only=True)
class Task(Record):
    """It keeps its preset as it was when it began, and may run over several nights."""

    title: str
    preset: TaskPreset
    method: Method
    difficulty: int
    doer: Effort
    rival: Effort | None = None
    workers: tuple[Worker, ...]

    minutes: int
    """Story time for an attempt. 0 is one turn."""
    conditions: tuple[str, ...] = ()
    hidden: bool = False
    botch_wipes: bool = False
    most_attempts: int | None = None
    clues: tuple[str, ...] = ()
    patient: Id | None = None
    heals: bool = True
    """False where the patient has had their day's worth, and can only be steadied."""

    turn: int = 1
    turns_spent: int = 0
    minutes_spent: int = 0
    days_idle: int = 0
    freed: int = 0
    story: tuple[str, ...] = ()
    news: int = 0
    """How many of the story's last sentences the latest command added."""
    serial: int = 0
    touched_at: float = 0
    night: Id
    """The latest on which it was worked."""
    outcome: str = ""
    winner: Camp | None = None
    locked_out: bool = False

    @property
    def finished(self) -> bool:
        return bool(self.outcome)

    @property
    def involves(self) -> tuple[Id, ...]:
        return tuple(filter(None, (worker.hand.character for worker in self.workers)))

    @property
    def label(self) -> str:
        """For sentences, which reach headings and buttons that can't mark staff-only text."""
        return public(self.title) or self.preset.name

    @property
    def camps(self) -> tuple[Camp, ...]:
        return tuple(Camp) if self.rival else (Camp.DOER,)

    def effort(self, camp: Camp) -> Effort:
        return self.rival if camp is Camp.RIVAL and self.rival else self.doer

    def with_effort(self, camp: Camp, **fields: object) -> "Task":
        effort = replace(self.effort(camp), **fields)  # type: ignore[arg-type]
        return replace(self, doer=effort) if camp is Camp.DOER else replace(self, rival=effort)

    def with_worker(self, place: int, **fields: object) -> "Task":
        worker = replace(self.workers[place], **fields)  # type: ignore[arg-type]
        return replace(self, workers=(*self.workers[:place], worker, *self.workers[place + 1 :]))

    def hands(self, camp: Camp) -> list[Hand]:
        return [worker.hand for worker in self.workers if worker.camp is camp and not worker.left]

    def best(self, camp: Camp, *traits: str) -> int:
        """The highest sum of these traits among a side."""
        sums = (sum(hand.trait(name).rating for name in traits) for hand in self.hands(camp))
        return max(sums, default=0)

    def target(self, camp: Camp) -> int:
        effort = self.effort(camp)
        if effort.target is not None:
            return effort.target
        if effort.part.pursues:
            return max(1, self.doer.successes)
        return max(1, self.best(camp.other, *effort.part.target_from))

    def needs(self, camp: Camp) -> int:
        return max(0, self.target(camp) - self.effort(camp).successes)

    def bonuses(self, worker: Worker) -> list[tuple[str, int]]:
        """The dice that the task itself adds or takes, each with its reason."""
        preset, found = self.preset, []
        if worker.camp is Camp.DOER:
            found += [(one.name, one.dice) for one in preset.conditions if one.name in self.conditions]
            found.append(("Extra time", min(preset.most_patient_dice, max(0, self.minutes - preset.minutes))))
        if preset.speed_per_die and self.rival:
            ahead = worker.hand.trait(SPEED).rating - self.best(worker.camp.other, SPEED)
            found.append(("Faster", max(0, ahead) // preset.speed_per_die))
        return [(reason, dice) for reason, dice in found if dice]

    @property
    def yards_ahead(self) -> int | None:
        if not (self.preset.yards_per_success and self.rival):
            return None
        return max(0, self.doer.successes - self.rival.successes) * self.preset.yards_per_success

    @property
    def time_spent(self) -> str:
        return story_time(self.minutes_spent, self.turns_spent)


def story_time(minutes: int, turns: int = 0) -> str:
    """`story_time(90)` is "1 hour and 30 minutes"."""
    amounts = {"day": minutes // DAY, "hour": minutes % DAY // 60, "minute": minutes % 60, "turn": turns}
    return listed(count(amount, unit) for unit, amount in amounts.items() if amount) or "no time"


def traits_that_matter(preset: TaskPreset, camp: Camp) -> list[str]:
    """Besides the pool: those that set the other side's target, or a limit."""
    other = preset.rival if camp is Camp.DOER else preset.doer
    limits = (preset.longest_gap, preset.most_wins) if camp is Camp.RIVAL else ()
    speed = [SPEED] if preset.speed_per_die else []
    return [*(other.target_from if other else ()), *speed, *filter(None, limits)]
