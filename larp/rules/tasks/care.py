"""First aid and intensive care: tasks whose target is a patient's wounds."""

from larp.rules.characters.health import Steady, shifted, suffer
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character, DeathClock, State
from larp.rules.model.items import Harm
from larp.rules.rulebook.tasks import Care
from larp.rules.tasks.record import Camp, Task


def care_target(game: Game, care: Care, patient: Character) -> int:
    wounds, rules = patient.wounds, game.rules.tasks
    if patient.state is State.DEAD:
        raise Refusal("dead", f"{patient.name} is dead.")
    if not wounds.total:
        raise Refusal("not_wounded", f"{patient.name} has no wounds.")
    if care is Care.FIRST_AID:
        return wounds.total
    if wounds.total == wounds.bashing:
        raise Refusal("not_wounded", f"{patient.name} has only bashing wounds, which first aid treats.")
    return rules.aggravated_care if wounds.aggravated else rules.lethal_care


def may_be_healed(game: Game, care: Care, patient: Character) -> bool:
    """Each kind of care heals once a day, which here is a night of play. The dying can always be steadied."""
    healed = (
        task for task in game.finished(Task) if task.winner is Camp.DOER and task.night == game.tonight.id
    )
    alike = [
        task
        for task in (*game.all(Task), *healed)
        if task.heals and (task.patient, task.preset.care) == (patient.id, care)
    ]
    if alike and care is Care.FIRST_AID and _needs_steadying(patient):
        return False
    when = "has had this care today" if all(task.finished for task in alike) else "is having this care now"
    game.require(not alike, "once_a_day", f"{patient.name} {when}, and it heals only once a day.")
    return True


def _needs_steadying(patient: Character) -> bool:
    return patient.death_clock not in (None, DeathClock())


def steady_patient(game: Game, task: Task) -> None:
    """One success of either kind of care is enough."""
    patient = game.find(Character, task.patient)
    if patient and _needs_steadying(patient):
        Steady(character=patient.id).apply(game)


def heal_patient(game: Game, task: Task) -> str:
    """Returns what came of it, as a sentence."""
    patient = game.find(Character, task.patient)
    if patient is None or patient.state is State.DEAD:
        return "It is too late for the patient."
    wounds, first_aid = patient.wounds, task.preset.care is Care.FIRST_AID
    harm = Harm.BASHING if first_aid else Harm.AGGRAVATED if wounds.aggravated else Harm.LETHAL
    if not task.heals or not wounds.of(harm):
        return f"{patient.name} has no wound that it can heal."
    wounds, sentence = shifted(wounds, harm, -1), f"{patient.name} heals 1 {harm}."
    if not first_aid:
        milder = Harm.LETHAL if harm is Harm.AGGRAVATED else Harm.BASHING
        wounds, sentence = shifted(wounds, milder, +1), f"{patient.name} has 1 {harm} softened to {milder}."
    game.tell("healed", sentence, patient)
    suffer(game, patient, wounds=wounds)
    return sentence
