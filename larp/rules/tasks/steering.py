"""Changing a task as it runs: its terms, its people, the days between attempts, and its end."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from larp.rules.core.limits import Amount, Between, Name, Rating
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count, listed
from larp.rules.game import Game
from larp.rules.rulebook.dice import Dice
from larp.rules.rulebook.tasks import Minutes, Traits
from larp.rules.tasks.attempts import TaskBase, open_throw, worker_at, worker_name
from larp.rules.tasks.hands import Entrant, with_traits
from larp.rules.tasks.progress import finish, judge, say, start_over
from larp.rules.tasks.record import DAY, Camp, Task, traits_that_matter
from larp.rules.tasks.starting import MOST_WORKERS, Clues, checked_difficulty, enlisted, require_each_once

_TERMS = {
    "title": "title",
    "difficulty": "difficulty",
    "minutes": "time for an attempt",
    "conditions": "conditions",
    "hidden": "secrecy",
    "botch_wipes": "cost of a mishap",
    "most_attempts": "limit on attempts",
    "clues": "clues",
}


def _require_camp(task: Task, camp: Camp) -> None:
    if camp not in task.camps:
        raise Refusal("no_rival", "This task has no rival.")


@dataclass(frozen=True, kw_only=True)
class SetTerms(TaskBase):
    """Sets whatever is given, and leaves the rest. How attempts are made never changes."""

    title: Name | None = None
    difficulty: Amount | None = None
    minutes: Minutes | None = None
    conditions: Annotated[tuple[Name, ...], Between(0, 12)] | None = None
    hidden: bool | None = None
    botch_wipes: bool | None = None
    most_attempts: Rating | None = None
    """0 lifts the limit."""
    clues: Clues | None = None

    def apply(self, game: Game) -> None:
        task = self.running(game)
        given = {term: getattr(self, term) for term in _TERMS if getattr(self, term) is not None}
        if not given:
            raise Refusal("no_change", "Say what to change.")
        checked_difficulty(game, task.method, self.difficulty)
        if unknown := set(self.conditions or ()) - {one.name for one in task.preset.conditions}:
            raise Refusal("not_found", f"{task.preset.name} has no condition called {min(unknown)}.")
        task = replace(task, **given)
        task = replace(task, most_attempts=task.most_attempts or None, freed=min(task.freed, len(task.clues)))
        judge(game, say(game, task, "task_changed", f"Changed: {listed(_TERMS[term] for term in given)}."))


@dataclass(frozen=True, kw_only=True)
class AdjustEffort(TaskBase):
    """By amounts, so that two narrators' taps add up."""

    camp: Camp = Camp.DOER
    successes: Annotated[int, Between(-999, 999)] = 0
    target: Annotated[int, Between(-999, 999)] = 0
    shown: bool | None = None

    def apply(self, game: Game) -> None:
        task, camp = self.running(game), self.camp
        _require_camp(task, camp)
        was, said = task.effort(camp), []
        if successes := max(-was.successes, self.successes):
            task = task.with_effort(camp, successes=was.successes + successes)
            said.append(f"total is {was.successes + successes}")
        if target := max(1 - task.target(camp), self.target):
            task = task.with_effort(camp, target=task.target(camp) + target)
            said.append(f"target is {task.target(camp)}")
        if self.shown not in (None, was.shown):
            task = task.with_effort(camp, shown=self.shown)
            said.append(f"progress is {'on' if self.shown else 'off'} their phones")
        if not said:
            raise Refusal("no_change", "That changes nothing.")
        whose = f"The {was.part.name.lower()}'s" if was.part.name else "The"
        judge(game, say(game, task, "task_changed", f"{whose} {listed(said)}."))


@dataclass(frozen=True, kw_only=True)
class SetPool(TaskBase):
    """What one worker rolls, or a rating that the sheet didn't give."""

    worker: Rating = 0
    pool: Traits | None = None
    ratings: Annotated[Mapping[Name, Rating], Between(0, 20)] = field(default_factory=dict)
    modifier: Dice | None = None

    def apply(self, game: Game) -> None:
        task = self.running(game)
        worker = worker_at(task, self.worker)
        hand = replace(
            worker.hand,
            pool=worker.hand.pool if self.pool is None else self.pool,
            modifier=worker.hand.modifier if self.modifier is None else self.modifier,
        )
        hand = with_traits(
            game, hand, (*hand.pool, *traits_that_matter(task.preset, worker.camp)), self.ratings
        )
        if hand == worker.hand:
            raise Refusal("no_change", "That changes nothing.")
        names = (trait.name for trait in hand.traits)
        parts = [f"{name} {hand.trait(name).rating}" for name in names]
        parts += [f"{hand.modifier:+}"] * bool(hand.modifier)
        sentence = f"{worker_name(game, worker)} has {', '.join(parts) or 'no pool'}."
        say(game, task.with_worker(self.worker, hand=hand), "task_changed", sentence)


@dataclass(frozen=True, kw_only=True)
class JoinTask(TaskBase):
    """A team adds its successes."""

    entrant: Entrant
    camp: Camp = Camp.DOER

    def apply(self, game: Game) -> None:
        task = self.running(game)
        _require_camp(task, self.camp)
        if len(task.workers) >= MOST_WORKERS:
            raise Refusal("too_many", f"A task holds at most {MOST_WORKERS} people.")
        worker = enlisted(game, task.preset, self.camp, self.entrant, task.hands(self.camp)[0].pool)
        # Whoever leaves and comes back, on either side, has still had this turn's attempt.
        who = worker.hand.who
        acted = any(one.acted and who and one.hand.who and who.same_as(one.hand.who) for one in task.workers)
        task = replace(task, workers=(*task.workers, replace(worker, acted=acted)))
        require_each_once(game, task)
        say(game, task, "task_joined", f"{worker_name(game, worker)} joins in.")


@dataclass(frozen=True, kw_only=True)
class LeaveTask(TaskBase):
    """Their successes stay with the team."""

    worker: Rating

    def apply(self, game: Game) -> None:
        task = self.running(game)
        worker = worker_at(task, self.worker)
        name = worker_name(game, worker)
        if len(task.hands(worker.camp)) == 1:
            raise Refusal("last_worker", f"{name} is the last on that side. End the task instead.")
        if open_throw(game, task, worker):
            raise Refusal("still_throwing", f"{name} must finish their throw first.")
        judge(game, say(game, task.with_worker(self.worker, left=True), "task_left", f"{name} leaves off."))


@dataclass(frozen=True, kw_only=True)
class PassDays(TaskBase):
    """Story time goes by with no attempt."""

    days: Amount = 1

    def apply(self, game: Game) -> None:
        task = self.running(game)
        idle, trait = task.days_idle + self.days, task.preset.longest_gap
        task = replace(task, days_idle=idle, minutes_spent=task.minutes_spent + self.days * DAY)
        task = say(game, task, "days_passed", f"{count(idle, 'day')} without an attempt.")
        gathered = any(task.effort(camp).successes for camp in task.camps)
        if trait and task.rival and gathered and idle > task.best(Camp.RIVAL, trait):
            start_over(game, task, f"That is more than its {trait}.")


@dataclass(frozen=True, kw_only=True)
class EndTask(TaskBase):
    """With no winner it is given up. Naming one is a ruling, and all that winning brings follows."""

    winner: Camp | None = None

    def apply(self, game: Game) -> None:
        task = self.running(game)
        if self.winner:
            _require_camp(task, self.winner)
            task = say(game, task, "task_ruled", f"Ruled by {game.actor.name}.")
        finish(game, task, self.winner, "" if self.winner else "It is given up.")
