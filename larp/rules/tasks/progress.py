"""What an attempt does to a task: successes, mishaps, clues, story time, and who has won."""

from dataclasses import replace

from larp.rules.challenge.closing import call_off
from larp.rules.challenge.record import Challenge, Purpose
from larp.rules.characters.effects import add_effect
from larp.rules.core.record import Id
from larp.rules.core.staff_text import public
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect, Span
from larp.rules.rulebook.tasks import Mishap
from larp.rules.tasks.care import heal_patient, steady_patient
from larp.rules.tasks.record import Camp, Task
from larp.rules.tasks.rolling import Roll

# Enough to read back a long task. The log keeps the rest.
_STORY_LENGTH = 40


def say(game: Game, task: Task, code: str, sentence: str) -> Task:
    """Put a sentence in the log and in the task's own story, and store the task."""
    news = task.news + 1 if task.serial == game.serial else 1
    game.log(code, f"{task.label}: {sentence}" if news == 1 else sentence, *task.involves)
    story = (*task.story, sentence)[-_STORY_LENGTH:]
    return game.put(
        replace(task, story=story, news=news, serial=game.serial, touched_at=game.now, night=game.tonight.id)
    )


def watchers(task: Task, camp: Camp) -> list[Id]:
    """The characters whose players may follow this side's progress."""
    hands = task.hands(camp) if task.effort(camp).shown else []
    return [hand.character for hand in hands if hand.character]


def throws_open(game: Game, task: Task) -> list[Challenge]:
    return [one for one in game.all(Challenge) if one.purpose is Purpose.TASK and one.subject == task.id]


def count_attempt(game: Game, task: Task, place: int, roll: Roll) -> None:
    camp = task.workers[place].camp
    if not any(worker.acted for worker in task.workers):
        turns, minutes = task.turns_spent + (not task.minutes), task.minutes_spent + task.minutes
        task = replace(task, turns_spent=turns, minutes_spent=minutes, days_idle=0)
    task = task.with_worker(place, acted=True, last=roll)
    task = task.with_effort(camp, successes=task.effort(camp).successes + roll.result.successes)
    task = say(game, task, "attempted", roll.sentence)
    if roll.result.successes and task.patient and camp is Camp.DOER:
        steady_patient(game, task)
    if roll.result.mishap:
        task = _suffer_mishap(game, task, camp)
    if not task.finished:
        judge(game, task)


def _suffer_mishap(game: Game, task: Task, camp: Camp) -> Task:
    part = task.effort(camp).part
    if part.mishap in (Mishap.LOSES, Mishap.LOCKS_OUT):
        task = replace(task, locked_out=part.mishap is Mishap.LOCKS_OUT and camp is Camp.DOER)
        return finish(
            game, task, camp.other if task.rival else None, part.on_mishap or "It goes badly wrong."
        )
    if part.mishap is Mishap.LENGTHENS:
        task = task.with_effort(camp, target=task.target(camp) + 1)
        task = say(game, task, "mishap", part.on_mishap or "The target rises by 1.")
    if part.mishap is Mishap.WIPES or task.botch_wipes:
        task = say(
            game, task.with_effort(camp, successes=0), "mishap", part.on_mishap or "The total is wiped."
        )
    return task


def judge(game: Game, task: Task) -> None:
    """A contest is judged only once everyone has had their turn, so that rolling first wins nothing."""
    if not task.preset.clues_at_end:
        task = free_clues(game, task, task.doer.successes)
    acted = [worker.acted for worker in task.workers if not worker.left]
    if task.rival and not all(acted):
        return
    there = [camp for camp in task.camps if not task.needs(camp)]
    if len(there) == 2 and task.preset.tie_starts_over:
        task, there = start_over(game, task, "A tie."), []
    if there:
        finish(game, task, there[-1])
    elif all(acted) and task.most_attempts and task.turn >= task.most_attempts:
        why = f"It isn't done in {count(task.most_attempts, 'attempt')}."
        finish(game, task, Camp.RIVAL if task.rival else None, why)
    elif all(acted):
        rested = tuple(replace(worker, acted=False) for worker in task.workers)
        game.put(replace(task, workers=rested, turn=task.turn + 1))


def start_over(game: Game, task: Task, why: str) -> Task:
    for camp in task.camps:
        task = task.with_effort(camp, successes=0)
    return say(game, task, "started_over", f"{why} It starts over.")


def free_clues(game: Game, task: Task, how_many: int) -> Task:
    """A clue once freed stays free, whatever becomes of the total."""
    for clue in task.clues[task.freed : how_many]:
        task = say(game, replace(task, freed=task.freed + 1), "clue", f"Clue {task.freed + 1}: {clue}")
        if public(clue) and watchers(task, Camp.DOER):
            game.tell("clue", f"A clue: {public(clue)}", *watchers(task, Camp.DOER))
    return task


def finish(game: Game, task: Task, winner: Camp | None, why: str = "") -> Task:
    sentences = [why or (task.effort(winner).part.on_winning if winner else "")]
    if winner is Camp.DOER:
        task = free_clues(game, task, len(task.clues))
        sentences += _rewards(game, task)
    plainly = "It is done." if winner is Camp.DOER else "The rival wins."
    outcome = " ".join([sentences[0] or plainly, *sentences[1:]])
    task = replace(task, winner=winner, outcome=outcome)
    task = say(game, task, "task_ended", f"{outcome} It took {task.time_spent}.")
    for camp in task.camps:
        if public(task.title) and watchers(task, camp):
            game.tell("task_ended", f"{public(task.title)}: {verdict_for(task, camp)}", *watchers(task, camp))
    for challenge in throws_open(game, task):
        call_off(game, challenge, f"Called off, as the task is over: {challenge.title}.")
    return task


def verdict_for(task: Task, camp: Camp) -> str:
    """All that a player is told of how it ended."""
    return "Done." if task.winner is camp else "Over, without success."


def _rewards(game: Game, task: Task) -> list[str]:
    preset, over = task.preset, task.doer.successes - task.target(Camp.DOER)
    sentences = [heal_patient(game, task)] if task.patient else []
    if preset.surplus and over >= preset.surplus:
        sentences.append(f"{over} over the target gives more.")
    if preset.leaves:
        effect = Effect(id=f"task:{preset.name}", name=preset.name, note=preset.leaves, span=Span.LASTING)
        for character in filter(
            None, (game.find(Character, hand.character) for hand in task.hands(Camp.DOER))
        ):
            add_effect(game, character, effect)
        sentences.append(preset.leaves)
    return sentences
