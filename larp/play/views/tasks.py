"""Long tasks: the list, one task as its narrator runs it, and what its players are allowed to follow."""

from larp.play.history import GameWithHistory
from larp.play.options import Option, option
from larp.play.view import Shown, view
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.rulebook.dice import Method, pool_worded, successes_worded
from larp.rules.rulebook.tasks import Mishap, TaskPreset
from larp.rules.tasks.attempts import (
    Attempt,
    ForfeitAttempt,
    category_of,
    open_throw,
    throw_difficulty,
    worker_name,
)
from larp.rules.tasks.progress import verdict_for, watchers
from larp.rules.tasks.record import DAY, Camp, Task, Worker, story_time
from larp.rules.tasks.rolling import Manner, difficulty_for, pool_size
from larp.rules.tasks.starting import cast_of

_RECENTLY_ENDED = 12
# Successes that have a button of their own. More are typed.
_COUNTS = range(6)


def _pace(minutes: int) -> str:
    return story_time(minutes, turns=0 if minutes else 1)


@view(NARRATORS)
def task_presets(game: GameWithHistory, _: str) -> Shown:
    rules = game.rules.tasks
    return {
        "method": rules.method,
        "difficulties": {Method.THROWS: rules.throw_difficulty, Method.MASQUERADE: rules.dice.difficulty},
        "presets": [_preset(preset) for preset in rules.presets],
    }


def _preset(preset: TaskPreset) -> Shown:
    worked_out = preset.care or preset.feet_per_success or preset.doer.target_from
    return {
        "name": preset.name,
        "pool": " + ".join(preset.doer.pool) or "Narrator's choice",
        "doer": preset.doer.name or "Who",
        "rival": preset.rival and {"name": preset.rival.name or "Rival", "needed": not preset.rival_optional},
        "target": None if worked_out else {"least": preset.least_target, "most": preset.most_target},
        "asks_feet": preset.feet_per_success is not None,
        "lead_by": preset.yards_per_success,
        "asks_patient": preset.care is not None,
        "minutes": preset.minutes,
        "hidden": preset.starts_hidden,
    }


def _summary(game: Game, task: Task) -> Shown:
    return {
        "id": task.id,
        "title": task.title,
        "cast": cast_of(game, task),
        "involves": task.involves,
        "standing": task.outcome or f"{task.doer.successes} of {task.target(Camp.DOER)}",
        "touched_at": task.touched_at,
    }


@view(NARRATORS, each=Task)
def open_tasks(game: GameWithHistory, id: str) -> Shown:
    one, night = game.get(Task, id), game.open_night
    return {**_summary(game, one), "tonight": night is not None and one.night == night.id}


@view(NARRATORS)
def ended_tasks(game: GameWithHistory, _: str) -> Shown:
    latest = sorted(game.finished(Task), key=lambda one: -one.touched_at)[:_RECENTLY_ENDED]
    return {"tasks": [_summary(game, one) for one in latest]}


@view(NARRATORS)
def task(game: GameWithHistory, id: str) -> Shown:
    one = game.get(Task, id)
    return {
        "id": id,
        "title": one.title,
        "patient": one.patient and game.name(one.patient),
        "method": one.method,
        "mishap": one.method.mishap,
        "method_label": one.method.label,
        "difficulty": None if one.method is Method.STORYTELLING else one.difficulty,
        "turn": one.turn,
        "most_attempts": one.most_attempts,
        "minutes": one.minutes,
        "pace": _pace(one.minutes),
        "time_spent": one.time_spent,
        "yards_ahead": one.yards_ahead,
        "hidden": one.hidden,
        "botch_wipes": one.botch_wipes,
        "may_wipe": one.method is not Method.THROWS and one.doer.part.mishap is Mishap.NOTHING,
        "conditions": [
            {"name": each.name, "dice": each.dice, "on": each.name in one.conditions}
            for each in one.preset.conditions
        ],
        "clues": one.clues,
        "freed": one.freed,
        "story": one.story,
        "news": one.story[-one.news :],
        "counts_days": bool(one.preset.longest_gap) or one.minutes >= DAY,
        "outcome": one.outcome,
        "camps": [_camp(game, one, camp) for camp in one.camps],
    }


def _camp(game: Game, task: Task, camp: Camp) -> Shown:
    effort = task.effort(camp)
    workers = [(place, one) for place, one in enumerate(task.workers) if one.camp is camp and not one.left]
    return {
        "camp": camp,
        "name": effort.part.name or "Progress",
        "successes": effort.successes,
        "target": task.target(camp),
        "needs": task.needs(camp),
        "shown": effort.shown,
        "won": task.winner is camp,
        "workers": [_worker(game, task, place, worker) for place, worker in workers],
    }


def _worker(game: Game, task: Task, place: int, worker: Worker) -> Shown:
    def attempt(label: str, manner: Manner, detail: str = "") -> Option:
        return option(game, label, Attempt(task=task.id, turn=task.turn, worker=place, manner=manner), detail)

    hand, throw = worker.hand, open_throw(game, task, worker)
    if task.method is Method.THROWS:
        terms = f"{category_of(game, hand).label} at {throw_difficulty(task, worker)}"
        main = attempt("Throw", Manner(), terms)
        counted = [attempt("Won", Manner(successes=1)), attempt("Lost", Manner(successes=0))]
    else:
        size = pool_size(hand, sum(dice for _, dice in task.bonuses(worker)))
        main = attempt(
            "Roll", Manner(), pool_worded(size, task.method, difficulty_for(game, hand, task.difficulty))
        )
        counted = [attempt(str(n), Manner(successes=n), successes_worded(n)) for n in _COUNTS]
    character = game.find(Character, hand.character)
    return {
        "place": place,
        "name": worker_name(game, worker),
        "character": character and character.id,
        "pool": hand.pool,
        "traits": hand.traits,
        "rolled": hand.rolled,
        "modifier": hand.modifier,
        "bonuses": task.bonuses(worker),
        "acted": worker.acted,
        "throw": throw and throw.id,
        "main": main,
        "counted": counted,
        "forfeit": option(game, "Forfeit", ForfeitAttempt(task=task.id, turn=task.turn, worker=place)),
    }


@view(PLAYERS)
def own_tasks(game: GameWithHistory, _: str) -> Shown:
    id, night = game.actor.id, game.open_night
    # `involving` already has this rebuilt when one of the player's own tasks ends.
    ended = [one for one in game.glance().finished(Task) if night and one.night == night.id]
    mine = sorted((*game.involving(Task, id), *ended), key=lambda one: (one.finished, -one.touched_at))
    return {
        "tasks": [_followed(one, camp) for one in mine for camp in one.camps if id in watchers(one, camp)]
    }


def _followed(task: Task, camp: Camp) -> Shown:
    """Nothing of the other side, and no target that is hidden."""
    return {
        "id": task.id,
        "title": public(task.title) or "A task",
        "successes": task.effort(camp).successes,
        "target": None if task.hidden else task.target(camp),
        "time_spent": task.time_spent,
        "clues": task.clues[: task.freed] if camp is Camp.DOER else (),
        "verdict": verdict_for(task, camp) if task.finished else None,
    }
