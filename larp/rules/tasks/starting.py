"""Beginning a task from a preset. All that a narrator leaves unsaid can be put right once it runs."""

import math
from dataclasses import dataclass
from typing import Annotated

from larp.rules.characters.presence import present
from larp.rules.command import Command
from larp.rules.core.limits import Amount, Between, Name, Rating
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.rows import row_called
from larp.rules.core.words import count, folded, listed
from larp.rules.game import Game
from larp.rules.rulebook.dice import SIDES, Method
from larp.rules.rulebook.tasks import Minutes, Part, TaskPreset
from larp.rules.standing.parties import name_of
from larp.rules.tasks.care import care_target, may_be_healed
from larp.rules.tasks.hands import Entrant, hand_of
from larp.rules.tasks.progress import say
from larp.rules.tasks.record import Camp, Effort, Task, Worker, traits_that_matter

MOST_WORKERS = 24
Clues = Annotated[tuple[Annotated[str, Between(1, 2000)], ...], Between(0, 50)]


def enlisted(game: Game, preset: TaskPreset, camp: Camp, entrant: Entrant, pool: tuple[str, ...]) -> Worker:
    if entrant.character is None and entrant.name is None:
        raise Refusal("name_needed", "Give a character, or the name of someone with no sheet.")
    hand = hand_of(game, entrant, pool, traits_that_matter(preset, camp))
    if hand.character:
        present(game, hand.character)
    return Worker(camp=camp, hand=hand)


def require_each_once(game: Game, task: Task) -> None:
    seen = set()
    for who in filter(None, (worker.hand.who for worker in task.workers if not worker.left)):
        if who.key in seen:
            raise Refusal("already_working", f"{name_of(game, who)} is already in this task.")
        seen.add(who.key)


def checked_difficulty(game: Game, method: Method, difficulty: int | None) -> int:
    rules = game.rules.tasks
    if method is Method.MASQUERADE and difficulty is not None and not 2 <= difficulty <= SIDES:
        raise Refusal(
            "bad_difficulty", f"Masquerade dice have a difficulty of 2 to {SIDES}, not {difficulty}."
        )
    return difficulty or (rules.throw_difficulty if method is Method.THROWS else rules.dice.difficulty)


@dataclass(frozen=True, kw_only=True)
class StartTask(Command):
    preset: Name
    team: Annotated[tuple[Entrant, ...], Between(1, MOST_WORKERS // 2)]
    rivals: Annotated[tuple[Entrant, ...], Between(0, MOST_WORKERS // 2)] = ()
    method: Method | None = None
    title: str = ""
    difficulty: Amount | None = None
    target: Amount | None = None
    rival_target: Amount | None = None
    feet: Amount | None = None
    lead: Rating = 0
    """A head start, in yards."""
    patient: Id | None = None
    minutes: Minutes | None = None
    most_attempts: Amount | None = None
    clues: Clues = ()
    shown: bool = True
    """The team's phones show their progress. A rival's never do until a narrator says so."""
    hidden: bool | None = None

    def apply(self, game: Game) -> Id:
        preset = row_called(game.rules.tasks.presets, self.preset, "task")
        method = self.method or game.rules.tasks.method
        workers = [enlisted(game, preset, Camp.DOER, one, preset.doer.pool) for one in self.team]
        part, target = self._rival_part(preset), self._target(game, preset)
        rivals = [enlisted(game, preset, Camp.RIVAL, one, part.pool) for one in self.rivals]
        rival_target = self.rival_target or (None if part.pursues or part.target_from else target or 1)
        lead = self.lead // preset.yards_per_success if preset.yards_per_success else 0
        task = Task(
            id=game.new_id(),
            title=self.title or preset.name,
            preset=preset,
            method=method,
            difficulty=checked_difficulty(game, method, self.difficulty),
            doer=Effort(part=preset.doer, target=target, successes=lead, shown=self.shown),
            rival=Effort(part=part, target=rival_target) if rivals else None,
            workers=(*workers, *rivals),
            minutes=preset.minutes if self.minutes is None else self.minutes,
            hidden=preset.starts_hidden if self.hidden is None else self.hidden,
            most_attempts=self.most_attempts,
            clues=self.clues,
            patient=self.patient if preset.care else None,
            heals=not preset.care or may_be_healed(game, preset.care, game.character(self.patient or "")),
            night=game.tonight.id,
        )
        require_each_once(game, task)
        _require_no_bar(game, task)
        return say(game, task, "task_started", f"Begun by {cast_of(game, task)}.").id

    def _rival_part(self, preset: TaskPreset) -> Part:
        if preset.rival and not preset.rival_optional and not self.rivals:
            raise Refusal("rival_needed", f"{preset.name} needs its {preset.rival.name.lower() or 'rival'}.")
        return preset.rival or Part(name="Rival", pool=preset.doer.pool)

    def _target(self, game: Game, preset: TaskPreset) -> int | None:
        least, most = preset.least_target, preset.most_target
        if preset.care:
            if self.patient is None:
                raise Refusal("patient_needed", f"{preset.name} needs a patient.")
            by_wounds = care_target(game, preset.care, present(game, self.patient))
            return self.target or by_wounds
        if self.target:
            span = f"{least} to {most}" if least < most else least
            game.require(least <= self.target <= most, "unusual_target", f"{preset.name}'s target is {span}.")
            return self.target
        if preset.feet_per_success:
            if self.feet is None:
                raise Refusal("height_needed", f"{preset.name} needs a height in feet.")
            return math.ceil(self.feet / preset.feet_per_success)
        return None if preset.doer.target_from else least


def cast_of(game: Game, task: Task) -> str:
    """Such as "Ana and Bo against the admin"."""
    sides = (listed(name_of(game, hand.who) for hand in task.hands(camp) if hand.who) for camp in task.camps)
    return " against ".join(sides)


def _require_no_bar(game: Game, task: Task) -> None:
    """Earlier tasks of this kind may have locked someone out, or taught an animal all it can learn."""
    earlier = [other for other in game.finished(Task) if other.preset.name == task.preset.name]
    for other in earlier:
        if other.locked_out and other.night == task.night and folded(other.title) == folded(task.title):
            barred = _shared(task, other, Camp.DOER)
            game.require(not barred, "locked_out", f"{cast_of(game, other)}: {other.outcome}")
    if (trait := task.preset.most_wins) and task.rival:
        wins = sum(other.winner is Camp.DOER and _shared(task, other, Camp.RIVAL) for other in earlier)
        most, names = task.best(Camp.RIVAL, trait), cast_of(game, task).rpartition(" against ")[2]
        game.require(
            wins < most,
            "learnt_enough",
            f"{names} has {trait} {most}, and knows {count(wins, 'trick')} already.",
        )


def _shared(task: Task, other: Task, camp: Camp) -> bool:
    ours, theirs = ({hand.who.key for hand in one.hands(camp) if hand.who} for one in (task, other))
    return bool(ours & theirs)
