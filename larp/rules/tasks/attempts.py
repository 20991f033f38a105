"""Making an attempt at a task: by a throw, by dice, or not at all."""

from dataclasses import dataclass

from larp.rules.challenge.closing import consequence
from larp.rules.challenge.opening import begin, challenger_side, described
from larp.rules.challenge.record import Challenge, Purpose
from larp.rules.characters.presence import able, present
from larp.rules.command import Command
from larp.rules.core.limits import Rating, Serial
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import match_key
from larp.rules.rulebook.dice import Method, Result
from larp.rules.standing.parties import name_of
from larp.rules.tasks.hands import Hand
from larp.rules.tasks.progress import count_attempt, throws_open
from larp.rules.tasks.record import Task, Worker
from larp.rules.tasks.rolling import Manner, Roll, make_roll


@dataclass(frozen=True, kw_only=True)
class TaskBase(Command):
    task: Id

    def running(self, game: Game) -> Task:
        task = game.get(Task, self.task)
        if task.finished:
            raise Refusal("closed", f"That task is over. {task.outcome}")
        return task


def worker_at(task: Task, place: int) -> Worker:
    if place >= len(task.workers) or task.workers[place].left:
        raise Refusal("stale", "They are no longer in this task.")
    return task.workers[place]


def worker_name(game: Game, worker: Worker) -> str:
    return name_of(game, worker.hand.who) if worker.hand.who else "Someone"


def open_throw(game: Game, task: Task, worker: Worker) -> Challenge | None:
    mine = (one for one in throws_open(game, task) if one.challenger.character == worker.hand.character)
    return next(mine, None)


@dataclass(frozen=True, kw_only=True)
class TurnOfTaskBase(TaskBase):
    """Naming the turn and the worker makes two narrators' taps on one attempt count once."""

    turn: Serial
    worker: Rating = 0

    def answered(self, game: Game) -> tuple[Task, Worker]:
        task = self.running(game)
        worker = worker_at(task, self.worker)
        if task.turn != self.turn or worker.acted:
            raise Refusal("stale", f"That attempt has been made. {task.story[-1]}")
        if open_throw(game, task, worker):
            raise Refusal("stale", f"{worker_name(game, worker)} is already throwing for this attempt.")
        return task, worker


@dataclass(frozen=True, kw_only=True)
class Attempt(TurnOfTaskBase):
    """By throws it opens a static challenge and returns it, unless given the result as 0 or 1 successes."""

    manner: Manner = Manner()

    def apply(self, game: Game) -> Id | None:
        task, worker = self.answered(game)
        if game.find(Character, worker.hand.character):
            _require_fit(game, task, worker)
        if task.method is Method.THROWS:
            return self._throw(game, task, worker)
        if worker.hand.is_empty and self.manner == Manner():
            raise Refusal("pool_needed", f"Choose what {worker_name(game, worker)} rolls.")
        bonus = sum(dice for _, dice in task.bonuses(worker))
        roll = make_roll(game, worker.hand, self.manner, task.method, task.difficulty, bonus)
        count_attempt(game, task, self.worker, roll)
        return None

    def _throw(self, game: Game, task: Task, worker: Worker) -> Id | None:
        manner, name = self.manner, worker_name(game, worker)
        if (
            manner != Manner(modifier=manner.modifier, successes=manner.successes)
            or (manner.successes or 0) > 1
        ):
            raise Refusal(
                "mixed_methods", "This task is by throws, each worth 1 success. Dice can't be mixed in."
            )
        if manner.successes is not None:
            count_attempt(game, task, self.worker, _thrown(name, won=bool(manner.successes)))
            return None
        character = game.find(Character, worker.hand.character)
        if character is None:
            raise Refusal("no_sheet", f"{name} has no sheet. Throw by hand, and say who won.")
        skill = worker.hand.skill
        side = challenger_side(
            game, character.id, category_of(game, worker.hand), skill.name if skill else ""
        )
        difficulty = throw_difficulty(task, worker, manner.modifier)
        challenge = Challenge(
            id=game.new_id(),
            title=f"{name} tests {described(side)} at difficulty {difficulty}, for {task.label}",
            challenger=side,
            difficulty=difficulty,
            purpose=Purpose.TASK,
            subject=task.id,
        )
        return begin(game, challenge).id


def _require_fit(game: Game, task: Task, worker: Worker) -> None:
    """A body fights off poison whether or not it is conscious. Anything with a skill in it is an act."""
    acts = worker.hand.skill or not worker.hand.pool or task.method is Method.THROWS
    (able if acts else present)(game, worker.hand.character or "")


def category_of(game: Game, hand: Hand) -> Category:
    """That of the pool's first trait that has one."""
    known = {**game.rules.skills, **game.rules.tasks.dice.attributes}
    categories = {match_key(name): category for name, category in known.items()}
    return next(filter(None, (categories.get(match_key(name)) for name in hand.pool)), Category.MENTAL)


def throw_difficulty(task: Task, worker: Worker, modifier: int = 0) -> int:
    """A die gained or lost moves it by one."""
    help = modifier + worker.hand.modifier + sum(dice for _, dice in task.bonuses(worker))
    return max(1, task.difficulty - help)


def _thrown(name: str, *, won: bool) -> Roll:
    sentence = f"{name} wins the throw: 1 success." if won else f"{name} loses the throw."
    return Roll(name=name, dice=0, result=Result(successes=int(won)), sentence=sentence)


@consequence(Purpose.TASK)
def count_throw(game: Game, challenge: Challenge) -> None:
    """A throw that is called off was never an attempt."""
    task = game.find(Task, challenge.subject)
    if task is None or task.finished or challenge.leader is None:
        return
    for place, worker in enumerate(task.workers):
        if worker.hand.character == challenge.challenger.character and not worker.left:
            count_attempt(game, task, place, _thrown(worker_name(game, worker), won=challenge.won))


@dataclass(frozen=True, kw_only=True)
class ForfeitAttempt(TurnOfTaskBase):
    """They do something else with this turn."""

    def apply(self, game: Game) -> None:
        task, worker = self.answered(game)
        name = worker_name(game, worker)
        roll = Roll(name=name, dice=0, result=Result(), sentence=f"{name} makes no attempt this turn.")
        count_attempt(game, task, self.worker, roll)
